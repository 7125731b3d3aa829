"""The title screen and the level select."""

from collections.abc import Callable
from functools import partial

from pygame import Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.saves import Record, rules_hash
from game.app.scenes.demo import Demo
from game.app.scenes.menu import Item, Menu, heading, put
from game.app.scenes.options import OptionsScene
from game.config.layers import read_properties, resolve
from game.loading.catalogue import Entry, catalogue, medal_for, medal_steps
from game.loading.loader import LoadedLevel
from game.view.sprites import picture
from game.view.text import clock_text, text

CONTROLS = "Arrows or WASD run    Space jumps    Shift or C walks    R restarts    Esc pauses"
MAX_ROWS = 9


class TitleScene(Scene):
    def __init__(
        self, app: App, loaded: LoadedLevel, start: Callable[[str], None], levels: bool = False
    ) -> None:
        """`loaded` is a bundled level to show, and `start` plays one by name."""
        self._app, self._start, self._layers, self._demo = app, start, loaded.layers, Demo(loaded)
        items = [
            Item("Play", self._play),
            Item("Levels", self._list_levels),
            Item("Options", lambda: app.show(OptionsScene(app, self, self._demo))),
            Item("Quit", app.quit),
        ]
        self._menu = self._title = Menu(app.sound, items, 330, 270, middle=960)
        app.sound.music("title")
        if levels:
            self._list_levels()

    def _standing(self, entry: Entry) -> tuple[Record | None, bool]:
        """The record under today's constants, and whether they are those of the medal times."""
        own = read_properties(entry.properties, entry.name)
        layers = self._layers._replace(menu=self._app.options.menu, map=own)
        rules = rules_hash(resolve(*layers).changed({"hurt.harmless": False}))
        return self._app.saves.latest(entry.name, rules), rules == rules_hash(resolve(own))

    def _play(self) -> None:
        """The first level that has no time yet."""
        raced = (entry for entry in catalogue() if medal_steps(entry.properties))
        self._start(next((e for e in raced if not self._standing(e)[0]), catalogue()[0]).name)

    def _list_levels(self) -> None:
        items = [self._row(number, entry) for number, entry in enumerate(catalogue(), 1)]
        row = min(58, 58 * MAX_ROWS // len(items))
        self._menu = Menu(self._app.sound, items, 130, 560, self._to_title, row, middle=950)
        self._menu.chosen = [entry.name for entry in catalogue()].index(self._demo.wanted)

    def _row(self, number: int, entry: Entry) -> Item:
        record, has_medals = self._standing(entry)
        medal = record and has_medals and medal_for(record.steps, entry.properties)
        times = medal_steps(entry.properties) if has_medals else {}
        return Item(
            f"{number}  {entry.title}",
            partial(self._start, entry.name),
            value=lambda: clock_text(record.steps) if record else "-:--.--",
            badge=f"medal_{medal}" if medal else None,
            hint="  ".join(f"{name} {clock_text(steps)[:-3]}" for name, steps in times.items()),
        )

    def _to_title(self) -> None:
        self._menu = self._title

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)
        if self._menu is not self._title:
            self._demo.change_to(catalogue()[self._menu.chosen].name)

    def step(self) -> None:
        self._demo.step()

    def draw(self, onto: Surface) -> None:
        self._demo.draw(onto)
        if self._menu is self._title:
            put(onto, picture("logo"), center=(960, 180))
            if not self._app.saves.settings.keys:
                put(onto, text(CONTROLS), center=(640, 684))
        else:
            heading(onto, "LEVELS", 84, x=self._menu.box.centerx)
        self._menu.draw(onto)
