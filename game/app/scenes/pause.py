"""The menu over a paused level, and the moves that the player has there."""

from functools import partial

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.level_scene import Exits, LevelScene
from game.app.scenes.menu import Item, Menu
from game.app.scenes.options import OptionsScene
from game.app.scenes.room_map import room_map
from game.app.scenes.widgets import fitted, heading, put
from game.art.panels import panel
from game.art.text import text, wrap
from game.sim.keys import ALWAYS_BOUND
from game.sim.world import World
from game.view.ui.covers import dim
from game.view.ui.layout import HUD_AREAS
from game.view.ui.sign_text import KeyLabels, spelt_out

MENU_MIDDLE, MOVES_LEFT, MOVES_WIDTH = 230, 410, 830
NAME_WIDTH, PADDING, LINE, MAX_LINES = 170, 26, 30, 19
MAP_HEIGHT = 500


def moves(world: World, labels: KeyLabels) -> list[tuple[str, str]]:
    """Each one's name and how it is done. An action that no hint names gets a line of its own."""
    hints = [each.hint for each in world.abilities.all if each.hint and each.is_on()]
    if not world.rules.world.top_down:
        hints[:0] = "Run: {left} or {right}; the other way skids", "Jump: {jump}; hold for height"
    if (run := world.rules.run).walk_speed < run.top_speed:
        hints.insert(min(2, len(hints)), ("Sprint" if run.run_key else "Walk") + ": hold {walk}")
    for action in world.stage.level.actions:
        if action not in ALWAYS_BOUND and f"{{{action}}}" not in "".join(hints):
            hints.append(f"{action.replace('_', ' ').capitalize()}: {{{action}}}")
    hints.append("Retry: {retry}, from the last checkpoint; {restart} from the start")
    parts = (hint.partition(": ") if ": " in hint else ("", "", hint) for hint in hints)
    return [(name, spelt_out(how, labels)) for name, _, how in parts]


class Pause(Scene):
    paused = True

    def __init__(self, app: App, play: LevelScene, exits: Exits) -> None:
        self._app, self._play = app, play
        options = partial(OptionsScene, app, self, play.draw_level, play.tools.keys_help)
        items = [
            Item("Resume", self._resume),
            Item("Retry", partial(self._resume, "retry"), hint="From the last checkpoint"),
            Item("Restart", partial(self._resume, "restart"), hint="From the start"),
            Item("Options", lambda: app.show(options())),
            Item("Give up" if play.full_run else "Levels", exits.to_levels),
            Item("Quit", app.quit),
        ]
        attempt = play.attempt
        self._map: Surface | None = None
        self._flip = Item("Map", self._flip_page)
        if attempt.rooms_seen:
            items.insert(3, self._flip)
            self._flip_page()
        if attempt.can_continue:
            is_new = attempt.waiting
            items[0].label = "New run" if is_new else "Resume"
            hint = "From your saved checkpoint"
            items.insert(0 if is_new else 3, Item("Continue", self._continue, hint=hint))
        app.saves.runs.write()
        self._menu = Menu(app.sound, items, 236, 300, self._resume, MENU_MIDDLE)
        self._areas: list[Rect] = []
        app.sound.pause(True)

    def _resume(self, action: str | None = None) -> None:
        self._app.sound.pause(False)
        self._app.show(self._play)
        if action:
            self._app.controls.tap(action)

    def _continue(self) -> None:
        self._play.continue_run()
        self._resume()

    def _flip_page(self) -> None:
        attempt, size = self._play.attempt, (MOVES_WIDTH - 2 * PADDING, MAP_HEIGHT - 2 * PADDING)
        self._map = None if self._map else room_map(attempt.world, attempt.rooms_seen, size)
        self._flip.label = "Moves" if self._map else "Map"

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)

    def step(self) -> None:
        self._play.tools.poll()  # the game is paused while its designer works in Tiled

    def areas(self) -> list[Rect]:
        return self._areas

    def draw(self, onto: Surface) -> None:
        self._play.draw_level(onto, hud=True)
        dim(onto)
        title = heading(onto, "PAUSED", 190, x=MENU_MIDDLE)
        page = self._draw_map(onto, self._map) if self._map else self._draw_moves(onto)
        self._areas = [*HUD_AREAS, title, self._menu.draw(onto), page]
        self._play.tools.draw(onto, paused=True)

    def _draw_map(self, onto: Surface, rooms: Surface) -> Rect:
        area = Rect(MOVES_LEFT, 130, MOVES_WIDTH, MAP_HEIGHT)
        panel(onto, area)
        put(onto, rooms, center=area.center)
        return area

    def _draw_moves(self, onto: Surface) -> Rect:
        lines = [
            ("" if number else name, line)
            for name, how in moves(self._play.attempt.world, self._app.controls.labels())
            for number, line in enumerate(wrap(how, MOVES_WIDTH - NAME_WIDTH - 2 * PADDING))
        ][:MAX_LINES]
        area = Rect(MOVES_LEFT, 0, MOVES_WIDTH, LINE * len(lines) + 2 * PADDING)
        area.centery = self._menu.box.centery
        panel(onto, area)
        for number, (name, line) in enumerate(lines):
            x, y = area.x + PADDING, area.y + PADDING + LINE * number + LINE // 2
            put(onto, fitted(name, NAME_WIDTH - 8, 1, "blue"), midleft=(x, y))
            put(onto, text(line), midleft=(x + NAME_WIDTH, y))
        return area
