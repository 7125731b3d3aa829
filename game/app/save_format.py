"""What save.json holds, to and from its text."""

import json
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.app.settings import TEXT, Settings, checked_settings
from game.config.layers import defaults
from game.config.schema import Config
from game.config.values import Allowed
from game.errors import BrokenInstall, SkidError
from game.files import MEGABYTE, read_text
from game.replay import parse_inputs

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
COUNT, OBJECT_ID = Allowed(int, 0, 10**12), Allowed(int, -(10**18), 10**18)

RaceKey = tuple[str, str, str]  # a Record's map, level and rules


class UnreadableSaveError(Exception):
    """The message is the cause, worded to follow the file's name."""


@dataclass(frozen=True)
class Record:
    map: str  # its path in its game, with no suffix; for a map in no game, its whole path
    level: str  # the level's hash
    rules: str  # the hash of the constants
    steps: int
    inputs: str  # as in an inputs file: the ghost
    splits: dict[str, int]  # the step at which each checkpoint was first reached, by its id

    @property
    def race(self) -> RaceKey:
        return self.map, self.level, self.rules


@dataclass(frozen=True)
class Progress:
    """A level that has been finished, under any constants, with or without an assist."""

    steps: int  # the best time
    carrots: list[int]  # the ids of all that have been brought to the goal
    carrots_in_level: int


@dataclass
class SaveData:
    settings: Settings = field(default_factory=Settings)
    records: dict[RaceKey, Record] = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)  # by a Record's `map`

    def encoded(self) -> bytes:
        save = {
            "version": VERSION,
            "settings": asdict(self.settings),
            "records": [asdict(record) for record in self.records.values()],
            "progress": {name: asdict(each) for name, each in self.progress.items()},
        }
        return json.dumps(save, indent=1).encode()


def rules_hash(config: Config) -> str:
    """Only keys that differ from the defaults count, so that a new key voids no record."""
    changes = sorted((k, value) for k, value in config.rules().items() if value != defaults()[k])
    return sha256(repr(changes).encode()).hexdigest()[:16]


def read_save(path: Path) -> SaveData:
    try:
        save = json.loads(read_text(path, MAX_BYTES))
        if COUNT.check(save["version"], "") != VERSION:
            raise UnreadableSaveError("is from a newer Skid" if save["version"] else "is damaged")
        return SaveData(
            checked_settings(save["settings"]),
            {record.race: record for record in map(_record, save["records"])},
            {name: _progress(each) for name, each in save.get("progress", {}).items()},
        )
    except BrokenInstall:
        raise
    except (SkidError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableSaveError("is damaged") from None


def _count(value: object) -> int:
    return int(COUNT.check(value, ""))


def _record(saved: dict[str, Any]) -> Record:
    name, level, rules, inputs = (
        str(TEXT.check(saved[key], key)) for key in ("map", "level", "rules", "inputs")
    )
    parse_inputs(inputs, "the ghost")
    splits = {flag: _count(step) for flag, step in saved["splits"].items()}
    return Record(name, level, rules, _count(saved["steps"]), inputs, splits)


def _progress(saved: dict[str, Any]) -> Progress:
    carrots = [int(OBJECT_ID.check(each, "")) for each in saved["carrots"]]
    return Progress(_count(saved["steps"]), carrots, _count(saved["carrots_in_level"]))
