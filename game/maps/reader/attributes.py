"""An element's attributes and custom properties, each checked as it is read."""

import math
import re
from collections.abc import Collection
from contextlib import nullcontext
from xml.etree.ElementTree import Element

from pytmx import convert_to_bool

from game.maps.model import Colour, Properties, Value
from game.maps.reader import limits
from game.maps.reader.faults import RESAVE, ReadError, quoted, within
from game.maps.reader.limits import FARTHEST
from game.sim.physics.geometry import Point

LARGEST_GID = 2**32 - 1
_LARGEST_INT = 2**53
_LARGEST_FLOAT = math.nextafter(math.inf, 0)
_COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


def number(
    element: Element, name: str, default: float = 0, low: float = -FARTHEST, high: float = FARTHEST
) -> float:
    text = element.get(name)
    try:
        value = float(text) if text else default
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise _wrong(element, name, f"a number from {low:,} to {high:,}")
    return value


def integer(
    element: Element, name: str, default: int = 0, low: int = 0, high: int = FARTHEST
) -> int:
    value = number(element, name, default, low, high)
    if value % 1:
        raise _wrong(element, name, "a whole number")
    return int(value)


def pair(element: Element, stem: str, default: float = 0) -> Point:
    return number(element, stem + "x", default), number(element, stem + "y", default)


def opacity(element: Element) -> float:
    return min(max(number(element, "opacity", 1), 0), 1)


def flag(element: Element, name: str, default: bool = False) -> bool:
    try:
        return bool(convert_to_bool(element.get(name, default)))
    except ValueError:
        raise _wrong(element, name, "true or false") from None


def choice(element: Element, name: str, choices: Collection[str]) -> str:
    """One of `choices`. Like Tiled, take the first for a word that is unknown or missing."""
    word = element.get(name, "")
    return word if word in choices else next(iter(choices))


def colour(element: Element, name: str) -> Colour | None:
    if not (text := element.get(name)):
        return None
    if not (match := _COLOUR.fullmatch(text.strip())):
        raise _wrong(element, name, "a colour such as #40a0ff")
    red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff"))
    return red, green, blue, alpha


def class_name(element: Element) -> str:
    """An object's or a tile's, which Tiled 1.9 alone saved as `class`."""
    return element.get("class") or element.get("type", "")


def read_properties(owner: Element, depth: int = 0) -> dict[str, Value]:
    """pytmx refuses lists, classes and names such as `width`."""
    properties: dict[str, Value] = {}
    for block in owner.findall("properties"):
        for element in block.findall("property"):
            name = element.get("name", "")
            with nullcontext() if depth else within(f"property {quoted(name)}"):
                properties[name] = _value(element, depth)
    return properties


def inherit(quota: limits.Quota, *sources: Properties) -> Properties:
    """All of `sources`, the later over the earlier."""
    if not any(sources):
        return {}
    quota.spend(limits.PROPERTIES, sum(map(len, sources)))
    return {name: value for source in sources for name, value in source.items()}


def _value(element: Element, depth: int) -> Value:
    limits.NESTING.check(depth)
    match element.get("type"):
        case "class":
            return read_properties(element, depth + 1)
        case "list":
            return [_value(item, depth + 1) for item in element.findall("item")]
        case "bool":
            return flag(element, "value")
        case "int" | "object":
            return integer(element, "value", 0, -_LARGEST_INT, _LARGEST_INT)
        case "float":
            return float(number(element, "value", 0, -_LARGEST_FLOAT, _LARGEST_FLOAT))
    return element.get("value") or element.text or ""


def _wrong(element: Element, name: str, wanted: str) -> ReadError:
    found = quoted(element.attrib[name]) if name in element.attrib else "missing"
    return ReadError(f"{name} is {found}, and should be {wanted}. {RESAVE}")
