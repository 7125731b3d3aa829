"""Puts a block's picture together, and hands it to the scenery as a stamp."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from pygame import Rect, Surface, mask

from game.art.masks import inverse
from game.art.pixels import CLEAR, PURE_WHITE, Area, blank
from game.loading.look import TerrainLook
from game.maps.model import Frame
from game.view.looks.decoration import Prop, Scatterer
from game.view.looks.ground import MARGIN, GroundPainter
from game.view.looks.planks import PlankPainter
from game.view.looks.raster import block_area, blocks_under
from game.view.looks.terrain import TerrainMasks
from game.view.scenery.stamps import Artwork, Finish, Stamp, Treatment, snap, upright_stamp

KEPT_PICTURES = 128  # of blocks: two views, this one and that of a cut
FRAME_MS = 90

# It yields after each piece of the work, and last of all the picture: None if nothing shows.
Painting: TypeAlias = Iterator[Surface | None]


class BlockPainter:
    """The ground with all that stands on it, hangs from it or lies in it."""

    def __init__(self, look: TerrainLook, terrain: TerrainMasks) -> None:
        self.rock, self._planks = GroundPainter(look, terrain), PlankPainter(look, terrain)
        self._ground = terrain.ground
        every = [Scatterer(kind, terrain) for kind in look.decoration if terrain.decorated]
        self.distant = [each for each in every if each.kind.place == "distance"]
        self._behind = [each for each in every if each.kind.place in ("floor", "ceiling")]
        self._on_rock = [each for each in every if each.kind.place in ("face", "buried", "bottom")]

    def picture(self, block: Rect) -> Painting:
        for picture in self.rock.ground(block):
            yield picture
        for kind in self._on_rock if picture else ():
            yield _with_props(picture, block, kind.props(block))
        if self._ground.fills(block.inflate(2 * MARGIN, 2 * MARGIN)):
            return
        behind = None
        for kind in self._behind:
            yield (behind := _with_props(behind, block, kind.props(block)))
        behind = _with_props(behind, block, self._planks.posts(block))
        if planks := self._planks.planks(block):
            self._planks.lay(behind := behind or blank(block.size), block, planks)
        if behind and picture:
            behind.blit(picture)
        yield behind or picture


class DistantStamps:
    """Decoration that is behind all of the map's layers, and that may be animated."""

    def __init__(self, kinds: list[Scatterer], zoom: float) -> None:
        self._kinds, self._zoom = kinds, zoom
        self._parts = {
            picture: _still_and_moving(picture, each.kind.frames)
            for each in kinds
            for picture in each.kind.pictures
        }

    def paint_ahead(self, area: Area) -> Iterator[object]:
        for each in self._kinds:
            yield from each.choose_ahead(_in_art(area, self._zoom))

    def __call__(self, area: Area) -> Iterator[Stamp]:
        zoom, wanted = self._zoom, _in_art(area, self._zoom)
        for each in self._kinds:
            for picture, box in each.props(wanted):
                for frames, part in self._parts[picture]:
                    place = _enlarged(part.move(box.topleft), zoom)
                    if stamp := upright_stamp(frames, place, _finish(zoom), area):
                        yield stamp


class PaintedBlock:
    def __init__(self, painting: Painting) -> None:
        self._painting = painting
        self.picture: Surface | None = None

    def pieces_left(self) -> Iterator[None]:
        for picture in self._painting:
            self.picture = picture
            yield

    def finished(self) -> Surface | None:
        deque(self.pieces_left(), maxlen=0)
        return self.picture


class BlockStamps:
    """Pictures of blocks, enlarged by `zoom`, and cut off at the map's bounds."""

    def __init__(self, paint: Callable[[Rect], Painting], bounds: Rect, zoom: float) -> None:
        self._bounds, self._zoom = bounds, zoom
        self._block = lru_cache(KEPT_PICTURES)(lambda block: PaintedBlock(paint(block_area(block))))

    def __call__(self, area: Area) -> Iterator[Stamp]:
        wanted = _in_art(area, self._zoom).clip(self._bounds)
        if not wanted:
            return
        for block in blocks_under(wanted):
            if picture := self._block(block).finished():
                whole = block_area(block)
                part = whole.clip(wanted)
                piece = picture.subsurface(part.move(-whole.x, -whole.y))
                used = piece.get_bounding_rect()
                x, y, width, height = _enlarged(used.move(part.topleft), self._zoom)
                if width and height:
                    treatment = Treatment((width, height), _finish(self._zoom))
                    yield (
                        Artwork((Frame(piece.subsurface(used), 0),), treatment),
                        x - area[0],
                        y - area[1],
                    )

    def paint_ahead(self, area: Area) -> Iterator[object]:
        """Piece by piece, the blocks that an area lacks."""
        for block in blocks_under(_in_art(area, self._zoom).clip(self._bounds)):
            yield from self._block(block).pieces_left()


def _in_art(area: Area, zoom: float) -> Rect:
    x, y, width, height = area
    left, top = math.floor(x / zoom), math.floor(y / zoom)
    right, bottom = math.ceil((x + width) / zoom), math.ceil((y + height) / zoom)
    return Rect(left, top, right - left, bottom - top)


def _enlarged(box: Rect, zoom: float) -> Area:
    left, top, right, bottom = (snap(edge * zoom) for edge in (*box.topleft, *box.bottomright))
    return left, top, right - left, bottom - top


def _finish(zoom: float) -> Finish:
    return Finish(PURE_WHITE, 255, smooth=zoom < 1)


@lru_cache(maxsize=16)
def _still_and_moving(row: Surface, count: int) -> list[tuple[tuple[Frame, ...], Rect]]:
    """A row of frames in two parts, each with its box. Only the second is drawn anew each frame."""
    width = row.width // count
    first, *others = frames = [
        row.subsurface(i * width, 0, width, row.height) for i in range(count)
    ]
    changes = [
        box
        for other in others
        for box in inverse(mask.from_threshold(first, 0, (1, 1, 1), other)).get_bounding_rects()
    ]
    still = first.copy()
    parts: list[tuple[tuple[Frame, ...], Rect]] = [((Frame(still, 0),), still.get_rect())]
    if changes:
        moving = changes[0].unionall(changes)
        still.fill(CLEAR, moving)
        parts.append((tuple(Frame(each.subsurface(moving), FRAME_MS) for each in frames), moving))
    return parts


def _with_props(onto: Surface | None, block: Rect, props: Iterable[Prop]) -> Surface | None:
    for picture, box in props:
        if block.colliderect(box):
            onto = onto or blank(block.size)
            onto.blit(picture, (box.x - block.x, box.y - block.y), (0, 0, *box.size))
    return onto
