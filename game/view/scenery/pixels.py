"""Work on a picture's pixels that pygame has no one call for."""

import re
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect, Surface

from game.tiled.model import Colour

Size = tuple[int, int]

_EQUAL_ALPHAS = re.compile(rb"\x00+|([\x01-\xfe])\1{0,4095}")  # opaque pixels need no work
# smoothscale rounds down, which would let the background show through solid tiles.
_RESTORE_OPAQUE = bytes(range(250)) + b"\xff" * 6
_LONGEST_OVERHANG = 512  # pixels


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def is_opaque(picture: Surface) -> bool:
    return pygame.mask.from_surface(picture, 254).count() == picture.width * picture.height


def is_translucent(picture: Surface) -> bool:
    """Whether any pixel is neither clear nor opaque."""
    return bool(pygame.image.tobytes(picture, "BGRA")[3::4].translate(None, b"\0\xff"))


def shaded(picture: Surface, shade: Colour) -> Surface:
    """Each channel times the shade's. It rounds as Tiled does, and pygame does not."""
    data = bytearray(pygame.image.tobytes(picture, "BGRA"))
    red, green, blue, alpha = shade
    for channel, factor in enumerate((blue, green, red, alpha)):
        if factor < 255:
            data[channel::4] = data[channel::4].translate(_times(factor))
    return pygame.image.frombuffer(data, picture.size, "BGRA")


def premultiplied(picture: Surface) -> Surface:
    return _recoloured_by_alpha(picture, _times)


def unpremultiplied(picture: Surface, alpha_table: bytes | None = None) -> Surface:
    return _recoloured_by_alpha(picture, _divided_by, alpha_table)


def resized(picture: Surface, size: Size) -> Surface:
    """A new picture: crisp when enlarged, averaged when shrunk."""
    if size == picture.size:
        return picture.copy()
    grown = (max(size[0], picture.width), max(size[1], picture.height))
    if grown == size:
        return pygame.transform.scale(picture, size)
    shrunk = (min(size[0], picture.width), min(size[1], picture.height))
    # Premultiplied, so that the colour of clear pixels does not bleed into the edges.
    averaged = pygame.transform.smoothscale(picture.copy().premul_alpha(), shrunk)
    return pygame.transform.scale(unpremultiplied(averaged, _RESTORE_OPAQUE), size)


def resized_part(picture: Surface, size: Size, window: tuple[int, int, int, int]) -> Surface:
    """What `window` would show of the picture at `size`, without making the rest."""
    x, width, left, right = _span(picture.width, size[0], window[0], window[2])
    y, height, top, bottom = _span(picture.height, size[1], window[1], window[3])
    part = resized(picture.subsurface(x, y, width, height), (right - left, bottom - top))
    return part.subsurface(Rect(window[0] - left, window[1] - top, *window[2:])).copy()


def _span(own: int, resized: int, start: int, length: int) -> tuple[int, int, int, int]:
    """Along one axis: the first and the count of the pixels needed, and where they will lie."""
    first = start * own // resized
    end = -(-(start + length) * own // resized)
    low = max(first * resized // own, start - _LONGEST_OVERHANG)
    high = min(end * resized // own, start + length + _LONGEST_OVERHANG)
    return first, end - first, low, high


def _recoloured_by_alpha(
    picture: Surface, table_for: Callable[[int], bytes], alpha_table: bytes | None = None
) -> Surface:
    data = bytearray(pygame.image.tobytes(picture, "BGRA"))
    alphas = data[3::4].translate(alpha_table)
    for run in _EQUAL_ALPHAS.finditer(alphas):
        span = slice(4 * run.start(), 4 * run.end())
        data[span] = data[span].translate(table_for(alphas[run.start()]))
    data[3::4] = alphas
    return pygame.image.frombuffer(data, picture.size, "BGRA")


@cache
def _times(factor: int) -> bytes:
    return bytes((value * factor + 127) // 255 for value in range(256))


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min((value * 255 + alpha // 2) // (alpha or 1), 255) for value in range(256))
