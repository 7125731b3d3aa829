"""The kind that a tile or an object says it is, before any guess or any name from the user."""

from game.sim.entities import KINDS
from game.tiled.model import MapObject, Tile
from game.tiled.solids import bool_property
from game.tiled.words import object_kind, tile_kind

MATERIALS = "solid", "one_way", "hazard"  # the kinds that become terrain
# An object with no class is of one of these kinds if it is named so. Adding to them would change
# what existing maps mean.
FOUND_BY_NAME = (
    *("booster", "breakable", "cannon", "checkpoint", "goal", "platform"),
    *("ring", "sign", "spring", "walker", "zone"),
)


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
