"""Which of some files have been saved, made or removed."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from game.loading.game_folder import whole_path

QUIET_MS = 10  # for which the files must be left alone, so that a save is whole
IDLE_MS = 100  # after which `files` is asked again
Events = set[tuple[Change, str]]


class Watcher:
    """It watches their folders, since many editors save by renaming a new file over the old."""

    def __init__(self, files: Callable[[], Iterable[Path]], tell: Callable[[str], None]) -> None:
        """`files` is called on another thread. It may name folders, and what does not exist yet."""
        self._files, self._tell = files, tell
        self._known: set[Path] = set()
        self._events: Iterator[Events] = iter(())
        self._thread, self._closed = ThreadPoolExecutor(1), Event()
        self._changes: Future[set[Path]] = self._thread.submit(self._wait)
        self._changes.exception()  # waits, so that no save from now on is missed

    def poll(self) -> set[Path]:
        """Those that have changed since the last call."""
        if self._closed.is_set() or not self._changes.done():
            return set()
        try:
            changed = self._changes.result()
        except (OSError, ValueError, RuntimeError) as error:  # such as a limit on watched folders
            self._tell(f"Live reload is off, since files cannot be watched: {error}")
            self.close()
            return set()
        self._changes = self._thread.submit(self._wait)
        return changed

    def _wait(self) -> set[Path]:
        events: Events = next(filter(None, islice(self._events, IDLE_MS // QUIET_MS)), set())
        files, known = set(self._files()), self._known
        if files != known or _touched(files, events):  # a folder may have come, gone or changed
            earlier, self._known, self._events = self._events, files, self._watch(files)
            events |= next(self._events, set()) | next(earlier, set())  # the first starts the watch
            return _touched({*known, *files, *self._files()}, events)
        return set()

    def _watch(self, files: set[Path]) -> Iterator[Events]:
        places = (place for file in files for place in _places(file))
        folders = {next(filter(os.path.isdir, (each, *each.parents))) for each in places}
        return watch(
            *folders,
            watch_filter=None,
            step=QUIET_MS,
            rust_timeout=QUIET_MS,
            yield_on_timeout=True,
            stop_event=self._closed,
            recursive=False,
            ignore_permission_denied=True,
            poll_delay_ms=IDLE_MS,
        )

    def close(self) -> None:
        self._closed.set()
        self._thread.shutdown()
        self._events, self._files = iter(()), set  # `files` may hold its owner, in a cycle


def _places(file: Path) -> set[Path]:
    """A link changes with itself and with its target."""
    return {whole_path(file), Path(os.path.realpath(file))}


def _touched(files: set[Path], events: Events) -> set[Path]:
    """A folder is said to be modified whenever anything in it is, which does not count."""
    paths = {Path(at) for how, at in events if how != Change.modified or not Path(at).is_dir()}
    if not paths:
        return set()
    return {
        file
        for file in files
        if any(not paths.isdisjoint((place, *place.parents)) for place in _places(file))
    }
