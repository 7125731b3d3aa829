"""What a command writes never costs a game a file, or a level its better route."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import program
from game.app.preview import stored_picture
from game.app.saves.records import stored_route
from game.loading.game_folder import open_game
from game.loading.loader import load
from game.replay import read_inputs
from tests.drawn import write_tmx
from tests.games import ROAD, write_game

QUICK, SLOW = "300 right", "100\n300 right"
ROUTE = Path("mine/routes/1.inputs")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def write_picture(name, colour="red"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface((32, 32))
    picture.fill(colour)
    pygame.image.save(picture, name)


@pytest.fixture
def mine():
    write_game()
    ROUTE.parent.mkdir()
    Path("quick").write_text(QUICK)
    Path("slow").write_text(SLOW)


@pytest.fixture
def namesakes():
    """caves/1.tmx is the longer."""
    for folder, rows in (("meadow", ROAD), ("caves", ["", "S" + " " * 9 + "G", "#" * 12])):
        Path("mine", folder).mkdir(parents=True)
        write_tmx(Path("mine", folder, "1.tmx"), rows)
    Path("mine/game.toml").write_text('[[world]]\nlevels = ["meadow/1.tmx", "caves/1.tmx"]')
    ROUTE.parent.mkdir()
    return "mine/meadow/1.tmx", "mine/caves/1.tmx"


@pytest.fixture
def no_waiting(monkeypatch):
    monkeypatch.setattr("game.app.pacing.Pacer.wait", lambda self: 100)


@pytest.mark.parametrize(
    "line",
    [
        "solve mine/1.tmx -o mine/main.py",
        "solve mine/1.tmx -o mine/trial.tmx",
        "solve mine/1.tmx -o mine/LICENSE",
        "solve mine/1.tmx -o mine/routes/trial.inputs",
        "solve mine/1.tmx --picture mine/end.png",
        "solve garden -o mine/game.toml",
        "render mine/1.tmx -o mine/sprites/hero.png",
        "render mine/1.tmx -o mine/caves/tiles.png",
        "render mine/1.tmx -o mine/routes/trial.inputs",
        "render mine/1.tmx -o mine/looks/ours/rock.png",
        "render mine/1.tmx -o mine/tilesets/coast/sky.png",
        "playtest mine/1.tmx --picture mine/previews/1.png",
        "play mine/1.tmx --steps 1 --record mine/caves/2.tmx",
        "play mine/1.tmx --steps 1 --record mine/routes/trial.inputs",
        "play mine/1.tmx --steps 1 --screenshot mine/sprites/hero.png",
        "measure -o mine/skid.toml",
        "measure --plot mine/tiles.png",
    ],
)
def test_no_output_replaces_a_games_own_file(skid, mine, line):
    for name in ("sprites/hero", "end", "previews/1", "looks/ours/rock", "tilesets/coast/sky"):
        write_picture(f"mine/{name}.png")
    for name in ("main.py", "LICENSE", "skid.toml"):
        Path("mine", name).write_text("# mine")
    Path("mine/routes/trial.inputs").write_text(SLOW)
    with Path("mine/game.toml").open("a") as file:
        file.write('[[ending]]\npicture = "end.png"')
    before = files()
    status, _, err = skid(*line.split())
    assert (status, "another name" in err, files() == before) == (2, True, True)


@pytest.mark.parametrize("name", ["sprites/hero.png", "trial.tmx", "tiles.png"])
def test_a_folder_with_no_game_file_has_own_files_too(skid, name):
    write_game(game_file=None)
    write_picture("mine/sprites/hero.png")
    assert skid("measure", "--plot", f"mine/{name}").status == 2


@pytest.mark.parametrize(
    "line",
    [
        "render mine/1.tmx -o mine/1.png",
        "solve mine/1.tmx -o mine/way.txt --picture mine/routes/1.png",
        "measure -o mine/heavy.toml",
        "play mine/1.tmx --steps 1 --record mine/run --screenshot mine/shot.png",
    ],
)
def test_an_output_replaces_an_earlier_one(skid, mine, line):
    assert skid(*line.split()).status == 0
    written = [Path(word) for word in line.split()[2:] if word.startswith("mine/")]
    for path in written:
        os.utime(path, (0, 0))
    assert skid(*line.split()).status == 0
    assert all(path.stat().st_mtime for path in written)


def test_under_main_py_measure_reads_the_games_constants_and_keeps_them(skid, mine, monkeypatch):
    Path("mine/skid.toml").write_text("air.gravity = 0.4")
    expected = skid("measure", "--set", "air.gravity=0.4").out
    monkeypatch.setattr(program, "path", Path("mine/main.py"))
    assert skid("measure").out == expected
    assert skid("measure", "--want", "jump_height=4", "-o", "mine/skid.toml").status == 2
    assert Path("mine/skid.toml").read_text() == "air.gravity = 0.4"


def test_json_is_strict_where_a_constant_has_no_limit(skid):
    flags = "--set", "air.max_fall_speed=inf", "--set", "jump.cut_speed=inf"
    out = skid("measure", "--json", "--want", "jump_height=4", *flags).out
    assert json.loads(out, parse_constant=pytest.fail)["constants"]["jump.cut_speed"] == "inf"


@pytest.mark.parametrize("output", ["mine/routes", "quick"])
def test_solve_keeps_a_faster_route_and_says_so(skid, mine, output):
    ROUTE.write_text(QUICK)
    status, _, err = skid("solve", "mine/1.tmx", "--hint", "slow", "-o", output)
    assert (status, "kept" in err) == (0, True)
    assert (ROUTE.read_text(), Path("quick").read_text()) == (QUICK, QUICK)


@pytest.mark.parametrize("old", [SLOW, "5 left"])
def test_solve_replaces_a_slower_route_or_one_that_no_longer_works(skid, mine, old):
    ROUTE.write_text(old)
    assert skid("solve", "mine/1.tmx", "--hint", "quick", "-o", "mine/routes").err == ""
    assert next(iter(read_inputs(ROUTE))).right


def test_a_route_that_needs_a_flag_does_not_replace_the_levels_own(skid, mine):
    ROUTE.write_text(SLOW)
    Path("short").write_text("12 right")
    flags = "--set", "run.model=constant", "--set", "run.top_speed=20", "--hint", "short"
    assert "kept" in skid("solve", "mine/1.tmx", *flags, "-o", "mine/routes").err
    assert ROUTE.read_text() == SLOW


@pytest.mark.parametrize("keys", [SLOW, "5 left"])
def test_a_worse_recording_goes_beside_the_stored_route(skid, mine, no_waiting, keys):
    ROUTE.write_text(QUICK)
    Path("keys").write_text(keys)
    assert "1.last.inputs" in skid("mine/1.tmx", "--replay", "keys", "--record", ROUTE).err
    last = read_inputs(ROUTE.with_name("1.last.inputs"))
    assert (ROUTE.read_text(), last.holds[0]) == (QUICK, read_inputs(Path("keys")).holds[0])


def test_a_better_recording_replaces_the_stored_route(skid, mine, no_waiting):
    ROUTE.write_text(SLOW)
    skid("mine/1.tmx", "--replay", "quick", "--record", ROUTE)
    assert (next(iter(read_inputs(ROUTE))).right, [*ROUTE.parent.iterdir()]) == (True, [ROUTE])


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_that_ends_the_game_does_not_lose_the_recording(mine, name):
    Path("mine/main.py").write_text(
        "import os, signal\n"
        "from game.api import Entity, entity_kind, main\n"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL)\n"
        "@entity_kind\n"
        "class Plug(Entity):\n"
        f"    def touch(self, world, box): os.kill(os.getpid(), {getattr(signal, name):d})\n"
        "main()"
    )
    plug = '<object id="9" type="plug" x="32" y="128" width="32" height="32"/>'
    write_tmx(Path("mine/1.tmx"), ROAD, plug)
    command = [sys.executable, "mine/main.py", "1.tmx", "--replay", "quick", "--record", "run"]
    assert subprocess.run(command, timeout=60).returncode == 0
    assert 0 < read_inputs(Path("run")).steps < 100


def test_levels_of_one_name_each_have_their_route(skid, namesakes):
    for level in namesakes:
        assert skid("solve", level, "-o", "mine/routes").status == 0
    assert [stored_route(load(level)).map_name for level in namesakes] == [*namesakes]
    assert skid("solve", "mine", "-o", "mine/routes", "--hint", "mine/routes").status == 0


def test_a_route_under_the_shared_name_stays_with_the_level_that_it_was_made_on(skid, namesakes):
    ROUTE.write_text(stored := '# skid-inputs 1\n# map "old/caves/1.tmx"\n300 right')
    assert [stored_route(load(level)).steps for level in namesakes] == [0, 300]
    skid("solve", namesakes[0], "-o", "mine/routes")
    assert skid("solve", namesakes[0], "-o", ROUTE).status == 2
    assert (ROUTE.read_text(), stored_route(load(namesakes[1])).steps) == (stored, 300)


def test_a_replay_opens_the_level_that_it_was_made_on(skid, namesakes):
    Path("keys").write_text('# skid-inputs 1\n# map "old/caves/1.tmx"\n1 right')
    skid("mine", "--replay", "keys", "--record", "again")
    assert read_inputs(Path("again")).map_name == namesakes[1]


def test_levels_of_one_name_each_have_their_preview(namesakes):
    game = open_game(Path("mine"))
    meadow, caves = game.levels
    write_picture("mine/previews/1.png", "red")
    assert stored_picture(game, caves) is None
    write_picture("mine/previews/caves/1.tmx.png", "blue")
    colours = [stored_picture(game, level).get_at((0, 0)) for level in (meadow, caves)]
    assert colours == [pygame.Color("red"), pygame.Color("blue")]
