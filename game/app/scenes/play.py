"""A level being played."""

from collections.abc import Iterable
from itertools import chain, repeat

from pygame import Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.attempt import Attempt
from game.app.recording import Recording
from game.app.scenes.exits import Exits
from game.app.scenes.menu import heading
from game.app.scenes.pause import Pause
from game.app.scenes.results import Results
from game.app.workshop.workshop import Workshop
from game.loading.loader import LoadedLevel
from game.sim.keys import NO_KEYS, Input
from game.view.world_view import WorldView

TITLE_STEPS, RESULTS_AFTER_STEPS = 110, 50


class Play(Scene):
    takes_clicks = True

    def __init__(
        self,
        app: App,
        loaded: LoadedLevel,
        exits: Exits,
        recording: Recording | None = None,
        replay: Iterable[Input] | None = None,
    ) -> None:
        self._app, self._exits, self._recording = app, exits, recording
        self._replay = None if replay is None else chain(replay, repeat(NO_KEYS))
        self.attempt = Attempt(loaded, app.saves)
        self._view = WorldView(loaded, app.sound)
        self.workshop = Workshop(app, self.attempt, self._view, recording)
        self._owed = 0.0  # steps, when the game does not run at its full speed
        self._shown_for = 0
        app.screen.window.title = f"Skid - {loaded.title[:80]}"
        app.sound.music(str(loaded.map.properties.get("music", "")))

    @property
    def realtime(self) -> bool:
        return not self.workshop.panel_open  # whose widgets only a full round can free

    def handle(self, event: Event, command: str | None) -> None:
        if self.workshop.handle(event, command):
            return
        if command == "pause" or (command == "interrupt" and self._replay is None):
            self._app.show(Pause(self._app, self, self._exits, self.workshop))

    def preparations(self, onto: Surface) -> Iterable[object]:
        return self._view.preparations(onto, self.attempt.world)

    def step(self) -> None:
        settings = self._app.saves.settings
        self._shown_for += 1
        self._view.effects.calm = settings.calm
        speed = 1 if self._replay else settings.game_speed / 100
        self._owed += self.workshop.step() * speed
        while self._owed >= 1:
            self._owed -= 1
            self._advance(slowed=speed < 1)
        world, attended = self.attempt.world, self._app.scene is self and not self._replay
        if attended and world.steps - world.clock > RESULTS_AFTER_STEPS and not self.workshop.busy:
            self._app.show(Results(self._app, self, self.attempt, self._exits, self.workshop))

    def _advance(self, slowed: bool) -> None:
        attempt = self.attempt
        keys = next(self._replay) if self._replay else self._app.controls.take()
        self.workshop.timeline.past.append(attempt.world.copy())
        if self._replay:
            attempt.spoil("a replay")
        if slowed or attempt.loaded.config.hurt.harmless:
            attempt.spoil("an assist")
        if self._recording:
            self._recording.add(keys)
        events = attempt.step(keys)
        self._view.update(attempt.world, events)
        if "checkpoint" in events and (lead := attempt.lead()) is not None:
            self._view.show_split(lead)
        if "goal" in events and attempt.beaten:
            self._app.saves.write()

    def draw(self, onto: Surface) -> None:
        attempt, alone = self.attempt, self._app.scene is self
        ghost = attempt.ghost if self._app.saves.settings.ghost and not self._replay else None
        self._view.draw(onto, self.workshop.watched or attempt.world, ghost, signs=alone)
        if alone and self._shown_for < TITLE_STEPS and "title" in attempt.loaded.map.properties:
            leaving = max(0, self._shown_for - TITLE_STEPS + 14) ** 2
            heading(onto, attempt.loaded.title, 130 - leaving, "white")
        self.workshop.draw(onto, tools=alone)
