"""Neighbouring layers that scroll as one, drawn from chunks that are kept while near the view."""

from itertools import product

from pygame import BLEND_PREMULTIPLIED, Surface

from game.sim.geometry import Point
from game.view.scenery.blends import blend_passes
from game.view.scenery.chunks import Chunk, bake
from game.view.scenery.pixels import Area
from game.view.scenery.stamps import Stamper

CHUNK = (384, 128)  # screen pixels; long rows copy fastest, but a wider one takes long to bake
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
        for (passes, live, _, loose), left, top in self._in_view:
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
            for figure, place, part in live:
                art = figure.at(milliseconds)
                if self.blend == "normal":
                    onto.blit(art.picture, (x + place[0], y + place[1]), part)
                    continue
                for picture, flags in blend_passes(art.premultiplied, self.blend):
                    onto.blit(picture, (x + place[0], y + place[1]), part, flags)

    def bake_one(self, area: Area) -> Chunk | None:
        """Bake the next chunk that `area` lacks, and any blank ones before it."""
        if (spans := self._spans_of(area)) not in self._baked:
            for place in product(*spans):
                if self._key(*place) not in self._chunks and not (new := self._chunk(*place)).blank:
                    return new
            self._baked.add(spans)
        return None

    def _move_to(self, spans: tuple[range, range]) -> None:
        self._spans = columns, rows = spans
        self._baked = {spans}
        near_columns, near_rows = (
            range(1) if repeats else range(span.start - _KEPT_AROUND, span.stop + _KEPT_AROUND)
            for span, repeats in zip(spans, self._repeats, strict=True)
        )
        self._chunks = {
            key: chunk
            for key, chunk in self._chunks.items()
            if key[0] in near_columns and key[1] in near_rows
        }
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
