"""What the words in a map's names mean, for maps that were not made for Skid."""

import re
from functools import lru_cache

from game.sim.entities import KINDS, PLAIN_KINDS

WORDS = {
    "solid object layer": ("solid", "collision", "collider"),
    "solid tile layer": (
        *("solid", "collision", "collider"),
        *("ground", "floor", "wall", "platform", "terrain", "block"),
    ),
    "scenery": ("background", "back", "bg", "decor", "foreground", "fore", "fg"),
    "start": ("player", "hero", "start", "spawn"),
    "one_way": ("oneway",),
    "hazard": ("hazard", "danger", "spike", "lava"),
}

GOAL = next(name for name, kind in KINDS.items() if kind.finishes)

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@lru_cache(maxsize=1024)
def words(name: str) -> tuple[str, ...]:
    """In lower case and the singular, with "one way" as one word."""
    spaced = " ".join(re.findall(r"[^\W\d_]+", _CAMEL_JOINT.sub(" ", name))).lower()
    return tuple(word.removesuffix("s") for word in spaced.replace("one way", "oneway").split())


def class_names() -> list[str]:
    return [*PLAIN_KINDS, *KINDS]


def says(meaning: str, *names: str) -> bool:
    return any(word in WORDS[meaning] for name in names for word in words(name))


def tile_kind(*names: str) -> str | None:
    """What the first of these names that has a telling word makes of a tile."""
    return _tile_kind(names, tuple(KINDS))


def object_kind(name: str) -> str | None:
    """The class that the whole of this name stands for. A "ring path" is no ring."""
    return _object_kind(name, tuple(KINDS))


# The kinds are arguments, so that these caches notice a new one.


@lru_cache(maxsize=1024)
def _tile_kind(names: tuple[str, ...], kinds: tuple[str, ...]) -> str | None:
    telling = {kind: WORDS[kind] for kind in ("one_way", "hazard")}
    # "Exit coins" are coins: what ends the run is the last guess.
    for kind in sorted(kinds, key=lambda kind: KINDS[kind].finishes):
        telling[kind] = KINDS[kind].aliases
    for name in names:
        for kind, aliases in telling.items():
            if not set(aliases).isdisjoint(words(name)):
                return kind
    return None


@lru_cache(maxsize=1024)
def _object_kind(name: str, kinds: tuple[str, ...]) -> str | None:
    if name in kinds:
        return name
    if len(words(name)) == 1 and (kind := tile_kind(name)):
        return kind
    joined = "".join(words(name))
    return next((kind for kind in (*PLAIN_KINDS, *kinds) if "".join(words(kind)) == joined), None)
