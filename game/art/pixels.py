"""Work on a picture's pixels that pygame has no one call for."""

import re
import sys
from functools import cache
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from game.maps.model import Colour

Size: TypeAlias = tuple[int, int]
Area: TypeAlias = tuple[int, int, int, int]  # left, top, width, height; a Rect could overflow

PURE_WHITE = (255, 255, 255, 255)
CLEAR = (0, 0, 0, 0)
_ALPHA_BYTE = 3 if sys.byteorder == "little" else 0
_TRANSLUCENT_RUN = re.compile(rb"([\x01-\xfe])\1{0,4095}")
# smoothscale rounds down, which would let the background show through solid tiles.
_RESTORE_OPAQUE = bytes(range(250)) + b"\xff" * 6
_MAX_OVERHANG = 512  # pixels
_FOLDED_WIDTH = 32  # pixels


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def is_opaque(picture: Surface) -> bool:
    return opaque_ends(picture)[0] == picture.height


def opaque_ends(picture: Surface) -> tuple[int, int]:
    """How many rows are opaque from side to side, at its top and at its bottom."""
    # Folded into a narrow strip, in which each pixel has the least alpha of those laid on it.
    width = min(picture.width, _FOLDED_WIDTH)
    strip = picture.subsurface(0, 0, width, picture.height).copy()
    folds = [(picture, (-x, 0)) for x in range(width, picture.width, width)]
    strip.fblits(folds, pygame.BLEND_RGBA_MIN)
    alphas = strip.get_buffer().raw[_ALPHA_BYTE::4]
    return (
        (len(alphas) - len(alphas.lstrip(b"\xff"))) // width,
        (len(alphas) - len(alphas.rstrip(b"\xff"))) // width,
    )


def is_translucent(picture: Surface) -> bool:
    """Whether any pixel is neither clear nor opaque."""
    packed = picture.copy() if picture.get_parent() else picture
    return bool(packed.get_buffer().raw[_ALPHA_BYTE::4].translate(None, b"\0\xff"))


def lay_over(onto: Surface, picture: Surface, place: tuple[int, int]) -> None:
    """A slow blit that is right where both pixels are translucent, as pygame's is not."""
    box = onto.get_rect().clip(place, picture.size)
    if not (box and is_translucent(onto.subsurface(box))):
        onto.blit(picture, place)
        return
    upper = _bytes_of(picture.subsurface(box.move(-place[0], -place[1])))
    lower = _bytes_of(onto.subsurface(box))
    alphas = bytes(map(_joint_alpha, upper[3::4], lower[3::4]))
    upper[3::4] = bytes(map(_share, upper[3::4], alphas))
    lower[3::4] = b"\xff" * len(alphas)
    _surface_of(lower, box.size).blit(_surface_of(upper, box.size))
    lower[3::4] = alphas
    onto.fill(CLEAR, box)
    onto.blit(_surface_of(lower, box.size), box)


def unpremultiplied(picture: Surface, alpha_table: bytes | None = None) -> Surface:
    data = _bytes_of(picture)
    alphas = data[3::4].translate(alpha_table)
    for run in _TRANSLUCENT_RUN.finditer(alphas):
        span = slice(4 * run.start(), 4 * run.end())
        data[span] = data[span].translate(_shares_of(alphas[run.start()]))
    data[3::4] = alphas
    return _surface_of(data, picture.size)


def tinted(picture: Surface, tint: Colour) -> Surface:
    """As Tiled tints: a translucent pixel takes on the more of the tint, as if it lay on white."""
    result = on_white(picture)
    outline = picture.copy()
    outline.fill((*PURE_WHITE[:3], 0), special_flags=pygame.BLEND_RGBA_MAX)
    result.blit(outline, special_flags=pygame.BLEND_RGBA_MIN)
    result.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def on_white(picture: Surface, flags: int = 0) -> Surface:
    backed = blank(picture.size)
    backed.fill(PURE_WHITE)
    backed.blit(picture, special_flags=flags)
    return backed


def resized(picture: Surface, size: Size, smooth: bool) -> Surface:
    """A new picture: crisp, but averaged where it shrinks if `smooth`."""
    if size == picture.size:
        return picture.copy()
    grown = (max(size[0], picture.width), max(size[1], picture.height))
    if grown == size or not smooth:
        return pygame.transform.scale(picture, size)
    shrunk = (min(size[0], picture.width), min(size[1], picture.height))
    # Premultiplied, so that the colour of clear pixels does not bleed into the edges.
    averaged = pygame.transform.smoothscale(picture.copy().premul_alpha(), shrunk)
    return pygame.transform.scale(unpremultiplied(averaged, _RESTORE_OPAQUE), size)


def resized_part(picture: Surface, size: Size, smooth: bool, window: Area) -> Surface:
    """What `window` would show of the picture at `size`, without making the rest."""
    if size == picture.size:
        return picture.subsurface(window).copy()
    x, width, left, right = _span(picture.width, size[0], window[0], window[2])
    y, height, top, bottom = _span(picture.height, size[1], window[1], window[3])
    part = resized(picture.subsurface(x, y, width, height), (right - left, bottom - top), smooth)
    return part.subsurface(Rect(window[0] - left, window[1] - top, *window[2:])).copy()


def _span(own: int, resized: int, start: int, length: int) -> tuple[int, int, int, int]:
    """Along one axis: the first and the count of the pixels needed, and where they will lie."""
    first = start * own // resized
    end = -(-(start + length) * own // resized)
    low = max(first * resized // own, start - _MAX_OVERHANG)
    high = min(end * resized // own, start + length + _MAX_OVERHANG)
    return first, end - first, low, high


def _bytes_of(picture: Surface) -> bytearray:
    return bytearray(pygame.image.tobytes(picture, "BGRA"))


def _surface_of(data: bytearray, size: Size) -> Surface:
    """A surface that shares `data`."""
    return pygame.image.frombuffer(data, size, "BGRA")


@cache
def _joint_alpha(upper: int, lower: int) -> int:
    return upper + round(lower * (255 - upper) / 255)


@cache
def _share(part: int, whole: int) -> int:
    return min(round(part * 255 / whole), 255) if whole else 0


@cache
def _shares_of(whole: int) -> bytes:
    return bytes(_share(part, whole) for part in range(256))


def without_alpha(picture: Surface) -> Surface:
    """A blit of it is then a plain copy."""
    # With rows a multiple of 16 bytes apart, SDL copies past the processor's cache, and whatever
    # is drawn on top must fetch the frame back from memory.
    padded = Surface((picture.width | 1, picture.height), depth=32)
    padded.blit(picture)
    return padded.subsurface(picture.get_rect())
