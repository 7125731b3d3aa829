"""An image layer's stamps."""

import math
from collections.abc import Iterator
from functools import cached_property

from pygame import Surface

from game.art.pixels import Area, blank, is_opaque
from game.maps.model import Frame, ImageLayer
from game.view.scenery.stamps import Stamp, finish_of, snap, upright_stamp

_MIN_REPEAT = 128  # screen pixels; a smaller pattern is first repeated to this length
_MAX_PATTERN = 2048  # the image's own pixels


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
        self._corner = [snap(offset * zoom) for offset in layer.offset]
        self._size = [max(snap(side * zoom), 1) for side in self._pattern_size]
        # Equal for two layers that are drawn alike.
        self.cache_key = (
            picture,
            zoom,
            self._finish,
            layer.offset,
            layer.repeat,
            layer.parallax,
            layer.blend,
        )

    def __call__(self, area: Area) -> Iterator[Stamp]:
        width, height = self._size
        for top in self._starts(area, 1):
            for left in self._starts(area, 0):
                if stamp := upright_stamp(
                    self._frames, (left, top, width, height), self._finish, area
                ):
                    yield stamp

    def period(self, axis: int) -> int | None:
        """After how many screen pixels it repeats, if it does."""
        return self._size[axis] if self._layer.repeat[axis] else None

    def hides(self, area: Area) -> bool:
        """Whether nothing behind it shows in `area`."""
        return (
            self._layer.blend == "normal"
            and self._finish.alpha == self._finish.tint[3] == 255
            and all(
                self._layer.repeat[axis]
                or 0 <= area[axis] - self._corner[axis] <= self._size[axis] - area[axis + 2]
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
        corner, size = self._corner[axis], self._size[axis]
        if not self._layer.repeat[axis]:
            return range(corner, corner + 1)
        return range(area[axis] - (area[axis] - corner) % size, area[axis] + area[axis + 2], size)
