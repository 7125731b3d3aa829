"""Making a route shorter: race after race, each against the winner of the last."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle

from game.sim.keys import Input
from game.sim.stage import Stage
from game.tools.solve.beam import WIDTH, sprint
from game.tools.solve.budget import Budget
from game.tools.solve.racing import race
from game.tools.solve.targets import Target, finish

FIRST_EFFORTS, LATER_EFFORTS = (4,), (8, 16)
POLISHING_EFFORTS = 2, 2, 4, 4, 8
ENOUGH_POLISHING = 15_000  # steps, after which no further race starts

Watch = Callable[[int], None]  # is told the steps of the best route so far


def polish(
    stage: Stage, route: list[Input], budget: Budget, target: Target, watch: Watch
) -> list[Input]:
    """A few quick races, to take out a search's detours and false starts."""
    efforts = (effort for effort in POLISHING_EFFORTS if budget.spent < ENOUGH_POLISHING)
    return _races(stage, route, budget, target, efforts, watch)


def shorten(
    stage: Stage,
    route: Iterable[Input],
    budget: Budget,
    target: Target | None = None,
    watch: Watch = lambda steps: None,
) -> list[Input]:
    """The shortest route to the same target that is found before the budget is over."""
    target = target or finish(stage)
    best = _races(stage, list(route), budget, target, FIRST_EFFORTS, watch)
    can_afford_sprint = budget.steps - budget.spent > 4 * WIDTH * len(best)
    if can_afford_sprint and not target.carrots:
        best = sprint(stage, target, budget, len(best), lambda: watch(len(best))) or best
    return _races(stage, best, budget, target, cycle(LATER_EFFORTS), watch)


def _races(
    stage: Stage,
    route: list[Input],
    budget: Budget,
    target: Target,
    efforts: Iterable[int],
    watch: Watch,
) -> list[Input]:
    for effort in efforts:
        if budget.over or not route:
            break
        route = race(stage, route, target, budget, effort, budget.spent, partial(watch, len(route)))
    return route
