"""Two classes that only tell a look how to dress the map. They change nothing in a run."""

from game.tiled.model import MapObject, Tile
from game.tiled.words import words

DRESSING_MARKS = "back_wall", "clearing"


def is_back_wall(each: Tile | MapObject) -> bool:
    return words(each.class_name) == ("back", "wall")


def is_clearing(each: Tile | MapObject) -> bool:
    return words(each.class_name) == ("clearing",)


def is_dressing_mark(each: Tile | MapObject) -> bool:
    return is_back_wall(each) or is_clearing(each)
