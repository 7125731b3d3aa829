"""Puts a block's picture together, and hands it to the scenery as a stamp."""

import math
from collections import OrderedDict
from collections.abc import Callable, Iterator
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
from game.view.looks.raster import Block, block_area, blocks_under
from game.view.looks.sketch import Sketch
from game.view.scenery.pieces import InPieces
from game.view.scenery.stamps import Artwork, Finish, Stamp, Treatment, snap, upright_stamp

KEPT_FIRST, KEPT_LATEST = 48, 72  # blocks; the latest are two views, this one and that of a cut
FRAME_MS = 90

Painting: TypeAlias = InPieces[Surface | None]  # gives None for a block that shows nothing


class Dresser:
    """The ground with all that stands on it, hangs from it or lies in it."""

    def __init__(self, look: TerrainLook, sketch: Sketch) -> None:
        self.painter, self._planks = GroundPainter(look, sketch), PlankPainter(look, sketch)
        self._ground = sketch.ground
        every = [Scatterer(kind, sketch) for kind in look.decoration if sketch.decorated]
        self.distant = [each for each in every if each.kind.place == "distance"]
        self._behind = [each for each in every if each.kind.place in ("floor", "ceiling")]
        self._on_rock = [each for each in every if each.kind.place in ("face", "buried", "bottom")]

    def picture(self, block: Rect) -> Painting:
        picture = yield from self.painter.ground(block)
        yield
        if picture:
            on_rock = yield from _props(self._on_rock, block)
            _draw_props(picture, block, on_rock)
        if self._ground.fills(block.inflate(2 * MARGIN, 2 * MARGIN)):
            return picture
        behind = yield from _props(self._behind, block)
        behind += (prop for prop in self._planks.posts(block) if block.colliderect(prop.box))
        yield
        planks = self._planks.planks(block)
        if not (behind or planks):
            return picture
        whole = blank(block.size)
        _draw_props(whole, block, behind)
        self._planks.lay(whole, block, planks)
        if picture:
            whole.blit(picture)
        return whole


class DistantStamps:
    """Decoration that is behind all of the map's layers, and that may be animated."""

    def __init__(self, kinds: list[Scatterer], zoom: float) -> None:
        self._kinds, self._zoom = kinds, zoom
        self._parts = {
            picture: _still_and_moving(picture, each.kind.frames)
            for each in kinds
            for picture in each.kind.pictures
        }

    def __call__(self, area: Area) -> Iterator[Stamp]:
        zoom, wanted = self._zoom, _in_art(area, self._zoom)
        for each in self._kinds:
            for picture, box in each.props(wanted):
                for frames, part in self._parts[picture]:
                    place = _enlarged(part.move(box.topleft), zoom)
                    if stamp := upright_stamp(frames, place, _finish(zoom), area):
                        yield stamp


class BlockStamps:
    """Pictures of blocks, enlarged by `zoom`, and cut off at the map's bounds."""

    def __init__(self, paint: Callable[[Rect], Painting], bounds: Rect, zoom: float) -> None:
        self._paint, self._bounds, self._zoom = paint, bounds, zoom
        self._first: dict[Block, Surface | None] = {}  # round the start, to which a restart jumps
        self._latest: OrderedDict[Block, Surface | None] = (
            OrderedDict()
        )  # least recently used first
        self._unfinished: tuple[Block, Painting] | None = None

    def __call__(self, area: Area) -> Iterator[Stamp]:
        wanted = _in_art(area, self._zoom).clip(self._bounds)
        if not wanted:
            return
        for block in blocks_under(wanted):
            if picture := self._picture(block):
                whole = block_area(block)
                part = whole.clip(wanted)
                piece = picture.subsurface(part.move(-whole.x, -whole.y))
                x, y, width, height = _enlarged(part, self._zoom)
                if width and height and mask.from_surface(piece, 0).count():
                    treatment = Treatment((width, height), _finish(self._zoom))
                    yield Artwork((Frame(piece, 0),), treatment), x - area[0], y - area[1]

    def paint_ahead(self, area: Area) -> Iterator[None]:
        """Piece by piece, the blocks that an area lacks, from its middle outwards."""
        wanted = _in_art(area, self._zoom)
        if inside := wanted.clip(self._bounds):
            missing = [block for block in blocks_under(inside) if not self._is_painted(block)]
            missing.sort(key=lambda block: math.dist(block_area(block).center, wanted.center))
            for block in missing:
                while not self._is_painted(block):
                    self._paint_a_piece(block)
                    yield

    def _picture(self, block: Block) -> Surface | None:
        while not self._is_painted(block):
            self._paint_a_piece(block)
        return self._first[block] if block in self._first else self._latest[block]

    def _is_painted(self, block: Block) -> bool:
        """To ask counts as a use, which keeps the block's picture for longer."""
        if block in self._latest:
            self._latest.move_to_end(block)
            return True
        return block in self._first

    def _paint_a_piece(self, wanted: Block) -> None:
        """A block that was begun earlier is finished first."""
        self._unfinished = self._unfinished or (wanted, self._paint(block_area(wanted)))
        block, painting = self._unfinished
        try:
            next(painting)
        except StopIteration as finished:
            self._unfinished = None
            kept = self._first if len(self._first) < KEPT_FIRST else self._latest
            kept[block] = finished.value
            if len(self._latest) > KEPT_LATEST:
                self._latest.popitem(last=False)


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


def _props(kinds: list[Scatterer], block: Rect) -> InPieces[list[Prop]]:
    props = []
    for each in kinds:
        props += each.props(block)
        yield
    return props


def _draw_props(onto: Surface, block: Rect, props: list[Prop]) -> None:
    for picture, box in props:
        onto.blit(picture, (box.x - block.x, box.y - block.y), (0, 0, *box.size))
