"""What counts as progress in a level, worked out from the code of its kinds.

An objective is an entity that may open a way from afar: it raises a signal that something waits
for, grants a power, or spawns what does. The search heads for these, and starts a new phase when
one is achieved. What matters only close by, such as a broken wall, is in surroundings.py.
"""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.sim.entities.entity import WRITERS, Entity, with_offspring
from game.sim.entities.inspection import calls, classes_named, first_arguments, overrides
from game.sim.level import signal_name
from game.sim.level_state import MAX_VALUE
from game.sim.stage import Stage
from game.sim.states import REMOVED
from game.sim.world import World
from game.tools.solve.problem import Target

DAMAGE_STAGES = 8  # the most phases that one enemy's health is split into


class Objectives:
    def __init__(self, stage: Stage) -> None:
        placed = stage.entities.values()
        kinds = {type(each) for each in placed}
        self._listened = stage.listeners.keys()
        self._watched = tuple(_watched_kinds(stage))
        givers = {kind for kind in kinds if calls(kind, "grant") or self._drops_objective(kind)}
        self.placed = [
            each
            for each in placed
            if (type(each) in givers and not getattr(each, "optional", False))
            or isinstance(each, self._watched)
            or (any(map(stage.is_awaited, each.raises)) and each.most_added() > 0)
        ]
        self._givers = givers
        self._targets = list(filter(takes_damage, (*self.placed, *stage.goals)))
        self._switches = [each for each in self.placed if each.is_raiser and not each.pickup]
        far_reaching = {each.id for each in (*self.placed, *stage.goals)}
        quiet = set(filter(_goes_quietly, kinds))
        self._quiet = {e.id for e in placed if e.opens_way and type(e) in quiet} - far_reaching
        self._pushable = {each.id for each in placed if each.blocks and each.roams} - far_reaching
        start = World(stage) if self._listened else None
        self._counted = {name for name in self._listened if start and _wants_more(start, name, 1)}

    def wanted(self, world: World) -> dict[Entity, bool]:
        """Those that may have something left to give, and whether that is known to be needed."""
        signals, stage = world.signals, world.stage

        @cache
        def is_short(name: str) -> bool:
            return name in self._counted and _wants_more(world, name, world.var(name))

        wanted = {}
        for each in (*self.placed, *self._spawned(world)):
            if world.is_removed(each) or (each.is_raiser and each.is_raising(world)):
                continue
            awaited = set(filter(stage.is_awaited, each.raises))
            if type(each) in self._givers or not awaited or not awaited <= signals:
                wanted[each] = True
            elif any(map(is_short, awaited)) or calls(type(each), "set_var"):
                wanted[each] = any(map(is_short, awaited))
        return wanted

    def is_counted(self, entity: Entity) -> bool:
        """Whether it is one of several that something waits for, as a gem is."""
        return not self._counted.isdisjoint(entity.raises)

    def states(self, world: World) -> frozenset[Hashable]:
        """All that tells one phase from another."""
        states: frozenset[Hashable] = frozenset(
            (id, state)
            for id, state in world.progress()
            if not (id in self._pushable or (state == REMOVED and id in self._quiet))
        )
        if self._targets or world.spawned.by_id or (self._switches and world.strays.filed):
            states = states.union(self._under_way(world))
        return states

    def milestones(self, world: World) -> Iterator[Hashable]:
        """Beyond signals and carrots: each step towards an objective, and each power."""
        yield from self._under_way(world)
        yield from world.powers
        for each in self.placed:
            if each.is_raiser and not self.is_counted(each):
                continue  # its signal says as much
            if world.is_removed(each) or (each.is_raiser and each.is_raising(world)):
                yield each.id

    def _under_way(self, world: World) -> Iterator[Hashable]:
        """Objectives that have been spawned or damaged, and blocks that have been put on one."""
        spawned = self._spawned(world)
        yield from (("spawned", each.kind) for each in spawned)
        for each in (*self._targets, *spawned):
            if damage := world.damage_taken(each):
                # A spawned entity's id depends on how many shots came before it.
                name = each.kind if each in spawned else each.id
                stages = damage * DAMAGE_STAGES // max(getattr(each, "health", 1), DAMAGE_STAGES)
                yield from (("damaged", name, n) for n in range(min(stages, 4 * DAMAGE_STAGES)))
        for filed in world.strays.filed.values() if self._switches else ():
            if filed.entity.blocks:
                box = world.box_of(filed.entity)
                yield from (("held", e.id) for e in self._switches if e.box.overlaps(box))

    def _spawned(self, world: World) -> list[Entity]:
        return [
            each
            for each in world.spawned.by_id.values()
            if each.finishes
            or calls(type(each), "grant")
            or (each.uses_signals and not self._listened.isdisjoint(each.raises))
        ]

    def _drops_objective(self, kind: type) -> bool:
        for child in with_offspring(kind) - {kind}:
            names = set(map(signal_name, first_arguments(child, *WRITERS))) - {""}
            # With no name in its code, it is given one when it is spawned.
            may_raise = not self._listened.isdisjoint(names) if names else calls(child, *WRITERS)
            if may_raise or calls(child, "grant"):
                return True
        return False


objectives_of = lru_cache(maxsize=1)(Objectives)


def takes_damage(entity: Entity) -> bool:
    return overrides(type(entity), Entity, "take_damage")


def _goes_quietly(kind: type[Entity]) -> bool:
    """It removes itself, and does nothing that could be felt elsewhere in the level."""
    may_be_lever = calls(kind, "overlapping") and not kind.blocks
    return calls(kind, "remove") and not (may_be_lever or calls(kind, "set_state", "spawn"))


def _watched_kinds(stage: Stage) -> set[type]:
    """Those that a door or a goal looks for, as one does that opens when its room is clear."""
    watchers = {
        type(each)
        for each in stage.entities.values()
        if calls(type(each), "overlapping", "is_removed")
        and not each.moves
        and (each.blocks or each.finishes or not stage.listeners.keys().isdisjoint(each.raises))
    }
    named = ((each, watcher) for watcher in watchers for each in classes_named(watcher))
    return {each for each, by in named if issubclass(each, Entity) and not issubclass(by, each)}


def _wants_more(world: World, name: str, value: int) -> bool:
    """Whether a signal's variable, beyond this value, would still change something.

    A block can be asked. A goal cannot, so it is taken to want all that there is.
    """
    some, plenty = world.copy(), world.copy()
    some.set_var(name, value)
    plenty.set_var(name, MAX_VALUE)
    return any(
        each.is_solid(some) != each.is_solid(plenty) if each.blocks else each.finishes
        for each in world.stage.listeners_of(name)
    )


class Progress(NamedTuple):
    """What has been done in the level, apart from moving about."""

    states: Hashable
    signals: frozenset[str]
    ever_raised: frozenset[str]
    carrots: frozenset[int]  # of those that the target asks for
    milestones: frozenset[Hashable]  # all that have been passed, even if since undone
    other_changes: int

    @staticmethod
    def at_start(world: World, target: Target) -> "Progress":
        objectives, signals = objectives_of(world.stage), world.signals
        carrots = target.carrots.intersection(world.carrots)
        milestones = frozenset(objectives.milestones(world))
        return Progress(objectives.states(world), signals, signals, carrots, milestones, 0)

    def updated(self, world: World, target: Target) -> "Progress":
        objectives = objectives_of(world.stage)
        states = objectives.states(world)
        carrots = target.carrots and target.carrots.intersection(world.carrots)
        if states == self.states and carrots == self.carrots:
            return self
        signals, milestones = world.signals, self.milestones.union(objectives.milestones(world))
        is_other = (signals, carrots, milestones) == (self.signals, self.carrots, self.milestones)
        ever_raised, other_changes = self.ever_raised | signals, self.other_changes + is_other
        return Progress(states, signals, ever_raised, carrots, milestones, other_changes)

    @property
    def score(self) -> int:
        return len(self.ever_raised) + len(self.carrots) + len(self.milestones)

    @property
    def phase_key(self) -> Hashable:
        return self.states, self.ever_raised, self.carrots, self.milestones

    def has_all_of(self, other: "Progress") -> bool:
        return (
            self.ever_raised >= other.ever_raised
            and self.carrots >= other.carrots
            and self.milestones >= other.milestones
        )

    def includes(self, other: "Progress") -> bool:
        return self.other_changes >= other.other_changes and self.has_all_of(other)
