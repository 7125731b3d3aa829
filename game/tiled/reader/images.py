"""Image elements to 32-bit surfaces with alpha. None of it needs a display."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from game.tiled.model import Colour
from game.tiled.reader import limits
from game.tiled.reader.attributes import colour
from game.tiled.reader.faults import RESAVE, ReadError, printable, within
from game.tiled.reader.image_sizes import image_size
from game.tiled.reader.sources import Sources


class Images:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._loaded: dict[tuple[Path | Element, Colour | None], Surface] = {}

    def load(self, image: Element, beside: Path) -> Surface:
        reference, key = image.get("source"), colour(image, "trans")
        origin = self._sources.find(reference, beside) if reference else image
        if (origin, key) not in self._loaded:
            with within(origin if isinstance(origin, Path) else "embedded image"):
                data = self._sources.read(origin) if isinstance(origin, Path) else _embedded(image)
                self._loaded[origin, key] = self._decode(data, key)
        return self._loaded[origin, key]

    def _decode(self, data: bytes, key: Colour | None) -> Surface:
        width, height = image_size(data)
        limits.IMAGE_SIDE.check(max(width, height))
        limits.IMAGE_PIXELS.check(width * height)
        self._sources.budget.spend(limits.ALL_PIXELS, width * height)
        try:
            picture = pygame.image.load(BytesIO(data)).convert(Surface((1, 1), pygame.SRCALPHA))
        except pygame.error as error:
            raise ReadError(
                f"the image is damaged ({printable(str(error))}). Export it again."
            ) from None
        if key:
            with pygame.PixelArray(picture) as pixels:
                pixels.replace(key, (0, 0, 0, 0))
        return picture


def image_of(owner: Element) -> Element | None:
    """Its image, unless none has been chosen yet."""
    image = owner.find("image")
    if image is None or not (image.get("source") or image.findtext("data")):
        return None
    return image


def _embedded(image: Element) -> bytes:
    try:
        return b64decode(image.findtext("data", ""))
    except ValueError:
        raise ReadError(f"its base64 data is damaged. {RESAVE}") from None
