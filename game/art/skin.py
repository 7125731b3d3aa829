"""The art, sounds and font of the game that is being played, where it has its own.

One process plays one game, and every corner of the view draws text and sprites, so the skin in use
is kept here and not handed down to each of them.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from game.art.folder import Skin, read_skin

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_current = Skin()
_cache_clearers: list[Callable[[], None]] = []


def current() -> Skin:
    return _current


def use(folder: Path | None) -> None:
    """Raises SkidError if a file is broken, and the skin then stays as it was."""
    global _current
    _current = read_skin(folder) if folder else Skin()
    for clear in _cache_clearers:
        clear()


def cached(size: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache` for what is made from text or sprites. It is emptied when the skin changes."""

    def decorate(make: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        remembering = lru_cache(maxsize=size)(make)
        _cache_clearers.append(remembering.cache_clear)
        return cast(Callable[Arguments, Result], remembering)

    return decorate
