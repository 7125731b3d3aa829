"""All that the player can say in one step."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

# Each action, with its keys and buttons. A key's name is its place on a US keyboard.
# A game adds to this table, or replaces a row of it, under [actions] in its game.toml.
ACTIONS = {
    "left": ("Left", "A", "pad left"),
    "right": ("Right", "D", "pad right"),
    "up": ("Up", "W", "pad up"),
    "down": ("Down", "S", "pad down"),
    "jump": ("Space", "Up", "W", "pad a", "pad b"),
    "walk": ("Left Shift", "Right Shift", "C", "pad x", "pad lb", "pad rb"),
    "restart": ("R", "pad back"),
    "retry": ("T", "pad y"),
    "attack": ("X", "J", "pad x"),
    "dash": ("Z", "K", "pad rb"),
}
BASIC_ACTIONS = tuple(ACTIONS)[:7]
ALWAYS_BOUND = *BASIC_ACTIONS, "retry"  # the rest have keys only in a level that reads them


class Input:
    """The actions that are held. Each is an attribute, a game's own too: `keys.bomb`.

    It never changes, and equal ones are usually one object, since a run repeats a few of them.
    """

    held: frozenset[str]
    left: bool
    right: bool
    up: bool
    down: bool
    jump: bool
    walk: bool
    restart: bool
    retry: bool

    def __new__(cls, /, *in_order: bool, **by_name: bool) -> "Input":
        named = dict(zip(BASIC_ACTIONS, in_order, strict=False)) | by_name
        return Input.of(name for name, is_held in named.items() if is_held)

    @staticmethod
    def of(actions: Iterable[str]) -> "Input":
        return _shared(frozenset(actions))

    def changed(self, /, **actions: bool) -> "Input":
        return Input(**dict.fromkeys(self.held, True) | actions)

    def words(self) -> list[str]:
        """As in an inputs file."""
        basic = [name for name in BASIC_ACTIONS if name in self.held]
        return basic + sorted(self.held.difference(basic))

    def __getattr__(self, action: str) -> bool:
        if action.startswith("_"):
            raise AttributeError(action)
        return action in self.held

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("an Input never changes. Make another.")

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Input) and self.held == other.held)

    def __hash__(self) -> int:
        return hash(self.held)

    def __reduce__(self) -> tuple[Any, ...]:
        return Input.of, (self.held,)

    def __repr__(self) -> str:
        return f"Input({', '.join(f'{name}=True' for name in self.words())})"


@lru_cache(maxsize=1024)
def _shared(held: frozenset[str]) -> Input:
    keys = object.__new__(Input)
    vars(keys).update({name: name in held for name in ACTIONS}, held=held)
    return keys


NO_KEYS = Input()
