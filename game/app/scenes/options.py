"""The options, and the rebinding of keys."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Protocol

import pygame
from pygame import Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.controls import DEFAULT_KEYS, KEY_NAMES, is_reserved
from game.app.scenes.menu import Item, Menu, heading
from game.view.covers import dim

ASSIST = "An assist: runs with it set no records."
PRESET = "Each has its own records. Only default can finish every level."
SIDE_ON_PRESETS = "default", "precise", "classic"


class Backdrop(Protocol):
    def draw(self, onto: Surface) -> None: ...


class OptionsScene(Scene):
    paused = True

    def __init__(self, app: App, parent: Scene, backdrop: Backdrop) -> None:
        self._app, self._parent, self._backdrop = app, parent, backdrop
        self._waiting_for: str | None = None  # the action whose new key is awaited
        off_on, tens = {False: "off", True: "on"}, {n: str(n) for n in range(11)}
        speeds = {percent: f"{percent}%" for percent in (50, 60, 70, 80, 90, 100)}
        presets = {name: name for name in SIDE_ON_PRESETS}
        items = [
            self._choice("Music", "music", tens),
            self._choice("Sound effects", "effects", tens),
            self._choice("Full screen", "full_screen", off_on, "Also F11, or Alt+Enter."),
            self._choice("Shake and flashes", "calm", {True: "off", False: "on"}),
            self._choice("Ghost of your best run", "ghost", off_on),
            self._choice("Movement", "preset", presets, PRESET),
            self._choice("Game speed", "game_speed", speeds, ASSIST),
            self._choice("No damage", "no_damage", off_on, ASSIST),
            Item("Keys", self._list_keys),
            Item("Back", self._close),
        ]
        self._menu = self._main = Menu(app.sound, items, 140, 620, self._close)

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
            Item(name.capitalize(), partial(self._await, name), value=partial(self._keys, name))
            for name in DEFAULT_KEYS
        ]
        items += [Item("Reset all", self._reset_keys), Item("Back", self._to_main)]
        self._menu = Menu(self._app.sound, items, 140, 620, self._to_main)

    def _to_main(self) -> None:
        self._menu = self._main

    def _await(self, action: str) -> None:
        self._waiting_for = action

    def _keys(self, action: str) -> str:
        if action == self._waiting_for:
            return "press a key, or Esc"
        names = self._app.saves.settings.key_names
        codes: Sequence[int] = self._app.controls.bindings[action]
        labels = (names.get(str(code)) or KEY_NAMES.get(code, f"#{code}") for code in codes)
        return ", ".join(dict.fromkeys(labels)) or "none"

    def _reset_keys(self) -> None:
        self._app.saves.settings.keys.clear()
        self._app.saves.settings.key_names.clear()
        self._keep()

    def _bind(self, action: str, event: Event) -> None:
        """The key does just this from now on. What is left without one gets this action's old."""
        settings, bindings = self._app.saves.settings, self._app.controls.bindings
        for other, codes in bindings.items():
            if other != action and event.scancode in codes:
                rest = [code for code in codes if code != event.scancode]
                settings.keys[other] = rest or list(bindings[action][:1])
        settings.keys[action] = [event.scancode]
        settings.key_names[str(event.scancode)] = pygame.key.name(event.key).title()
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
        self._backdrop.draw(onto)
        dim(onto)
        heading(onto, "OPTIONS" if self._menu is self._main else "KEYS", 92)
        self._menu.draw(onto)
