"""The ways out of a scene. `Flow` says where each one leads."""

from collections.abc import Callable
from typing import NamedTuple

Exit = Callable[[], None]


class Exits(NamedTuple):
    """Out of a level."""

    to_levels: Exit
    to_next: Exit | None
    to_ending: Exit | None


class TitleExits(NamedTuple):
    play: Exit
    levels: Exit
    full_run: Exit | None
    credits: Exit
