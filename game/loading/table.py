"""A table of game.toml or look.toml, whose values are checked as they are read."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.config.values import Allowed, spell
from game.errors import SkidError, nearest


@dataclass
class Table:
    values: Mapping[str, object]
    keys: Collection[str]
    place: str  # begins each message
    misplaced: Mapping[str, str] = field(default_factory=dict)  # advice on keys of other tables

    def __post_init__(self) -> None:
        for key in self.values:
            if key not in self.keys:
                advice = self.misplaced.get(key) or choices(key, self.keys, 0.6)
                raise self.error(f"there is no key {spell(key[:80])} here. {advice}")

    def error(self, message: str) -> SkidError:
        return SkidError(f"{self.place}: {message}")

    def value(self, key: str, allowed: Allowed, default: object = None) -> Any:
        """With no default, it must be given."""
        if default is None and key not in self.values:
            raise self.error(f"{key} is missing. Add it.")
        return allowed.check(self.values.get(key, default), f"{self.place}: {key}")

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            raise self.error(f"{key} must be true or false, with no quotes.")
        return value

    def entries(self, key: str) -> list[object]:
        """One entry needs no list round it."""
        value = self.values.get(key, [])
        return value if isinstance(value, list) else [value]

    def text(self, key: str, limit: int) -> str:
        """A list of strings is its lines."""
        lines = self.entries(key)
        if not all(type(line) in (str, int) for line in lines):
            raise self.error(f'{key} must be text. Put it in quotes, as in {key} = "words".')
        text = unicodedata.normalize("NFC", "\n".join(map(str, lines)).strip())
        if len(text) > limit:
            raise self.error(f"{key} is too long; the limit is {limit:,} characters. Shorten it.")
        return text

    def line(self, key: str, limit: int) -> str:
        """With no control character, which a window's title cannot hold."""
        return " ".join(re.sub(r"[\0-\x1f]", " ", self.text(key, limit)).split())

    def section(self, key: str, limit: int) -> "Table":
        """One whose keys are names that the user chooses."""
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            raise self.error(f"{key} must be a section. Write [{key}], and beneath it each name.")
        if len(values) > limit:
            raise self.error(f"there are too many names under [{key}]; the limit is {limit:,}.")
        return replace(self, values=values, keys=values, place=f"{self.place}: [{key}]")

    def tables(self, key: str, keys: Collection[str], limit: int) -> Iterator["Table"]:
        tables = self.entries(key)
        if len(tables) > limit:
            raise self.error(f"there are too many [[{key}]]; the limit is {limit:,}.")
        for number, table in enumerate(tables, 1):
            if not isinstance(table, dict):
                raise self.error(
                    f"{key} must be a section. Write [[{key}]], and beneath it any of: "
                    f"{', '.join(keys)}."
                )
            place = f"{self.place}: [[{key}]] number {number}"
            yield replace(self, values=table, keys=keys, place=place)


def choices(name: str, known: Collection[str], likeness: float | None = None) -> str:
    meant = nearest(name, known, likeness)
    return f'Did you mean "{meant}"?' if meant else f"Choose from {', '.join(sorted(known))}."
