"""What needs a real window: the step rate, the cost of showing a frame, and the launch."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bench.figures import Row, at_least, at_most, in_new_process, noted, race, seconds_for
from bench.playing import has_screen, playing
from game.app import app as app_module
from game.app.pacing import Pacer
from game.config.schema import STEPS_PER_SECOND
from game.loading.catalogue import route_path
from game.replay import read_inputs

SECONDS, LEEWAY = 30, 0.05
FEWEST_FRAMES = 59.5  # a second
LAUNCHES = 15
# pygame imports NumPy if it is there. Skid does not need it, and it would slow both alike.
PRELUDE = "import os, sys; sys.modules['numpy'] = None"
BARE = """
import pygame
pygame.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
SKID = """
from game.app.window import Screen
from game.cli import main
present = Screen.present
Screen.present = lambda screen: (present(screen), os._exit(0))
sys.exit(main())
"""


def rows(folder: Path) -> Iterator[Row]:
    if not in_new_process(has_screen):
        yield Row("the step rate and the launch need a window", "skipped")
        return
    yield from in_new_process(_pacing)
    bare = partial(_launch, folder, BARE)
    for what, arguments in (("the title", []), ("a level", ["coast"])):
        result = race(bare, partial(_launch, folder, SKID, *arguments), LAUNCHES)
        yield at_most(f"launch to {what}, over a bare pygame window's", result.ratio, 3)
        yield noted("  Skid", result.second * 1000, "ms")


def _pacing() -> list[Row]:
    """The game's own loop, with a watch on each step, each sleep and each frame shown."""
    steps: list[float] = []
    sleeps: list[float] = []
    shows: list[float] = []
    with playing("coast", read_inputs(route_path("coast")), window=True) as app:
        step, present = app.step, app.screen.present
        renderer = "SDL's software" if app.screen.software else "the graphics driver"

        def watched_step() -> None:
            steps.append(time.perf_counter())
            step()

        def watched_sleep(seconds: float) -> None:
            sleeps.append(seconds_for(partial(time.sleep, seconds)))

        with (
            patch.object(app, "step", watched_step),
            patch.object(app.screen, "present", lambda: shows.append(seconds_for(present))),
            patch.object(app_module, "Pacer", partial(Pacer, sleep=watched_sleep)),
        ):
            app.run(SECONDS * STEPS_PER_SECOND + 1)
    seconds = steps[-1] - steps[0]
    rate = (len(steps) - 1) / seconds
    held = abs(rate - STEPS_PER_SECOND) <= LEEWAY
    return [
        Row(f"the step rate over {SECONDS} s", f"{rate:.3f} Hz", f"60 ± {LEEWAY}", held),
        at_least(f"frames shown, by {renderer}", len(shows) / seconds, FEWEST_FRAMES, "Hz"),
        noted("  asleep", 100 * sum(sleeps) / seconds, "%"),
        noted(
            "  showing a frame, the median, with any vsync", statistics.median(shows) * 1e3, "ms"
        ),
    ]


def _launch(folder: Path, code: str, *arguments: str) -> float:
    """From starting Python to the first frame shown, with bytecode cached as when installed."""
    command = [sys.executable, "-c", PRELUDE + code, *arguments]
    environment = os.environ | {"SKID_HOME": str(folder), "PYTHONPYCACHEPREFIX": str(folder)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return seconds_for(
        partial(subprocess.run, command, env=environment, capture_output=True, check=True)
    )
