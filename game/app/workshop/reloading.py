"""Watching a level's files, and loading it anew when one is saved."""

import gc
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.app.pacing import STEP
from game.loading.loader import LoadedLevel, interpret, load_unchecked, playable
from game.tiled.reader import MapError

POLL_STEPS = 3
DEBOUNCE = 0.01  # seconds for which a changed file must stay as it is
LOAD_PRIORITY = 1.5  # seconds for which frames are dropped in favour of a load
Stamps = dict[Path, tuple[int, int, int] | None]


def stamps(paths: Iterable[Path]) -> Stamps:
    """By name and not by handle, since many editors save by renaming a new file over the old."""
    found: Stamps = {}
    for path in paths:
        try:
            facts = path.stat()
            found[path] = facts.st_mtime_ns, facts.st_size, facts.st_ino
        except (OSError, ValueError):
            found[path] = None
    return found


class Reloader:
    """Polls the files and loads them on its own thread, so that the game plays on meanwhile."""

    def __init__(self, loaded: LoadedLevel) -> None:
        self._last_good = loaded
        self._last_stamps = stamps(loaded.files)
        self._map_is_stale = False
        self._thread = ThreadPoolExecutor(1)
        self._check: Future[LoadedLevel | None] | None = None
        self._steps = 0
        self._priority_until = 0.0

    def poll(self) -> LoadedLevel | None:
        """Call at each step. Gives the level once it has changed, or raises what is wrong."""
        self._steps += 1
        if self._steps % POLL_STEPS == 0:
            if self._check is None:
                self._check = self._thread.submit(self.check_files)
            elif time.monotonic() < self._priority_until:
                # Showing a frame holds the GIL, so a load would get only what a frame leaves over.
                # It is given two frames in three, and the loop catches up their steps.
                wait([self._check], (POLL_STEPS - 1) * STEP)
        if self._check and self._check.done():
            check, self._check, self._priority_until = self._check, None, 0
            return check.result()
        return None

    def check_files(self) -> LoadedLevel | None:
        seen = stamps(self._last_stamps)
        if seen == self._last_stamps:
            return None
        self._priority_until = time.monotonic() + LOAD_PRIORITY
        time.sleep(DEBOUNCE)
        if stamps(seen) != seen:  # still changing, so half written
            return None
        changed = {path for path, stamp in seen.items() if stamp != self._last_stamps.get(path)}
        self._map_is_stale |= changed != {self._last_good.user_file}
        old, involved = self._last_good, tuple(seen)
        gc.collect()  # free what a failed load left, or it would be frozen along with this one
        try:
            if self._map_is_stale:
                new = load_unchecked(old.name, old.options)
            else:
                new = interpret(old.name, old.map, old.options)
            involved = new.files
            self._last_good, self._map_is_stale = playable(new), False
            gc.freeze()  # as `App.preload` does, but without its five frames of collecting
        except MapError as error:
            involved = (*old.files, *error.files)
            raise
        finally:
            now = stamps(involved)
            self._last_stamps = {path: seen.get(path, now[path]) for path in now}
        return new

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
