"""The map cut into squares, with what is in and around each worked out when first asked for."""

from abc import ABC, abstractmethod
from math import floor
from typing import Generic, TypeVar

from game.sim.physics.geometry import Box

Contents = TypeVar("Contents")
MARGIN = 64  # px at scale 1: a chunk is two of these wide, and takes in one more all round
MAX_CHUNKS = 512  # keeps memory flat on a long level


class ChunkCache(ABC, Generic[Contents]):
    def __init__(self, scale: float) -> None:
        self.margin = MARGIN * scale
        self._chunks: dict[tuple[int, int, float], Contents] = {}

    @abstractmethod
    def within(self, feet: Box) -> Contents:
        """All that feet within this box could meet."""

    def near(self, x: float, y: float, reach: float = 0.0) -> Contents:
        """All that feet within `reach` of here, on each axis, could meet. Do not change it."""
        margin = self.margin
        while margin < reach:  # a longer move takes a larger chunk
            margin *= 2
        size = 2.0 * margin
        key = floor(x / size), floor(y / size), size
        if (chunk := self._chunks.get(key)) is None:
            if len(self._chunks) >= MAX_CHUNKS:
                del self._chunks[next(iter(self._chunks))]
            left, top = key[0] * size, key[1] * size
            square = Box(left, top, left + size, top + size)
            chunk = self._chunks[key] = self.within(square.padded(margin + 1, margin + 1))
        return chunk
