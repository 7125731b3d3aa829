"""A picture, sized, turned and shaded for the screen, and where it goes."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.art.pixels import PURE_WHITE, Area, Size, resized, resized_part, tinted
from game.maps.model import Colour, Frame, Layer
from game.sim.physics.geometry import Point

_MAX_WHOLE_SIDE = 1024  # pixels along a side; of a larger picture only the part in view is made
MAX_ENTITY_SIDE = 4096  # pixels along a side, of a picture handed to the game to draw
_KEPT_PER_PICTURE = 4 * _MAX_WHOLE_SIDE**2


class Art:
    def __init__(self, picture: Surface) -> None:
        self.picture = picture

    @cached_property
    def premultiplied(self) -> Surface:
        return self.picture.premul_alpha()


class Finish(NamedTuple):
    """What a layer and the zoom do to every picture."""

    tint: Colour
    alpha: int
    smooth: bool


class Treatment(NamedTuple):
    size: Size  # before it is turned
    finish: Finish
    rotation: float = 0
    window: Area | None = None  # the only part to make, before it is turned

    def apply(self, picture: Surface) -> Art:
        tint, alpha, smooth = self.finish
        if self.window:
            picture = resized_part(picture, self.size, smooth, self.window)
        else:
            picture = resized(picture, self.size, smooth)
        if tint != PURE_WHITE:
            picture = tinted(picture, tint)
        if alpha < 255:
            picture.fill((*PURE_WHITE[:3], alpha), special_flags=pygame.BLEND_RGBA_MULT)
        return Art(pygame.transform.rotate(picture, -self.rotation) if self.rotation else picture)


class Artwork:
    """A still or animated picture with one treatment."""

    def __init__(self, frames: tuple[Frame, ...], treatment: Treatment) -> None:
        self._frames = frames
        self._treatment = treatment
        self.whole = treatment.window is None
        self.animated = len(frames) > 1
        self.first = self._art(frames[0].picture)
        self._latest = (0, self.first)  # many cells ask for the same moment

    def at(self, milliseconds: int) -> Art:
        if self.animated and milliseconds != self._latest[0]:
            self._latest = milliseconds, self._art(frame_at(self._frames, milliseconds))
        return self._latest[1]

    def _art(self, picture: Surface) -> Art:
        treatment = self._treatment
        if treatment.window:
            return treatment.apply(picture)
        treated = _made.setdefault(picture, {})
        if treatment not in treated:
            if (
                len(treated) * treatment.size[0] * treatment.size[1] > _KEPT_PER_PICTURE
                or len(treated) > 255
            ):
                treated.clear()
            treated[treatment] = treatment.apply(picture)
        return treated[treatment]


# Weak, so that what was made for a map goes when the map does.
_made: WeakKeyDictionary[Surface, dict[Treatment, Art]] = WeakKeyDictionary()

Stamp: TypeAlias = tuple[Artwork, int, int]  # with its top left, from the area's
Stamper: TypeAlias = Callable[[Area], Iterator[Stamp]]  # a layer's, back to front
# For stamps that take long to make: it makes those of an area beforehand, piece by piece.
PaintAhead: TypeAlias = Callable[[Area], Iterator[object]]


def snap(position: float) -> int:
    """The nearest pixel edge. Neighbours that snap the edge they share leave no seam."""
    return math.floor(position + 0.5)


def finish_of(layer: Layer, zoom: float, opacity: float = 1) -> Finish:
    alpha = int(layer.opacity * opacity * 256) * 255 // 256  # as Tiled rounds it
    return Finish(layer.tint, alpha, smooth=zoom < 1)


def frame_at(frames: tuple[Frame, ...], milliseconds: int) -> Surface:
    """As in Tiled, a frame shows to the very end of its time, and one with no time for ever."""
    left = max(milliseconds - 1, 0)
    if all(frame.milliseconds for frame in frames):
        left %= sum(frame.milliseconds for frame in frames)
    for frame in frames:
        if left < frame.milliseconds or not frame.milliseconds:
            break
        left -= frame.milliseconds
    return frame.picture


def upright_stamp(frames: tuple[Frame, ...], box: Area, finish: Finish, area: Area) -> Stamp | None:
    """`frames` stretched over `box`, if any of it is in `area`."""
    left, top, width, height = box
    window = _overlap((area[0] - left, area[1] - top, area[2], area[3]), (width, height))
    if not window:
        return None
    if max(width, height) <= _MAX_WHOLE_SIDE:
        return Artwork(frames, Treatment((width, height), finish)), left - area[0], top - area[1]
    artwork = Artwork(frames, Treatment((width, height), finish, window=window))
    return artwork, left + window[0] - area[0], top + window[1] - area[1]


def turned_stamp(
    frames: tuple[Frame, ...], centre: Point, treatment: Treatment, area: Area
) -> Stamp | None:
    """`frames` turned about `centre`."""
    width, height = treatment.size
    middle = pygame.Vector2(centre) - area[:2]
    if max(width, height) > _MAX_WHOLE_SIDE:
        # The area, as the picture sees it before it is turned, lies within this square.
        reach = math.ceil(math.hypot(area[2], area[3]) / 2) + 1
        half = pygame.Vector2(width / 2, height / 2)
        x, y = (pygame.Vector2(area[2:]) / 2 - middle).rotate(-treatment.rotation) + half
        window = _overlap((snap(x) - reach, snap(y) - reach, 2 * reach, 2 * reach), treatment.size)
        if not window:
            return None
        treatment = treatment._replace(window=window)
        window_middle = pygame.Vector2(window[:2]) + pygame.Vector2(window[2:]) / 2
        middle += (window_middle - half).rotate(treatment.rotation)
    artwork = Artwork(frames, treatment)
    turned = artwork.first.picture
    return artwork, snap(middle.x - turned.width / 2), snap(middle.y - turned.height / 2)


def _overlap(area: Area, size: Size) -> Area | None:
    left, top = max(area[0], 0), max(area[1], 0)
    right, bottom = min(area[0] + area[2], size[0]), min(area[1] + area[3], size[1])
    return (left, top, right - left, bottom - top) if left < right and top < bottom else None
