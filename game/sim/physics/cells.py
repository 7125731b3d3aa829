"""A layer's grid of tile numbers, stored so that empty space costs nothing."""

from array import array
from collections.abc import Iterator, Mapping, Sequence

STRIP = 64  # cells
_BLANK = array("I", [0] * STRIP)


class Cells:
    """Tile numbers by column and row, either of which may be negative. 0 is no tile."""

    def __init__(self) -> None:
        self._strips: dict[tuple[int, int], array[int]] = {}
        self._numbers: frozenset[int] | None = None

    def put(self, column: int, row: int, numbers: Sequence[int]) -> None:
        """Set a run of cells, rightwards from `column`. For loading only: worlds share a grid."""
        done, self._numbers = 0, None
        while done < len(numbers):
            strip, start = divmod(column + done, STRIP)
            part = numbers[done : done + STRIP - start]
            if any(part) or (row, strip) in self._strips:
                cells = self._strips.setdefault((row, strip), _BLANK[:])
                cells[start : start + len(part)] = array("I", part)
            done += len(part)

    def renumbered(self, numbers: Mapping[int, int]) -> "Cells":
        copy, lookup = Cells(), {0: 0, **numbers}.__getitem__
        copy._strips = {key: array("I", map(lookup, cells)) for key, cells in self._strips.items()}
        return copy

    def row(self, row: int, first: int, last: int) -> Sequence[int]:
        """The cells from column `first` to column `last`, both included."""
        if first // STRIP == last // STRIP:
            return self._strips.get((row, first // STRIP), _BLANK)[first % STRIP : last % STRIP + 1]
        joined = array("I")
        for strip in range(first // STRIP, last // STRIP + 1):
            joined += self._strips.get((row, strip), _BLANK)
        return joined[first % STRIP : first % STRIP + last - first + 1]

    def strips(self) -> Iterator[tuple[int, int, Sequence[int]]]:
        """Each stretch that holds a tile, as its first column, its row and its cells."""
        for row, strip in sorted(self._strips):
            yield strip * STRIP, row, self._strips[row, strip]

    def blocks(self, columns: range, rows: range) -> list[tuple[range, range]]:
        """Rectangles to scan for the tiles in this one: itself, or if it is vast, its strips."""
        if len(rows) * (len(columns) // STRIP + 1) <= 4 * len(self._strips) + 256:
            return [(columns, rows)]
        parts = (
            (range(max(first, columns.start), min(first + STRIP, columns.stop)), row)
            for first, row, _ in self.strips()
        )
        return [(part, range(row, row + 1)) for part, row in parts if part and row in rows]

    def numbers(self) -> frozenset[int]:
        """The tile numbers in use."""
        if self._numbers is None:
            self._numbers = frozenset().union(*self._strips.values()) - {0}
        return self._numbers

    def count(self) -> int:
        """How many cells hold a tile."""
        return sum(STRIP - cells.count(0) for cells in self._strips.values())
