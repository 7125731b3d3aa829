"""The words of a name, and the class that they stand for in any map."""

import re
from collections.abc import Collection
from functools import lru_cache

from game.sim.entities import KINDS, PLAIN_KINDS

GOAL, RING, ZONE = "goal", "ring", "zone"
# In order: "exit coins" are coins, since what ends the run is the last guess.
TILE_WORDS = {
    "one_way": ("oneway",),
    "hazard": ("hazard", "danger", "spike", "lava"),
    RING: ("ring", "coin"),
    GOAL: ("goal", "exit"),
}

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@lru_cache(maxsize=1024)
def words(name: str) -> tuple[str, ...]:
    """In lower case and the singular, with "one way" as one word."""
    spaced = " ".join(re.findall(r"[^\W\d_]+", _CAMEL_JOINT.sub(" ", name))).lower()
    return tuple(word.removesuffix("s") for word in spaced.replace("one way", "oneway").split())


def class_names() -> list[str]:
    return [*PLAIN_KINDS, *KINDS]


def says(wanted: Collection[str], *names: str) -> bool:
    return any(word in wanted for name in names for word in words(name))


@lru_cache(maxsize=1024)
def tile_kind(name: str) -> str | None:
    """What a word in this name makes of a tile."""
    return next((kind for kind, wanted in TILE_WORDS.items() if says(wanted, name)), None)


def object_kind(name: str) -> str | None:
    """The class that the whole of this name stands for. A "ring path" is no ring."""
    return name if name in KINDS else _class_spelt(name, tuple(KINDS))


@lru_cache(maxsize=1024)  # the kinds are an argument, so that the cache notices a new one
def _class_spelt(name: str, kinds: tuple[str, ...]) -> str | None:
    if len(words(name)) == 1 and (kind := tile_kind(name)):
        return kind
    joined = "".join(words(name))
    return next((kind for kind in (*PLAIN_KINDS, *kinds) if "".join(words(kind)) == joined), None)
