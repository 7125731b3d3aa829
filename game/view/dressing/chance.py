"""Randomness that follows from the place alone, so that an edit changes only what is near it."""

_BITS = 2**32


def chance(*place: int) -> float:
    """From 0 up to 1, and always the same for the same numbers."""
    state = 0x9E3779B9
    for number in place:
        state = (state ^ number) * 0x85EBCA6B % _BITS
        state = (state ^ state >> 15) * 0xC2B2AE35 % _BITS
        state ^= state >> 13
    return state / _BITS


def value_noise(x: float, seed: int) -> float:
    """From 0 to 1, and smooth, with bumps about 1 apart."""
    cell, along = divmod(x, 1)
    before, after = chance(int(cell), seed), chance(int(cell) + 1, seed)
    return before + (after - before) * along * along * (3 - 2 * along)
