"""What a kind or an ability does, worked out from its code so that nobody has to declare it.

A kind whose code calls `finish` is a goal, and one that calls `is_raised("wings")` waits for that
signal. This looks at names, and never runs the code.
"""

import dis
from collections.abc import Callable, Iterator
from functools import cache
from types import CodeType, FunctionType
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class derived(Generic[Result]):  # noqa: N801 (it is used as `property` is)
    """A trait that is worked out from the class. A kind may still set it outright."""

    def __init__(self, work_out: Callable[[Any], Result]) -> None:
        self._work_out = cache(work_out)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Result:
        result = self._work_out(owner)
        if instance is not None:  # from now on it is a plain attribute, which is far quicker
            object.__setattr__(instance, self._name, result)
        return result


def overrides(cls: type, base: type, method: str) -> bool:
    return getattr(cls, method) is not getattr(base, method)


def calls(cls: type, *methods: str) -> bool:
    return not _names(cls).isdisjoint(methods)


def classes_named(cls: type) -> set[type]:
    found = (scope.get(name) for code, scope in _code_of(cls) for name in code.co_names)
    return {each for each in found if isinstance(each, type) and each is not cls}


def first_arguments(owner: object, *methods: str) -> set[str]:
    """The texts that it passes to these methods: each a literal, a global or one of its fields."""
    cls = owner if isinstance(owner, type) else type(owner)
    found = (
        getattr(owner, text, None) if is_field else text
        for text, is_field in _first_arguments(cls, methods)
    )
    return {each for each in found if isinstance(each, str)}


@cache
def _first_arguments(cls: type, methods: tuple[str, ...]) -> list[tuple[Any, bool]]:
    found = []
    for code, scope in _code_of(cls):
        if set(methods).isdisjoint(code.co_names):
            continue
        steps = [each for each in dis.get_instructions(code) if each.opname.startswith("LOAD_")]
        for method, first, second in zip(steps, steps[1:], [*steps[2:], steps[0]], strict=False):
            if method.opcode not in dis.hasname or method.argval not in methods:
                continue
            if first.opname == "LOAD_CONST":
                found.append((first.argval, False))
            elif first.opname == "LOAD_GLOBAL":
                found.append((scope.get(first.argval), False))
            elif first.argval == "self" and second.opname == "LOAD_ATTR":
                found.append((second.argval, True))
    return found


@cache
def _names(cls: type) -> frozenset[str]:
    return frozenset(name for code, _ in _code_of(cls) for name in code.co_names)


@cache
def _code_of(cls: type) -> list[tuple[CodeType, dict[str, Any]]]:
    """With the globals of each: its methods, and the functions beside them that those name."""
    bases = (base for base in cls.__mro__ if not vars(base).get("_is_protocol_root"))
    members = (member for base in bases for member in vars(base).values())
    unwrapped = (getattr(each, "__func__", None) or getattr(each, "fget", each) for each in members)
    functions = [each for each in unwrapped if isinstance(each, FunctionType)]
    found = []
    for function in functions:  # which grows
        for code in _nested(function.__code__):
            found.append((code, function.__globals__))
            for each in map(function.__globals__.get, code.co_names):
                is_new = isinstance(each, FunctionType) and each not in functions
                if is_new and not each.__module__.startswith("game.sim."):
                    functions.append(each)  # type: ignore[arg-type]
    return found


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _nested(inner)
