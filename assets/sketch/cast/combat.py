"""The hero's shots, strikes, dashes and pushes. What is his is blue and white, as his cap is."""

import math

from pygame import Surface, Vector2, draw

from ..palette import KEY
from ..pixels import canvas, grids, outlined
from .figure import CALM, FEET, FLAT, GRIN, HEEL, KEEN, KICK, TOE, YELL, Pose, side_on
from .hero import jump, stride
from .shading import recoloured
from .sprite import Sprite, centred, plot
from .stunts import spring_up

BLASTER, BLADE = grids("""
.LLLLLLY Y........
LTTTTTtO OWWWWWWWW
SttttnnO OLLLLLLS.
.nn..... o........
""")


def holding(pose: Pose, tool: Surface, hand: tuple[int, int]) -> Surface:
    """In the far paw, which is the one that leads."""
    art = side_on(pose._replace(hands=(pose.hands[0], hand)))
    art.blit(outlined(tool), (FEET[0] + hand[0] - 1, FEET[1] + hand[1] - 3))
    return art


def braced(i: int) -> Pose:
    """A shot rocks him back, and he recovers."""
    limbs = ((-6, -9), (9, -11)), ((-5, -2), (6, -2)), (FLAT, FLAT)
    ears = (-95 - 8 * i, 30 - 20 * i, 12)
    return Pose((-1, -7), (i - 2, -20), GRIN if i < 2 else CALM, *limbs, ears, (190, -9, 14), i / 3)


def lunge(i: int) -> Pose:
    limbs = ((-9, -12), (9, -11)), ((-9, -3), (7, -2)), (KICK, FLAT)
    head, face = (4 - i, -18 - i // 2), GRIN if i else YELL
    return Pose((-1, -6), head, face, *limbs, (-160 + 15 * i, -20, 14), (190, 5, 20), i / 3)


def dash(i: int) -> Pose:
    limbs = ((-7, -14), (17, -11)), ((-14, -7 - i % 2), (-9, -4)), (KICK, KICK)
    return Pose((-4, -9), (8, -16), KEEN, *limbs, (-178, -2, 16), (184, -2, 28), i / 3)


def push(i: int) -> Pose:
    """Both paws are on the crate, which is six pixels ahead of the feet."""
    swing = round(3 * math.cos(i / 6 * math.tau))
    feet = (-10 + swing, -3 - (i > 3)), (-8 - swing, -3 - (0 < i < 3))
    limbs = ((3, -8), (4, -12)), feet, (TOE if swing > 0 else KICK, KICK if swing > 0 else TOE)
    head = -2, -18 + i % 3 // 2
    return Pose((-8, -8), head, GRIN, *limbs, (-145, -35, 13), (170, -30, 13), i / 6)


def bullet(i: int) -> Surface:
    """A comet, whose head is the hit box."""

    def letter(x: int, y: int) -> str:
        across, down = x - 13.5, y - 4
        depth = 1 - math.hypot(across / (5 if across > 0 else 11 + 3 * i), down / 4.4)
        is_frayed = across < -5 and (y + i) % 2
        return "" if depth <= 0 or is_frayed else "TCWW"[min(3, int(depth * 4.5))]

    return outlined(plot(19, 9, letter), KEY["n"])


def ring(radius: float, thickness: float, side: int) -> Surface:
    def letter(x: int, y: int) -> str:
        inset = radius - math.hypot(x - side // 2, y - side // 2)
        return "CW"[inset > thickness * 0.35] if 0 <= inset < thickness else ""

    return plot(side, side, letter)


def muzzle_flash(age: int) -> Surface:
    out, middle = canvas(21, 17), Vector2(9, 8)
    for letter, size in (("C", 1), ("W", 0.6)):
        lengths = (11, 4, 7, 3, 4, 3, 7, 4)
        tips = (Vector2(n * size * (1 - age / 4), 0).rotate(45 * i) for i, n in enumerate(lengths))
        draw.polygon(out, KEY[letter], [middle + tip for tip in tips])
    return out


def slash(age: int) -> Surface:
    """A crescent that is drawn downwards, and thins away from its start."""
    first, last = ((-1, 0.3), (-1, 1), (-0.7, 1), (-0.1, 1), (0.45, 1))[age]
    thickness = (11, 15, 11, 6, 3)[age]

    def letter(x: int, y: int) -> str:
        down = (y - 14.5) / 15
        inset = 33 * math.sqrt(max(0, 1 - down * down)) - x
        room = thickness * (1.25 - 0.25 * abs(down))
        if not (first <= down <= last and 0 <= inset < room):
            return ""
        return "WWWCCT"[int(inset / room * 6)]

    return outlined(plot(33, 30, letter), KEY["n"])


def afterimage(age: int) -> Surface:
    """A blur, and no silhouette, so that it suits any game's hero."""

    def letter(x: int, y: int) -> str:
        inside = math.hypot((x - 11 + y * 7 % 5 - 2) / (10 - age), (y - 10) / (10 - 1.5 * age)) < 1
        return "WCCT"[age] * (inside and y % (2 + age // 2) == 0)

    return plot(23, 21, letter)


def sprites() -> dict[str, Sprite]:
    hero = {
        "shoot": [holding(braced(i), BLASTER, (8 + i, -11)) for i in range(3)],
        "shoot_run": [holding(stride(i / 6, 1), BLASTER, (10, -10)) for i in range(6)],
        "shoot_jump": [holding(jump(i), BLASTER, (9 + i, -12)) for i in (0, 1, 1)],
        "strike": [holding(lunge(i), BLADE, (10 - i // 2, -10 + i)) for i in range(3)],
        "strike_run": [holding(stride(i / 6, 1), BLADE, (10, -9)) for i in range(6)],
        "strike_jump": [
            holding(jump(1)._replace(face=GRIN), BLADE, (10, i - 13)) for i in range(3)
        ],
        "dash": [side_on(dash(i)) for i in range(3)],
        "dash_up": [side_on(spring_up(i)._replace(face=KEEN, boots=(TOE, HEEL))) for i in range(2)],
        "push": [side_on(push(i)) for i in range(6)],
    }
    fading = (3, 3.5), (6, 3), (8, 2), (9.5, 1.2)
    return {
        **{f"hero_{name}": Sprite(art, (FEET[0], FEET[1] + 1)) for name, art in hero.items()},
        "bullet": Sprite([bullet(i) for i in range(2)], (15, 5)),
        "bullet_burst": centred(ring(radius, thickness, 21) for radius, thickness in fading),
        "muzzle_flash": centred(muzzle_flash(age) for age in range(3)),
        "slash": centred(slash(age) for age in range(5)),
        "dash_ring": centred(recoloured(ring(2 * r, t, 41), "C", "T") for r, t in fading),
        "afterimage": centred(afterimage(age) for age in range(4)),
    }
