"""Images, measured from their headers and decoded to 32-bit surfaces. None needs a display."""

import re
import struct
from base64 import b64decode
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from weakref import WeakValueDictionary
from xml.etree.ElementTree import Element

import imagesize
import pygame
from pygame import Surface

from game.maps.model import Colour
from game.maps.reader import limits
from game.maps.reader.attributes import colour
from game.maps.reader.faults import RESAVE, ReadError, revealed, within
from game.maps.reader.sources import Sources

_SIGNATURES = re.compile(rb"\x89PNG|\xff\xd8|GIF8[79]a|BM|RIFF....WEBP|qoif", re.DOTALL)
# imagesize does not know QOI, or the BMP of OS/2.
_OTHER_HEADERS = (rb"qoif(.{8})", ">II"), (rb"BM.{12}\x0c...(.{4})", "<HH")
# While a map is in play, a reload of it finds its unchanged pictures here.
_decoded: WeakValueDictionary[tuple[bytes, Colour | None], Surface] = WeakValueDictionary()


def image_size(data: bytes) -> tuple[int, int]:
    """From its header. SDL tells it only after it has taken the memory."""
    if not _SIGNATURES.match(data):
        raise ReadError("is not a PNG, JPEG, GIF, BMP, WebP or QOI image. Export it as PNG.")
    width, height = imagesize.get(BytesIO(data), exif_rotation=False)  # SDL does not rotate
    for header, layout in _OTHER_HEADERS:
        if found := re.match(header, data, re.DOTALL):
            width, height = struct.unpack(layout, found[1])
    if min(width, height) < 0:
        raise ReadError("the image is damaged or cut short. Export it again.")
    return width, height


class Image:
    """Within the limits, but not yet decoded, so that too many are refused at no cost."""

    def __init__(self, place: Path | str, data: bytes, key: Colour | None) -> None:
        self._place = place
        self._data = data
        self._key = key
        width, height = image_size(data)
        self.pixels = width * height
        limits.IMAGE_SIDE.check(max(width, height))
        limits.IMAGE_PIXELS.check(self.pixels)

    @cached_property
    def picture(self) -> Surface:
        """Not to be changed: other maps may share it."""
        cache_key = sha256(self._data).digest(), self._key
        picture = _decoded[cache_key] = _decoded.get(cache_key) or self._decode()
        return picture

    def _decode(self) -> Surface:
        try:
            picture = pygame.image.load(BytesIO(self._data))
            picture = picture.convert(Surface((1, 1), pygame.SRCALPHA))
            # A palette's clear colour is in the alpha now. Left as a key too, it would make each
            # blit take 25 times as long.
            picture.set_colorkey(None)
            if not (picture.width and picture.height):
                raise pygame.error("it has no pixels")
        except pygame.error as error:
            cause = f"the image is damaged ({revealed(str(error))}). Export it again."
            raise ReadError(cause, revealed(str(self._place))) from None
        if self._key:
            with pygame.PixelArray(picture) as pixels:
                pixels.replace(self._key, (0, 0, 0, 0))
        return picture


class Images:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._opened: dict[tuple[Path | Element, Colour | None], Image] = {}

    def open(self, owner: Element, beside: Path) -> Image | None:
        """A tileset's, a tile's or a layer's image, unless none has been chosen yet."""
        element = owner.find("image")
        if element is None or not (element.get("source") or element.findtext("data")):
            return None
        reference, key = element.get("source"), colour(element, "trans")
        file = self._sources.find(reference, beside) if reference else None
        if (file or element, key) not in self._opened:
            with within(place := file or "embedded image"):
                image = Image(place, self._sources.read(file) if file else _embedded(element), key)
                self._sources.quota.spend(limits.ALL_PIXELS, image.pixels)
            self._opened[file or element, key] = image
        return self._opened[file or element, key]


def _embedded(image: Element) -> bytes:
    try:
        return b64decode(image.findtext("data", ""))
    except ValueError:
        raise ReadError(f"its base64 data is damaged. {RESAVE}") from None
