"""The map cut into squares, with what is in and around each worked out when first asked for."""

from abc import ABC, abstractmethod
from math import floor
from typing import Generic, TypeVar

from game.sim.geometry import Box

Contents = TypeVar("Contents")
MARGIN = 64  # px at scale 1: a patch is two of these wide, and takes in one more all round
MOST_PATCHES = 512  # keeps memory flat on a long level


class Patches(ABC, Generic[Contents]):
    def __init__(self, scale: float) -> None:
        self._margin = MARGIN * scale
        self._patches: dict[tuple[int, int, float], Contents] = {}

    @abstractmethod
    def within(self, feet: Box) -> Contents:
        """All that feet within this box could meet."""

    def near(self, x: float, y: float, reach: float = 0.0) -> Contents:
        """All that feet within `reach` of here, on each axis, could meet. Do not change it."""
        margin = self._margin
        while margin < reach:  # a longer move takes a larger patch
            margin *= 2
        size = 2.0 * margin
        key = floor(x / size), floor(y / size), size
        if (patch := self._patches.get(key)) is None:
            if len(self._patches) >= MOST_PATCHES:
                del self._patches[next(iter(self._patches))]
            left, top = key[0] * size, key[1] * size
            square = Box(left, top, left + size, top + size)
            patch = self._patches[key] = self.within(square.padded(margin + 1, margin + 1))
        return patch
