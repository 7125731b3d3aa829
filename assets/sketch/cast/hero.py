"""The hero's animations. Speed shows in the silhouette: lean, ears, scarf and goggles."""

import math

from pygame import Surface

from .figure import (
    BACK,
    BLINK,
    CALM,
    CHEER,
    DAZED,
    FEET,
    FLAT,
    FRONT,
    GRIN,
    HEEL,
    KEEN,
    KICK,
    OUCH,
    TOE,
    YELL,
    Pose,
    SquarePose,
    side_on,
    square_on,
)
from .sprite import Sprite


def stride(phase: float, pace: int) -> Pose:
    """One foot path for all gaits. Pace 0, 1, 2 widens it, leans further and flattens the ears."""
    turns = [(phase + half) * math.tau for half in (0, 0.5)]
    reach, lift, lean = ((4, 2, 1), (7, 5, 4), (10, 6, 7))[pace]
    bob = round(abs(math.cos(turns[0]))) * (-1 if pace else 1)
    near, far = (
        (reach * math.cos(t) + 1 - pace, -2 - lift * max(0, 0.35 - math.sin(t)) * 0.75)
        for t in turns
    )
    boot, other = (
        HEEL
        if math.cos(t) > 0.8
        else FLAT
        if math.sin(t) > 0.3 or not pace
        else KICK
        if math.cos(t) < -0.3
        else TOE
        for t in turns
    )
    swing = math.cos(turns[0]) * (4, 7, 8)[pace]
    hands = ((lean / 2 - swing, -9 - min(pace, 1) + bob), (lean / 2 + swing + 1, -9 + bob))
    ears = ((-112, -25, 11), (-140, -30, 13), (-168, -12, 15))[pace]
    scarf = ((165, -20, 11), (186, 0, 16), (188, -8, 26))[pace]
    head, face = (lean, -20 + pace + bob), KEEN if pace == 2 else CALM
    return Pose((0, -7 + bob), head, face, hands, (near, far), (boot, other), ears, scarf, phase)


def idle(i: int) -> Pose:
    """Three breaths, then a blink."""
    breath, face = i % 4 // 2, BLINK if i == 11 else CALM
    limbs = ((-4, -8), (5, -8)), ((-3, -2), (5, -2)), (FLAT, FLAT)
    ears = (-105, -8 - breath * 25, 11)
    return Pose((0, -7), (1, breath - 20), face, *limbs, ears, (175, -45, 12), i / 4)


def skid(i: int) -> Pose:
    limbs = ((-11, -6), (7, i - 15)), ((3, -3), (10, -3)), (HEEL, HEEL)
    return Pose(
        (-1, -6), (-6, i % 2 - 18), GRIN, *limbs, (7 * i - 118, 65, 13), (192, 20, 18), i / 3
    )


def jump(i: int) -> Pose:
    limbs = ((-7, -10), (12, 3 * i - 19)), ((-3, -3 - 2 * i), (7, -8)), (TOE, FLAT)
    ears, scarf = (15 * i - 150, -55, 13), (155 + 20 * i, -15, 16)
    return Pose((0, -9), (2, -22), CALM, *limbs, ears, scarf, i / 2)


def leap(i: int) -> Pose:
    """In the air in the second stage: stretched out, with the goggles still down."""
    limbs = ((-5, -12), (15, -14)), ((-9, -6 - i % 2), (6, -6)), (KICK, TOE)
    return Pose((-1, -9), (6, -20), KEEN, *limbs, (-170, -10, 15), (186, -6, 26), i / 4)


def fall(i: int) -> Pose:
    limbs = ((-9, -11 - i), (10, i - 15)), ((-2, -3 - i), (6, i - 4)), (TOE, TOE)
    return Pose((0, -8), (0, -21), YELL, *limbs, (-108, 12, 12), (190, 50, 17), i / 2)


def land(i: int) -> Pose:
    """The squash: knees out, head down, ears still falling."""
    limbs = ((-8, -5 - i), (9, -5 - i)), ((-5, -2), (7, -2)), (FLAT, FLAT)
    ears = (20 * i - 140, 30 * i - 70, 12)
    return Pose((0, -4 - i), (2, -14 - 3 * i), (BLINK, CALM)[i], *limbs, ears, (200, 25, 13), i / 2)


def hurt(i: int) -> Pose:
    limbs = ((-9, -9 - i), (7, -19 - i)), ((5, -5), (10, -10 - i)), (HEEL, HEEL)
    return Pose((0, -9), (-5, -21), OUCH, *limbs, (-135, 40 - 110 * i, 12), (165, 50, 13), i / 2)


def death(i: int) -> SquarePose:
    hands, feet = ((-10, 3 * i - 17), (11, -14 - 3 * i)), ((-6, -3 - 2 * i), (6, 2 * i - 5))
    return SquarePose(1, DAZED, hands, feet, 130 - 30 * i, i / 2)


def victory(i: int) -> SquarePose:
    """A hop with a fist in the air."""
    lift, tuck = (-1, 2, 5, 6, 4, 1)[i], (0, 1, 5, 7, 4, 0)[i]
    hands = ((-8, -10 - lift - tuck // 2), (11, -17 - lift - tuck))
    feet = ((-4, -2 - tuck), (4, -2 - tuck))
    return SquarePose(lift, CHEER, hands, feet, (70, 50, 20, 5, 0, 30)[i], i / 6)


def pace_square_on(phase: float, face: Surface) -> SquarePose:
    swing = round(2 * math.sin(phase * math.tau))
    hands = ((-6, -9 + swing // 2), (7, -9 - swing // 2))
    feet = ((-3, -2 - max(0, swing)), (3, -2 - max(0, -swing)))
    return SquarePose(abs(swing) // 2, face, hands, feet, 15 + 6 * abs(swing), phase)


def sprites() -> dict[str, Sprite]:
    counts = {idle: 12, skid: 3, jump: 2, leap: 4, fall: 2, land: 2, hurt: 2}
    drawn = {pose.__name__: [side_on(pose(i)) for i in range(n)] for pose, n in counts.items()}
    for pace, name in enumerate(("walk", "run", "sprint")):
        drawn[name] = [side_on(stride(i / 8, pace)) for i in range(8)]
    for name, face in (("down", FRONT), ("up", BACK)):
        drawn[name] = [square_on(pace_square_on(i / 8, face)) for i in range(8)]
    drawn["death"] = [square_on(death(i)) for i in range(2)]
    drawn["victory"] = [square_on(victory(i)) for i in range(6)]
    anchor = (FEET[0], FEET[1] + 1)  # below the outline of the soles
    return {f"hero_{name}": Sprite(frames, anchor) for name, frames in drawn.items()}
