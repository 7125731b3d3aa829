"""A line of straight segments, whose places are named by the distance along it."""

from bisect import bisect_right
from itertools import accumulate, groupby, pairwise

from game.sim.physics.exact import EPSILON, length_of, quantize
from game.sim.physics.geometry import Box, Outline, Point, distance
from game.sim.physics.spatial_hash import SpatialHash


class Polyline:
    """A closed one goes round for ever. An open one goes straight on beyond its ends."""

    def __init__(self, points: Outline) -> None:
        self.points = [point for point, _ in groupby((quantize(x), quantize(y)) for x, y in points)]
        self.closed = len(self.points) > 2 and self.points[0] == self.points[-1]
        segments = list(pairwise(self.points))
        self.starts = list(accumulate((distance(*each) for each in segments), initial=0.0))
        self.length = self.starts[-1]
        self._index = SpatialHash((Box.around(each), n) for n, each in enumerate(segments))

    def __eq__(self, other: object) -> bool:
        """By value, since a player's state holds one, and replays compare states."""
        return isinstance(other, Polyline) and self.points == other.points

    def __hash__(self) -> int:
        return hash(self.length)

    def segments_within(self, area: Box) -> list[int]:
        """By number: segment n goes from `points[n]` to `points[n + 1]`."""
        return self._index.within(area)

    def segment_direction(self, number: int) -> Point:
        (x0, y0), (x1, y1) = self.points[number : number + 2]
        length = length_of(x1 - x0, y1 - y0)
        return (x1 - x0) / length, (y1 - y0) / length

    def point_at(self, along: float) -> Point:
        along = along % self.length if self.closed else along
        number = self._segment_at(along)
        (x, y), (dx, dy) = self.points[number], self.segment_direction(number)
        beyond = along - self.starts[number]
        return x + dx * beyond, y + dy * beyond

    def direction_at(self, along: float, smoothing: float) -> Point:
        """A unit vector, which turns through a corner over `smoothing` px to each side of it."""
        (x0, y0), (x1, y1) = self.point_at(along - smoothing), self.point_at(along + smoothing)
        length = length_of(x1 - x0, y1 - y0)
        if length < EPSILON:  # a hairpin
            return self.segment_direction(self._segment_at(along % self.length))
        return (x1 - x0) / length, (y1 - y0) / length

    def _segment_at(self, along: float) -> int:
        return min(max(bisect_right(self.starts, along) - 1, 0), len(self.points) - 2)
