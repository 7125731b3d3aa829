"""Watching a game's own sprites, sounds, music and font, and using them anew when one is saved."""

from pathlib import Path

from game.app.app import App
from game.app.workshop.reloading import Stamps, stamps
from game.errors import SkidError
from game.view import skin
from game.view.skin.folder import watched_files

POLL_STEPS = 10


class SkinReloader:
    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._folder, self._sound = app, folder, app.sound
        self._problem: str | None = None
        self._seen: Stamps = {}
        self._used = self._seen = self._current_stamps()
        self._steps = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps % POLL_STEPS:
            return
        before, self._seen = self._seen, self._current_stamps()
        # A tune that has only just been chosen has not changed.
        self._used = {path: self._seen[path] for path in self._sound.files()} | self._used
        if self._seen != before:  # perhaps still being written
            return
        paths = {*self._seen, *self._used}
        changed = {path for path in paths if self._seen.get(path) != self._used.get(path)}
        if changed:
            self._used = self._seen
            self._reload(changed)

    def _current_stamps(self) -> Stamps:
        return stamps({*self._seen, *watched_files(self._folder), *self._sound.files()})

    def _reload(self, changed: set[Path]) -> None:
        try:
            skin.use(self._folder)
        except SkidError as error:
            self._problem = self._app.notices.problem = str(error)
            return
        if self._app.notices.problem == self._problem:
            self._app.notices.problem = None
        self._app.screen.show_icon()
        self._sound.reload(music=self._sound.tune in changed)
