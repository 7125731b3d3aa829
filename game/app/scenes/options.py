"""The options, and the rebinding of keys."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.input.controls import is_reserved
from game.app.scenes.menu import Item, Menu
from game.app.scenes.widgets import heading
from game.loading.bindings import label, of_device
from game.view.ui.covers import dim

ASSIST = "An assist: runs with it set no records."
PRESET = "For levels that do not choose their own. Each has its own records."
ARROWS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
SIDE_ON_PRESETS = "default", "precise", "classic"


class OptionsScene(Scene):
    paused = True

    def __init__(self, app: App, parent: Scene, draw_backdrop: Callable[[Surface], None]) -> None:
        self._app, self._parent, self._draw_backdrop = app, parent, draw_backdrop
        self._waiting_for: str | None = None  # the action whose new key is awaited
        self._areas: list[Rect] = []
        off_on, tens = {False: "off", True: "on"}, {n: str(n) for n in range(11)}
        speeds = {percent: f"{percent}%" for percent in (50, 60, 70, 80, 90, 100)}
        presets = {name: name for name in SIDE_ON_PRESETS}
        items = [
            self._choice("Music", "music", tens),
            self._choice("Sound effects", "effects", tens),
            self._choice("Full screen", "full_screen", off_on, "Also F11, or Alt+Enter."),
            self._choice("Shake and flashes", "calm", {True: "off", False: "on"}),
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
            self._keep()

        def value() -> str:
            return labels.get(getattr(settings, name), str(getattr(settings, name)))

        return Item(label, change=change, value=value, hint=hint)

    def _keep(self) -> None:
        self._app.apply_settings()
        self._app.saves.write()

    def _close(self) -> None:
        self._app.show(self._parent)

    def _list_keys(self) -> None:
        items = [
            Item(
                name.replace("_", " ").capitalize(),
                partial(self._await, name),
                value=partial(self._keys, name),
            )
            for name in self._app.controls.bindings
        ]
        items += [Item("Reset all", self._reset_keys), Item("Back", self._to_main)]
        self._menu = Menu(self._app.sound, items, 110, 620, self._to_main)

    def _to_main(self) -> None:
        self._menu = self._main

    def _await(self, action: str) -> None:
        self._waiting_for = action

    def _keys(self, action: str) -> str:
        if action == self._waiting_for:
            return "press a key, or Esc"
        controls = self._app.controls
        labels = map(controls.name_of, of_device(controls.bindings[action], int))
        return ", ".join(dict.fromkeys(labels)) or "none"

    def _reset_keys(self) -> None:
        self._app.saves.settings.keys.clear()
        self._app.saves.settings.key_names.clear()
        self._keep()

    def _bind(self, action: str, event: Event) -> None:
        """The key does only this. An action left with no key takes this one's old key."""
        settings, in_use = self._app.saves.settings, self._app.controls.bindings.items()
        bindings = settings.keys | {n: [c for c in row if isinstance(c, int)] for n, row in in_use}
        for other, codes in bindings.items():
            if other != action and event.scancode in codes:
                rest = [code for code in codes if code != event.scancode]
                settings.keys[other] = rest or list(bindings[action][:1])
        settings.keys[action] = [event.scancode]
        settings.key_names[str(event.scancode)] = _name_on_keyboard(event)
        self._keep()

    def handle(self, event: Event, command: str | None) -> None:
        if self._waiting_for is None:
            self._menu.handle(event, command)
        elif command in ("pause", "back"):
            self._waiting_for = None
        elif event.type == pygame.KEYDOWN and is_reserved(event.scancode):
            self._app.notices.say("The workshop has that key. Choose another.")
        elif event.type == pygame.KEYDOWN:
            self._bind(self._waiting_for, event)
            self._waiting_for = None

    def draw(self, onto: Surface) -> None:
        self._draw_backdrop(onto)
        dim(onto)
        title = heading(onto, "OPTIONS" if self._menu is self._main else "KEYS", 66)
        self._areas = [title, self._menu.draw(onto)]

    def areas(self) -> list[Rect]:
        return self._areas


def _name_on_keyboard(event: Event) -> str:
    """pygame's own names are empty for a key such as ö, so this asks for SDL's."""
    arrow = label(event.scancode) if event.key in ARROWS else None
    name = pygame.key.name(event.key, use_compat=False)
    return arrow or (name.upper() if len(name.upper()) == 1 else name)
