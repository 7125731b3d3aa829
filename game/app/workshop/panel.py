"""The tuning panel. Its rows come from the config's own definition."""

import json
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
import pygame_gui
from pygame import Rect, Surface
from pygame.event import Event
from pygame_gui.elements import (
    UIButton,
    UIHorizontalSlider,
    UILabel,
    UIScrollingContainer,
    UITextEntryLine,
)

from game.app.workshop.tuning import Tuning
from game.art.panels import panel
from game.art.text import text, wrap
from game.config.layers import defaults, notes, presets
from game.config.schema import KEYS, STEPS_PER_SECOND, section_names
from game.config.values import Value, unquoted
from game.errors import SkidError
from game.files import ASSETS, bundled
from game.view.camera import HEIGHT, WIDTH

BOX = Rect(WIDTH - 476, 66, 468, HEIGHT - 74)
INSIDE = BOX.inflate(-36, -36)
ROW, BUTTON, TABS_ACROSS = 32, 26, 6
NOTCHES = 200  # of a slider


class ScaledInterface(pygame_gui.UIManager):
    """pygame_gui asks for the mouse in the window's pixels. Events have it in the frame's."""

    pointer = 0, 0

    def _update_mouse_position(self) -> None:
        self.mouse_position = self.pointer

    def restore_cursor(self) -> None:
        """pygame_gui does so only in an update, and a hidden panel gets none."""
        self._active_cursor = self.active_user_cursor
        with suppress(pygame.error):  # some drivers have no cursors
            pygame.mouse.set_cursor(self._active_cursor)


class Panel:
    area = BOX

    def __init__(
        self, tuning: Tuning, changed: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        self._tuning, self._changed, self._say = tuning, changed, say
        # pygame_gui converts its surfaces, and pygame takes the format for that from a window.
        self._format = pygame.Window(size=(1, 1), hidden=True, utility=True)
        self._format.get_surface()
        pygame.font.init()
        with bundled(ASSETS / "panel.json"):
            theme = json.loads((ASSETS / "panel.json").read_bytes())
        self._ui = ScaledInterface((WIDTH, HEIGHT), theme, False)
        self.buttons: dict[str, UIButton] = {}
        top = self._add_buttons(INSIDE.y, {n: partial(self._use_preset, n) for n in presets()})
        top = self._add_buttons(top, {name: partial(self._open, name) for name in section_names()})
        self._add_buttons(INSIDE.bottom - BUTTON, {"Save": self._save, "Reset": self._reset})
        self._area = Rect(INSIDE.x, top, INSIDE.w, INSIDE.bottom - BUTTON - 112 - top)
        self._rows: UIScrollingContainer | None = None
        self._open("run")

    def _add_buttons(self, top: int, actions: dict[str, Callable[[], None]]) -> int:
        """Returns where what comes next may start."""
        across = math.ceil(len(actions) / math.ceil(len(actions) / TABS_ACROSS))  # even rows
        for number, (label, action) in enumerate(actions.items()):
            row, column = divmod(number, across)
            width = INSIDE.w // across
            place = Rect(INSIDE.x + column * width, top + row * BUTTON, width, BUTTON)
            self.buttons[label] = UIButton(place, label, self._ui, command=action)
        return place.bottom + 10

    def _open(self, section: str) -> None:
        if self._rows:
            self._rows.kill()
        self._section = section
        self._rows = rows = UIScrollingContainer(self._area, self._ui, allow_scroll_x=False)
        keys = [key for key in KEYS if key.startswith(f"{section}.")]
        rows.set_scrollable_area_dimensions((self._area.w, len(keys) * ROW))
        self.labels: dict[str, UILabel] = {}
        self.sliders: dict[str, UIHorizontalSlider] = {}
        self.entries: dict[str, UITextEntryLine] = {}
        self.switches: dict[str, UIButton] = {}
        for number, key in enumerate(keys):
            y, name = number * ROW, key.partition(".")[2]
            self.labels[key] = UILabel(Rect(0, y, 156, ROW), name, self._ui, rows)
            allowed = KEYS[key]
            if allowed.kind is str and not allowed.words:
                self.entries[key] = UITextEntryLine(Rect(156, y, 256, ROW - 4), self._ui, rows)
            elif allowed.kind in (bool, str):
                place, flip = Rect(156, y, 256, ROW - 4), partial(self._cycle, key)
                self.switches[key] = UIButton(place, "", self._ui, rows, command=flip)
            else:
                place = Rect(156, y + 3, 180, ROW - 10)
                self.sliders[key] = UIHorizontalSlider(place, 0, (0, NOTCHES), self._ui, rows)
                self.entries[key] = UITextEntryLine(Rect(340, y, 72, ROW - 4), self._ui, rows)
        self.refresh()

    def refresh(self, dragged: str | None = None) -> None:
        """Show the values that are in force."""
        self._values = values = self._tuning.values()
        for key, button in self.switches.items():
            button.set_text(unquoted(values[key]))
        for key, entry in self.entries.items():
            entry.set_text(unquoted(values[key]))
        for key, slider in self.sliders.items():
            low, high = slider_range(key)
            share = (_number(values[key]) - low) / ((high - low) or 1)
            if key != dragged:
                slider.set_current_value(round(min(max(share, 0), 1) * NOTCHES))
        for key, label in self.labels.items():
            name = key.partition(".")[2]
            label.set_text(f"{name} *" if key in self._tuning.edits else name)

    def _set(self, key: str, value: object, dragged: str | None = None) -> None:
        try:
            checked = KEYS[key].read(value, key)
            if checked != self._values[key]:
                self._tuning.edits[key] = checked
                self._changed()
        except SkidError as error:
            self._say(str(error))
        self.refresh(dragged)

    def _cycle(self, key: str) -> None:
        choices: tuple[Value, ...] = KEYS[key].words or (False, True)
        self._set(key, choices[(choices.index(self._values[key]) + 1) % len(choices)])

    def _use_preset(self, name: str) -> None:
        self._tuning.preset = name
        self._changed()
        self.refresh()

    def _reset(self) -> None:
        self._tuning.reset()
        self._changed()
        self.refresh()

    def _save(self) -> None:
        try:
            self._say(self._tuning.save())
        except SkidError as error:
            self._say(str(error))

    @property
    def typing(self) -> str | None:
        """The key whose value is being typed."""
        return next((key for key, entry in self.entries.items() if entry.is_focused), None)

    def stop_typing(self) -> None:
        self._ui.set_focus_set(None)
        pygame.key.stop_text_input()
        pygame.key.set_repeat()  # a text box turns it on, and a held jump key would then bounce

    def hide(self) -> None:
        """Put back what pygame_gui has changed outside the panel."""
        self.stop_typing()
        self._ui.restore_cursor()

    def handle(self, event: Event) -> bool:
        """True if the event was the panel's alone."""
        typing, on_keyboard = self.typing, event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)
        if hasattr(event, "pos"):
            self._ui.pointer = event.pos
        if on_keyboard and not typing:
            return False
        if event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_ESCAPE:
            self.stop_typing()
            self.refresh()
            return True
        if typing and (
            event.type == pygame_gui.UI_TEXT_ENTRY_FINISHED
            or (
                event.type == pygame.MOUSEBUTTONDOWN
                and not self.entries[typing].rect.collidepoint(event.pos)
            )
        ):
            self.stop_typing()
            self._set(typing, self.entries[typing].get_text())
        elif event.type == pygame_gui.UI_HORIZONTAL_SLIDER_MOVED:
            for key, slider in self.sliders.items():
                if slider is event.ui_element:
                    self._set(key, slider_value(key, event.value / NOTCHES), dragged=key)
        self._ui.process_events(event)
        if self.typing and not typing:
            pygame.key.start_text_input()
        return on_keyboard or (hasattr(event, "pos") and BOX.collidepoint(event.pos))

    def step(self) -> None:
        current = self._section, self._tuning.preset_in_use()
        for name, button in self.buttons.items():
            if name in current and not button.is_selected:
                button.select()
            elif button.is_selected and name not in current:
                button.unselect()
        self._ui.update(1 / STEPS_PER_SECOND)

    def draw(self, onto: Surface) -> None:
        panel(onto, BOX)
        self._ui.draw_ui(onto)
        x, y = self._ui.pointer
        rows = (k for k, label in self.labels.items() if label.rect.top <= y < label.rect.bottom)
        key = self.typing or (next(rows, None) if self._area.collidepoint(x, y) else None)
        unit, meaning = notes()[key] if key else ("", "Point at a constant to see what it does.")
        words = f"{meaning} ({unit.replace('²', ' per step')})" if unit else meaning
        for number, line in enumerate(wrap(words, INSIDE.w)[:4]):
            onto.blit(text(line, 1, "grey"), (INSIDE.x, self._area.bottom + 26 * number))

    def close(self) -> None:
        self.hide()
        self._format.destroy()


def _number(value: Value) -> float:
    return 1.0 if isinstance(value, str) else float(value)


def slider_range(key: str) -> tuple[float, float]:
    """Where tuning is likely: from 0 to four times the default. Any allowed value can be typed."""
    allowed, default = KEYS[key], _number(defaults()[key])
    reach = 4 * (abs(default) or 1)
    low = max(allowed.low, 0 if default > 0 else -reach)
    return low, min(allowed.high, 0 if default < 0 else max(low, 0) + reach)


def slider_value(key: str, share: float) -> float:
    low, high = slider_range(key)
    value = low + (high - low) * share
    return round(value) if KEYS[key].kind is int else min(max(low, float(f"{value:.3g}")), high)
