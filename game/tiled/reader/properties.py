"""Custom properties. pytmx refuses lists, classes and names such as `width`."""

import math
from xml.etree.ElementTree import Element

from game.tiled.model import Properties, Value
from game.tiled.reader import limits
from game.tiled.reader.attributes import flag, integer, number
from game.tiled.reader.faults import quoted, within

_LARGEST_INT = 2**53
_LARGEST_FLOAT = math.nextafter(math.inf, 0)


def read_properties(owner: Element, depth: int = 0) -> dict[str, Value]:
    properties: dict[str, Value] = {}
    for block in owner.findall("properties"):
        for element in block.findall("property"):
            name = element.get("name", "")
            if depth:
                properties[name] = _value(element, depth)
                continue
            with within(f"property {quoted(name)}"):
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
