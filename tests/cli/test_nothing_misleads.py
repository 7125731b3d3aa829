"""A command says yes only when that is so, and `check` says one thing of each name."""

import json
import wave
from pathlib import Path

import pytest
from pygame import mixer

from game.loading import game_file
from tests.drawn import write_tmx
from tests.games import ROAD, write_game

KIND = "from game.api import *\n@entity_kind\nclass TallWall(Entity):\n    blocks = True\n"
ABILITY = "from game import api\n@api.ability\nclass Glide(api.Ability):\n    pass\n"
WALL = '<object id="9" type="tall_wall" x="64" y="0" width="32" height="160"/>'


@pytest.fixture
def walled():
    write_game()
    write_tmx(Path("mine/1.tmx"), ROAD, WALL)
    Path("mine/main.py").write_text(KIND)


@pytest.mark.parametrize("module", ["main.py", "kinds/walls.py"])
def test_a_level_with_a_kind_that_was_left_out_is_not_called_finishable(skid, walled, module):
    for folder in ("routes", "kinds"):
        Path("mine", folder).mkdir()
    Path("mine/main.py").write_text("import game.api, kinds.walls")
    Path("mine", module).write_text(KIND)
    status, out, _ = skid("solve", "mine", "-o", "mine/routes")
    first, *_, last = out.splitlines()
    assert (status, "finishable" in first, "without TallWall" in first) == (1, False, True)
    assert last == f"2 of 3 can be finished; not known for {Path('mine/1.tmx')}"
    assert not Path("mine/routes/1.inputs").exists()


def test_playtest_says_what_it_left_out(skid, walled):
    status, out, _ = skid("playtest", "mine/1.tmx", "--json", "--budget", 2)
    assert (status, json.loads(out)[0]["left_out"]) == (1, ["TallWall"])
    assert "without TallWall" in skid("playtest", "mine/1.tmx", "--budget", 1e-9).out


def test_an_ability_that_was_left_out_bears_on_every_level(skid, walled):
    Path("mine/main.py").write_text(ABILITY)
    status, out, _ = skid("solve", "mine/trial.tmx")
    assert (status, "without Glide" in out) == (1, True)


def test_a_kind_that_the_user_has_given_another_meaning_is_not_missed(skid, walled):
    assert skid("solve", "mine/1.tmx", "--as", "tall_wall=scenery").status == 0


def test_the_main_py_of_another_game_leaves_nothing_out(skid, walled):
    Path("mine/main.py").write_text("import pygame\nclass TallWall(pygame.sprite.Sprite): ...")
    assert skid("solve", "mine/1.tmx").status == 0


@pytest.mark.parametrize(
    "layer",
    [
        '<objectgroup name="Walls" class="solid"><object id="8" x="0" y="0" width="9" height="9"/>'
        '<object id="9" x="5" y="5"><point/></object></objectgroup>',
        '<objectgroup name="Walls"><properties><property name="solid" value="false"/></properties>'
        '<object id="9" x="0" y="0" width="9" height="9"/></objectgroup>',
    ],
    ids=["a point in it", "another layer of its name"],
)
def test_a_solid_layer_is_not_also_listed_as_ignored(skid, layer):
    name = write_tmx(Path("map.tmx"), ROAD, layer='name="Walls" class="solid"', more_layers=layer)
    (report,) = json.loads(skid("check", name, "--json").out)
    assert ("Walls" in report["solid_layers"], report["ignored"]) == (True, {})
    assert '"Walls", 1 of the tiles or objects' in skid("check", name).out


@pytest.mark.parametrize("has_game_file", [False, True])
def test_the_limit_on_levels_holds_for_those_that_are_not_listed(skid, has_game_file):
    Path("mine").mkdir()
    for name in [f"{number}.tmx" for number in range(1001)] + ["game.toml"] * has_game_file:
        Path("mine", name).touch()
    status, _, err = skid("check", "mine")
    assert (status, err.count("\n"), "the limit is 1,000" in err) == (2, 1, True)


def test_check_reads_what_levels_share_no_more_often_for_more_levels(skid, monkeypatch):
    calls = []

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.append(name) or real(*args))

    count(mixer.music, "load")
    count(game_file, "read_toml")
    write_game("three")
    write_game("one", '[[world]]\nlevels = ["1.tmx"]')
    skid("check", "garden")  # Skid's own game.toml is read just once
    made = []
    for name in ("one", "three"):
        Path(name, "sounds").mkdir()
        with wave.open(f"{name}/sounds/coast.wav", "wb") as tune:  # in place of the default tune
            tune.setparams((1, 2, 8000, 0, "NONE", ""))
            tune.writeframes(bytes(8000))
        calls.clear()
        assert skid("check", name).status == 0
        made.append(sorted(calls))
    assert (made[0], set(made[0])) == (made[1], {"load", "read_toml"})
