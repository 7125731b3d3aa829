"""What a constant or an object's property may hold, and what to say when it does not."""

import math
import re
from dataclasses import dataclass
from typing import TypeAlias

from game.errors import SkidError

Value: TypeAlias = bool | int | float | str

DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
SWITCH_WORDS = {"true": True, "false": False}


@dataclass(frozen=True)
class Allowed:
    kind: type
    low: float = 0
    high: float = 0
    words: tuple[str, ...] = ()  # the choices of a string, or what may stand for a number
    scaled: bool = False  # a length or a speed, which follows the map's tile size
    unlimited: bool = False  # may be inf

    def describe(self) -> str:
        words = [f'"{word}"' for word in self.words]
        if self.kind is bool:
            return "true or false"
        if self.kind is str:
            return " or ".join(words) or "text"
        number = "a whole number" if self.kind is int else "a number"
        others = ["inf", *words] if self.unlimited else words
        return ", or ".join([f"{number} from {self.low:g} to {self.high:g}", *others])

    def check(self, value: object, place: str) -> Value:
        """The value in its proper type. `place` names the file and the key, for the message."""
        if isinstance(value, str):
            if value in self.words or (self.kind is str and not self.words):
                return value
            if DECIMAL_COMMA.fullmatch(value.strip()):
                raise decimal_comma(place, value.strip())
        elif isinstance(value, bool):
            if self.kind is bool:
                return value
        elif isinstance(value, int | float) and self.kind in (int, float):
            in_range = self.low <= value <= self.high or (self.unlimited and value == math.inf)
            if in_range and self.kind is float:
                return float(value) + 0.0  # which turns -0.0 into 0.0
            if in_range and value == int(value):
                return int(value)
        raise SkidError(f"{place} is {spell(value)[:60]}, but must be {self.describe()}.")

    def read(self, value: object, place: str) -> Value:
        """As `check`, for places where anything may be typed as text: a flag, or Tiled."""
        if self.kind is str and not self.words:
            return value if isinstance(value, str) else spell(value)
        if isinstance(value, str):
            text = value.strip().strip("\"'")
            try:
                value = float(text)
            except ValueError:
                value = SWITCH_WORDS.get(text.lower(), text.lower() if self.words else text)
        return self.check(value, place)


def decimal_comma(place: str, typed: str) -> SkidError:
    return SkidError(
        f"{place} is {typed}, with a comma. Use a decimal point, as in "
        f"{typed.replace(',', '.')}, and no separator between thousands."
    )


def spell(value: object) -> str:
    """As it would stand in a config file."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return f'"{value}"' if isinstance(value, str) else str(value)


def unquoted(value: object) -> str:
    """As it would be typed where all is text: in a flag, a text box or Tiled."""
    return spell(value).strip('"')
