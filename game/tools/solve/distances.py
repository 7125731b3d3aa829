"""A guess at how far each place is from the goal: a flood fill, round walls and mindful of climbs.

It only leads the search, so it bars nothing: what looks impossible is merely dear.
"""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from game.config.schema import TILE
from game.sim.entities.launcher import Launcher
from game.sim.physics.geometry import Box, span_at
from game.sim.stage import Stage

MAX_CELLS = 120_000  # a larger map gets coarser cells
SKY_ROWS = 4  # the top is open, so a way may lead over it
OPEN, WALL, UNAIDED_CLIMB = 1, 200, 40  # the cost of a cell
JUMP_ACROSS = 5  # tiles that a jump from a footing is taken to reach to each side


class Distances:
    def __init__(self, stage: Stage, out_of_time: Callable[[], bool]) -> None:
        self._stage, bounds, config = stage, stage.level.bounds, stage.config
        self._size = size = max(
            TILE * config.scale,
            math.sqrt(bounds.width * bounds.height / MAX_CELLS),
            max(bounds.width, bounds.height) * (SKY_ROWS + 2) / MAX_CELLS,
        )
        self._left = bounds.left
        self._top = bounds.top - (0 if config.world.top_down else SKY_ROWS * size)
        self._columns = max(math.ceil(bounds.width / size), 1)
        self._rows = max(math.ceil((bounds.bottom - self._top) / size), 1)
        count = self._columns * self._rows
        self._costs = bytearray([OPEN]) * count
        self._climbs = bytearray([0 if config.world.top_down else UNAIDED_CLIMB]) * count
        self._far = [math.inf] * count
        self._survey_terrain(out_of_time)
        self._survey_entities()
        self._flood()

    def at(self, x: float, y: float) -> float:
        """In px, for feet that are here. Smooth across a cell, so that small gains count."""
        column, share = divmod((x - self._left) / self._size - 0.5, 1)
        row = self._row(y - self._stage.config.body.height / 2) * self._columns
        one, other = (self._far[row + self._clamped(int(column) + side)] for side in (0, 1))
        if abs(one - other) > OPEN:  # one of them is in a wall or a slope
            return min(one, other) * self._size
        return (one + (other - one) * share) * self._size

    def _clamped(self, column: int) -> int:
        return min(max(column, 0), self._columns - 1)

    def _row(self, y: float) -> int:
        return min(max(int((y - self._top) // self._size), 0), self._rows - 1)

    def _slices(self, box: Box) -> Iterator[slice]:
        """The cells under a box, row by row."""
        first, last = (self._clamped(int((x - self._left) // self._size)) for x in box[::2])
        for row in range(self._row(box.top), self._row(box.bottom - 0.01) + 1):
            yield slice(row * self._columns + first, row * self._columns + last + 1)

    def _survey_terrain(self, out_of_time: Callable[[], bool]) -> None:
        level, size = self._stage.level, self._size
        floors: list[Box] = []
        for row in range(self._rows):
            if out_of_time():
                break
            top, start = self._top + row * size, row * self._columns
            band = Box(level.bounds.left, top + 0.01, level.bounds.right, top + size - 0.01)
            for outline, material in level.shapes_within(band):
                if material == "one_way":
                    floors.append(Box.around(outline))
                elif material == "solid" and (span := span_at(outline, top + size / 2)):
                    first, end = (math.ceil((x - self._left) / size - 0.5) for x in span)
                    first, end = max(first, 0), min(end, self._columns)
                    self._costs[start + first : start + max(end, first)] = [WALL] * (end - first)
            for column in range(self._columns if row else 0):
                if self._costs[start + column] > self._costs[start + column - self._columns]:
                    x = self._left + (column + 0.5) * size
                    floors.append(Box(x, top, x, top))
        for floor in floors:
            self._allow_rise(floor._replace(bottom=floor.top), self._stage.config.jump.speed)

    def _survey_entities(self) -> None:
        config = self._stage.config
        for entity in self._stage.entities.values():
            if entity.blocks:
                self._allow_rise(entity.reach(config), config.jump.speed)
            elif isinstance(entity, Launcher) and 0 < entity.direction % 360 < 180:
                self._allow_rise(entity.box, entity.speed)
            elif any(key.startswith(("air.", "jump.")) for key in entity.settings):
                self._allow_rise(entity.box, config.jump.speed)

    def _allow_rise(self, footing: Box, speed: float) -> None:
        config = self._stage.config
        rise = speed**2 / 2 / max(config.air.gravity, 1e-3) + config.body.height / 2
        reach = footing.padded(JUMP_ACROSS * TILE * config.scale, 0)
        for cells in self._slices(reach._replace(top=footing.top - rise)):
            self._climbs[cells] = bytes(cells.stop - cells.start)

    def _flood(self) -> None:
        far, costs, columns = self._far, self._costs, self._columns
        goals = (goal.box for goal in self._stage.goals)
        rows = (range(part.start, part.stop) for box in goals for part in self._slices(box))
        frontier = sorted((0, cell) for row in rows for cell in row)
        while frontier:
            distance, cell = heappop(frontier)
            if far[cell] <= distance:
                continue
            far[cell], column = distance, cell % columns
            # The flood runs against the way of the player, who climbs here from the cell below.
            ways = (cell - (column > 0), 0), (cell + (column < columns - 1), 0), (cell - columns, 0)
            for other, climb in (*ways, (cell + columns, self._climbs[cell])):
                if 0 <= other < len(far) and far[other] == math.inf:
                    heappush(frontier, (distance + costs[other] + climb, other))
