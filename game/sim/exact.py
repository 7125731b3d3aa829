"""Arithmetic that comes out the same on every machine."""

EPSILON = 1e-6  # px: nearer than this is touching


def tidy(value: float) -> float:
    """Round to nine places, so that a hundred additions of 0.1 make 10 and no -0.0 is left.

    This is several times as fast as round(value, 9), which goes through decimal digits.
    """
    return round(value * 1e9) / 1e9


def sign(value: float) -> int:
    return (value > 0) - (value < 0)
