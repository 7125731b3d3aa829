"""Chooses each layer's source of stamps."""

from collections.abc import Collection

from game.tiled.model import ImageLayer, Layer, Map, MapObject, ObjectLayer, TileLayer
from game.view.scenery.images import ImageStamps
from game.view.scenery.objects import ObjectStamps
from game.view.scenery.stamps import Stamper
from game.view.scenery.tiles import TileStamps


def stamper(
    map: Map,
    layer: Layer,
    zoom: float,
    omit_tiles: Collection[tuple[TileLayer, int]] = (),
    omit_objects: Collection[MapObject] = (),
) -> Stamper | None:
    """None for a layer that shows nothing."""
    if not (layer.visible and layer.opacity):
        return None
    if isinstance(layer, TileLayer):
        omit = {number for owner, number in omit_tiles if owner is layer}
        return TileStamps(map, layer, zoom, omit)
    if isinstance(layer, ObjectLayer):
        stamps = ObjectStamps(layer, zoom, omit_objects)
        return stamps if stamps.objects else None
    if isinstance(layer, ImageLayer) and layer.picture:
        return ImageStamps(layer, layer.picture, zoom)
    return None
