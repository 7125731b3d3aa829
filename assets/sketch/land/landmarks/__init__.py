"""Large decorations that tell one level from another. None can be touched, or looks as if it could.

Each is a function that paints on an easel. Its place in this order is its tile's id, so a new one
goes at the end of the last module.
"""

from ..decor import in_cells
from ..easel import Easel
from ..tsx import Tile
from . import arena, country, diggings, machines, ruins, shore

HANGING = (diggings.hanging_lamps,)  # flush with the top of its tile, to meet a ceiling


def landmarks() -> list[Tile]:
    tiles = []
    for module in (shore, diggings, ruins, country, machines, arena):
        for draw in module.LANDMARKS:
            easel = Easel()
            draw(easel)
            art = in_cells(easel.picture(), hanging=draw in HANGING)
            tiles.append(Tile(art, draw.__name__.replace("_", "-")))
    return tiles
