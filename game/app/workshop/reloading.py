"""Loading a level anew when one of its files is saved."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.app.pacing import STEP
from game.app.workshop.watcher import Watcher
from game.loading.loader import LoadedLevel, interpret, load_unchecked, playable
from game.maps.reader import MapError

LOAD_PRIORITY = 1.5  # seconds for which frames are dropped in favour of a load
STEPS_PER_FRAME = 3  # during that time


class Reloader:
    """It loads on its own thread, so that the game plays on meanwhile."""

    def __init__(self, loaded: LoadedLevel, tell: Callable[[str], None]) -> None:
        self._last_good, self._files = loaded, loaded.files
        self._watcher = Watcher(lambda: self._files, tell)
        self._map_is_stale = False
        self._thread = ThreadPoolExecutor(1)
        self._loading: Future[LoadedLevel] | None = None
        self._steps = 0
        self._priority_until = 0.0

    def poll(self) -> LoadedLevel | None:
        """Call at each step. Gives the level once it has changed, or raises what is wrong."""
        if self._loading is None:
            if changed := self._watcher.poll():
                self._loading = self._thread.submit(self._load, changed)
                self._priority_until = time.monotonic() + LOAD_PRIORITY
            return None
        self._steps += 1
        if self._steps % STEPS_PER_FRAME == 0 and time.monotonic() < self._priority_until:
            # Showing a frame holds the GIL, so a load would get only what a frame leaves over.
            # It is given two frames in three, and the loop catches up their steps.
            wait([self._loading], (STEPS_PER_FRAME - 1) * STEP)
        if not self._loading.done():
            return None
        loading, self._loading = self._loading, None
        return loading.result()

    def _load(self, changed: set[Path]) -> LoadedLevel:
        old = self._last_good
        self._map_is_stale |= changed != {old.user_file}
        try:
            if self._map_is_stale:
                new = load_unchecked(old.name, old.options)
            else:
                new = interpret(old.name, old.map, old.options)
        except MapError as error:
            self._files = (*old.files, *error.files)
            raise
        self._files = new.files
        self._last_good, self._map_is_stale = playable(new), False
        return new

    def close(self) -> None:
        self._watcher.close()
        self._thread.shutdown(wait=False, cancel_futures=True)
