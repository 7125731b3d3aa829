import gc
import weakref
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pygame
import pytest
from pygame.event import Event

from game.content.enemies.walkers import Walker
from game.loading.catalogue import route_path
from game.replay import read_inputs
from game.sim.keys import Input
from game.view.ui.sign_text import bubble


def finish(game):
    game.hold("right", 70)
    game.run(80)


@pytest.mark.parametrize("how", ["escape", "focus"])
def test_esc_and_losing_focus_pause(start, how):
    game = start()
    game.press("escape") if how == "escape" else game.app.handle(Event(pygame.WINDOWFOCUSLOST))
    game.run(30)
    assert (game.scene, game.world.steps) == ("Pause", 0)
    game.hold("space", 5)
    assert (game.scene, game.world.steps, game.world.player.on_ground) == ("Play", 5, True)


def test_a_signs_words_make_way_for_the_pause_menu(start):
    game = start("coast")
    game.run(10)
    with patch("game.view.ui.signs.bubble", wraps=bubble) as drawn:
        game.run(0)
        game.press("escape")
        assert drawn.call_count == 1
        game.press("escape")
        assert drawn.call_count == 2


def test_a_record_is_kept_and_its_ghost_is_raced_with_a_split_at_each_checkpoint(start):
    game = start()
    game.key("space", pygame.KEYDOWN)  # held through the restart, so it does not jump
    game.press("r")
    game.run(10)
    finish(game)
    assert (game.scene, game.play.attempt.new_record) == ("Results", True)
    time, game = game.world.clock, start()
    game.hold("right", 37)  # to the checkpoint, 68 px on
    assert (game.play.attempt.best.steps, game.play.attempt.lead()) == (time, 10)
    finish(game)
    ghost = game.play.attempt.ghost.world
    assert (game.world.clock, ghost.clock, ghost.player.x) == (time - 10, time, game.world.player.x)


def test_the_ghost_starts_afresh_at_each_restart(start):
    finish(start())
    game = start()
    for _ in range(3):
        game.hold("right", 20)
        assert game.play.attempt.ghost.world.player.x == game.world.player.x
        game.press("r")


def test_records_count_for_each_set_of_constants(start):
    finish(start())
    Path("skid.toml").write_text("air.gravity = 0.3")
    assert start().play.attempt.best is None
    Path("skid.toml").write_text("camera.follow = 0.3")
    assert start().play.attempt.best is not None


@pytest.mark.parametrize(
    "assist", ["up up up up left", "up up up right"], ids=["slower", "no damage"]
)
def test_an_assisted_run_sets_no_record(start, assist):
    game = start()
    game.press(f"escape down down down return {assist} escape escape r")
    finish(game)
    assert (game.world.finished, game.play.attempt.no_record_because) == (True, "an assist")
    assert start().play.attempt.best is None


def test_a_rebound_key_works_takes_over_from_its_old_action_and_is_kept(start):
    start().press("escape down down down return up up return down down down down return r")
    game = start()
    game.press("r")
    assert game.world.events == ["jump"]
    game.press("space")
    assert game.world.events == ["restart"]


def test_playing_replaying_and_simulate_agree_through_pauses_deaths_and_restarts(start, skid):
    game, seen = start(picture=["", "", "", "S o", "####    "], record=Path("keys")), []
    for key, steps in (("right", 130), ("escape", 9), ("escape", 9), ("r", 2), ("w", 9), ("d", 40)):
        game.key(key, pygame.KEYDOWN)
        for _ in range(steps):
            game.app.step()
            if game.scene == "Play":
                seen.append((game.world.player.x, game.world.player.y, game.world.events))
        game.key(key, pygame.KEYUP)
    game.close()
    assert {"die", "respawn", "restart", "jump"} <= {
        event for *_, events in seen for event in events
    }

    rows = [
        line.split(",")
        for line in skid("simulate", "map.tmx", "--inputs", "keys").out.splitlines()[1:]
    ]
    assert [(float(row[1]), float(row[2]), row[8].split()) for row in rows] == seen
    game = start(None, replay=read_inputs(Path("keys")))
    for step in seen:
        game.app.step()
        assert (game.world.player.x, game.world.player.y, game.world.events) == step


def test_steps_record_and_screenshot(start, skid):
    start().close()
    assert skid("map.tmx", "--steps", 7, "--record", "keys", "--screenshot", "last.png") == (
        0,
        "",
        "",
    )
    assert (read_inputs(Path("keys")).steps, pygame.image.load("last.png").size) == (7, (1280, 720))


def test_once_a_level_is_prepared_its_route_loads_no_sprite_and_plots_no_enemy(start, monkeypatch):
    monkeypatch.setattr("game.app.app.MAX_PRELOAD_SECONDS", 600)
    route = read_inputs(route_path("coast"))
    game = start("coast", replay=route)
    game.app.preload()
    with (
        patch.object(Walker, "_patrol", side_effect=AssertionError),
        patch("pygame.image.load", side_effect=AssertionError),
    ):
        for _ in range(route.steps // 20 + 1):
            game.run(20)
    assert game.world.finished


def test_preparation_leaves_the_first_frame_as_it_was(start):
    app = start("coast").app
    app.draw()
    first = pygame.image.tobytes(app.screen.frame, "RGB")
    app.preload()
    assert pygame.image.tobytes(app.screen.frame, "RGB") == first


def test_preparation_that_would_take_long_is_cut_short(start, monkeypatch):
    game, clock, pieces = start(), count(0, 0.03), count()
    monkeypatch.setattr("game.app.app.time", SimpleNamespace(monotonic=clock.__next__))
    monkeypatch.setattr(game.app.scene, "preparations", lambda onto: pieces)
    game.app.preload()
    assert next(pieces) == 7  # the seventh ends at 0.21 s


def test_the_collector_makes_no_full_round_in_play(start):
    game = start()
    game.app.preload()
    game.run(1)
    before = gc.get_stats()[-1]["collections"]
    made_since = [[] for _ in range(200_000)]
    assert (gc.get_stats()[-1]["collections"], len(made_since)) == (before, 200_000)


def test_play_leaves_no_cycle_for_a_full_round_to_find(start):
    route = read_inputs(route_path("canyon"))
    route.holds += [(1, Input(restart=True))]
    game = start("canyon", replay=route)
    game.app.preload()
    for _ in range(route.steps // 20 + 2):
        game.run(20)
    assert gc.collect() == 0


@pytest.mark.parametrize("key", ["f1", "escape"])
def test_a_cycle_that_grew_old_is_collected_in_the_panel_or_a_pause(start, key):
    game = start()
    game.app.preload()
    game.press(key)
    game.run(1)
    widget = Mock()
    widget.parent_widget = widget
    gc.collect(1)
    dropped = weakref.ref(widget)
    del widget
    made_since = [[] for _ in range(200_000)]
    assert (dropped(), len(made_since)) == (None, 200_000)


def test_the_zoom_is_turned_off_in_the_options_and_stays_off(start):
    game = start()
    game.press("escape")
    for label in ("Options", "Zoom out at speed"):
        game.choose(label, wait=0)
    assert not game.app.saves.settings.zoom
    again = start()
    again.run(1)
    assert not again.play.view.camera.zooms
