"""Where each tile lies in a ground tileset. It is the same in every look, so levels can swap."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from pygame import Surface

from ..palette import Look
from ..pixels import TILE
from . import ground, rock
from .fittings import fittings
from .shapes import AROUND, BENEATH, BLOCKS, CEILINGS, FLOOR, LIT, RAMP_ENDS, SHADED, SLOPES, Shape
from .tsx import Tile

COLUMNS = 48
TERRAIN = "ground"


class Slot(NamedTuple):
    shape: Shape
    variant: int = 0  # of loose rock, or the phase of laid rock
    laid: bool = False


def _rows(*rows: list[Slot]) -> list[Slot | None]:
    return [slot for row in rows for slot in [*row, *[None] * (-len(row) % COLUMNS)]]


# The first row is the fittings. Then come slopes above the cells that go beneath them, so that
# both can be picked as one stamp, and a row of blocks for each variant that the brush may choose.
LOOSE = _rows(
    [Slot(shape) for shape in SLOPES + RAMP_ENDS],
    [Slot(shape) for shape in BENEATH + CEILINGS],
    *([Slot(shape, variant) for shape in BLOCKS] for variant in range(len(rock.BOULDERS))),
)
# An inner corner under a ceiling hardly shows, so laid rock does without those.
_PLAIN = [shape for shape in BLOCKS if all(dy < 0 for _, dy in shape.notches)]
LAID = [
    Slot(shape, piece, laid=True)
    for shape in _PLAIN + SLOPES + RAMP_ENDS + BENEATH + CEILINGS + SHADED
    for piece in range(rock.PHASES)
]
# The back wall of a tunnel has the backdrop's tones, so that it does not seem to block.
BACKING = [
    Slot(Shape(left=side < 0, right=side > 0, shade=(2,) * 4), piece, laid=True)
    for side in (0, -1, 1)
    for piece in range(rock.PHASES)
]


def tiles(slots: list[Slot | None], paint: Callable[[Slot], Surface]) -> list[Tile | None]:
    first = fittings()
    return [
        *first,
        *[None] * (COLUMNS - len(first)),
        *(slot and _tile(slot, paint(slot)) for slot in slots),
    ]


def _tile(slot: Slot, art: Surface) -> Tile:
    """The brush knows every square tile for ground, but lays only loose blocks."""
    if slot.shape.polygon:
        return Tile(art, shape=slot.shape)
    brushed = not slot.laid and not slot.shape.beneath_slope
    return Tile(art, shape=slot.shape, terrain=TERRAIN, probability=int(brushed))


def _exposure(shape: Shape, variant: int) -> tuple[int, ...]:
    """Loose rock cannot know its depth, only which of its corners meet the air."""
    ground_at = dict(zip(AROUND, shape.joins, strict=True))
    corners = []
    for dy, dx in product((-1, 1), repeat=2):
        if shape.top and shape.top != FLOOR:
            corners.append(shape.top[dx > 0] >= (TILE if dy > 0 else 0))
        else:
            corners.append(not ground_at[dx, dy])
    middle = LIT if any(corners) else LIT - 1 - variant % 2
    return (*(LIT if bare else LIT - 1 for bare in corners), middle)


def distant(look: Look) -> Look:
    """With the rock of a back wall."""
    dark, plain, light = (colour.lerp(look.rock[2], 0.3) for colour in look.near[:3])
    return look._replace(rock=[dark, dark, plain, light])


def natural(look: Look) -> list[Tile | None]:
    def paint(slot: Slot) -> Surface:
        shape, variant, laid = slot
        if laid:
            row, column = divmod(variant, rock.ACROSS)
            turf = rock.phase(column, row - shape.beneath_slope)
            return ground.paint(look, shape, rock.laid(look.stone, variant), turf)
        lit = shape._replace(shade=_exposure(shape, variant))
        return ground.paint(look, lit, rock.loose(look.stone, variant), variant)

    backing = [
        Tile(ground.paint(distant(look), shape, rock.laid(look.stone, piece), 0), solid=False)
        for shape, piece, _ in BACKING
    ]
    return [*tiles([*LOOSE, *LAID], paint), *backing]
