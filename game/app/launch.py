"""`skid play`: load what was asked for, open the window, and run until the player quits."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.app.app import App, Scene
from game.app.ghost import MAX_STEPS, StoredRun
from game.app.input.recording import Recording
from game.app.notices import Notices
from game.app.saves.store import Saves
from game.app.scenes.flow import Flow
from game.app.scenes.play import Play
from game.app.scenes.play_tools import NoTools, ToolsFactory
from game.app.sharing import MAX_MINUTES, SharedRun, is_made_on, level_named, race_of, write_run
from game.app.window import Screen
from game.art import skin
from game.art.text import clock_text
from game.audio.sound import Sound
from game.errors import SkidError
from game.loading.game_folder import game_of, named_game, own_game
from game.loading.loader import Options, carrying, find_map, load
from game.replay import Inputs, read_inputs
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
    ghost: SharedRun | None = None


class Launch:
    saves_class = Saves

    def __init__(self, request: Request, options: Options, tell: Callable[[str], None]) -> None:
        """Loads the first level, so that bad input is refused before any window opens."""
        self._request, self._notices, self._tell = request, Notices(), tell
        replay = request.replay
        recorded = replay or (request.ghost.inputs if request.ghost else None)
        name = request.map_name or (recorded.map_name if recorded else None)
        folder = named_game(name) if name else own_game()
        self.game = folder or game_of(find_map(name or "")) or own_game()
        # Flags that explain a map, such as --as, hold for all of a folder. Places are for one map.
        for_all = replace(options, spawn=None, goal=None)
        self._options = for_all if name and folder else options.rules_only()
        needs_level = bool(recorded or request.record) or options != self._options
        self._to_title = folder is not None and not needs_level
        if folder:
            first = folder.default if needs_level else None
            name = folder.name_of(first or (folder.campaign or folder.levels)[0])
            if recorded and recorded.map_name:  # of the folder's levels, the one it was made on
                made_on = level_named(folder, recorded.map_name)
                name = folder.name_of(made_on) if made_on else name
        check_story(self.game)
        self._saves = self.saves_class(self._tell_both, self.game)
        # A replay must play as `skid simulate` does, whatever the options menu says.
        menu = options.menu if replay else self._saves.settings.config_layer()
        self.first = load(name or "", replace(options, menu=menu))
        if replay:
            self.first = carrying(self.first, replay.carried)
            replay.check_actions(self.first.stage)
        self._race = race_of(request.ghost, self.first) if request.ghost else None
        if self._race:
            self.first = self._race.loaded
        skin.use(self.first.folder)

    @property
    def playing(self) -> Play | None:
        return self.flow.playing

    def _tell_both(self, message: str) -> None:
        self._tell(message)
        self._notices.say(message)

    def open(self) -> App:
        request = self._request
        self.app = App(self._options, self._saves, self._notices, *self._screen_and_sound())
        self.app.sound.tell = self._tell_both
        self.app.share, self.app.open_dropped = self._share, self._open_dropped
        waits = request.steps is None and request.replay is None
        self.flow = Flow(self.app, self.game, self._tools(), self._tell_both, waits)
        if not (self._to_title or request.replay):
            self.first = self.flow.with_carried(self.first)
        self._recording = Recording(request.record, self.first) if request.record else None
        if self._to_title:
            self.app.show(self.flow.title(self.first))
        else:
            self.app.show(self.flow.level(self.first, self._recording, request.replay))
        if self._race:
            self._announce(self._race.rival)
        return self.app

    def _screen_and_sound(self) -> tuple[Screen, Sound]:
        return Screen(), Sound()

    def _announce(self, rival: StoredRun) -> None:
        if self.playing:
            self.playing.attempt.race_against(rival)
            self._notices.say(f"Time to beat: {clock_text(rival.steps)}")

    def _share(self, run: Inputs, steps: int) -> None:
        try:
            if steps > MAX_STEPS:
                raise SkidError(f"A run of over {MAX_MINUTES} minutes cannot be shared.")
            self._send(run, steps)
        except SkidError as error:
            self._tell_both(str(error))

    def _send(self, run: Inputs, steps: int) -> None:
        path = write_run(run, steps)
        self._tell_both(f"Wrote {path}. To race you, a friend drops it on the game's window.")

    def _open_dropped(self, path: Path) -> None:
        """A recording is raced on this game's level of that name, or else on the one in play."""
        try:
            run = SharedRun(read_inputs(path), str(path))
            loaded = self.playing.attempt.loaded if self.playing else None
            level = level_named(self.game, run.inputs.map_name or "")
            if level and not (loaded and is_made_on(run.inputs, loaded)):
                loaded = load(self.game.name_of(level), self.app.options)
            if not loaded:
                raise SkidError(f"{path} is not a run on any level of this game.")
            race = race_of(run, loaded)
        except SkidError as error:
            self._tell_both(str(error))
            return

        def start() -> Scene:
            if self._recording:
                self._recording.running = False
            scene = self.flow.single_level(race.loaded)
            self._announce(race.rival)
            return scene

        self.app.go(start)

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
