"""A level under one set of constants: all that worlds share, with what is worked out from it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from game.config.schema import TILE, Config
from game.sim import footing
from game.sim.colliders import Colliders
from game.sim.entities import KINDS
from game.sim.entities.entity import Entity, Result, StageAccess, WallsNear
from game.sim.level import Level
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import grow
from game.sim.physics.placing import free_place
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.player.abilities import ABILITIES
from game.sim.player.ability import Abilities, Ability
from game.sim.terrain import Terrain


class Stage:
    def __init__(self, level: Level, config: Config) -> None:
        self.level, self.config = level, config
        self.entities = {p.id: KINDS[p.kind].of(p, config.scale) for p in level.entities}
        self._index = SpatialHash((each.reach(config), each) for each in self.entities.values())
        # Caches. None may refer back to the stage, or a reload would leave it to the collector.
        self._terrain_for = lru_cache(maxsize=8)(
            partial(Terrain, level, boxed=config.world.top_down)
        )
        self.colliders_for = lru_cache(maxsize=8)(
            partial(_colliders_for, self._terrain_for, self._index, config)
        )
        self.with_height = lru_cache(maxsize=64)(_with_height)
        self._abilities: dict[Config, Abilities] = {}
        self._by_entity: dict[int, Any] = {}
        self._zoned: dict[tuple[Entity, ...], Config] = {}
        self._respawn_points: dict[int, Point | None] = {}

        self.colliders = self.colliders_for(config.body.height)  # for the body when it stands
        self.terrain, self.near = self.colliders.terrain, self.colliders.near

    @cached_property
    def ring_terrain(self) -> Terrain:
        """A scattered ring is no larger than the body that it starts in."""
        width, size = self.config.body.width, self.config.rings.size
        return self._terrain_for(min(size, width), min(size, self.lowest_body), self.config.scale)

    # Its entities.

    @cached_property
    def goals(self) -> list[Entity]:
        return [each for each in self.entities.values() if each.finishes]

    @cached_property
    def checkpoints(self) -> list[Entity]:
        return [each for each in self.entities.values() if each.respawns]

    @cached_property
    def carrots(self) -> frozenset[int]:
        """The ids of its prizes."""
        return frozenset(each.id for each in self.entities.values() if each.prize)

    def entities_within(self, area: Box) -> list[Entity]:
        return self._index.within(area)

    def raisers_of(self, signal: str) -> Sequence[Entity]:
        return self.raisers.get(signal, ())

    def listeners_of(self, signal: str) -> Sequence[Entity]:
        return [each for each in self.entities.values() if signal in each.listens()]

    @cached_property
    def raisers(self) -> dict[str, list[Entity]]:
        """By signal."""
        raisers = defaultdict(list)
        for entity in self.entities.values():
            for signal in entity.raises():
                raisers[signal].append(entity)
        return dict(raisers)

    def cached(self, entity: Entity, work_out: Callable[[StageAccess], Result]) -> Result:
        if entity.id not in self._by_entity:
            self._by_entity[entity.id] = work_out(self)
        result: Result = self._by_entity[entity.id]
        return result

    def walls_for(self, width: float, height: float, area: Box) -> WallsNear:
        # Chunks to suit its size, or a small slow shot would test half a scaled map at each step.
        terrain = self._terrain_for(width, height, max(width / TILE, height / TILE, 1))
        blocks = (each for each in self.entities_within(area) if each.blocks and each.fixed)
        whole = [grow(each.outline, width, height, each.one_way) for each in blocks]
        return lambda x, y, reach: terrain.near(x, y, reach).walls + whole

    # Its rules.

    def rules_at(self, zones: list[Entity], x: float, y: float) -> Config:
        """The constants for feet that are here. Where zones set the same key, the later wins."""
        middle = y - self.config.body.height / 2
        inside = tuple([zone for zone in zones if zone.contains(x, middle)])
        if inside not in self._zoned:
            values = {key: value for zone in inside for key, value in zone.settings.items()}
            self._zoned[inside] = self.config.changed(values) if values else self.config
        return self._zoned[inside]

    @cached_property
    def _all_rules(self) -> list[Config]:
        """The level's constants, and those in each different zone."""
        zones = {tuple(each.settings.items()) for each in self.entities.values() if each.sets_rules}
        return [self.config, *(self.config.changed(dict(settings)) for settings in zones)]

    @cached_property
    def _ability_kinds(self) -> list[type[Ability]]:
        """Those that can be used anywhere in the level. The rest cost a step nothing."""
        afforded = {"", *(each.affords for each in self.entities.values())}
        usable = [
            kind
            for kind in sorted(ABILITIES.values(), key=lambda kind: kind.order)
            if kind.needs in afforded and any(kind(rules).is_on() for rules in self._all_rules)
        ]
        return [kind for kind in usable if kind.exclusive] or usable

    def abilities(self, rules: Config) -> Abilities:
        if rules not in self._abilities:
            self._abilities[rules] = Abilities([kind(rules) for kind in self._ability_kinds])
        return self._abilities[rules]

    def _every_ability(self) -> list[Ability]:
        made = (kind(rules) for kind in self._ability_kinds for rules in self._all_rules)
        return [ability for ability in made if ability.is_on()]

    def attacks(self) -> set[str]:
        return {ability.attack for ability in self._every_ability() if ability.attack}

    def top_speed(self) -> float:
        running = [rules.run.top_speed for rules in self._all_rules]
        moves = [ability.top_speed() for ability in self._every_ability()]
        return max(*running, *moves, *(each.launch_speed for each in self.entities.values()), 0)

    @cached_property
    def lowest_body(self) -> float:
        """The height of the lowest passage that the player can get through."""
        return min(
            [self.config.body.height, *(each.lowest_body() for each in self._every_ability())]
        )

    # Room for the player.

    def room_near(self, x: float, y: float, within: float | None = None) -> Point | None:
        """The nearest place where the body fits, by default less than a tile away."""
        within = within or TILE * self.config.scale
        nearby = self.near(x, y, within)
        blocks = (each for each in (*nearby.blocks, *nearby.movers) if each.fixed)
        return free_place([*nearby.walls, *map(self.colliders.hull, blocks)], x, y, within)

    def any_room_near(self, x: float, y: float) -> Point:
        """As `room_near`, but looking ever farther, and at last settling for the start."""
        for tiles in (1, 4, 16, 64):
            place = self.room_near(x, y, tiles * TILE * self.config.scale)
            if place and place[1] <= max(y, self.level.bounds.bottom):
                return place
        return self.level.spawn

    def is_safe_start(self, x: float, y: float) -> bool:
        return footing.is_safe_start(self.colliders, x, y)

    def respawn_point(self, checkpoint: int | None) -> Point:
        """At the entity with this id, or on safe ground near it, or else at the start."""
        if checkpoint is None or checkpoint not in self.entities:
            return self.level.spawn
        if checkpoint not in self._respawn_points:
            place = self.room_near(*self.entities[checkpoint].box.feet)
            if place and not self.is_safe_start(*place):
                place = footing.safe_ground_near(self.colliders, *place, self.level.spawn)
            self._respawn_points[checkpoint] = place
        return self._respawn_points[checkpoint] or self.level.spawn


def _colliders_for(
    terrain_for: Callable[..., Terrain],
    entities: SpatialHash[Entity],
    config: Config,
    height: float,
) -> Colliders:
    terrain = terrain_for(config.body.width, height, config.scale)
    return Colliders(terrain, entities, _with_height(config, height))


def _with_height(rules: Config, height: float) -> Config:
    return replace(rules, body=replace(rules.body, height=height))
