"""What a map means to the simulation. It knows nothing of the constants, and never changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.config.values import Value
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.physics.shapes import Shape, TileGrid
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.rooms import Rooms
from game.sim.states import Lasts


class EntityDef(NamedTuple):
    """An object as the designer left it."""

    id: int  # Tiled's; negative for an entity that is painted on a tile layer
    kind: str
    outline: Outline  # one point, or round the object
    properties: Mapping[str, Value] = {}  # checked, and for 32 px tiles
    path: Outline = ()  # its line, or what it links to. A closed one ends where it starts


class Variable(NamedTuple):
    start: int = 0
    lasts: Lasts = "checkpoint"


class Carried(NamedTuple):
    """What a run takes from one level of a game into the next. Each part is sorted."""

    variables: tuple[tuple[str, int], ...] = ()  # those that last the game, unless at their start
    constants: tuple[tuple[str, Value], ...] = ()  # from power-ups that are kept


def signal_name(typed: str) -> str:
    """A signal's or a variable's name, as it is compared."""
    return typed.strip().casefold()


@dataclass(frozen=True, eq=False)
class Level:
    bounds: Box
    spawn: Point
    grids: tuple[TileGrid, ...] = ()
    shapes: tuple[Shape, ...] = ()
    entities: tuple[EntityDef, ...] = field(default=(), repr=False)
    par: int = 0  # its bronze time in steps, if it has one
    rooms: Rooms | None = None  # if it is made of the maps of a Tiled world
    # From its game.
    actions: tuple[str, ...] = ()  # beyond the basic ones
    variables: Mapping[str, Variable] = field(default_factory=dict)  # by `signal_name`
    carried: Carried = field(default_factory=Carried)

    @cached_property
    def _shape_index(self) -> SpatialHash[Shape]:
        return SpatialHash((Box.around(shape.outline), shape) for shape in self.shapes)

    @cached_property
    def _grid_index(self) -> SpatialHash[TileGrid]:
        return SpatialHash((grid.extent(), grid) for grid in self.grids)

    def bottom_at(self, x: float, y: float) -> float:
        """Where a fall from here leaves the level."""
        return self.rooms.span_at(x, y)[1] if self.rooms else self.bounds.bottom

    def spell(self, x: float, y: float) -> str:
        """A place in pixels, as Tiled shows an object's."""
        return self.rooms.spell(x, y) if self.rooms else f"{x:.0f},{y:.0f}"

    def shapes_within(self, area: Box) -> Iterator[Shape]:
        """All terrain that meets the area, and perhaps some that is just outside it."""
        for grid in self._grid_index.within(area) if self.rooms else self.grids:
            yield from grid.within(area)
        yield from self._shape_index.within(area)
