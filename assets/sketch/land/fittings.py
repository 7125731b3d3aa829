"""The tiles of a ground tileset that are not rock: planks, spikes and a glaze of ice."""

from pygame import Surface, draw, transform

from ..palette import INK, KEY, ramp
from ..pixels import TILE, canvas, grids, noise, outlined
from .shapes import BENEATH, FLOOR, SLOPES, Shape, row_at
from .tsx import Tile

PLANK = 7  # thick
ICE = ramp("1c3563 2f7fd0 55c3f0 a8f0fa ffffff")
(SPIKES,) = grids("""
..W.......W...
..W.......W...
.WWL.....WWL..
.WLS.....WLS..
.WLS.....WLS..
WWLSs...WWLSs.
WWLSs...WWLSs.
WWLSs...WWLSs.
WLLSss.WWLLSss
WLLSss.WWLLSss
KKKKKKKKKKKKKK
RWWRRWWRRWWRRW
LLrrLLrrLLrrLL
""")


def fittings() -> list[Tile]:
    ends = {
        "left": (True, False),
        "middle": (False, False),
        "right": (False, True),
        "alone": (True, True),
    }
    tiles = [
        Tile(_plank(*caps), f"plank {end}", kind="one_way", box=(0, 0, TILE, PLANK - 1))
        for end, caps in ends.items()
    ]
    for name, brace in (("left", 1), ("right", -1), ("post", 0)):
        tiles.append(Tile(leg(brace), f"leg {name}", solid=False))
    spikes = canvas(TILE, TILE)
    spikes.blit(outlined(SPIKES), (0, 1))
    # The tips and the sides are harmless, so a near miss is a miss.
    tiles += [
        Tile(spikes, "spikes floor", kind="hazard", box=(2, 8, 12, 8)),
        Tile(
            transform.flip(spikes, False, True), "spikes ceiling", kind="hazard", box=(2, 0, 12, 8)
        ),
    ]
    glazed = [Shape(FLOOR, left=left, right=right) for left, right in ends.values()]
    glazed += SLOPES + BENEATH[: len(SLOPES)]
    return tiles + [Tile(glaze(shape), "ice", shape, solid=False) for shape in glazed]


def _plank(left: bool, right: bool) -> Surface:
    out = canvas(TILE, TILE)
    for side, post in ((-1, right), (1, left)):
        if post and left != right:
            out.blit(leg(0), (0, PLANK))
            draw.line(out, KEY["b"], (7 + side * 2, 15), (7 + side * 8, PLANK), 3)
    out.fill(INK, (0, 0, TILE, PLANK + 1))
    width = TILE - 1 - right
    for letter, y, height in (("B", 1, 6), ("h", 1, 4), ("H", 1, 1)):
        out.fill(KEY[letter], (1, y, width, height))
    out.fill(KEY["B"], (6, 3, 4, 1))
    for x in (3, width - 2):
        out.set_at((x, 3), KEY["b"])
    for x, cap in ((0, left), (TILE - 1, right)):
        if cap:
            out.set_at((x, 0), (0, 0, 0, 0))
            out.set_at((x, PLANK), (0, 0, 0, 0))
    return out


def leg(lean: int) -> Surface:
    """No outline, because it does not block. The first below a plank is bound with rope."""
    out = canvas(TILE, TILE)
    out.fill(KEY["b"], (6, 0, 4, TILE))
    out.fill(KEY["B"], (6, 0, 2, TILE))
    out.fill(KEY["b"], (7, 9, 1, 3))
    for y in (1, 3) if lean else ():
        draw.line(out, KEY["h"], (5, y + (lean > 0)), (10, y + (lean < 0)))
    return out


def glaze(shape: Shape) -> Surface:
    """Goes on a layer above the ground, and hides its turf."""
    assert shape.top
    out = canvas(TILE, TILE)
    for x in range(TILE):
        top, edge = (
            row_at(shape.top, x),
            min(x + TILE * (not shape.left), TILE * (2 - shape.right) - 1 - x),
        )
        end = 11 + (0, 1, 3, 4, 2, 0, 0, 1, 2, 1, 0, 2, 4, 3, 1, 0)[x]
        for down in range(edge == 0, end + 1):
            glint = (x + down) % TILE in (5, 6, 7, 10) and down < 9
            level = 4 - sum(down >= band for band in (3, 5 + noise(x, 4) * 2, end - 2)) + glint
            border = down in (0, end) or edge == 0
            out.set_at((x, top + down), ICE[0 if border else min(level, 4)])
    return out
