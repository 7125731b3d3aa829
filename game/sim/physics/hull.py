"""The Minkowski sum of a convex shape and a body: the shape, grown by the body's size.

The body is then a point, its feet, and a swept box is a ray cast.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, product
from math import cos, inf, radians
from typing import NamedTuple

from game.sim.physics.exact import EPSILON, length_of, quantize
from game.sim.physics.geometry import Box, Outline, convex_hull, edges

# A face is a floor if its normal points up at least this much: 47°, so that 45° by eye is one.
WALKABLE = -cos(radians(47.001))
MAX_SLOPE = 1.08  # y per x, a little over that of any floor
# Rounding may leave a point this deep in a hull. It is still outside, and cannot go on in.
SKIN = 100 * EPSILON
GRAZE = EPSILON / 2


@dataclass(slots=True)
class Face:
    """The outside is where nx * x + ny * y > offset."""

    nx: float
    ny: float
    offset: float

    def gap(self, x: float, y: float) -> float:
        """How far outside it a point is."""
        return self.nx * x + self.ny * y - self.offset


class Floor(NamedTuple):
    """A face that can be walked, from its left end to its right."""

    x0: float
    y0: float
    x1: float
    y1: float
    slope: float  # y per x, so negative where it rises to the right
    # A box stands on a ramp's tip for its own width. That level stretch keeps the ramp's slope.
    ramp: float


class Hull:
    __slots__ = ("bottom", "faces", "floors", "is_box", "left", "one_way", "owner", "right", "top")

    def __init__(
        self,
        box: Box,
        faces: tuple[Face, ...],
        floors: tuple[Floor, ...],
        one_way: bool,
        owner: int | None,
    ) -> None:
        self.left, self.top, self.right, self.bottom = box
        self.faces, self.floors = faces, floors
        self.is_box = len(faces) == 4  # growing gives every hull the body's four sides
        self.one_way = one_way
        self.owner = owner  # the id of the entity that it belongs to

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right, self.bottom)

    @property
    def is_map_edge(self) -> bool:
        return len(self.faces) == 1

    def moved(self, dx: float, dy: float) -> "Hull":
        return Hull(
            self.box.moved(dx, dy),
            tuple([Face(f.nx, f.ny, f.offset + f.nx * dx + f.ny * dy) for f in self.faces]),
            tuple(
                [Floor(a + dx, b + dy, c + dx, d + dy, s, r) for a, b, c, d, s, r in self.floors]
            ),
            self.one_way,
            self.owner,
        )

    def contains(self, x: float, y: float) -> bool:
        """Whether a body with its feet here overlaps the shape, and does not just touch it."""
        in_box = self.left < x < self.right and self.top < y < self.bottom
        return in_box and all(face.gap(x, y) < -SKIN for face in self.faces)

    def entry(self, x: float, y: float, dx: float, dy: float) -> tuple[float, Face] | None:
        """After how many times (dx, dy), and by which face, a ray gets in. A graze does not.

        The count is negative if the ray starts inside.
        """
        # Cyrus-Beck clipping, face by face. The ray is well inside between these two times.
        sure_in, sure_out = -inf, inf
        when, by = sure_in, self.faces[0]
        for face in self.faces:
            nx, ny = face.nx, face.ny
            gap, closing = nx * x + ny * y - face.offset, -(nx * dx + ny * dy)
            if closing > 1e-9:
                if (deep := (gap + EPSILON) / closing) > sure_in:
                    sure_in = deep
                lead = gap / closing - when
                # At a corner, the flatter face takes a run and the steeper a fall.
                if lead > EPSILON or (lead > -EPSILON and (ny < by.ny) == bool(dx)):
                    when, by = gap / closing, face
            elif closing < -1e-9:
                if (deep := (gap + EPSILON) / closing) < sure_out:
                    sure_out = deep
            elif gap > -EPSILON:
                return None
        return (when, by) if sure_in < sure_out and sure_out > 0.0 else None


@dataclass(slots=True)
class Hit:
    after: float  # how many times (dx, dy) the ray went
    face: Face
    hull: Hull


def cast(
    hulls: Iterable[Hull], x: float, y: float, dx: float, dy: float, limit: float
) -> Hit | None:
    """What first stops a ray within `limit` times (dx, dy). A hull that it starts in does not."""
    # The ray's bounding box, less its very start: a hull that it leaves or grazes cannot stop it.
    left = x + dx * limit if dx < 0.0 else x + GRAZE
    right = x + dx * limit if dx > 0.0 else x - GRAZE
    top = y + dy * limit if dy < 0.0 else y + GRAZE
    bottom = y + dy * limit if dy > 0.0 else y - GRAZE
    best = None
    for hull in hulls:
        if hull.top > bottom or hull.left > right or hull.right < left or hull.bottom < top:
            continue
        entry = hull.entry(x, y, dx, dy)
        if entry is None or not -inf < entry[0] <= limit:  # -inf: it entered by no face
            continue
        after, face = entry
        if face.gap(x, y) < -SKIN or (hull.one_way and face.ny > WALKABLE):
            continue
        if after < 0.0:
            after = 0.0
        # Ties go by slope, never by the order of the hulls, or left would not mirror right.
        if (
            best is None
            or after < best.after - EPSILON
            or (after < best.after + EPSILON and face.ny < best.face.ny)
        ):
            best = Hit(after, face, hull)
    return best


def grow(
    outline: Outline, width: float, height: float, one_way: bool = False, owner: int | None = None
) -> Hull:
    """Every place where the feet of a body of this size would overlap the convex outline."""
    corners = _grown_outline(outline, width / 2, height)
    faces, floors = [], []
    for (x0, y0), (x1, y1) in edges(corners):
        length = length_of(x1 - x0, y1 - y0)
        nx, ny = (y1 - y0) / length, (x0 - x1) / length
        faces.append(Face(nx, ny, nx * x0 + ny * y0))
        if ny <= WALKABLE:
            slope = (y1 - y0) / (x1 - x0)
            floors.append(Floor(x0, y0, x1, y1, slope, slope))
    if len(floors) > 1:
        for tip, beside in ((0, 1), (-1, -2)):
            # A tip drawn by eye is seldom quite sharp.
            if floors[tip].slope == 0 and floors[tip].x1 - floors[tip].x0 < width * 1.1:
                floors[tip] = floors[tip]._replace(ramp=floors[beside].slope)
    return Hull(Box.around(corners), tuple(faces), tuple(floors), one_way, owner)


def _grown_outline(outline: Outline, half: float, height: float) -> Outline:
    left, top, right, bottom = box = Box.around(outline)
    if outline == box.corners() and left < right and top < bottom:  # most terrain is boxes
        return Box(*map(quantize, (left - half, top, right + half, bottom + height))).corners()
    xs = [(quantize(x - half), quantize(x + half)) for x, _ in outline]
    ys = [(quantize(y), quantize(y + height)) for _, y in outline]
    return convex_hull(chain.from_iterable(map(product, xs, ys)))
