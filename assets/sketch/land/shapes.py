"""Every shape that a cell of ground can have. The pictures and the collision both follow them."""

import math
from itertools import product
from typing import NamedTuple

from ..pixels import TILE

Line = tuple[int, int]  # its y at the left and at the right of the cell
LIT, DEEP = 4, 1  # the tones of stones at the surface and far below it
FLOOR, ROOF = (0, 0), (TILE, TILE)
# Neighbours in the order of Tiled's wangid: clockwise from the top.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Shape(NamedTuple):
    top: Line | None = None  # negative beneath a slope, whose turf hangs down into this cell
    bottom: Line | None = None
    left: bool = False  # a wall
    right: bool = False
    notches: tuple[tuple[int, int], ...] = ()  # inner corners: air on that diagonal alone
    shade: tuple[int, ...] = (LIT,) * 4  # at the corners, in reading order

    @property
    def beneath_slope(self) -> bool:
        return self.top is not None and min(self.top) < 0

    @property
    def polygon(self) -> list[tuple[int, int]] | None:
        """What blocks, or None for the whole cell."""
        top = FLOOR if self.beneath_slope else self.top or FLOOR
        bottom = self.bottom or ROOF
        if (top, bottom) == (FLOOR, ROOF):
            return None
        corners = (0, top[0]), (TILE, top[1]), (TILE, bottom[1]), (0, bottom[0])
        return list(dict.fromkeys(corners))

    @property
    def joins(self) -> tuple[bool, ...]:
        """Whether there is ground in each direction of AROUND."""
        air = {
            (0, -1): self.top == FLOOR,
            (0, 1): self.bottom,
            (-1, 0): self.left,
            (1, 0): self.right,
        }
        return tuple(
            not (air.get((dx, 0)) or air.get((0, dy)) or (dx, dy) in self.notches)
            for dx, dy in AROUND
        )


def row_at(line: Line, x: int) -> int:
    """The first row of pixels whose centre is below the line."""
    return math.ceil(line[0] + (line[1] - line[0]) * (x + 0.5) / TILE - 0.5)


def block(ground: set[tuple[int, int]]) -> Shape:
    """The square cell that has ground in these directions."""
    return Shape(
        top=None if (0, -1) in ground else FLOOR,
        bottom=None if (0, 1) in ground else ROOF,
        left=(-1, 0) not in ground,
        right=(1, 0) not in ground,
        notches=tuple(
            (dx, dy)
            for dx, dy in AROUND[1::2]
            if (dx, dy) not in ground and {(dx, 0), (0, dy)} <= ground
        ),
    )


def inclines(*runs: int) -> list[Line]:
    """Each gradient as a hill, from left to right."""
    lines = []
    for run in runs:
        up = [(TILE - i * TILE // run, TILE - (i + 1) * TILE // run) for i in range(run)]
        lines += up + [(right, left) for left, right in reversed(up)]
    return lines


def beneath(slope: Shape) -> Shape:
    assert slope.top
    return slope._replace(top=(slope.top[0] - TILE, slope.top[1] - TILE))


def _at_cliff(end: int) -> list[Shape]:
    """The slope cells that reach this height, with a wall at that end."""
    lines = [line for line in inclines(1, 2, 4) if end in line]
    return [Shape(line, left=line[0] == end, right=line[1] == end) for line in lines]


BLOCKS = list(
    dict.fromkeys(
        block({way for way, there in zip(AROUND, bits, strict=True) if there})
        for bits in product((True, False), repeat=8)
    )
)
SLOPES = [Shape(line) for line in inclines(1, 2, 4)]
RAMP_ENDS = _at_cliff(0)
BENEATH = [beneath(slope) for slope in SLOPES + RAMP_ENDS + _at_cliff(TILE)]
CEILINGS = [Shape(bottom=(TILE - left, TILE - right)) for left, right in inclines(1, 2)]
SHADED = [
    Shape(shade=shade)
    for shade in product(range(DEEP, LIT + 1), repeat=4)
    if max(shade) - min(shade) <= 1 and min(shade) < LIT
]
