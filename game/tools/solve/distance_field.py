"""A guess at how far each cell is from some places: Dijkstra's algorithm, run lazily.

It bars nothing. A wall, or a climb that no jump explains, is merely costly.
"""

from array import array
from collections import defaultdict
from functools import lru_cache

from game.sim.entities.entity import Entity
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.nav_grid import OUT_OF_REACH, WALL, NavGrid

UNKNOWN = -1
BARRIER = 1000  # the factor on the price of a wall or a climb, in an `OutwardField`
FLIGHT = 200  # and there, the price of going level through a cell that no jump reaches


class DistanceField:
    def __init__(self, grid: NavGrid, places: tuple[Box, ...], shut: tuple[Box, ...] = ()) -> None:
        """`shut` are blocks that count as walls, such as the gates that are still locked."""
        self.grid, self._cells = grid, grid.cells_with(shut) if shut else grid.cells
        self._distances = array("i", [UNKNOWN if places else 0]) * len(grid.cells)
        # Costs are small whole numbers, so a list for each distance does the work of a heap.
        self._frontier: defaultdict[int, list[int]] = defaultdict(list)
        self._frontier[0] = [c for box in places for row in grid.cells_under(box) for c in row]
        self._radius = 0

    def at(self, x: float, y: float) -> int:
        """In cells, for feet that are here."""
        cell = self.grid.cell_at(x, y)
        while self._distances[cell] == UNKNOWN:
            self._spread()
        return self._distances[cell]

    def way_from(self, x: float, y: float) -> tuple[int, int]:
        """Which way, along x and along y, the distance falls: -1, 0 or 1."""
        size, farther = self.grid.size, self.at(x, y) + 1
        # How far the flood has gone must not show, or one search would change the next.
        neighbours = (x - size, y), (x + size, y), (x, y - size), (x, y + size)
        known = (self._distances[self.grid.cell_at(*point)] for point in neighbours)
        left, right, above, below = (
            farther if distance == UNKNOWN else min(distance, farther) for distance in known
        )
        return sign(left - right), sign(above - below)

    def next_bend(self, x: float, y: float, within: float) -> Point | None:
        """A point just past where the way from here stops running level, if that is so near."""
        size = self.grid.size
        for _ in range(int(within / size)):
            way, way_down = self.way_from(x, y)
            if not way:
                return self.grid.middle_x(x), y + way_down * size
            x += way * size
        return None

    def _spread(self) -> None:
        """One more ring of cells. It spreads from the goal, so costs are for moving inwards."""
        distances, frontier, radius = self._distances, self._frontier, self._radius
        cells, columns, entrances = self._cells, self.grid.columns, self.grid.entrances
        for cell in frontier.pop(radius, ()):
            if distances[cell] != UNKNOWN:
                continue
            distances[cell] = radius
            for other in (cell - 1, cell + 1, cell - columns, *entrances.get(cell, ())):
                if distances[other] == UNKNOWN and cells[other]:
                    frontier[radius + cells[other]].append(other)
            below = cell + columns
            if distances[below] == UNKNOWN and cells[below]:
                climb = self.grid.climbs[cell] if cells[cell] == OUT_OF_REACH else 0
                frontier[radius + cells[below] + climb].append(below)
        self._radius += 1


class OutwardField(DistanceField):
    """How far each cell is from the player. A long walk counts as nearer than one barrier."""

    def __init__(self, world: World, shut: tuple[Box, ...]) -> None:
        unsure = frozenset(
            each.id for each in world.stage.entities.values() if _is_unsure_footing(each, world)
        )
        super().__init__(_cautious_grid_of(world.stage, unsure), (world.player_box,), shut)
        self._exits = defaultdict[int, list[int]](list)
        for exit, entrances in self.grid.entrances.items():
            for cell in entrances:
                self._exits[cell].append(exit)

    def _spread(self) -> None:
        distances, cells, columns = self._distances, self._cells, self.grid.columns
        radius = min(self._frontier)
        for cell in self._frontier.pop(radius):
            if distances[cell] != UNKNOWN:
                continue
            distances[cell], above = radius, cell - columns
            for other in (cell - 1, cell + 1, above, cell + columns, *self._exits.get(cell, ())):
                if distances[other] == UNKNOWN and (cost := cells[other]):
                    if cost == OUT_OF_REACH and other != cell + columns:
                        cost = BARRIER * self.grid.climbs[other] if other == above else FLIGHT
                    elif cost == WALL:
                        cost *= BARRIER
                    self._frontier[radius + cost].append(other)


def _is_unsure_footing(entity: Entity, world: World) -> bool:
    """An enemy, or a floor that still waits for its signal."""
    is_waiting = entity.one_way and not entity.listens <= world.signals
    return entity.harmful or (is_waiting and not entity.is_solid(world))


_grid_of, _cautious_grid_of = lru_cache(maxsize=1)(NavGrid), lru_cache(maxsize=2)(NavGrid)


@lru_cache(maxsize=24)
def distances_to(
    stage: Stage, places: tuple[Box, ...], shut: tuple[Box, ...] = ()
) -> DistanceField:
    return DistanceField(_grid_of(stage), places, shut)
