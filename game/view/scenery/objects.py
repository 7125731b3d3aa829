"""An object layer's stamps: its tiles and its text. Other shapes show only in the editor."""

import math
from collections.abc import Collection, Iterator

from pygame import Rect, Surface

from game.tiled.model import Frame, Layer, MapObject, ObjectLayer
from game.view.scenery.lettering import lettering
from game.view.scenery.pixels import WHITE, Area
from game.view.scenery.stamps import (
    LARGEST_LOOSE,
    Look,
    Stamp,
    finish_of,
    snap,
    turned_stamp,
    upright_stamp,
)

_FARTHEST = 10**9  # screen pixels; twice this still fits a Rect


def object_picture(
    thing: MapObject, layer: Layer, zoom: float, milliseconds: int
) -> tuple[Surface, tuple[int, int]] | None:
    """Its picture, not to be changed, and its top left in screen pixels, even if it is hidden."""
    if not _has_picture(thing):
        return None
    bounds = _bounds(thing, zoom)
    bounds = bounds.clip(Rect(bounds.center, (0, 0)).inflate(LARGEST_LOOSE, LARGEST_LOOSE))
    if not (stamp := _stamp(thing, layer, zoom, (bounds.x, bounds.y, bounds.w, bounds.h))):
        return None
    figure, left, top = stamp
    return figure.at(milliseconds).picture, (bounds.x + left, bounds.y + top)


class ObjectStamps:
    def __init__(self, layer: ObjectLayer, zoom: float, omit: Collection[MapObject]) -> None:
        self._layer = layer
        self._zoom = zoom
        self.objects = [
            each
            for each in layer.objects
            if each.visible and _has_picture(each) and each not in omit
        ]
        if layer.sorted_by_y:
            self.objects.sort(key=lambda each: each.anchor[1])
        self._bounds = [_bounds(each, zoom) for each in self.objects]

    def __call__(self, area: Area) -> Iterator[Stamp]:
        left, top, width, height = area
        for index in _rect(left, top, left + width, top + height).collidelistall(self._bounds):
            if stamp := _stamp(self.objects[index], self._layer, self._zoom, area):
                yield stamp


def _has_picture(thing: MapObject) -> bool:
    return bool(thing.frames or (thing.form == "text" and thing.text))


def _bounds(thing: MapObject, zoom: float) -> Rect:
    xs, ys = zip(*(thing.picture_corners or thing.points), strict=True)
    return _rect(min(xs) * zoom - 2, min(ys) * zoom - 2, max(xs) * zoom + 2, max(ys) * zoom + 2)


def _rect(*edges: float) -> Rect:
    left, top, right, bottom = (snap(min(max(edge, -_FARTHEST), _FARTHEST)) for edge in edges)
    return Rect(left, top, right - left, bottom - top)


def _stamp(thing: MapObject, layer: Layer, zoom: float, area: Area) -> Stamp | None:
    first, second, third, _ = (
        (x * zoom, y * zoom) for x, y in thing.picture_corners or thing.points
    )
    left, top = snap(first[0]), snap(first[1])
    rotation = thing.rotation % 360
    if rotation:
        size = (snap(math.dist(first, second)), snap(math.dist(second, third)))
    else:
        size = (snap(third[0]) - left, snap(third[1]) - top)
    if min(size) <= 0:
        return None

    frames, finish = thing.frames, finish_of(layer, zoom, thing.opacity)
    if not frames:
        letters = lettering(thing.text, thing.text_style, size, zoom)
        frames, size = (Frame(letters, 0),), letters.size
        finish = finish._replace(tint=WHITE)  # Tiled tints no text
    if not rotation:
        return upright_stamp(frames, (left, top, *size), finish, area)
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    centre = (
        first[0] + (size[0] * cos - size[1] * sin) / 2,
        first[1] + (size[0] * sin + size[1] * cos) / 2,
    )
    return turned_stamp(frames, centre, Look(size, finish, rotation), area)
