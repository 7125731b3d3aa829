"""Chooses each layer's source of stamps, and puts a look's planes in among them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pygame import Surface

from game.art.pixels import Area, blank, is_opaque
from game.maps.model import (
    DRAWN_BLENDS,
    Frame,
    ImageLayer,
    Layer,
    Map,
    MapObject,
    ObjectLayer,
    TileLayer,
)
from game.sim.physics.geometry import Point
from game.view.scenery.objects import ObjectStamps
from game.view.scenery.stamps import PaintAhead, Stamp, Stamper, finish_of, snap, upright_stamp
from game.view.scenery.tiles import TileStamps

_MIN_REPEAT = 128  # screen pixels; a smaller pattern is first repeated to this length
_MAX_PATTERN = 2048  # the image's own pixels


class Plane(NamedTuple):
    """A layer as it is drawn."""

    stamps: Stamper
    parallax: Point = (1, 1)
    blend: str = "normal"
    paint_ahead: PaintAhead | None = None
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


class ImageStamps:
    def __init__(self, layer: ImageLayer, picture: Surface, zoom: float) -> None:
        self._layer = layer
        self._picture = picture
        self._finish = finish_of(layer, zoom)
        shortest = min(_MIN_REPEAT / zoom, _MAX_PATTERN)
        self._pattern_size = [
            side * math.ceil(shortest / side) if repeats else side
            for side, repeats in zip(picture.size, layer.repeat, strict=True)
        ]
        self.corner = snap(layer.offset[0] * zoom), snap(layer.offset[1] * zoom)
        self._size = [max(snap(side * zoom), 1) for side in self._pattern_size]
        self.periods = [
            side * repeats for side, repeats in zip(self._size, layer.repeat, strict=True)
        ]
        # Equal for two layers that look alike, and for two that also lie alike.
        self.picture_key = picture, zoom, self._finish, layer.repeat, layer.blend
        self.cache_key = self.picture_key, layer.offset, layer.parallax

    def __call__(self, area: Area) -> Iterator[Stamp]:
        width, height = self._size
        for top in self._starts(area, 1):
            for left in self._starts(area, 0):
                if stamp := upright_stamp(
                    self._frames, (left, top, width, height), self._finish, area
                ):
                    yield stamp

    def hides(self, area: Area) -> bool:
        """Whether nothing behind it shows in `area`."""
        return (
            self._layer.blend == "normal"
            and self._finish.alpha == self._finish.tint[3] == 255
            and all(
                self._layer.repeat[axis]
                or 0 <= area[axis] - self.corner[axis] <= self._size[axis] - area[axis + 2]
                for axis in (0, 1)
            )
            and self._opaque
        )

    @cached_property
    def _opaque(self) -> bool:
        return is_opaque(self._picture)

    @cached_property
    def _frames(self) -> tuple[Frame, ...]:
        picture = self._picture
        for axis in (0, 1):
            if (length := self._pattern_size[axis]) > picture.size[axis]:
                longer = blank((picture.width, length) if axis else (length, picture.height))
                for start in range(0, length, picture.size[axis]):
                    longer.blit(picture, (0, start) if axis else (start, 0))
                picture = longer
        return (Frame(picture, 0),)

    def _starts(self, area: Area, axis: int) -> range:
        corner, size = self.corner[axis], self._size[axis]
        if not self._layer.repeat[axis]:
            return range(corner, corner + 1)
        return range(area[axis] - (area[axis] - corner) % size, area[axis] + area[axis + 2], size)
