"""A game's own files, saved while it runs."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.art.text import text
from game.audio.sound import TAIL
from tests.view.own_files import LIME, PINK, patches, write_row, write_wav
from tests.view.parade import pixels


def test_a_hero_may_come_change_break_and_go(start):
    game, path = start(), Path("sprites/hero.png")

    def shown():
        colours = [each for each in (PINK, LIME) if patches(game.app.screen.frame, each)]
        return colours, "hero.png" in (game.app.notices.problem or "")

    write_row(path, [PINK])
    game.until(lambda: shown() == ([PINK], False))
    write_row(path, [LIME], (24, 44))
    game.until(lambda: shown() == ([LIME], False))
    path.write_text("half a file")
    game.until(lambda: shown() == ([LIME], True))
    path.unlink()
    game.until(lambda: shown() == ([], False))


def test_effects_music_and_the_font_reload(start):
    game, ours = start(), pixels(text("Words"))
    sound = game.app.sound
    sound.play("jump")
    sound.music("theme.wav", Path())
    write_wav(Path("sounds/jump.wav"), 1)
    write_wav(Path("theme.wav"), 1)
    shutil.copy(Path(pygame.__file__).with_name("freesansbold.ttf"), "font.ttf")
    game.until(lambda: pixels(text("Words")) != ours)
    assert sound.effect("jump").get_length() == pytest.approx(1 + TAIL, abs=0.01)
    assert sound.tune == Path("theme.wav")
    game.told.clear()
    Path("theme.wav").write_text("no sound")
    game.until(lambda: game.told)
    assert "theme.wav: this cannot be played" in game.told[-1]


def test_the_panel_puts_back_the_cursor_and_key_repeat(start, monkeypatch):
    cursors = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", cursors.append)
    game = start()
    game.press("f1")
    game.click(next(iter(game.play.tools.panel.entries.values())).rect.center)
    assert pygame.key.get_repeat() != (0, 0)
    assert cursors[-1] == pygame.Cursor(pygame.SYSTEM_CURSOR_IBEAM)
    game.press("f1")
    assert pygame.key.get_repeat() == (0, 0)
    assert cursors[-1] == pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW)
