"""Finding what lies near a place, at a cost that does not grow with the map."""

from collections.abc import Iterable
from itertools import product
from typing import Generic, TypeVar

from game.sim.geometry import Box

Item = TypeVar("Item")
FINEST = 256  # px


class Index(Generic[Item]):
    """Grids of doubling size. Each item goes in the one that fits it, so in four cells at most."""

    def __init__(self, entries: Iterable[tuple[Box, Item]]) -> None:
        self._entries = list(entries)
        self._grids: dict[int, dict[tuple[int, int], list[int]]] = {}
        for number, (box, _) in enumerate(self._entries):
            size = FINEST << int(max(box.width, box.height) // FINEST).bit_length()
            grid = self._grids.setdefault(size, {})
            for cell in product(*cells_under(box, size)):
                grid.setdefault(cell, []).append(number)

    def within(self, area: Box) -> list[Item]:
        """The items whose boxes meet the area, in the order in which they were given."""
        numbers: set[int] = set()
        for size, grid in self._grids.items():
            columns, rows = cells_under(area, size)
            for cell in grid if len(columns) * len(rows) > len(grid) else product(columns, rows):
                numbers.update(grid.get(cell, ()))
        entries = (self._entries[number] for number in sorted(numbers))
        return [item for box, item in entries if box.meets(area)]


def cells_under(box: Box, size: float) -> tuple[range, range]:
    return (
        range(int(box.left // size), int(box.right // size) + 1),
        range(int(box.top // size), int(box.bottom // size) + 1),
    )
