"""`skid play`: load what was asked for, open the window, and run until the player quits."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.app.app import App
from game.app.input.recording import Recording
from game.app.notices import Notices
from game.app.saves.store import Saves
from game.app.scenes.flow import Flow
from game.app.scenes.play import Play
from game.app.scenes.play_tools import NoTools, ToolsFactory
from game.art import skin
from game.loading.game_folder import game_of, named_game, own_game
from game.loading.loader import Options, carrying, find_map, load
from game.replay import Inputs
from game.tools.render import save_png
from game.view.ui.story_pictures import check_story


@dataclass(frozen=True)
class Request:
    map_name: str | None = None  # a map, or a game's folder
    record: Path | None = None
    replay: Inputs | None = None
    steps: int | None = None
    screenshot: Path | None = None
    workshop: bool = True  # the designer's tools, which a packed game does without


class Launch:
    def __init__(self, request: Request, options: Options, tell: Callable[[str], None]) -> None:
        """Loads the first level, so that bad input is refused before any window opens."""
        self._request, self._notices, self._tell = request, Notices(), tell
        replay = request.replay
        name = request.map_name or (replay.map_name if replay else None)
        folder = named_game(name) if name else own_game()
        self.game = folder or game_of(find_map(name or "")) or own_game()
        # Flags that explain a map, such as --as, hold for all of a folder. Places are for one map.
        for_all = replace(options, spawn=None, goal=None)
        self._options = for_all if name and folder else options.rules_only()
        needs_level = bool(replay or request.record) or options != self._options
        self._to_title = folder is not None and not needs_level
        if folder:
            first = folder.default if needs_level else None
            name = folder.name_of(first or (folder.campaign or folder.levels)[0])
            if replay and replay.map_name:  # of the folder's levels, the one that it was made on
                made_on = folder.level_recorded_as(replay.map_name)
                name = folder.name_of(made_on) if made_on else name
        check_story(self.game)
        self._saves = Saves(self._tell_both, self.game)
        # A replay must play as `skid simulate` does, whatever the options menu says.
        menu = options.menu if replay else self._saves.settings.config_layer()
        self.first = load(name or "", replace(options, menu=menu))
        if replay:
            self.first = carrying(self.first, replay.carried)
            replay.check_actions(self.first.stage)
        skin.use(self.first.folder)

    @property
    def playing(self) -> Play | None:
        return self.flow.playing

    def _tell_both(self, message: str) -> None:
        self._tell(message)
        self._notices.say(message)

    def open(self) -> App:
        request = self._request
        self.app = App(self._options, self._saves, self._notices)
        self.app.sound.tell = self._tell_both
        waits = request.steps is None and request.replay is None
        self.flow = Flow(self.app, self.game, self._tools(), self._tell_both, waits)
        if not (self._to_title or request.replay):
            self.first = self.flow.with_carried(self.first)
        self._recording = Recording(request.record, self.first) if request.record else None
        if self._to_title:
            self.app.show(self.flow.title(self.first))
        else:
            self.app.show(self.flow.level(self.first, self._recording, request.replay))
        return self.app

    def _tools(self) -> ToolsFactory:
        if not self._request.workshop:
            return NoTools
        from game.app.workshop.skin_reloading import SkinReloader
        from game.app.workshop.workshop import Workshop

        self.app.each_step.append(SkinReloader(self.app, self.first.folder).step)
        return Workshop

    def run(self) -> None:
        request, app = self._request, self.open()
        to_end = request.replay.steps if request.replay else None
        with _quitting_on_hangup(app):
            try:
                app.run(to_end if request.steps is None else request.steps)
            finally:
                self.close()
        if request.screenshot:
            save_png(app.screen.frame, request.screenshot)

    def close(self) -> None:
        try:
            self.flow.close()
            self.app.sound.music(None)
            self.app.screen.close()
        finally:
            if self._recording:
                self._recording.write(self._tell)


@contextmanager
def _quitting_on_hangup(app: App) -> Iterator[None]:
    """A closed terminal, or Ctrl-Break on Windows, quits in good order. SDL sees to SIGTERM."""
    hangup = getattr(signal, "SIGHUP", None) or getattr(signal, "SIGBREAK")  # noqa: B009
    before = signal.getsignal(hangup)
    if before == signal.SIG_DFL:  # under nohup it stays ignored
        signal.signal(hangup, lambda *_: app.quit())
    try:
        yield
    finally:
        signal.signal(hangup, before)
