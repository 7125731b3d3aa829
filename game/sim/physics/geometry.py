"""Points, boxes and polygons, in map pixels with y growing down."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from game.sim.physics.exact import EPSILON, length_of

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def standing(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x - width / 2, y - height, x + width / 2, y)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def feet(self) -> Point:
        return (self.left + self.right) / 2, self.bottom

    def corners(self) -> Outline:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def padded(self, x: float, y: float) -> "Box":
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def joined(self, other: "Box") -> "Box":
        return Box.around((self[:2], self[2:], other[:2], other[2:]))

    def nearness(self, x: float, y: float) -> tuple[float, float]:
        """A sort key: the box that is nearest to the point, and of several the smallest."""
        gap = max(self.left - x, 0, x - self.right) + max(self.top - y, 0, y - self.bottom)
        return gap, self.width * self.height

    def contains(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )


def distance(one: Point, other: Point) -> float:
    return length_of(other[0] - one[0], other[1] - one[1])


def dot(one: Point, other: Point) -> float:
    return one[0] * other[0] + one[1] * other[1]


def is_upright_box(outline: Outline) -> bool:
    return set(outline) == set(Box.around(outline).corners())


def level_tops(outline: Outline) -> list[Box]:
    """Its level edges that have its inside beneath them."""
    return [
        Box.around((start, end))
        for start, end in edges(outline)
        if start[1] == end[1] and encloses(outline, (start[0] + end[0]) / 2, start[1] + 0.01)
    ]


def edges(outline: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(outline, (*outline[1:], outline[0]), strict=True)


def shifted(outline: Outline, dx: float, dy: float) -> Outline:
    return tuple([(x + dx, y + dy) for x, y in outline])


def convex_hull(points: Iterable[Point]) -> Outline:
    """By Andrew's monotone chain. Clockwise on the screen, from the left."""
    ordered = sorted(set(points))

    def chain(along: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in along:
            while len(kept) > 1:
                (x0, y0), (x1, y1) = kept[-2], kept[-1]
                if (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) > EPSILON:  # it bends clockwise
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    return (*chain(ordered), *chain(reversed(ordered)))


def convex_pieces(outline: Outline) -> list[Outline]:
    """Any polygon as convex ones. One that crosses itself is filled even-odd, as in Tiled."""
    hull = convex_hull(outline)
    if len(hull) < 3:
        return []
    if set(edges(outline)) == set(edges(hull)) or set(edges(outline[::-1])) == set(edges(hull)):
        return [hull]
    # Trapezoidal decomposition: between upright cuts at each corner, the edges pair off.
    waiting = sorted((min(e), max(e)) for e in edges(outline) if e[0][0] != e[1][0])[::-1]
    cuts = sorted({x for x, _ in outline}, reverse=True)
    across: list[tuple[Point, Point]] = []
    pieces, left = [], cuts.pop()
    while cuts:
        while waiting and waiting[-1][0][0] <= left:
            across.append(waiting.pop())
        across = [edge for edge in across if edge[1][0] > left]
        sides, right = _untangled(across, left, cuts[-1])
        for (top_left, top_right), (low_left, low_right) in zip(
            sides[::2], sides[1::2], strict=True
        ):
            corners = (left, top_left), (right, top_right), (right, low_right), (left, low_left)
            pieces.append(convex_hull(corners))
        left = cuts.pop() if right == cuts[-1] else right
    return [piece for piece in pieces if len(piece) > 2]


def _untangled(
    across: list[tuple[Point, Point]], left: float, right: float
) -> tuple[list[Point], float]:
    """Each edge's y at `left` and `right`, top first, with `right` drawn in to any crossing."""

    def heights(end: float) -> list[Point]:
        lines = [(x0, y0, (y1 - y0) / (x1 - x0)) for (x0, y0), (x1, y1) in across]
        ends = [(y + slope * (left - x), y + slope * (end - x)) for x, y, slope in lines]
        return sorted(ends, key=lambda side: (round(side[0], 6), side[1]))

    sides = heights(right)
    crossings = [
        left + (right - left) * (b0 - a0) / (b0 - a0 + a1 - b1)
        for (a0, a1), (b0, b1) in pairwise(sides)
        if a1 > b1 + EPSILON and b0 > a0
    ]
    first = max(min(crossings, default=right), left + 0.25)  # finer than this cannot be felt
    return (sides, right) if first >= right else (heights(first), first)


def _crossings(outline: Outline, y: float) -> Iterator[float]:
    for (x0, y0), (x1, y1) in edges(outline):
        if (y0 > y) != (y1 > y):  # the edge crosses this height
            yield x0 + (y - y0) * (x1 - x0) / (y1 - y0)


def encloses(outline: Outline, x: float, y: float) -> bool:
    """By the even-odd rule: a ray from inside crosses the outline an odd number of times."""
    return len([crossing for crossing in _crossings(outline, y) if x < crossing]) % 2 == 1


def span_at(convex: Outline, y: float) -> tuple[float, float] | None:
    """From where to where a level line runs inside the outline."""
    xs = list(_crossings(convex, y))
    return (min(xs), max(xs)) if xs else None
