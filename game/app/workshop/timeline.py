"""Freeze, single steps, slow motion, fast forward, rewind, and playing a route."""

from collections import deque
from collections.abc import Iterable, Iterator

import pygame
from pygame.event import Event

from game.config.schema import STEPS_PER_SECOND
from game.sim.keys import Input
from game.sim.world import World
from game.view.world_view import WorldView

REWIND_STEPS = 60 * STEPS_PER_SECOND
REWIND_RATE, SLOW, FAST = 2, 0.25, 4.0


class Timeline:
    def __init__(self) -> None:
        self.past: deque[World] = deque(maxlen=REWIND_STEPS)  # before each step, the latest last
        self.rewinding = self._frozen = False
        self._rate, self._single_steps = 1.0, 0

    @property
    def altered(self) -> bool:
        return self._frozen or self._rate != 1

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYUP and event.scancode == pygame.KSCAN_BACKSPACE:
            self.rewinding = False
        elif event.type == pygame.KEYDOWN:
            self._press(event.scancode)

    def _press(self, key: int) -> None:
        match key:
            case pygame.KSCAN_F3:
                self._frozen = not self._frozen
            case pygame.KSCAN_F4:
                if self._frozen:
                    self._single_steps += 1
                self._frozen = True
            case pygame.KSCAN_F5:
                self._rate = 1.0 if self._rate == SLOW else SLOW
            case pygame.KSCAN_F6:
                self._rate = 1.0 if self._rate == FAST else FAST
            case pygame.KSCAN_BACKSPACE:
                self.rewinding = True

    def steps_due(self) -> float:
        """How many steps of the game this sixtieth of a second is worth."""
        due, self._single_steps = self._single_steps if self._frozen else self._rate, 0
        return due

    def rewind(self) -> list[World]:
        """Pops the latest worlds from the history. The earliest of them is last."""
        return [self.past.pop() for _ in range(min(REWIND_RATE, len(self.past)))]

    def modes(self) -> Iterator[str]:
        modes = {
            "rewinding": self.rewinding,
            "frozen (F3 goes on, F4 steps)": self._frozen,
            "slow (F5)": self._rate == SLOW,
            "fast (F6)": self._rate == FAST,
        }
        return (words for words, on in modes.items() if on)


class RoutePlayback:
    """The solver's run, shown while the player's own waits."""

    def __init__(self, view: WorldView, route: Iterable[Input]) -> None:
        self._view, self._keys, self._steps_due = view, iter(route), 0.0
        self.world = World(view.loaded.stage)
        view.snap(self.world)

    def play(self, steps: float) -> bool:
        """False once the route has ended."""
        whole, self._steps_due = divmod(self._steps_due + steps, 1)
        for _ in range(int(whole)):
            keys = next(self._keys, None)
            if keys is None:
                return False
            self._view.update(self.world, self.world.step(keys))
        return True
