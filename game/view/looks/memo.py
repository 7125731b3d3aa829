"""Remembering what a method gave, without keeping its object alive."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar
from weakref import WeakMethod

Result = TypeVar("Result")


def memoized(method: Callable[..., Result], size: int) -> Callable[..., Result]:
    """For the object to keep. A plain `lru_cache` of its own method would be a reference cycle.

    The game freezes the garbage collector after each load, so a cycle would never be freed.
    """
    reference = WeakMethod(method)

    @lru_cache(size)
    def remembering(*arguments: Hashable) -> Result:
        alive = reference()
        assert alive
        return alive(*arguments)

    return remembering
