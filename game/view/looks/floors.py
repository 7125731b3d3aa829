"""Finding the floors in a mask, and laying a strip of turf, ice or plank along one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Mask, Rect, Surface, transform

from game.art.masks import set_bits, without
from game.loading.look import FloorTrim

MAX_RISE = 3  # pixels up or down for one across; anything steeper is a wall
MIN_LENGTH = 3  # pixels


class Span(NamedTuple):
    """A level stretch of the topmost pixels. A slope is a staircase of them."""

    left: int
    right: int  # not included
    y: int


@dataclass
class FloorLine:
    spans: list[Span]  # from left to right
    ledges: tuple[bool, bool] = (False, False)  # whether it drops away at its left and right ends

    @property
    def left(self) -> int:
        return self.spans[0].left

    @property
    def right(self) -> int:
        return self.spans[-1].right

    def between(self, left: int, right: int) -> Iterator[Span]:
        for span in self.spans:
            if span.left >= right:
                break
            if span.right > left:
                yield Span(max(span.left, left), min(span.right, right), span.y)

    def y_at(self, x: int) -> int:
        return next(span.y for span in self.spans if x < span.right)


def top_pixels(solid: Mask) -> Mask:
    """Those with air above. Nothing is known of what lies above the first row."""
    tops = without(solid, solid, (0, 1))
    tops.erase(Mask((solid.get_size()[0], 1), fill=True), (0, 0))
    return tops


def find_floors(solid: Mask, area: Rect) -> list[FloorLine]:
    """The mask shows that area. An end at the area's edge is taken for no ledge."""
    floors: list[FloorLine] = []
    by_end: dict[tuple[int, int], FloorLine] = {}
    for span in sorted(level_spans(top_pixels(solid), area)):
        ends = ((span.left, span.y + dy) for dy in range(-MAX_RISE, MAX_RISE + 1))
        if floor := next((by_end.pop(end) for end in ends if end in by_end), None):
            floor.spans.append(span)
        else:
            floors.append(floor := FloorLine([span]))
        by_end[span.right, span.y] = floor

    def is_air(x: int, y: int) -> bool:
        return area.collidepoint(x, y) and not solid.get_at((x - area.x, y - area.y))

    for floor in floors:
        first, last = floor.spans[0], floor.spans[-1]
        floor.ledges = is_air(first.left - 1, first.y), is_air(last.right, last.y)
    return [floor for floor in floors if floor.right - floor.left >= MIN_LENGTH]


def level_spans(tops: Mask, area: Rect) -> Iterator[Span]:
    starts, ends = (
        sorted((y, x) for x, y in set_bits(without(tops, tops, (side, 0)))) for side in (1, -1)
    )
    for (y, first), (_, last) in zip(starts, ends, strict=True):
        yield Span(area.x + first, area.x + last + 1, area.y + y)


class StripPainter:
    """Lays a strip. Each column hangs from the floor's own height there, so any slope will do."""

    def __init__(self, strip: FloorTrim) -> None:
        self._middle = strip.middle
        self._ends = strip.end, transform.flip(strip.end, True, False)
        self.height = max(strip.middle.height, strip.end.height)

    def lay(self, onto: Surface, corner: tuple[int, int], floor: FloorLine) -> None:
        """`corner` is where the surface's top left lies."""
        (x0, y0), width = corner, self._middle.width
        reach = min(self._ends[0].width, (floor.right - floor.left) // 2)
        left = floor.left + reach if floor.ledges[0] else floor.left
        right = floor.right - reach if floor.ledges[1] else floor.right
        pieces = []
        for start, end, y in floor.between(max(left, x0), min(right, x0 + onto.width)):
            while start < end:
                length = min(end - start, width - start % width)
                part = start % width, 0, length, self.height
                pieces.append((self._middle, (start - x0, y - y0), part))
                start += length
        for picture, picture_left, limits in (
            (self._ends[0], floor.left, (floor.left, left)),
            (self._ends[1], floor.right - self._ends[1].width, (right, floor.right)),
        ):
            for start, end, y in floor.between(*limits):
                part = start - picture_left, 0, end - start, self.height
                pieces.append((picture, (start - x0, y - y0), part))
        onto.blits(pieces, doreturn=False)
