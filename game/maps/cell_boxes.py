"""The cells of a tile layer that are entities, one by one or joined into boxes."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from game.sim.physics.cells import Cells


class PaintedBox(NamedTuple):
    column: int
    row: int
    columns: int
    rows: int
    tile_number: int


def painted_boxes(
    cells: Cells, wanted: Collection[int], merging: Mapping[int, str]
) -> Iterator[PaintedBox]:
    """A box for each wanted cell, except that `merging` cells of one kind are joined.

    They join downwards first, so that the top of each box is a true top: of a ladder, or of water.
    """
    pillars: dict[tuple[str, int], list[PaintedBox]] = defaultdict(list)  # by kind and column
    for first, row, numbers in cells.strips():
        if not any(number in wanted for number in set(numbers)):
            continue
        for column, number in enumerate(numbers, first):
            if number in merging:
                stack = pillars[merging[number], column]
                if stack and stack[-1].row + stack[-1].rows == row:
                    stack[-1] = stack[-1]._replace(rows=stack[-1].rows + 1)
                else:
                    stack.append(PaintedBox(column, row, 1, 1, number))
            elif number in wanted:
                yield PaintedBox(column, row, 1, 1, number)
    growing: dict[tuple[str, int, int, int], PaintedBox] = {}  # by kind, row, rows and next column
    for (kind, column), stack in sorted(pillars.items()):
        for pillar in stack:
            left = growing.pop((kind, pillar.row, pillar.rows, column), None)
            joined = left._replace(columns=left.columns + 1) if left else pillar
            growing[kind, pillar.row, pillar.rows, column + 1] = joined
    yield from growing.values()
