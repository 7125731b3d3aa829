"""What all scenes share, and the loop that drives them."""

import gc
import time
from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame
from pygame import Surface
from pygame.event import Event

from game.app.controls import DEFAULT_KEYS, ENTER, Controls
from game.app.notices import Notices
from game.app.pacing import Pacer
from game.app.saves import Saves
from game.app.window import Screen
from game.config.layers import ConfigLayer
from game.loading.loader import Options
from game.view.covers import wipe
from game.view.sound import Sound

WIPE_STEPS = 16
LONGEST_PREPARATION = 0.2  # seconds
# The collector's thresholds. A round over all that was made in play takes a whole frame.
YOUNG_ROUNDS_ONLY, ALL_ROUNDS = (50, 10**9, 60), (150, 2, 60)


class Scene:
    """One screen of the game."""

    paused = False  # its steps do not count towards --steps
    takes_clicks = False  # a click moves the player

    @property
    def realtime(self) -> bool:
        """Whether one long frame would be felt."""
        return False

    def handle(self, event: Event, command: str | None) -> None:
        """`command` is what the event means in a menu, if anything."""

    def preparations(self, onto: Surface) -> Iterable[object]:
        """Work that is best done before the first step. It may be cut short after any piece."""
        return ()

    def step(self) -> None:
        """Called 60 times a second."""

    def draw(self, onto: Surface) -> None:
        """Called once for each frame."""


def menu_layer(saves: Saves) -> ConfigLayer:
    settings = saves.settings
    return ConfigLayer({"hurt.harmless": True} if settings.no_damage else {}, settings.preset)


class App:
    def __init__(self, options: Options, saves: Saves, notices: Notices) -> None:
        self._options, self.saves, self.notices = options, saves, notices
        self.screen = Screen()
        self.sound, self.controls = Sound(), Controls(DEFAULT_KEYS)
        self.scene = Scene()
        self.running = True
        self._next: Callable[[], Scene] | None = None
        self._wipe_step = 2 * WIPE_STEPS
        self.apply_settings()

    @property
    def options(self) -> Options:
        return replace(self._options, menu=menu_layer(self.saves))

    def apply_settings(self) -> None:
        settings = self.saves.settings
        self.sound.set_volumes(settings.effects / 10, settings.music / 10)
        self.screen.set_full(settings.full_screen)
        self.controls.bindings = {**DEFAULT_KEYS, **settings.keys}

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.controls.forget_presses()

    def go(self, make: Callable[[], Scene]) -> None:
        """Change scene behind a wipe, which also hides the time that it takes to load."""
        self._next, self._wipe_step = make, 0

    def quit(self) -> None:
        self.running = False

    def run(self, steps: int | None = None) -> None:
        """Until the player quits, or for so many steps."""
        self.draw()
        self.preload()
        pacer = Pacer()
        while self.running and steps != 0:
            due = pacer.wait()
            for event in pygame.event.get():
                self.handle(event)
            for _ in range(due):
                if self.running and steps != 0:
                    steps = steps and steps - (not self.scene.paused)
                    self.step()
            self.draw()

    def handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.KEYDOWN and (
            event.scancode == pygame.KSCAN_F11
            or (event.scancode in ENTER and event.mod & pygame.KMOD_ALT)
        ):
            self.saves.settings.full_screen ^= True
            self.apply_settings()
            self.saves.write()
        else:
            command = self.controls.handle(event)
            if self._next is None:
                self.scene.handle(event, command)

    def step(self) -> None:
        self._wipe_step += 1
        if self._next and self._wipe_step >= WIPE_STEPS:
            make, self._next = self._next, None
            self.show(make())
            self.preload()
        gc.set_threshold(*YOUNG_ROUNDS_ONLY if self.scene.realtime else ALL_ROUNDS)
        self.notices.step()
        self.scene.step()

    def draw(self) -> None:
        frame = self.screen.frame
        self.scene.draw(frame)
        self.notices.draw(frame)
        if self._wipe_step < 2 * WIPE_STEPS:
            wipe(frame, self._wipe_step / WIPE_STEPS)
        self.screen.present()

    def preload(self) -> None:
        """Before a scene's first step, so that none of its frames is a long one."""
        deadline = time.monotonic() + LONGEST_PREPARATION
        frame, shown = self.screen.frame, self.screen.frame.copy()
        for _ in self.scene.preparations(frame):
            if time.monotonic() > deadline:
                break
        frame.blit(shown)
        # What is loaded is left out of the collector's later rounds.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
