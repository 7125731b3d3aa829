"""Keyboard and gamepads, as keys for the simulation and commands for the menus."""

from string import ascii_lowercase, punctuation

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.app.input.stick import Stick, Threshold
from game.app.saves.settings import Settings
from game.loading.bindings import (
    BUTTONS,
    DEFAULTS,
    TRIGGERS,
    Bindings,
    Control,
    default_bindings,
    label,
    of_device,
    rebound,
)
from game.loading.loader import LoadedLevel
from game.sim.keys import ACTIONS, ALWAYS_BOUND, Input
from game.view.ui.sign_text import KeyLabels

DIRECTIONS = "left", "right", "up", "down"
LASTING = *DIRECTIONS, "walk"  # the other actions act once for each press
ENTER = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER
# The menus keep their keys whatever is rebound, so nobody can lock themselves out.
MENU_COMMANDS = {control: name for name in DIRECTIONS for control in DEFAULTS[name]} | {
    **dict.fromkeys((*ENTER, pygame.KSCAN_SPACE, "pad a"), "choose"),
    pygame.KSCAN_ESCAPE: "pause",
    "pad b": "back",
}
TRIGGER_PULL = Threshold(12_000, 8_000)  # of 32,767
STICK_AXES = {pygame.CONTROLLER_AXIS_LEFTX: "x", pygame.CONTROLLER_AXIS_LEFTY: "y"}

Source = tuple[int | None, Control]  # the pad's id, or None for the keyboard


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._served: LoadedLevel | None = None
        self._actions = set(ALWAYS_BOUND)
        self._game_bindings: Bindings = {}
        self._held: dict[Source, list[str]] = {}
        self._tapped: set[str] = set()  # since the last step, so that no tap is too short
        self._repressed: set[str] = set()  # released and pressed again between two steps
        self._last: set[str] = set()  # the keys of the last step
        self._pads: dict[int, controller.Controller] = {}
        self._sticks: dict[int, Stick] = {}
        self._pad_used_last = False
        self.pushed: Control | None = None  # by the latest event
        controller.init()
        self.rebind()

    def serve(self, loaded: LoadedLevel) -> None:
        """Take up a level's actions. One of ours, once met, keeps its keys for the whole game."""
        if loaded is not self._served:
            self._served, self._game_bindings = loaded, loaded.game.actions if loaded.game else {}
            self._actions.update(loaded.stage.actions)
            self.rebind()

    def rebind(self) -> None:
        """Call when the settings have changed."""
        ours = (action for action in ACTIONS if action in self._actions)
        bindings = default_bindings(ours, self._game_bindings)
        keys = {name: tuple(row) for name, row in self._settings.keys.items() if name in bindings}
        pad = {name: tuple(row) for name, row in self._settings.buttons.items() if name in bindings}
        self.bindings = rebound(rebound(bindings, keys, int), pad, str)
        self._printed = _printed_on_keys()

    def name_of(self, control: Control) -> str:
        rebound_as = self._settings.key_names.get(str(control))
        return rebound_as or self._printed.get(control) or label(control)

    def labels(self) -> KeyLabels:
        """For signs: the first key of each action, or its button if a gamepad is in use."""
        device, pause = (str, "Start") if self._pad_used_last else (int, "Esc")
        rows = ((name, of_device(row, device) or row) for name, row in self.bindings.items())
        labels = {name: self.name_of(row[0]) if row else "(no key)" for name, row in rows}
        return labels | {"pause": pause}

    def handle(self, event: Event, in_menu: bool = False) -> str | None:
        """Take note of an event. Returns the command that it is in a menu, if it is one."""
        self.pushed = None
        match event.type:
            case pygame.KEYDOWN:
                return self._push((None, event.scancode), in_menu)
            case pygame.KEYUP:
                self._held.pop((None, event.scancode), None)
            case pygame.CONTROLLERBUTTONDOWN if event.button == pygame.CONTROLLER_BUTTON_START:
                self._pad_used_last = True
                return "pause"
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._push((event.instance_id, BUTTONS[event.button]), in_menu)
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._held.pop((event.instance_id, BUTTONS[event.button]), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                source = event.instance_id, TRIGGERS[event.axis]
                if not TRIGGER_PULL.is_met(event.value, source in self._held):
                    self._held.pop(source, None)
                elif source not in self._held:
                    self._push(source, in_menu)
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

    def take(self, run_key: bool = False) -> Input:
        """The keys for one step. A quick second press is seen as a release, then a press."""
        names = (self._down() | self._tapped) - self._repressed
        self._last, self._tapped, self._repressed = names, self._repressed, set()
        # Turned round here, so that a route, a record and the solver are the same either way.
        is_moving = not names.isdisjoint(DIRECTIONS)
        return Input.of(names ^ {"walk"} if run_key and is_moving else names)

    def tap(self, name: str) -> None:
        self._tapped.add(name)
        if name in self._last and name not in LASTING and name not in self._down():
            self._repressed.add(name)

    def forget_presses(self) -> None:
        """On a change of scene. A direction that is held goes on; a jump or restart does not."""
        self._tapped, self._repressed = set(), set()
        self._held = {source: _lasting(names) for source, names in self._held.items()}

    def _down(self) -> set[str]:
        return {name for names in self._held.values() for name in names}

    def _push(self, source: Source, in_menu: bool) -> str | None:
        self.pushed, command = source[1], MENU_COMMANDS.get(source[1])
        bound = [name for name, controls in self.bindings.items() if source[1] in controls]
        self._press(source, bound, in_menu and command is not None)
        return command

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
        source = event.instance_id, "stick"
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
    return [name for name in names if name in LASTING]


def _printed_on_keys() -> dict[Control, str]:
    """By scancode, under the player's layout. The wrapper is pygame's one way to ask SDL."""
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    found = {int(places[ord(each)]): each.upper() for each in punctuation + ascii_lowercase}
    digits = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)  # which a French keyboard shifts
    return {code: name for code, name in found.items() if code not in digits}
