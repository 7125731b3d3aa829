"""A level under one set of constants: all that worlds share, with what is worked out from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import TypeAlias

from game.config.schema import TILE, Config
from game.sim.geometry import Box, Point, convex_hull
from game.sim.hull import Hull, grow
from game.sim.index import Index
from game.sim.level import Level
from game.sim.patches import Patches
from game.sim.placing import free_place
from game.sim.terrain import Terrain
from game.sim.things import KINDS
from game.sim.things.blocks import Breakable, Platform
from game.sim.things.markers import Zone
from game.sim.things.thing import Thing

WallsNear: TypeAlias = Callable[[float, float, float], list[Hull]]  # within a reach of x and y


@dataclass(slots=True)
class Nearby:
    walls: list[Hull]
    hazards: list[Hull]
    zones: list[Zone] = field(default_factory=list)
    platforms: list[Platform] = field(default_factory=list)
    breakables: list[Breakable] = field(default_factory=list)
    triggers: list[Thing] = field(default_factory=list)


class Stage(Patches[Nearby]):
    def __init__(self, level: Level, config: Config) -> None:
        super().__init__(config.scale)
        self.level, self.config = level, config
        terrain = partial(Terrain, level, boxed=config.world.top_down)
        self._terrain_for = lru_cache(maxsize=8)(terrain)  # by the size of a body
        self.terrain = self._terrain_for(config.body.width, config.body.height, config.scale)
        self.things = {p.id: KINDS[p.kind].of(p, config.scale) for p in level.things}
        self._index = Index((thing.reach(config), thing) for thing in self.things.values())
        self._hulls: dict[int, Hull] = {}
        self._courses: dict[int, list[Point]] = {}
        self._zoned: dict[tuple[Zone, ...], Config] = {}

    @cached_property
    def ring_terrain(self) -> Terrain:
        """A scattered ring is no larger than the body that it starts in."""
        body, size = self.config.body, self.config.rings.size
        return self._terrain_for(min(size, body.width), min(size, body.height), self.config.scale)

    def things_within(self, area: Box) -> list[Thing]:
        """All that can ever be in the area, in the map's order."""
        return self._index.within(area)

    def within(self, feet: Box) -> Nearby:
        body, nearby = self.config.body, Nearby(*self.terrain.within(feet))
        area = feet.padded(body.width / 2, 0)._replace(top=feet.top - body.height)
        for thing in self._index.within(area):
            if isinstance(thing, Zone):
                nearby.zones.append(thing)
            elif isinstance(thing, Platform):
                nearby.platforms.append(thing)
            elif isinstance(thing, Breakable):
                nearby.breakables.append(thing)
            else:
                nearby.triggers.append(thing)
        return nearby

    def hull(self, thing: Platform | Breakable) -> Hull:
        """Where it was placed, grown by the player's body."""
        if thing.id not in self._hulls:
            body, one_way = self.config.body, isinstance(thing, Platform) and thing.one_way
            outline = convex_hull(thing.outline)
            self._hulls[thing.id] = grow(outline, body.width, body.height, one_way, thing.id)
        return self._hulls[thing.id]

    def course(self, thing: Thing, plot: Callable[["Stage"], list[Point]]) -> list[Point]:
        """A thing's way through the terrain, plotted when it is first needed."""
        if thing.id not in self._courses:
            self._courses[thing.id] = plot(self)
        return self._courses[thing.id]

    def walls_for(self, width: float, height: float, area: Box) -> WallsNear:
        """What stops an enemy of this size: the terrain, and the area's breakables as if whole."""
        # Patches to suit its size, or a small slow shot would test half a scaled map at each step.
        terrain = self._terrain_for(width, height, max(width / TILE, height / TILE, 1))
        breakables = [t for t in self.things_within(area) if isinstance(t, Breakable)]
        whole = [grow(thing.outline, width, height) for thing in breakables]
        return lambda x, y, reach: terrain.near(x, y, reach).walls + whole

    def rules_at(self, zones: list[Zone], x: float, y: float) -> Config:
        """The constants for feet that are here. Where zones set the same key, the later wins."""
        middle = y - self.config.body.height / 2
        inside = tuple([zone for zone in zones if zone.holds(x, middle)])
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
