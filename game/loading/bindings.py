"""Which keys and buttons do each action: Skid's, then a game's over them, then a player's."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase, digits

import pygame

from game.sim.keys import ACTIONS

# A key is its scancode, which is its place and not its letter: WASD is ZQSD on a French keyboard.
# A gamepad's button is its name.
Control = int | str
Bindings = Mapping[str, tuple[Control, ...]]  # by action

# Each key's name, which is what a US keyboard has there, and pygame's for it.
_KEYS = {
    **{name: name for name in (*ascii_uppercase, *digits, "Left", "Right", "Up", "Down", "Space")},
    **{name: name for name in ("Tab", "Insert", "Delete", "Home", "End", "Page Up", "Page Down")},
    **{f"Left {key}": f"L{key}" for key in ("Shift", "Ctrl", "Alt")},
    **{f"Right {key}": f"R{key}" for key in ("Shift", "Ctrl", "Alt")},
    **{f"Keypad {key}": f"KP_{key}" for key in (*digits, "Enter", "Plus", "Minus")},
    **{"Enter": "RETURN", "-": "MINUS", "=": "EQUALS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET"},
    **{";": "SEMICOLON", "'": "APOSTROPHE", "`": "GRAVE", "\\": "BACKSLASH"},
    **{",": "COMMA", ".": "PERIOD", "/": "SLASH"},
}
SCANCODES: dict[str, int] = {
    name: getattr(pygame, f"KSCAN_{key.upper().replace(' ', '')}") for name, key in _KEYS.items()
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad a",
    pygame.CONTROLLER_BUTTON_B: "pad b",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad rs",
    pygame.CONTROLLER_BUTTON_BACK: "pad back",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad down",
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "pad lt",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "pad rt",
}
CONTROLS: dict[str, Control] = {
    **{name.lower(): code for name, code in SCANCODES.items()},
    **{name: name for name in (*BUTTONS.values(), *TRIGGERS.values())},
    **{key.lower(): SCANCODES[f"Left {key}"] for key in ("Shift", "Ctrl", "Alt")},
    "return": pygame.KSCAN_RETURN,
}
DEFAULTS: Bindings = {
    action: tuple(CONTROLS[name.lower()] for name in names) for action, names in ACTIONS.items()
}
UP_AND_JUMP = set(DEFAULTS["up"]) & set(DEFAULTS["jump"])  # the only keys that do two things

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_LABELS: dict[Control, str] = {
    **{name: name[4:].upper() for name in (*BUTTONS.values(), *TRIGGERS.values())},
    **{code: _ARROWS.get(name, name) for name, code in SCANCODES.items()},
    **{f"pad {name.lower()}": arrow for name, arrow in _ARROWS.items()},
    **{pygame.KSCAN_LSHIFT: "Shift", "pad back": "Back"},
}


def label(control: Control) -> str:
    return _LABELS.get(control, f"key {control}")


def default_bindings(actions: Iterable[str], own: Bindings) -> Bindings:
    """For these actions, in a game that gives some of them its `own` keys and buttons."""
    bindings: Bindings = {}
    for action in actions:  # so attack, which comes later, takes its button from walk
        bindings = rebound(bindings, {action: DEFAULTS.get(action, ())})
    for device in int, str:  # a game that names only keys leaves the gamepad as it is
        rows = {action: of_device(controls, device) for action, controls in own.items()}
        bindings = rebound(bindings, {name: row for name, row in rows.items() if row}, device)
    return bindings


def rebound(bindings: Bindings, new: Bindings, device: type = object) -> Bindings:
    """With each of these actions' controls on a device replaced, and taken from the others."""

    def is_kept(action: str, control: Control) -> bool:
        takers = {taker for taker, controls in new.items() if control in controls}
        is_shared = control in UP_AND_JUMP and {action, *takers} == {"up", "jump"}
        return not isinstance(control, device) or (action not in new and (is_shared or not takers))

    return {
        action: (*new.get(action, ()), *(c for c in bindings.get(action, ()) if is_kept(action, c)))
        for action in {**bindings, **new}
    }


def of_device(controls: Iterable[Control], device: type) -> tuple[Control, ...]:
    """`int` for keys, and `str` for buttons."""
    return tuple(each for each in controls if isinstance(each, device))
