"""A level under one set of constants: all that worlds share, with what is worked out from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import TypeAlias

from game.config.schema import TILE, Config
from game.sim.entities import KINDS
from game.sim.entities.blocks import Breakable, Platform
from game.sim.entities.entity import Entity
from game.sim.entities.markers import Zone
from game.sim.level import Level
from game.sim.physics.chunk_cache import ChunkCache
from game.sim.physics.geometry import Box, Point, convex_hull
from game.sim.physics.hull import Hull, grow
from game.sim.physics.placing import free_place
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.terrain import Terrain

WallsNear: TypeAlias = Callable[[float, float, float], list[Hull]]  # within a reach of x and y


@dataclass(slots=True)
class Nearby:
    walls: list[Hull]
    hazards: list[Hull]
    zones: list[Zone] = field(default_factory=list)
    platforms: list[Platform] = field(default_factory=list)
    breakables: list[Breakable] = field(default_factory=list)
    triggers: list[Entity] = field(default_factory=list)


class Stage(ChunkCache[Nearby]):
    def __init__(self, level: Level, config: Config) -> None:
        super().__init__(config.scale)
        self.level, self.config = level, config
        terrain = partial(Terrain, level, boxed=config.world.top_down)
        self._terrain_for = lru_cache(maxsize=8)(terrain)  # by the size of a body
        self.terrain = self._terrain_for(config.body.width, config.body.height, config.scale)
        self.entities = {p.id: KINDS[p.kind].of(p, config.scale) for p in level.entities}
        self._index = SpatialHash(
            (entity.reach(config), entity) for entity in self.entities.values()
        )
        self._hulls: dict[int, Hull] = {}
        self._courses: dict[int, list[Point]] = {}
        self._zoned: dict[tuple[Zone, ...], Config] = {}

    @cached_property
    def ring_terrain(self) -> Terrain:
        """A scattered ring is no larger than the body that it starts in."""
        body, size = self.config.body, self.config.rings.size
        return self._terrain_for(min(size, body.width), min(size, body.height), self.config.scale)

    def entities_within(self, area: Box) -> list[Entity]:
        """All that can ever be in the area, in the map's order."""
        return self._index.within(area)

    def within(self, feet: Box) -> Nearby:
        body, nearby = self.config.body, Nearby(*self.terrain.within(feet))
        area = feet.padded(body.width / 2, 0)._replace(top=feet.top - body.height)
        for entity in self._index.within(area):
            if isinstance(entity, Zone):
                nearby.zones.append(entity)
            elif isinstance(entity, Platform):
                nearby.platforms.append(entity)
            elif isinstance(entity, Breakable):
                nearby.breakables.append(entity)
            else:
                nearby.triggers.append(entity)
        return nearby

    def hull(self, entity: Platform | Breakable) -> Hull:
        """Where it was placed, grown by the player's body."""
        if entity.id not in self._hulls:
            body, one_way = self.config.body, isinstance(entity, Platform) and entity.one_way
            outline = convex_hull(entity.outline)
            self._hulls[entity.id] = grow(outline, body.width, body.height, one_way, entity.id)
        return self._hulls[entity.id]

    def course(self, entity: Entity, plot: Callable[["Stage"], list[Point]]) -> list[Point]:
        """An entity's way through the terrain, plotted when it is first needed."""
        if entity.id not in self._courses:
            self._courses[entity.id] = plot(self)
        return self._courses[entity.id]

    def walls_for(self, width: float, height: float, area: Box) -> WallsNear:
        """What stops an enemy of this size: the terrain, and the area's breakables as if whole."""
        # Patches to suit its size, or a small slow shot would test half a scaled map at each step.
        terrain = self._terrain_for(width, height, max(width / TILE, height / TILE, 1))
        breakables = [t for t in self.entities_within(area) if isinstance(t, Breakable)]
        whole = [grow(entity.outline, width, height) for entity in breakables]
        return lambda x, y, reach: terrain.near(x, y, reach).walls + whole

    def rules_at(self, zones: list[Zone], x: float, y: float) -> Config:
        """The constants for feet that are here. Where zones set the same key, the later wins."""
        middle = y - self.config.body.height / 2
        inside = tuple([zone for zone in zones if zone.contains(x, middle)])
        if inside not in self._zoned:
            values = {key: value for zone in inside for key, value in zone.settings.items()}
            self._zoned[inside] = self.config.changed(values)
        return self._zoned[inside]

    def room_near(self, x: float, y: float, within: float | None = None) -> Point | None:
        """The nearest place where the body fits, by default less than a tile away."""
        within = within or TILE * self.config.scale
        nearby = self.near(x, y, within)
        return free_place([*nearby.walls, *map(self.hull, nearby.breakables)], x, y, within)

    def any_room_near(self, x: float, y: float) -> Point:
        """As `room_near`, but looking ever farther, and at last settling for the start."""
        for tiles in (1, 4, 16, 64):
            place = self.room_near(x, y, tiles * TILE * self.config.scale)
            if place and place[1] <= max(y, self.level.bounds.bottom):
                return place
        return self.level.spawn
