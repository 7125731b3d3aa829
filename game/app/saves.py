"""The player's options and records, in one file in their data folder."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from game.config.layers import check_preset, defaults
from game.config.schema import Config
from game.config.values import Allowed
from game.errors import SkidError
from game.files import MEGABYTE, read_text, write_whole
from game.replay import parse_inputs
from game.sim.keys import Input

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
SCANCODE = Allowed(int, 0, 511)
STEPS = Allowed(int, 0, 10**12)
TEXT = Allowed(str)


@dataclass
class Settings:
    music: int = 7
    effects: int = 8
    full_screen: bool = False
    calm: bool = False  # no shake and no flashes
    ghost: bool = True
    preset: str = "default"
    game_speed: int = 100  # per cent
    no_damage: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # scancodes, where they are rebound
    key_names: dict[str, str] = field(default_factory=dict)  # by scancode, as the keyboard has it


ALLOWED = {
    "music": Allowed(int, 0, 10),
    "effects": Allowed(int, 0, 10),
    **dict.fromkeys(("full_screen", "calm", "ghost", "no_damage"), Allowed(bool)),
    "game_speed": Allowed(int, 10, 100),
}


@dataclass(frozen=True)
class Record:
    map: str  # a bundled level's name, or a map's whole path
    level: str  # its fingerprint
    rules: str  # that of the constants
    steps: int
    inputs: str  # as in an inputs file: the ghost
    splits: dict[str, int]  # the step at which each checkpoint was first reached, by its id

    @property
    def race(self) -> tuple[str, str, str]:
        return self.map, self.level, self.rules


def rules_hash(config: Config) -> str:
    """Of the changes alone, so that records outlive the arrival of a new key."""
    changes = sorted((k, value) for k, value in config.rules().items() if value != defaults()[k])
    return sha256(repr(changes).encode()).hexdigest()[:16]


def save_path() -> Path:
    home = os.environ.get("SKID_HOME")
    return (Path(home) if home else user_data_path("skid", appauthor=False)) / "save.json"


class Saves:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.path, self._tell = save_path(), tell
        self.settings, self._records = Settings(), dict[tuple[str, str, str], Record]()
        if found := self._read():
            self.settings, self._records = found

    def best(self, name: str, level: str, rules: str) -> Record | None:
        return self._records.get((name, level, rules))

    def latest(self, name: str, rules: str) -> Record | None:
        """For a list of levels, which cannot wait for each to be loaded and fingerprinted."""
        records = reversed(self._records.values())
        return next((each for each in records if (each.map, each.rules) == (name, rules)), None)

    def offer(self, record: Record) -> bool:
        """Keep it if it is the best."""
        best = self._records.get(record.race)
        if best and best.steps <= record.steps:
            return False
        self._records.pop(record.race, None)
        self._records[record.race] = record
        return True

    def write(self) -> None:
        """A failure is told, and play goes on."""
        found = self._read()  # another game may have set records in the meantime
        if found is None and os.path.lexists(self.path):
            return
        for record in found[1].values() if found else ():
            self.offer(record)
        records = [asdict(record) for record in self._records.values()]
        save = {"version": VERSION, "settings": asdict(self.settings), "records": records}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, json.dumps(save, indent=1).encode())
        except OSError as error:
            self._tell(f"{self.path.parent}: {error.strerror}. Nothing is saved; set SKID_HOME.")
        except SkidError as error:
            self._tell(str(error))

    def _read(self) -> tuple[Settings, dict[tuple[str, str, str], Record]] | None:
        if not os.path.lexists(self.path):
            return None
        try:
            save = json.loads(read_text(self.path, MAX_BYTES))
            if STEPS.check(save["version"], "") != VERSION:
                self._set_aside("is from a newer Skid" if save["version"] else "is damaged")
                return None
            records = map(_record, save["records"])
            return _settings(save["settings"]), {record.race: record for record in records}
        except (SkidError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self._set_aside("is damaged")
            return None

    def _set_aside(self, cause: str) -> None:
        names = (self.path.with_name(f"save-set-aside-{number}.json") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(aside)
            self._tell(f"{self.path} {cause}. It is kept as {aside.name}, and a new one begun.")
        except OSError as error:
            self._tell(f"{self.path} {cause}, and stays ({error.strerror}). Move it to save again.")


def _settings(saved: dict[str, Any]) -> Settings:
    known = {each.name for each in fields(Settings)}
    settings = Settings(**{name: value for name, value in saved.items() if name in known})
    for name, allowed in ALLOWED.items():
        setattr(settings, name, allowed.check(getattr(settings, name), name))
    settings.preset = check_preset(settings.preset, "preset")
    settings.keys = {
        name: [int(SCANCODE.check(code, name)) for code in codes]
        for name, codes in settings.keys.items()
        if name in Input._fields
    }
    settings.key_names = {c: str(TEXT.check(name, c)) for c, name in settings.key_names.items()}
    return settings


def _record(saved: dict[str, Any]) -> Record:
    name, level, rules, inputs = (
        str(TEXT.check(saved[key], key)) for key in ("map", "level", "rules", "inputs")
    )
    parse_inputs(inputs, "the ghost")
    splits = {flag: int(STEPS.check(step, flag)) for flag, step in saved["splits"].items()}
    return Record(name, level, rules, int(STEPS.check(saved["steps"], "steps")), inputs, splits)
