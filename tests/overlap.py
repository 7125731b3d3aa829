"""A judge of overlap that shares nothing with the collision code: separating axes."""

import math

from game.config.schema import Body
from game.sim.physics.geometry import Outline, Point

TOLERANCE = 1e-3


def corners(x: float, y: float, body: Body) -> list[Point]:
    return [
        (x + dx, y + dy) for dx in (-body.width / 2, body.width / 2) for dy in (0, -body.height)
    ]


def depth(start: Point, end: Point, body: Body, outline: Outline) -> float:
    """How deep the body gets into a convex outline on a straight way. Negative is a gap."""
    swept = corners(*start, body) + corners(*end, body)
    sides = [*zip(outline, (*outline[1:], outline[0]), strict=True), (start, end)]
    axes = [(1, 0), (0, 1)] + [
        (b[1] - a[1], a[0] - b[0]) for a, b in sides if math.dist(a, b) > 1e-4
    ]
    depths = []
    for ax, ay in axes:
        ours, theirs = ([x * ax + y * ay for x, y in points] for points in (swept, outline))
        depths.append(min(max(ours) - min(theirs), max(theirs) - min(ours)) / math.hypot(ax, ay))
    return min(depths)
