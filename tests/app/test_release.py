"""Files that release 0.1 wrote, as it wrote them. Every later version must open them."""

import json
import shutil
from pathlib import Path

import pytest

from game.app.attempt import Attempt
from game.app.saves import Saves
from game.files import LEVELS
from game.loading.game_folder import own_game
from game.loading.loader import load
from game.replay import read_inputs
from game.tools.simulate import play_out

STORED = Path(__file__).parents[1] / "data" / "stored" / "release-0.1"
# The clock and the rings at the goal, as that release played each route.
RESULTS = {
    "coast": (1898, 281),
    "canyon": (1831, 322),
    "forest": (1929, 373),
    "glacier": (2118, 408),
    "cavern": (2254, 327),
    "garden": (727, 17),
    "playground": (1219, 111),
}


@pytest.fixture
def save(private_home):
    return Path(shutil.copy(STORED / "save.json", private_home))


@pytest.mark.parametrize("name", RESULTS)
def test_a_route_plays_as_it_did_and_its_record_and_ghost_are_found(save, name):
    loaded, route = load(name), read_inputs(STORED / "routes" / f"{name}.inputs")
    world = play_out(loaded.stage, route)
    assert (route.changes(loaded.stage), world.finished) == ([], True)
    assert (world.clock, world.rings) == RESULTS[name]
    attempt = Attempt(loaded, Saves(pytest.fail, own_game()))
    assert (attempt.best.steps, attempt.ghost.run.steps) == (world.clock, world.clock)


def test_the_save_loses_nothing_when_it_is_written_again(save):
    before = json.loads(save.read_text())
    Saves(pytest.fail, own_game()).write()
    after = json.loads(save.read_text())
    assert (after["version"], after["records"]) == (1, before["records"])
    assert after["settings"] | before["settings"] == after["settings"]


def test_a_record_whose_ghost_misses_the_goal_stays_and_has_no_ghost(save):
    stored = json.loads(save.read_text())
    stored["records"][5]["inputs"] = "727 left\n"
    save.write_text(json.dumps(stored))
    attempt = Attempt(load("garden"), Saves(pytest.fail, own_game()))
    assert (attempt.best.steps, attempt.ghost) == (727, None)


def test_the_starter_map_opens_clean_and_plays_as_it_did():
    shutil.copytree(LEVELS / "tilesets", "tilesets")
    Path("starter").mkdir()
    loaded = load(str(shutil.copy(STORED / "starter.tmx", "starter")))
    route = read_inputs(STORED / "starter.inputs")
    world = play_out(loaded.stage, route)
    assert (loaded.findings.warnings, route.changes(loaded.stage)) == ([], [])
    assert (world.finished, world.clock, world.rings) == (True, 215, 4)


def test_a_replay_that_names_no_map_plays_on_the_coast(start):
    Path("keys").write_text("5 right\n")
    assert start(None, replay=read_inputs(Path("keys"))).play.attempt.loaded.name == "coast"
