"""The ways out of a level, which its pause and its results both offer."""

from collections.abc import Callable
from typing import NamedTuple


class Exits(NamedTuple):
    to_levels: Callable[[], None]
    to_next: Callable[[], None] | None
