"""`skid play`: open the window on the right scene, and lead from one level to the next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.app.app import App, Scene, menu_layer
from game.app.attempt import record_name
from game.app.notices import Notices
from game.app.recording import Recording
from game.app.saves import Saves
from game.app.scenes.exits import Exits
from game.app.scenes.play import Play
from game.app.scenes.title import TitleScene
from game.errors import SkidError
from game.loading.catalogue import catalogue
from game.loading.loader import LoadedLevel, Options, load
from game.replay import Inputs
from game.tools.render import save_png


@dataclass(frozen=True)
class Request:
    map_name: str | None = None
    record: Path | None = None
    replay: Inputs | None = None
    steps: int | None = None
    screenshot: Path | None = None


class Launch:
    def __init__(self, request: Request, options: Options, tell: Callable[[str], None]) -> None:
        """Loads the first level, so that bad input is refused before any window opens."""
        self._request, self._notices, self._tell = request, Notices(), tell
        self._saves = Saves(self._tell_both)
        replay = request.replay
        name = request.map_name or (replay and replay.map_name)
        self._to_title = not (name or replay or request.record or options.spawn or options.solid)
        # A replay must play as `skid simulate` does, whatever the options menu says.
        menu = options.menu if replay else menu_layer(self._saves)
        self.first = load(name or catalogue()[0].name, replace(options, menu=menu))
        self._options = replace(options, spawn=None, solid=())  # those two were for one map
        self.playing: Play | None = None

    def _tell_both(self, message: str) -> None:
        self._tell(message)
        self._notices.say(message)

    def open(self) -> App:
        request = self._request
        self.app = App(self._options, self._saves, self._notices)
        self._recording = Recording(request.record, self.first) if request.record else None
        if self._to_title:
            self.app.show(TitleScene(self.app, self.first, self._start))
        else:
            self.app.show(self._enter(self.first, self._recording, request.replay))
        return self.app

    def run(self) -> None:
        request, app = self._request, self.open()
        try:
            to_end = request.replay.steps if request.replay else None
            app.run(to_end if request.steps is None else request.steps)
        finally:
            self.close()
        if request.screenshot:
            save_png(app.screen.frame, request.screenshot)

    def close(self) -> None:
        self._leave()
        self.app.sound.music(None)
        self.app.screen.close()
        if self._recording:
            self._recording.write()

    def _enter(
        self, loaded: LoadedLevel, recording: Recording | None = None, replay: Inputs | None = None
    ) -> Scene:
        self._leave()
        names, here = [entry.name for entry in catalogue()], record_name(loaded)
        later = names[names.index(here) + 1 :] if here in names else []
        exits = Exits(
            partial(self._go, self._list_levels, here if here in names else names[0]),
            partial(self._start, later[0]) if later else None,
        )
        self.playing = Play(self.app, loaded, exits, recording, replay)
        if loaded.user_file.is_file() and not self._notices.passing:
            self._notices.say(f"Constants from {loaded.user_file}")
        return self.playing

    def _list_levels(self, loaded: LoadedLevel) -> Scene:
        self._leave()
        return TitleScene(self.app, loaded, self._start, levels=True)

    def _leave(self) -> None:
        if self.playing:
            self.playing.workshop.close()
        self.playing = None
        self.app.sound.pause(False)

    def _start(self, name: str) -> None:
        self._go(self._enter, name)

    def _go(self, make: Callable[[LoadedLevel], Scene], name: str) -> None:
        def load_and_make() -> Scene:
            try:
                return make(load(name, self.app.options))
            except SkidError as error:
                self._tell_both(str(error))
                return self.app.scene

        self.app.go(load_and_make)
