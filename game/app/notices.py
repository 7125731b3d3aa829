"""Messages over the game, whatever the scene."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from game.art import skin
from game.art.panels import panel
from game.art.pixels import blank
from game.art.text import text, wrap
from game.view.camera import HEIGHT, WIDTH
from game.view.ui.layout import clearest

LINE_WIDTHS = 1100, 700, 440  # a narrower box is tried where a wide one has no room
LINE, MAX_LINES, MARGIN = 28, 8, 12
BRIEF_STEPS, STEPS_PER_LETTER = 100, 3


class Notices:
    def __init__(self) -> None:
        self.problem: str | None = None  # stays until it is fixed
        self.passing: str | None = None
        self.areas: dict[str, Rect] = {}  # where each was last drawn, by its colour
        self._steps_left = 0

    def say(self, message: str) -> None:
        self.passing, self._steps_left = message, BRIEF_STEPS + STEPS_PER_LETTER * len(message)

    def step(self) -> None:
        self._steps_left -= 1
        if self._steps_left <= 0:
            self.passing = None

    def draw(self, onto: Surface, taken: Sequence[Rect] = ()) -> None:
        before, self.areas = self.areas, {}
        for message, colour in ((self.problem, "red"), (self.passing, "white")):
            if message and message.strip():
                boxes = _boxes(message, colour)
                spots = (spot for size in boxes for spot in _spots(size))
                area = clearest(spots, [*taken, *self.areas.values()], before.get(colour))
                self.areas[colour] = onto.blit(boxes[area.size], area)


def _spots(size: tuple[int, int]) -> Iterator[Rect]:
    """From the bottom middle upwards."""
    room = WIDTH - size[0]
    for top in range(HEIGHT - MARGIN - size[1], 0, -40):
        for left in room // 4 * 2, MARGIN, room - MARGIN:
            yield Rect((left, top), size)


@skin.cached(4)
def _boxes(message: str, colour: str) -> dict[tuple[int, int], Surface]:
    """The message wrapped to each width that holds as much of it as the widest, by size."""
    boxes: dict[tuple[int, int], Surface] = {}
    for width in LINE_WIDTHS:
        lines = wrap(message[:1000], width)
        if boxes and len(lines) > MAX_LINES:
            break
        labels = [text(line, 1, colour) for line in lines[:MAX_LINES]]
        box = blank((max(label.width for label in labels) + 40, len(labels) * LINE + 28))
        panel(box, box.get_rect())
        box.fblits([(label, (20, 13 + row * LINE)) for row, label in enumerate(labels)])
        boxes[box.size] = box
    return boxes
