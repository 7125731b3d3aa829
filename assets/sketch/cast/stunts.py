"""The hero's frames for the moves that spend speed, and for ladders, water and tracks."""

import math
from itertools import product

from pygame import Surface, Vector2

from .figure import (
    BACK,
    BLINK,
    CALM,
    FEET,
    FLAT,
    GRIN,
    HEEL,
    KEEN,
    KICK,
    SQUARE,
    TOE,
    WAIST,
    YELL,
    Figure,
    Pose,
    SquarePose,
    side_on,
    square_on,
)
from .hero import stride
from .sprite import Sprite

SLANTS = (22.5, 45, 67.5)  # the game adds quarter turns, which keep every pixel


def spring_up(i: int) -> Pose:
    """The start of a flip: as tall and thin as he can be."""
    limbs = ((-8, -24 - i), (10, -29 - i)), ((-1, -3), (4, -4 - i)), (TOE, TOE)
    return Pose((0, -12), (0, -25), GRIN, *limbs, (-172, -70, 13), (115, -15, 17), i / 2)


def tuck(i: int, way: int) -> Pose:
    """A ball, with the ears and the scarf trailing round it. `way` is 1 for a backflip."""
    limbs = ((3, -5), (8, -8)), ((5, -2), (9, -5)), (HEEL, HEEL)
    ears = (-75, 110, 13) if way > 0 else (-150, -95, 14)
    scarf = (205, 100, 17) if way > 0 else (165, -100, 18)
    return Pose((-4, -5), (1, -16), GRIN if way > 0 else BLINK, *limbs, ears, scarf, i / 4)


def windup(i: int) -> Pose:
    """He sinks into a sprinter's start, and the goggles come down."""
    limbs = ((3 + i, -4), (11 + i, -3)), ((-7 - 2 * i, -3), (2, -2)), (KICK if i else TOE, FLAT)
    head, face = (3 + 2 * i, -17 + 2 * i - i // 3), KEEN if i else GRIN
    return Pose((-3 - i, -7), head, face, *limbs, (-95 - 18 * i, 30, 13), (215, 25, 15 + i), i / 3)


def turn(i: int) -> Pose:
    """Out of the blocks: one straight line from the back foot to the fist."""
    limbs = ((-6, -13), (17, -7 - i)), ((-14, -3 - i), (3, -4)), (KICK, TOE)
    return Pose((-4, -8), (8, -15), KEEN, *limbs, (-175, -5, 16), (186, -4, 28), i / 2)


def rev(i: int) -> Surface:
    """Running on the spot, so fast that the boots are a wheel."""
    shake, swing = i % 2, (5, 0, -5, 0)[i]
    limbs = ((1 - swing, -11), (6 + swing, -11)), ((-1, -6), (0, -6)), (TOE, TOE)
    ears, scarf = (-150 + 8 * shake, -20, 14), (200, 5, 20)
    body = side_on(Pose((-1, -10), (7, shake - 20), KEEN, *limbs, ears, scarf, i / 4))
    wheel, hub = Figure(), Vector2(FEET) + Vector2(-2, -5)

    def arc(start: float, end: float, size: float) -> list[Vector2]:
        rays = (Vector2(size, 0).rotate(90 * i + a) for a in range(int(start), int(end), 6))
        return [hub + Vector2(ray.x * 1.6, ray.y) for ray in rays]

    wheel.ribbon("", ("q", arc(0, 360, 1.6), [2]), ("r", arc(0, 360, 3.3), [1.3]))
    wheel.ribbon("", ("R", arc(0, 200, 3.3), [1, 1.3, 1.7]), ("W", arc(170, 250, 3.4), [1.3]))
    body.blit(wheel.inked())
    return body


def wall_slide(i: int) -> Pose:
    """The wall is on his left. A paw and a boot drag on it, and he looks where he would kick."""
    limbs = ((-4, -15 - i), (11, -11 + i)), ((-3, -4), (4, -3 - i)), (KICK, TOE)
    ears = (-92, 12 - 20 * i, 12)
    return Pose((1, -8), (4, -21), CALM, *limbs, ears, (262, 8, 14), i / 2)


def kick(i: int) -> Pose:
    limbs = ((-5, -13), (15, -25 + 2 * i)), ((-10 + i, -3 - i), (5, -8)), (KICK, FLAT)
    return Pose((-2, -9), (5, -22), GRIN, *limbs, (-165, -40, 14), (150, 10, 20), i / 2)


def slide(i: int) -> Pose:
    """Boots first, and low enough for a gap of one tile."""
    limbs = ((-9, -2), (6, -10 - i % 2)), ((11, -3), (14, -5)), (HEEL, HEEL)
    return Pose((3, -3), (-6, -10), KEEN, *limbs, (-194, 6, 13), (176, 8, 21), i / 3)


def crawl(i: int) -> Pose:
    swing = round(2.5 * math.sin(i / 6 * math.tau))
    hands = ((4 + swing, -2 - (i in (5, 0))), (13 - swing, -2 - (i in (2, 3))))
    feet = ((-13 - swing, -3), (-11 + swing, -3))
    head, ears = (7, -7 - i % 3 // 2), (-185, 5, 12)
    return Pose((-6, -5), head, CALM, hands, feet, (KICK, KICK), ears, (205, -35, 11), i / 6)


def dive(i: int) -> Pose:
    """Drawn flying level, fist first, and then turned to point down."""
    limbs = ((-4, -8), (19, -8)), ((-14, -10 - i % 2), (-12, -13 + i % 2)), (KICK, KICK)
    return Pose((-5, -11), (8, -13), KEEN, *limbs, (-172, -8, 15), (190, -4, 25), i / 3)


def swim(i: int) -> Pose:
    """One stroke: reach, sweep back, and glide."""
    hand = ((16, -11), (12, -6), (5, -4), (-2, -6), (1, -8), (9, -9))[i]
    beat = round(2 * math.sin(i / 3 * math.tau))
    limbs = (hand, (hand[0] + 3, hand[1] - 1)), ((-11, -6 + beat), (-9, -7 - beat)), (KICK, KICK)
    ears = (-160, 25 * math.sin(i / 6 * math.tau), 14)
    return Pose((-3, -9), (7, -17), YELL if i < 2 else CALM, *limbs, ears, (195, 10, 17), i / 6)


def climb(i: int) -> SquarePose:
    reach = round(3 * math.sin(i / 8 * math.tau))
    hands = ((-9, -19 - reach), (10, -19 + reach))
    feet = ((-3, -4 - reach * 2 // 3), (3, -4 + reach * 2 // 3))
    return SquarePose(1, BACK, hands, feet, 12 + 5 * abs(reach), i / 8)


def sprites() -> dict[str, Sprite]:
    counts = {spring_up: 2, windup: 4, turn: 2, wall_slide: 2, kick: 2, slide: 3, crawl: 6, swim: 6}
    upright = {pose.__name__: [side_on(pose(i)) for i in range(n)] for pose, n in counts.items()}
    upright["rev"] = [rev(i) for i in range(4)]
    upright["climb"] = [square_on(climb(i)) for i in range(8)]
    turned = {
        "flip": [side_on(tuck(i, 1), 45 * i) for i in range(8)],
        "air_jump": [side_on(tuck(i, -1), -45 * i) for i in range(8)],
        "dive": [side_on(dive(i), -45) for i in range(3)],
    }
    feet = FEET[0], FEET[1] + 1
    drawn = {name: Sprite(frames, feet) for name, frames in upright.items()}
    drawn |= {name: Sprite(frames, soles(0)) for name, frames in turned.items()}
    on_slopes = {
        "run": [stride(i / 8, 1) for i in range(8)],
        "sprint": [stride(i / 8, 2) for i in range(8)],
        "slide": [slide(i) for i in range(3)],
    }
    for (name, poses), slant in product(on_slopes.items(), SLANTS):
        frames = [side_on(pose, slant) for pose in poses]
        drawn[f"{name}_{int(slant)}"] = Sprite(frames, soles(slant))
    return {f"hero_{name}": sprite for name, sprite in drawn.items()}


def soles(slant: float) -> tuple[int, int]:
    """In the square frame of a turned figure."""
    x, y = Vector2(SQUARE) / 2 + Vector2(0, 1 - WAIST[1]).rotate(-slant)
    return round(x), round(y)
