"""The tuning ground: one panel to a cell, rulers, and a draughtsman's backdrop."""

from itertools import product
from random import Random

from pygame import Surface, draw

from ..palette import INK, KEY, ramp
from ..pixels import TILE, canvas, tone
from . import sheet
from .backdrop import BOTTOM, WIDE, Layer, Vista, cloud, open_sky
from .ground import CELL, insets
from .shapes import row_at
from .tsx import Tile

PANEL = ramp("252246 302e58 3b3c6c 484d80 7d86b8")
STRIPE = ramp("9c4a24 e8891f ffcb35 fff3a3")
SKY = ramp("5aa9d6 68b5dc 7ac2e2 90cfe6 a9dcea c4e8ec")
NUMBERS = [*range(25), *range(25, 400, 5)]
DIGITS = """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### .#. ### ###
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
### ### ### ### ..# ### ### .#. ### ###
""".strip().splitlines()


def playground() -> list[Tile | None]:
    """It begins as a look's tileset does, with the same ids. Rulers follow."""
    marks = [
        Tile(_ticks(upright, major), f"ruler {'up' if upright else 'along'}{' major' * major}")
        for upright, major in product((False, True), repeat=2)
    ]
    marks += [Tile(_number(n), f"number {n}") for n in NUMBERS]
    return sheet.tiles(sheet.LOOSE, _panel) + [mark._replace(solid=False) for mark in marks]


def _panel(slot: sheet.Slot) -> Surface:
    out, shape = canvas(TILE, TILE), slot.shape
    for x, y in CELL:
        inset = insets(shape)[x, y]
        depth = y - row_at(shape.top, x) if shape.top else TILE
        if min(inset, depth) < 0:
            continue
        if min(inset, depth) < 1:
            colour = INK
        elif depth < 8:
            colour = STRIPE[(3, 3, 2, 2, 1, 1, 0)[depth - 1] - (x == 0 and depth < 7)]
        elif inset < 3:
            colour = PANEL[4 if inset < 2 else 3]
        elif depth < 10 or 0 in (x, y):
            colour = PANEL[0]
        else:
            rivet = slot.variant == 1 and x in (4, 12) and y in (4, 12)
            vent = slot.variant == 3 and 4 < x < 12 and y in (6, 8, 10)
            colour = PANEL[2 + (1 in (x, y) or rivet) - (TILE - 1 in (x, y) or vent)]
        out.set_at((x, y), colour)
    return out


def _ticks(upright: bool, major: bool) -> Surface:
    """Quarters of a cell, measured from its left side, or from its bottom."""
    out = canvas(TILE, TILE)
    out.fill(PANEL[0], (0, 0, 10, TILE) if upright else (0, 0, TILE, 10))
    for at, length in ((0, 9 if major else 5), (4, 2), (8, 3), (12, 2)):
        area = (0, TILE - 1 - at, length, 1) if upright else (at, 0, 1, length)
        out.fill(KEY["Y" if major and not at else "L"], area)
    out.fill(KEY["L"], (0, 0, 1, TILE) if upright else (0, 0, TILE, 1))
    return out


def _number(number: int) -> Surface:
    out, digits = canvas(TILE, TILE), str(number)
    draw.rect(out, INK, (0, 0, len(digits) * 4 + 3, 9), border_radius=2)
    for (i, digit), x, y in product(enumerate(digits), range(3), range(5)):
        if DIGITS[y][int(digit) * 4 + x] == "#":
            out.set_at((2 + i * 4 + x, 2 + y), KEY["y"])
    return out


def drawing_board() -> Vista:
    made, rng = open_sky(SKY), Random(6)
    for x, base, size, wide in (
        (150, 230, 90, 100),
        (620, 230, 60, 80),
        (380, 70, 12, 36),
        (820, 96, 9, 28),
    ):
        made.haze.put(cloud(ramp("b7e0ee cfecf3 e6f6f8"), size, wide), x, base)
    for layer, colours, level, cell in (
        (made.far, "9ccbe0 a6d3e4 b8e0ea", 230, 8),
        (made.mid, "7aaed0 85b9d7 9ccbe0", 280, 12),
        (made.near, "5c8bba 6697c3 7fb0d2", 336, 16),
    ):
        _stacks(layer, colours, level, cell, rng)
    return made


def _stacks(onto: Layer, colours: str, level: int, cell: int, rng: Random) -> None:
    """A skyline of measured blocks."""
    tones, high = ramp(colours), 0
    for column, x in enumerate(range(cell // 2, WIDE, cell)):
        if column % 4 == 0:
            high = rng.randrange(6)
        for i, y in enumerate(range(level - high * cell, BOTTOM, cell)):
            onto.fill(tones[0], x, y, cell, cell)
            onto.fill(tone(tones, 1 + (rng.random() < 0.08)), x + 1, y + 1, cell - 1, cell - 1)
            onto.fill(tones[2], x, y, cell, 2 * (i == 0))
