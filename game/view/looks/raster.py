"""Convex shapes as a bit mask with one bit to a pixel of art, made block by block as needed."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import TypeAlias, TypeVar
from weakref import WeakMethod

from pygame import Mask, Rect

from game.art.masks import without
from game.sim.physics.geometry import Box, Outline, edges
from game.view.looks.floors import level_spans

BLOCK_WIDTH, BLOCK_HEIGHT = 192, 128  # pixels of art
KEPT_BLOCKS = 256
SMALL_SHAPE = 32  # pixels of art along a side: a tile's shape, which comes again and again

Block: TypeAlias = tuple[int, int]  # column and row
Outlines: TypeAlias = Callable[[Box], Iterable[Outline]]  # those in a box, all in map pixels
Result = TypeVar("Result")


def memoized(method: Callable[..., Result], size: int) -> Callable[..., Result]:
    """For the object to keep. A plain `lru_cache` of its own method would be a reference cycle.

    The game freezes the garbage collector after each load, so a cycle would never be freed.
    """
    reference = WeakMethod(method)

    @lru_cache(size)
    def remembering(*arguments: Hashable) -> Result:
        alive = reference()
        assert alive
        return alive(*arguments)

    return remembering


def block_area(block: Block) -> Rect:
    return Rect(block[0] * BLOCK_WIDTH, block[1] * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT)


def blocks_under(area: Rect) -> Iterator[Block]:
    columns = range(area.left // BLOCK_WIDTH, (area.right - 1) // BLOCK_WIDTH + 1)
    rows = range(area.top // BLOCK_HEIGHT, (area.bottom - 1) // BLOCK_HEIGHT + 1)
    return product(columns, rows)


def first_pixel(edge: float) -> int:
    """The first whose centre is past the edge."""
    return math.ceil(edge - 0.5)


class Raster:
    """A bit is set if a shape covers the pixel's centre.

    What touches the edge of `bounds` goes on beyond it for ever, so that the map's edge does not
    look like a wall. `pixel` is the size of a pixel of art in map pixels.
    """

    def __init__(self, outlines: Outlines | None, pixel: float, bounds: Rect) -> None:
        self._outlines, self._pixel, self._bounds = outlines, pixel, bounds
        self._block = memoized(self._make_block, KEPT_BLOCKS)
        self.edge = memoized(self._find_edge, KEPT_BLOCKS)

    def mask(self, area: Rect) -> Mask:
        result = Mask(area.size)
        if not self._outlines:
            return result
        for column, row in blocks_under(area):
            if block := self._block(column, row):
                result.draw(block, (column * BLOCK_WIDTH - area.x, row * BLOCK_HEIGHT - area.y))
        return result

    def count(self, area: Rect) -> int:
        return self.mask(area).count() if self._outlines else 0

    def fills(self, area: Rect) -> bool:
        return self.count(area) == area.width * area.height

    def _find_edge(self, block: Block, downwards: bool) -> dict[int, list[int]]:
        """For each x in a block, each y of a floor; or with `downwards`, of a ceiling."""
        found: dict[int, list[int]] = {}
        if own := self._block(*block):
            area = block_area(block)
            edge = without(own, self.mask(area.move(0, 1 if downwards else -1)))
            for left, right, y in level_spans(edge, area):
                for x in range(left, right):
                    found.setdefault(x, []).append(y)
        return found

    def _make_block(self, column: int, row: int) -> Mask | None:
        area, bounds = block_area((column, row)), self._bounds
        if bounds.contains(area):
            return whole if (whole := self._rasterise(area)).count() else None
        result = Mask(area.size)
        for (x, width, from_x, from_width), (y, height, from_y, from_height) in product(
            _parts(area.left, area.right, bounds.left, bounds.right),
            _parts(area.top, area.bottom, bounds.top, bounds.bottom),
        ):
            part = self._rasterise(Rect(from_x, from_y, from_width, from_height))
            if part.get_size() != (width, height) and part.count():
                part = part.scale((width, height))
            result.draw(part, (x - area.x, y - area.y))
        return result if result.count() else None

    def _rasterise(self, area: Rect) -> Mask:
        result, pixel = Mask(area.size), self._pixel
        box = Box(area.left * pixel, area.top * pixel, area.right * pixel, area.bottom * pixel)
        for outline in self._outlines(box) if self._outlines else ():
            points = [(x / pixel - area.x, y / pixel - area.y) for x, y in outline]
            left, top, right, bottom = Box.around(points)
            if max(right - left, bottom - top) > SMALL_SHAPE:
                draw_convex(result, tuple(points))
            else:
                x0, y0 = math.floor(left), math.floor(top)
                result.draw(_small_shape(tuple([(x - x0, y - y0) for x, y in points])), (x0, y0))
        return result


def _parts(start: int, end: int, low: int, high: int) -> Iterator[tuple[int, int, int, int]]:
    """A span cut at the bounds: each part's start and length, then those of what it shows."""
    if start < low:
        yield start, min(end, low) - start, low, 1
    if (inside := min(end, high) - max(start, low)) > 0:
        yield max(start, low), inside, max(start, low), inside
    if end > high:
        yield max(start, high), end - max(start, high), high - 1, 1


@lru_cache(maxsize=256)
def _small_shape(outline: Outline) -> Mask:
    mask = Mask((SMALL_SHAPE + 1, SMALL_SHAPE + 1))
    draw_convex(mask, outline)
    return mask


def draw_convex(onto: Mask, outline: Outline) -> None:
    """Fill its box, then cut away what lies beside each slanting edge, row by row."""
    width, height = onto.get_size()
    left, top, right, bottom = map(first_pixel, Box.around(outline))
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
    if left >= right or top >= bottom:
        return
    shape, row = Mask((right - left, bottom - top), fill=True), Mask((right - left, 1), fill=True)
    clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(outline)) > 0
    for (x0, y0), (x1, y1) in edges(outline):
        if x0 == x1 or y0 == y1:
            continue
        # The row is slid sideways until it covers only what is beyond the edge.
        faces_right = (y1 > y0) == clockwise
        gap = min(x0, x1) - right if faces_right else left - max(x0, x1)
        if gap > 0:  # it cuts nothing from this part of a large shape
            continue
        shift = -left if faces_right else -right
        run = (x1 - x0) / (y1 - y0)
        for y in range(max(first_pixel(min(y0, y1)), top), min(first_pixel(max(y0, y1)), bottom)):
            x = min(max(math.ceil(x0 + (y + 0.5 - y0) * run - 0.5), left), right)
            shape.erase(row, (x + shift, y - top))
    onto.draw(shape, (left, top))
