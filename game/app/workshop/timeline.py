"""Freeze, single steps, slow motion, fast forward and rewind."""

from collections import deque
from collections.abc import Iterator

import pygame
from pygame.event import Event

from game.config.schema import STEPS_PER_SECOND
from game.sim.world import World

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
