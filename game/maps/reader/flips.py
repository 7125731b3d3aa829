"""The eight flips, and how Tiled fits a flipped tile into a cell or an object's box."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface
from pytmx.pytmx import decode_gid

from game.sim.physics.geometry import Outline, Point

_HEXAGONAL_TURN = 1 << 28  # stays set on a map that once was hexagonal; pytmx does not know it
FLAG_BITS = 0xF << 28


class Flips(NamedTuple):
    """The diagonal flip, which swaps x and y, comes first."""

    across: bool = False
    down: bool = False
    diagonal: bool = False

    def picture(self, picture: Surface) -> Surface:
        if self.diagonal:
            return pygame.transform.flip(
                pygame.transform.rotate(picture, 90), self.across, not self.down
            )
        return pygame.transform.flip(picture, self.across, self.down) if any(self) else picture


@lru_cache(maxsize=4096)
def split_gid(gid: int) -> tuple[int, Flips]:
    plain, flags = decode_gid(gid & ~_HEXAGONAL_TURN)
    return plain, Flips(*flags)


class Fit:
    """A tile in a box. Results are measured from the box's top left."""

    def __init__(
        self, size: Point, box: Point, flips: Flips, tile_offset: Point, keep_aspect: bool
    ) -> None:
        self._size = size
        self._flips = flips
        scale_x, scale_y = box[0] / size[0], box[1] / size[1]
        if keep_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        self._scale = (scale_x, scale_y)
        # A tile on its side still stands on the box's bottom left corner.
        lean = (box[1] - box[0]) / 2 if flips.diagonal else 0
        self._centre = (
            box[0] / 2 + tile_offset[0] * scale_x + lean,
            box[1] / 2 + tile_offset[1] * scale_y + lean,
        )

    def outline(self, outline: Outline) -> Outline:
        return tuple(map(self._point, outline))

    def area(self) -> tuple[float, float, float, float]:
        """The picture's left, top, width and height."""
        (x0, y0), (x1, y1) = self._point((0, 0)), self._point(self._size)
        return min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)

    def _point(self, point: Point) -> Point:
        x = (point[0] - self._size[0] / 2) * self._scale[0]
        y = (point[1] - self._size[1] / 2) * self._scale[1]
        if self._flips.diagonal:
            x, y = y, x
        return (
            self._centre[0] + (-x if self._flips.across else x),
            self._centre[1] + (-y if self._flips.down else y),
        )
