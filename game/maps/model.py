"""A map as Tiled shows it, with files, groups, templates and flips resolved.

Nothing here knows what the map means to the game. All positions are map pixels. In a Tiled world
they count from the world's origin.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from pygame import Surface

from game.sim.physics.cells import Cells
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.physics.spatial_hash import SpatialHash

Colour: TypeAlias = tuple[int, int, int, int]
Value: TypeAlias = "str | int | float | bool | list[Value] | dict[str, Value]"
Properties: TypeAlias = Mapping[str, Value]
Form: TypeAlias = Literal[
    "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"
]

DRAWN_BLENDS = ("normal", "add", "multiply", "screen", "darken", "lighten")


@dataclass(frozen=True)
class Frame:
    picture: Surface
    milliseconds: int


@dataclass(frozen=True, eq=False)
class Tile:
    """One tile under one of the eight flips, as it stands on a tile layer."""

    tileset: str
    id: int
    class_name: str
    properties: Properties
    frames: tuple[Frame, ...]  # flipped; a still tile has one
    offset: Point  # from the cell's top left to the picture's
    collision: tuple[Outline, ...]  # closed, flipped, from the cell's top left; may be concave
    lines: tuple[Outline, ...] = ()  # the polylines in its collision editor, placed likewise


@dataclass(frozen=True)
class TextStyle:
    size: int = 16  # pixels
    colour: Colour = (0, 0, 0, 255)
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikeout: bool = False
    across: str = "left"
    down: str = "top"


@dataclass(frozen=True, eq=False)
class MapObject:
    id: int
    name: str
    class_name: str  # its own, else its template's, else its tile's
    properties: Properties  # its own over its template's over its tile's
    form: Form
    points: Outline  # placed and rotated; a box's corners go clockwise from its top left
    rotation: float  # degrees clockwise
    collision: tuple[Outline, ...]  # what it covers: its outline, or its tile's shapes if any
    visible: bool
    opacity: float
    tile: Tile | None
    flipped: tuple[bool, bool]  # its tile: left to right, top to bottom
    text: str
    text_style: TextStyle = TextStyle()
    anchor: Point = (0, 0)  # the position that Tiled shows: it turns about it and is sorted by it
    frames: tuple[Frame, ...] = ()  # its tile's pictures, flipped as it is, at their own size
    picture_corners: Outline = ()  # where they go: `points`, but for the tileset's offset and fit


@dataclass(frozen=True, eq=False)
class Layer:
    """What all layers have. Each value includes what the layer's groups hand down."""

    name: str
    class_name: str
    properties: Properties
    groups: tuple[str, ...]  # names, outermost first
    offset: Point
    opacity: float
    visible: bool
    tint: Colour
    parallax: Point
    blend: str = field(default="normal", kw_only=True)  # Tiled's name for the mode
    map_name: str = field(default="", kw_only=True)  # in a world


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    cells: Cells  # keys of `Map.tiles`


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]  # in the file's order, with the layer's offset applied
    sorted_by_y: bool  # Tiled's "top down" draw order


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    picture: Surface | None  # None if it has none, or is hidden
    repeat: tuple[bool, bool]


@dataclass(frozen=True, eq=False)
class Map:
    """A world is one too. It has the layers of all its parts, and the rest from one of them."""

    path: Path
    files: tuple[Path, ...]  # the map, every file that was read, and idle tilesets, maybe missing
    tile_size: tuple[int, int]
    infinite: bool
    bounds: tuple[int, int, int, int]  # left, top, right, bottom, as Tiled frames it, no offsets
    render_order: str
    background: Colour | None
    parallax_origin: Point
    properties: Properties
    tiles: Mapping[int, Tile]
    layers: tuple[Layer, ...]  # back to front, groups flattened
    undrawn: tuple[str, ...]  # a whole warning for each feature that the game does not draw
    # In a world.
    name: str = ""  # its path from the world file
    origin: tuple[int, int] = (0, 0)
    parts: tuple["Map", ...] = ()

    @property
    def maps(self) -> tuple["Map", ...]:
        return self.parts or (self,)

    @property
    def frame(self) -> Box:
        return Box(*map(float, self.bounds))

    def map_of(self, layer: Layer) -> "Map":
        return self._parts_by_name.get(layer.map_name, self)

    @cached_property
    def _parts_by_name(self) -> dict[str, "Map"]:
        return {part.name: part for part in self.parts}

    def parts_within(self, area: Box) -> list["Map"]:
        return self._parts_by_place.within(area)

    @cached_property
    def _parts_by_place(self) -> SpatialHash["Map"]:
        return SpatialHash((part.frame, part) for part in self.parts)

    def map_at(self, x: float, y: float) -> "Map":
        """The nearest, and of several the smallest."""
        near = self.parts_within(Box(x, y, x, y)) or self.maps
        return min(near, key=lambda each: each.frame.nearness(x, y))
