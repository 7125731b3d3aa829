"""How far each place is from the goal, round the walls but with no thought for gravity."""

import math
from collections.abc import Callable
from heapq import heappop, heappush

from game.config.schema import TILE
from game.sim.geometry import Box, span_at
from game.sim.stage import Stage

MOST_CELLS = 120_000  # a larger map gets coarser cells
SKY_ROWS = 4  # the top is open, so a way may lead over it
# What a cell costs to cross. A wall is dear but not barred, as a coarse cell may hide a way.
OPEN, WALL = 1, 60


class Distances:
    def __init__(self, stage: Stage, out_of_time: Callable[[], bool]) -> None:
        bounds = stage.level.bounds
        tile = TILE * stage.config.scale
        longest = max(bounds.width, bounds.height) * (SKY_ROWS + 2) / MOST_CELLS
        self._size = size = max(tile, math.sqrt(bounds.width * bounds.height / MOST_CELLS), longest)
        self._left, self._top = (
            bounds.left,
            bounds.top - SKY_ROWS * size * (not stage.config.world.top_down),
        )
        self._columns = max(math.ceil(bounds.width / size), 1)
        self._rows = max(math.ceil((bounds.bottom - self._top) / size), 1)
        self._half_body = stage.config.body.height / 2
        self._far = [math.inf] * (self._columns * self._rows)
        costs = self._costs(stage, out_of_time)
        goals = [thing.box for thing in stage.things.values() if thing.kind == "goal"]
        self._flood(costs, [cell for box in goals for cell in self._cells(box)])

    def at(self, x: float, y: float) -> float:
        """In px, for feet that are here. Smooth across a cell, so that small gains count."""
        column, share = divmod((x - self._left) / self._size - 0.5, 1)
        row = self._row(y - self._half_body) * self._columns
        one, other = (self._far[row + self._clamped(int(column) + side)] for side in (0, 1))
        if abs(one - other) > OPEN:  # one of them is a wall
            return (one if share < 0.5 else other) * self._size
        return (one + (other - one) * share) * self._size

    def _clamped(self, column: int) -> int:
        return min(max(column, 0), self._columns - 1)

    def _row(self, y: float) -> int:
        return min(max(int((y - self._top) // self._size), 0), self._rows - 1)

    def _cells(self, box: Box) -> list[int]:
        first, last = (self._clamped(int((x - self._left) // self._size)) for x in box[::2])
        rows = range(self._row(box.top), self._row(box.bottom - 1) + 1)
        return [row * self._columns + column for row in rows for column in range(first, last + 1)]

    def _costs(self, stage: Stage, out_of_time: Callable[[], bool]) -> bytearray:
        costs, bounds = bytearray([OPEN]) * len(self._far), stage.level.bounds
        for row in range(self._rows):
            y = self._top + (row + 0.5) * self._size
            if out_of_time():
                break
            for outline, material in stage.level.shapes_within(
                Box(bounds.left, y, bounds.right, y)
            ):
                if material == "solid" and (span := span_at(outline, y)):
                    first, end = (math.ceil((x - self._left) / self._size - 0.5) for x in span)
                    first, end = max(first, 0), min(end, self._columns)
                    if first < end:
                        start = row * self._columns
                        costs[start + first : start + end] = bytes([WALL]) * (end - first)
        return costs

    def _flood(self, costs: bytearray, goals: list[int]) -> None:
        far, columns = self._far, self._columns
        frontier = sorted((0, cell) for cell in goals)
        for cell in goals:
            far[cell] = 0
        while frontier:
            distance, cell = heappop(frontier)
            column = cell % columns
            beside = cell - (column > 0), cell + (column < columns - 1)
            for other in (*beside, cell - columns, cell + columns):
                if 0 <= other < len(far) and far[other] == math.inf:
                    far[other] = farther = distance + costs[other]
                    heappush(frontier, (farther, other))
