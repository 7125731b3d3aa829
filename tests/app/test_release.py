"""Files that release 0.1 wrote, as it wrote them. Every later version must open them."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from game.app.attempt import Attempt
from game.app.saves.store import Saves
from game.files import LEVELS
from game.loading.game_folder import own_game
from game.loading.loader import load
from game.replay import read_inputs
from game.tools.simulate import play_out
from tests.games import write_game

STORED = Path(__file__).parents[1] / "data" / "stored" / "release-0.1"
CARROTS = {
    "beach": {27, 51, 70},
    "mine": {35, 57, 78},
    "stacks": {26, 49, 119},
    "tower": {19, 90, 100},
    "gorge": {21, 55, 64},
    "temple": {15, 56, 66},
    "downs": {43, 102, 208},
    "fair": {62, 63, 76},
    "clocks": {65, 95, 107},
    "works": {29, 43, 95},
    "chase": {14, 52, 119},
}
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
    list(attempt.proofs())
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


@pytest.fixture
def progress(private_home):
    """A full run of the campaign and one of a folder with no game.toml, and some carrots.

    In that folder, caves/2.tmx was finished only with an assist. Its path is all that is changed.
    """
    folder = write_game(game_file=None).resolve()
    text = (STORED / "save-with-progress.json").read_text()
    for level in ("1.tmx", "trial.tmx", "caves/2.tmx"):
        text = text.replace(f'"/tmp/mine/{level}"', json.dumps(str(folder / level)))
    (private_home / "save.json").write_text(text)
    return json.loads(text)


@pytest.mark.parametrize("written_again", [False, True])
def test_a_save_with_progress_and_carrots_opens_whole(start, progress, written_again):
    if written_again:
        (saves := Saves(pytest.fail, own_game())).write()
        after = json.loads(saves.path.read_text())["progress"]
        assert all(after[name].items() >= old.items() for name, old in progress["progress"].items())
    game = start(None)
    saves = game.app.saves
    for name, old in progress["progress"].items():
        new = saves.progress(name)
        assert (new.carrots, [*new.times.values()]) == (old["carrots"], [old["steps"]])
    for old in progress["records"]:
        assert asdict(saves.best(old["map"], old["level"], old["rules"])) == old
    assert asdict(saves.settings).items() >= progress["settings"].items()
    assert (game.totals()[1:3], game.told) == ((2, 33), [])


def test_a_remade_level_stays_finished_and_keeps_its_carrots_and_old_record(start, progress):
    attempt = Attempt(load("works"), saves := Saves(pytest.fail, own_game()))
    assert attempt.best is None
    for keys in read_inputs(LEVELS / "routes" / "works.inputs"):
        attempt.step(keys)
    assert attempt.new_record  # though it is slower than the old level's
    written = json.loads(saves.path.read_text())["records"]
    assert all(old in written for old in progress["records"])
    game = start(None)
    assert "Continue" not in game.hints()
    assert attempt.world.clock in game.totals().times
    assert 1836 not in game.totals().times
    assert game.totals().carrots_taken == 2


@pytest.mark.parametrize("name", CARROTS)
def test_a_level_has_the_carrots_that_a_save_knows_by_their_ids(name):
    assert load(name).stage.carrots == CARROTS[name]


@pytest.mark.parametrize("gains_game_file", [False, True])
def test_a_folders_progress_in_that_save_is_found(start, progress, gains_game_file):
    if gains_game_file:
        Path("mine/game.toml").write_text('title = "Moth"')
    totals = start("mine").totals()
    assert (totals[:3], totals.best_full_run.steps) == (([127, 57], 3, 4), 184)


def test_a_time_of_unknown_version_counts_until_its_level_is_edited(start, progress):
    Path("mine/game.toml").write_text('[[world]]\nlevels = ["caves/2.tmx"]')
    assert start("mine").totals().times == [57]
    level = Path("mine/caves/2.tmx")
    level.write_text(level.read_text().replace('y="16"', 'y="8"'))
    assert start("mine").totals()[:3] == ([], 1, 2)
