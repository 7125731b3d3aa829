"""The window. The game draws one fixed frame, and SDL scales it to fit."""

import os

import pygame
from pygame import Surface, Window
from pygame._sdl2.sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture

from game.errors import SkidError
from game.view.camera import HEIGHT, WIDTH
from game.view.quiet import stderr_shut
from game.view.sprites import picture

DESKTOP_SHARE = 0.9
NO_SCREEN = (
    "there is no screen to open a window on. Run it on a desktop, or play an inputs file "
    "without a window: `skid simulate MAP --inputs FILE`."
)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    fit = min(1, DESKTOP_SHARE * desktop[0] / WIDTH, DESKTOP_SHARE * desktop[1] / HEIGHT)
    return round(WIDTH * fit), round(HEIGHT * fit)


class Screen:
    def __init__(self) -> None:
        try:
            with stderr_shut():
                pygame.display.init()
        except pygame.error:
            raise SkidError(NO_SCREEN) from None
        # With no screen SDL quietly draws to nowhere. That is only right if it was asked for.
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise SkidError(NO_SCREEN)
        # pygame.SCALED could not shrink below the view, so would overflow a small laptop.
        size = opening_size(pygame.display.get_desktop_sizes()[0])
        # Hidden at first: SDL remakes it for each renderer that it tries, and it would lose focus.
        self.window = Window("Skid", size, resizable=True, allow_high_dpi=True, hidden=True)
        self.window.minimum_size = WIDTH // 4, HEIGHT // 4
        self.window.set_icon(picture("icon"))
        try:
            self._renderer = Renderer(self.window, vsync=True)
        except (pygame.error, sdl_error):
            self._renderer = Renderer(self.window)
        self._renderer.logical_size = WIDTH, HEIGHT
        self.frame = Surface((WIDTH, HEIGHT), depth=32)
        self._texture = Texture(self._renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=1)
        self._full = False
        self.window.show()
        pygame.key.stop_text_input()  # or holding A opens the accent menu on macOS

    def set_full(self, full: bool) -> None:
        if full and not self._full:
            self.window.set_fullscreen(desktop=True)
        elif self._full and not full:
            self.window.set_windowed()
        self._full = full

    def present(self) -> None:
        self._texture.update(self.frame)
        self._renderer.clear()
        self._texture.draw()
        self._renderer.present()

    def close(self) -> None:
        del self._texture, self._renderer  # each must go before what it was made from
        self.window.destroy()
        pygame.event.clear()  # its loss of focus is no news to the next window
