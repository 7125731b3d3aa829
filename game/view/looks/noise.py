"""Randomness that is a hash of the place alone, so that an edit changes only what is near it."""

import struct
import zlib

_BITS = 2**32


def white_noise(x: int, y: int, seed: int = 0) -> float:
    """From 0 up to 1, and always the same for the same numbers."""
    # A checksum alone leaves a pattern among neighbours, which the multiplications stir away.
    state = zlib.crc32(struct.pack("<3q", x, y, seed)) * 0x85EBCA6B % _BITS
    return (state ^ state >> 15) * 0xC2B2AE35 % _BITS / _BITS


def value_noise(x: float, seed: int) -> float:
    """From 0 to 1, and smooth, with bumps about 1 apart."""
    cell, along = divmod(x, 1)
    before, after = white_noise(int(cell), seed), white_noise(int(cell) + 1, seed)
    return before + (after - before) * along * along * (3 - 2 * along)
