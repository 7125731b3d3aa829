"""A hedge maze, seen from above and a little from the south."""

import math
from itertools import product
from random import Random

from pygame import Surface, draw

from ..palette import COAST, KEY, ramp
from ..pixels import TILE, canvas, disc, outlined, tone
from . import flora, relics
from .decor import CLEAR_WATER, in_cells
from .ground import CELL
from .shapes import BLOCKS, Shape
from .tsx import Tile
from .water import FRAMES

COLUMNS = len(BLOCKS) + 1
LAWN = ramp("4f9f48 69b84c 78c452 86cf58 a5de63")
HEDGE = ramp("10283a 174450 1c6054 27804f 3fa04c 78c850")
GRAVEL = ramp("a8805c d2ab74 e6c68c f5dea8")
STONE = ramp("37325a 7d7a9f aeb0cc dbe4f4")
BLOSSOM = ramp("5a2550 b8487c ec7ca0 ffb0c0 ffe4e4")
TERRAINS = {"hedge": HEDGE[3], "path": GRAVEL[2], "pond": CLEAR_WATER[1]}
LAWNS = 8  # variants of each of the mower's two stripes


def garden() -> list[Tile | None]:
    """A row of lawns, then a row for each variant of each terrain."""
    tiles: list[Tile | None] = [
        Tile(_lawn(stripe, variant), "lawn", solid=False)
        for stripe, variant in product(range(2), range(LAWNS))
    ]
    tiles += [None] * (COLUMNS - len(tiles))
    for name, paint, variants in (("hedge", _hedge, 4), ("path", _path, 3), ("pond", _pond, 3)):
        for variant in range(variants):
            tiles += [
                Tile(paint(shape, variant), name, shape, solid=name != "path", terrain=name)
                for shape in BLOCKS
            ]
            tiles.append(None)
    return tiles


def _inside(shape: Shape, x: int, y: int, radius: float, foot: int = 0) -> float:
    """Pixels within the outline, whose corners are rounded and whose south is raised by `foot`."""
    across, down = {-1: x + 0.5, 1: TILE - x - 0.5}, {-1: y + 0.5, 1: TILE - foot - y - 0.5}
    walls = [across[side] for side, wall in ((-1, shape.left), (1, shape.right)) if wall]
    ends = [down[side] for side, end in ((-1, shape.top), (1, shape.bottom)) if end]
    corners = [
        radius - math.hypot(radius - a, radius - b)
        for a, b in product(walls, ends)
        if max(a, b) < radius
    ]
    notches = [math.hypot(across[dx], max(0, down[dy])) for dx, dy in shape.notches]
    return min([TILE, *walls, *ends, *corners, *notches])


def _lawn(stripe: int, variant: int) -> Surface:
    out, rng = canvas(TILE, TILE), Random(variant * 2 + stripe)
    out.fill(LAWN[2 + stripe])
    for _ in range(1 + variant % 3):
        x, y = rng.randrange(1, 12), rng.randrange(2, 14)
        draw.lines(out, LAWN[1 + stripe], False, ((x, y - 1), (x + 1, y + 1), (x + 3, y - 1)))
        out.set_at((rng.randrange(TILE), rng.randrange(TILE)), LAWN[3 + stripe])
    if variant == LAWNS - 1:
        disc(out, KEY["W"], (6, 9), 1)
        out.set_at((6, 9), KEY["Y"])
    return out


def _leaves(variant: int) -> dict[tuple[int, int], int]:
    """Light and shade of overlapping sprigs. Those at a border are alike in every variant."""
    light: dict[tuple[int, int], int] = dict.fromkeys(CELL, -1)
    for j, i in product(range(4), repeat=2):
        rng = Random(i + j * 4 + (variant * 16 if 0 < i < 3 and 0 < j < 3 else 0))
        x, y, lit = (
            i * 4 + j % 2 * 2 + rng.randint(-1, 0),
            j * 4 + rng.randint(-1, 1),
            rng.random() < 0.5,
        )
        for dy, row in enumerate((".11.", "1100", "0000", ".00.")):
            for dx, mark in enumerate(row):
                if mark != ".":
                    light[(x + dx) % TILE, (y + dy) % TILE] = int(mark) * (1 + (lit and dy == 0))
    return light


def _hedge(shape: Shape, variant: int) -> Surface:
    out, light = canvas(TILE, TILE), _leaves(variant)
    for x, y in CELL:
        body, crown = _inside(shape, x, y, 4), _inside(shape, x, y, 4, foot=5) + light[x, y] * 0.6
        if body < 0:
            continue
        if body < 1:
            level = 0
        elif crown < 1.2:  # the side, in shade
            level = 1 + (light[x, y] > 0)
        else:
            facing_light = _inside(shape, x - 2, y - 2, 4) < 2
            level = 3 + light[x, y] + facing_light
        out.set_at((x, y), tone(HEDGE, level))
    if variant == 3 and not shape.bottom:
        for at in ((6, 6), (10, 10)):
            disc(out, BLOSSOM[2], at, 1.2)
            out.set_at(at, BLOSSOM[4])
    return out


def _path(shape: Shape, variant: int) -> Surface:
    out, rng = canvas(TILE, TILE), Random(variant)
    for x, y in CELL:
        inside = _inside(shape, x, y, 7) - 0.7 * math.sin((x + y) * math.tau / 8)
        grit = rng.choices((2, 1, 3), (24, 1, 2))[0]
        if inside > 1:
            out.set_at((x, y), LAWN[0] if inside < 2 else GRAVEL[1 if inside < 3.2 else grit])
    return out


def _pond(shape: Shape, variant: int) -> Surface:
    out = canvas(TILE, TILE)
    for x, y in CELL:
        inside = _inside(shape, x, y, 6)
        if inside >= 4:
            shaded = _inside(shape, x - 1, y - 3, 6) < 4
            ripple = y == 5 + variant * 3 and 3 + variant < x < 11 - variant
            out.set_at((x, y), CLEAR_WATER[0 if shaded else 1 + ripple])
        elif inside >= 0:
            joint = (x % 8 == 0 or y % 8 == 0) and inside >= 1
            out.set_at((x, y), STONE[1 if joint else (0, 3, 2, 1)[int(inside)]])
    return out


def garden_decor() -> list[Tile]:
    roles = {
        "tree": [flora.tree(COAST.leaf, 38), flora.tree(BLOSSOM, 42)],
        "bush": [outlined(flora.bush(leaf, 8), leaf[0]) for leaf in (COAST.leaf, BLOSSOM)],
        "tuft": [flora.tuft(LAWN[:1] * 3 + LAWN[4:], seed) for seed in range(2)],
        "flower": [flora.tuft(HEDGE[1:], i, KEY[petal]) for i, petal in enumerate("WpyC")],
        "relic": [outlined(relics.column(STONE, 28, broken=False), STONE[0])],
        "lily": [_lily()],
    }
    tiles = [
        Tile(in_cells(art), f"{role}-{i}")
        for role, arts in roles.items()
        for i, art in enumerate(arts)
    ]
    return tiles + [
        Tile(_fountain(i / FRAMES), f"fountain-{i}", frames=0 if i else FRAMES)
        for i in range(FRAMES)
    ]


def _lily() -> Surface:
    out = canvas(TILE, TILE)
    for colour, y in ((HEDGE[2], 7), (LAWN[1], 6)):
        draw.ellipse(out, colour, (2, y, 12, 7))
    disc(out, BLOSSOM[3], (7, 7), 2.2)
    out.set_at((7, 7), KEY["Y"])
    return out


def _fountain(time: float) -> Surface:
    out = canvas(TILE * 2, TILE * 2)
    draw.ellipse(out, CLEAR_WATER[3], (4 - time * 3, 19 - time, 24 + time * 6, 10 + time * 3), 1)
    for level, shrink in enumerate((0, 1, 3)):
        draw.rect(out, STONE[level], (13 + bool(level), 15, 6 - level * 1.5, 10))
        draw.ellipse(out, STONE[level + (level > 0)], (8 + level, 12, 16 - level * 2, 7 - shrink))
    out.fill(CLEAR_WATER[4], (15, 3, 2, 11))
    for throw, drop in product((-11, -6, 6, 11), range(5)):
        age = (drop + time) / 5
        out.fill(CLEAR_WATER[3 + drop % 2], (15.5 + throw * age, 4 - 14 * age + 32 * age**2, 2, 2))
    return out
