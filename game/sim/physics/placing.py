"""Depenetration: finding room for a body that was put down inside something."""

import math
from collections.abc import Sequence

from game.sim.physics.exact import EPSILON, quantize
from game.sim.physics.geometry import Point, distance
from game.sim.physics.hull import Hull

WAYS = (0, -1), (-1, 0), (1, 0), (0, 1)  # up first: of two equal ways out, the one onto a slope
MAX_IN_A_CORNER = 16  # hulls; a body in more is buried, and trying each would take seconds


def free_place(hulls: Sequence[Hull], x: float, y: float, within: float) -> Point | None:
    """The nearest place less than `within` away where the feet are in none of the hulls."""
    solid = [hull for hull in hulls if not hull.one_way]
    overlapped = [hull for hull in solid if hull.contains(x, y)]
    if not overlapped:
        return x, y
    places = [_way_out(solid, x, y, way, within) for way in WAYS]
    # A corner takes two moves: out of one hull, then across out of the rest.
    is_buried = len(overlapped) > MAX_IN_A_CORNER
    for hull in [] if is_buried else overlapped:
        for dx, dy in WAYS:
            if edge := _way_out([hull], x, y, (dx, dy), within):
                places += [_way_out(solid, *edge, way, within) for way in ((dy, dx), (-dy, -dx))]
    near = [place for place in places if place and distance(place, (x, y)) < within - EPSILON]
    straight = [place for place in near if place[0] == x or place[1] == y]
    return min(straight or near, key=lambda place: quantize(distance(place, (x, y))), default=None)


def _way_out(hulls: Sequence[Hull], x: float, y: float, way: Point, limit: float) -> Point | None:
    (dx, dy), travelled = way, 0.0
    while hull := next(
        (h for h in hulls if h.contains(x + dx * travelled, y + dy * travelled)), None
    ):
        exits = (
            (face.offset - face.nx * x - face.ny * y) / leaving
            for face in hull.faces
            if (leaving := face.nx * dx + face.ny * dy) > EPSILON
        )
        travelled = min(exits, default=math.inf)
        if travelled > limit:
            return None
    return (quantize(x + dx * travelled), y) if dx else (x, quantize(y + dy * travelled))
