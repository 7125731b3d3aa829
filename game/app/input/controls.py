"""Keyboard and gamepads, as keys for the simulation and commands for the menus."""

from collections.abc import Mapping, Sequence

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.app.input.stick import Stick
from game.sim.keys import Input
from game.view.ui.sign_text import DEFAULT_LABELS, KeyLabels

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
    for name in ("Space", "W", "A", "S", "D", "C", "R")
} | dict.fromkeys((pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT), "Shift")
KEY_NAMES |= {
    pygame.KSCAN_LEFT: "←",
    pygame.KSCAN_RIGHT: "→",
    pygame.KSCAN_UP: "↑",
    pygame.KSCAN_DOWN: "↓",
}
DIRECTIONS = "left", "right", "up", "down"
ONE_SHOT = "jump", "restart"  # these act once for each press
ENTER = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER
# The menus keep their keys whatever is rebound, so nobody can lock themselves out.
MENU_KEYS = {code: name for name in DIRECTIONS for code in DEFAULT_KEYS[name]} | {
    **dict.fromkeys((*ENTER, pygame.KSCAN_SPACE), "choose"),
    pygame.KSCAN_ESCAPE: "pause",
}
PAD_BUTTONS = {  # the action in play, and the command in a menu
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
PAD_LABELS = KeyLabels(jump="A", walk="X", restart="Back", pause="Start")
STICK_AXES = {pygame.CONTROLLER_AXIS_LEFTX: "x", pygame.CONTROLLER_AXIS_LEFTY: "y"}

Source = tuple[int | None, str, int]  # the pad's id or None, the sort of control, and its number


def is_reserved(scancode: int) -> bool:
    """For the workshop."""
    return pygame.KSCAN_F1 <= scancode <= pygame.KSCAN_F12 or scancode == pygame.KSCAN_BACKSPACE


class Controls:
    def __init__(self, bindings: Mapping[str, Sequence[int]]) -> None:
        self.bindings = bindings
        self.key_names: Mapping[str, str] = {}  # of rebound keys, by scancode
        self._held: dict[Source, list[str]] = {}
        self._tapped: set[str] = set()  # since the last step, so that no tap is too short
        self._repressed: set[str] = set()  # released and pressed again between two steps
        self._last: set[str] = set()  # the keys of the last step
        self._pads: dict[int, controller.Controller] = {}
        self._sticks: dict[int, Stick] = {}
        self._pad_used_last = False
        controller.init()

    def key_name(self, scancode: int) -> str:
        return self.key_names.get(str(scancode)) or KEY_NAMES.get(scancode, f"key {scancode}")

    def labels(self) -> KeyLabels:
        """For signs: the first key of each action, or its button if a gamepad is in use."""
        if self._pad_used_last:
            return PAD_LABELS
        bound = {name: self.key_name(codes[0]) for name, codes in self.bindings.items() if codes}
        return DEFAULT_LABELS._replace(**bound)

    def handle(self, event: Event, in_menu: bool = False) -> str | None:
        """Take note of an event. Returns the command that it is in a menu, if it is one."""
        match event.type:
            case pygame.KEYDOWN:
                bound = [name for name, codes in self.bindings.items() if event.scancode in codes]
                command = MENU_KEYS.get(event.scancode)
                self._press((None, "key", event.scancode), bound, in_menu and command is not None)
                return command
            case pygame.KEYUP:
                self._held.pop((None, "key", event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button in PAD_BUTTONS:
                name, command = PAD_BUTTONS[event.button]
                source = event.instance_id, "button", event.button
                self._press(source, [name] if name else [], in_menu and command is not None)
                return command
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK_AXES:
                return self._tilt(event)
            case pygame.MOUSEWHEEL if event.y:
                return "up" if event.y > 0 else "down"
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._sticks.pop(event.instance_id, None)
                self._held = {s: n for s, n in self._held.items() if s[0] != event.instance_id}
                self._pad_used_last = False
                return "interrupt"
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return "interrupt"
        return None

    def take(self) -> Input:
        """The keys for one step. A quick second press is seen as a release, then a press."""
        names = (self._down() | self._tapped) - self._repressed
        self._last, self._tapped, self._repressed = names, self._repressed, set()
        return Input(**dict.fromkeys(names, True))

    def tap(self, name: str) -> None:
        self._tapped.add(name)
        if name in self._last and name in ONE_SHOT and name not in self._down():
            self._repressed.add(name)

    def forget_presses(self) -> None:
        """On a change of scene. A direction that is held goes on; a jump or restart does not."""
        self._tapped, self._repressed = set(), set()
        self._held = {source: _lasting(names) for source, names in self._held.items()}

    def _down(self) -> set[str]:
        return {name for names in self._held.values() for name in names}

    def _press(self, source: Source, names: list[str], works_menu: bool = False) -> None:
        self._pad_used_last = source[0] is not None
        names = _lasting(names) if works_menu else names
        if "jump" in names and "up" not in names:
            # W and Up are jump as well. Held to climb, they must not swallow a press of Space.
            for other, held in self._held.items():
                if "up" in held:
                    self._held[other] = [name for name in held if name != "jump"]
        for name in names:
            self.tap(name)
        self._held[source] = names

    def _tilt(self, event: Event) -> str | None:
        stick = self._sticks.setdefault(event.instance_id, Stick())
        setattr(stick, STICK_AXES[event.axis], event.value)
        source = event.instance_id, "stick", 0
        before = self._held.get(source, [])
        now = stick.directions(before)
        pressed = [name for name in now if name not in before]
        if pressed:
            self._press(source, pressed)
        self._held[source] = now
        return pressed[-1] if pressed else None

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
        except (pygame.error, IndexError):
            return  # pulled out again before we got to it
        self._pads[pad.as_joystick().get_instance_id()] = pad


def _lasting(names: list[str]) -> list[str]:
    return [name for name in names if name not in ONE_SHOT]
