"""The sketch tileset: plain blocks that a designer paints with, and that a look then replaces."""

from itertools import product

from pygame import Surface, transform

from ..palette import KEY, Ramp, ramp
from ..pixels import TILE, canvas
from .fittings import ICE, PLANK, fittings
from .shapes import FLOOR, ROOF, Shape, inclines, row_at
from .tsx import Tile

COLUMNS = 8
CLAY = ramp("4c4668 5d577c")  # the lines of the grid, and the fill
BACK_WALL = ramp("a9adc6 b8bdd3")
SLIPPERY = {"ice": True, "run.deceleration": 0.02, "run.brake": 0.1}


def sketch_tiles() -> list[Tile]:
    """Maps refer to these by their order, so a new one goes at the end."""
    hills = [[Shape(line) for line in inclines(run)] for run in (1, 2, 4)]
    rising = [shape for hill in hills for shape in hill[: len(hill) // 2]]
    falling = [shape for hill in hills for shape in hill[len(hill) // 2 :]]
    ceilings = [Shape(bottom=(TILE - left, TILE - right)) for left, right in inclines(1, 2)]
    return [
        _block(Shape()),
        _plank(),
        *_spikes(),
        Tile(_ladder(), kind="ladder", properties={"sprite": True}),
        Tile(_water(), kind="water", properties={"sprite": True}),
        *map(_block, rising),
        Tile(_filled(Shape(), BACK_WALL), kind="back_wall", solid=False),
        *map(_block, falling),
        _ice(Shape()),
        *map(_block, ceilings),
        *map(_ice, hills[0]),
    ]


def _filled(shape: Shape, colours: Ramp) -> Surface:
    out = canvas(TILE, TILE)
    for x, y in product(range(TILE), repeat=2):
        if row_at(shape.top or FLOOR, x) <= y < row_at(shape.bottom or ROOF, x):
            out.set_at((x, y), colours[TILE - 1 not in (x, y)])
    return out


def _block(shape: Shape) -> Tile:
    return Tile(_filled(shape, CLAY), shape=shape)


def _ice(shape: Shape) -> Tile:
    return Tile(_filled(shape, ICE[2:]), shape=shape, properties=SLIPPERY)


def _plank() -> Tile:
    art = canvas(TILE, TILE)
    art.fill(KEY["B"], (0, 0, TILE, PLANK - 1))
    art.fill(KEY["h"], (0, 0, TILE - 1, PLANK - 2))
    return Tile(art, kind="one_way", box=(0, 0, TILE, PLANK - 1))


def _spikes() -> list[Tile]:
    """Danger is the same in every look, so these are drawn in the game as they are here."""
    up, down = (tile for tile in fittings() if tile.kind == "hazard")
    right = up._replace(art=transform.rotate(up.art, -90), box=(0, 2, 8, 12))
    left = up._replace(art=transform.flip(right.art, True, False), box=(8, 2, 8, 12))
    return [up, down, right, left]


def _ladder() -> Surface:
    art = canvas(TILE, TILE)
    for y in (3, 11):
        art.fill(KEY["h"], (2, y, 12, 2))
    for x in (2, 12):
        art.fill(KEY["B"], (x, 0, 2, TILE))
    return art


def _water() -> Surface:
    art = canvas(TILE, TILE)
    art.fill(ICE[1])
    for x, y in ((2, 4), (9, 11)):
        art.fill(ICE[2], (x, y, 5, 1))
    return art
