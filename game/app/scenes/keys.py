"""Rebinding: a row for each action, with its key, its second key and its gamepad button."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App
from game.app.scenes.menu import Item, Menu
from game.app.scenes.widgets import fitted, put, shade
from game.art.text import text
from game.loading.bindings import Control, label, of_device

COLUMNS = "Key", "Second key", "Gamepad"
KEY, SECOND_KEY, BUTTON = range(3)
WIDTH, CELL = 900, 190
ARROWS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN


class KeysMenu(Menu):
    def __init__(self, app: App, back: Callable[[], None], more: Sequence[Item] = ()) -> None:
        self._app, self._actions = app, list(app.controls.bindings)
        self._column, self._is_waiting = KEY, False
        items = [
            Item(name.replace("_", " ").capitalize(), partial(self._wait, True), self._move_across)
            for name in self._actions
        ]
        items += [*more, Item("Reset all", self._reset), Item("Back", back)]
        super().__init__(app.sound, items, 140, WIDTH, back)

    def _move_across(self, by: int) -> None:
        self._column = (self._column + by) % len(COLUMNS)

    def _wait(self, is_waiting: bool) -> None:
        hints = "Press a key", "Press a key, or Backspace for none", "Press a button"
        self._is_waiting = is_waiting
        self.items[self.chosen].hint = f"{hints[self._column]}. Esc cancels." if is_waiting else ""

    def handle(self, event: Event, command: str | None) -> None:
        pushed = self._app.controls.pushed
        if not self._is_waiting:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self._column = min(max((event.pos[0] - self._cell(0, KEY).x) // CELL, KEY), BUTTON)
            super().handle(event, command)
        elif command == "pause" or (command == "back" and self._column != BUTTON):
            self._wait(False)
        elif pushed is None or isinstance(pushed, str) != (self._column == BUTTON):
            return
        elif pushed == pygame.KSCAN_BACKSPACE and self._column == SECOND_KEY:
            self._bind([])
        elif pushed in (*range(pygame.KSCAN_F1, pygame.KSCAN_F12 + 1), pygame.KSCAN_BACKSPACE):
            self._app.notices.say("The workshop has that key. Choose another.")
        else:
            if isinstance(pushed, int):
                self._app.saves.settings.key_names[str(pushed)] = _name_on_keyboard(event)
            self._bind([pushed])

    def _bind(self, new: list[Control]) -> None:
        """It then does only this. An action that is left with none takes this one's old one."""
        settings, action = self._app.saves.settings, self._actions[self.chosen]
        saved: dict[str, Any] = settings.buttons if self._column == BUTTON else settings.keys
        device, in_use = str if self._column == BUTTON else int, self._app.controls.bindings
        rows = saved | {name: list(of_device(row, device)) for name, row in in_use.items()}
        old = self._controls(action, self._column)
        for other, row in rows.items():
            if other != action and (rest := [each for each in row if each not in new]) != row:
                saved[other] = rest or [each for each in old if each not in new][:1]
        first, rest = rows[action][:1], rows[action][1:]
        saved[action] = [*dict.fromkeys((new + rest, first + new, new)[self._column])]
        self._wait(False)
        self._app.keep_settings()

    def _reset(self) -> None:
        settings = self._app.saves.settings
        settings.keys, settings.buttons, settings.key_names = {}, {}, {}
        self._app.keep_settings()

    def _controls(self, action: str, column: int) -> tuple[Control, ...]:
        row = self._app.controls.bindings[action]
        return (of_device(row, int)[:1], of_device(row, int)[1:], of_device(row, str))[column]

    def _cell(self, number: int, column: int) -> Rect:
        row = self._place(number)
        return Rect(row.right - CELL * (len(COLUMNS) - column), row.y, CELL, row.height)

    def draw(self, onto: Surface) -> Rect:
        area = super().draw(onto)
        for column, title in enumerate(COLUMNS):
            above = self._cell(0, column).centerx, self.box.top - 4
            area = area.union(put(onto, text(title), midbottom=above))
            for number, action in enumerate(self._actions):
                if number in self._shown:
                    self._draw_cell(onto, number, action, column)
        return area

    def _draw_cell(self, onto: Surface, number: int, action: str, column: int) -> None:
        cell = self._cell(number, column)
        names = map(self._app.controls.name_of, self._controls(action, column))
        words, colour = ", ".join(dict.fromkeys(names)) or "-", "blue"
        if (number, column) == (self.chosen, self._column):
            put(onto, shade(CELL, cell.height - 4), center=cell.center)
            words, colour = "…" if self._is_waiting else words, "gold"
        put(onto, fitted(words, CELL - 8, 1, colour), center=cell.center)


def _name_on_keyboard(event: Event) -> str:
    """pygame's own names are empty for a key such as ö, so this asks for SDL's."""
    arrow = label(event.scancode) if event.key in ARROWS else None
    name = pygame.key.name(event.key, use_compat=False)
    return arrow or (name.upper() if len(name.upper()) == 1 else name)
