"""Layers that scroll as one are baked into chunks, which are kept while they are near the view."""

from collections.abc import Hashable, Iterator
from itertools import groupby, product
from math import ceil, floor
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

import pygame
from pygame import Rect, Surface

from game.art.pixels import Area, Size, blank, on_white, opaque_ends, without_alpha
from game.sim.physics.geometry import Point
from game.view.lens import Lens
from game.view.scenery.stamps import Art, Artwork, PaintAhead, Stamp, Stamper, snap

CHUNK = (384, 128)  # screen pixels; long rows copy fastest, but a wider one takes long to bake
_MAX_PERIOD = 4096
_CROP = 16  # pixels: a chunk is cropped in such steps, which zooming out leaves whole
_DISTANT = 0.5  # a layer with no more parallax than this is too far away to zoom
_KEPT_AROUND = 2  # chunks
_KEPT_OF_BACKDROP = 8  # rows above and below the view, where a row is one chunk


class LiveStamp(NamedTuple):
    """Drawn anew each frame, because it is animated or lies over what is."""

    artwork: Artwork
    place: tuple[int, int]  # in the chunk
    part: Rect  # of the artwork: the rest is another chunk's
    passes: WeakKeyDictionary[Art, list[tuple[Surface, int]]]  # kept, so each is shrunk only once

    def passes_at(self, milliseconds: int, blend: str) -> list[tuple[Surface, int]]:
        art = self.artwork.at(milliseconds)
        if not (passes := self.passes.get(art)):
            whole = art.premultiplied
            shown = whole if self.part.size == whole.size else whole.subsurface(self.part)
            passes = self.passes[art] = blend_passes(shown, blend)
        return passes


class Chunk(NamedTuple):
    passes: list[tuple[Surface, int]]  # each with its blit flags
    live: list[LiveStamp]
    corner: tuple[int, int] = (0, 0)  # of the passes, which cover no more of it than they must
    opaque_rows: tuple[int, int] = (0, 0)  # at its top and at its bottom

    @property
    def blank(self) -> bool:
        return not (self.passes or self.live)


class ChunkRow:
    """Those side by side in view. Their blits are worked out again only when they change."""

    def __init__(self, chunks: list[tuple[Chunk, int]], top: int, blend: str) -> None:
        """Each chunk comes with its left."""
        self.top, self._chunks, self._blend = top, chunks, blend
        self._animations = {stamp.artwork for chunk, _ in chunks for stamp in chunk.live}
        self._blits: list[tuple[Surface, tuple[int, int], int]] = []
        self._blits_are_for: tuple[Lens, list[Art]] | None = None

    def draw(self, onto: Surface, origin: Point, lens: Lens, milliseconds: int) -> None:
        moment = lens, [each.at(milliseconds) for each in self._animations]
        if moment != self._blits_are_for:
            pictures = [*self._pictures(milliseconds)]
            if not all(lens.has_settled(picture) for picture, _, _ in pictures):
                for picture, at, flags in pictures:
                    lens.blit(onto, picture, origin, at, flags)
                return
            self._blits = [(*lens.placed(picture, at), flags) for picture, at, flags in pictures]
            self._blits_are_for = moment
        left, top = snap(origin[0]), snap(origin[1])
        for picture, (x, y), flags in self._blits:
            onto.blit(picture, (left + x, top + y), None, flags)

    def _pictures(self, milliseconds: int) -> Iterator[tuple[Surface, Point, int]]:
        for (passes, live, (x, y), _), left in self._chunks:
            for picture, flags in passes:
                yield picture, (left + x, self.top + y), flags
            for stamp in live:
                for picture, flags in stamp.passes_at(milliseconds, self._blend):
                    yield picture, (left + stamp.place[0], self.top + stamp.place[1]), flags


class ChunkedLayer:
    def __init__(
        self, stamper: Stamper, parallax: Point, blend: str, periods: list[int] | None = None
    ) -> None:
        """An image has `periods`: the pixels after which it repeats along each axis, or 0."""
        self.stampers, self.parallax, self.blend = [stamper], parallax, blend
        self.painters: list[PaintAhead] = []  # of the stampers that have one
        self.is_distant = max(parallax) <= _DISTANT
        self._is_backdrop = self.is_distant and periods is not None
        # Along an axis that repeats, one chunk a period long serves everywhere.
        longest = _MAX_PERIOD if self._is_backdrop else 0
        width, height = (each if each <= longest else 0 for each in periods or (0, 0))
        self._repeats = (bool(width), bool(height))
        self._size = (width or CHUNK[0], height or CHUNK[1])
        self._chunks: dict[tuple[int, int], Chunk] = {}
        self._origin = (0, 0)  # of chunk 0,0
        self.frame: Rect | None = None  # nothing outside it is baked ahead
        self._spans = (range(0), range(0))  # the columns and the rows that are in view
        self._baked = {self._spans}
        self._in_view: list[ChunkRow] = []
        self._openings: list[tuple[int, int, int, int]] = []  # left, top, right, bottom
        self._hides_any = False

    def share(self, picture: Hashable, corner: tuple[int, int]) -> None:
        """A backdrop that is the same in many rooms, but for its corner, is baked only once."""
        if self._repeats[0]:
            other, _latest_backdrops[picture] = _latest_backdrops.get(picture, self), self
            self._origin, self._chunks = corner, other._chunks

    def look_at(self, view: Area) -> None:
        """Get ready to draw `view`."""
        if (spans := self._spans_of(view)) != self._spans:
            self._move_to(spans)

    def openings(self, origin: Point, shrink: float, within: list[Rect]) -> list[Rect]:
        """The parts of those areas of the screen in which what is behind this layer may show."""
        if not self._hides_any:
            return within
        (x, y), parts = origin, list[Rect]()
        for left, top, right, bottom in self._openings:
            left, top = floor(x + left * shrink), floor(y + top * shrink)
            size = ceil(x + right * shrink) - left, ceil(y + bottom * shrink) - top
            parts += filter(None, map(Rect((left, top), size).clip, within))
        return parts

    def draw(
        self, onto: Surface, origin: Point, lens: Lens, milliseconds: int, within: list[Rect]
    ) -> None:
        """Each row of chunks is clipped to the box round those areas `within` that it meets."""
        shrink, y = lens.shrink, origin[1]
        band = Rect(0, 0, onto.width, ceil(self._size[1] * shrink) + 1)
        for row in self._in_view:
            band.top = floor(y + row.top * shrink)
            if shown := band.collideobjectsall(within):
                onto.set_clip(shown[0].unionall(shown))
                row.draw(onto, origin, lens, milliseconds)

    def bake_within(self, area: Area) -> Iterator[object]:
        """Piece by piece, the chunks that `area` lacks."""
        if (spans := self._spans_of(area)) not in self._baked:
            yield from self._bake_missing(*spans)
            self._baked.add(spans)

    def preparations(self, view: Area) -> Iterator[object]:
        """Piece by piece, all that would be kept round `view`."""
        return self._bake_missing(*self._kept_round(self._spans_of(view)))

    def _bake_missing(self, columns: range, rows: range) -> Iterator[object]:
        for key in (self._key(*place) for place in product(columns, rows)):
            if key not in self._chunks and (
                not self.frame or self.frame.colliderect(self._area(key))
            ):
                for paint in self.painters:
                    yield from paint(self._area(key))
                if not self._chunk(*key).blank:
                    yield None

    def _kept_round(self, spans: tuple[range, range]) -> list[range]:
        margins = (_KEPT_AROUND, _KEPT_OF_BACKDROP if self._repeats[0] else _KEPT_AROUND)
        return [
            range(1) if repeats else range(span.start - margin, span.stop + margin)
            for span, margin, repeats in zip(spans, margins, self._repeats, strict=True)
        ]

    def _move_to(self, spans: tuple[range, range]) -> None:
        self._spans = columns, rows = spans
        self._baked = {spans}
        near_columns, near_rows = self._kept_round(spans)
        for key in [k for k in self._chunks if k[0] not in near_columns or k[1] not in near_rows]:
            del self._chunks[key]
        (width, height), (x, y) = self._size, self._origin
        grid = [[self._chunk(column, row) for row in rows] for column in columns]
        lefts = [x + column * width for column in columns]
        self._in_view = [
            ChunkRow(chunks, y + row * height, self.blend)
            for row, across in zip(rows, zip(*grid, strict=True), strict=True)
            if (chunks := [each for each in zip(across, lefts, strict=True) if not each[0].blank])
        ]
        top, bottom = y + rows.start * height, y + rows.stop * height
        open_rows = [
            (top + self._opaque_rows(column, 0), bottom - self._opaque_rows(column[::-1], 1))
            for column in grid
        ]
        self._hides_any = set(open_rows) != {(top, bottom)}
        self._openings, right = [], lefts[0]
        for (top, bottom), alike in groupby(open_rows):
            left, right = right, right + width * len([*alike])
            if top < bottom:
                self._openings.append((left, top, right, bottom))

    def _opaque_rows(self, chunks: list[Chunk], end: int) -> int:
        """Through a column, from its top (0) or from its bottom (1), up to the first hole."""
        total = 0
        for chunk in chunks:
            total += chunk.opaque_rows[end]
            if chunk.opaque_rows[end] < self._size[1]:
                break
        return total

    def _chunk(self, column: int, row: int) -> Chunk:
        key = self._key(column, row)
        if key not in self._chunks:
            stamps = [stamp for stamper in self.stampers for stamp in stamper(self._area(key))]
            self._chunks[key] = bake(stamps, self._size, self.blend, self._is_backdrop)
        return self._chunks[key]

    def _area(self, key: tuple[int, int]) -> Area:
        (x, y), (width, height) = self._origin, self._size
        return x + key[0] * width, y + key[1] * height, width, height

    def _key(self, column: int, row: int) -> tuple[int, int]:
        return 0 if self._repeats[0] else column, 0 if self._repeats[1] else row

    def _spans_of(self, area: Area) -> tuple[range, range]:
        (left, top, width, height), (across, down) = area, self._size
        left, top = left - self._origin[0], top - self._origin[1]
        return (
            range(left // across, (left + width - 1) // across + 1),
            range(top // down, (top + height - 1) // down + 1),
        )


_latest_backdrops: WeakValueDictionary[Hashable, ChunkedLayer] = WeakValueDictionary()


def bake(stamps: list[Stamp], size: Size, blend: str, is_backdrop: bool) -> Chunk:
    still, live = _split_still_and_live(stamps, size)
    if not still:
        return Chunk([], live)
    used = _used_part(still, size)
    sheet, placed = blank(used.size), [(art.first, (x - used.x, y - used.y)) for art, x, y in still]
    if run_length_encoded := is_backdrop and blend == "normal":
        sheet.fblits([(art.picture, place) for art, place in placed])
    else:  # where two translucent pixels meet, only a premultiplied blit gets the colour right
        pictures = [(art.premultiplied, place) for art, place in placed]
        sheet.fblits(pictures, pygame.BLEND_PREMULTIPLIED)
    top, bottom = opaque_ends(sheet) if blend == "normal" and used.width == size[0] else (0, 0)
    passes = [(without_alpha(sheet), 0)] if top == sheet.height else blend_passes(sheet, blend)
    if run_length_encoded and top < sheet.height:  # clear runs are then skipped, and opaque copied
        sheet.set_alpha(255, pygame.RLEACCEL)
        passes = [(sheet, 0)]
    opaque_rows = top if used.top == 0 else 0, bottom if used.bottom == size[1] else 0
    return Chunk(passes, live, used.topleft, opaque_rows)


def _used_part(stamps: list[Stamp], size: Size) -> Rect:
    boxes = [artwork.first.picture.get_rect(x=x, y=y) for artwork, x, y in stamps]
    used = boxes[0].unionall(boxes)
    left, top = used.left // _CROP * _CROP, used.top // _CROP * _CROP
    right, bottom = -(-used.right // _CROP) * _CROP, -(-used.bottom // _CROP) * _CROP
    return Rect(left, top, right - left, bottom - top).clip((0, 0), size)


def blend_passes(premultiplied: Surface, blend: str) -> list[tuple[Surface, int]]:
    """One of Tiled's blend modes as pygame's blits: the pictures, each with its flags."""
    match blend:
        case "add":
            return [(premultiplied, pygame.BLEND_RGBA_ADD)]
        case "lighten":
            return [(premultiplied, pygame.BLEND_RGBA_MAX)]
        case "multiply":
            return [(on_white(premultiplied, pygame.BLEND_PREMULTIPLIED), pygame.BLEND_RGB_MULT)]
        case "darken":
            return [(on_white(premultiplied, pygame.BLEND_PREMULTIPLIED), pygame.BLEND_RGB_MIN)]
        case "screen":
            negative = on_white(premultiplied, pygame.BLEND_RGBA_SUB)
            return [(negative, pygame.BLEND_RGBA_MULT), (premultiplied, pygame.BLEND_RGBA_ADD)]
    return [(premultiplied, pygame.BLEND_PREMULTIPLIED)]


def _split_still_and_live(stamps: list[Stamp], size: Size) -> tuple[list[Stamp], list[LiveStamp]]:
    still: list[Stamp] = []
    live: list[LiveStamp] = []
    live_boxes: list[Rect] = []
    for artwork, x, y in stamps:
        box = artwork.first.picture.get_rect(x=x, y=y)
        if artwork.animated or box.collidelist(live_boxes) >= 0:
            live_boxes.append(box := box.clip((0, 0), size))
            live.append(LiveStamp(artwork, box.topleft, box.move(-x, -y), WeakKeyDictionary()))
        else:
            still.append((artwork, x, y))
    return still, live
