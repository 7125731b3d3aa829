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
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(window, "Renderer", lambda onto, **_: Renderer(onto, accelerated=0))
    monkeypatch.setattr(Screen, "_seconds_to_draw", lambda _, times=iter(seconds): next(times))  # noqa: B008
    screen = Screen()
    screen.frame.fill(WHITE)
    screen.present()
    screen.close()
    assert screen.software == software


@pytest.mark.parametrize("driver", ["dummy", "x11"])
def test_with_no_accelerated_renderer_sdls_software_is_used(monkeypatch, driver):
    def only_software(onto, accelerated, vsync):
        assert not (accelerated and driver == "dummy"), "on Windows this aborts"
        if accelerated:
            raise pygame.error
        return Renderer(onto, accelerated=0)

    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(window, "Renderer", only_software)
    screen = Screen()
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
