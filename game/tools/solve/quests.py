"""Where to search next. A quest is one phase of the archive, searched towards one destination.

No guess at distance knows that a gate needs a key. So the target, each missing carrot and each
entity that raises a signal all get a quest, and the one that has stalled least goes next.
"""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from game.sim.entities.entity import Entity
from game.sim.stage import Stage
from game.tools.solve.archive import Phase, Place
from game.tools.solve.distance_field import DistanceField, distances_to
from game.tools.solve.targets import Target, whereabouts

# What each try at a place adds to its distance, in cells. The more, the sooner a search moves on.
STUBBORN, GREEDY, CURIOUS = 0.25, 3, 100
STALLED = 1200  # steps without getting nearer
MAX_SIGNAL_QUESTS = 4  # in each phase
RAISED_SIGNAL_WORTH = 60  # cells
SUPERSEDED = 5  # the factor by which a quest yields to one that has got further


class PlaceQueue:
    """Best-first by a score, with a penalty on places that have been tried."""

    def __init__(self, phase: Phase, score: Callable[[Place], float], penalty: float) -> None:
        self._phase, self._score, self._penalty = phase, score, penalty
        self._heap: list[tuple[float, int, float, Place]] = []
        self._queued_tries: dict[Place, float] = {}
        self._order = count()
        self._news_read = 0
        self.spent = 0

    def best(self) -> Place:
        news = self._phase.news
        for place in news[self._news_read :]:
            if place.tries < self._queued_tries.get(place, math.inf):
                self._push(place)
        self._news_read = len(news)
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


class Quest:
    def __init__(self, phase: Phase, entity: Entity | None, distances: DistanceField) -> None:
        self.phase, self.entity, self.distances = phase, entity, distances
        self.nearest = distances.at(phase.entry.world.player.x, phase.entry.world.player.y)
        self.stall = 0  # steps spent since it last got nearer
        self.rank = 1  # among its phase's quests
        self._queues = [  # which take turns once it stalls
            PlaceQueue(phase, self._distance, GREEDY),
            PlaceQueue(phase, lambda place: -place.order, GREEDY),  # the newest, wherever it leads
            PlaceQueue(phase, self._distance, CURIOUS),
            PlaceQueue(phase, self._distance, STUBBORN),
        ]
        self._queue = self._queues[0]
        self._news_read = 0

    def next_place(self) -> Place:
        stalled = self.stall > STALLED
        self._queue = min(self._queues, key=lambda q: q.spent) if stalled else self._queues[0]
        return self._queue.best()

    def charge(self, steps: int) -> None:
        if self.stall > STALLED:
            self._queue.spent += steps
        self.stall += steps
        for place in self.phase.news[self._news_read :]:
            if (distance := self._distance(place)) < self.nearest:
                self.nearest, self.stall = distance, 0
        self._news_read = len(self.phase.news)

    def _distance(self, place: Place) -> int:
        return self.distances.at(place.x, place.y)


class Quests:
    def __init__(self, stage: Stage, target: Target) -> None:
        self._stage, self._target = stage, target
        self._raisers = [e for e in stage.entities.values() if any(map(stage.is_awaited, e.raises))]
        self._quests: list[Quest] = []

    def add(self, phase: Phase) -> None:
        quests = [Quest(phase, entity, self._field(entity)) for entity in self._errands(phase)]
        for rank, quest in enumerate(sorted(quests, key=lambda quest: quest.nearest), 1):
            quest.rank = rank
            if quest.entity and phase.feats.ever_raised.intersection(quest.entity.raises):
                quest.rank *= SUPERSEDED
        self._quests += quests

    def choose(self) -> Quest:
        """The quest that has stalled least. Phases with more feats may stall for longer."""
        most = max(_feat_count(quest.phase) for quest in self._quests)
        leaders: dict[Entity | None, Quest] = {}
        for quest in self._quests:
            if _standing(quest) >= _standing(leaders.setdefault(quest.entity, quest)):
                leaders[quest.entity] = quest

        def weighted_stall(quest: Quest) -> float:
            behind = min(most - _feat_count(quest.phase), 3)
            if leaders[quest.entity] is not quest:
                behind += 1
            return float((quest.stall + STALLED / 4) * quest.rank * SUPERSEDED**behind)

        return min(self._quests, key=weighted_stall)

    def _errands(self, phase: Phase) -> Iterator[Entity | None]:
        """None stands for the target's own places."""
        feats, player = phase.feats, phase.entry.world.player
        missing = sorted(self._target.carrots - feats.carrots)
        yield from (self._stage.entities[carrot] for carrot in missing)
        if not missing:
            yield None
        unraised = [each for each in self._raisers if not feats.signals.issuperset(each.raises)]
        unraised.sort(key=lambda each: math.dist(each.box.centre, (player.x, player.y)))
        yield from unraised[:MAX_SIGNAL_QUESTS]

    def _field(self, entity: Entity | None) -> DistanceField:
        places = (whereabouts(self._stage, entity),) if entity else self._target.places
        return distances_to(self._stage, places)


def _feat_count(phase: Phase) -> int:
    return len(phase.feats.ever_raised) + len(phase.feats.carrots)


def _standing(quest: Quest) -> tuple[int, int, int]:
    """A sort key among the quests for one entity, by which the greatest has got furthest.

    With an entity that moves, what has been done to it says more than how near it is. A phase
    whose signal has run out must be clearly nearer to lead one in which it is still raised.
    """
    feats = quest.phase.feats
    nearness = 0 if quest.entity and quest.entity.moves else -quest.nearest
    if feats.signals:
        nearness += RAISED_SIGNAL_WORTH
    return _feat_count(quest.phase), nearness, feats.other_changes
