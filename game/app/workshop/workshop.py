"""The workshop's keys, and what each tool does to the run."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.event import Event

from game.app.app import App
from game.app.attempt import Attempt, record_name
from game.app.recording import Recording
from game.app.workshop.proving import Prover
from game.app.workshop.reloading import Reloader
from game.app.workshop.tuning import Tuning
from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError
from game.sim.keys import Input
from game.sim.world import World
from game.tiled.catalogue import catalogue, route_path
from game.tools.inputs import read_inputs
from game.view import overlay
from game.view.text import text
from game.view.world_view import WorldView

if TYPE_CHECKING:
    from game.app.workshop.panel import Panel

KEYS_HELP = (
    "F1 tune    F2 overlay    F3 freeze    F4 step    F5 slow    F6 fast",
    "F7 watch the solver    Backspace rewind    click to move",
)
REWIND_STEPS = 60 * STEPS_PER_SECOND
REWIND_RATE, SLOW, FAST = 2, 0.25, 4.0


class Workshop:
    def __init__(
        self, app: App, attempt: Attempt, view: WorldView, recording: Recording | None
    ) -> None:
        self._app, self._attempt, self._view, self._recording = app, attempt, view, recording
        loaded, name = attempt.loaded, record_name(attempt.loaded)
        known = name in (entry.name for entry in catalogue()) and route_path(name).is_file()
        self.prover = Prover(read_inputs(route_path(name)) if known else ())
        self.tuning, self._reloader = Tuning(loaded), Reloader(loaded)
        self._menu = app.options.menu
        self.panel: Panel | None = None
        self._panel_open = self._overlay = self._frozen = self._rewinding = False
        self._rate, self._single_steps = 1.0, 0
        self._past: deque[World] = deque(maxlen=REWIND_STEPS)
        self.watched: World | None = None  # the solver's run, while it is shown
        self._watched_keys: Iterator[Input] = iter(())
        self._watch_when_found = False

    @property
    def busy(self) -> bool:
        return self._panel_open or self._rewinding or self.watched is not None

    def handle(self, event: Event, command: str | None) -> bool:
        """True if the event was the workshop's alone."""
        key = event.scancode if event.type == pygame.KEYDOWN else None
        if self.panel and self._panel_open and key != pygame.KSCAN_F1 and self.panel.handle(event):
            return True
        if self.watched and (command == "pause" or key == pygame.KSCAN_F7):
            self._stop_watching()
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self._app.scene.takes_clicks and not self.watched:
                self._move_player(*self._view.camera.to_map(*event.pos))
        elif command == "interrupt" or (
            event.type == pygame.KEYUP and event.scancode == pygame.KSCAN_BACKSPACE
        ):
            self._rewinding = False
        elif key is not None:
            self._press(key)
        return False

    def _press(self, key: int) -> None:
        match key:
            case pygame.KSCAN_F1:
                self._toggle_panel()
            case pygame.KSCAN_F2:
                self._overlay ^= True
            case pygame.KSCAN_F3:
                self._frozen ^= True
            case pygame.KSCAN_F4:
                self._single_steps += self._frozen
                self._frozen = True
            case pygame.KSCAN_F5:
                self._rate = 1.0 if self._rate == SLOW else SLOW
            case pygame.KSCAN_F6:
                self._rate = 1.0 if self._rate == FAST else FAST
            case pygame.KSCAN_F7:
                self._watch_when_found = True
                if not (self.prover.outcome or self.prover.searching):
                    self.prover.ask(self._attempt.loaded.stage)
            case pygame.KSCAN_BACKSPACE:
                self._rewinding = self.watched is None

    def step(self) -> float:
        """Returns how many steps of the game this sixtieth of a second is worth."""
        self.keep_up()
        if self.panel and self._panel_open:
            self.panel.step()
            if self.panel.typing:
                return 0
        rate = self._single_steps if self._frozen else self._rate
        self._single_steps = 0
        if self._watch_when_found and (self.prover.outcome or self.prover.failure):
            self._watch()
        if self.watched:
            self._play_route(self.watched, round(rate) if self._frozen else max(round(rate), 1))
        elif self._rewinding:
            self._rewind()
        else:
            if self._frozen or rate != 1:
                self._attempt.spoil("a change of speed")
            return rate
        return 0

    def keep_up(self) -> None:
        """With the files, the options menu and the solver. This goes on in a pause."""
        self.prover.poll()
        try:
            reloaded = self._reloader.poll()
        except SkidError as error:
            self._app.notices.problem = str(error)
            return
        if reloaded:
            self._app.notices.problem = None
            if news := set(reloaded.findings.warnings) - set(self.tuning.base.findings.warnings):
                self._app.notices.say(min(news))
            elif not self._app.notices.passing:
                self._app.notices.say("Reloaded.")
        if reloaded or self._menu != self._app.options.menu:
            base, self._menu = reloaded or self.tuning.base, self._app.options.menu
            self.tuning.rebase(replace(base, said=base.said._replace(menu=self._menu)))
            self._retune(prove=reloaded is not None)
            if self.panel:
                self.panel.refresh()

    def remember(self) -> None:
        """Call before each step of the game."""
        self._past.append(self._attempt.world.copy())

    def _retune(self, prove: bool = True) -> None:
        loaded, before = self.tuning.loaded(), self._attempt.world
        self._stop_watching()
        world = before.moved_to(loaded.stage)
        self._attempt.jump_to(world, "a change to the level or its constants", loaded)
        self._view.adopt(loaded, world)
        self._end_recording()
        if prove:
            self.prover.ask(loaded.stage)

    def _rewind(self) -> None:
        worlds = [self._past.pop() for _ in range(min(REWIND_RATE, len(self._past)))]
        if worlds:
            world, stage = worlds[-1], self._attempt.loaded.stage
            world = world if world.stage is stage else world.moved_to(stage)
            self._attempt.jump_to(world, "a rewind")
            self._view.snap(world)
            if self._recording:
                self._recording.take_back(len(worlds))

    def _move_player(self, x: float, y: float) -> None:
        world = self._attempt.world.copy()
        world.player.vx = world.player.vy = world.player.drift = 0.0
        world.player.respawn_steps_left, world.finished_at = 0, None
        feet = y + world.stage.config.body.height / 2
        world.put_player(*world.stage.any_room_near(x, feet))
        self._attempt.jump_to(world, "a move by mouse")
        self._view.snap(world)
        self._end_recording()

    def _end_recording(self) -> None:
        if self._recording and self._recording.running:
            self._recording.running = False
            self._app.notices.say("The recording ends here: keys alone cannot repeat that change.")

    def _toggle_panel(self) -> None:
        from game.app.workshop.panel import Panel  # pygame_gui is slow to import

        self.panel = self.panel or Panel(self.tuning, self._retune, self._app.notices.say)
        self.panel.stop_typing()
        self._panel_open ^= True

    def _watch(self) -> None:
        self._watch_when_found = False
        if outcome := self.prover.outcome:
            self.watched = World(self._attempt.loaded.stage)
            self._watched_keys = iter(outcome.route or outcome.best_try)
            self._view.snap(self.watched)

    def _play_route(self, world: World, steps: int) -> None:
        for _ in range(steps):
            keys = next(self._watched_keys, None)
            if keys is None:
                self._stop_watching()
                return
            self._view.update(world, world.step(keys))

    def _stop_watching(self) -> None:
        if self.watched:
            self.watched = None
            self._view.snap(self._attempt.world)
            self._app.controls.forget_presses()

    def draw(self, onto: Surface, tools: bool) -> None:
        camera, outcome = self._view.camera, self.prover.outcome
        if outcome and not outcome.route:
            overlay.draw_marker(onto, camera, outcome.nearest)
        if self._overlay:
            overlay.draw(onto, camera, self.watched or self._attempt.world, self._past)
        if tools:
            self.draw_verdict(onto)
            if self.panel and self._panel_open:
                self.panel.draw(onto)

    def draw_verdict(self, onto: Surface) -> None:
        for number, (words, colour) in enumerate(self.status()):
            label = text(words, 1, colour)
            onto.blit(label, ((onto.width - label.width) // 2, 14 + 30 * number))

    def status(self) -> Iterator[tuple[str, str]]:
        outcome = self.prover.outcome
        if self.prover.failure:
            yield self.prover.failure, "red"
        elif outcome and outcome.route:
            yield (
                f"finishable in {len(outcome.route) / STEPS_PER_SECOND:.1f} s (F7 watches)",
                "green",
            )
        elif outcome:
            (x, y), (width, height) = outcome.nearest, self._attempt.loaded.map.tile_size
            cell = f"{x // width:.0f},{(y - 1) // height:.0f}"
            yield f"no route found in {outcome.seconds:.0f} s; got to cell {cell} (F7)", "red"
        if self.prover.searching:
            yield "still looking..." if outcome else "looking for a route...", "white"
        modes = {
            "the solver's run (F7 stops)": self.watched is not None,
            "rewinding": self._rewinding,
            "frozen (F3 goes on, F4 steps)": self._frozen,
            "slow (F5)": self._rate == SLOW,
            "fast (F6)": self._rate == FAST,
        }
        yield from ((words, "gold") for words, on in modes.items() if on)

    def close(self) -> None:
        self._app.notices.problem = None
        self._reloader.close()
        self.prover.close()
        if self.panel:
            self.panel.close()
