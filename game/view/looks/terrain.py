"""What a look replaces in a map, as a bit mask for each thing that it can be made of."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import Rect

from game.art.sprites import PIXEL
from game.loading.loader import LoadedLevel
from game.maps.ice import is_ice
from game.maps.model import Layer, MapObject, ObjectLayer, Tile, TileLayer
from game.maps.plain_rules import bool_property, is_back_wall, is_clearing, object_kind
from game.sim.entities import KINDS
from game.sim.physics.geometry import Box, Outline, convex_pieces
from game.sim.physics.shapes import Shape, TileGrid
from game.sim.physics.spatial_hash import SpatialHash
from game.view.looks.raster import Outlines, Raster, first_pixel

DRESSED = "solid", "one_way"  # danger is the same in every look


class TerrainMasks:
    def __init__(self, loaded: LoadedLevel) -> None:
        self._loaded, level = loaded, loaded.stage.level
        self.pixel = PIXEL * loaded.config.scale  # map pixels to one of art
        self.bounds = self._in_art(loaded.map.frame if level.rooms else level.bounds)
        self.bounds.size = max(self.bounds.width, 1), max(self.bounds.height, 1)
        self.decorated = bool_property(loaded.map.properties, "decoration") is not False

        # Three rasters ask for each block.
        self._shapes = lru_cache(32)(lambda box: list(level.shapes_within(box)))
        self.hazards = self._raster(self._terrain("hazard"))
        self.ground = self._raster(self._terrain("solid"))
        self.planks = self._raster(self._terrain("one_way"))
        self.ice = self._raster(self._marked(is_ice))
        self.back_walls = self._raster(self._marked(is_back_wall))
        self.clearings = self._raster(self._marked(is_clearing))

        layers, contents = loaded.map.layers, loaded.contents
        back_tiles, back_objects = self._tiles(is_back_wall), self._objects(is_back_wall)
        self.tiles = {(layer, number) for layer in back_tiles for number in back_tiles[layer]}
        self.tiles.update(_replaced_tiles(loaded))
        self.objects = [
            *(each for _, each in back_objects),
            *(each for each, material in contents.terrain_objects.items() if material in DRESSED),
        ]
        live = {source.map_object for source in contents.sources.values()}
        own = self._objects(lambda each: bool(each.frames) and each.visible and each not in live)
        boxes = [Box.around(each.points) for _, each in own]
        self._landmarks = SpatialHash(zip(boxes, boxes, strict=True))
        # Each is drawn just beneath the layer of this index, and never in front of the player.
        self.ground_layer = min(
            max(map(layers.index, loaded.solid_layers), default=len(layers) - 1),
            max(loaded.player_layer, 0),
        )
        holders: list[Layer] = [*back_tiles, *(layer for layer, _ in back_objects)]
        self.back_wall_layer = (
            min(self.ground_layer, *map(layers.index, holders)) if holders else None
        )

    def has_landmark(self, area: Rect) -> bool:
        """Whether the designer has put a picture of their own there."""
        return bool(self._landmarks.within(self._in_map(area)))

    def entities(self, area: Rect) -> Iterator[Rect]:
        """Where those that can be seen were placed."""
        sources = self._loaded.contents.sources
        for entity in self._loaded.stage.entities_within(self._in_map(area)):
            source = sources.get(entity.id)
            is_shown = source and (source.map_object is None or source.map_object.visible)
            if is_shown and not entity.holds_camera:
                yield self._in_art(entity.box)

    def _raster(self, outlines: Outlines | None) -> Raster:
        return Raster(outlines, self.pixel, self.bounds)

    def _terrain(self, material: str) -> Outlines:
        shapes = self._shapes
        return lambda box: [outline for outline, made in shapes(box) if made == material]

    def _marked(self, wanted: Callable[[Tile | MapObject], bool]) -> Outlines | None:
        """The tiles and the objects that pass a test, if there are any."""
        tiled = self._loaded.map
        cell = Box(0, 0, *tiled.tile_size).corners()
        grids = [
            TileGrid(
                layer.cells,
                layer.offset,
                tiled.tile_size,
                {n: _pieces(tiled.tiles[n].collision or (cell,)) for n in numbers},
            )
            for layer, numbers in self._tiles(wanted).items()
        ]
        pieces = [shape for _, each in self._objects(wanted) for shape in _pieces(each.collision)]
        if not (grids or pieces):
            return None
        loose = SpatialHash((Box.around(shape.outline), shape) for shape in pieces)
        sources: list[TileGrid | SpatialHash[Shape]] = [*grids, loose]
        return lambda box: [shape.outline for source in sources for shape in source.within(box)]

    def _tiles(self, wanted: Callable[[Tile], bool]) -> dict[TileLayer, set[int]]:
        tiled = self._loaded.map
        numbers = {number for number, tile in tiled.tiles.items() if wanted(tile)}
        return {
            layer: used
            for layer in self._layers()
            if isinstance(layer, TileLayer) and (used := numbers & layer.cells.numbers())
        }

    def _objects(self, wanted: Callable[[MapObject], bool]) -> list[tuple[Layer, MapObject]]:
        layers = (layer for layer in self._layers() if isinstance(layer, ObjectLayer))
        return [(layer, each) for layer in layers for each in layer.objects if wanted(each)]

    def _layers(self) -> Iterator[Layer]:
        for layer in self._loaded.map.layers:
            if layer in self._loaded.solid_layers or (layer.visible and layer.parallax == (1, 1)):
                yield layer

    def _in_art(self, box: Box) -> Rect:
        left, top, right, bottom = (first_pixel(edge / self.pixel) for edge in box)
        return Rect(left, top, right - left, bottom - top)

    def _in_map(self, area: Rect) -> Box:
        return Box(*(edge * self.pixel for edge in (*area.topleft, *area.bottomright)))


def _replaced_tiles(loaded: LoadedLevel) -> Iterator[tuple[TileLayer, int]]:
    """Ground, planks, and what joins up into one entity, which even a still picture then shows."""
    for layer, grid in loaded.contents.grids.items():
        yield from (
            (layer, n) for n, shapes in grid.shapes.items() if shapes[0].material in DRESSED
        )
    for layer, number in loaded.contents.live_tiles:
        kind = KINDS.get(object_kind(loaded.map.tiles[number].class_name) or "")
        if kind and kind.merges:
            yield layer, number


def _pieces(outlines: tuple[Outline, ...]) -> tuple[Shape, ...]:
    return tuple(Shape(piece) for outline in outlines for piece in convex_pieces(outline))
