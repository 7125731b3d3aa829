"""Paints and textures for the easel.

They are softer than the actors' colours, and have no ink, pure white, red or violet, so that
nothing made of them seems to be touchable or dangerous.
"""

import math

from ..palette import ramp
from ..pixels import noise
from .easel import Spot, Texture

TIMBER = ramp("33222f 4d3238 69463f 87604b a67f5c c4a274")
DRIFTWOOD = ramp("2f2c42 484459 635d6b 827a7e a59c94 c9c0ac")
STONE = ramp("33344e 4a4d68 666b82 878d9c aab0b4 d0d3c8")
SANDSTONE = ramp("4d3340 73504f 9a735f bd9974 d9bd8e f0dfb0")
CREAM = ramp("5d4a63 94808c bfada8 e0d2bd f2e8d0 fbf5e2")
BRICK = ramp("38202f 552c38 763d40 96534a b36f57 cc9170")
IRON = ramp("222238 30334b 42485f 596378 798797 a3b2b8")
BRASS = ramp("42292e 6b4434 96683a bd9145 dbb860 f2e09a")
COPPER = ramp("3d2230 63343a 8f4c3e b86c48 d9945e f2c48c")
TEAL = ramp("1b3347 235066 2c7280 3f9796 6bbcab a8e0c6")
BLUE = ramp("232c55 2f4479 3f639e 5888bd 83b0d6 bbdbec")
GREEN = ramp("1e3438 2b5042 41704a 63924f 92b55f c8d984")
CORAL = ramp("57304a 8a4a5c b86a6c db9080 edb59a f9d9bb")
STRAW = ramp("553434 855432 b07c38 d4a548 ebc967 f9e89c")
FLAME = ramp("7a3a2c c2622e eb9238 fbbf52 ffe38a fff8d0")
AQUA = ramp("173a5c 1f6690 2f9bb8 5fcbd4 a3ebe4 e0fcf4")


def cylinder(spot: Spot) -> float:
    """Round about an upright axis."""
    return _curved(spot.across)


def barrel(spot: Spot) -> float:
    """Round about a level axis."""
    return _curved(-spot.up)


def _curved(towards_shade: float) -> float:
    return (-0.75 < towards_shade < -0.3) - (towards_shade > 0.3) - (towards_shade > 0.8)


def ball(spot: Spot) -> float:
    away = math.hypot(spot.right + 0.35, spot.up - 0.4)
    return (away < 0.42) - (away > 1.05)


def bricks(wide: int, high: int) -> Texture:
    def texture(spot: Spot) -> float:
        course, y = divmod(spot.y, high)
        column, x = divmod(spot.x + course % 2 * (wide // 2), wide)
        if x == 0 or y == 0:
            return -1
        chance = noise(column * 31 + course, 1, 3)
        return (chance > 0.85 or (chance > 0.5 and y == high - 1 and high > 4)) - (chance < 0.1)

    return texture


def boards(wide: int, upright: bool = True) -> Texture:
    def texture(spot: Spot) -> float:
        across, along = (spot.x, spot.y) if upright else (spot.y, spot.x)
        return -(across % wide == 0 or noise(along + across * 97, 5, 1) > 0.9)

    return texture


def shingles(spot: Spot) -> float:
    course, y = divmod(spot.y, 4)
    column, x = divmod(spot.x + course % 2 * 3, 6)
    if y == (x in (0, 5)) or x == 0:
        return -1
    return noise(column * 31 + course, 1, 5) > 0.75


def plates(wide: int, high: int) -> Texture:
    def texture(spot: Spot) -> float:
        x, y = spot.x % wide, spot.y % high
        if x == 0 or y == 0:
            return -1
        return (x == 2 and y % 4 == 3) - (x == 2 and y % 4 == 2)  # a row of rivets

    return texture


def stalks(spot: Spot) -> float:
    """Hay, thatch or bark."""
    streak = noise(spot.y + spot.x * 53, 4, 2)
    return (streak > 0.8) - (streak < 0.22)


def weathered(spot: Spot) -> float:
    return -(noise(spot.x + spot.y // 2 * 71, 2.5, 4) > 0.9)


def folds(spot: Spot) -> float:
    wave = math.sin(spot.across * 8 + spot.y / 23)
    return (wave > 0.8) - (wave < -0.55)
