"""What a body of one size can meet near a place: terrain and entities, sorted by their roles."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import gcd
from typing import NamedTuple

from game.config.schema import Config
from game.sim.entities.entity import FIRST_SPAWNED, Entity
from game.sim.entities.inspection import overrides
from game.sim.physics.chunk_cache import ChunkCache
from game.sim.physics.geometry import Box, convex_hull
from game.sim.physics.hull import Hull, grow
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.terrain import Terrain

ACTIVE_RANGE = 1280  # px at scale 1: a placed entity that roams acts while the player is so near


class Filed(NamedTuple):
    """An entity, as it is looked up by place."""

    entity: Entity
    extent: Box  # it is somewhere in here
    range: Box  # and acts only while the player is in here

    @staticmethod
    def at(entity: Entity, extent: Box, scale: float) -> "Filed":
        far = ACTIVE_RANGE * scale
        return Filed(entity, extent, extent.padded(far, far) if entity.roams else extent)


@cache
def hooks_of(kind: type[Entity]) -> frozenset[str]:
    """A step is quick because it calls only the methods that a kind has overridden."""
    return frozenset(name for name in ("stand", "update", "touch") if overrides(kind, Entity, name))


class Nearby:
    def __init__(
        self,
        walls: list[Hull],
        hazards: list[Hull],
        area: Box,
        placed: Sequence[Filed],
        strays: Iterable[Filed] = (),
    ) -> None:
        self.walls, self.hazards, self.area, self.placed = walls, hazards, area, placed
        self.blocks: list[Entity] = []  # that stay put
        self.movers: list[Entity] = []  # blocks that move or carry
        self.floors: list[Entity] = []  # that notice being stood on
        self.actors: list[tuple[Entity, Box, bool]] = []  # each with its range, and `roams`
        self.update_every = 0  # steps: none of them acts more often
        self.triggers: list[tuple[Entity, Box]] = []  # to touch, and where
        self.zones: list[Entity] = []  # that set constants
        self.places: list[Entity] = []  # that afford an ability
        for each in placed:
            self._add(*each, has_strayed=False)
        for each in strays:
            self._add(*each, has_strayed=True)

    def _add(self, entity: Entity, extent: Box, range: Box, has_strayed: bool) -> None:
        hooks = hooks_of(type(entity))  # type: ignore[arg-type]  # a class is hashable
        travels = has_strayed or entity.has_own_place
        # A block that stays put may have a wider reach, from which it only acts.
        if entity.blocks and (extent if travels else entity.box).padded(1, 1).overlaps(self.area):
            (self.movers if travels or entity.belt_speed else self.blocks).append(entity)
            if "stand" in hooks:
                self.floors.append(entity)
        if entity.id >= FIRST_SPAWNED:  # it acts and is touched wherever it is
            return
        if "update" in hooks:
            self.actors.append((entity, range, entity.roams))
            self.update_every = gcd(self.update_every, entity.update_every)
        if "touch" in hooks:
            self.triggers.append((entity, extent))
        elif entity.sets_rules:
            self.zones.append(entity)
        if entity.affords:
            self.places.append(entity)


class Colliders(ChunkCache[Nearby]):
    def __init__(self, terrain: Terrain, entities: SpatialHash[Filed], config: Config) -> None:
        super().__init__(config.scale)
        self.terrain, self.config = terrain, config
        self._entities = entities
        self._hulls: dict[int, Hull] = {}

    def within(self, feet: Box) -> Nearby:
        area = feet.padded(self.terrain.width / 2, 0)._replace(top=feet.top - self.terrain.height)
        return Nearby(*self.terrain.within(feet), area, self._entities.within(area))

    def hull(self, entity: Entity) -> Hull:
        """Where it was placed or spawned, grown by the body."""
        hull = self._hulls.get(entity.id)
        if hull is None:
            hull = _grown(entity, self.terrain.width, self.terrain.height)
            if entity.id < FIRST_SPAWNED:  # two worlds may give one id to different things
                self._hulls[entity.id] = hull
        return hull


@lru_cache(maxsize=256)
def _grown(entity: Entity, width: float, height: float) -> Hull:
    return grow(convex_hull(entity.outline), width, height, entity.one_way, entity.id)
