"""The solver's time beside the time that its route takes to play."""

import math
import statistics
from collections.abc import Iterator
from pathlib import Path

from bench.courses import write_obstacles
from bench.figures import Row, at_most, noted
from game.config.schema import STEPS_PER_SECOND
from game.loading.game_folder import bundled_levels
from game.loading.loader import load
from game.tools.solve import solve

TILES, BUDGET, ROUNDS = 850, 30, 3


def rows(folder: Path) -> Iterator[Row]:
    course = write_obstacles(folder, TILES, pits=True)
    share = statistics.median(_share(course) for _ in range(ROUNDS))
    yield at_most(f"solving {TILES} tiles of pits and walls, over play time", share, 0.1)
    for name in bundled_levels():
        yield noted(f"  {name}, with no route to start from", _share(name), "×")


def _share(name: str) -> float:
    outcome = solve(load(name).stage, BUDGET)
    return outcome.seconds * STEPS_PER_SECOND / len(outcome.route) if outcome.route else math.inf
