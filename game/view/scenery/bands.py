"""Neighbouring layers that scroll as one, drawn from chunks that are kept while near the view."""

from collections.abc import Iterator
from itertools import product

from pygame import Surface

from game.tiled.model import Point
from game.view.scenery.blends import blend_passes
from game.view.scenery.chunks import Chunk, bake
from game.view.scenery.pixels import Area
from game.view.scenery.stamps import Stamper

CHUNK = (512, 128)  # screen pixels; long rows copy fastest
_LONGEST_PERIOD = 4096
_KEPT_AROUND = 2  # chunks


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
        # Along an axis that repeats, one chunk a period long serves everywhere.
        width, height = (each if each and each <= _LONGEST_PERIOD else None for each in periods)
        self._repeats = (bool(width), bool(height))
        self._size = (width or CHUNK[0], height or CHUNK[1])
        self._chunks: dict[tuple[int, int], Chunk] = {}
        self._spans = (range(0), range(0))
        self._baked = {self._spans}
        self._horizon = 0
        self._in_view: list[tuple[Chunk, int, int]] = []

    def look_at(self, view: Area) -> int:
        """Get ready to draw `view`. Gives the row of it from which nothing behind will show."""
        if (spans := self._spans_of(view)) != self._spans:
            self._move_to(spans)
        return self._horizon - view[1]

    def draw(self, onto: Surface, view: Area, milliseconds: int) -> None:
        for chunk, left, top in self._in_view:
            x, y = left - view[0], top - view[1]
            for picture, flags in chunk.passes:
                onto.blit(picture, (x, y), None, flags)
            for figure, place, part in chunk.live:
                art = figure.at(milliseconds)
                if self.blend == "normal":
                    onto.blit(art.picture, (x + place[0], y + place[1]), part)
                    continue
                for picture, flags in blend_passes(art.premultiplied, self.blend):
                    onto.blit(picture, (x + place[0], y + place[1]), part, flags)

    def bake_missing(self, area: Area) -> Iterator[Chunk]:
        """Bake the chunks that `area` lacks, one by one, giving those that took any work."""
        if (spans := self._spans_of(area)) in self._baked:
            return
        for column, row in product(*spans):
            if self._key(column, row) not in self._chunks and any(new := self._chunk(column, row)):
                yield new
        self._baked.add(spans)

    def _move_to(self, spans: tuple[range, range]) -> None:
        self._spans = columns, rows = spans
        self._baked = {spans}
        near = product(
            range(columns.start - _KEPT_AROUND, columns.stop + _KEPT_AROUND),
            range(rows.start - _KEPT_AROUND, rows.stop + _KEPT_AROUND),
        )
        for key in self._chunks.keys() - {self._key(*each) for each in near}:
            del self._chunks[key]
        self._in_view = [
            (chunk, column * self._size[0], row * self._size[1])
            for row, column in product(rows, columns)
            if any(chunk := self._chunk(column, row))
        ]
        self._horizon = max((self._opaque_from(column, rows) for column in columns), default=0)

    def _opaque_from(self, column: int, rows: range) -> int:
        height = self._size[1]
        for row in reversed(rows):
            if (opaque_rows := self._chunk(column, row).opaque_rows) < height:
                return (row + 1) * height - opaque_rows
        return rows.start * height

    def _chunk(self, column: int, row: int) -> Chunk:
        key = self._key(column, row)
        if key not in self._chunks:
            area = (key[0] * self._size[0], key[1] * self._size[1], *self._size)
            stamps = [stamp for stamper in self.stampers for stamp in stamper(area)]
            self._chunks[key] = bake(stamps, self._size, self.blend)
        return self._chunks[key]

    def _key(self, column: int, row: int) -> tuple[int, int]:
        return 0 if self._repeats[0] else column, 0 if self._repeats[1] else row

    def _spans_of(self, area: Area) -> tuple[range, range]:
        (left, top, width, height), (across, down) = area, self._size
        return (
            range(left // across, (left + width - 1) // across + 1),
            range(top // down, (top + height - 1) // down + 1),
        )
