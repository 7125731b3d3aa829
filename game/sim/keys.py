"""All that the player can say in one step."""

from typing import NamedTuple


class Input(NamedTuple):
    """The keys that are held."""

    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False
    jump: bool = False
    walk: bool = False
    restart: bool = False

    def words(self) -> list[str]:
        return [name for name, held in zip(self._fields, self, strict=True) if held]


NO_KEYS = Input()
