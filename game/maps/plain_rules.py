"""The class that a name, a tile, an object or a layer states in any map, with no guessing."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from game.config.values import SWITCH_WORDS
from game.errors import SkidError
from game.maps.model import ImageLayer, Layer, Map, MapObject, Tile
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.entities.entity import Entity

GOAL, RING, ROOM, ZONE = "goal", "ring", "room", "zone"
# In order: "exit coins" are coins, since what ends the run is the last guess.
TILE_WORDS = {
    "one_way": ("oneway",),
    "hazard": ("hazard", "danger", "spike", "lava"),
    RING: ("ring", "coin"),
    GOAL: ("goal", "exit"),
}

_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
SCENERY_WORDS = "background", "back", "bg", "decor", "foreground", "fore", "fg"
_SWITCH_WORDS = SWITCH_WORDS | {"1": True, "0": False}
MATERIALS = "solid", "one_way", "hazard"  # the kinds that become terrain
# An object with no class is of one of these kinds if it is named so. Adding to them would change
# what existing maps mean.
FOUND_BY_NAME = (
    *("booster", "breakable", "cannon", "checkpoint", "goal", "platform"),
    *("ring", "sign", "spring", "walker", "zone"),
)
# These classes only tell a look how to dress the map. They change nothing in a run.
DRESSING_MARKS = "back_wall", "clearing"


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
    """The class that a name settles by itself. `assign_roles` decides on the others."""
    kind = spelt_kind(name)
    return None if kind in KINDS and is_conditional(KINDS[kind]) else kind


def is_conditional(kind: type[Entity]) -> bool:
    """Maps use its name for other things too, so it has an `is_meant`."""
    return getattr(kind.is_meant, "__func__", None) is not vars(Entity)["is_meant"].__func__


def spelt_kind(name: str) -> str | None:
    """The class that the whole of this name stands for. A "ring path" is no ring."""
    return name if name in KINDS else _class_spelt(name, tuple(KINDS))


@lru_cache(maxsize=1024)  # the kinds are an argument, so that the cache notices a new one
def _class_spelt(name: str, kinds: tuple[str, ...]) -> str | None:
    if len(words(name)) == 1 and (kind := tile_kind(name)):
        return kind
    joined = "".join(words(name))
    return next((kind for kind in (*PLAIN_KINDS, *kinds) if "".join(words(kind)) == joined), None)


def declared_layers(tiled: Map) -> list[Layer]:
    return [each for each in tiled.layers if not isinstance(each, ImageLayer) and _declared(each)]


def is_scenery(layer: Layer) -> bool:
    return layer.parallax != (1, 1) or says(SCENERY_WORDS, layer.name, layer.class_name)


def layer_kind(layer: Layer) -> str | None:
    """What a layer makes of the tiles in it that do not say. "Lava background" does not hurt."""
    return tile_kind(layer.class_name) or (None if is_scenery(layer) else tile_kind(layer.name))


def bool_property(properties: Mapping[str, object], name: str) -> bool | None:
    """A true or false property, whichever type it was given in Tiled."""
    for key, value in properties.items():
        if key.lower() == name:
            return as_bool(value)
    return None


def as_bool(value: object) -> bool | None:
    return _SWITCH_WORDS.get(str(value).strip().lower())


def _declared(layer: Layer) -> bool:
    names = words(layer.name), words(layer.class_name)
    stated = bool_property(layer.properties, "solid")
    return ("solid",) in names if stated is None else stated


def named_layers(tiled: Map, named: Sequence[str]) -> list[Layer]:
    """Those that --solid names."""
    layers = [layer for layer in tiled.layers if not isinstance(layer, ImageLayer)]
    chosen: set[Layer] = set()
    for name in named:
        found = [layer for layer in layers if layer.name == name] or [
            layer for layer in layers if name.lower() in map(str.lower, (layer.name, *layer.groups))
        ]
        if not found:
            there = ", ".join(f'"{layer.name}"' for layer in layers) or "none"
            raise SkidError(
                f'{tiled.path}: --solid names "{name}", which is not a tile or object layer. '
                f"Choose from: {there}."
            )
        chosen.update(found)
    return [layer for layer in layers if layer in chosen]


def plain_kind(source: Tile | MapObject) -> str | None:
    return painted_kind(source) if isinstance(source, Tile) else kind_of(source)


def kind_of(source: MapObject) -> str | None:
    """By its class, else by its name. A line that is merely named like a class is a path."""
    if source.class_name:
        by_word = tile_kind(source.class_name) if source.tile else None
        return object_kind(source.class_name) or by_word
    named = None if source.form == "polyline" else object_kind(source.name)
    return named if named not in KINDS or named in FOUND_BY_NAME else None


def painted_kind(tile: Tile) -> str | None:
    """Of other games' classes only a few count here: their "platform" tiles are just ground."""
    own = object_kind(tile.class_name)
    is_trusted = bool_property(tile.properties, "sprite") or (own in KINDS and KINDS[own].merges)
    return own if own and is_trusted else tile_kind(tile.class_name)


def is_back_wall(each: Tile | MapObject) -> bool:
    return words(each.class_name) == ("back", "wall")


def is_clearing(each: Tile | MapObject) -> bool:
    return words(each.class_name) == ("clearing",)


def is_dressing_mark(each: Tile | MapObject) -> bool:
    return is_back_wall(each) or is_clearing(each)
