import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from itertools import product
from pathlib import Path
from urllib.parse import parse_qsl

import pygame
import pytest
from pygame.event import Event

from game.app.saves.records import stored_route
from game.app.sharing import SharedRun, link_to, race_of, run_in_link
from game.errors import SkidError
from game.loading.loader import load
from game.replay import Inputs, read_inputs
from game.sim.keys import Input
from tests.drawn import write_tmx

FLAT = ["", "", "S       G     ", "##############"]


@pytest.fixture
def mine():
    Path("mine/caves").mkdir(parents=True)
    write_tmx(Path("mine/1.tmx"), FLAT)
    write_tmx(Path("mine/caves/1.tmx"), ["", *FLAT])
    Path("mine/game.toml").write_text('[[world]]\nlevels = ["1.tmx", "caves/1.tmx"]')
    return Path("mine").resolve()


@pytest.fixture
def shared(start, mine, private_home):
    """Finishes the second level, and gives the file that Share writes, and the time."""

    def share(preset="default"):
        game = start(str(mine))
        game.app.saves.settings.preset = preset
        game.app.saves.write()
        game.close()
        game = start(str(mine / "caves/1.tmx"))
        game.hold("right", 220)
        game.choose("Share")
        (path,) = private_home.glob("Skid runs/*")
        assert str(path) in game.told[-1]
        steps = game.world.clock
        game.close()
        next(private_home.rglob("save.json")).unlink()
        return path, steps

    return share


def drop(game, path):
    game.app.handle(Event(pygame.DROPFILE, file=str(path)))
    game.run(40)


def test_a_shared_run_names_its_level_but_none_of_the_players_folders(shared, mine):
    path, _ = shared()
    assert read_inputs(path).map_name == "caves/1.tmx"
    assert mine.parent.name not in path.read_text()


def test_a_friend_races_it_on_its_level_and_is_told_the_time_to_beat(shared, start, mine):
    path, steps = shared()
    game = start(str(mine), ghost=SharedRun(read_inputs(path), "it"))
    assert game.play.attempt.loaded.map.path == mine / "caves/1.tmx"
    assert game.app.notices.passing == f"Time to beat: 0:{steps / 60:05.2f}"
    for _ in range(2):  # and after a restart too, by when there is a record to race
        game.run(30)
        game.hold("right", 220)
        assert game.play.attempt.ghost.world.clock == steps < game.world.clock
        assert game.app.scene.remarks()[-1][1] == "red"
        game.choose("Try again", wait=0)


def test_a_run_dropped_on_the_title_is_raced_with_the_movement_that_it_had(shared, start, mine):
    path, steps = shared("classic")
    game = start(str(mine), waits=True)
    drop(game, path)
    game.hold("right", 220)
    assert game.world.clock == game.play.attempt.rival.steps == steps
    assert game.app.saves.settings.preset == "default"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\x89PNG", "is not a count of steps"),
        ("# skid-inputs 1\n# level 0123456789abcdef\n200 right", "for another version of 1"),
        ("# skid-inputs 1\n# constants air.gravity=0.1\n200 right", "other rules than 1 has (air."),
        ("999999999999 left", "does not reach the goal"),
        ("200 right bomb", "'bomb' is not a key"),
    ],
)
def test_a_bad_run_gets_a_message_and_changes_nothing(start, skid, mine, private_home, text, cause):
    Path("bad.inputs").write_text(text, encoding="utf-8")
    status, _, message = skid("play", mine / "1.tmx", "--ghost", "bad.inputs", "--steps", 1)
    assert (status, "bad.inputs" in message, cause in message) == (2, True, True)
    if not text.startswith("9"):  # which takes a second to prove
        game = start(str(mine / "1.tmx"))
        play = game.play
        drop(game, "bad.inputs")
        assert (game.play, cause in game.told[-1]) == (play, True)
    assert not list(private_home.rglob("save*"))


def test_a_run_with_an_assist_is_not_offered_for_sharing(start, mine):
    game = start(str(mine / "1.tmx"))
    game.app.saves.settings.game_speed = 90
    game.hold("right", 240)
    assert [item.label for item in game.app.scene._menu.items][-2:] == ["Try again", "Levels"]


def code_of(run):
    return dict(parse_qsl(link_to(run)))["run"]


def test_a_link_holds_the_whole_run_and_fits_in_a_chat_message():
    keys = stored_route(loaded := load("playground"))
    run = Inputs.on("playground", loaded.stage, keys)
    assert len(link_to(run)) < 1900
    back = run_in_link(code_of(run) + ").")
    assert back.inputs == replace(run, map_name=None)
    assert race_of(back, loaded).rival.steps == keys.steps


def test_a_link_that_is_cut_or_has_a_wrong_letter_is_never_taken_for_another_run():
    code = code_of(Inputs([(count, Input(left=count % 2)) for count in range(1, 30)], "1"))
    whole, messages = run_in_link(code), set()
    for at, slip in product(range(len(code)), "Az-é!"):
        for damaged in code[:at], code[:at] + slip + code[at + 1 :]:
            try:
                assert run_in_link(damaged) == whole  # a few of its bits are only padding
            except SkidError as error:
                messages.add(str(error).partition(".")[0])
    assert messages == {"This link is damaged or cut short"}


def test_a_link_is_refused_past_its_limits():
    with pytest.raises(SkidError, match="too long"):
        run_in_link("A" * 32_001)
    with pytest.raises(SkidError, match="damaged"):
        run_in_link(urlsafe_b64encode(zlib.compress(b"1 left\n" * 10**6)).decode())
    holds = [(count * 7919 % 100_003, Input(left=count % 2)) for count in range(20_000)]
    with pytest.raises(SkidError, match="too many key presses"):
        link_to(Inputs(holds))
