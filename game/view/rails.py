"""A roller coaster's rail along any line: a running edge, with a truss behind it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from pygame import RLEACCEL, Surface, Vector2, draw, transform

from game.sim.physics.geometry import Box, Point
from game.sim.physics.spatial_hash import SpatialHash, cells_under
from game.view.colours import RAMPS
from game.view.scenery.pixels import blank
from game.view.sprites import outlined

# Lengths are in pixels of art.
PIECE = 128  # a rail is painted in squares of this size, when they first show
KEPT = 128  # squares
SPAN = 7  # along the line, of one strut
DEPTH = 15
EDGE, CHORD = (1, 4), (12, 13)  # how far the two bars reach from the line
STEEL, BRASS = RAMPS["white"], RAMPS["gold"]


class Joint(NamedTuple):
    place: Vector2
    under: Vector2  # one pixel away from the side that is run on
    number: int


class Rail:
    """It is run on along its left, as seen going from the first point to the last."""

    def __init__(self, line: Sequence[Point], art_per_map_pixel: float) -> None:
        places = list(_evenly([Vector2(point) * art_per_map_pixel for point in line]))
        joints = []
        for number, place in enumerate(places):
            along = places[min(number + 1, len(places) - 1)] - places[max(number - 1, 0)]
            joints.append(Joint(place, Vector2(0, 1).rotate(along.as_polar()[1]), number))
        self.spans = list(pairwise(joints))
        boxes = [
            Box.around((joint.place.x, joint.place.y) for joint in span).padded(DEPTH, DEPTH)
            for span in self.spans
        ]
        self.near = SpatialHash((box, number) for number, box in enumerate(boxes))
        self.squares = {square for box in boxes for square in product(*cells_under(box, PIECE))}

    def draw(self, onto: Surface, origin: tuple[int, int], pixel: float) -> None:
        """`origin` is where the map's corner is on the screen."""
        x, y = origin
        seen = Box(-x / pixel, -y / pixel, (onto.width - x) / pixel, (onto.height - y) / pixel)
        for square in product(*cells_under(seen, PIECE)):
            if square in self.squares:
                left, top = (math.floor(each * PIECE * pixel) for each in square)
                onto.blit(_painted(self, square, pixel), (x + left, y + top))


def _evenly(line: Sequence[Vector2]) -> Iterator[Vector2]:
    """Points at equal distances along the line, with both of its ends."""
    length = sum(start.distance_to(end) for start, end in pairwise(line))
    count = max(1, round(length / SPAN))
    done, passed = 0, 0.0
    for start, end in pairwise(line):
        stretch = start.distance_to(end)
        while done < count and done * length / count < passed + stretch:
            yield start.lerp(end, max(0, (done * length / count - passed) / stretch))
            done += 1
        passed += stretch
    yield from line[-1:]


@lru_cache(maxsize=KEPT)
def _painted(rail: Rail, square: tuple[int, int], pixel: float) -> Surface:
    """With a margin, since pygame draws a line that it has to clip a little differently."""
    margin = DEPTH + SPAN * 2
    corner = Vector2(square) * PIECE - Vector2(margin, margin)
    inside = Box(0, 0, PIECE, PIECE).moved(square[0] * PIECE, square[1] * PIECE)
    spans = [rail.spans[number] for number in sorted(rail.near.within(inside))]
    truss, bars = (blank((PIECE + 2 * margin, PIECE + 2 * margin)) for _ in range(2))

    def at(joint: Joint, depth: float) -> Vector2:
        return round(joint.place + joint.under * depth) - corner

    for start, end in spans:
        high, low = (start, end) if start.number % 2 else (end, start)
        draw.line(truss, STEEL[2], at(high, EDGE[1]), at(low, CHORD[0]))
        for joint in start, end:
            if joint.number in (0, len(rail.spans)):  # a post closes each end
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
    picture.set_alpha(255, RLEACCEL)
    return picture
