"""All that can block a body in one step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.sim.colliders import Colliders, Nearby
from game.sim.entities.entity import Entity, WorldAccess
from game.sim.physics.hull import Hull


class Mover(NamedTuple):
    """A moving block where it ends this step, and how far it came."""

    hull: Hull
    dx: float
    dy: float
    belt: float  # how much farther along x its top carries a rider


class TracksMovement(WorldAccess, Protocol):
    def displacement(self, entity: Entity) -> tuple[float, float, float, float]:
        """How far it is from where it was placed, and how far it came in this step."""


class Walls:
    """Of what is nearby: the terrain, and the entities that are solid in this step."""

    __slots__ = ("_world", "fixed", "hits", "hulls", "movers", "nearby")

    def __init__(
        self, world: TracksMovement, colliders: Colliders, nearby: Nearby, ignored: int | None
    ) -> None:
        self._world, self.nearby = world, nearby
        self.hulls = self.fixed = nearby.walls
        self.movers: Sequence[Mover] = ()
        self.hits: tuple[tuple[Entity, float], ...] = ()  # what was run into, and at what speed
        if nearby.blocks:
            solid = [colliders.hull(e) for e in nearby.blocks if _is_solid(e, world, ignored)]
            self.hulls = self.fixed = self.fixed + solid
        if nearby.movers:
            self.movers = [
                _mover(colliders.hull(each), world.displacement(each), each.belt_speed)
                for each in nearby.movers
                if _is_solid(each, world, ignored)
            ]
            self.hulls = self.fixed + [mover.hull for mover in self.movers]

    def gives_way(self, wall: Hull, speed: float) -> bool:
        """The body has met this wall. True if it passes through, and the wall is out of its way."""
        if wall.owner is None:
            return False
        entity = next(e for e in (*self.nearby.blocks, *self.nearby.movers) if e.id == wall.owner)
        self.hits += ((entity, speed),)
        if not entity.gives_way(self._world, speed):
            return False
        self.hulls.remove(wall)
        return True


def _is_solid(entity: Entity, world: WorldAccess, ignored: int | None) -> bool:
    return not (entity.id == ignored or world.is_removed(entity)) and entity.is_solid(world)


@lru_cache(maxsize=256)  # a step asks twice: to be carried, and to move
def _mover(placed: Hull, moved: tuple[float, float, float, float], belt: float) -> Mover:
    x, y, dx, dy = moved
    return Mover(placed.moved(x, y), dx, dy, belt)
