"""What the checks share: the clock, the display of progress, and short searches."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.sim.keys import Input
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.tools.solve import Budget, Target, finish, search

Item = TypeVar("Item")


class OutOfTime(Exception):  # noqa: N818
    """A search that the clock has cut short proves nothing, so its check stops there."""


class Session:
    """Work is counted in steps of the simulation, so the clock never changes a finding."""

    def __init__(self, budget: Budget, show: Callable[[float], None] = lambda share: None) -> None:
        self.budget, self.show = budget, show

    def each(self, items: Sequence[Item]) -> Iterator[Item]:
        """A check's main loop, which shows how far it has got."""
        for number, item in enumerate(items):
            self.check_clock()
            self.show(number / len(items))
            yield item

    def check_clock(self) -> None:
        if self.budget.over:
            raise OutOfTime

    def search(
        self,
        starts: Sequence[World],
        reached: Callable[[World], bool],
        effort: int,
        near: Point | None = None,
        avoid: Callable[[World], bool] | None = None,
        seed: int = 0,
    ) -> list[Input] | None:
        """Keys that lead to such a world within `effort` steps. It looks goalwards, or `near`."""
        places = (Box(*near, *near),) if near else finish(starts[0].stage).places
        target = Target(reached, places)
        outcome = search(list(starts), target, self.budget.part(effort), avoid=avoid, seed=seed)
        if outcome.route is None:
            self.check_clock()
        return outcome.route
