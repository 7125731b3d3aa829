"""An entity's properties: the fields of its class, which a designer sets in Tiled."""

from collections.abc import Mapping
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, NamedTuple, get_args

from game.config.values import Allowed, Value

SPEED = Allowed(float, 0, 1000, scaled=True)
DEGREES = Allowed(float, -360, 720)
DISTANCE = Allowed(float, 0, 100_000)  # geometry, which never scales
STEPS = Allowed(int, 0, 100_000)
BOOLEAN = Allowed(bool)
TEXT = Allowed(str)
# A length or a speed, which is given for 32 px tiles and follows the map's tile size.
Scaled = Annotated[float, Allowed(float, -100_000, 100_000, scaled=True)]
_ANY_VALUE = {
    bool: BOOLEAN,
    str: TEXT,
    int: Allowed(int, -1e9, 1e9),
    float: Allowed(float, -1e9, 1e9),
}


class Property(NamedTuple):
    allowed: Allowed
    meaning: str
    default: Value


class Link(NamedTuple):
    """A property that refers to another object in the map."""

    name: str
    meaning: str
    is_path: bool = True  # the other object is only a line to follow; otherwise it is a place


PATH = Link("path", "a polyline or polygon object")


def properties_of(owner: type) -> Mapping[str, Property]:
    """Its fields that have a default and a plain type, as in `height: float = 3.0`.

    `Annotated[float, Allowed(...), "unit or meaning"]` also gives a range and a description.
    """
    return _properties(owner)


@cache
def _properties(owner: type) -> Mapping[str, Property]:
    found = {}
    for base in reversed(owner.__mro__):
        for name, annotation in get_annotations(base, eval_str=True).items():
            notes: list[Any] = []
            if hasattr(annotation, "__metadata__"):
                annotation, *notes = get_args(annotation)
            if annotation in _ANY_VALUE:
                allowed = next((n for n in notes if isinstance(n, Allowed)), _ANY_VALUE[annotation])
                meaning = next((n for n in notes if isinstance(n, str)), "")
                if hasattr(owner, name):
                    found[name] = Property(allowed, meaning, annotation(getattr(owner, name)))
    return found
