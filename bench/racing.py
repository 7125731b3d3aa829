"""A whole frame along each campaign level's route, with a ghost in the race."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bench.figures import Row, at_most, in_new_process, noted, seconds_for
from bench.frames import FRAME
from bench.playing import play_frame, playing
from game.app.scenes.play import Play
from game.loading.catalogue import route_path
from game.loading.game_folder import own_game
from game.replay import read_inputs


def rows(folder: Path) -> Iterator[Row]:
    for name in (path.stem for path in own_game().campaign):
        # One run: painting ahead moves between frames, so a median over runs would hide spikes.
        times = in_new_process(_frame_times, name)
        p99 = statistics.quantiles(times, n=100)[-1]
        yield at_most(f"a frame of {name} with a ghost, p99", p99, FRAME / 2, "ms")
        yield at_most("  the worst", max(times), FRAME, "ms")
        yield noted("  the median", statistics.median(times), "ms")


def _frame_times(name: str) -> list[float]:
    """In ms. The keys come as a player's do, since a replay shows no ghost."""
    inputs = read_inputs(route_path(name))
    with playing(name, inputs) as app:
        play = app.scene
        assert isinstance(play, Play)
        play.attempt.races_route = True
        play.attempt.choose_ghost()
        assert play.attempt.ghost
        with (
            patch.object(play, "_replay", None),
            patch.object(app.controls, "take", iter(inputs).__next__),
        ):
            times = [seconds_for(partial(play_frame, app)) * 1000 for _ in inputs]
        assert play.attempt.world.finished
    return times
