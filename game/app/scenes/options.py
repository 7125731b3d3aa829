"""The options."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.keys import KeysMenu
from game.app.scenes.menu import Item, Menu
from game.app.scenes.widgets import heading
from game.view.ui.covers import dim

ASSIST = "An assist: runs with it set no records."
PRESET = "For levels that do not choose their own. Each has its own records."
SIDE_ON_PRESETS = "default", "precise", "classic"


class OptionsScene(Scene):
    paused = True

    def __init__(
        self,
        app: App,
        parent: Scene,
        draw_backdrop: Callable[[Surface], None],
        workshop_keys: Sequence[str] = (),
    ) -> None:
        self._app, self._parent, self._draw_backdrop = app, parent, draw_backdrop
        self._workshop_keys = workshop_keys
        self._areas: list[Rect] = []
        off_on, tens = {False: "off", True: "on"}, {n: str(n) for n in range(11)}
        speeds = {percent: f"{percent}%" for percent in (50, 60, 70, 80, 90, 100)}
        presets = {name: name for name in SIDE_ON_PRESETS}
        items = [
            self._choice("Music", "music", tens),
            self._choice("Sound effects", "effects", tens),
            self._choice("Full screen", "full_screen", off_on, "Also F11, or Alt+Enter."),
            self._choice("Shake and flashes", "calm", {True: "off", False: "on"}),
            self._choice("Zoom out at speed", "zoom", off_on),
            self._choice("Ghost", "ghost", off_on),
            self._choice("Ghost to race", "race_route", {False: "your best", True: "the fastest"}),
            self._choice("Movement", "preset", presets, PRESET),
            self._choice("Game speed", "game_speed", speeds, ASSIST),
            self._choice("No damage", "no_damage", off_on, ASSIST),
            Item("Keys", self._list_keys),
            Item("Back", self._close),
        ]
        self._menu = self._main = Menu(app.sound, items, 110, 620, self._close)

    def _choice(self, label: str, name: str, labels: Mapping[Any, str], hint: str = "") -> Item:
        settings, values = self._app.saves.settings, list(labels)

        def change(by: int) -> None:
            now = getattr(settings, name)
            at = (values.index(now) if now in values else 0) + by
            # A volume that wrapped round would leap from silence to its loudest.
            at = min(max(at, 0), len(values) - 1) if len(values) > 3 else at % len(values)
            setattr(settings, name, values[at])
            self._app.keep_settings()

        def value() -> str:
            return labels.get(getattr(settings, name), str(getattr(settings, name)))

        return Item(label, change=change, value=value, hint=hint)

    def _close(self) -> None:
        self._app.show(self._parent)

    def _list_keys(self) -> None:
        more = [Item("Workshop keys", self._list_workshop_keys)] if self._workshop_keys else []
        self._menu = KeysMenu(self._app, self._to_main, more)

    def _list_workshop_keys(self) -> None:
        items = [*map(Item, self._workshop_keys), Item("Back", self._list_keys)]
        self._menu = Menu(self._app.sound, items, 140, 620, self._list_keys)

    def _to_main(self) -> None:
        self._menu = self._main

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)

    def draw(self, onto: Surface) -> None:
        self._draw_backdrop(onto)
        dim(onto)
        title = heading(onto, "OPTIONS" if self._menu is self._main else "KEYS", 66)
        self._areas = [title, self._menu.draw(onto)]

    def areas(self) -> list[Rect]:
        return self._areas
