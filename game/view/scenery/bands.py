"""Neighbouring layers that scroll as one, drawn from chunks that are kept while near the view."""

from collections.abc import Iterator
from itertools import product

from pygame import BLEND_PREMULTIPLIED, Surface

from game.art.pixels import Area
from game.sim.physics.geometry import Point
from game.view.scenery.blends import blend_passes
from game.view.scenery.chunks import Chunk, bake, encode
from game.view.scenery.stamps import Stamper

CHUNK = (384, 128)  # screen pixels; long rows copy fastest, but a wider one takes long to bake
_MAX_PERIOD = 4096
_COSTLY_BLANKS = 3  # blank chunks of a costly band that count as one piece of work
_KEPT_AROUND = 2  # chunks
_KEPT_OF_BACKDROP = 8  # rows above and below the view, where a row is one chunk


class Band:
    def __init__(
        self,
        stampers: list[Stamper],
        parallax: Point,
        blend: str,
        periods: tuple[int | None, int | None] = (None, None),
    ) -> None:
        self.stampers = stampers
        self.parallax = parallax
        self.blend = blend
        self.costly = False  # whether even to find that a chunk is blank may take a while
        # Along an axis that repeats, one chunk a period long serves everywhere.
        width, height = (each if each and each <= _MAX_PERIOD else None for each in periods)
        self._repeats = (bool(width), bool(height))
        self._size = (width or CHUNK[0], height or CHUNK[1])
        self._chunks: dict[tuple[int, int], Chunk] = {}
        self._unencoded: dict[tuple[int, int], Surface] = {}
        self._spans = (range(0), range(0))
        self._baked = {self._spans}
        self._open_rows = (0, 0)
        self._in_view: list[tuple[Chunk, int, int]] = []

    def look_at(self, view: Area) -> tuple[int, int]:
        """Get ready to draw `view`. Gives the rows between which what is behind may show."""
        if (spans := self._spans_of(view)) != self._spans:
            self._move_to(spans)
        return self._open_rows

    def draw(self, onto: Surface, corner: tuple[int, int], milliseconds: int) -> None:
        clip = onto.get_clip()
        above, below = clip.top - self._size[1], clip.bottom
        for (passes, live, _, loose, _), left, top in self._in_view:
            x, y = left - corner[0], top - corner[1]
            if not above < y < below:
                continue
            if loose:
                onto.fblits(
                    [(picture, (x + across, y + down)) for picture, across, down in loose],
                    BLEND_PREMULTIPLIED,
                )
            for picture, flags in passes:
                onto.blit(picture, (x, y), None, flags)
            for artwork, place, part in live:
                art = artwork.at(milliseconds)
                if self.blend == "normal":
                    onto.blit(art.picture, (x + place[0], y + place[1]), part)
                    continue
                for picture, flags in blend_passes(art.premultiplied, self.blend):
                    onto.blit(picture, (x + place[0], y + place[1]), part, flags)

    def bake_one(self, area: Area) -> bool:
        """Bake the next chunk that `area` lacks, and blank ones before it. False if none."""
        if (spans := self._spans_of(area)) not in self._baked:
            missing = (place for place in product(*spans) if self._key(*place) not in self._chunks)
            for count, place in enumerate(missing, 1):
                if not self._chunk(*place).blank or (self.costly and count == _COSTLY_BLANKS):
                    return True
            self._baked.add(spans)
        return False

    def encode_one(self, onto: Surface) -> bool:
        """Make the oldest chunk that is not yet encoded quicker to draw. False if none."""
        if not self._unencoded:
            return False
        encode(self._unencoded.pop(next(iter(self._unencoded))), onto)
        return True

    def preparations(self, view: Area, onto: Surface) -> Iterator[object]:
        """Bake and encode all that would be kept round `view`."""
        for place in product(*self._kept_round(self._spans_of(view))):
            yield self._chunk(*place)
            while self.encode_one(onto):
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
            self._unencoded.pop(key, None)
        width, height = self._size
        grid = [[self._chunk(column, row) for row in rows] for column in columns]
        self._in_view = [
            (chunk, column * width, row * height)
            for row, across in zip(rows, zip(*grid, strict=True), strict=True)
            for column, chunk in zip(columns, across, strict=True)
            if not chunk.blank
        ]
        self._open_rows = (
            rows.start * height + min(self._opaque_rows(column, 0) for column in grid),
            rows.stop * height - min(self._opaque_rows(column[::-1], 1) for column in grid),
        )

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
            area = (key[0] * self._size[0], key[1] * self._size[1], *self._size)
            stamps = [stamp for stamper in self.stampers for stamp in stamper(area)]
            chunk = self._chunks[key] = bake(stamps, self._size, self.blend)
            if chunk.encodable:
                self._unencoded[key] = chunk.encodable
        return self._chunks[key]

    def _key(self, column: int, row: int) -> tuple[int, int]:
        return 0 if self._repeats[0] else column, 0 if self._repeats[1] else row

    def _spans_of(self, area: Area) -> tuple[range, range]:
        (left, top, width, height), (across, down) = area, self._size
        return (
            range(left // across, (left + width - 1) // across + 1),
            range(top // down, (top + height - 1) // down + 1),
        )
