"""Objects of any size and shape that have no tile, filled with a pattern piece by piece."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, Mask, Rect, Surface, Vector2, draw, mask, transform

from game.sim.geometry import Box, Outline, edges, shifted
from game.sim.index import Index
from game.view.colours import INK, RAMPS, WHITE
from game.view.panels import repeat, stretch
from game.view.sprites import clear_surface, outlined, sheet

# Lengths here are in pixels of art.
PIECE, RIM = 128, 12  # a piece is painted with a rim, so that edges run on into its neighbours
TOOTH = 8
CLEAR = (0, 0, 0, 0)
TOP_LIGHT = {"solid": RAMPS["white"][1], "platform": WHITE}


class Piece(NamedTuple):
    picture: Surface
    corner: tuple[int, int]


class Fill:
    """Shapes of one kind. Those that touch are painted as one, with no seam."""

    def __init__(self, kind: str, outlines: Iterable[Outline], art_per_map_pixel: float) -> None:
        self.kind = kind
        shapes = [
            tuple((round(x * art_per_map_pixel), round(y * art_per_map_pixel)) for x, y in outline)
            for outline in outlines
        ]
        self.shapes = Index((Box.around(shape), shape) for shape in shapes)
        self.box = Box.around(point for shape in shapes for point in shape)

    def draw(self, onto: Surface, origin: tuple[int, int], pixel: float) -> None:
        """Only pieces that show are painted, so a huge object costs no more than a screenful."""

        def showing(start: int, room: int, low: float, high: float) -> range:
            first, last = max(low, -start / pixel), min(high + TOOTH, (room - start) / pixel)
            return range(math.floor(first / PIECE), math.floor(last / PIECE) + 1)

        columns = showing(origin[0], onto.width, self.box.left, self.box.right)
        rows = showing(origin[1], onto.height, self.box.top, self.box.bottom)
        for column, row in product(columns, rows):
            area = Box(column * PIECE, row * PIECE, (column + 1) * PIECE, (row + 1) * PIECE)
            if self.shapes.within(area.padded(RIM, RIM)):
                picture, (x, y) = _piece(self, column, row, pixel)
                onto.blit(picture, (origin[0] + x, origin[1] + y))


@lru_cache(maxsize=160)
def _piece(fill: Fill, column: int, row: int, pixel: float) -> Piece:
    left, top, side = column * PIECE - RIM, row * PIECE - RIM, PIECE + 2 * RIM
    near = fill.shapes.within(Box(left, top, left + side, top + side))
    shapes = [shifted(shape, -left, -top) for shape in near]
    art = clear_surface(side, side)
    _paint(art, fill.kind, shapes, (left, top))
    kept = art.get_bounding_rect().clip(RIM, RIM, PIECE, PIECE)
    x, y = math.floor((left + kept.x) * pixel), math.floor((top + kept.y) * pixel)
    size = math.ceil(kept.width * pixel), math.ceil(kept.height * pixel)
    return Piece(transform.scale(art.subsurface(kept), size), (x, y))


def _paint(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    if kind in ("spikes", "hanging_spikes"):
        for whole in map(_rect, shapes):
            spikes = transform.scale(sheet("hazard"), (2 * TOOTH, whole.height))
            repeat(art, transform.flip(spikes, False, kind != "spikes"), whole)
        return
    if kind == "platform" and is_upright_box(shapes[0]):
        stretch(art, sheet("platform"), _rect(shapes[0]), (8, 5))
        return
    inside = _stencil(art.size, shapes)
    if kind == "hazard":
        _paint_teeth(art, shapes, inside)
        inside = _core(inside, TOOTH // 2 + 1)
    pattern, cut = sheet(f"{kind}_fill"), clear_surface(*art.size)
    start = -(corner[0] % pattern.width), -(corner[1] % pattern.height)
    repeat(cut, pattern, Rect(start, (art.width - start[0], art.height - start[1])))
    cut.blit(inside.to_surface(unsetcolor=CLEAR), special_flags=BLEND_RGBA_MULT)
    art.blit(cut)
    if kind == "one_way":
        _paint_planks(art, inside, corner[0])
    elif kind == "zone":
        _rim(inside, _core(inside, 1)).to_surface(
            art, setcolor=(*RAMPS["blue"][0], 150), unsetcolor=None
        )
    else:
        if kind in TOP_LIGHT:
            lit = _rim(inside, inside, (0, 3))
            lit.to_surface(art, setcolor=TOP_LIGHT[kind], unsetcolor=None)
        _rim(inside, _core(inside, 1)).to_surface(art, setcolor=INK, unsetcolor=None)


def is_upright_box(outline: Outline) -> bool:
    return set(outline) == set(Box.around(outline).corners())


def _rect(shape: Outline) -> Rect:
    box = Box.around(shape)
    return Rect(box.left, box.top, max(1, box.width), max(1, box.height))


def _stencil(size: tuple[int, int], shapes: list[Outline]) -> Mask:
    stencil = clear_surface(*size)
    for shape in shapes:
        stencil.set_clip(_rect(shape).clip(stencil.get_rect()))  # a polygon includes its far edges
        if is_upright_box(shape):
            stencil.fill(WHITE)
        else:
            draw.polygon(stencil, WHITE, shape)
    return mask.from_surface(stencil)


def _core(shape: Mask, depth: int) -> Mask:
    core = shape
    for offset in ((depth, 0), (-depth, 0), (0, depth), (0, -depth)):
        core = core.overlap_mask(shape, offset)
    return core


def _rim(shape: Mask, without: Mask, offset: tuple[int, int] = (0, 0)) -> Mask:
    rim = shape.copy()
    rim.erase(without, offset)
    return rim


def _paint_planks(art: Surface, inside: Mask, left: int) -> None:
    """A column at a time, so that they follow a slope."""
    plank, tops = sheet("one_way"), _rim(inside, inside, (0, 1))
    for part in tops.get_bounding_rects():
        for x, y in product(range(part.left, part.right), range(max(1, part.top), part.bottom)):
            if tops.get_at((x, y)):
                last = x + 1 < art.width and not inside.overlap(Mask((1, 5), True), (x + 1, y - 2))
                art.blit(
                    plank, (x, y), (0 if last else (left + x) % plank.width, 0, 1, plank.height)
                )


def _paint_teeth(art: Surface, shapes: list[Outline], inside: Mask) -> None:
    """Along each edge that is in the open, with their tips just inside it."""
    teeth, room = clear_surface(*art.size), art.get_rect()
    for start, end in (map(Vector2, edge) for shape in shapes for edge in edges(shape)):
        if start == end or not (seen := room.clipline(start, end)):
            continue
        count = max(1, round(start.distance_to(end) / TOOTH))
        pitch = (end - start) / count
        along = pitch.normalize()
        outward = along.rotate(-90)  # outlines run clockwise
        first, last = sorted(int(start.distance_to(each) / pitch.length()) for each in seen)
        for i in range(first, min(count, last + 1)):
            tip = start + pitch * (i + 0.5) - Vector2(0.5)
            beyond = tip + outward * 3
            if room.collidepoint(beyond) and not inside.get_at(beyond):
                tip, root = tip - outward, tip - outward * 7
                draw.polygon(teeth, RAMPS["white"][2], (tip, root, root + along * 3))
                draw.polygon(teeth, WHITE, (tip, root, root - along * 3))
    art.blit(outlined(teeth), (-1, -1))
