import gc
import shutil
import sys
import threading
import time
import weakref
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pygame
import pygame_gui
import pytest
from pygame.event import Event

from game.api import Ability, Scaled, ability
from game.app.workshop import reloading
from game.app.workshop.watcher import Watcher
from game.art.colours import RAMPS
from game.config.layers import read_file
from game.config.schema import ADDED, KEYS
from game.loading.loader import Options, load_unchecked
from game.replay import read_inputs
from game.sim.foresight import jump_ahead, skid_ahead
from game.sim.player.abilities import ABILITIES
from game.tools.playtest.findings import Finding
from game.tools.playtest.findings_cache import keep_findings
from tests.drawn import play, world, write_tmx

MAP, FILE = Path("map.tmx"), Path("skid.toml")
ROAD = ["", "", "", "", "S" + " " * 20 + "G", "#" * 22]


def reloaded(game, change):
    stage = game.world.stage
    change()
    game.until(lambda: game.world.stage is not stage)


def status(game):
    return " ".join(words for words, _ in game.play.tools.status())


def test_a_saved_config_takes_effect_keeps_place_and_speed_and_sets_no_record(start):
    game = start(picture=ROAD)
    game.hold("right", 30)
    game.press("escape")
    reloaded(game, lambda: FILE.write_text("air.gravity = 0.5"))
    player = game.world.player
    assert (player.x, player.vx, game.world.rules.air.gravity) == (62.5, 3, 0.5)
    game.press("escape")
    game.hold("right", 120)
    assert (game.world.finished, game.play.attempt.new_record) == (True, False)
    game.press("r")
    game.hold("right", 130)
    assert game.play.attempt.new_record


def test_a_map_saved_by_renaming_moves_a_buried_player_to_the_nearest_free_place(start):
    game = start(picture=ROAD)
    game.world.put_player(336, 160)
    write_tmx(Path("draft.tmx"), [*ROAD[:4], "S       #####        G", ROAD[5]])
    reloaded(game, lambda: Path("draft.tmx").replace(MAP))
    assert (game.world.player.x, game.world.player.y) == (336, 128)


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_a_file_that_is_a_link_is_reloaded_when_its_target_is_saved(start):
    Path("elsewhere").mkdir()
    (target := Path("elsewhere/rules.toml")).touch()
    FILE.symlink_to(target)
    game = start(picture=ROAD)
    reloaded(game, lambda: target.write_text("air.gravity = 0.5"))
    assert game.world.rules.air.gravity == 0.5


def test_a_folder_that_is_replaced_is_still_watched(start):
    (folder := Path("rules")).mkdir()
    (folder / FILE).touch()
    game = start(picture=ROAD, options=Options(config=folder / FILE))
    shutil.rmtree(folder)
    game.until(lambda: game.app.notices.problem)
    folder.mkdir()
    for gravity in 0.5, 0.6:
        (folder / FILE).write_text(f"air.gravity = {gravity}")
        game.until(lambda: game.world.rules.air.gravity == gravity)  # noqa: B023
    assert game.app.notices.problem is None


def test_other_files_in_the_folder_are_not_reported():
    watcher, seen = Watcher(lambda: [MAP, FILE, Path()], pytest.fail), set()
    Path("notes.txt").write_text("hello")
    FILE.write_text("")
    give_up = time.monotonic() + 60
    while not seen and time.monotonic() < give_up:
        seen = watcher.poll()
        time.sleep(0.005)
    watcher.close()
    assert seen == {FILE}


def test_where_files_cannot_be_watched_the_game_says_so_and_plays_on(start, monkeypatch):
    refusal = Mock(side_effect=OSError("OS file watch limit reached"))
    monkeypatch.setattr("game.app.workshop.watcher.watch", refusal)
    game = start(picture=ROAD)
    game.hold("right", 10)
    assert ("limit reached" in game.app.notices.passing, game.world.player.vx) == (True, 1)


def test_a_saved_image_is_shown(start):
    game, green = start(picture=ROAD), pygame.Surface((352, 32))
    green.fill("green")
    reloaded(game, lambda: pygame.image.save(green, "tiles.png"))
    assert game.app.screen.frame.get_at((640, 440)) == pygame.Color("green")


@pytest.mark.parametrize("path", [MAP, FILE, Path("tiles.png")], ids=str)
def test_a_half_written_file_shows_its_message_while_the_last_good_one_plays_on(start, path):
    FILE.write_text("[run]\nbrake = 1")
    game, whole = start(picture=ROAD), path.read_bytes()
    stage = game.world.stage
    path.write_bytes(whole[:3])
    game.until(lambda: game.app.notices.problem)
    game.hold("right", 10)
    assert (path.name in game.app.notices.problem, game.world.stage, game.world.player.vx) == (
        True,
        stage,
        1,
    )
    reloaded(game, lambda: path.write_bytes(whole))
    assert game.app.notices.problem is None


def test_after_a_change_the_solver_says_whether_it_can_be_finished_and_a_key_watches(start):
    game = start(picture=["", "", "   #", "S  #  G", "#######"])
    reloaded(game, lambda: FILE.write_text("jump.speed = 1"))
    game.until(lambda: "no route found" in status(game))
    assert "cell 2,3" in status(game)
    reloaded(game, lambda: FILE.write_text("jump.speed = 7"))
    game.until(lambda: "finishable in" in status(game))
    game.press("F7")
    watched, steps = game.play.tools.watched, game.world.steps
    game.run(len(game.play.tools.solver.outcome.route) - 1)
    assert (watched.finished, game.world.steps, game.world.player.x) == (True, steps, 16)


def test_where_the_jump_is_too_weak_the_solver_offers_a_change_and_a_key_tries_it(
    start, monkeypatch
):
    monkeypatch.setattr("game.app.workshop.background_solver.FIRST_SEARCH", 1)
    FILE.write_text("jump.speed = 5.8")  # 5.85 clears three tiles
    game = start(picture=["", "", "   #", "   #", "S  #  G", "#######"])
    game.press("F7")
    game.until(lambda: "there is a route with jump.speed" in status(game))
    game.press("F8")
    assert (game.world.rules.jump.speed, "F8" in status(game)) == (5.92, False)


@pytest.mark.parametrize(("keys", "steps"), [("F3", 0), ("F3 F4 F4", 2), ("F5", 10), ("F6", 164)])
def test_time_can_be_frozen_stepped_slowed_and_hurried(start, keys, steps):
    game = start(picture=ROAD)
    game.press(keys)
    game.run(40)
    assert (game.world.steps, game.play.attempt.voided_by) == (steps, "a change of speed")


def test_rewind_goes_back_a_minute_and_no_more_and_takes_the_recording_with_it(start):
    game = start(picture=ROAD, record=Path("keys"))
    game.hold("right", 40)
    game.run(3590)
    game.hold("backspace", 2000)
    assert (game.world.steps, game.world.player.x, game.world.player.vx) == (30, 62.5, 3)
    game.close()
    assert read_inputs(Path("keys")).text().endswith("\n30 right\n")


def test_a_click_moves_the_player_there(start):
    game = start(picture=ROAD)
    game.press("F2 F3")
    game.click((640, 300))
    assert (game.world.player.x, game.world.player.y) == (352, 300 - 264 + 22)


def test_the_overlay_shows_the_findings_of_a_playtest_that_ends_while_the_game_runs(start):
    def gold_pixels():
        screen = pygame.Surface((1280, 720))
        game.play.tools.draw_overlay(screen)
        return pygame.mask.from_threshold(screen, RAMPS["gold"][1], (1, 1, 1)).count()

    game = start(picture=ROAD)
    game.press("F2")
    before = gold_pixels()
    keep_findings(MAP, [Finding("trap", 400, 160, "Add a way out.")])
    assert gold_pixels() > before + 500
    game.press("F2")
    assert gold_pixels() == 0


def test_the_overlays_predictions_are_what_then_happens():
    level = world(["", "", "S", "#" * 300])
    x = play(level, "200 right")[-1].x
    assert skid_ahead(level)[-1] == pytest.approx((x + 547.6, 96))
    assert jump_ahead(level) == [(row.x, row.y) for row in play(level, "57 right jump")]


@pytest.fixture
def tuner(start):
    FILE.write_text("# mine\n[run]\nbrake = 0.7\n")
    game = start(picture=ROAD)
    game.press("F1")
    return game, game.play.tools.panel


def type_into(game, entry, words):
    game.click(entry.rect.center)
    entry.set_text("")
    for letter in words:
        game.app.handle(Event(pygame.TEXTINPUT, text=letter))
    game.press("return")
    game.run(1)


def test_the_panel_has_a_control_for_every_key(tuner):
    (game, panel), shown = tuner, set()
    for section in {key.partition(".")[0] for key in KEYS}:
        game.click(panel.buttons[section].rect.center)
        shown |= panel.switches.keys() | (panel.sliders.keys() & panel.entries.keys())
    assert shown == set(KEYS)


def test_the_panel_tunes_at_once_and_saves_just_the_changes(tuner):
    game, panel = tuner
    type_into(game, panel.entries["run.top_speed"], "12.5")
    game.app.handle(Event(pygame.MOUSEWHEEL, x=0, y=-9))  # down to the last row
    game.run(10)
    game.click(panel.switches["run.both_keys"].rect.center)
    assert (game.world.rules.run.top_speed, game.world.rules.run.both_keys) == (12.5, "last")
    game.click(panel.buttons["Save"].rect.center)
    assert read_file(FILE).values == {
        "run.brake": 0.7,
        "run.top_speed": 12.5,
        "run.both_keys": "last",
    }
    assert FILE.read_text().startswith("# mine\n")


def test_the_panel_refuses_a_bad_value_switches_presets_and_resets(tuner):
    game, panel = tuner
    type_into(game, panel.entries["run.brake"], "0,1")
    assert ("decimal point" in game.app.notices.passing, game.world.rules.run.brake) == (True, 0.7)
    game.click(panel.buttons["classic"].rect.center)
    assert game.world.rules.run.top_speed == 2
    game.click(panel.buttons["Reset"].rect.center)
    assert (game.world.rules.run.top_speed, game.world.player.x) == (30, 16)


@pytest.fixture
def glider(start):
    with patch.dict(ABILITIES), patch.dict(KEYS), patch.dict(ADDED):

        @ability
        class Glide(Ability):
            fall_speed: Scaled = 1.5
            lift: float = -2.0
            drift: float = 0.0
            flaps: int = 3
            cry: str = "whee"

        game = start(picture=ROAD)
        game.press("F1")
        game.click(game.play.tools.panel.buttons["glide"].rect.center)
        yield game, game.play.tools.panel
        game.close()


def test_a_touch_of_a_slider_for_a_users_constant_changes_it_a_little(glider):
    game, panel = glider
    for slider in panel.sliders.values():
        moved = {"ui_element": slider, "value": slider.get_current_value() + 1}
        game.app.handle(Event(pygame_gui.UI_HORIZONTAL_SLIDER_MOVED, moved))
    type_into(game, panel.entries["glide.cry"], "yay")
    game.click(panel.buttons["Save"].rect.center)
    # A notch is 1/200 of four times the default, or of -4 to 4. It is too little for a count.
    changed = {"fall_speed": 1.53, "lift": -1.96, "drift": 0.04, "cry": "yay"}
    assert read_file(FILE).values == {f"glide.{name}": each for name, each in changed.items()}


def test_a_level_that_a_reload_has_replaced_is_freed_though_the_collector_never_sees_it(start):
    game = start(picture=ROAD)
    reloaded(game, lambda: write_tmx(MAP, [*ROAD, "#"]))
    gc.freeze()  # which hides it from the collector
    replaced = [weakref.ref(each) for each in (game.world.stage, game.play.attempt.loaded.map)]
    reloaded(game, lambda: write_tmx(MAP, [*ROAD, "##"]))
    game.play.tools.timeline.past.clear()
    game.until(lambda: not any(each() for each in replaced))
    gc.unfreeze()


def test_the_loop_yields_to_a_load_only_while_it_is_young(start, monkeypatch):
    game, now, loading, release = start(picture=ROAD), [0.0], threading.Event(), threading.Event()

    def slow_survey(*arguments):
        loading.set()
        release.wait(60)
        return load_unchecked(*arguments)

    monkeypatch.setattr(reloading, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(reloading, "load_unchecked", slow_survey)
    monkeypatch.setattr(reloading, "wait", waiting := Mock())
    game.run(30)
    assert not waiting.called
    write_tmx(MAP, [*ROAD, "#"])
    game.until(loading.is_set)
    waiting.reset_mock()
    game.run(30)
    now[0] = 2
    game.run(30)
    reloaded(game, release.set)
    assert [call.args[1] for call in waiting.mock_calls] == [pytest.approx(2 / 60)] * 10


def test_a_reload_shares_what_is_unchanged_and_shows_what_is_not(start):
    game = start(picture=ROAD)

    def parts():
        tiled = game.play.attempt.loaded.map
        return tiled.layers[0].cells, tiled.tiles[1].frames[0].picture.get_abs_parent()

    cells, sheet = parts()
    reloaded(game, lambda: MAP.write_bytes(MAP.read_bytes() + b"\n"))
    assert parts() == (cells, sheet)
    reloaded(game, lambda: write_tmx(MAP, [*ROAD[:5], "#" * 10 + " " + "#" * 11]))
    assert (list(parts()[0].row(5, 9, 11)), list(cells.row(5, 9, 11))) == ([1, 0, 1], [1, 1, 1])
