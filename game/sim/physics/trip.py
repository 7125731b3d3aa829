"""A round trip along a path, for the kinds that follow one."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, Point, distance


class Trip:
    """To and fro on an open path, and round a closed one. Places are from its first point."""

    def __init__(self, path: Outline) -> None:
        x0, y0 = path[0]
        way_back = () if path[0] == path[-1] else path[::-1]
        self.corners = [(x - x0, y - y0) for x, y in (*path, *way_back)]
        legs = (quantize(distance(one, other)) for one, other in pairwise(self.corners))
        self._distances = list(accumulate(legs, initial=0.0))  # to each corner
        self.length = self._distances[-1]
        self.outbound_length = self._distances[len(path) - 1]  # to the path's last point

    def offset_after(self, travelled: float) -> Point:
        travelled %= self.length
        leg = bisect_right(self._distances, travelled) - 1
        start, end = self._distances[leg : leg + 2]
        share = (travelled - start) / (end - start)
        (x0, y0), (x1, y1) = self.corners[leg : leg + 2]
        return quantize(x0 + (x1 - x0) * share), quantize(y0 + (y1 - y0) * share)

    def nearest(self, offset: Point) -> float:
        """The distance along the outbound trip of the point that is nearest to this offset."""
        best = distance((0, 0), offset), 0.0
        legs = zip(pairwise(self.corners), pairwise(self._distances), strict=True)
        for ((x0, y0), (x1, y1)), (start, end) in legs:
            if start < end <= self.outbound_length:
                along = (offset[0] - x0) * (x1 - x0) + (offset[1] - y0) * (y1 - y0)
                share = min(max(along / (end - start) / (end - start), 0), 1)
                place = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
                best = min(best, (quantize(distance(place, offset)), start + (end - start) * share))
        return quantize(best[1])

    def swept(self, box: Box) -> Box:
        """The bounding box of every place that the box is taken to."""
        left, top, right, bottom = Box.around(self.corners)
        return box.moved(left, top).joined(box.moved(right, bottom))
