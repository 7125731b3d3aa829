"""The memory of the whole process, once the game has settled and much later."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from shutil import copytree
from typing import cast

from bench.courses import write_road
from bench.figures import Row, at_most, in_new_process, noted
from bench.playing import play_frame, playing
from game.app.pacing import STEP
from game.app.scenes.play import Play
from game.files import LEVELS
from game.replay import Inputs
from game.sim.keys import Input

FLAT = 1.05
TILES, TIMES = 10_000, 100
SETTLING_TIMES = 20
STEPS_A_RELOAD = 300  # always as many, since the last minute's levels are kept for rewinding
LAP = [(239, Input(right=True)), (1, Input(restart=True))]


def rows(folder: Path) -> Iterator[Row]:
    coast = str(copytree(LEVELS, folder / "levels") / "coast.tmx")
    for what, work, level in (
        (f"along a run of {TILES:,} tiles", _long_run, write_road(folder, TILES)),
        (f"over {TIMES} restarts", _restarts, coast),
        (f"over {TIMES} reloads", _reloads, coast),
    ):
        settled, *later = in_new_process(work, level)
        yield at_most(f"memory {what}, the most over the settled", max(later) / settled, FLAT)
        yield noted("  settled", settled, "MB")


def _megabytes() -> float:
    """Resident, so that pictures count too."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def _long_run(road: str) -> list[float]:
    """From the end of the first minute, when the memory for rewinding is full."""
    sizes: list[float] = []
    with playing(road, Inputs([(10**6, Input(right=True))])) as app:
        world = cast(Play, app.scene).attempt.world
        world.player.safe_steps_left = 10**6
        while not world.finished:
            play_frame(app)
            if world.steps >= 3600 and world.steps % 300 == 0:
                sizes.append(_megabytes())
    return sizes


def _restarts(level: str) -> list[float]:
    sizes = []
    with playing(level, Inputs(LAP * (SETTLING_TIMES + TIMES))) as app:
        for _ in range(SETTLING_TIMES + TIMES):
            for _ in range(Inputs(LAP).steps // 10):
                for _ in range(9):
                    app.step()
                play_frame(app)
            sizes.append(_megabytes())
    return sizes[SETTLING_TIMES - 1 :]


def _reloads(level: str) -> list[float]:
    """The file is saved anew each time, and the game notices that by itself."""
    sizes = []
    with playing(level, Inputs()) as app:
        attempt = cast(Play, app.scene).attempt
        for _ in range(SETTLING_TIMES + TIMES):
            before, until = attempt.loaded.map, attempt.world.steps + STEPS_A_RELOAD
            Path(level).touch()
            while attempt.loaded.map is before:
                app.step()
                time.sleep(STEP)
            while attempt.world.steps < until:
                app.step()
            app.draw()
            sizes.append(_megabytes())
    return sizes[SETTLING_TIMES - 1 :]
