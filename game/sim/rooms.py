"""The outline of a level that is made of several maps."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from game.sim.physics.geometry import Box, Point
from game.sim.physics.spatial_hash import SpatialHash

SKY = 1_000_000  # px for which a wall goes on above a map

Span = tuple[float, float]


class Rooms:
    """An edge with no map beyond it is a wall at the sides, open above, and a pit below."""

    def __init__(self, maps: Mapping[Box, tuple[str, Point]]) -> None:
        """Each frame, with the name and the origin of its map."""
        self.maps, self.frames = maps, sorted(maps)
        self._index = SpatialHash((frame, frame) for frame in self.frames)
        self._sides = sorted({x for frame in self.frames for x in (frame.left, frame.right)})
        self._columns: dict[int, list[Span]] = {}  # between two sides: the heights that have a map

    def span_at(self, x: float, y: float) -> Span:
        """The top and the bottom of the maps that a fall from here goes through."""
        column = bisect_right(self._sides, x)
        if column not in self._columns:
            spans = ((f.top, f.bottom) for f in self.frames if f.left <= x < f.right)
            self._columns[column] = _merged(spans) or [(-math.inf, -math.inf)]
        for span in self._columns[column]:
            if y <= span[1]:
                break
        return span

    def spell(self, x: float, y: float) -> str:
        """As Tiled shows it in the nearest map. Feet on a seam are in the map above."""
        frame = min(self.frames, key=lambda each: each.nearness(x, y - 1))
        name, (left, top) = self.maps[frame]
        return f"{x - left:.0f},{y - top:.0f} in {name}"

    def walls(self, area: Box, boxed: bool) -> list[Box]:
        """Each is a line. If `boxed`, the tops and the bottoms are walls too."""
        return (self._all_round if boxed else self._at_the_sides).within(area)

    @cached_property
    def _at_the_sides(self) -> SpatialHash[Box]:
        walls = [self._raised(wall) for wall in self._bare_sides()]
        return SpatialHash(zip(walls, walls, strict=True))

    @cached_property
    def _all_round(self) -> SpatialHash[Box]:
        turned = Rooms({_transposed(frame): each for frame, each in self.maps.items()})
        walls = [*self._bare_sides(), *map(_transposed, turned._bare_sides())]
        return SpatialHash(zip(walls, walls, strict=True))

    def _bare_sides(self) -> Iterator[Box]:
        for left, top, right, bottom in self.frames:
            for x, outside in (left, left - 0.5), (right, right + 0.5):
                beyond = self._index.within(Box(outside, top, outside, bottom))
                start = top
                for end, after in *_merged((f.top, f.bottom) for f in beyond), (bottom, bottom):
                    if start < end:
                        yield Box(x, start, x, end)
                    start = after

    def _raised(self, wall: Box) -> Box:
        """Up to the next map, so that it cannot be jumped over."""
        x, top = wall.left, wall.top
        above = (f.bottom for f in self.frames if f.left <= x <= f.right and f.top < top)
        return wall._replace(top=min(top, max(above, default=top - SKY)))


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        first, last = merged[-1] if merged else (0, -math.inf)
        if start <= last:
            merged[-1] = first, max(last, end)
        else:
            merged.append((start, end))
    return merged


def _transposed(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)
