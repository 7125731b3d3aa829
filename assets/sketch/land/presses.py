"""Presses: a ram, which is a moving platform, and a frame to stand behind it."""

from pygame import Surface

from ..pixels import TILE, canvas
from .decor import in_cells
from .easel import Easel, box, oval, polygon, union
from .landmarks.parts import dial
from .materials import BRASS, FLAME, IRON, TEAL, ball, barrel, cylinder, plates
from .tsx import Tile

SIZES = {"press": 4 * TILE, "great-press": 8 * TILE}


def ram(side: int) -> Surface:
    """It fills its square, since the whole square blocks."""
    art, half, jaw = Easel(), side // 2 - 2, side // 4
    art.paint(
        TEAL, box(-half - 1, jaw, half, side - 2), cylinder, plates(side // 2, side // 4), bevel=2
    )
    art.paint(IRON, box(-half - 1, side - 8, half, side - 2), level=4)
    art.paint(FLAME, box(-half - 1, 4, half, jaw))
    stripes = (
        polygon([(x, 4), (x + jaw - 4, jaw), (x + jaw + 3, jaw), (x + 7, 4)])
        for x in range(-side, side, 16)
    )
    art.flat(IRON, 0, union(stripes) & box(-half - 1, 4, half, jaw))
    art.paint(IRON, box(-half - 1, 0, half, 3), level=4)
    art.paint(BRASS, oval(0, side * 0.56, side / 6), ball)
    art.paint(IRON, oval(0, side * 0.56, side / 14), ball)
    picture, square = art.picture(), canvas(side, side)
    square.blit(picture, picture.get_rect(midbottom=(side // 2, side)))
    return square


def frame(side: int) -> Surface:
    """Guides and a rod, for a ram that rises to four tiles above the floor."""
    art, half, top = Easel(), side // 2, side + 4 * TILE + 4
    art.paint(IRON, box(-side // 12, 4 * TILE, side // 12, top), cylinder, level=4)
    for x in (-half - 3, half + 2):
        art.paint(IRON, box(x - 3, 0, x + 3, top), cylinder, plates(99, 16), level=2)
    art.paint(IRON, box(-half - 10, top, half + 9, top + 20), barrel, plates(22, 99))
    dial(art, 0, top + 10, 6)
    return in_cells(art.picture())


def presses() -> list[Tile]:
    return [
        tile
        for name, side in SIZES.items()
        for tile in (Tile(ram(side), name, kind="platform"), Tile(frame(side), f"{name}-frame"))
    ]
