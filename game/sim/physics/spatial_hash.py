"""Finding what lies near a place, at a cost that does not grow with the map."""

from collections.abc import Iterable
from itertools import product
from typing import Generic, TypeAlias, TypeVar

from game.sim.physics.geometry import Box

Item = TypeVar("Item")
Entry: TypeAlias = tuple[float, float, float, float, int, Item]  # its box, and its place in order
MIN_CELL_SIZE = 256  # px


class SpatialHash(Generic[Item]):
    """Grids of doubling size. Each item goes in the one that fits it, so in four cells at most."""

    def __init__(self, entries: Iterable[tuple[Box, Item]]) -> None:
        self._grids: dict[int, dict[tuple[int, int], list[Entry[Item]]]] = {}
        for number, (box, item) in enumerate(entries):
            entry = (*box, number, item)
            size = MIN_CELL_SIZE << int(max(box.width, box.height) // MIN_CELL_SIZE).bit_length()
            grid = self._grids.setdefault(size, {})
            for cell in product(*cells_under(box, size)):
                grid.setdefault(cell, []).append(entry)

    def within(self, area: Box) -> list[Item]:
        """The items whose boxes meet the area, in the order in which they were given."""
        left, top, right, bottom = area
        found: dict[int, Item] = {}
        for size, grid in self._grids.items():
            columns, rows = cells_under(area, size)
            for cell in grid if len(columns) * len(rows) > len(grid) else product(columns, rows):
                for x0, y0, x1, y1, number, item in grid.get(cell, ()):
                    if x0 <= right and left <= x1 and y0 <= bottom and top <= y1:
                        found[number] = item
        return [found[number] for number in sorted(found)]


def cells_under(box: Box, size: float) -> tuple[range, range]:
    return (
        range(int(box.left // size), int(box.right // size) + 1),
        range(int(box.top // size), int(box.bottom // size) + 1),
    )
