"""An object layer's stamps: its tiles and its text. Other shapes show only in the editor."""

import math
from collections.abc import Collection, Iterator

import pygame
from pygame import Rect, Surface

from game.art import skin
from game.art.pixels import PURE_WHITE, Area, Size, blank
from game.maps.model import Frame, Layer, MapObject, ObjectLayer, TextStyle
from game.sim.physics.geometry import Box
from game.view.scenery.stamps import (
    MAX_ENTITY_SIDE,
    Stamp,
    Treatment,
    finish_of,
    snap,
    turned_stamp,
    upright_stamp,
)

_MAX_COORDINATE = 10**9  # screen pixels; twice this still fits a Rect
_MAX_RECENT = 128
_MAX_BOX = (4096, 2048)  # screen pixels; text beyond it is cut off
_MAX_LETTERS = 10_000
_MAX_FONT_SIZE = 1024  # screen pixels
_SHARES = {"left": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}


def object_picture(
    map_object: MapObject, layer: Layer, zoom: float, milliseconds: int
) -> tuple[Surface, tuple[int, int]] | None:
    """Its picture, not to be changed, and its top left in screen pixels, even if it is hidden."""
    if not _has_picture(map_object):
        return None
    bounds = _bounds(map_object, zoom)
    bounds = bounds.clip(Rect(bounds.center, (0, 0)).inflate(MAX_ENTITY_SIDE, MAX_ENTITY_SIDE))
    if not (stamp := _stamp(map_object, layer, zoom, (bounds.x, bounds.y, bounds.w, bounds.h))):
        return None
    artwork, left, top = stamp
    return artwork.at(milliseconds).picture, (bounds.x + left, bounds.y + top)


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
        self._recent: dict[int, Stamp] = {}  # from the map's corner: one lies in several chunks

    def __call__(self, area: Area) -> Iterator[Stamp]:
        left, top, width, height = area
        for index in _rect(left, top, left + width, top + height).collidelistall(self._bounds):
            if index in self._recent:
                artwork, x, y = self._recent[index]
                if artwork.first.picture.get_rect(x=x - left, y=y - top).colliderect(
                    0, 0, width, height
                ):
                    yield artwork, x - left, y - top
            elif stamp := _stamp(self.objects[index], self._layer, self._zoom, area):
                if stamp[0].whole:
                    if len(self._recent) >= _MAX_RECENT:
                        self._recent.clear()
                    self._recent[index] = stamp[0], stamp[1] + left, stamp[2] + top
                yield stamp


def _has_picture(map_object: MapObject) -> bool:
    return bool(map_object.frames or (map_object.form == "text" and map_object.text))


def _bounds(map_object: MapObject, zoom: float) -> Rect:
    left, top, right, bottom = Box.around(map_object.picture_corners or map_object.points)
    return _rect(left * zoom - 2, top * zoom - 2, right * zoom + 2, bottom * zoom + 2)


def _rect(left: float, top: float, right: float, bottom: float) -> Rect:
    if min(left, top) < -_MAX_COORDINATE or max(right, bottom) > _MAX_COORDINATE:
        edges = (
            min(max(edge, -_MAX_COORDINATE), _MAX_COORDINATE) for edge in (left, top, right, bottom)
        )
        left, top, right, bottom = edges
    x, y = snap(left), snap(top)
    return Rect(x, y, snap(right) - x, snap(bottom) - y)


def _stamp(map_object: MapObject, layer: Layer, zoom: float, area: Area) -> Stamp | None:
    first, second, third, _ = (
        (x * zoom, y * zoom) for x, y in map_object.picture_corners or map_object.points
    )
    left, top = snap(first[0]), snap(first[1])
    rotation = map_object.rotation % 360
    if rotation:
        size = (snap(math.dist(first, second)), snap(math.dist(second, third)))
    else:
        size = (snap(third[0]) - left, snap(third[1]) - top)
    if min(size) <= 0:
        return None

    frames, finish = map_object.frames, finish_of(layer, zoom, map_object.opacity)
    if not frames:
        letters = lettering(map_object.text, map_object.text_style, size, zoom)
        frames, size = (Frame(letters, 0),), letters.size
        finish = finish._replace(tint=PURE_WHITE)  # Tiled tints no text
    if not rotation:
        return upright_stamp(frames, (left, top, *size), finish, area)
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    centre = (
        first[0] + (size[0] * cos - size[1] * sin) / 2,
        first[1] + (size[0] * sin + size[1] * cos) / 2,
    )
    return turned_stamp(frames, centre, Treatment(size, finish, rotation), area)


@skin.cached(32)
def lettering(text: str, style: TextStyle, box: Size, zoom: float) -> Surface:
    """In the game's font or pygame's, so that it is alike on every machine."""
    box = (min(box[0], _MAX_BOX[0]), min(box[1], _MAX_BOX[1]))
    font = _font(style, zoom)
    max_lines = _MAX_BOX[1] // font.get_linesize() + 1
    max_letters = 4 * _MAX_BOX[0] // font.point_size  # in a line
    lines = []
    for paragraph in text[:_MAX_LETTERS].splitlines()[:max_lines]:
        words = "".join(each if each.isprintable() else " " for each in paragraph)
        lines += _wrapped(words, font, box[0]) if style.wrap else [words]
    del lines[max_lines:]

    picture = blank(box)
    top = (box[1] - len(lines) * font.get_linesize()) * _SHARES[style.down]
    for index, line in enumerate(lines):
        if font.size(line[:max_letters])[0]:
            letters = font.render(line[:max_letters], True, style.colour[:3])
            left = (box[0] - letters.width) * _SHARES[style.across]
            picture.blit(letters, (snap(left), snap(top + index * font.get_linesize())))
    picture.fill((*PURE_WHITE[:3], style.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _wrapped(paragraph: str, font: pygame.Font, width: int) -> list[str]:
    """Font.render wraps too, but into one surface of any height."""
    first, *rest = paragraph.split(" ")
    lines = [first]
    for word in rest:
        if font.size(longer := f"{lines[-1]} {word}")[0] <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _font(style: TextStyle, zoom: float) -> pygame.Font:
    pygame.font.init()
    typeface = skin.typeface()
    font = typeface.font(style.size or 1) if typeface else pygame.Font(None)
    font.point_size = min(max(snap(style.size * zoom), 1), _MAX_FONT_SIZE)
    font.bold, font.italic = style.bold, style.italic
    font.underline, font.strikethrough = style.underline, style.strikeout
    return font
