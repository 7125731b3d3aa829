"""A cache for what the view works out from a stage."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from game.sim.stage import Stage

Result = TypeVar("Result")


def once_per_stage(work_out: Callable[[Stage], Result]) -> Callable[[Stage], Result]:
    """Unlike `lru_cache`, it does not keep a level alive that a reload has replaced."""
    results = WeakKeyDictionary[Stage, Result]()

    @wraps(work_out)
    def cached(stage: Stage) -> Result:
        if stage not in results:
            results[stage] = work_out(stage)
        return results[stage]

    return cached
