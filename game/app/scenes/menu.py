"""A list to choose from, by keyboard, gamepad or mouse."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.scenes.widgets import fitted, put, shade
from game.art.panels import panel
from game.art.sprites import picture
from game.art.text import text
from game.audio.sound import Sound

PADDING, ROW = 22, 40
MAX_ROWS = 12  # more than these scroll


@dataclass
class Item:
    label: str
    choose: Callable[[], None] | None = None
    change: Callable[[int], None] | None = None  # by left (-1) and right (1)
    value: Callable[[], str] | None = None
    hint: str = ""


class Menu:
    def __init__(
        self,
        sound: Sound,
        items: list[Item],
        top: int,
        width: int = 360,
        back: Callable[[], None] | None = None,
        middle: int = 640,
    ) -> None:
        self._sound, self.items, self._back = sound, items, back
        self.box = Rect(
            middle - width // 2, top, width, min(len(items), MAX_ROWS) * ROW + 2 * PADDING
        )
        self.chosen, self._shown = 0, range(min(len(items), MAX_ROWS))

    def handle(self, event: Event, command: str | None) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            rows = (n for n in self._shown if self._place(n).collidepoint(event.pos))
            if (under := next(rows, None)) is not None:
                self._move(under - self.chosen)
                command = "choose" if getattr(event, "button", 0) == pygame.BUTTON_LEFT else None
        item = self.items[self.chosen]
        if command in ("up", "down"):
            self._move(1 if command == "down" else -1)
        elif command == "choose" and item.choose:
            self._sound.play("menu_choose")
            item.choose()
        elif command in ("left", "right", "choose") and item.change:
            item.change(-1 if command == "left" else 1)
            self._sound.play("menu_move")
        elif command in ("back", "pause") and self._back:
            self._sound.play("menu_back")
            self._back()

    def _move(self, by: int) -> None:
        if by:
            self.chosen = (self.chosen + by) % len(self.items)
            first = min(max(self._shown.start, self.chosen + 1 - MAX_ROWS), self.chosen)
            self._shown = range(first, first + len(self._shown))
            self._sound.play("menu_move")

    def _place(self, number: int) -> Rect:
        top = self.box.y + PADDING + (number - self._shown.start) * ROW
        return Rect(self.box.x + PADDING, top, self.box.w - 2 * PADDING, ROW)

    def draw(self, onto: Surface) -> Rect:
        """Returns the area that it covers, with its hint."""
        panel(onto, self.box)
        if self._shown.stop < len(self.items):
            put(onto, text("↓", 1, "grey"), center=(self.box.centerx, self.box.bottom - PADDING))
        for number in self._shown:
            item, row, chosen = self.items[number], self._place(number), number == self.chosen
            colour = "gold" if chosen else "white"
            if chosen:
                put(onto, picture("cursor"), midleft=row.midleft)
            put(onto, text(item.label, 1, colour), midleft=(row.x + 40, row.centery))
            if item.value:
                value = f"< {item.value()} >" if chosen and item.change else item.value()
                label = text(value, 1, "gold" if chosen else "blue")
                put(onto, label, midright=(row.right - 8, row.centery))
        if not (hint := self.items[self.chosen].hint):
            return self.box
        label = fitted(hint, 2 * min(self.box.centerx, onto.width - self.box.centerx) - 40)
        strip = shade(label.width + 24, 36)
        below = put(onto, strip, midtop=(self.box.centerx, self.box.bottom + 6))
        put(onto, label, center=below.center)
        return self.box.union(below)
