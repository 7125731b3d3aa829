"""Chooses each layer's source of stamps, and puts a look's planes in among them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.art.pixels import Area
from game.maps.model import DRAWN_BLENDS, ImageLayer, Layer, Map, MapObject, ObjectLayer, TileLayer
from game.sim.physics.geometry import Point
from game.view.scenery.images import ImageStamps
from game.view.scenery.objects import ObjectStamps
from game.view.scenery.stamps import Stamper
from game.view.scenery.tiles import TileStamps


class Plane(NamedTuple):
    """A layer as it is drawn."""

    stamps: Stamper
    parallax: Point = (1, 1)
    blend: str = "normal"
    # For stamps that take long to make: it makes those of an area beforehand, piece by piece.
    paint_ahead: Callable[[Area], Iterator[object]] | None = None
    apart: bool = False  # later planes are not baked with it, so its animation costs them nothing


class Dressing(NamedTuple):
    """What the game adds to a map's layers, and what it leaves out of them."""

    planes: Mapping[int, Sequence[Plane]] = {}  # each lot lies just behind the layer of that index
    tiles: Collection[tuple[TileLayer, int]] = ()  # by layer and tile number
    objects: Collection[MapObject] = ()


UNDRESSED = Dressing()


def planes_by_layer(
    map: Map,
    zoom: float,
    omit_tiles: Collection[tuple[TileLayer, int]],
    omit_objects: Collection[MapObject],
    dressing: Dressing,
) -> list[list[Plane]]:
    tiles, objects = {*omit_tiles, *dressing.tiles}, {*omit_objects, *dressing.objects}
    planes = [list(dressing.planes.get(index, ())) for index in range(len(map.layers))]
    for own, layer in zip(planes, map.layers, strict=True):
        if stamps := _stamper(map, layer, zoom, tiles, objects):
            blend = layer.blend if layer.blend in DRAWN_BLENDS else "normal"
            own.append(Plane(stamps, layer.parallax, blend))
    return planes


def _stamper(
    map: Map,
    layer: Layer,
    zoom: float,
    omit_tiles: Collection[tuple[TileLayer, int]],
    omit_objects: Collection[MapObject],
) -> Stamper | None:
    """None for a layer that shows nothing."""
    if not (layer.visible and layer.opacity):
        return None
    if isinstance(layer, TileLayer):
        omit = {number for owner, number in omit_tiles if owner is layer}
        return TileStamps(map, layer, zoom, omit) if layer.cells.numbers() - omit else None
    if isinstance(layer, ObjectLayer):
        stamps = ObjectStamps(layer, zoom, omit_objects)
        return stamps if stamps.objects else None
    if isinstance(layer, ImageLayer) and layer.picture:
        return ImageStamps(layer, layer.picture, zoom)
    return None
