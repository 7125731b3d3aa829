"""A whole solve: search from the start, polish what is found, and prove it by a replay."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.simulate import play_out
from game.tools.solve.explore import Outcome, search
from game.tools.solve.optimiser import polish, shorten
from game.tools.solve.problem import Budget, Target, finish
from game.tools.solve.smoothing import smooth

MAX_POLISHING, MAX_SMOOTHING = 60_000, 6000  # steps


class Status(NamedTuple):
    progress: float  # the share of the way to the goal
    steps: int | None = None  # of the best route so far


def solve(
    stage: Stage,
    budget: float | Budget,
    hint: Iterable[Input] = (),
    watch: Callable[[Status], None] = lambda status: None,
    target: Target | None = None,
    fastest: bool = False,
) -> Outcome:
    """Find a route to the goal, or to `target`, within a budget or so many seconds.

    `hint` is a route that once worked, or nearly does. If it still does, it is the answer.
    With `fastest`, all that is left of the budget goes on shortening the route.
    """
    whole = budget if isinstance(budget, Budget) else Budget(seconds=budget)
    budget, target = whole.part(whole.steps - whole.spent), target or finish(stage)
    if not (target.places or stage.can_be_finished):
        return Outcome(nearest=stage.level.spawn)
    outcome = search(
        [World(stage)], target, budget, hint=hint, watch=lambda share: watch(Status(share))
    )
    if outcome.route is not None:
        route = outcome.route

        def watch_steps(steps: int) -> None:
            watch(Status(1, steps))

        if not outcome.from_hint:
            # This has no clock, so that a slow machine reports the same route as a quick one.
            polishing = Budget(min(MAX_POLISHING, budget.steps - budget.spent))
            route = polish(stage, route, polishing, target, watch_steps)
            budget.spend(polishing.spent)
        if fastest:
            route = shorten(stage, route, budget, target, watch_steps)
        routes = [route]
        if fastest or not outcome.from_hint:
            smoothing = Budget(MAX_SMOOTHING)
            routes.insert(0, smooth(stage, route, target, smoothing))
            budget.spend(smoothing.spent)
        proved = ((route, end) for route in routes if (end := replayed(stage, route, target)))
        outcome.route, outcome.end = next(proved, (None, None))
    outcome.seconds, outcome.steps = budget.elapsed, budget.spent
    return outcome


def replayed(stage: Stage, route: list[Input], target: Target) -> World | None:
    """The world at the route's end, if on a fresh stage it reaches the target with no death."""
    world = play_out(Stage(stage.level, stage.config), route)
    return world if target.reached(world) and not world.deaths else None
