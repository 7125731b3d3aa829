"""Objects of any size and shape that have no tile, filled with a pattern piece by piece."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, Rect, Surface, draw, transform

from game.art import skin, sprites
from game.art.pixels import blank
from game.sim.physics.geometry import Box, Outline, Point, is_upright_box, shifted
from game.sim.physics.spatial_hash import SpatialHash, cells_under
from game.view.lens import UNZOOMED, Lens
from game.view.objects.patterns import REACH, Painter, paint

PIECE = 128  # pixels of art
KEPT = 256  # pieces
SPIKES = "spikes", "hanging_spikes"  # the fills of thin hazards


class PaintedPiece(NamedTuple):
    picture: Surface
    corner: tuple[int, int]


class Painting:
    """A picture of any size. It is painted in squares, as the view nears them."""

    box: Box  # in pixels of art

    def piece(self, column: int, row: int, pixel: float) -> PaintedPiece | None:
        raise NotImplementedError

    def paint_within(self, area: Box, pixel: float) -> Iterator[PaintedPiece | None]:
        """One piece after another, in an area that is given in pixels of art."""
        part = Box(*map(max, area[:2], self.box[:2]), *map(min, area[2:], self.box[2:]))
        return (self.piece(*place, pixel) for place in product(*cells_under(part, PIECE)))

    def draw(self, onto: Surface, origin: Point, pixel: float, lens: Lens = UNZOOMED) -> None:
        """Only pieces that show are painted, so a huge object costs no more than a screenful."""
        seen = _seen(onto, origin, pixel * lens.shrink)
        for picture, corner in filter(None, self.paint_within(seen, pixel)):
            lens.blit_sparse(onto, picture, origin, corner)


def _seen(onto: Surface, origin: Point, pixel: float) -> Box:
    left, top = origin
    return Box(*(side / pixel for side in (-left, -top, onto.width - left, onto.height - top)))


class Fill(Painting):
    """Shapes of one kind. Those that touch are painted as one, with no seam."""

    def __init__(
        self,
        kind: str,
        outlines: Iterable[Outline],
        art_per_map_pixel: float,
        painter: Painter = paint,
        uniform: bool = False,
    ) -> None:
        """A `uniform` pattern is alike in every piece, which makes a vast object cheap."""
        self.kind, self.painter, self.uniform = kind, painter, uniform
        self._art_per_map_pixel = art_per_map_pixel
        shapes = [
            tuple((round(x * art_per_map_pixel), round(y * art_per_map_pixel)) for x, y in outline)
            for outline in outlines
        ]
        self.shapes = SpatialHash((Box.around(shape), shape) for shape in shapes)
        left, top, right, bottom = Box.around(point for shape in shapes for point in shape)
        self.box = Box(left, top, right + REACH, bottom + REACH)

    def piece(self, column: int, row: int, pixel: float) -> PaintedPiece | None:
        return _piece(self, column, row, pixel)

    def draw(self, onto: Surface, origin: Point, pixel: float, lens: Lens = UNZOOMED) -> None:
        """A game's own picture is repeated over each shape, in place of our paint."""
        kind, (left, top) = "hazard" if self.kind in SPIKES else self.kind, origin
        if not (sheet := skin.games_sheet(kind) or skin.games_sheet(f"{kind}_fill")):
            super().draw(onto, origin, pixel, lens)
            return
        art = sprites.turned(sheet.frame(0), upside_down=self.kind == "hanging_spikes")
        shown = pixel * lens.shrink
        for shape in self.shapes.within(_seen(onto, origin, shown)):
            corners = tuple((round(left + x * shown), round(top + y * shown)) for x, y in shape)
            tile(onto, sprites.scaled(art, pixel * self._art_per_map_pixel), corners, lens)

    def paint_ahead(self, pixel: float) -> Iterator[object]:
        """One piece after another, but too few to push each other out of the cache."""
        boxes = map(Box.around, self.shapes.within(self.box))
        spans = (cells_under(box.padded(REACH, REACH), PIECE) for box in boxes)
        places = ((column, row) for columns, rows in spans for column in columns for row in rows)
        return (_piece(self, *place, pixel) for place in islice(places, KEPT // 4))


@skin.cached(KEPT)
def _piece(fill: Fill, column: int, row: int, pixel: float) -> PaintedPiece | None:
    """Painted with a margin, so that edges run on into its neighbours."""
    left, top, side = column * PIECE - REACH, row * PIECE - REACH, PIECE + 2 * REACH
    near = fill.shapes.within(Box(left, top, left + side, top + side))
    shapes = [shifted(shape, -left, -top) for shape in near]
    if not shapes:
        return None
    x, y = math.floor((left + REACH) * pixel), math.floor((top + REACH) * pixel)
    if fill.uniform:
        shapes, left, top = [_cropped(shape, side) for shape in shapes], -REACH, -REACH
    picture, (dx, dy) = _painted(fill.painter, fill.kind, tuple(shapes), (left, top), pixel)
    return PaintedPiece(picture, (x + dx, y + dy))


def _cropped(shape: Outline, side: int) -> Outline:
    if not is_upright_box(shape):
        return shape
    return tuple((min(max(x, 0), side), min(max(y, 0), side)) for x, y in shape)


@skin.cached(32)
def _painted(
    painter: Painter, kind: str, shapes: tuple[Outline, ...], corner: tuple[int, int], pixel: float
) -> PaintedPiece:
    art = blank((PIECE + 2 * REACH, PIECE + 2 * REACH))
    painter(art, kind, list(shapes), corner)
    kept = art.get_bounding_rect().clip(REACH, REACH, PIECE, PIECE)
    size = math.ceil(kept.width * pixel), math.ceil(kept.height * pixel)
    picture = transform.scale(art.subsurface(kept), size)
    inset = math.floor((kept.x - REACH) * pixel), math.floor((kept.y - REACH) * pixel)
    return PaintedPiece(picture, inset)


def tile(onto: Surface, art: Surface, corners: Outline, lens: Lens) -> None:
    """Repeat a picture over a polygon on the screen, from its top left."""
    left, top, right, bottom = map(int, Box.around(corners))
    x, y = max(left, 0), max(top, 0)  # only what shows, since a Rect could overflow
    area = Rect(x, y, max(0, min(right, onto.width) - x), max(0, min(bottom, onto.height) - y))
    if is_upright_box(corners):
        lens.repeat(onto, art, area, (left, top))
    elif area:
        piece, stencil = blank(area.size), blank(area.size)
        lens.repeat(piece, art, piece.get_rect(), (left - x, top - y))
        draw.polygon(stencil, "white", [(px - x, py - y) for px, py in corners])
        piece.blit(stencil, special_flags=BLEND_RGBA_MULT)
        onto.blit(piece, area)
