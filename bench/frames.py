"""A whole frame along each bundled level's route, beside the release's on the same level."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from bench.figures import Row, at_most, noted
from game.app.pacing import STEP
from game.loading.catalogue import route_path
from game.loading.game_folder import bundled_levels

RELEASE = "98e245b"  # the last with no zoom
ROOT = Path(__file__).parents[1]
FRAME = STEP * 1000  # ms
TURN = 30  # frames; with fewer, each would pay for emptying the other's cache

Frames = list[tuple[float, float]]  # the ms and the zoom of each
Run = tuple[Path, Path, Path]  # the tree whose code plays, a map, and its route


def rows(folder: Path) -> Iterator[Row]:
    command = "git", "archive", RELEASE
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        yield Row(f"the release {RELEASE} is not in this clone", "", "git fetch --unshallow", False)
        return
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    for name in bundled_levels():
        yield from level_rows(name, folder)


def level_rows(name: str, release: Path) -> Iterator[Row]:
    own = bundled_levels()[name], route_path(name)
    runs: list[Run] = [(ROOT, *own)]
    for level in release.glob(f"levels/**/{name}.tmx"):
        released = level, release / "levels" / "routes" / f"{name}.inputs"
        # A map that has been remade is compared as it was released, so that both draw the same.
        if any(a.read_bytes() != b.read_bytes() for a, b in zip(own, released, strict=True)):
            runs.append((ROOT, *released))
        runs.append((release, *released))
    results = _in_turns(runs)
    times = _times(results[0])
    yield at_most(f"a frame of {name}, p99", _p99(times), FRAME / 2, "ms")
    yield at_most("  the worst", max(times), FRAME, "ms")
    yield noted("  the median", median(times), "ms")
    if len(results) > 1:
        now, then = results[-2], _times(results[-1])
        nearest = max(zoom for _, zoom in now)
        if zoomed_out := [ms for ms, zoom in now if zoom < nearest]:
            ratio = median(zoomed_out) / median(then)
            yield at_most("  the median zoomed out, over the release's median", ratio, 1)
        yield noted("  the p99, over the release's", _p99(_times(now)) / _p99(then), "×")


def _times(frames: Frames) -> list[float]:
    return [ms for ms, _ in frames]


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _in_turns(runs: list[Run]) -> list[Frames]:
    """One run each: painting moves between frames, so a median over runs would hide spikes."""
    results: list[Frames] = [[] for _ in runs]
    with ExitStack() as running:
        timers = [running.enter_context(_start(*run)) for run in runs]
        while any(turns := [_play_turn(timer) for timer in timers]):
            for frames, turn in zip(results, turns, strict=True):
                frames += turn
    return results


def _start(tree: Path, level: Path, route: Path) -> "subprocess.Popen[str]":
    command = sys.executable, ROOT / "bench" / "frame_timer.py", level, route
    env, pipe = {**os.environ, "PYTHONPATH": str(tree)}, subprocess.PIPE
    env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    return subprocess.Popen(command, cwd=tree, env=env, stdin=pipe, stdout=pipe, text=True)


def _play_turn(timer: "subprocess.Popen[str]") -> Frames:
    assert timer.stdin
    assert timer.stdout
    print(TURN, file=timer.stdin, flush=True)
    return [(ms, zoom) for ms, zoom in json.loads(timer.stdout.readline())]
