"""What a body of one size can meet near a place: terrain and entities, sorted by their roles."""

from dataclasses import dataclass, field
from functools import cache

from game.config.schema import Config
from game.sim.entities.entity import Entity, overrides
from game.sim.physics.chunk_cache import ChunkCache
from game.sim.physics.geometry import Box, convex_hull
from game.sim.physics.hull import Hull, grow
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.terrain import Terrain


@dataclass(slots=True)
class Nearby:
    walls: list[Hull]
    hazards: list[Hull]
    blocks: list[Entity] = field(default_factory=list)  # that stay put
    movers: list[Entity] = field(default_factory=list)  # blocks that move or carry
    floors: list[Entity] = field(default_factory=list)  # that notice being stood on
    actors: list[Entity] = field(default_factory=list)  # that do something in each step
    triggers: list[tuple[Entity, Box]] = field(default_factory=list)  # to touch, and their reach
    zones: list[Entity] = field(default_factory=list)  # that set constants
    places: list[Entity] = field(default_factory=list)  # that afford an ability


@cache
def _hooks(kind: type[Entity]) -> frozenset[str]:
    """A step is quick because it calls only the methods that a kind has overridden."""
    names = "displacement", "stand", "update", "touch"
    return frozenset(name for name in names if overrides(kind, Entity, name))


class Colliders(ChunkCache[Nearby]):
    def __init__(self, terrain: Terrain, entities: SpatialHash[Entity], config: Config) -> None:
        super().__init__(config.scale)
        self.terrain, self.config, self.body = terrain, config, config.body
        self._entities = entities
        self._hulls: dict[int, Hull] = {}

    def within(self, feet: Box) -> Nearby:
        body, nearby = self.body, Nearby(*self.terrain.within(feet))
        area = feet.padded(body.width / 2, 0)._replace(top=feet.top - body.height)
        for entity in self._entities.within(area):
            hooks = _hooks(type(entity))  # type: ignore[arg-type]  # a class is hashable
            # A block that stays put may have a wider reach, from which it only acts.
            if entity.blocks and (not entity.fixed or entity.box.padded(1, 1).overlaps(area)):
                (nearby.movers if "displacement" in hooks else nearby.blocks).append(entity)
                if "stand" in hooks:
                    nearby.floors.append(entity)
            if "update" in hooks:
                nearby.actors.append(entity)
            if "touch" in hooks:
                nearby.triggers.append((entity, entity.reach(self.config)))
            if entity.sets_rules:
                nearby.zones.append(entity)
            if entity.affords:
                nearby.places.append(entity)
        return nearby

    def hull(self, entity: Entity) -> Hull:
        """Where it was placed, grown by the body."""
        if entity.id not in self._hulls:
            outline, body = convex_hull(entity.outline), self.body
            self._hulls[entity.id] = grow(
                outline, body.width, body.height, entity.one_way, entity.id
            )
        return self._hulls[entity.id]
