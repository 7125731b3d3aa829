"""Keyboard and gamepads, as keys for the simulation and commands for the menus."""

from collections.abc import Mapping, Sequence

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.sim.keys import Input

# By scancode, which is a key's place and not its letter: WASD is ZQSD on a French keyboard.
DEFAULT_KEYS = {
    "left": (pygame.KSCAN_LEFT, pygame.KSCAN_A),
    "right": (pygame.KSCAN_RIGHT, pygame.KSCAN_D),
    "up": (pygame.KSCAN_UP, pygame.KSCAN_W),
    "down": (pygame.KSCAN_DOWN, pygame.KSCAN_S),
    "jump": (pygame.KSCAN_SPACE, pygame.KSCAN_UP, pygame.KSCAN_W),
    "walk": (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT, pygame.KSCAN_C),
    "restart": (pygame.KSCAN_R,),
}
KEY_NAMES = {
    getattr(pygame, f"KSCAN_{name.upper()}"): name
    for name in ("Left", "Right", "Up", "Down", "Space", "W", "A", "S", "D", "C", "R")
} | dict.fromkeys((pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT), "Shift")
WAYS = "left", "right", "up", "down"
ENTER = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER
# The menus keep their keys whatever is rebound, so nobody can lock themselves out.
MENU_KEYS = {code: way for way in WAYS for code in DEFAULT_KEYS[way]} | {
    **dict.fromkeys((*ENTER, pygame.KSCAN_SPACE), "choose"),
    pygame.KSCAN_ESCAPE: "pause",
}
PAD_BUTTONS = {  # the key of the simulation, and the command in a menu
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("left", "left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("right", "right"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("up", "up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("down", "down"),
    pygame.CONTROLLER_BUTTON_A: ("jump", "choose"),
    pygame.CONTROLLER_BUTTON_B: ("jump", "back"),
    pygame.CONTROLLER_BUTTON_X: ("walk", None),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("walk", None),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("walk", None),
    pygame.CONTROLLER_BUTTON_BACK: ("restart", None),
    pygame.CONTROLLER_BUTTON_START: (None, "pause"),
}
STICK = {pygame.CONTROLLER_AXIS_LEFTX: WAYS[:2], pygame.CONTROLLER_AXIS_LEFTY: WAYS[2:]}
STICK_ON, STICK_OFF = 14_000, 10_000  # of 32,767; the gap keeps a stick at the edge from flickering

Source = tuple[int | None, str, int]  # the pad's id or None, the sort of control, and its number


def is_reserved(scancode: int) -> bool:
    return pygame.KSCAN_F1 <= scancode <= pygame.KSCAN_F12 or scancode == pygame.KSCAN_BACKSPACE


class Controls:
    def __init__(self, bindings: Mapping[str, Sequence[int]]) -> None:
        self.bindings = bindings
        self._held: dict[Source, list[str]] = {}
        self._tapped: set[str] = set()  # since the last step, so that no tap is too short
        self._again: set[str] = set()  # let go and pressed anew between two steps
        self._last: set[str] = set()
        self._pads: dict[int, controller.Controller] = {}
        controller.init()

    def handle(self, event: Event) -> str | None:
        """Take note of an event. Returns the command that it is in a menu, if it is one."""
        match event.type:
            case pygame.KEYDOWN:
                bound = [name for name, codes in self.bindings.items() if event.scancode in codes]
                self._press((None, "key", event.scancode), bound)
                return MENU_KEYS.get(event.scancode)
            case pygame.KEYUP:
                self._held.pop((None, "key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in PAD_BUTTONS:
                name, command = PAD_BUTTONS[event.button]
                self._press((event.instance_id, "button", event.button), [name] if name else [])
                return command
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._tilt(event)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held = {s: n for s, n in self._held.items() if s[0] != event.instance_id}
                return "interrupt"
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return "interrupt"
        return None

    def take(self) -> Input:
        """The keys for one step. A quick second press is seen as a release, then a press."""
        names = (self._down() | self._tapped) - self._again
        self._last, self._tapped, self._again = names, self._again, set()
        return Input(**dict.fromkeys(names, True))

    def tap(self, name: str) -> None:
        self._tapped.add(name)
        if name in self._last and name in ("jump", "restart") and name not in self._down():
            self._again.add(name)

    def forget_presses(self) -> None:
        """So that the key that closes a menu does not also jump."""
        self._tapped, self._again = set(), set()
        self._held = {s: names for s, names in self._held.items() if "jump" not in names}

    def _down(self) -> set[str]:
        return {name for names in self._held.values() for name in names}

    def _press(self, source: Source, names: list[str]) -> None:
        for name in names:
            self.tap(name)
        self._held[source] = names

    def _tilt(self, event: Event) -> str | None:
        source, way = (event.instance_id, "axis", event.axis), STICK[event.axis][event.value > 0]
        already = self._held.get(source) == [way]
        if abs(event.value) < (STICK_OFF if already else STICK_ON):
            self._held.pop(source, None)
        elif not already:
            self._press(source, [way])
            return way
        return None

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
        except (pygame.error, IndexError):
            return  # pulled out again before we got to it
        self._pads[pad.as_joystick().get_instance_id()] = pad
