"""Arithmetic that comes out the same on every machine."""

from math import sqrt

EPSILON = 1e-6  # px: nearer than this is touching


def quantize(value: float) -> float:
    """Round to nine places, so that a hundred additions of 0.1 make 10 and no -0.0 is left.

    A double as large as 1.5 × 2⁵² has no room for a fraction, so adding that and taking it away
    again rounds to a whole number. It takes a third of the time of a call to round().
    """
    return (value * 1e9 + 1.5 * 2**52 - 1.5 * 2**52) / 1e9


def length_of(dx: float, dy: float) -> float:
    """`*` and `sqrt` give the same bits on every machine. `** 2` and `hypot` do not."""
    return sqrt(dx * dx + dy * dy)


def sign(value: float) -> int:
    return 1 if value > 0.0 else -1 if value < 0.0 else 0
