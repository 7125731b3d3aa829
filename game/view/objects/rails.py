"""A roller coaster's rail along any line: a running edge, with a truss behind it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import Vector2, draw, transform

from game.art.colours import RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL, outlined
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.physics.polyline import Polyline
from game.view.objects.fills import KEPT, PIECE, PaintedPiece, Painting

# Lengths are in pixels of art.
SPAN = 7  # along the line, of one strut
DEPTH = 15
EDGE, CHORD = (1, 4), (12, 13)  # how far the two bars reach from the line
STEEL, BRASS = RAMPS["white"], RAMPS["gold"]


class Joint(NamedTuple):
    place: Vector2
    under: Vector2  # one pixel away from the side that is run on
    number: int


class Rail(Painting):
    """It is run on along its left, as seen going from the first point to the last."""

    def __init__(self, points: Sequence[Point], art_per_map_pixel: float) -> None:
        scaled = tuple((x * art_per_map_pixel, y * art_per_map_pixel) for x, y in points)
        self.line, self.box = Polyline(scaled), Box.around(scaled).padded(DEPTH, DEPTH)
        self.span_count = max(1, round(self.line.length / SPAN))

    def piece(self, column: int, row: int, pixel: float) -> PaintedPiece | None:
        return _painted(self, (column, row), pixel) if self.line.length else None

    def spans_near(self, area: Box) -> list[tuple[Joint, Joint]]:
        """Worked out only when asked for, so that a very long rail costs no more than a short."""
        line, numbers = self.line, set[int]()
        span, radius = line.length / self.span_count, math.hypot(area.width, area.height) / 2
        for segment in line.segments_within(area):
            direction = Vector2(line.segment_direction(segment))
            to_area = Vector2(area.centre) - line.points[segment]
            if abs(direction.cross(to_area)) <= radius:
                start, end = line.starts[segment : segment + 2]
                nearest = start + direction.dot(to_area)
                first, last = max(start, nearest - radius), min(end, nearest + radius)
                numbers.update(range(int(first / span), min(int(last / span) + 1, self.span_count)))
        return [(self._joint(number), self._joint(number + 1)) for number in sorted(numbers)]

    def _joint(self, number: int) -> Joint:
        along = self.line.length * number / self.span_count
        dx, dy = self.line.direction_at(along, SPAN)
        return Joint(Vector2(self.line.point_at(along)), Vector2(-dy, dx), number)


@lru_cache(maxsize=KEPT)
def _painted(rail: Rail, square: tuple[int, int], pixel: float) -> PaintedPiece | None:
    """With a margin, since pygame draws a line that it has to clip a little differently."""
    margin = DEPTH + SPAN * 2
    corner = Vector2(square) * PIECE - Vector2(margin, margin)
    inside = Box(0, 0, PIECE, PIECE).moved(square[0] * PIECE, square[1] * PIECE)
    spans = rail.spans_near(inside.padded(margin, margin))
    if not spans:
        return None
    truss, bars = (blank((PIECE + 2 * margin, PIECE + 2 * margin)) for _ in range(2))

    def at(joint: Joint, depth: float) -> Vector2:
        return round(joint.place + joint.under * depth) - corner

    for start, end in spans:
        high, low = (start, end) if start.number % 2 else (end, start)
        draw.line(truss, STEEL[2], at(high, EDGE[1]), at(low, CHORD[0]))
        for joint in start, end:
            if joint.number in (0, rail.span_count):  # a post closes each end
                draw.line(truss, STEEL[1], at(joint, EDGE[1]), at(joint, CHORD[0]), 2)
    for onto, (near, far), (lit, face, shade) in (truss, CHORD, STEEL), (bars, EDGE, BRASS):
        for start, end in spans:
            draw.polygon(onto, face, [at(start, near), at(end, near), at(end, far), at(start, far)])
        for start, end in spans:
            draw.line(onto, shade, at(start, far), at(end, far))
            draw.line(onto, lit, at(start, near), at(end, near))
    art = outlined(truss)
    art.blit(outlined(bars))
    side = math.ceil(PIECE * pixel)
    picture = transform.scale(art.subsurface(margin + 1, margin + 1, PIECE, PIECE), (side, side))
    x, y = (math.floor(each * PIECE * pixel) for each in square)
    return PaintedPiece(picture, (x, y))


@lru_cache(maxsize=256)
def rail_along(path: Outline, scale: float) -> Rail | None:
    line = [point for point, _ in groupby(path)]
    segments = list(pairwise(line))
    if not segments:
        return None
    # It is run on along the top of its flatter end, or if it is closed, of its highest part.
    if line[0] == line[-1]:
        start, end = min(segments, key=lambda each: each[0][1] + each[1][1])
    else:
        start, end = min(
            segments[0],
            segments[-1],
            key=lambda each: abs(each[1][1] - each[0][1]) / math.dist(*each),
        )
    return Rail(line if start[0] <= end[0] else line[::-1], 1 / (PIXEL * scale))
