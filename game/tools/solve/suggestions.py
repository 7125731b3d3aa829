"""With no route, the least change to the constants that gives one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from game.config.schema import KEYS
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.explore import Outcome, search
from game.tools.solve.problem import Budget, Target
from game.tools.solve.solver import replayed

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
# Many games have a hero who is one tile high and jumps higher too, so that pair is also tried.
ONE_TILE_HERO = "body.height", -30
STEPS_PER_TRY = 15_000, 60_000  # a quick round, then a thorough one if that finds nothing


class Change(NamedTuple):
    key: str
    value: float
    percent: int  # below 0 for a decrease


Suggestion: TypeAlias = list[Change]


def suggest(
    stage: Stage,
    target: Target,
    failure: Outcome,
    budget: Budget,
    watch: Callable[[Change], None] = lambda trial: None,
) -> Suggestion:
    """Empty if nothing that was tried gives a route."""

    def least(start: Stage, keys: Iterable[str], steps: int) -> Change | None:
        """Each constant is first tried at the largest change that would be an improvement."""
        best: Change | None = None
        for key in keys:
            hint = failure.best_try
            for percent in reversed(PERCENTS):
                if best and percent >= abs(best.percent):
                    continue
                trial = _changed(start, key, EASIER[key] * percent)
                if budget.over or not trial:
                    break
                watch(trial)
                changed = _with(start, trial)
                tries = budget.part(steps + 5 * len(failure.best_try))
                route = search([World(changed)], target, tries, hint=hint).route
                if not (route and replayed(changed, route, target)):
                    break
                best, hint = trial, route
        return best

    shorter = _changed(stage, *ONE_TILE_HERO)
    for steps in STEPS_PER_TRY:
        if alone := least(stage, EASIER, steps):
            return [alone]
        if shorter and (higher := least(_with(stage, shorter), ["jump.speed"], steps)):
            return [higher, shorter]
    return []


def _with(stage: Stage, change: Change) -> Stage:
    return Stage(stage.level, stage.config.changed({change.key: change.value}))


def _changed(stage: Stage, key: str, percent: int) -> Change | None:
    """None if that is no change, or is not allowed."""
    now, allowed = float(stage.config.values[key]), KEYS[key]
    value = float(f"{now * (100 + percent) / 100:.3g}")
    is_valid = value != now and allowed.low <= value <= allowed.high
    return Change(key, value, percent) if is_valid else None
