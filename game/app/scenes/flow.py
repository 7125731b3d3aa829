"""Which scene leads to which: title, opening, levels, ending and credits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app.app import App, Scene
from game.app.campaign import Campaign, FullRun
from game.app.input.recording import Recording
from game.app.previews import Previews
from game.app.scenes.credits import Credits
from game.app.scenes.demo import Demo
from game.app.scenes.level_scene import Exits
from game.app.scenes.level_select import LevelSelect
from game.app.scenes.play import Play
from game.app.scenes.play_tools import ToolsFactory
from game.app.scenes.story import Story
from game.app.scenes.title import TitleExits, TitleScene
from game.errors import SkidError
from game.loading.game_file import StorySlide
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel, carrying, load
from game.replay import Inputs
from game.sim.level import Carried


class Flow:
    def __init__(
        self, app: App, game: Game, tools: ToolsFactory, tell: Callable[[str], None], waits: bool
    ) -> None:
        self._app, self._game, self._tools, self._tell, self._waits = app, game, tools, tell, waits
        self._campaign = Campaign(app, game)
        self._previews = Previews(app, game)
        self._full_run: FullRun | None = None
        self.playing: Play | None = None

    def with_carried(self, loaded: LoadedLevel) -> LoadedLevel:
        """For a level that is started by its name."""
        level = self._game.listed(loaded.map.path)
        return carrying(loaded, self._campaign.carried_into(level)) if level else loaded

    # Each of these makes a scene.

    def title(self, backdrop: LoadedLevel) -> Scene:
        return self._title_over(self._demo(backdrop))

    def _title_over(self, demo: Demo, chosen: str = "") -> Scene:
        self._full_run, app = None, self._app
        exits = TitleExits(
            play=self._play_campaign,
            levels=lambda: app.show(self._level_select(demo)),
            full_run=self._start_full_run if len(self._game.campaign) > 1 else None,
            credits=lambda: app.show(
                Credits(app, self._campaign, demo, self._back_to(demo, "Credits"))
            ),
        )
        return TitleScene(app, self._campaign, demo, exits, chosen)

    def _back_to(self, demo: Demo, chosen: str = "") -> Callable[[], None]:
        return lambda: self._app.show(self._title_over(demo, chosen))

    def _level_select(self, demo: Demo, at: Path | None = None) -> Scene:
        self._full_run, campaign = None, self._campaign
        at = at or campaign.next_level
        back = self._back_to(demo, "Levels")
        return LevelSelect(self._app, campaign, self._previews, demo, at, self._start, back)

    def level(
        self, loaded: LoadedLevel, recording: Recording | None = None, replay: Inputs | None = None
    ) -> Play:
        self._leave_level()
        self._last_loaded = loaded
        game, app = self._game, self._app
        here = game.listed(loaded.map.path)
        following = self._level_after(here) if here else None
        is_last = here in game.campaign and not following
        self._carrots_before = self._campaign.carrots_saved()
        exits = Exits(
            to_levels=partial(self._go, partial(self._list_levels, here)),
            to_next=partial(self._go_on_to, following) if following else None,
            to_ending=partial(self._end, loaded) if is_last else None,
        )
        world = game.world_of(loaded.map.path)
        self.playing = Play(
            app,
            loaded,
            exits,
            self._tools,
            world_title=world.title if world else "",
            waits=self._waits,
            recording=recording,
            replay=replay,
            full_run=self._full_run,
        )
        app.screen.window.title = f"{game.title} - {loaded.title[:80]}"
        if here:  # the designer may change it while it is played
            self._previews.forget(here)
            self._campaign.forget(here)
        return self.playing

    def single_level(self, loaded: LoadedLevel) -> Scene:
        """It ends a full run that is under way."""
        self._full_run = None
        return self.level(self.with_carried(loaded))

    def _level_after(self, here: Path) -> Path | None:
        """In the campaign, None leads to the ending, which waits until every level is finished."""
        following, unfinished = self._game.level_after(here), self._campaign.unfinished()
        if self._full_run or here not in self._game.campaign:
            return following
        if unfinished == [here]:
            return None
        return following or next((level for level in unfinished if level != here), None)

    def _list_levels(self, at: Path | None) -> Scene:
        return self._level_select(self._demo(self._last_loaded), at)

    def _demo(self, loaded: LoadedLevel) -> Demo:
        self._leave_level()
        self._last_loaded = loaded
        self._app.controls.serve(loaded)
        self._app.screen.window.title = self._game.title
        self._app.sound.music("title")
        return Demo(loaded, self._app.options)

    def _story(
        self, slides: tuple[StorySlide, ...], then: Callable[[], Scene], is_ending: bool = False
    ) -> Scene:
        if not slides:
            return then()
        story = Story(self._app, slides, partial(self._go, then), is_ending)
        self._leave_level()
        self._app.sound.music("title")
        return story

    # Each of these changes scene, behind a wipe.

    def _play_campaign(self) -> None:
        first = self._campaign.next_level
        is_start = bool(self._game.campaign) and first == self._game.campaign[0]
        opening = self._game.opening if is_start else ()
        if not self._is_open(first):
            return
        if self._campaign.is_left_midway:
            self._go(partial(self._continued, first))
        else:
            self._go(partial(self._story, opening, lambda: self.level(self._load(first))))

    def _continued(self, level: Path) -> Scene:
        play = self.level(self._load(level))
        play.continue_run()
        return play

    def _start_full_run(self) -> None:
        if self._is_open(*self._game.campaign):
            self._full_run = FullRun(self._game)
            self._start(self._game.campaign[0])

    def _start(self, level: Path) -> None:
        if self._is_open(level):
            self._go(lambda: self.level(self._load(level)))

    def _go_on_to(self, level: Path) -> None:
        """With what this run ends with, even if it was not saved."""
        here = self._pass_level()
        goes_forward = here and level == self._game.level_after(here)
        carried = self.playing.attempt.world.carried_on() if self.playing and goes_forward else None
        if self._is_open(level):
            self._go(lambda: self.level(self._load(level, carried)))
        else:
            self._go(partial(self._list_levels, level))

    def _pass_level(self) -> Path | None:
        """The player leaves a level by its goal, and is told what its carrots have opened."""
        campaign = self._campaign
        for level in campaign.opened_since(self._carrots_before):
            self._app.notices.say(f"Your carrots have opened {campaign.title_of(level)}.")
        if here := self._game.listed(self._last_loaded.map.path):
            campaign.passed.add(here)
        return here

    def _is_open(self, *levels: Path) -> bool:
        if reason := self._campaign.why_closed(*levels):
            self._app.notices.say(reason)
        return not reason

    def _end(self, last: LoadedLevel) -> None:
        self._pass_level()
        run = self._full_run
        if run:
            run.save(self._app.saves)

        def roll_credits() -> Scene:
            demo = self._demo(last)
            return Credits(self._app, self._campaign, demo, self._back_to(demo), True, run)

        self._go(partial(self._story, self._game.ending, roll_credits, is_ending=True))

    def _go(self, make: Callable[[], Scene]) -> None:
        """If the next scene cannot be made, the player is told and gets a menu to go on from."""

        def make_or_stay() -> Scene:
            try:
                return make()
            except SkidError as error:
                self._tell(str(error))
                return self._app.scene if self._app.scene.is_menu else self.title(self._last_loaded)

        self._app.go(make_or_stay)

    def _load(self, level: Path, carried: Carried | None = None) -> LoadedLevel:
        carried = carried or self._campaign.carried_into(level)
        return load(self._game.name_of(level), replace(self._app.options, carried=carried))

    def _leave_level(self) -> None:
        if self.playing:
            self.playing.tools.close()
        self.playing = None
        self._app.sound.pause(False)

    def close(self) -> None:
        self._leave_level()
        self._previews.close()
        for work in self._app.at_quit:
            work()
