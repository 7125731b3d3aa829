"""From saving a file to the frame that shows the change, while the game plays on."""

import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from shutil import copytree
from typing import cast

from bench.figures import Row, at_most, in_new_process, noted
from bench.playing import has_screen, playing
from game.app.app import App
from game.app.pacing import Pacer
from game.app.scenes.play import Play
from game.errors import SkidError
from game.files import LEVELS
from game.loading.catalogue import route_path
from game.loading.game_folder import bundled_levels
from game.replay import read_inputs

SAVES = 3  # of each kind of file
FRAMES_BETWEEN = 30  # so that the solver is still at work when the next save comes


def rows(folder: Path) -> Iterator[Row]:
    levels = copytree(LEVELS, folder / "levels")
    if not (window := in_new_process(has_screen)):
        yield Row("with no screen, these leave out the showing of frames", "")
    for name, path in bundled_levels().items():
        level = levels / path.relative_to(LEVELS)
        waits = in_new_process(waits_after_saves, level, route_path(name), window)
        yield at_most(f"a save on {name} to the screen, the slowest", max(waits), 1, "s")
        yield noted("  the median", statistics.median(waits), "s")


def waits_after_saves(
    level: Path, route: Path, window: bool, saved_files: Sequence[Path] = ()
) -> list[float]:
    """In seconds. Unless `saved_files` says otherwise, each kind of file is saved in turn."""
    waits = []
    with playing(str(level), read_inputs(route), window) as app:
        attempt, pacer = cast(Play, app.scene).attempt, Pacer()
        # A copied sketch still reads the bundled look, which must not be written to.
        *read, config = (path for path in attempt.loaded.files if not path.is_relative_to(LEVELS))
        tileset = next(path for path in read if path.suffix == ".tsx")
        images = (path for path in read if path.suffix == ".png")
        largest_image = max(images, key=lambda path: path.stat().st_size)
        for path in saved_files or [level, tileset, largest_image, config] * SAVES:
            for _ in range(FRAMES_BETWEEN):
                _paced_frame(app, pacer)
            before, saved = attempt.loaded, time.perf_counter()
            with path.open("ab") as file:
                file.write(b"\n")
            while attempt.loaded is before:
                _paced_frame(app, pacer)
                if app.notices.problem:
                    raise SkidError(app.notices.problem)
            waits.append(time.perf_counter() - saved)
    return waits


def _paced_frame(app: App, pacer: Pacer) -> None:
    for _ in range(pacer.wait()):
        app.step()
    app.draw()
