"""An entity's state, which may be any hashable value, to and from JSON.

A save is only data. A class is looked up among those that are already defined, nothing is
imported, and an object is filled in without a call to its constructor.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Any

from game.sim.entities import KINDS
from game.sim.entities.entity import Entity

_AS_TEXT: dict[type, Callable[[str], Hashable]] = {
    float: float,  # for inf and nan, which JSON lacks
    complex: complex,
    Decimal: Decimal,
    Fraction: lambda text: Fraction(*map(int, text.split("/"))),
}
_AS_LIST: dict[type, Callable[[Any], Hashable]] = {tuple: tuple, frozenset: frozenset, bytes: bytes}


def to_json(value: Any) -> Any:
    """Raises TypeError for what is no data, such as a function."""
    kind = type(value)
    if value is None or kind in (bool, int, str) or (kind is float and math.isfinite(value)):
        return value
    if kind in _AS_TEXT:
        return [kind.__name__, str(value)]
    if kind in _AS_LIST:
        return [kind.__name__, [*map(to_json, value)]]
    if kind is range:
        return ["range", [value.start, value.stop, value.step]]
    if isinstance(value, Entity):
        return ["entity", value.id]
    if not _is_plain_data(kind):
        raise TypeError(f"a {kind.__name__} cannot be saved")
    if isinstance(value, Enum):
        fields = {"value": value.value}
    else:
        fields = {name: getattr(value, name) for name in _fields_of(value)}
    spelt = {name: to_json(each) for name, each in fields.items()}
    return ["object", [kind.__module__, kind.__qualname__, spelt]]


def _fields_of(value: Any) -> list[str]:
    if isinstance(value, tuple):
        return value._fields  # type: ignore[attr-defined,no-any-return]
    if is_dataclass(value):
        return list(value.__dataclass_fields__)
    slots = (name for each in type(value).__mro__ for name in getattr(each, "__slots__", ()))
    return [*getattr(value, "__dict__", ()), *slots]


def _is_plain_data(kind: type) -> bool:
    """A named tuple, an enum, a frozen dataclass, or a class from a file that defines a kind."""
    if issubclass(kind, tuple):
        return hasattr(kind, "_fields")
    is_frozen = is_dataclass(kind) and kind.__dataclass_params__.frozen  # type: ignore[attr-defined]
    is_own = kind.__module__ in {each.__module__ for each in KINDS.values()}
    is_inert = not (hasattr(kind, "__del__") or issubclass(kind, Entity))
    return issubclass(kind, Enum) or (is_inert and (is_frozen or is_own))


class StateReader:
    def __init__(self, entities: Mapping[int, Entity]) -> None:
        """`entities` go by the ids that they had when the states were saved."""
        self._entities = entities

    def read(self, saved: Any) -> Any:
        """Raises LookupError, TypeError or ValueError if the game has no such value any more."""
        if not isinstance(saved, list):
            hash(saved)
            return sys.intern(saved) if isinstance(saved, str) else saved  # `is REMOVED` must hold
        tag, inside = saved
        if tag == "object":
            return self._object(*inside)
        if tag == "entity":
            return self._entities[inside]
        if tag == "range":
            return range(*inside)
        make = {kind.__name__: make for kind, make in (_AS_TEXT | _AS_LIST).items()}[tag]
        return make(inside if isinstance(inside, str) else map(self.read, inside))  # type: ignore[arg-type]

    def _object(self, module: str, name: str, saved: dict[str, Any]) -> Any:
        # A game's main.py has another module name once it is packed.
        modules = [module, *(each.__module__ for each in KINDS.values())]
        known = [each for each in self._classes[name] if each.__module__ in modules]
        kind: Any = min(filter(_is_plain_data, known[::-1]), key=lambda k: k.__module__ != module)
        fields = {name: self.read(each) for name, each in saved.items()}
        if issubclass(kind, Enum):
            return kind(fields["value"])
        if issubclass(kind, tuple):
            return tuple.__new__(kind, [(kind._field_defaults | fields)[n] for n in kind._fields])
        value = object.__new__(kind)
        for name, each in fields.items():
            object.__setattr__(value, name, each)
        hash(value)  # which fails if the class has gained a field
        return value

    @cached_property
    def _classes(self) -> dict[str, list[type]]:
        found = defaultdict(list)
        classes: list[type] = [object]
        for kind in classes:
            found[kind.__qualname__].append(kind)
            derived: list[type] = type.__subclasses__(kind)
            classes += [each for each in derived if each.__base__ is kind]
        return found
