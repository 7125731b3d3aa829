"""A whole frame along each bundled level's route: a step of the game, and all of its drawing."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bench.figures import Row, at_most, in_new_process, noted, seconds_for
from bench.playing import play_frame, playing
from game.app.pacing import STEP
from game.loading.catalogue import route_path
from game.loading.game_folder import bundled_levels, own_game
from game.replay import read_inputs
from game.sim.keys import NO_KEYS, Input
from game.view.scenery.chunks import ChunkedLayer

RUNS = 3
FRAME = STEP * 1000  # ms
AFTERWARDS = [(1, Input(restart=True)), (30, NO_KEYS)]  # the farthest that the camera can jump


def rows(folder: Path) -> Iterator[Row]:
    campaign = [path.stem for path in own_game().campaign]  # see racing.py
    for name in (name for name in bundled_levels() if name not in campaign):
        runs = [in_new_process(frame_times, name) for _ in range(RUNS)]
        # Every run does the same work, so what only one of them suffers is the machine's doing.
        times, copying = (
            [statistics.median(frame) for frame in zip(*part, strict=True)]
            for part in zip(*runs, strict=True)
        )
        steps = read_inputs(route_path(name)).steps
        p99 = statistics.quantiles(times[:steps], n=100)[-1]
        yield at_most(f"a frame of {name}, p99", p99, FRAME / 4, "ms")
        yield at_most("  the worst, with a restart from the goal", max(times), FRAME, "ms")
        yield noted("  the median", statistics.median(times[:steps]), "ms")
        yield noted("  of which copying baked scenery", statistics.median(copying[:steps]), "ms")


def frame_times(name: str) -> tuple[list[float], list[float]]:
    """In ms, for each frame: the whole, and the part that goes on copying baked scenery."""
    inputs = read_inputs(route_path(name))
    inputs.holds += AFTERWARDS
    times, copying, draw = list[float](), list[float](), ChunkedLayer.draw

    def watched_draw(*arguments: Any) -> None:
        copying[-1] += seconds_for(partial(draw, *arguments)) * 1000

    with playing(name, inputs) as app, patch.object(ChunkedLayer, "draw", watched_draw):
        for _ in inputs:
            copying.append(0)
            times.append(seconds_for(partial(play_frame, app)) * 1000)
    return times, copying
