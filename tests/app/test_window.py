import os

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.app import window
from game.app.window import Screen
from game.art.colours import WHITE


@pytest.mark.parametrize(
    ("seconds", "software"), [([0.016] * 4, True), ([0.2, 0.016, 0.001], False)]
)
def test_a_renderer_that_stays_slow_gives_way_to_sdls_software(monkeypatch, seconds, software):
    monkeypatch.setattr(os, "environ", os.environ | {"SDL_RENDER_DRIVER": ""})
    monkeypatch.setattr(window, "Renderer", lambda onto, **_: Renderer(onto, accelerated=0))
    monkeypatch.setattr(Screen, "_seconds_to_draw", lambda _, times=iter(seconds): next(times))  # noqa: B008
    screen = Screen()
    screen.frame.fill(WHITE)
    screen.present()
    screen.close()
    assert screen.software == software


def test_with_no_accelerated_renderer_sdls_software_is_used():
    screen = Screen()  # the dummy driver has none
    screen.close()
    assert screen.software


def test_windows_is_told_of_its_scaled_desktop_before_sdl_starts(monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    init, seen = pygame.display.init, []
    monkeypatch.setattr(
        pygame.display, "init", lambda: (seen.append(os.getenv("SDL_WINDOWS_DPI_SCALING")), init())
    )
    Screen().close()
    assert seen[0] == "1"
