"""The workshop's keys, and what each tool does to the run."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.event import Event

from game.app.app import App, menu_layer
from game.app.attempt import Attempt, record_name
from game.app.recording import Recording
from game.app.workshop.background_solver import BackgroundSolver
from game.app.workshop.reloading import Reloader
from game.app.workshop.route_playback import RoutePlayback
from game.app.workshop.timeline import Timeline
from game.app.workshop.tuning import Tuning
from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError
from game.loading.catalogue import catalogue, route_path
from game.replay import read_inputs
from game.sim.world import World
from game.tiled.findings import cell_of
from game.view import overlay
from game.view.text import text
from game.view.world_view import WorldView

if TYPE_CHECKING:
    from game.app.workshop.panel import Panel

KEYS_HELP = (
    "F1 tune    F2 overlay    F3 freeze    F4 step    F5 slow    F6 fast",
    "F7 watch the solver    Backspace rewind    click to move",
)


class Workshop:
    def __init__(
        self, app: App, attempt: Attempt, view: WorldView, recording: Recording | None
    ) -> None:
        self._app, self._attempt, self._view, self._recording = app, attempt, view, recording
        loaded, name = attempt.loaded, record_name(attempt.loaded)
        known = name in (entry.name for entry in catalogue()) and route_path(name).is_file()
        self.solver = BackgroundSolver(read_inputs(route_path(name)) if known else ())
        self.tuning, self._reloader = Tuning(loaded), Reloader(loaded)
        self._menu = menu_layer(app.saves)
        self.panel: Panel | None = None
        self.panel_open = self._overlay = False
        self.timeline = Timeline()
        self._showing: RoutePlayback | None = None
        self._watch_when_found = False

    @property
    def watched(self) -> World | None:
        return self._showing.world if self._showing else None

    @property
    def busy(self) -> bool:
        return self.panel_open or self.timeline.rewinding or self._showing is not None

    def handle(self, event: Event, command: str | None) -> bool:
        """True if the event was the workshop's alone."""
        key = event.scancode if event.type == pygame.KEYDOWN else None
        if self.panel and self.panel_open and key != pygame.KSCAN_F1 and self.panel.handle(event):
            return True
        if self._showing and (command == "pause" or key == pygame.KSCAN_F7):
            self._stop_watching()
            return True
        self.timeline.handle(event)
        if command in ("pause", "interrupt"):  # the key's release would go to the menu
            self.timeline.rewinding = False
        elif key == pygame.KSCAN_F1:
            self._toggle_panel()
        elif key == pygame.KSCAN_F2:
            self._overlay ^= True
        elif key == pygame.KSCAN_F7:
            self._watch_when_found = True
            if not (self.solver.outcome or self.solver.searching):
                self.solver.ask(self._attempt.loaded.stage)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._move_player(*self._view.camera.to_map(*event.pos))
        return False

    def step(self) -> float:
        """Returns how many steps the player's own world is to take."""
        self.keep_up()
        if self.panel and self.panel_open:
            self.panel.step()
            if self.panel.typing:
                self._attempt.spoil("a change of speed")
                return 0
        due = self.timeline.steps_due()
        if self._watch_when_found and (outcome := self.solver.outcome):
            self._watch_when_found = False
            self._showing = RoutePlayback(self._view, outcome.route or outcome.best_try)
        if self._showing:
            if not self._showing.play(due):
                self._stop_watching()
            return 0
        if self.timeline.rewinding:
            self._rewind()
            return 0
        if self.timeline.tampered:
            self._attempt.spoil("a change of speed")
        return due

    def keep_up(self) -> None:
        """With the files, the options menu and the solver. This goes on in a pause."""
        self.solver.poll()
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
        if reloaded or self._menu != menu_layer(self._app.saves):
            base, self._menu = reloaded or self.tuning.base, menu_layer(self._app.saves)
            self.tuning.rebase(replace(base, layers=base.layers._replace(menu=self._menu)))
            self._retune(prove=reloaded is not None)
            if self.panel:
                self.panel.refresh()

    def _retune(self, prove: bool = True) -> None:
        loaded, before = self.tuning.loaded(), self._attempt.world
        self._stop_watching()
        world = before.moved_to(loaded.stage)
        self._attempt.jump_to(world, "a change to the level or its constants", loaded)
        self._view.adopt(loaded, world)
        self._end_recording()
        if prove:
            self.solver.ask(loaded.stage)

    def _rewind(self) -> None:
        if worlds := self.timeline.rewind():
            world, stage = worlds[-1], self._attempt.loaded.stage
            world = world if world.stage is stage else world.moved_to(stage)
            self._attempt.jump_to(world, "a rewind")
            self._view.snap(world)
            if self._recording:
                self._recording.take_back(len(worlds))

    def _move_player(self, x: float, y: float) -> None:
        if self._showing or not self._app.scene.takes_clicks:
            return
        world = self._attempt.world.copy()
        world.player.vx = world.player.vy = world.player.platform_vx = 0.0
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
        self.panel_open ^= True

    def _stop_watching(self) -> None:
        if self._showing:
            self._showing = None
            self._view.snap(self._attempt.world)
            self._app.controls.forget_presses()

    def draw(self, onto: Surface, tools: bool) -> None:
        camera, outcome = self._view.camera, self.solver.outcome
        if outcome and not outcome.route:
            overlay.draw_marker(onto, camera, outcome.nearest)
        if self._overlay:
            overlay.draw(onto, camera, self.watched or self._attempt.world, self.timeline.past)
        if tools:
            self.draw_verdict(onto)
            if self.panel and self.panel_open:
                self.panel.draw(onto)

    def draw_verdict(self, onto: Surface) -> None:
        for number, (words, colour) in enumerate(self.status()):
            label = text(words, 1, colour)
            onto.blit(label, ((onto.width - label.width) // 2, 14 + 30 * number))

    def status(self) -> Iterator[tuple[str, str]]:
        outcome = self.solver.outcome
        if self.solver.failure:
            yield self.solver.failure, "red"
        elif outcome and outcome.route:
            yield (
                f"finishable in {len(outcome.route) / STEPS_PER_SECOND:.1f} s (F7 watches)",
                "green",
            )
        elif outcome:
            cell = cell_of(outcome.nearest, self._attempt.loaded.map.tile_size)
            yield f"no route found in {outcome.seconds:.0f} s; got to cell {cell} (F7)", "red"
        if self.solver.searching:
            yield "still looking..." if outcome else "looking for a route...", "white"
        if self._showing:
            yield "the solver's run (F7 stops)", "gold"
        yield from ((words, "gold") for words in self.timeline.modes())

    def close(self) -> None:
        self._app.notices.problem = None
        self._reloader.close()
        self.solver.close()
        if self.panel:
            self.panel.close()
