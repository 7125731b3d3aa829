"""Stones, as a field that any cell of ground can be cut from.

Laid rock repeats every 8 cells across, since a shorter pattern seems to crawl backwards at top
speed. Each stone belongs to one corner of the grid, takes its shade from that corner and stays
within the four cells round it, so whole stones can darken with depth.

A terrain brush cannot count columns. Loose rock is for it: every variant has the same rubble at
its borders and boulders of its own within, so that any two join.
"""

import math
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from ..pixels import TILE

ACROSS, DOWN, STAGGER = 8, 2, 3
PHASES = ACROSS * DOWN
CRACK = 0.62
MIDDLE = 4  # in loose rock, a fifth shade after the four corners'
# The corners in a course that have a stone.
FEW, MANY = (0, 2, 3, 5, 6), (0, 1, 2, 4, 5, 6)
SPAN = range(-1, TILE + 3)  # a cell, and as much of its neighbours as its shading looks at


class Grain(NamedTuple):
    """One pixel of rock."""

    crack: float  # above CRACK, it lies between stones
    dx: float  # the step to its stone's centre
    dy: float
    corner: int  # whose shade the stone takes
    darker: int


class Seed(NamedTuple):
    x: float
    y: float
    size: float
    darker: int


Field = dict[tuple[int, int], Grain]


def phase(column: int, row: int) -> int:
    """Which piece of laid rock belongs in a cell. Each pair of rows is staggered, like bricks."""
    return (column - row // DOWN * STAGGER) % ACROSS + row % DOWN * ACROSS


@cache
def _seeds(stone: tuple[int, int]) -> list[list[Seed]]:
    """For each phase, the stones of the cell's top left corner."""
    rng, (across, down) = Random(sum(stone)), stone
    courses, kept = max(DOWN, down // 4), FEW if across < 7 else MANY
    corners: list[list[Seed]] = [[] for _ in range(PHASES)]
    for course, column in product(range(courses), kept):
        # A stone leans towards a gap beside it, and keeps still between two.
        before, after = ((column + side) % ACROSS not in kept for side in (-1, 1))
        x = (after - before) * 2.5 + rng.uniform(-2, 2)
        if not before and not after:
            x += course % 2 * 6 - 3 + rng.uniform(-2, 2)
        y = (course + rng.uniform(-0.3, 0.3) * (1 + (down < across) * 0.4)) * DOWN / courses
        row = min(round(y), DOWN - 1)
        seed = Seed(x, (y - row) * TILE, rng.uniform(0.85, 1.2), rng.random() < 0.2)
        corners[phase(column + course * (4 if courses == DOWN else 1), row)].append(seed)
    return corners


def _reach(dx: float, dy: float, stone: tuple[int, int]) -> float:
    """Distance, stretched and squared off to the shape of this look's stones."""
    wide, high = 1 / max(stone[0], 5), 1 / min(stone[1], 11)
    return math.cbrt(abs(dx / wide) ** 3 + abs(dy / high) ** 3) * min(wide, high)


def _nearest(stones: list[tuple[float, Grain]]) -> Grain:
    (best, grain), *rest = sorted(stones)[:4]
    # Summing over the neighbours widens the crack where three meet, which rounds the stones.
    crowding = sum(math.exp((best - other) / 1.8) for other, _ in rest)
    return grain._replace(crack=grain.crack + crowding)


@cache
def laid(stone: tuple[int, int], piece: int) -> Field:
    row, column = divmod(piece, ACROSS)
    field = {}
    for x, y in product(SPAN, repeat=2):
        stones = []
        for i, j in product(range(-1, 3), repeat=2):
            away = max(abs(x + 0.5 - i * TILE), abs(y + 0.5 - j * TILE))
            leash = math.exp(min(0, away - TILE) / 1.1)  # ends a stone that would stray too far
            for seed in _seeds(stone)[phase(column + i, row + j)]:
                dx, dy = i * TILE + seed.x - x, j * TILE + seed.y - y
                grain = Grain(leash, dx, dy, (i > 0) + 2 * (j > 0), seed.darker)
                stones.append((_reach(dx, dy, stone) / seed.size, grain))
        field[x, y] = _nearest(stones)
    return field


# The centre and the radii of each boulder, in each variant of loose rock.
BOULDERS = (
    ((8, 9, 7.6, 6.4),),
    ((5.5, 10.5, 5.4, 4.9), (11.5, 4, 4, 3.6)),
    ((9.5, 10.5, 6, 4.9),),
    ((7, 6, 6.8, 5.6),),
    ((10, 11, 5.4, 4.4), (5, 4.5, 4.8, 4.2)),
    (),
)


@cache
def loose(stone: tuple[int, int], variant: int) -> Field:
    field = {}
    for x, y in product(SPAN, repeat=2):
        stones = []
        for i, j in product(range(-1, 3), repeat=2):
            for sx, sy, corner in ((0, 0.5, (i > 0) + 2 * (j > 0)), (7.5, 7.5, MIDDLE)):
                dx, dy = i * TILE + sx - x, j * TILE + sy - y
                stones.append((_reach(dx, dy, stone), Grain(0, dx, dy, corner, 1)))
        grain = _nearest(stones)
        for cx, cy, wide, high in BOULDERS[variant]:
            dx, dy = cx - x - 0.5, cy - y - 0.5
            tilt = dx * (variant % 3 - 1) * 0.2
            out = math.pow(abs(dx / wide) ** 2.5 + abs((dy + tilt) / high) ** 2.5, 0.4)
            if out < 0.9:
                grain = Grain(0.2, dx, dy, MIDDLE, 0)
            elif out < 1.12:
                grain = grain._replace(crack=1)
        field[x, y] = grain
    return field
