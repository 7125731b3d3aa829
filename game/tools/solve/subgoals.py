"""Where to search next. A subgoal is one phase of the archive, searched towards one destination.

No guess at distance knows that a gate needs a key. So the target, each missing carrot and each
entity that raises a signal all get a subgoal, and the one that has stalled least goes next.
"""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from game.sim.entities.entity import Entity
from game.sim.stage import Stage
from game.tools.solve.archive import Phase, Place
from game.tools.solve.distance_field import DistanceField, distances_to
from game.tools.solve.problem import Target, search_area

# What each try at a place adds to its distance, in cells. The more, the sooner a search moves on.
LOW_RETRY_COST, RETRY_COST, HIGH_RETRY_COST = 0.25, 3, 100
STALLED = 1200  # steps without getting nearer
MAX_SIGNAL_SUBGOALS = 4  # in each phase
RAISED_SIGNAL_WORTH = 60  # cells
SUPERSEDED = 5  # the factor by which a subgoal yields to one that has got further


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
        self._queue = self._queues[0]
        self._updates_read = 0

    def next_place(self) -> Place:
        stalled = self.stall > STALLED
        self._queue = min(self._queues, key=lambda q: q.spent) if stalled else self._queues[0]
        return self._queue.best()

    def charge(self, steps: int) -> None:
        if self.stall > STALLED:
            self._queue.spent += steps
        self.stall += steps
        for place in self.phase.updates[self._updates_read :]:
            if (distance := self._distance(place)) < self.nearest:
                self.nearest, self.stall = distance, 0
        self._updates_read = len(self.phase.updates)

    def _distance(self, place: Place) -> int:
        return self.distances.at(place.x, place.y)


class Subgoals:
    def __init__(self, stage: Stage, target: Target) -> None:
        self._stage, self._target = stage, target
        self._raisers = [e for e in stage.entities.values() if any(map(stage.is_awaited, e.raises))]
        self._subgoals: list[Subgoal] = []

    def add(self, phase: Phase) -> None:
        subgoals = [
            Subgoal(phase, entity, self._field(entity)) for entity in self._destinations(phase)
        ]
        for rank, subgoal in enumerate(sorted(subgoals, key=lambda subgoal: subgoal.nearest), 1):
            subgoal.rank = rank
            if subgoal.entity and phase.progress.ever_raised.intersection(subgoal.entity.raises):
                subgoal.rank *= SUPERSEDED
        self._subgoals += subgoals

    def choose(self) -> Subgoal:
        """The subgoal that has stalled least. Phases with more progress may stall for longer."""
        most = max(_milestones(subgoal.phase) for subgoal in self._subgoals)
        leaders: dict[Entity | None, Subgoal] = {}
        for subgoal in self._subgoals:
            if _advancement(subgoal) >= _advancement(leaders.setdefault(subgoal.entity, subgoal)):
                leaders[subgoal.entity] = subgoal

        def weighted_stall(subgoal: Subgoal) -> float:
            behind = min(most - _milestones(subgoal.phase), 3)
            if leaders[subgoal.entity] is not subgoal:
                behind += 1
            return float((subgoal.stall + STALLED / 4) * subgoal.rank * SUPERSEDED**behind)

        return min(self._subgoals, key=weighted_stall)

    def _destinations(self, phase: Phase) -> Iterator[Entity | None]:
        """None stands for the target's own places."""
        progress, player = phase.progress, phase.entry.world.player
        missing = sorted(self._target.carrots - progress.carrots)
        yield from (self._stage.entities[carrot] for carrot in missing)
        if not missing:
            yield None
        unraised = [each for each in self._raisers if not progress.signals.issuperset(each.raises)]
        unraised.sort(key=lambda each: math.dist(each.box.centre, (player.x, player.y)))
        yield from unraised[:MAX_SIGNAL_SUBGOALS]

    def _field(self, entity: Entity | None) -> DistanceField:
        places = (search_area(self._stage, entity),) if entity else self._target.places
        return distances_to(self._stage, places)


def _milestones(phase: Phase) -> int:
    return len(phase.progress.ever_raised) + len(phase.progress.carrots)


def _advancement(subgoal: Subgoal) -> tuple[int, int, int]:
    """A sort key among the subgoals for one entity, by which the greatest has got furthest.

    With an entity that moves, what has been done to it says more than how near it is. A phase
    whose signal has run out must be clearly nearer to lead one in which it is still raised.
    """
    progress = subgoal.phase.progress
    nearness = 0 if subgoal.entity and subgoal.entity.moves else -subgoal.nearest
    if progress.signals:
        nearness += RAISED_SIGNAL_WORTH
    return _milestones(subgoal.phase), nearness, progress.other_changes
