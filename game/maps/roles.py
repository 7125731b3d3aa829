"""A map's legend: which layers are ground, where play starts, and what unclear things stand for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from game.maps.findings import object_place
from game.maps.model import Layer, Map, MapObject, ObjectLayer, Properties, Tile, TileLayer
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, Point

SCENERY = "scenery"  # stands where a kind would, for what is only looked at

Cell: TypeAlias = tuple[int, int]  # column and row


class Piece(NamedTuple):
    """An object, or all the cells of one layer that hold one tile."""

    layer: Layer
    source: Tile | MapObject
    number: int = 0  # of the tile, in the layer's cells


def pieces_of(tiled: Map, layer: Layer) -> Iterator[Piece]:
    if isinstance(layer, TileLayer):
        yield from (Piece(layer, tiled.tiles[n], n) for n in sorted(layer.cells.numbers()))
    elif isinstance(layer, ObjectLayer):
        yield from (Piece(layer, each) for each in layer.objects)


def all_pieces(tiled: Map) -> Iterator[Piece]:
    return (piece for layer in tiled.layers for piece in pieces_of(tiled, layer))


class Role(NamedTuple):
    """What a piece is taken for, in place of what the plain rules would make of it."""

    kind: str  # a class, or SCENERY
    clue: str = ""  # the name that says so, as `--as` would take it
    is_told: bool = False  # by the user, so it is no guess
    by_layer: bool = False  # the clue is its layer's name
    outlines: tuple[Outline, ...] = ()  # in place of its own
    properties: Properties | None = None  # in place of its own
    path: Outline = ()
    has_art: bool | None = None  # whether the map shows it, so that Skid need not; None if unknown


class Marker(NamedTuple):
    """The object that marks the start."""

    layer: Layer
    map_object: MapObject
    stands_for: str = ""  # the place of a tile or a door, if the object is made up for it

    @property
    def feet(self) -> Point:
        x, y = Box.around(self.map_object.points).feet
        return quantize(x), quantize(y)

    @property
    def place(self) -> str:
        return self.stands_for or object_place(self.layer, self.map_object)


@dataclass
class Legend:
    solid: list[Layer] = field(default_factory=list)
    marker: Marker | None = None
    roles: dict[Piece, Role] = field(default_factory=dict)
    linked: set[Tile | MapObject] = field(default_factory=set)  # they mark a path or a place
    names_found: set[str] = field(default_factory=set)  # of those that the user has given a kind
    told_layers: dict[Layer, str] = field(default_factory=dict)  # with the kind that each is given
    masks: list[Layer] = field(default_factory=list)  # they only mark places, and are not drawn
    playfield: frozenset[Cell] = frozenset()  # where to look for a start; empty is anywhere
    # Made for another game, so an object that would stop play is left out instead.
    is_foreign: bool = False
    goal: Point | None = None  # one that the user adds

    def is_in_play(self, feet: Point, tile_size: Point) -> bool:
        cell = int(feet[0] // tile_size[0]), int((feet[1] - tile_size[1] / 2) // tile_size[1])
        return not self.playfield or cell in self.playfield


def point_object(feet: Point, class_name: str = "") -> MapObject:
    """An object that is not in the map's file."""
    return MapObject(
        0, "", class_name, {}, "point", (feet,), 0, (), True, 1, None, (False, False), ""
    )
