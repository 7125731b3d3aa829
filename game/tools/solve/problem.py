"""What a search is asked: the target to reach, and the budget that it may spend."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.sim.world import World


class Target(NamedTuple):
    reached: Callable[[World], bool]  # asked after every step
    places: tuple[Box, ...] = ()  # where that is likely; they only lead the search
    carrots: frozenset[int] = frozenset()  # the ids of those to take on the way


def finish(stage: Stage) -> Target:
    return Target(lambda world: world.finished, tuple(goal.box for goal in stage.goals))


def finish_with_carrots(stage: Stage) -> Target:
    carrots = frozenset(stage.carrots)
    return Target(
        lambda world: world.finished and carrots.issubset(world.carrots),
        finish(stage).places,
        carrots,
    )


def search_area(stage: Stage, entity: Entity) -> Box:
    """Where to look for it. The reach of one with no path may be only how far it sees."""
    return entity.reach(stage.config) if entity.path or entity.blocks else entity.box


def prize(stage: Stage, entity: Entity) -> Target:
    """Take a carrot, or make an entity raise its signals."""
    places = (search_area(stage, entity),)
    if entity.id in stage.carrots:
        return Target(lambda world: entity.id in world.carrots, places)
    signals = entity.raises
    return Target(lambda world: signals.issubset(world.signals), places)


class Budget:
    """Simulated steps and seconds. It is over when either has run out.

    The clock can end a search, but never steers it.
    """

    def __init__(
        self,
        steps: float = math.inf,
        seconds: float = math.inf,
        parent: "Budget | None" = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.steps, self.seconds, self.spent = steps, seconds, 0
        self._parent, self._clock, self._started = parent, clock, clock()

    @property
    def elapsed(self) -> float:
        return self._clock() - self._started

    @property
    def over(self) -> bool:
        if self.spent >= self.steps or self.elapsed >= self.seconds:
            return True
        return bool(self._parent and self._parent.over)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self._parent:
            self._parent.spend(steps)

    def part(self, steps: float) -> "Budget":
        """A smaller budget, whose spending counts against this one too."""
        return Budget(steps, parent=self, clock=self._clock)
