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
    "ring": ("ring", "coin"),
    "goal": ("goal", "exit"),
}
TILE_KINDS = "one_way", "hazard", "ring", "goal"
CLASSES = (*PLAIN_KINDS, *KINDS)

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@lru_cache(maxsize=1024)
def words(name: str) -> tuple[str, ...]:
    """In lower case and the singular, with "one way" as one word."""
    spaced = " ".join(re.findall(r"[^\W\d_]+", _CAMEL_JOINT.sub(" ", name))).lower()
    return tuple(word.removesuffix("s") for word in spaced.replace("one way", "oneway").split())


def says(meaning: str, *names: str) -> bool:
    return any(word in WORDS[meaning] for name in names for word in words(name))


@lru_cache(maxsize=1024)
def tile_kind(*names: str) -> str | None:
    """What the first of these names that has a telling word makes of a tile."""
    return next((kind for name in names for kind in TILE_KINDS if says(kind, name)), None)


@lru_cache(maxsize=1024)
def object_kind(name: str) -> str | None:
    """The class that the whole of this name stands for. A "ring path" is no ring."""
    if len(words(name)) == 1 and (kind := tile_kind(name)):
        return kind
    joined = "".join(words(name))
    return joined if joined in CLASSES else None
