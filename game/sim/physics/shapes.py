"""Fixed terrain: convex shapes, alone or on a grid of tiles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from game.sim.physics.cells import Cells
from game.sim.physics.geometry import Box, Outline, Point, shifted

Material: TypeAlias = Literal["solid", "one_way", "hazard"]


class Shape(NamedTuple):
    outline: Outline  # convex
    material: Material = "solid"


@dataclass(frozen=True, eq=False)
class TileGrid:
    """Terrain on a tile layer. Shapes are made only where they are asked for."""

    cells: Cells
    origin: Point
    tile_size: Point
    shapes: Mapping[int, tuple[Shape, ...]]  # by tile number, from the cell's top left

    @cached_property
    def whole_cell(self) -> Shape:
        return Shape(Box(0, 0, *self.tile_size).corners())

    @cached_property
    def whole(self) -> frozenset[int]:
        return frozenset(n for n, shapes in self.shapes.items() if shapes == (self.whole_cell,))

    @cached_property
    def overhang(self) -> Box:
        """The bounding box of all tiles' shapes: an oversized tile reaches beyond its cell."""
        points = [p for shapes in self.shapes.values() for shape in shapes for p in shape.outline]
        return Box.around([*points, (0, 0), self.tile_size])

    def extent(self) -> Box:
        """All its shapes lie in this box."""
        (width, height), (left, top, right, bottom) = self.tile_size, self.overhang
        strips = self.cells.strips()
        ends = Box.around(
            (x, row) for first, row, each in strips for x in (first, first + len(each))
        )
        cells = Box(ends.left * width, ends.top * height, ends.right * width, ends.bottom * height)
        x0, y0, x1, y1 = cells.moved(*self.origin)
        return Box(x0 + left, y0 + top, x1 + right, y1 + bottom)

    def within(self, area: Box) -> Iterator[Shape]:
        (width, height), (x0, y0), overhang = self.tile_size, self.origin, self.overhang
        first = int((area.left - x0 - overhang.right) // width)
        last = int((area.right - x0 - overhang.left) // width)
        first_row = int((area.top - y0 - overhang.bottom) // height)
        last_row = int((area.bottom - y0 - overhang.top) // height)
        for block in self.cells.blocks(range(first, last + 1), range(first_row, last_row + 1)):
            yield from self._shapes_in(*block)

    def _shapes_in(self, columns: range, rows: range) -> Iterator[Shape]:
        """Whole solid cells are merged into boxes (greedy meshing), so there are fewer to test."""
        (width, height), (x0, y0), first = self.tile_size, self.origin, columns.start
        growing: dict[tuple[int, int], int] = {}  # columns from and to: the row where they began
        for row in range(rows.start, rows.stop + 1):
            numbers = self.cells.row(row, first, columns.stop - 1) if row < rows.stop else ()
            runs, column = {}, first
            for whole, group in groupby(numbers, self.whole.__contains__):
                run = list(group)
                if whole:
                    span = column, column + len(run)
                    runs[span] = growing.pop(span, row)
                elif any(run):
                    for at, number in enumerate(run, column):
                        for outline, material in self.shapes.get(number, ()):
                            place = x0 + at * width, y0 + row * height
                            yield Shape(shifted(outline, *place), material)
                column += len(run)
            for (start, end), top in growing.items():
                box = Box(start * width, top * height, end * width, row * height)
                yield Shape(box.moved(x0, y0).corners())
            growing = runs
