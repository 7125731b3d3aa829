"""What save.json holds, to and from its text. All that opens an older save is here."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.app.saves.settings import TEXT, Settings, checked_settings
from game.config.layers import defaults
from game.config.schema import Config
from game.config.values import Allowed
from game.errors import BrokenInstall, SkidError
from game.files import MEGABYTE, UnreadableFileError, read_text
from game.replay import carried_json, parse_inputs, read_carried
from game.sim.level import Carried

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
COUNT, OBJECT_ID = Allowed(int, 0, 10**12), Allowed(int, -(2**130), 2**130)
FULL_RUN = "*"  # the name of a full run among the levels of its folder
UNKNOWN_VERSION = ""  # for a level's hash, where an older save does not tell it
CONTINUED = "continued"  # for a level's hash, so that such a finish counts but its time does not

RecordKey = tuple[str, str, str]  # a Record's map, level and rules


class BadSaveError(Exception):
    """The message is the cause, worded to follow the file's name."""


@dataclass(frozen=True)
class Record:
    map: str  # its path in its game, with no suffix; for a map in no game, its whole path
    level: str  # the level's hash
    rules: str  # the hash of the constants, and of what the run carried in
    steps: int
    inputs: str  # as in an inputs file: the ghost
    splits: dict[str, int]  # the step at which each checkpoint was first reached, by its id

    @property
    def key(self) -> RecordKey:
        return self.map, self.level, self.rules


@dataclass(frozen=True)
class Progress:
    """A level that has been finished, under any constants, with or without an assist."""

    times: dict[str, int]  # the best on each version of the level, in steps, by its hash
    carrots: list[int]  # the ids of all ever brought to the goal: an edit may be undone
    carrots_in_level: int = 0  # when it was last finished; version 1 of the format requires it
    carried_on: Carried = field(default_factory=Carried)  # from its latest finish

    def merged(self, other: "Progress") -> "Progress":
        times = _best_times([*self.times.items(), *other.times.items()])
        if len(times) > 1:
            times.pop(UNKNOWN_VERSION, None)
        carrots = sorted({*self.carrots, *other.carrots})
        in_level = self.carrots_in_level or other.carrots_in_level
        return Progress(times, carrots, in_level, self.carried_on)


@dataclass
class SaveData:
    settings: Settings = field(default_factory=Settings)
    records: dict[RecordKey, Record] = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)  # by a Record's `map`

    def encoded(self) -> bytes:
        save = {
            "version": VERSION,
            "settings": asdict(self.settings),
            "records": [asdict(record) for record in self.records.values()],
            "progress": {
                name: asdict(each)
                | {"steps": min(each.times.values()), "carried_on": carried_json(each.carried_on)}
                for name, each in self.progress.items()
            },
        }
        return json.dumps(save, indent=1, allow_nan=False).encode()


def rules_hash(config: Config) -> str:
    """Only keys that differ from the defaults count, so that a new key voids no record."""
    changes = sorted((k, value) for k, value in config.rules().items() if value != defaults()[k])
    return sha256(repr(changes).encode()).hexdigest()[:16]


def key_carrying(key: RecordKey, carried: Carried) -> RecordKey:
    """A record counts only against runs that carried the same."""
    name, level, rules = key
    if carried != Carried():
        rules += "+" + sha256(repr(carried_json(carried)).encode()).hexdigest()[:16]
    return name, level, rules


def read_save(path: Path) -> SaveData:
    try:
        save = json.loads(read_text(path, MAX_BYTES))
        if COUNT.check(save["version"], "") != VERSION:
            raise BadSaveError("is from a newer Skid" if save["version"] else "is damaged")
        records = {record.key: record for record in map(_record, save["records"])}
        progress = _progress(save.get("progress", {}), records.values())
        return SaveData(checked_settings(save["settings"]), records, progress)
    except (BrokenInstall, UnreadableFileError):
        raise
    except (SkidError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadSaveError("is damaged") from None


def _count(value: object) -> int:
    return int(COUNT.check(value, ""))


def _record(saved: dict[str, Any]) -> Record:
    name, level, rules, inputs = (
        str(TEXT.check(saved[key], key)) for key in ("map", "level", "rules", "inputs")
    )
    parse_inputs(inputs, "the ghost")
    splits = {flag: _count(step) for flag, step in saved["splits"].items()}
    return Record(name, level, rules, _count(saved["steps"]), inputs, splits)


def _progress(saved: dict[str, Any], records: Iterable[Record]) -> dict[str, Progress]:
    """An older save has one time for a level, or only its records, which tell the versions."""
    progress: dict[str, Progress] = {}
    for record in records:
        if not record.map.endswith(FULL_RUN):
            finish = Progress({record.level: record.steps}, [])
            progress[record.map] = finish.merged(progress.get(record.map, finish))
    for name, each in saved.items():
        known = progress.get(name, Progress({}, []))
        # A time with an assist left no record, so among several versions it cannot be placed.
        version = next(iter(known.times)) if len(known.times) == 1 else UNKNOWN_VERSION
        times = each.get("times") or {version: each["steps"]}
        progress[name] = Progress(
            {level: _count(steps) for level, steps in times.items()},
            [int(OBJECT_ID.check(carrot, "")) for carrot in each["carrots"]],
            _count(each["carrots_in_level"]),
            read_carried(each.get("carried_on", {}), name),
        ).merged(known)
    return progress


def _best_times(times: list[tuple[str, int]]) -> dict[str, int]:
    return dict(sorted(times, reverse=True))  # of each version's times, the least comes last
