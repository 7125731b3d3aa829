"""Watching a game's own sprites, sounds, music and font, and using them anew when one is saved."""

from pathlib import Path

from game.app.app import App
from game.app.workshop.watcher import Watcher
from game.art import skin
from game.errors import SkidError


class SkinReloader:
    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._folder, self._sound = app, folder, app.sound
        self._problem: str | None = None
        self._watcher = Watcher(self._files, app.notices.say)
        app.at_quit.append(self._watcher.close)

    def _files(self) -> list[Path]:
        folders = self._folder, self._folder / "sprites", self._folder / "sounds"
        return [*folders, *skin.watched_files(self._folder), *self._sound.files()]

    def step(self) -> None:
        if changed := self._watcher.poll():
            self._reload(changed)
        if skin.problems:
            self._problem = self._app.notices.problem = skin.problems.pop()

    def _reload(self, changed: set[Path]) -> None:
        try:
            skin.use(self._folder)
        except SkidError as error:
            self._problem = self._app.notices.problem = str(error)
            return
        if self._app.notices.problem == self._problem:
            self._app.notices.problem = None
        self._app.screen.show_icon()
        self._sound.reload(changed)
