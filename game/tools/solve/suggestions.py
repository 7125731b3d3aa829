"""With no route, the least change to one constant that gives one."""

from collections.abc import Callable
from typing import NamedTuple

from game.config.schema import KEYS
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.budget import Budget
from game.tools.solve.explore import Outcome, search
from game.tools.solve.solver import replayed
from game.tools.solve.targets import Target

# Which way each constant makes a level easier. Of equal changes, the earlier is suggested.
EASIER = {
    "jump.speed": +1,
    "air.gravity": -1,
    "run.top_speed": +1,
    "run.acceleration": +1,
    "run.fast_threshold": -1,
    "body.height": -1,
    "body.width": -1,
}
PERCENTS = 2, 5, 10, 15, 20, 30, 40, 50
STEPS_PER_TRY = 15_000, 60_000  # a quick round, then a thorough one if that finds nothing


class Suggestion(NamedTuple):
    key: str
    value: float
    percent: int  # below 0 for a decrease


def suggest(
    stage: Stage,
    target: Target,
    failure: Outcome,
    budget: Budget,
    watch: Callable[[Suggestion], None] = lambda trial: None,
) -> Suggestion | None:
    """Each constant is first tried at the largest change that would be an improvement."""
    best: Suggestion | None = None
    for steps in STEPS_PER_TRY:
        for key, way in EASIER.items():
            hint = failure.best_try
            for percent in reversed(PERCENTS):
                if best and percent >= abs(best.percent):
                    continue
                trial = _changed(stage, key, way * percent)
                if budget.over or not trial:
                    break
                watch(trial)
                changed = Stage(stage.level, stage.config.changed({key: trial.value}))
                tries = budget.part(steps + 5 * len(failure.best_try))
                route = search([World(changed)], target, tries, hint=hint).route
                if not (route and replayed(changed, route, target)):
                    break
                best, hint = trial, route
        if best:
            break
    return best


def _changed(stage: Stage, key: str, percent: int) -> Suggestion | None:
    """None if that is no change, or is not allowed."""
    now, allowed = float(stage.config.values[key]), KEYS[key]
    value = float(f"{now * (100 + percent) / 100:.3g}")
    is_valid = value != now and allowed.low <= value <= allowed.high
    return Suggestion(key, value, percent) if is_valid else None
