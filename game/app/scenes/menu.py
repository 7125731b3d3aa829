"""A list to choose from, by keyboard, gamepad or mouse."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.view.panels import panel
from game.view.sound import Sound
from game.view.sprites import picture
from game.view.text import text

PADDING = 22


@dataclass
class Item:
    label: str
    choose: Callable[[], None] | None = None
    change: Callable[[int], None] | None = None  # by left (-1) and right (1)
    value: Callable[[], str] | None = None
    badge: str | None = None  # a sprite's name
    hint: str = ""


class Menu:
    def __init__(
        self,
        sound: Sound,
        items: list[Item],
        top: int,
        width: int = 360,
        back: Callable[[], None] | None = None,
        row: int = 40,
        middle: int = 640,
    ) -> None:
        self._sound, self.items, self._back, self._row = sound, items, back, row
        self.box = Rect(middle - width // 2, top, width, len(items) * row + 2 * PADDING)
        self.chosen = 0

    def handle(self, event: Event, command: str | None) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            rows = (n for n in range(len(self.items)) if self._place(n).collidepoint(event.pos))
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
            self._sound.play("menu_move")

    def _place(self, number: int) -> Rect:
        top = self.box.y + PADDING + number * self._row
        return Rect(self.box.x + PADDING, top, self.box.w - 2 * PADDING, self._row)

    def draw(self, onto: Surface) -> None:
        panel(onto, self.box)
        badges = 52 * any(item.badge for item in self.items)
        for number, item in enumerate(self.items):
            row, chosen = self._place(number), number == self.chosen
            colour = "gold" if chosen else "white"
            if chosen:
                put(onto, picture("cursor"), midleft=row.midleft)
            put(onto, text(item.label, 1, colour), midleft=(row.x + 40, row.centery))
            if item.value:
                value = f"< {item.value()} >" if chosen and item.change else item.value()
                label = text(value, 1, "gold" if chosen else "blue")
                put(onto, label, midright=(row.right - 8 - badges, row.centery))
            if item.badge:
                put(onto, picture(item.badge), center=(row.right - 26, row.centery))
        if hint := self.items[self.chosen].hint:
            put(onto, text(hint), midtop=(self.box.centerx, self.box.bottom + 10))


def put(onto: Surface, art: Surface, **place: tuple[int, int]) -> None:
    """Place by any of a Rect's named points."""
    onto.blit(art, art.get_rect(**place))


def heading(onto: Surface, words: str, y: int, colour: str = "gold", x: int = 640) -> None:
    put(onto, text(words[:40], 2, colour), center=(x, y))
