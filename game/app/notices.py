"""Messages over the game, whatever the scene."""

from functools import lru_cache

from pygame import Rect, Surface

from game.view.panels import panel
from game.view.text import text, wrap

WIDTH, LINE, MAX_LINES = 1100, 28, 6
BRIEF_STEPS, STEPS_PER_LETTER = 100, 3


class Notices:
    def __init__(self) -> None:
        self.problem: str | None = None  # stays until it is mended
        self.passing: str | None = None
        self._steps_left = 0

    def say(self, message: str) -> None:
        self.passing, self._steps_left = message, BRIEF_STEPS + STEPS_PER_LETTER * len(message)

    def step(self) -> None:
        self._steps_left -= 1
        if self._steps_left <= 0:
            self.passing = None

    def draw(self, onto: Surface) -> None:
        bottom = onto.height - 12
        for message, colour in ((self.problem, "red"), (self.passing, "white")):
            if message and (lines := _lines(message)):
                labels = [text(line, 1, colour) for line in lines]
                box = Rect(0, 0, max(label.width for label in labels) + 40, len(lines) * LINE + 28)
                box.midbottom = onto.width // 2, bottom
                panel(onto, box)
                for number, label in enumerate(labels):
                    onto.blit(label, (box.x + 20, box.y + 13 + number * LINE))
                bottom = box.top - 6


@lru_cache(maxsize=4)
def _lines(message: str) -> list[str]:
    return wrap(message[:1000], WIDTH)[:MAX_LINES]
