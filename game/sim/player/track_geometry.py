"""Where an upright body is on a track, and where one that is moving joins it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.config.schema import Body
from game.sim.physics.exact import EPSILON, length_of, quantize
from game.sim.physics.geometry import Box, Point, distance
from game.sim.physics.hull import SKIN
from game.sim.physics.polyline import Polyline

STEEP, SHEER = -0.5, -0.17  # the y of a normal, at 60° and 80° from level


class TrackSpot(NamedTuple):
    line: Polyline
    along: float
    side: int  # 1 is the side that is up where the line goes right

    def rightward(self, body: Body) -> Point:
        """The unit vector that is to the right for someone who stands here."""
        dx, dy = self.line.direction_at(self.along, body.width / 2)
        return quantize(dx * self.side), quantize(dy * self.side)

    def normal(self, body: Body) -> Point:
        dx, dy = self.rightward(body)
        return dy, -dx

    def feet(self, body: Body) -> Point:
        """Of the upright box that rests on it: by its feet, by its side, or by its head."""
        (x, y), (nx, ny) = self.line.point_at(self.along), self.normal(body)
        return quantize(x + nx * body.width / 2), quantize(y + (1 + ny) * body.height / 2)

    def moved(self, rightwards: float) -> "TrackSpot":
        return self._replace(along=quantize(self.along + rightwards * self.side))

    @property
    def is_past_an_end(self) -> bool:
        return not (self.line.closed or 0 <= self.along <= self.line.length)


class Joining(NamedTuple):
    share: float  # of the step that has gone by then
    spot: TrackSpot


def landings(line: Polyline, feet: Point, motion: Point) -> Iterator[Joining]:
    """Where feet that make this move come down on the line, or run along into it."""
    (x, y), (vx, vy) = feet, motion
    for number in line.segments_within(Box.around((feet, (x + vx, y + vy))).padded(1, 1)):
        (x0, y0), (dx, dy) = line.points[number], line.segment_direction(number)
        side = 1 if dx > 0 else -1
        nx, ny = dy * side, -dx * side  # upwards
        gap, closing = (x - x0) * nx + (y - y0) * ny, -(vx * nx + vy * ny)
        if ny < -EPSILON and closing > EPSILON and -SKIN <= gap <= closing:
            share = max(gap / closing, 0.0)
            beyond = (x + vx * share - x0) * dx + (y + vy * share - y0) * dy
            if -SKIN <= beyond <= line.starts[number + 1] - line.starts[number] + SKIN:
                along = min(max(line.starts[number] + beyond, 0.0), line.length)
                yield Joining(quantize(share), TrackSpot(line, quantize(along), side))


def entrances(
    line: Polyline, feet: Point, motion: Point, body: Body, reach: float
) -> Iterator[Joining]:
    """The ends that feet which make this move run into, within `reach`."""
    (x, y), (vx, vy) = feet, motion
    speed = length_of(vx, vy)
    if line.closed or not speed:
        return
    for along, inwards in ((0.0, 1), (line.length, -1)):
        if distance(line.point_at(along), feet) > speed + reach + body.width + body.height:
            continue
        dx, dy = line.direction_at(along, body.width / 2)
        approach = (vx * dx + vy * dy) * inwards
        if approach < speed / 2:  # more than 60° off its direction
            continue
        for side in (1, -1):
            spot = TrackSpot(line, along, side)
            end_x, end_y = spot.feet(body)
            share = ((end_x - x) * dx + (end_y - y) * dy) * inwards / approach
            missed_by = distance((x + vx * share, y + vy * share), (end_x, end_y))
            is_overhead = spot.normal(body)[1] >= -STEEP
            if -SKIN <= share <= 1 and missed_by <= reach + SKIN and not is_overhead:
                yield Joining(quantize(max(share, 0.0)), spot)
