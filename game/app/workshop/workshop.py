"""The workshop's keys, and what each tool does to the run."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App
from game.app.attempt import Attempt
from game.app.input.recording import Recording
from game.app.saves.records import stored_route
from game.app.scenes.play_tools import NoTools
from game.app.workshop.background_solver import BackgroundSolver
from game.app.workshop.playtest_markers import PlaytestMarkers
from game.app.workshop.reloading import Reloader
from game.app.workshop.timeline import RoutePlayback, Timeline
from game.app.workshop.tuning import Tuning
from game.art.text import text
from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError
from game.maps.findings import cell_of
from game.sim.world import World
from game.view.camera import WIDTH
from game.view.ui import overlay
from game.view.ui.layout import HUD_AREAS
from game.view.world_view import WorldView

if TYPE_CHECKING:
    from game.app.workshop.panel import Panel

STATUS_LINE = 30


class Workshop(NoTools):
    keys_help = (
        *("F1 tune", "F2 overlay", "F3 freeze", "F4 step", "F5 slow", "F6 fast"),
        *("F7 watch the solver", "Backspace rewind", "With F1 or F2, click to move"),
    )

    def __init__(
        self, app: App, attempt: Attempt, view: WorldView, recording: Recording | None
    ) -> None:
        super().__init__(app, attempt, view, recording)
        loaded = attempt.loaded
        self.solver = BackgroundSolver(stored_route(loaded))
        self.tuning, self._reloader = Tuning(loaded), Reloader(loaded, app.notices.say)
        self._menu = app.options.menu
        self.panel: Panel | None = None
        self.panel_open = self._overlay = False
        self.timeline = Timeline()
        self._playtest_markers = PlaytestMarkers(loaded.map.path)
        self._playback: RoutePlayback | None = None
        self._watch_when_found = False
        if loaded.user_file.is_file() and not (attempt.race.as_designed or app.notices.passing):
            app.notices.say(f"Constants from {loaded.user_file}")

    @property
    def watched(self) -> World | None:
        return self._playback.world if self._playback else None

    @property
    def busy(self) -> bool:
        return self.panel_open or self.timeline.rewinding or self._playback is not None

    def handle(self, event: Event, command: str | None) -> bool:
        key = event.scancode if event.type == pygame.KEYDOWN else None
        if self.panel and self.panel_open and key != pygame.KSCAN_F1 and self.panel.handle(event):
            return True
        if self._playback and (command == "pause" or key == pygame.KSCAN_F7):
            self._stop_watching()
            return True
        self.timeline.handle(event)
        if command in ("pause", "interrupt"):  # the key's release would go to the menu
            self.timeline.rewinding = False
            if self.panel:
                self.panel.hide()
        elif key == pygame.KSCAN_F1:
            self._toggle_panel()
        elif key == pygame.KSCAN_F2:
            self._overlay = not self._overlay
        elif key == pygame.KSCAN_F7:
            self._watch_when_found = True
            if not (self.solver.outcome or self.solver.searching):
                self.solver.ask(self._attempt.loaded.stage)
        elif key == pygame.KSCAN_F8:
            self._try_suggestion()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._move_player(*self._view.camera.to_map(*event.pos))
        return False

    def step(self) -> float:
        self.poll()
        if self.panel and self.panel_open:
            self.panel.step()
            if self.panel.typing:
                self._attempt.void("a change of speed")
                return 0
        due = self.timeline.steps_due()
        if self._watch_when_found and (outcome := self.solver.outcome):
            self._watch_when_found = False
            self._playback = RoutePlayback(self._view, outcome.route or outcome.best_try)
        if self._playback:
            if not self._playback.play(due):
                self._stop_watching()
            return 0
        if self.timeline.rewinding:
            self._rewind()
            return 0
        if self.timeline.altered:
            self._attempt.void("a change of speed")
        return due

    def before_world_step(self) -> None:
        self.timeline.past.append(self._attempt.world.copy())

    def poll(self) -> None:
        """Take in any change to the files or the options menu, and any answer of the solver."""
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
        if reloaded or self._menu != self._app.options.menu:
            base, self._menu = reloaded or self.tuning.base, self._app.options.menu
            self.tuning.rebase(replace(base, layers=base.layers._replace(menu=self._menu)))
            self._retune(solve=reloaded is not None)
            if self.panel:
                self.panel.refresh()

    def _retune(self, solve: bool = True) -> None:
        loaded, before = self.tuning.loaded(), self._attempt.world
        self._stop_watching()
        if self._attempt.waiting:  # no run has begun, so there is none to void
            self._attempt.start_on(loaded)
        else:
            self._attempt.jump_to(before.moved_to(loaded.stage), "an edit", loaded)
        self._view.adopt(loaded, self._attempt.world)
        self._end_recording()
        if solve:
            self.solver.ask(loaded.stage)

    def _try_suggestion(self) -> None:
        if found := self.solver.suggestion:
            self.tuning.edits |= {key: value for key, value, _ in found}
            self._retune()
            if self.panel:
                self.panel.refresh()
            self._app.notices.say("To keep the change, save it in the panel (F1).")

    def _rewind(self) -> None:
        if worlds := self.timeline.rewind():
            world, stage = worlds[-1], self._attempt.loaded.stage
            world = world if world.stage is stage else world.moved_to(stage)
            self._attempt.jump_to(world, "a rewind")
            self._view.snap(world)
            if self._recording:
                self._recording.take_back(len(worlds))

    def _move_player(self, x: float, y: float) -> None:
        is_editing = self._overlay or self.panel_open  # a stray click in play must not void the run
        if self._playback or self._app.scene.is_menu or not is_editing:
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
        self.panel.hide()
        self.panel_open = not self.panel_open

    def _stop_watching(self) -> None:
        if self._playback:
            self._playback = None
            self._view.snap(self._attempt.world)
            self._app.controls.forget_presses()

    def draw_overlay(self, onto: Surface) -> None:
        camera, outcome = self._view.camera, self.solver.outcome
        if outcome and not outcome.route:
            overlay.draw_marker(onto, camera, outcome.nearest)
        if self._overlay:
            overlay.draw(onto, camera, self.watched or self._attempt.world, self.timeline.past)
            self._playtest_markers.draw(onto, camera)

    def draw(self, onto: Surface, paused: bool = False) -> None:
        onto.blits(self._status_labels())
        if self.panel and self.panel_open and not paused:
            self.panel.draw(onto)

    def areas(self) -> list[Rect]:
        areas = [area for _, area in self._status_labels()]
        if self._overlay and not self._app.scene.paused:
            areas.append(overlay.PLOT)
        return [*areas, self.panel.area] if self.panel and self.panel_open else areas

    def _status_labels(self) -> list[tuple[Surface, Rect]]:
        labels = [text(words, 1, colour) for words, colour in self.status()]
        strip, corner = HUD_AREAS
        middle, top = WIDTH // 2, strip.bottom
        if self.panel and self.panel_open and not self._app.scene.paused:
            middle, top = self.panel.area.left // 2, corner.bottom
        return [
            (label, label.get_rect(centerx=middle, top=top + STATUS_LINE * number))
            for number, label in enumerate(labels)
        ]

    def status(self) -> Iterator[tuple[str, str]]:
        outcome = self.solver.outcome
        if self.solver.failure:
            yield self.solver.failure, "red"
        elif outcome and outcome.route:
            yield (
                f"finishable in {len(outcome.route) / STEPS_PER_SECOND:.1f} s (F7 watches)",
                "green",
            )
        elif outcome and not self._attempt.loaded.stage.can_be_finished:
            yield "there is no goal; add one, or pass --goal X,Y", "red"
        elif outcome:
            cell = cell_of(outcome.nearest, self._attempt.loaded.map)
            yield f"no route found in {outcome.seconds:.0f} s; got to cell {cell} (F7)", "red"
        if found := self.solver.suggestion:
            changes = " and ".join(f"{key} = {value:g}" for key, value, _ in found)
            yield f"there is a route with {changes} (F8 tries it)", "gold"
        if self.solver.searching:
            yield "still looking..." if outcome else "looking for a route...", "white"
        if self._playback:
            yield "the solver's run (F7 stops)", "gold"
        yield from ((words, "gold") for words in self.timeline.modes())

    def close(self) -> None:
        self._app.notices.problem = None
        self._reloader.close()
        self.solver.close()
        if self.panel:
            self.panel.close()
