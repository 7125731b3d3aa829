"""The level's name, shown at its start."""

from collections.abc import Sequence

from pygame import Rect, Surface, draw, transform

from game.app.scenes.widgets import fitted
from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL
from game.view.camera import HEIGHT, WIDTH
from game.view.ui.layout import clearest

MIN_STEPS, SLIDE_STEPS = 100, 14
SLANT = 3  # rows to a pixel of lean, as in the logo


class Banner:
    def __init__(self, title: str, world_title: str) -> None:
        self._picture = _ribbon(title, world_title)
        self._age = self._leaving = 0
        self._spot: Rect | None = None

    def step(self, waiting: bool) -> None:
        self._age += 1
        if self._leaving or (self._age > MIN_STEPS - SLIDE_STEPS and not waiting):
            self._leaving += 1

    def draw(self, onto: Surface, taken: Sequence[Rect]) -> list[Rect]:
        """Returns the area that it covers, if any."""
        if self._leaving >= SLIDE_STEPS:
            return []
        width, height = self._picture.size
        tops = HEIGHT - height - 76, HEIGHT - height - 12, 210, 330
        self._spot = clearest((Rect(0, y, width, height) for y in tops), taken, self._spot)
        offset = round(width * (self._leaving / SLIDE_STEPS) ** 2)
        return [onto.blit(self._picture, self._spot.move(-offset, 0))]


def _ribbon(title: str, world_title: str) -> Surface:
    labels = [fitted(world_title.upper(), 600, 1, "gold")] if world_title else []
    labels.append(fitted(title, WIDTH // 2, 2))
    height = sum(label.height - 4 for label in labels) + 28
    width = max(label.width for label in labels) + 150
    art = blank((width // PIXEL, height // PIXEL))
    lean = art.height // SLANT
    for inset, colour in ((0, INK), (2, RAMPS["gold"][1]), (8, RAMPS["red"][1]), (14, INK)):
        right = art.width - 1 - inset
        draw.polygon(art, colour, ((0, 0), (right, 0), (right - lean, art.height), (0, art.height)))
    art.fill(RAMPS["gold"][1], (0, 0, art.width - 3, 1))
    art.fill(RAMPS["gold"][1], (0, art.height - 1, art.width - 3 - lean, 1))
    out, y = transform.scale_by(art, PIXEL), 12
    for label in labels:
        out.blit(label, (56, y))
        y += label.height - 4
    return out
