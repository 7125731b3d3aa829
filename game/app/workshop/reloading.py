"""Watching a level's files, and loading it anew when one is saved."""

import gc
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.app.pacing import STEP
from game.loading.loader import LoadedLevel, interpret, playable, survey
from game.tiled.reader import MapError

POLL_STEPS = 3
SETTLE = 0.01  # seconds
HURRY = 1.5  # seconds for which a load comes before frames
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
    """Looks and loads on a thread of its own, so that the game plays on meanwhile."""

    def __init__(self, loaded: LoadedLevel) -> None:
        self._good = loaded
        self._tried = stamps(loaded.files)
        self._map_is_stale = False
        self._thread = ThreadPoolExecutor(1)
        self._look: Future[LoadedLevel | None] | None = None
        self._steps = 0
        self._hurry_until = 0.0

    def poll(self) -> LoadedLevel | None:
        """Call at each step. Gives the level once it has changed, or raises what is wrong."""
        self._steps += 1
        if self._steps % POLL_STEPS == 0:
            if self._look is None:
                self._look = self._thread.submit(self.look)
            elif time.monotonic() < self._hurry_until:
                # Showing a frame holds the GIL, so a load would get only what a frame leaves over.
                # It is given two frames in three, and the loop catches up their steps.
                wait([self._look], (POLL_STEPS - 1) * STEP)
        if self._look and self._look.done():
            look, self._look, self._hurry_until = self._look, None, 0
            return look.result()
        return None

    def look(self) -> LoadedLevel | None:
        seen = stamps(self._tried)
        if seen == self._tried:
            return None
        self._hurry_until = time.monotonic() + HURRY
        time.sleep(SETTLE)
        if stamps(seen) != seen:  # still changing, so half written
            return None
        changed = {path for path, stamp in seen.items() if stamp != self._tried.get(path)}
        self._map_is_stale |= changed != {self._good.user_file}
        old, involved = self._good, tuple(seen)
        gc.collect()  # what a failed load left, before it would be frozen with this one
        try:
            if self._map_is_stale:
                new = survey(old.name, old.options)
            else:
                new = interpret(old.name, old.map, old.options)
            involved = new.files
            self._good, self._map_is_stale = playable(new), False
            gc.freeze()  # as `App.preload` does, which would take five frames
        except MapError as error:
            involved = (*old.files, *error.files)
            raise
        finally:
            now = stamps(involved)
            self._tried = {path: seen.get(path, now[path]) for path in now}
        return new

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
