"""The line that the Tortoise races along. A place on it is named by the px from its start."""

from collections.abc import Sequence
from typing import NamedTuple

from game.api import TILE, Box, Point, StageAccess, Trip, distance

SPACING = 96  # px at scale 1 between the marks by which the player is followed
LOOK_BACK, LOOK_AHEAD, STRIDE = 2, 7, 3  # in marks
OFF_COURSE = 320  # px at scale 1: a player who is farther away may have taken a short cut
WIDEST_BODY = 40  # px at scale 1, of trouble that moves
HOME_STRAIGHT = 640  # px at scale 1


class Course(NamedTuple):
    start: Point
    trip: Trip
    length: float
    last_stop: float  # where the home straight begins
    scale: float
    spacing: float
    marks: list[Point]
    targets: list[tuple[float, Point]]  # for trouble, each with its place along the line

    def point_at(self, along: float) -> Point:
        along = min(along, self.length)
        x, y = self.trip.offset_after(along) if along > 0 else (0, 0)
        return self.start[0] + x, self.start[1] + y

    def follow(self, point: Point, last: float, may_search: bool) -> float:
        """The place nearest to a point, close to the last, since the line may double back."""
        mark = round(last / self.spacing)
        nearby = range(max(mark - LOOK_BACK, 0), min(mark + LOOK_AHEAD, len(self.marks)))
        gap, mark = self._nearest(point, nearby)
        if may_search and gap > OFF_COURSE * self.scale:
            other_gap, other = self._nearest(point, range(0, len(self.marks), STRIDE))
            mark = other if other_gap < gap * 0.75 else mark
        return mark * self.spacing

    def _nearest(self, point: Point, numbers: range) -> tuple[float, int]:
        """By the sum of the two distances, which is quicker than a root and as good here."""
        (x, y), marks = point, self.marks
        return min([(abs(marks[n][0] - x) + abs(marks[n][1] - y), n) for n in numbers])


def plot_course(stage: StageAccess, path: Sequence[Point]) -> Course:
    """A point that touches a floor is a target for trouble, and no part of the flight."""
    flown, targets, along, scale = [path[0]], [], 0.0, stage.config.scale
    for point in path[1:-1]:
        if floor := floor_at(stage, point):
            floor = floor_at(stage, floor, WIDEST_BODY, TILE) or floor  # so no corner is in a slope
            targets.append((along + abs(floor[0] - flown[-1][0]), floor))
        else:
            along += distance(flown[-1], point)
            flown.append(point)
    trip, spacing = Trip((*flown, path[-1])), SPACING * scale
    length = trip.outbound_length
    last_stop = max(length - HOME_STRAIGHT * scale, length / 2)
    course = Course(path[0], trip, length, last_stop, scale, spacing, [], targets)
    marks = [course.point_at(number * spacing) for number in range(int(length // spacing) + 1)]
    return course._replace(marks=marks)


def floor_at(
    stage: StageAccess, point: Point, width: float = 1, within: float = TILE / 2
) -> Point | None:
    """Where a body of this width would stand, just above or below a point. Sizes are at scale 1."""
    (x, y), scale = point, stage.config.scale
    top, depth = y - within * scale, 2 * within * scale
    walls = stage.obstacles(width * scale, 1, Box(x, y, x, y).padded(depth, depth))
    share = None if walls.contains(x, top) else walls.cast(x, top, 0, depth)
    return None if share is None else (x, top + depth * share)
