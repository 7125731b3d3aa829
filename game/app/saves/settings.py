"""What the options menu sets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from game.config.layers import ConfigLayer, check_preset
from game.config.values import Allowed

SCANCODE, TEXT = Allowed(int, 0, 511), Allowed(str)
ALLOWED = {
    "music": Allowed(int, 0, 10),
    "effects": Allowed(int, 0, 10),
    **dict.fromkeys(
        ("full_screen", "calm", "zoom", "ghost", "race_route", "no_damage"), Allowed(bool)
    ),
    "game_speed": Allowed(int, 10, 100),
}


@dataclass
class Settings:
    music: int = 7
    effects: int = 8
    full_screen: bool = False
    calm: bool = False  # no shake and no flashes
    zoom: bool = True  # out, at speed
    ghost: bool = True
    race_route: bool = False  # the ghost is the level's route, and not the player's best run
    preset: str = "default"
    game_speed: int = 100  # per cent
    no_damage: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # scancodes, where they are rebound
    buttons: dict[str, list[str]] = field(default_factory=dict)  # the same for a gamepad, by name
    key_names: dict[str, str] = field(default_factory=dict)  # by scancode, as the keyboard has it

    def config_layer(self) -> ConfigLayer:
        return ConfigLayer({"hurt.harmless": True} if self.no_damage else {}, self.preset)


def checked_settings(saved: Mapping[str, Any]) -> Settings:
    known = {each.name for each in fields(Settings)}
    settings = Settings(**{name: value for name, value in saved.items() if name in known})
    for name, allowed in ALLOWED.items():
        setattr(settings, name, allowed.check(getattr(settings, name), name))
    settings.preset = check_preset(settings.preset, "preset")
    settings.keys = {
        name: [int(SCANCODE.check(code, name)) for code in codes]
        for name, codes in settings.keys.items()
    }
    settings.buttons = {
        name: [str(TEXT.check(button, name)) for button in buttons]
        for name, buttons in settings.buttons.items()
    }
    settings.key_names = {c: str(TEXT.check(name, c)) for c, name in settings.key_names.items()}
    return settings


def merged(
    base: Mapping[str, Any], ours: Mapping[str, Any], theirs: Mapping[str, Any]
) -> dict[str, Any]:
    """A three-way merge: `theirs`, with whatever `ours` has changed since `base`."""
    result = {name: value for name, value in theirs.items() if name in ours or name not in base}
    for name, value in ours.items():
        if isinstance(value, dict):
            result[name] = merged(base[name], value, theirs[name])
        elif value != base.get(name):
            result[name] = value
    return result
