"""Inputs files: the text form of a replay."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from game.config.schema import KEYS
from game.config.values import Allowed, unquoted
from game.errors import SkidError, nearest
from game.files import MEGABYTE, read_text
from game.sim.fingerprint import level_hash
from game.sim.keys import ACTIONS, Input
from game.sim.level import Carried, Variable
from game.sim.level_state import MAX_VALUE
from game.sim.stage import Stage

VERSION = 1
MAX_BYTES = 16 * MEGABYTE
MAX_DIGITS = 12
MAX_PATH = 1024
VALUE = Allowed(int, -MAX_VALUE, MAX_VALUE)


@dataclass
class Inputs:
    """The keys of each step, run-length encoded: each of `holds` is a count and its keys."""

    holds: list[tuple[int, Input]] = field(default_factory=list)
    map_name: str | None = None
    level: str | None = None  # the level's fingerprint
    constants: dict[str, str] = field(default_factory=dict)
    carried: Carried = field(default_factory=Carried)
    # Each action that is not Skid's, and where the file first has it.
    own_actions: dict[str, str] = field(default_factory=dict, compare=False)

    @staticmethod
    def on(map_name: str, stage: Stage, keys: Iterable[Input] = ()) -> "Inputs":
        name, level = map_name.replace(os.sep, "/"), stage.level
        inputs = Inputs([], name, level_hash(level), _constants(stage), level.carried)
        for each in keys:
            inputs.add(each)
        return inputs

    def __iter__(self) -> Iterator[Input]:
        return (keys for count, keys in self.holds for _ in range(count))

    @property
    def steps(self) -> int:
        return sum(count for count, _ in self.holds)

    def add(self, keys: Input) -> None:
        count = self.holds.pop()[0] if self.holds and self.holds[-1][1] == keys else 0
        self.holds.append((count + 1, keys))

    def drop_last(self, steps: int) -> None:
        while steps > 0 and self.holds:
            count, keys = self.holds.pop()
            if count > steps:
                self.holds.append((count - steps, keys))
            steps -= count

    def check_actions(self, stage: Stage) -> None:
        """A file is read before its level, whose game may add actions."""
        for name, place in self.own_actions.items():
            if name not in stage.actions:
                meant = nearest(name, stage.actions, 0.6)
                hint = f'Did you mean "{meant}"? ' if meant else ""
                raise SkidError(
                    f"{place}: {name[:40]!r} is not a key. {hint}The keys are "
                    f"{' '.join(stage.actions)}, with one count to a line."
                )

    def changes(self, stage: Stage) -> list[str]:
        """How the stage differs from the one that these were recorded on."""
        found = []
        if self.level and self.level != level_hash(stage.level):
            found.append("the level has changed since this was recorded")
        if carried_json(self.carried) != carried_json(stage.level.carried):
            found.append("this was recorded with other variables or power-ups carried in")
        now = _constants(stage)
        if changed := [key for key, then in self.constants.items() if now.get(key, then) != then]:
            details = ", ".join(f"{k} was {self.constants[k]} and is {now[k]}" for k in changed)
            found.append(f"the constants have changed since this was recorded ({details})")
        return found

    def text(self) -> str:
        sections: dict[str, list[str]] = {}
        for key, value in self.constants.items():
            sections.setdefault(key.partition(".")[0], []).append(f"{key}={value}")
        lines = [f"# skid-inputs {VERSION}"]
        if self.map_name:
            lines.append(f"# map {json.dumps(self.map_name, ensure_ascii=False)}")
        if self.level:
            lines.append(f"# level {self.level}")
        if self.carried != Carried():
            lines.append(f"# carried {json.dumps(carried_json(self.carried), allow_nan=False)}")
        lines += [f"# constants {' '.join(pairs)}" for pairs in sections.values()]
        lines += [" ".join([str(count), *keys.words()]) for count, keys in self.holds]
        return "\n".join(lines) + "\n"

    def encoded(self) -> bytes:
        return self.text().encode(errors="backslashreplace")


def _constants(stage: Stage) -> dict[str, str]:
    return {key: unquoted(value) for key, value in stage.config.rules().items()}


def carried_json(carried: Carried) -> dict[str, Any]:
    """For a header or a save. Constants are text, since JSON has no inf."""
    constants = {key: unquoted(value) for key, value in carried.constants}
    return {"vars": dict(carried.variables), "constants": constants}


def read_carried(stored: Any, place: str) -> Carried:
    """From that JSON. `stage_carrying` gives the constants their types."""
    variables = ((k, int(VALUE.check(v, place))) for k, v in stored.get("vars", {}).items())
    constants = ((key, unquoted(value)) for key, value in stored.get("constants", {}).items())
    return Carried(tuple(sorted(variables)), tuple(sorted(constants)))


def stage_carrying(stage: Stage, carried: Carried) -> Stage:
    """The game may have changed since, so what it can no longer carry is left behind."""
    declared, variables, constants = stage.level.variables, [], []
    for name, number in carried.variables:
        start, lasts = declared.get(name, Variable())
        if lasts == "game" and number != start:
            variables.append((name, number))
    for key, value in carried.constants:
        with suppress(KeyError, SkidError):
            constants.append((key, KEYS[key].read(value, key)))
    level = replace(stage.level, carried=Carried(tuple(variables), tuple(constants)))
    return stage if level.carried == stage.level.carried else Stage(level, stage.config)


def read_inputs(path: Path) -> Inputs:
    inputs = parse_inputs(read_text(path, MAX_BYTES), str(path))
    inputs.map_name = inputs.map_name and _map_here(inputs.map_name, path.parent)
    return inputs


def _map_here(name: str, beside: Path) -> str:
    """A recording may come from another system, where its map's path began elsewhere.

    Leading folders are dropped one by one, until the rest is a file here or beside the recording.
    """
    path = PurePosixPath(name[:MAX_PATH].replace("\\", "/"))
    if not path.suffix:
        return name  # a bundled level
    ends = [Path(*path.parts[first:]) for first in range(len(path.parts))]
    places = [str(folder / end) for end in ends for folder in (Path(), beside)]
    return next((place for place in (name, *places) if os.path.isfile(place)), name)  # noqa: PTH113


def parse_inputs(text: str, name: str) -> Inputs:
    inputs, has_header = Inputs(), False
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        statement, _, comment = line.partition("#")
        place = f"{name}, line {number}"
        if statement.strip():
            count, keys = _hold(statement.strip(), place)
            inputs.holds.append((count, keys))
            for action in sorted(keys.held.difference(ACTIONS)):
                inputs.own_actions.setdefault(action, place)
        elif version := re.fullmatch(r"\s*skid-inputs\s+(\S+)\s*", comment):
            has_header = True
            if version[1] != str(VERSION):
                raise SkidError(
                    f"{place}: the file has version {version[1][:20]}, and this Skid reads "
                    f"version {VERSION}. Update Skid to play it."
                )
        elif has_header and not inputs.holds:
            _read_header(inputs, " ".join(comment.split(None, 1)).strip(), place)
    return inputs


def _read_header(inputs: Inputs, comment: str, place: str) -> None:
    """A comment that matches none of these is a person's own, and is ignored."""
    if found := re.fullmatch(r'map ("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*")', comment):
        inputs.map_name = json.loads(found[1])
    elif found := re.fullmatch(r"level ([0-9a-f]{16})", comment):
        inputs.level = found[1]
    elif comment.startswith("carried {"):
        try:
            inputs.carried = read_carried(json.loads(comment.removeprefix("carried ")), place)
        except (SkidError, ValueError, AttributeError, RecursionError):
            raise SkidError(
                f"{place}: what was carried in cannot be read. Write it as in "
                '# carried {"vars": {"gems": 3}, "constants": {"hurt.hearts": "4"}}.'
            ) from None
    elif comment.startswith("constants "):
        pairs = (pair.partition("=") for pair in comment.split()[1:])
        inputs.constants.update({key: value for key, _, value in pairs if value})


def _hold(statement: str, place: str) -> tuple[int, Input]:
    count, *rest = statement.split(None, 1)
    count = count.removesuffix(",")
    if not count.isdecimal():
        raise SkidError(
            f"{place}: {count[:40]!r} is not a count of steps. Start the line with a whole "
            'number in plain digits, then a space and the keys, as in "60 right jump".'
        )
    if len(count) > MAX_DIGITS:
        raise SkidError(f"{place}: the count is too large; the limit is {MAX_DIGITS} digits.")
    return int(count), Input.of(re.findall(r"[^\s,+]+", "".join(rest).lower()))
