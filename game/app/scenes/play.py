"""A level being played."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App
from game.app.attempt import Attempt
from game.app.campaign import FullRun
from game.app.input.recording import Recording
from game.app.scenes.banner import Banner
from game.app.scenes.level_scene import Exits, LevelScene
from game.app.scenes.pause import Pause
from game.app.scenes.play_tools import ToolsFactory
from game.app.scenes.results import Results
from game.app.scenes.widgets import put
from game.art.text import text
from game.loading.loader import LoadedLevel
from game.maps.model import Map
from game.sim.keys import NO_KEYS, Input
from game.view.ui.layout import HUD_AREAS, clearest, hero_area
from game.view.world_view import WorldView

RESULTS_AFTER_STEPS = 60  # from the goal, which leaves time to skid to a stop


class Play(LevelScene):
    is_menu = False

    def __init__(
        self,
        app: App,
        loaded: LoadedLevel,
        exits: Exits,
        tools: ToolsFactory,
        *,
        world_title: str = "",
        waits: bool = False,
        recording: Recording | None = None,
        replay: Iterable[Input] | None = None,
        full_run: FullRun | None = None,
    ) -> None:
        self._app, self._exits, self._recording, self.full_run = app, exits, recording, full_run
        self._replay = None if replay is None else chain(replay, repeat(NO_KEYS))
        is_one_off = recording or replay is not None or full_run or loaded.options.spawn
        self.attempt = Attempt(loaded, app.saves, waits, can_be_left=not is_one_off)
        # A new run of a long level would soon overwrite the one that was left.
        self._asks = waits and bool(self.attempt.rooms_seen) and self.attempt.can_continue
        self.view = WorldView(loaded, app.sound)
        app.controls.serve(loaded)
        self.view.labels = app.controls.labels()
        self.tools = tools(app, self.attempt, self.view, recording)
        has_title = "title" in loaded.map.properties
        self._banner = Banner(loaded.title, world_title) if has_title else None
        self._steps_due = 0.0  # a fraction is left over when the game is slowed
        self._race_route = app.saves.settings.race_route
        self._areas: list[Rect] = []
        self._heard: Map | None = None
        self._follow_music()

    def continue_run(self) -> None:
        self.attempt.continue_run()
        self.view.snap(self.attempt.world)
        self._asks = False
        self._follow_music()

    def _follow_music(self) -> None:
        """That of the room that the player is in. A tune that is playing goes on."""
        loaded, world = self.attempt.loaded, self.attempt.world
        if (room := loaded.music_room(*world.player_box.centre)) and room is not self._heard:
            self._heard = room
            self._app.sound.music(loaded.music_in(room), room.path.parent)
        if abs(world.player.vx) >= world.rules.run.fast_threshold:
            self._app.sound.bring_in_layer()

    @property
    def realtime(self) -> bool:
        return not self.tools.panel_open  # its widgets form cycles, which need a full collection

    def handle(self, event: Event, command: str | None) -> None:
        if self.tools.handle(event, command):
            return
        if command == "pause" or (command == "interrupt" and self._replay is None):
            self._app.show(Pause(self._app, self, self._exits))

    def preparations(self, onto: Surface) -> Iterator[object]:
        yield from self.view.preparations(onto, self.attempt.world)
        if not self._replay:
            yield from self.attempt.proofs()

    def step(self) -> None:
        settings, attempt = self._app.saves.settings, self.attempt
        self._app.controls.serve(attempt.loaded)  # which a reload may have changed
        if self._asks and not self._app.wiping:
            self._asks = False
            self._app.show(Pause(self._app, self, self._exits))
            return
        self.view.effects.calm = settings.calm
        self.view.camera.zooms = settings.zoom
        if self._race_route != settings.race_route:
            self._race_route = attempt.races_route = settings.race_route
            if attempt.waiting:
                attempt.choose_ghost()
        speed = 1 if self._replay else settings.game_speed / 100
        if attempt.waiting:
            attempt.assisted = attempt.race.assisted
        if speed < 1 and not attempt.world.finished:
            attempt.assisted = True
        self._steps_due += self.tools.step() * speed
        while self._steps_due >= 1:
            self._steps_due -= 1
            run_key = attempt.world.rules.run.run_key
            self._advance(next(self._replay) if self._replay else self._app.controls.take(run_key))
        self._follow_music()
        if self._banner:
            self._banner.step(attempt.waiting)
        attended = self._app.scene is self and not (self._replay or self._app.wiping)
        since_goal = attempt.world.steps - attempt.world.clock
        if attended and since_goal > RESULTS_AFTER_STEPS and not self.tools.busy:
            self._finish()

    def _advance(self, keys: Input) -> None:
        attempt = self.attempt
        starts_nothing = {"retry"} if attempt.is_continued else {"restart", "retry"}
        if attempt.waiting and (self._app.wiping or keys.held <= starts_nothing):
            self.view.idle(attempt.world)
            return
        self.tools.before_world_step()
        if self._replay:
            attempt.void("a replay")
        if self._recording:
            self._recording.add(keys)
        if self.full_run and not attempt.world.finished:
            self.full_run.steps += 1
            self.full_run.watch(attempt)
        events = attempt.step(keys)
        self.view.update(attempt.world, events)
        if attempt.world.reached_checkpoint and (lead := attempt.lead()) is not None:
            self.view.show_split(lead)

    def _finish(self) -> None:
        onward = self._exits.to_next or self._exits.to_ending
        if self.full_run and onward:
            self.full_run.finish_level(self.attempt)
            onward()
        else:
            self._app.show(Results(self._app, self, self._exits))

    def hero_area(self) -> Rect:
        return hero_area(self.view.camera, self.tools.watched or self.attempt.world)

    def areas(self) -> list[Rect]:
        return self._areas

    def draw_level(self, onto: Surface, hud: bool = False) -> None:
        attempt = self.attempt
        racing = (attempt.rival or self._app.saves.settings.ghost) and not self._replay
        ghost = attempt.ghost.world if racing and attempt.ghost and not attempt.waiting else None
        self.view.labels = self._app.controls.labels()
        self.view.hud.clock = self.full_run.steps if self.full_run else None
        self.view.draw(onto, self.tools.watched or attempt.world, ghost, hud=hud, signs=False)

    def draw(self, onto: Surface) -> None:
        """Each piece of text keeps clear of the hero, and of those drawn before it."""
        self.draw_level(onto, hud=True)
        self.tools.draw_overlay(onto)
        self._areas = taken = [*HUD_AREAS, self.hero_area(), *self.tools.areas()]
        taken += self._draw_void_warning(onto, taken)
        taken += self.view.draw_words(onto, self.tools.watched or self.attempt.world, taken)
        if self._banner:
            taken += self._banner.draw(onto, taken)
        self.tools.draw(onto)

    def _draw_void_warning(self, onto: Surface, taken: list[Rect]) -> list[Rect]:
        run = self.full_run
        cause = self.attempt.no_record_because or (run and run.no_record_because)
        is_known = self.attempt.is_continued and not (
            self.attempt.waiting or self.attempt.voided_by
        )
        if not cause or self._replay or is_known:
            return []
        label = text(f"No record: {cause}", 1, "red")
        right, bottom = onto.width - 16, onto.height - 8
        corners = (right, 96), (right, bottom), (16 + label.width, bottom)
        spot = clearest((label.get_rect(bottomright=corner) for corner in corners), taken)
        return [put(onto, label, topleft=spot.topleft)]
