"""A step and a copy of the world on the first release's levels, beside that release itself."""

import io
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from bench.figures import Row, at_most, noted, race

RELEASE, ROUNDS = "280f239", 21
LEVELS = "coast", "canyon", "forest", "glacier", "cavern", "garden", "playground"
ROOT = Path(__file__).parents[1]


def rows(folder: Path) -> Iterator[Row]:
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        yield Row(f"the release {RELEASE} is not in this clone", "", "git fetch --unshallow", False)
        return
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    with ExitStack() as running:
        then, now = (running.enter_context(_start(tree, folder)) for tree in (folder, ROOT))
        for what in ("step", "copy"):
            for level in LEVELS:
                result = race(
                    partial(_ask, then, what, level), partial(_ask, now, what, level), ROUNDS
                )
                yield at_most(f"a {what} on {level}, over the release's", result.ratio, 1.15)
            yield noted(f"  a {what} on {level}", result.second * 1e6, "µs")


def _start(tree: Path, release: Path) -> "subprocess.Popen[str]":
    command = sys.executable, ROOT / "bench" / "release_timer.py", release / "levels" / "routes"
    env = {**os.environ, "PYTHONPATH": str(tree)}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=release, env=env, stdin=pipe, stdout=pipe, text=True)


def _ask(timer: "subprocess.Popen[str]", what: str, level: str) -> float:
    assert timer.stdin
    assert timer.stdout
    print(what, level, file=timer.stdin, flush=True)
    return float(timer.stdout.readline())
