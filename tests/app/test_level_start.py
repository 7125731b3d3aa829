"""The first and the last seconds of a level: when the clock starts, and what covers what."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest
from pygame import Rect
from pygame.event import Event

from game.art.text import KEY
from game.view.ui.layout import HUD_AREAS
from game.view.ui.overlay import PLOT
from game.view.ui.sign_text import spelt_out
from tests.drawn import write_tmx

TITLE = '<property name="title" value="A long name for a level"/>'
SIGN = """<object id="90" type="sign" x="{}" y="{}" width="32" height="32">
<properties><property name="text" value="Press {{jump}} to jump"/></properties></object>"""


def room_with_hero_at(column, row):
    """A map of just the screen's size, so that the view cannot move."""
    rows = [" " * 40] * 23
    rows[row] = " " * column + "S G"
    rows[row + 1] = "#" * 40
    write_tmx(Path("map.tmx"), rows, SIGN.format(column * 32, row * 32), TITLE)


def hero_is_uncovered(game):
    """The frame round the hero is as it would be with no words on it."""
    game.run(0)
    frame, player = game.app.screen.frame, game.world.player
    area = Rect(0, 0, 60, 80)
    area.midbottom = game.play.view.camera.to_screen(player.x, player.y)
    seen = pygame.image.tobytes(frame.subsurface(area), "RGB")
    game.play.draw_level(frame)
    return seen == pygame.image.tobytes(frame.subsurface(area), "RGB")


def test_the_clock_waits_for_the_first_key_at_the_start_and_after_a_restart(start):
    game = start(waits=True)
    for _ in range(2):
        game.run(50)
        assert game.world.steps == 0
        game.hold("right", 10)
        assert (game.world.steps, game.world.player.vx) == (10, 1)
        game.press("r")


def test_the_clock_does_not_run_behind_the_wipe_though_a_key_is_held(start):
    game = start(waits=True)
    game.app.go(lambda: game.launch.flow.level(game.play.attempt.loaded))
    game.hold("right", 31)
    assert (game.app.wiping, game.world.steps) == (True, 0)


def test_an_edit_before_the_first_key_voids_nothing(start):
    game = start(waits=True)
    Path("skid.toml").write_text("air.gravity = 0.5")
    game.until(lambda: game.world.rules.air.gravity == 0.5)
    assert (game.play.attempt.no_record_because, game.world.steps) == (None, 0)


@pytest.mark.parametrize("place", [(20, 5), (8, 19), (20, 21), (30, 12)], ids=str)
def test_no_words_cover_the_hero_or_each_other_wherever_he_stands(start, place):
    room_with_hero_at(*place)
    game = start(waits=True)
    game.app.notices.say("A notice that is long enough to take up much of the screen's width. " * 2)
    game.press("F5")
    game.run(40)
    words = [*game.play.areas()[len(HUD_AREAS) + 1 :], *game.app.notices.areas.values()]
    assert len(words) == 5  # "slow", "no record", the sign, the title and the notice
    assert [area for area in words if area.collidelist(HUD_AREAS) >= 0] == []
    assert [pair for pair in combinations(words, 2) if pair[0].colliderect(pair[1])] == []
    assert hero_is_uncovered(game)
    game.press("F5")
    game.hold("right", 40)
    game.run(100)
    assert (game.scene, hero_is_uncovered(game)) == ("Results", True)


def test_a_sign_moves_out_from_under_the_panel(start):
    room_with_hero_at(8, 12)
    game = start()
    game.press("F1")
    game.run(20)
    *_, sign, _title = game.play.areas()
    assert not sign.colliderect(game.play.tools.panel.area)


def test_the_overlay_makes_way_for_the_pause_screen(start):
    game, frames = start(waits=True), []
    for keys in "escape", "escape F2 escape":
        game.press(keys)
        frames.append(
            pygame.image.tobytes(game.app.screen.frame.subsurface(0, 500, 1280, 220), "RGB")
        )
    assert frames[0] == frames[1]


def test_a_double_click_on_resume_leaves_the_hero_and_the_run_alone(start):
    game = start()
    game.press("escape")
    for _ in range(2):
        game.click((230, 278))
    assert (game.scene, game.world.player.x, game.play.attempt.voided_by) == ("Play", 16, None)


@pytest.mark.parametrize("key", ["backspace", "F3", "F5"])
def test_whatever_voids_a_run_is_on_the_screen_in_the_next_frame(start, key, monkeypatch):
    game, written = start(), []
    game.hold("right", 10)
    monkeypatch.setattr(
        "game.app.scenes.play.text",
        lambda words, *_: written.append(words) or pygame.Surface((9, 9)),
    )
    game.run(1)
    assert written == []
    game.press(key)
    assert written[0].startswith("No record")


def test_a_sign_names_the_bound_key_or_the_button_and_other_braces_stay(start):
    game, words = start(), "{jump} and {Walk}, {dance} {} {0} {jump"

    def read():
        return (
            spelt_out(words, game.app.controls.labels())
            .replace(KEY, "")
            .removesuffix(", {dance} {} {0} {jump")
        )

    assert read() == "Space and Shift"
    game.rebind("Jump", "z")
    assert read() == "Z and Shift"
    game.app.handle(Event(pygame.CONTROLLERBUTTONDOWN, button=0, instance_id=0))
    assert read() == "A and X"


def test_the_sign_on_the_screen_follows_the_keys(start):
    room_with_hero_at(20, 12)
    game = start(waits=True)
    game.run(20)
    signs, view, frame = game.play.view.signs, game.play.view.camera, game.app.screen.frame
    short, long = (signs.draw(frame, view, {"jump": key})[0] for key in ("Z", "Space"))
    assert (short.width < long.width, long in game.play.areas()) == (True, True)


def test_a_menus_key_never_reaches_the_hero_whatever_it_is_bound_to(start):
    game = start()
    game.rebind("Restart", "return")
    game.hold("right", 20)
    game.press("escape")
    game.hold("return", 5)
    assert (game.scene, game.world.steps > 25) == ("Play", True)
    game.hold("right", 60)
    game.run(90)
    game.press("down")
    game.hold("return", 5)  # on Levels
    assert game.world.finished


def test_a_key_that_pygame_has_no_name_for_shows_as_it_is_printed(start):
    game = start()
    game.rebind("Jump", Event(pygame.KEYDOWN, scancode=51, key=ord("ö"), mod=0))
    assert game.app.controls.labels()["jump"] == "Ö"


def test_the_wheel_moves_a_menu_by_one_row_wherever_the_pointer_is(start):
    game = start()
    game.press("escape")
    game.app.handle(Event(pygame.MOUSEBUTTONDOWN, pos=(640, 440), button=pygame.BUTTON_WHEELDOWN))
    game.app.handle(Event(pygame.MOUSEWHEEL, x=0, y=-1))
    assert game.app.scene._menu.chosen == 1


def test_a_sign_finds_room_beside_the_panel_and_the_overlay(start):
    room_with_hero_at(13, 14)
    game = start(waits=True)
    game.press("F1")
    game.press("F2")
    game.run(20)
    *others, sign = game.play.areas()[: len(HUD_AREAS) + 2 + len(game.play.tools.areas())]
    assert PLOT in others
    assert (sign.width > 300, sign.collidelist([*others, PLOT])) == (True, -1)
