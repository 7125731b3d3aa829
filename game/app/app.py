"""What all scenes share, and the loop that drives them."""

import gc
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.input.controls import ENTER, Controls
from game.app.notices import Notices
from game.app.pacing import Pacer
from game.app.saves.store import Saves
from game.app.window import Screen
from game.audio.sound import Sound
from game.loading.loader import Options
from game.replay import Inputs
from game.view.ui.covers import wipe

WIPE_STEPS = 16
MAX_PRELOAD_SECONDS = 0.2
# Thresholds for the garbage collector. A full collection takes a whole frame, so play has none.
GC_YOUNG_ONLY, GC_FULL = (50, 10**9, 60), (150, 2, 60)
MOUSE_BUTTON_EVENTS = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
WHEEL_BUTTONS = pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN


class Scene:
    """One screen of the game."""

    paused = False  # its steps do not count towards --steps
    is_menu = True  # a key that works it must not also reach the hero

    @property
    def realtime(self) -> bool:
        """Whether the player would feel one long frame."""
        return False

    def handle(self, event: Event, command: str | None) -> None:
        """`command` is what the event means in a menu, if anything."""

    def preparations(self, onto: Surface) -> Iterable[object]:
        """Warms caches before the first step, a piece at a time. It may be cut short."""
        return ()

    def step(self) -> None:
        """Called 60 times a second."""

    def draw(self, onto: Surface) -> None:
        """Called once for each frame."""

    def areas(self) -> list[Rect]:
        """The parts of the last frame that a notice must not cover."""
        return []


class App:
    def __init__(
        self, options: Options, saves: Saves, notices: Notices, screen: Screen, sound: Sound
    ) -> None:
        self._options, self.saves, self.notices = options, saves, notices
        self.screen, self.sound, self.controls = screen, sound, Controls(saves.settings)
        self.scene = Scene()
        self.running = True
        self.each_step: list[Callable[[], None]] = [self.notices.step, self.sound.step]
        self.at_quit: list[Callable[[], None]] = [saves.close]
        # The launch fills these in. `share` takes a finished run and its time.
        self.share: Callable[[Inputs, int], None] = lambda run, steps: None
        self.open_dropped: Callable[[Path], None] = lambda path: None
        self._steps_left: int | None = None
        self._next: Callable[[], Scene] | None = None
        self._wipe_step = 2 * WIPE_STEPS
        self.apply_settings()

    @property
    def options(self) -> Options:
        return replace(self._options, menu=self.saves.settings.config_layer())

    @property
    def wiping(self) -> bool:
        return self._wipe_step < 2 * WIPE_STEPS

    @property
    def leaving(self) -> bool:
        """Whether the scene is about to be replaced, behind a wipe."""
        return self._next is not None

    def apply_settings(self) -> None:
        settings = self.saves.settings
        self.sound.set_volumes(settings.effects / 10, settings.music / 10)
        self.screen.set_full(settings.full_screen)
        self.controls.rebind()

    def keep_settings(self) -> None:
        self.apply_settings()
        self.saves.write()

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.controls.forget_presses()

    def go(self, make: Callable[[], Scene]) -> None:
        """Change scene behind a wipe, which also hides the time that it takes to load."""
        self._next, self._wipe_step = make, 0

    def quit(self) -> None:
        self.running = False

    def run(self, steps: int | None = None) -> None:
        """Until the player quits, or for `steps` steps."""
        self._steps_left = steps
        self.begin()
        pacer = Pacer()
        while self.running and self._steps_left != 0:
            self.frame(pacer.wait())

    def begin(self) -> None:
        self.draw()
        self.preload()

    def frame(self, steps_due: int) -> None:
        for event in pygame.event.get():
            self.handle(event)
        for _ in range(steps_due):
            if self.running and self._steps_left != 0:
                if self._steps_left and not self.scene.paused:
                    self._steps_left -= 1
                self.step()
        self.draw()

    def handle(self, event: Event) -> None:
        if event.type in MOUSE_BUTTON_EVENTS and event.button in WHEEL_BUTTONS:
            return  # the wheel also comes as MOUSEWHEEL, and these give the wrong position
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN and (
            event.scancode == pygame.KSCAN_F11
            or (event.scancode in ENTER and event.mod & pygame.KMOD_ALT)
        ):
            self.saves.settings.full_screen = not self.saves.settings.full_screen
            self.keep_settings()
        else:
            command = self.controls.handle(event, self.scene.is_menu)
            if not self.leaving:
                self.scene.handle(event, command)

    def step(self) -> None:
        self._wipe_step += 1
        if self._next and self._wipe_step >= WIPE_STEPS:
            make, self._next = self._next, None
            self.draw()  # wholly covered, since this frame stays up while the next scene loads
            self.show(make())
            self.preload()
        gc.set_threshold(*GC_YOUNG_ONLY if self.scene.realtime else GC_FULL)
        for work in self.each_step:
            work()
        self.scene.step()

    def draw(self) -> None:
        frame = self.screen.frame
        self.scene.draw(frame)
        self.notices.draw(frame, self.scene.areas())
        if self.wiping:
            wipe(frame, self._wipe_step / WIPE_STEPS)
        self.screen.present()

    def preload(self) -> None:
        """Before a scene's first step, so that none of its frames is a long one."""
        frame, shown = self.screen.frame, self.screen.frame.copy()
        pieces = self.scene.preparations(frame)
        deadline = time.monotonic() + MAX_PRELOAD_SECONDS
        for _ in pieces:
            if time.monotonic() > deadline:
                break
        frame.blit(shown)
        # Freezing what is now loaded keeps it out of later collections, which are then quick.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
