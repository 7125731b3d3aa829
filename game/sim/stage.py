"""A level under one set of constants: all that worlds share, with what is worked out from it."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from game.config.schema import TILE, Config
from game.config.values import Value
from game.sim import footing
from game.sim.colliders import Colliders, Filed
from game.sim.entities import KINDS
from game.sim.entities.entity import (
    FIRST_SPAWNED,
    READERS,
    WRITERS,
    Entity,
    Result,
    StageAccess,
    with_offspring,
)
from game.sim.entities.inspection import calls, first_arguments
from game.sim.entities.patroller import MAX_DROP, Patroller
from game.sim.keys import ACTIONS, BASIC_ACTIONS
from game.sim.level import Level, Variable, signal_name
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.physics.hull import grow
from game.sim.physics.obstacles import Obstacles
from game.sim.physics.placing import free_place
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.player.abilities import ABILITIES
from game.sim.player.ability import Abilities, Ability
from game.sim.states import Lasts
from game.sim.terrain import Terrain

Constants = tuple[tuple[str, Value], ...]
SQUARE = 256  # px: a small search for entities is answered from a list for each such square
MAX_CACHED = 4096


class Stage:
    def __init__(self, level: Level, config: Config) -> None:
        self.level, self.config = level, config
        self.entities = {p.id: KINDS[p.kind].of(p, config.scale) for p in level.entities}
        # Caches. None may refer back to the stage, or a reload would leave it to the collector.
        self._terrain_for = lru_cache(maxsize=32)(
            partial(Terrain, level, boxed=config.world.top_down)
        )
        self.with_height = lru_cache(maxsize=64)(_with_height)
        self.with_constants = lru_cache(maxsize=256)(_with_constants)
        self._abilities: dict[Config, Abilities] = {}
        self._by_entity: dict[object, Any] = {}
        self._zoned: dict[tuple[Config, tuple[Entity, ...]], Config] = {}
        self._respawn_points: dict[int, Point | None] = {}
        self._squares: dict[tuple[type, float, float], list[Filed]] = {}
        self._offsets: dict[tuple[Entity, int], Point] = {}
        self._raising: dict[tuple[str, frozenset[int]], tuple[int, list[Entity]]] = {}

        self._carriers: dict[int, Entity] = {}
        self._file_entities()
        if carriers := self._find_carriers():
            self._carriers = carriers
            self._file_entities()

    def _file_entities(self) -> None:
        config = self.config
        filed = (Filed.at(e, self.extent_of(e), config.scale) for e in self.entities.values())
        self._index = SpatialHash((each.range, each) for each in filed)
        self.colliders_for = lru_cache(maxsize=32)(
            partial(_colliders_for, self._terrain_for, self._index, config)
        )
        self.colliders = self.colliders_for(config.body.width, config.body.height)  # standing
        self.terrain, self.near = self.colliders.terrain, self.colliders.near

    @cached_property
    def ring_terrain(self) -> Terrain:
        """A scattered ring is no larger than the body that it starts in."""
        width, size = self.config.body.width, self.config.rings.size
        return self._terrain_for(min(size, width), min(size, self.lowest_body), self.config.scale)

    @property
    def par(self) -> int:
        return self.level.par

    # Its entities.

    @cached_property
    def goals(self) -> list[Entity]:
        return [each for each in self.entities.values() if each.finishes]

    @property
    def can_be_finished(self) -> bool:
        """At a goal, or by an ability."""
        kinds = (each for kind in self._ability_kinds for each in with_offspring(kind))
        return bool(self.goals) or any(calls(each, "finish") for each in kinds)

    @cached_property
    def checkpoints(self) -> list[Entity]:
        return [each for each in self.entities.values() if each.respawns]

    @cached_property
    def carrots(self) -> frozenset[int]:
        """The ids of its prizes."""
        return frozenset(each.id for each in self.entities.values() if each.prize)

    def extent_of(self, entity: Entity) -> Box:
        """Its reach, and all that a moving block may carry it to."""
        reach, carrier = entity.reach(self.config), self._carriers.get(entity.id)
        if carrier is None:
            return reach
        return reach.joined(carrier.reach(self.config).padded(entity.box.width, entity.box.height))

    def _find_carriers(self) -> dict[int, Entity]:
        """For each patroller, the first moving block beneath it at the start."""
        carriers, drop = {}, MAX_DROP * self.config.scale
        blocks = (each for each in self.entities.values() if each.blocks and not each.fixed)
        starts = [(each.box_at(self, 0), each) for each in blocks if each.has_own_place]
        for start, block in sorted(starts, key=lambda pair: -pair[0].top):
            above = start._replace(top=start.top - drop, bottom=start.centre[1])
            for each in self.entities_within(above):
                if isinstance(each, Patroller) and above.contains(Box(*each.box.feet * 2)):
                    carriers[each.id] = block
        return carriers

    def carrier_of(self, entity: Entity) -> Entity | None:
        return self._carriers.get(entity.id)

    def entities_within(self, area: Box) -> list[Entity]:
        return [each.entity for each in self._index.within(area) if each.extent.overlaps(area)]

    def filed_near(self, box: Box, kind: type) -> list[Filed]:
        """All of a kind that can be in the box, and perhaps more. A shot asks in each step."""
        left, top, right, bottom = box
        is_small = right - left < SQUARE and bottom - top < SQUARE
        key = kind, left // SQUARE, top // SQUARE
        if is_small and key in self._squares:
            return self._squares[key]
        if is_small:
            box = Box(0, 0, 2 * SQUARE, 2 * SQUARE).moved(key[1] * SQUARE, key[2] * SQUARE)
        near = (each for each in self._index.within(box) if isinstance(each.entity, kind))
        found = [each for each in near if each.extent.overlaps(box)]
        return _keep(self._squares, key, found) if is_small else found

    def offset_at(self, entity: Entity, step: int) -> Point:
        """How far `box_at` puts it from where it was placed."""
        if (offset := self._offsets.get((entity, step))) is None:
            (x, y, _, _), (x0, y0, _, _) = entity.box_at(self, step), entity.box
            offset = _keep(self._offsets, (entity, step), (quantize(x - x0), quantize(y - y0)))
        return offset

    def cached(self, entity: Entity, work_out: Callable[[StageAccess], Result]) -> Result:
        # A spawned entity keeps its own, so that the result goes when it does.
        store: dict[Any, Any] = self._by_entity if entity.id < FIRST_SPAWNED else vars(entity)
        key = entity.id if entity.id < FIRST_SPAWNED else "_cached"
        if key not in store:
            store[key] = work_out(self)
        result: Result = store[key]
        return result

    def solids_within(self, area: Box) -> Iterator[Outline]:
        return (outline for outline, made in self.level.shapes_within(area) if made == "solid")

    def obstacles(self, width: float, height: float, area: Box) -> Obstacles:
        # Chunks to suit its size, or a small slow shot would test half a scaled map at each step.
        terrain = self._terrain_for(width, height, max(width / TILE, height / TILE, 1))
        blocks = (each for each in self.entities_within(area) if each.blocks and each.fixed)
        whole = [grow(each.outline, width, height, each.one_way) for each in blocks]
        return Obstacles(lambda x, y, reach: terrain.near(x, y, reach).walls + whole)

    # Its signals and variables.

    @cached_property
    def raisers(self) -> dict[str, list[Entity]]:
        return self._by_signal(lambda each: each.raises)

    @cached_property
    def listeners(self) -> dict[str, list[Entity]]:
        return self._by_signal(lambda each: each.listens)

    @cached_property
    def signals(self) -> list[str]:
        return list(self._by_signal(lambda each: each.raises | each.listens))

    def _by_signal(self, signals_of: Callable[[Entity], frozenset[str]]) -> dict[str, list[Entity]]:
        found = defaultdict(list)
        for entity in self.entities.values():
            if entity.uses_signals:
                for signal in sorted(signals_of(entity)):
                    found[signal].append(entity)
        return dict(found)

    def raisers_of(self, signal: str) -> Sequence[Entity]:
        return self.raisers.get(signal_name(signal), ())

    def listeners_of(self, signal: str) -> Sequence[Entity]:
        return self.listeners.get(signal_name(signal), ())

    def is_awaited(self, signal: str) -> bool:
        return signal_name(signal) in self._awaited

    @cached_property
    def _awaited(self) -> set[str]:
        return self.listeners.keys() | self._unplaced(*READERS)

    @cached_property
    def awaited_variables(self) -> list[str]:
        """Those that something waits for, and that are given by something other than a key."""
        return [
            name
            for name in sorted(self._awaited)
            if (name in self._set_by_unplaced and name in self.listeners)
            or not all(each.is_raiser for each in self.raisers_of(name))
        ]

    @cached_property
    def _set_by_unplaced(self) -> set[str]:
        return self._unplaced(*WRITERS)

    def highest_level(self, signal: str) -> float:
        name = signal_name(signal)
        variable = self.level.variables.get(name, Variable())
        if name in self._set_by_unplaced or variable.lasts == "game":
            return math.inf
        return variable.start + sum(each.most_added() for each in self.raisers_of(name))

    def _unplaced(self, *methods: str) -> set[str]:
        """The names that abilities, and kinds that may be spawned, pass to these methods."""
        kinds = {*self._ability_kinds, *map(type, self.entities.values())}
        offspring = {each for kind in kinds for each in with_offspring(kind) - {kind}}
        owners = *self._every_ability(), *offspring
        return {signal_name(name) for each in owners for name in first_arguments(each, *methods)}

    def may_be_raising(self, signal: str, changed: frozenset[int]) -> tuple[int, list[Entity]]:
        """Of the entities that have changed: how many surely raise it, and those to ask.

        The answer is kept, so that a gate costs the same however many keys share its signal.
        """
        if (found := self._raising.get((signal, changed))) is None:
            raisers = [e for e in self.raisers.get(signal, ()) if e.id in changed and e.is_raiser]
            # All that can have happened to a key is that it was taken.
            to_ask = [each for each in raisers if not each.pickup]
            found = _keep(self._raising, (signal, changed), (len(raisers) - len(to_ask), to_ask))
        return found

    def variable_lasts(self, name: str) -> Lasts:
        return self.level.variables.get(signal_name(name), Variable()).lasts

    @cached_property
    def starting_variables(self) -> dict[str, int]:
        declared = {name: each.start for name, each in self.level.variables.items()}
        return declared | dict(self.level.carried.variables)

    # Its rules.

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """The basic ones, its game's own, and those of ours that something in it reads."""
        kinds = {*self._ability_kinds, *map(type, self.entities.values())}
        read = {name for kind in kinds for name in first_arguments(kind, "pressed")}
        used = (name for name in ACTIONS if name in read)
        return tuple(dict.fromkeys((*BASIC_ACTIONS, *used, *self.level.actions)))

    def rules_at(self, base: Config, zones: list[Entity], x: float, y: float) -> Config:
        """The constants for feet that are here. Where zones set the same key, the later wins."""
        middle = y - self.config.body.height / 2
        key = base, tuple([zone for zone in zones if zone.contains(x, middle)])
        if key not in self._zoned:
            self._zoned[key] = self.with_constants(base, _constants_of(*key[1]))
        return self._zoned[key]

    @cached_property
    def _all_rules(self) -> list[Config]:
        """The level's constants, and those with each different zone or power-up."""
        start = self.with_constants(self.config, self.level.carried.constants)
        changes = {_constants_of(each) for each in self.entities.values() if each.sets_rules}
        return [start, *(start.changed(dict(constants)) for constants in changes)]

    @cached_property
    def _ability_kinds(self) -> list[type[Ability]]:
        """Those that can be used anywhere in the level. The rest cost a step nothing."""
        return self._usable(self._all_rules)

    def _usable(self, rules: Sequence[Config]) -> list[type[Ability]]:
        usable = [
            kind
            for kind in sorted(ABILITIES.values(), key=lambda kind: kind.order)
            if kind.needs in self._afforded and any(kind(each).is_on() for each in rules)
        ]
        return [kind for kind in usable if kind.exclusive] or usable

    @cached_property
    def _afforded(self) -> set[str]:
        return {"", *(each.affords for each in self.entities.values())}

    def abilities(self, rules: Config) -> Abilities:
        if rules not in self._abilities:
            kinds = self._usable([rules, *self._all_rules])
            self._abilities[rules] = Abilities([kind(rules) for kind in kinds])
        return self._abilities[rules]

    def _every_ability(self) -> list[Ability]:
        made = (kind(rules) for kind in self._ability_kinds for rules in self._all_rules)
        return [ability for ability in made if ability.is_on()]

    def attacks(self) -> set[str]:
        return {ability.attack for ability in self._every_ability() if ability.attack}

    def top_speed(self) -> float:
        running = [rules.run.top_speed for rules in self._all_rules]
        moves = [ability.fastest() for ability in self._every_ability()]
        launches = (getattr(each, "launch_speed", 0) for each in self.entities.values())
        return max(*running, *moves, *launches, 0)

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
            if place and place[1] <= max(y, self.level.bottom_at(*place)):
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
    entities: SpatialHash[Filed],
    config: Config,
    width: float,
    height: float,
) -> Colliders:
    return Colliders(terrain_for(width, height, config.scale), entities, config)


def _with_height(rules: Config, height: float) -> Config:
    return replace(rules, body=replace(rules.body, height=height))


def _with_constants(rules: Config, constants: Constants) -> Config:
    return rules.changed(dict(constants)) if constants else rules


def _constants_of(*entities: Entity) -> Constants:
    return tuple(item for each in entities for item in each.settings.items() if "." in item[0])


def _keep(cache: dict[Any, Result], key: object, value: Result) -> Result:
    if len(cache) >= MAX_CACHED:
        cache.clear()
    cache[key] = value
    return value
