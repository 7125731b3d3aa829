"""Where to search next. A subgoal is one phase of the archive, searched towards one destination.

No guess at distance knows that a gate needs a key. So the target, each missing carrot and each
objective all get a subgoal, and the one that has stalled least goes next.

Taking the nearest objective first may lead past a point of no return. So while the best phase
looks like a dead end, every other turn backtracks to fetch what that lacks.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.tools.solve.archive import Phase, Place
from game.tools.solve.distance_field import BARRIER, DistanceField, OutwardField, distances_to
from game.tools.solve.problem import Target, search_area
from game.tools.solve.progress import objectives_of, takes_damage

# What each try at a place adds to its distance, in cells. The more, the sooner a search moves on.
LOW_RETRY_COST, RETRY_COST, HIGH_RETRY_COST = 0.25, 3, 100
STALLED = 1200  # steps without getting nearer
FIRST_OBJECTIVES, MAX_OBJECTIVES = 4, 24  # in each phase; more join the first as those stall
HEAD_START = STALLED / 4  # steps: each subgoal counts as stalled for so long, so that ranks tell
DEAD_END = 4000  # steps with no new place to stand, after which a phase may be a dead end
RAISED_SIGNAL_WORTH, BESIDE = 60, 10  # cells
SUPERSEDED = 5  # the factor by which a subgoal yields to one that has got further
PUT_OFF = 25  # and, in backtracking, to those for what the dead end lacks


class PlaceQueue:
    """Best-first by a score, with a penalty on places that have been tried."""

    def __init__(self, phase: Phase, score: Callable[[Place], float], penalty: float) -> None:
        self._phase, self._score, self._penalty = phase, score, penalty
        self._heap: list[tuple[float, int, float, Place]] = []
        self._queued_tries: dict[Place, float] = {}
        self._order = count()
        self._updates_read = 0
        self.spent = 0

    def best(self) -> Place:
        updates = self._phase.updates
        for place in updates[self._updates_read :]:
            if place.tries < self._queued_tries.get(place, math.inf):
                self._push(place)
        self._updates_read = len(updates)
        while True:
            _, _, tries, place = self._heap[0]
            if tries == place.tries:
                return place
            heappop(self._heap)
            if tries == self._queued_tries[place]:  # or else a newer entry stands for it
                self._push(place)

    def _push(self, place: Place) -> None:
        priority = self._score(place) + place.tries * self._penalty
        heappush(self._heap, (priority, -next(self._order), place.tries, place))
        self._queued_tries[place] = place.tries


class Subgoal:
    def __init__(self, phase: Phase, entity: Entity | None, distances: DistanceField) -> None:
        self.phase, self.entity, self.distances = phase, entity, distances
        self.nearest = distances.at(phase.entry.world.player.x, phase.entry.world.player.y)
        self.stall = 0  # steps spent since it last got nearer
        self.rank = 1  # among its phase's subgoals
        self._queues = [  # which take turns once it stalls
            PlaceQueue(phase, self._distance, RETRY_COST),
            PlaceQueue(phase, lambda place: -place.order, RETRY_COST),  # the newest first
            PlaceQueue(phase, self._distance, HIGH_RETRY_COST),
            PlaceQueue(phase, self._distance, LOW_RETRY_COST),
        ]
        if phase.entry.world.stage.level.rooms:  # whose many dead ends look nearer than they are
            self._queues[-1] = PlaceQueue(phase, self._ease, LOW_RETRY_COST)
        self._queue = self._queues[0]
        self._updates_read = 0

    @property
    def lacks_means(self) -> bool:
        """It has long been beside a target in a world, which may need a weapon from far away."""
        entity, is_world = self.entity, self.phase.entry.world.stage.level.rooms is not None
        is_target = entity is not None and not entity.moves and takes_damage(entity)
        return is_world and is_target and self.nearest < BESIDE and self.stall > DEAD_END

    def next_place(self) -> Place:
        stalled = self.stall > STALLED
        self._queue = min(self._queues, key=lambda q: q.spent) if stalled else self._queues[0]
        return self._queue.best()

    def charge(self, steps: int) -> None:
        if self.stall > STALLED:
            self._queue.spent += steps
        self.stall += steps
        self.phase.idle += steps
        for place in self.phase.updates[self._updates_read :]:
            if (distance := self._distance(place)) < self.nearest:
                self.nearest, self.stall = distance, 0
        self._updates_read = len(self.phase.updates)

    def _ease(self, place: Place) -> float:
        """Least for a footing that is near and seldom reached. Every miss ends in the same pit."""
        return self._distance(place) / 4 + place.arrivals if place.on_ground else math.inf

    def _distance(self, place: Place) -> int:
        return self.distances.at(place.x, place.y)


class Destination(NamedTuple):
    entity: Entity | None  # None stands for the target's own places
    is_spare: bool = False  # it has been tried before, looks barred, or may be of no more use


class Subgoals:
    def __init__(self, stage: Stage, target: Target) -> None:
        self._stage, self._target, self._objectives = stage, target, objectives_of(stage)
        self._fields: dict[Hashable, DistanceField] = {}
        # Among rooms there are ways round, so a shut gate must count as the wall that it is.
        listeners = (each for each in stage.entities.values() if stage.level.rooms and each.listens)
        self._gates = [each for each in listeners if each.blocks and not each.one_way]
        self._subgoals: list[Subgoal] = []
        self._dead_ends: dict[Phase, set[Entity]] = {}  # each with the objectives that it lacks
        self._backtracks = False  # in this turn
        self._waiting: dict[Phase, list[tuple[int, Destination]]] = {}  # each with its rank

    def add(self, phase: Phase) -> None:
        missing = sorted(self._target.carrots - phase.progress.carrots)
        targets = [Destination(self._stage.entities[each]) for each in missing] or [
            Destination(None, is_spare=bool(self._stage.level.rooms))
        ]
        objectives = self._objectives_in_order(phase)[:MAX_OBJECTIVES]
        first = [
            (self._subgoal(phase, each), each) for each in targets + objectives[:FIRST_OBJECTIVES]
        ]
        if self._stage.level.rooms:  # a world's goal is mostly the last thing to be reached
            ranked = first[len(targets) :] + first[: len(targets)]
        else:
            ranked = sorted(first, key=lambda pair: pair[0].nearest)
        for rank, (subgoal, each) in enumerate(ranked, 1):
            subgoal.rank = rank * SUPERSEDED**each.is_spare
        self._subgoals = [each for each in self._subgoals if not each.phase.is_pruned]
        self._subgoals += [subgoal for subgoal, _ in first]
        self._waiting[phase] = list(enumerate(objectives[FIRST_OBJECTIVES:], len(first) + 1))

    def choose(self) -> Subgoal:
        phases = dict.fromkeys(subgoal.phase for subgoal in self._subgoals)
        for phase in phases:
            if phase.idle > DEAD_END and phase not in self._dead_ends:
                wanted = self._objectives.wanted(phase.entry.world)
                self._dead_ends[phase] = {each for each in wanted if wanted[each]}
        most = max(phase.progress.score for phase in phases)
        stuck = [each for each in phases if each.progress.score == most and each.idle > DEAD_END]
        lacking = self._dead_ends[stuck[-1]] if stuck else None
        self._backtracks = bool(lacking) and not self._backtracks
        if self._backtracks:
            hopeful = {each for each in phases if not any(e.covers(each) for e in self._dead_ends)}
            if subgoals := [each for each in self._subgoals if each.phase in hopeful]:
                return self._least_stalled(subgoals, lacking)
        return self._least_stalled(self._subgoals)

    def _least_stalled(self, subgoals: list[Subgoal], first: set[Entity] | None = None) -> Subgoal:
        """Phases with more progress may stall for longer, as may subgoals for the `first`."""
        most = max(subgoal.phase.progress.score for subgoal in subgoals)
        leaders: dict[Entity | None, Subgoal] = {}
        for subgoal in subgoals:
            if _advancement(subgoal) >= _advancement(leaders.setdefault(subgoal.entity, subgoal)):
                leaders[subgoal.entity] = subgoal

        def stall_in_phase(subgoal: Subgoal) -> float:
            is_put_off = (first and subgoal.entity not in first) or subgoal.lacks_means
            return (subgoal.stall + HEAD_START) * subgoal.rank * (PUT_OFF if is_put_off else 1)

        def weighted_stall(subgoal: Subgoal) -> float:
            behind = min(most - subgoal.phase.progress.score, 3)
            if leaders[subgoal.entity] is not subgoal:
                behind += 1
            return float(stall_in_phase(subgoal) * SUPERSEDED**behind)

        chosen = min(subgoals, key=weighted_stall)
        waiting = self._waiting[chosen.phase]
        if waiting and stall_in_phase(chosen) > HEAD_START * waiting[0][0]:
            rank, destination = waiting.pop(0)
            chosen = self._subgoal(chosen.phase, destination)
            chosen.rank = rank * SUPERSEDED**destination.is_spare
            self._subgoals.append(chosen)
        return chosen

    def _objectives_in_order(self, phase: Phase) -> list[Destination]:
        """Nearest first, but one for each signal in turn, so that many gems hide no key."""
        world, raised = phase.entry.world, phase.progress.ever_raised
        wanted, here = self._objectives.wanted(world), (world.player.x, world.player.y)
        turns, found = Counter[frozenset[str]](), []
        # Among rooms, what is just beyond a wall may be the farthest of all.
        ways = self._stage.level.rooms and OutwardField(world, self._shut(phase))

        def distance(entity: Entity) -> float:
            return ways.at(*entity.box.feet) if ways else math.dist(entity.box.centre, here)

        for each in sorted(wanted, key=distance):
            is_tried = not (raised.isdisjoint(each.raises) or self._objectives.is_counted(each))
            order = not wanted[each], turns[each.raises]
            is_barred = bool(ways) and distance(each) > BARRIER
            found.append((order, Destination(each, is_tried or is_barred or not wanted[each])))
            turns[each.raises] += bool(each.raises)
        return [destination for _, destination in sorted(found, key=lambda pair: pair[0])]

    def _subgoal(self, phase: Phase, destination: Destination) -> Subgoal:
        return Subgoal(phase, destination.entity, self._field(phase, destination.entity))

    def _field(self, phase: Phase, entity: Entity | None) -> DistanceField:
        places = (search_area(self._stage, entity),) if entity else self._target.places
        key = places, self._shut(phase)
        if key not in self._fields:
            self._fields[key] = distances_to(self._stage, *key)
        return self._fields[key]

    def _shut(self, phase: Phase) -> tuple[Box, ...]:
        return tuple(each.box for each in self._gates if each.is_solid(phase.entry.world))


def _advancement(subgoal: Subgoal) -> tuple[int, int, int]:
    """A sort key among the subgoals for one entity, by which the greatest has got furthest.

    With an entity that moves, what has been done to it says more than how near it is. A phase
    whose signal has run out must be clearly nearer to lead one in which it is still raised.
    """
    progress = subgoal.phase.progress
    nearness = 0 if subgoal.entity and subgoal.entity.moves else -subgoal.nearest
    if progress.signals:
        nearness += RAISED_SIGNAL_WORTH
    return progress.score, nearness, progress.other_changes
