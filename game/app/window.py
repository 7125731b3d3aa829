"""The window. The game draws one fixed frame, and SDL scales it to fit."""

import os
import time
from contextlib import suppress

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2.sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture

from game.art.silence_stderr import stderr_shut
from game.art.sprites import picture
from game.errors import SkidError
from game.view.camera import HEIGHT, WIDTH

DESKTOP_SHARE = 0.9
SLOW_FRAME = 0.005  # seconds: a graphics card draws the frame in a fraction of this
NEAREST, LINEAR = 0, 1
PLAIN_DRIVERS = "x11", "windows", "dummy"  # those that show pixels with no help from OpenGL
NO_SCREEN = (
    "there is no screen to open a window on. Run it on a desktop, or play an inputs file "
    "without a window: `skid simulate MAP --inputs FILE`."
)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    fit = min(1, DESKTOP_SHARE * desktop[0] / WIDTH, DESKTOP_SHARE * desktop[1] / HEIGHT)
    return round(WIDTH * fit), round(HEIGHT * fit)


class Screen:
    def __init__(self) -> None:
        # Or a scaled Windows desktop stretches the window's pixels, and blurs them.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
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
        self.show_icon()
        self.frame = Surface((WIDTH, HEIGHT), depth=32)
        self._choose_renderer(driver)
        self._renderer.logical_size = WIDTH, HEIGHT
        self._full = False
        self.window.show()
        pygame.key.stop_text_input()  # or holding A opens the accent menu on macOS

    def _choose_renderer(self, driver: str) -> None:
        """With no graphics card SDL picks an imitation of one, far slower than its own software."""
        free = driver in PLAIN_DRIVERS and not os.environ.get("SDL_RENDER_DRIVER")
        # Direct3D aborts the program if it is given the dummy driver's window.
        for vsync in () if driver == "dummy" else (True, False):
            with suppress(pygame.error, sdl_error):
                self._make_renderer(vsync)
                if not (free and self._is_slow()):
                    return
                del self._crisp, self._smooth, self._renderer
                break
        if free:
            os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        self._make_renderer(software=True)

    def _make_renderer(self, vsync: bool = False, software: bool = False) -> None:
        self.software = software
        self._renderer = Renderer(self.window, accelerated=int(not software), vsync=vsync)
        self._crisp, self._smooth = (
            Texture(self._renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=quality)
            for quality in (NEAREST, LINEAR)
        )

    def _is_slow(self) -> bool:
        """The first tries may be slow on any machine, while shaders are compiled."""
        return all(self._seconds_to_draw() > SLOW_FRAME for _ in range(4))

    def _seconds_to_draw(self) -> float:
        started = time.perf_counter()
        self._draw()
        self._renderer.to_surface(area=Rect(0, 0, 1, 1))  # waits for the drawing, but not for vsync
        return time.perf_counter() - started

    def show_icon(self) -> None:
        self.window.set_icon(picture("icon"))

    def set_full(self, full: bool) -> None:
        if full and not self._full:
            self.window.set_fullscreen(desktop=True)
        elif self._full and not full:
            self.window.set_windowed()
        self._full = full

    def present(self) -> None:
        self._draw()
        self._renderer.present()

    def _draw(self) -> None:
        # In software, smoothing a large window would take the whole frame's time.
        width, height = self.window.size
        enlarged = width >= WIDTH and height >= HEIGHT
        texture = self._crisp if self.software and enlarged else self._smooth
        texture.update(self.frame)
        self._renderer.clear()
        texture.draw()

    def close(self) -> None:
        del self._crisp, self._smooth, self._renderer  # each must go before what it was made from
        self.window.destroy()
        pygame.event.clear()  # its loss of focus is no news to the next window
