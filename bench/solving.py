"""The solver's time, strength and memory. Times are the processor's, not the clock's."""

import math
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from bench.courses import write_obstacles
from bench.figures import Row, at_least, at_most, in_new_process, noted
from bench.maps import Object, write_map
from game.config.schema import STEPS_PER_SECOND
from game.files import LEVELS
from game.loading.loader import load
from game.replay import read_inputs
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.tools.playtest.playtest import playtest
from game.tools.solve import Budget, solve
from tests.tools.action_puzzles import ACTION_PUZZLES, own_code, twelve_rooms
from tests.tools.layouts import LAYOUTS
from tests.tools.puzzles import PUZZLES

TILES, BUDGET, ROUNDS, RINGS = 850, 30, 3, 99_900
PUZZLE_SECONDS, PLAYTEST_SECONDS = 5, 60
ACTION_SECONDS, ROOMS_SECONDS, ROOM_WIDTH = 10, 300, 60
CASES = Path(__file__).parents[1] / "tests" / "data" / "solver"
TIME_TRIALS = "coast", "canyon", "forest", "glacier", "cavern"


def rows(folder: Path) -> Iterator[Row]:
    course = write_obstacles(folder, TILES, pits=True)
    share = statistics.median(_share(course) for _ in range(ROUNDS))
    yield at_most(f"solving {TILES} tiles of pits and walls, over play time", share, 0.1)
    for name in TIME_TRIALS:
        yield at_most(f"  {name}", _share(name), 0.1)
    stages = {path.stem: load(str(path)).stage for path in sorted(CASES.glob("*.tmx"))}
    stages |= {puzzle.__name__: puzzle(True).stage() for puzzle in PUZZLES}
    for name, stage in stages.items():
        yield at_most(f"solving {name}", _timed(stage)[0], PUZZLE_SECONDS, "s")
    with own_code():
        for puzzle in ACTION_PUZZLES:
            yield at_most(
                f"solving {puzzle.__name__}", _timed(puzzle(True))[0], ACTION_SECONDS, "s"
            )
        rooms = _timed(twelve_rooms(ROOM_WIDTH), ROOMS_SECONDS)[0]
        yield at_most("solving twelve rooms with three power-ups", rooms, ROOMS_SECONDS, "s")
    seconds = [_timed(layout().stage())[0] for layout in LAYOUTS]
    solved = sum(map(math.isfinite, seconds))
    yield Row(f"designers' layouts solved in {BUDGET} s", f"{solved} of {len(LAYOUTS)}")
    yield noted("  the slowest", max(seconds), "s")
    for name in TIME_TRIALS:
        stored = read_inputs(LEVELS / "routes" / f"{name}.inputs").steps
        steps = len(solve(load(name).stage, _budget(), fastest=True).route or ()) or math.inf
        yield at_least(
            f"--fastest on {name}, under its stored {stored}", stored - steps, 1, "steps"
        )
    slowest = max(map(_playtest_seconds, TIME_TRIALS))
    yield at_most("a playtest of the slowest time trial", slowest, PLAYTEST_SECONDS, "s")
    most = in_new_process(_peak_megabytes, _write_ring_field(folder, RINGS))
    yield at_most(f"memory in a failing search among {RINGS:,} rings", most, 500, "MB")


def _budget(seconds: float = BUDGET) -> Budget:
    return Budget(seconds=seconds, clock=time.process_time)


def _timed(stage: Stage, seconds: float = BUDGET) -> tuple[float, int]:
    """The seconds to a route, tidied and proved, and its steps."""
    started = time.process_time()
    route = solve(stage, _budget(seconds)).route
    return (time.process_time() - started, len(route)) if route else (math.inf, 1)


def _playtest_seconds(name: str) -> float:
    stage, stored = load(name).stage, read_inputs(LEVELS / "routes" / f"{name}.inputs")
    started = time.process_time()
    playtest(stage, math.inf, stored)
    return time.process_time() - started


def _share(name: str) -> float:
    seconds, steps = _timed(load(name).stage)
    return seconds * STEPS_PER_SECOND / steps


def _write_ring_field(folder: Path, rings: int) -> str:
    """Floors of planks with a ring in every cell, and a goal that is walled off."""
    columns, floors = 2000, 17
    rows = [*([" " * columns] * 2 + ["-" * columns]) * floors, "#" * columns]
    rows = [row[:-3] + "#" + row[-2:] for row in [*rows, *["#" * columns] * 2]]
    rows[0] = rows[0][:-3] + "###"
    cells = [(x * 32, y * 32) for y in range(3 * floors) for x in range(columns - 3)][-rings:]
    objects = [Object("ring", Box(x, y, x + 24, y + 24).corners()) for x, y in cells]
    objects += [
        Object("spawn", ((48, 96 * floors - 32),)),
        Object("goal", ((32 * columns - 32, 256),)),
    ]
    return write_map(folder / "rings.tmx", rows, objects)


def _peak_megabytes(name: str) -> float:
    solve(load(name).stage, _budget())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
