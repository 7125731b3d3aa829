"""The half of a world that is the level: its entities, variables and signals.

`WorldAccess` says what each of the public methods does.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from hashlib import blake2b
from operator import index
from typing import Any, NamedTuple, cast

from game.errors import SkidError
from game.sim.colliders import Colliders, Nearby
from game.sim.entities.entity import FIRST_SPAWNED, Entity, Kind
from game.sim.events import Event
from game.sim.level import EntityDef, signal_name
from game.sim.physics import obstacles
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, Point, convex_hull, dot, shifted
from game.sim.physics.hull import MAX_SLOPE, SKIN, grow
from game.sim.physics.obstacles import NOTHING_MET, Move
from game.sim.stage import Stage
from game.sim.states import REMOVED, Lasts, States
from game.sim.strays import MAX_SPAWNED, Spawned, Strays
from game.sim.walls import TracksMovement, Walls

HEADROOM = 256  # px at scale 1 above the map, from where a spawned entity may yet come down
MAX_STACK = 100  # of blocks, each on the last
MAX_VALUE = 1_000_000_000_000  # of a variable


class Place(NamedTuple):
    """Where `move` has left an entity."""

    box: Box
    on_ground: bool
    riding: int | None  # the id of the block that it stands on


class LevelState:
    __slots__ = (
        "draws",
        "events",
        "spawned",
        "stage",
        "states",
        "states_before",
        "steps",
        "strays",
    )

    stage: Stage
    steps: int
    states: States
    states_before: States  # this step
    spawned: Spawned
    strays: Strays
    events: list[Event]
    draws: int  # of random numbers in this step

    def take_up(
        self, states: States, spawned: Mapping[int, Entity], next_id: int = FIRST_SPAWNED
    ) -> None:
        """Go on from these states, with each entity that has strayed filed where it now is."""
        self.states = self.states_before = states
        self.spawned, self.strays = Spawned(spawned, next_id), Strays({})
        moved = sorted(key[1] for key in states.current if type(key) is tuple and key[0] == "place")
        for entity in (*map(self.entity, moved), *spawned.values()):
            if entity:
                self._file(entity, self.box_of(entity))

    def emit(self, name: str, source: object = None) -> None:
        self.events.append(Event(name, source if isinstance(source, Entity) else None))

    def random(self, asker: object) -> float:
        self.draws += 1
        who = asker.id if isinstance(asker, Entity) else type(asker).__name__
        digest = blake2b(f"{self.steps} {who} {self.draws}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / (1 << 48)

    # What has happened to an entity.

    def entity(self, id: int) -> Entity | None:
        return self.stage.entities.get(id) or self.spawned.by_id.get(id)

    def state(self, entity: Entity) -> Any:
        return self.states.current.get(entity.id)

    def set_state(self, entity: Entity, state: Hashable) -> None:
        if state != self.state(entity) and (entity.id < FIRST_SPAWNED or self._lives(entity)):
            self._store(entity, entity.id, state)

    def remove(self, entity: Entity, lasts: Lasts | None = None) -> None:
        if not self.is_removed(entity):
            self._store(entity, entity.id, REMOVED, lasts)

    def is_removed(self, entity: Entity) -> bool:
        id = entity.id
        return self.states.current.get(id) is REMOVED or (
            id >= FIRST_SPAWNED and id not in self.spawned.by_id
        )

    def _lives(self, entity: Entity) -> bool:
        return not self.is_removed(entity)

    def _store(
        self, entity: Entity, key: Hashable, value: object, lasts: Lasts | None = None
    ) -> None:
        if entity.id >= FIRST_SPAWNED:
            self.states = self.states.changed(key, value, "life", None)
        else:
            track = entity.id if entity.opens_way or entity.is_raiser else None
            self.states = self.states.changed(key, value, lasts or entity.lasts, track)

    def damage(self, entity: Entity, amount: int = 1) -> bool:
        return self._lives(entity) and entity.take_damage(self._access, amount) is not False

    def damage_taken(self, entity: Entity) -> int:
        return int(self.states.current.get(("damage", entity.id), 0))

    def set_damage_taken(self, entity: Entity, amount: int) -> None:
        self._store(entity, ("damage", entity.id), amount or None)

    @property
    def _access(self) -> TracksMovement:
        return cast(TracksMovement, self)  # it is only ever used as a part of a World

    # Spawning.

    def spawn(self, kind: type[Kind], x: float, y: float, **properties: Any) -> Kind:
        if len(self.spawned.by_id) >= MAX_SPAWNED:
            name, count = Counter(
                type(e).__name__ for e in self.spawned.by_id.values()
            ).most_common()[0]
            raise SkidError(
                f"at step {self.steps} there are {MAX_SPAWNED:,} spawned entities, which is the "
                f"limit, and {count:,} of them are {name}. Spawn fewer, or call world.remove on "
                "each when it is done."
            )
        (width, height), scale = kind.point_size, self.stage.config.scale
        outline = Box.standing(x, y, width * scale, height * scale).corners()
        entity = kind.of(EntityDef(self.spawned.next_id, kind.kind, outline), scale, **properties)
        self.spawned = self.spawned.plus(entity)
        self._file(entity, entity.box)
        return entity

    def living_spawned(self) -> list[Entity]:
        """Those that are removed or have left the map are forgotten here."""
        left, top, right, bottom = self.stage.level.bounds
        top -= HEADROOM * self.stage.config.scale
        living, gone, state = [], [], self.states.current.get
        for id, entity in self.spawned.by_id.items():
            x0, y0, x1, y1 = self.box_of(entity)
            if state(id) is REMOVED or x1 < left or right < x0 or y1 < top or bottom < y0:
                gone.append(id)
            else:
                living.append(entity)
        self.drop_spawned(gone)
        for key in (key for id in gone for key in (id, ("place", id), ("damage", id))):
            if state(key) is not None:
                self.states = self.states.changed(key, None, "life", None)
        return living

    def drop_spawned(self, ids: Sequence[int]) -> None:
        if ids:
            self.spawned, self.strays = self.spawned.without(ids), self.strays.without(ids)

    # Where things are.

    def box_of(self, entity: Entity) -> Box:
        place: Place | None = self.states.current.get(("place", entity.id))
        if place:
            return place.box
        if not entity.has_own_place:
            return entity.box
        if self.is_removed(entity):  # so it has no state to keep its place in
            return entity.box_at(self.stage, self.steps)
        return entity.where(self._access)

    def displacement(self, entity: Entity) -> tuple[float, float, float, float]:
        if entity.follows_clock and entity.id not in self.strays.filed:
            x0, y0 = self.stage.offset_at(entity, self.steps - 1)
            x1, y1 = self.stage.offset_at(entity, self.steps)
            return x1, y1, quantize(x1 - x0), quantize(y1 - y0)
        now, states = self.box_of(entity), self.states
        self.states, self.steps = self.states_before, self.steps - 1
        before = self.box_of(entity)
        self.states, self.steps = states, self.steps + 1
        x, y = quantize(now.left - entity.box.left), quantize(now.top - entity.box.top)
        return x, y, quantize(now.left - before.left), quantize(now.top - before.top)

    def near(self, colliders: Colliders, x: float, y: float, reach: float = 0.0) -> Nearby:
        nearby = colliders.near(x, y, reach)
        return self.strays.merged(nearby) if self.strays.filed else nearby

    def overlapping(self, box: Box, kind: type[Kind] = Entity) -> list[Kind]:  # type: ignore[assignment]
        strays, near = self.strays.filed, self.stage.filed_near(box, kind)
        if strays:
            near = [each for each in near if each.entity.id not in strays]
            near += [
                each
                for id, each in strays.items()
                if id < FIRST_SPAWNED and isinstance(each.entity, kind)
            ]
        found: list[Any] = [each.entity for each in near if each.extent.overlaps(box)]
        found += self.spawned.of_kind(kind)
        return found and [e for e in found if self.box_of(e).overlaps(box) and self._lives(e)]

    def is_blocked(self, box: Box, but: Entity | None = None, planks: bool = True) -> bool:
        level, (x, y) = self.stage.level, box.feet
        if box.left < level.bounds.left - SKIN or level.bounds.right + SKIN < box.right:
            return True
        if level.rooms and level.rooms.walls(box.padded(-SKIN, -SKIN), boxed=False):
            return True
        materials = ("solid", "one_way") if planks else ("solid",)
        outlines: list[Outline] = [
            outline for outline, material in level.shapes_within(box) if material in materials
        ]
        for each in self.overlapping(box, Entity):
            counts = each.blocks and each is not but and (planks or not each.one_way)
            if counts and each.is_solid(self._access):
                dx, dy, _, _ = self.displacement(each)
                outlines.append(shifted(convex_hull(each.outline), dx, dy))
        size = max(box.width, 0.01), max(box.height, 0.01)  # a point would slip between two tiles
        return any(grow(outline, *size).contains(x, y) for outline in outlines)

    def move(
        self, entity: Entity, dx: float, dy: float, planks: bool = True, through: int | None = None
    ) -> Move:
        if self.is_removed(entity):
            return NOTHING_MET
        before: Place | None = self.states.current.get(("place", entity.id))
        left, _, right, y = before.box if before else self.box_of(entity)
        x, config = (left + right) / 2, self.stage.config
        width, height, seam = *entity.body_size, config.body.seam_height
        colliders = self.stage.colliders_for(width, height)
        nearby = self.near(colliders, x, y, abs(dx) * MAX_SLOPE + abs(dy) + seam)
        hulls = nearby.walls
        if nearby.blocks or nearby.movers:
            walls = Walls(self._access, colliders, nearby, entity.id)
            for block, _, rise, _ in walls.movers:  # one that has risen into its feet lifts it
                if block.owner != through and block.contains(x, y) and y <= block.top - rise + SKIN:
                    self._lift_stack(Box.standing(x, y, width, height), y - block.top)
                    walls = Walls(self._access, colliders, nearby, entity.id)
                    others = [hull for hull in walls.hulls if hull.owner != block.owner]
                    (_, y), _ = obstacles.slide(others, x, y, 0, block.top - y)
            hulls = [hull for hull in walls.hulls if through is None or hull.owner != through]
        if not planks:
            hulls = [hull for hull in hulls if not hull.one_way]
        if config.world.top_down:
            (x, y), met = obstacles.slide(hulls, x, y, dx, dy)
            place = Place(Box.standing(x, y, width, height), False, None)
        else:
            on_ground = before is None or before.on_ground
            (x, y), met, floor = obstacles.sweep(hulls, (x, y), dx, dy, on_ground, seam)
            place = Place(
                Box.standing(x, y, width, height), met.floor, floor.owner if floor else None
            )
        if place != before:
            self._store(entity, ("place", entity.id), place)
            self._file(entity, place.box)
        if entity.id < FIRST_SPAWNED and place.box.top > self.stage.level.bottom_at(
            x, y - height - dy
        ):
            self.remove(entity)
        return met

    def _lift_stack(self, under: Box, rise: float) -> None:
        """Raise the loose blocks that are in the way of a box that is about to rise."""
        above = Box(under.left + SKIN, under.top - rise, under.right - SKIN, under.top)
        for each in self.overlapping(above, Entity):
            box = self.box_of(each)
            if each.blocks and each.roams and box.bottom <= under.top + SKIN:
                self._lift_stack(box, needed := box.bottom - above.top)
                self.move(each, 0, -needed)

    def _file(self, entity: Entity, box: Box) -> None:
        if entity.id < FIRST_SPAWNED or entity.blocks:
            self.strays = self.strays.at(entity, box, self.stage.config.scale)

    def carry_riders(self, entities: Sequence[Entity]) -> None:
        """Moving blocks and belts carry what `move` has left standing on them."""
        places = ((each, self.states.current.get(("place", each.id))) for each in entities)
        riders = (each for each, place in places if place and place.riding is not None)
        rides = [(each, *ride) for each in riders if (ride := self._ride_of(each))]
        # Up, across and then down, the foremost first, so that no rider is in another's way.
        for way_x, way_y in ((0, -1), (1, 0), (-1, 0), (0, 1)) if rides else ():
            rides.sort(key=lambda ride: -dot(self.box_of(ride[0]).feet, (way_x, way_y)))
            for entity, block, carried in rides:
                if (length := dot(carried, (way_x, way_y))) > 0:
                    self.move(entity, way_x * length, way_y * length, True, block.id)
        for entity, _, _ in rides:
            self.move(entity, 0, 0)  # which finds its floor again

    def _ride_of(self, entity: Entity) -> tuple[Entity, Point] | None:
        """The block at the foot of its stack, and how far that carries it in this step."""
        get, block = self.states.current.get, entity
        for _ in range(MAX_STACK):
            place: Place | None = get(("place", block.id))
            below = place and place.riding is not None and self.entity(place.riding)
            if not below or self.is_removed(below):
                break
            block = below
        if block is entity or not (block.has_own_place or block.belt_speed):
            return None
        _, _, dx, dy = self.displacement(block)
        return block, (dx + block.belt_speed, dy)

    # Variables and signals.

    def var(self, name: str) -> int:
        name = signal_name(name)
        start = self.stage.starting_variables.get(name, 0)
        return int(self.states.current.get(("var", name), start))

    def set_var(self, name: str, value: int) -> None:
        if (value := max(-MAX_VALUE, min(index(value), MAX_VALUE))) != self.var(name):
            key, lasts = ("var", signal_name(name)), self.stage.variable_lasts(name)
            self.states = self.states.changed(key, value, lasts, None)

    @property
    def variables(self) -> dict[str, int]:
        """Those that are declared or have been set, by name."""
        keys = (key for key in self.states.current if type(key) is tuple and key[0] == "var")
        names = {*self.stage.starting_variables, *(name for _, name in keys)}
        return {name: self.var(name) for name in sorted(names)}

    def raise_signal(self, signal: str) -> None:
        self.set_var(signal, max(self.var(signal), 1))

    def is_raised(self, signal: str, count: int = 1) -> bool:
        name, states, stage = signal_name(signal), self.states, self.stage
        level, to_ask = stage.may_be_raising(name, states.tracked)
        level += int(states.current.get(("var", name), stage.starting_variables.get(name, 0)))
        for entity in to_ask:
            if level >= count:
                break
            level += entity.is_raising(self._access)
        return level >= count

    @property
    def signals(self) -> frozenset[str]:
        """Those that are raised."""
        return frozenset(filter(self.is_raised, self.stage.raisers))
