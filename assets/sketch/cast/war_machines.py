"""The tortoise's two machines: the one that he fights in, and the drill that he gives chase in."""

import math

from pygame import Surface, Vector2, draw, transform

from ..palette import KEY
from ..pixels import canvas, disc, flat, grids, outlined
from .shading import ball, flame, recoloured, stack
from .sprite import Sprite, centred, plot, slab, standing
from .tortoise import CROSS, DAZED, LAUGHING, SMUG, head, plated

EYE, FIN, POINTER = grids("""
KK......... Y.Y.Y ..yyyYO..
KWKK....... YYYYO ..yYYYO..
KWWWKKK.... .YYO. ..yYYYO..
KWWWWRRKKK. ..... yyyYYYYYO
KLWWWRKRWWK ..... .yYYYYYO.
.KLWWRRRWLK ..... ..YYYYO..
..KKLLLLKK. ..... ...YYO...
....KKKK... ..... ....O....
""")
SHELL = "vVVm"
BOSS_SIZE, BOSS_FEET = (80, 64), (40, 56)  # all its parts share a frame, so they line up
FACES = {"smug": SMUG, "cross": CROSS, "gloating": LAUGHING, "dazed": DAZED}


def cockpit(face: Surface, cracked: bool = False) -> Surface:
    """The tortoise under glass."""
    out = ball(28, 50, "nnnt", 2.3).subsurface(0, 0, 28, 25).copy()
    out.blit(head(face), (4, 0))
    rim = canvas(28, 25)
    draw.arc(rim, KEY["C"], (1, 1, 26, 48), 0.2, 3)
    draw.arc(rim, KEY["W"], (2, 3, 24, 40), 2.1, 2.7, 2)
    if cracked:
        draw.lines(rim, KEY["W"], False, ((16, 0), (18, 5), (22, 7), (21, 11), (25, 14)))
        draw.lines(rim, KEY["W"], False, ((18, 5), (13, 7), (11, 4)))
    out.blit(rim)
    return out


def stripes(width: int, height: int, shift: int = 0) -> Surface:
    return plot(width, height, lambda x, y: ("Rr", "WL")[(x + y + shift) // 3 % 2][y >= height - 1])


def gold_rim(width: int) -> Surface:
    def letter(x: int, y: int) -> str:
        if min(x, width - 1 - x) + min(y, 4 - y) == 0:
            return ""
        return "o" if y == 2 and x % 6 == 3 else "yYYOo"[y]

    return plot(width, 5, letter)


def hull(face: Surface, cracked: bool) -> Surface:
    shell = plated(54, 34, SHELL, "v", 11).subsurface(0, 0, 54, 17).copy()
    shell.blits([(EYE, (17, 7)), (transform.flip(EYE, True, False), (32, 7))])
    keel = ball(44, 10, "dssS").subsurface(0, 5, 44, 5)
    return stack(
        *BOSS_SIZE,
        (cockpit(face, cracked), 26, 8),
        (shell, 13, 31),
        (keel, 18, 50),
        (gold_rim(58), 11, 47),
    )


def guard(reach: float) -> Surface:
    """Points all over his top and sides, `reach` pixels long."""
    points = canvas(*BOSS_SIZE)
    roots = [(26, 27, -160), (30, 15, -130), (39.5, 9, -90), (19, 36, -145), (13, 44, -175)]
    for x, y, angle in roots + [(79 - x, y, 180 - angle) for x, y, angle in roots]:
        root, out = Vector2(x, y), Vector2(1, 0).rotate(angle)
        side, tip = out.rotate(90) * 3.4, root + out * reach
        draw.line(points, KEY["R"], root - side - out, root + side - out, 3)
        lit, shaded = sorted((side, -side), key=lambda each: each.x + each.y)
        draw.polygon(points, KEY["S"], (root, root + shaded, tip))
        draw.polygon(points, KEY["W"], (root, root + lit, tip))
    return stack(*BOSS_SIZE, (points, 0, 0))


def core(frame: int) -> Surface:
    """His weak spot, under the keel."""
    lamp = ball(14, 10, ("tTCW", "TCWW", "CWWW", "TCWW")[frame])
    return stack(*BOSS_SIZE, (lamp, 33, 51))


def jets(frame: int) -> Surface:
    out = canvas(*BOSS_SIZE)
    for x, length in ((20, 7 + frame % 2 * 3), (54, 10 - frame % 2 * 3)):
        out.blit(transform.rotate(flame(length, 6), 90), (x, 54))
    return out


def rotor(frame: int) -> Surface:
    span = (64, 44, 14, 44)[frame]
    blade = plot(span, 3, lambda x, y: "Yy"[y == 0] if min(x, span - 1 - x) < 5 else "WLS"[y])
    mast = plot(4, 6, lambda x, y: "LSSs"[x])
    return stack(*BOSS_SIZE, (mast, 38, 3), (blade, 40 - span // 2, 2), (ball(6, 4, "oOYy"), 37, 1))


def bomb(lit: bool) -> Surface:
    body = ball(12, 12, "VmWW" if lit else SHELL)
    body.blit(stripes(12, 3), (0, 5))
    return stack(14, 17, (FIN, 5, 1), (body, 1, 4))


def blast(age: int) -> Surface:
    """A ball of fire that swells, and thins to smoke."""
    out = canvas(40, 40)
    ramp = ("yWW", "YyW", "OYy", "ROY", "dsS", "dsS")[age]
    reach, radius = (2, 6, 9, 11, 13, 14)[age], (6, 8, 8, 7, 5, 2.5)[age]
    for depth, letter in enumerate(ramp):
        for i in range(7):
            at = Vector2(reach - i % 2 * 2, 0).rotate(i * 360 / 7 + 10)
            at += Vector2(20 - depth / 2, 20 - depth)
            disc(out, KEY[letter], at, radius * (1 - depth * 0.27))
        if age < 4:
            disc(out, KEY[letter], (20, 20), radius - depth)
    return out


def ground_wave(frame: int) -> Surface:
    """Points that run along the floor, to the right, from where he lands."""
    points = canvas(22, 16)
    for x, height in ((0, 5 + frame), (5, 10 - frame), (12, 13 + frame % 2)):
        tip = (x + 7, 15 - height)
        draw.polygon(points, KEY["S"], ((x + 3, 15), (x + 8, 15), tip))
        draw.polygon(points, KEY["W"], ((x, 15), (x + 4, 15), tip))
    points.blit(stripes(21, 3, -2 * frame), (0, 13))
    return outlined(points)


def landing_mark(frame: int) -> Surface:
    """On the floor, where something is about to come down."""
    return outlined(stripes(30, 3, frame * 2))


def drill(length: int, height: int, frame: int) -> Surface:
    def letter(x: int, y: int) -> str:
        side = (y + 0.5 - height / 2) / (height / 2 * (1 - x / length))
        if abs(side) > 1:
            return ""
        thread = (x + math.asin(side) * 4 - frame * 3) % 12
        if thread < 1:
            return "K"
        return ("pRrq", "WWLS")[thread > 5][(side > -0.55) + (side > 0.2) + (side > 0.65)]

    return plot(length, height, letter)


def glare() -> Surface:
    """An eye, cut by a frowning brow."""

    def letter(x: int, y: int) -> str:
        below_brow, pupil = y - 3 - x * 0.42, math.hypot(x - 20, y - 15)
        if math.hypot((x - 15) / 15, (y - 11) / 12) > 1 or below_brow < -3:
            return ""
        if below_brow < 0:
            return "K"
        return "K" if pupil < 2.6 else "R" if pupil < 5.6 else "WL"[below_brow < 2 or y > 20]

    return outlined(plot(31, 24, letter))


def grin(x: int, y: int) -> str:
    depth = 21 * math.sqrt(min(1, x / 40))
    if y > depth or x + y * 0.55 > 58:
        return ""
    bite = abs(x % 10 - 4.5) * 1.7 + depth / 2 - 5
    if y < 1 or y > depth - 1.5 or abs(y - bite - 1) < 1.6:
        return "K"
    return "WL"[y > bite]


def pursuer(frame: int, wrecked: bool = False) -> Surface:
    """A shell as tall as a house, with three drills before it and rockets behind."""
    shell = plated(104, 96, SHELL, "v", 19)
    shell.blits([(glare(), (48, 17)), (plot(62, 26, grin), (40, 56))])
    nozzle = plot(20, 18, lambda x, y: "WLLSSSssd"[y // 2] * (abs(y - 8.5) < 9.2 - x / 5))
    parts = [(nozzle, 26, y) for y in (38, 64, 90)]
    for x, y in ((58, 16), (46, 26)):
        puff = ball(4 + frame * 2, 4 + frame * 2, "sSLW")
        chimney = plot(8, 20, lambda x, _: "LWLSSSsd"[x])
        parts += [(puff, x + 1 - frame * 4, y - 5 - frame * 3), (chimney, x, y)]
        parts += [(gold_rim(10), x - 1, y)]
    parts += [
        (cockpit(DAZED if wrecked else LAUGHING, wrecked), 76, 3 + frame // 2),
        (shell, 36, 26),
    ]
    parts += [(gold_rim(104), 34, 73)]
    for x, y, length, height in ((128, 26, 38, 26), (128, 96, 38, 26), (138, 53, 52, 42)):
        parts += [(slab(16, height - 8, "dsSL"), x - 18, y + 3)] * (height < 30)
        parts += [(drill(length, height, frame), x, y)]
        parts += [(transform.rotate(gold_rim(height + 4), 90), x - 5, y - 2)]
    out = canvas(192, 128)
    for i, y in enumerate(() if wrecked else (39, 65, 91)):
        length = 18 + (frame + i) % 3 * 4
        out.blit(flame(length, 16), (26 - length, y))
    out.blit(stack(192, 128, *parts))
    # A wreck is harmless, so it loses the colours of danger.
    return recoloured(out, "vVmqrRpW", "dsSddssS") if wrecked else out


def marker(frame: int) -> Surface:
    """At the screen's left edge, while he is beyond it."""
    arrow = plot(6, 11, lambda x, y: "RW"[frame] * (abs(y - 5) <= x))
    out = stack(32, 25, (arrow, 1, 7), (ball(23, 23, "vvVm"), 8, 1))
    out.blit(outlined(CROSS), (10, 6))
    return out


def shell(ramp: str, rim: str) -> Surface:
    """In the HUD, one for each hit that he can take."""
    dome = plated(20, 24, ramp, ramp[0], 7).subsurface(0, 0, 20, 12)
    return stack(24, 18, (dome, 2, 1), (recoloured(gold_rim(22), "oOYy", rim), 1, 12))


def sprites() -> dict[str, Sprite]:
    parts = {
        "saucer_guard": [guard(reach) for reach in (3, 6, 9)],
        "saucer_core": [core(frame) for frame in range(4)],
        "saucer_jets": [jets(frame) for frame in range(2)],
        "saucer_rotor": [rotor(frame) for frame in range(4)],
        "saucer_flash": [flat(hull(SMUG, False), KEY["W"])],
    }
    parts |= {f"boss_{mood}": [hull(face, False), hull(face, True)] for mood, face in FACES.items()}
    return {name: Sprite(frames, BOSS_FEET) for name, frames in parts.items()} | {
        "bomb": centred(bomb(lit) for lit in (False, True)),
        "ground_wave": standing(ground_wave(frame) for frame in range(3)),
        "landing_mark": standing(landing_mark(frame) for frame in range(3)),
        "weak_spot": standing([outlined(POINTER)]),
        "tortoise_marker": centred(marker(frame) for frame in range(2)),
        "shell": centred([shell(SHELL, "oOYy")]),
        "empty_shell": centred([shell("ddss", "ddss")]),
        "pursuer_wrecked": Sprite([pursuer(0, wrecked=True)], (108, 72)),
        "blast": centred(blast(age) for age in range(6)),
        "pursuer": Sprite([pursuer(frame) for frame in range(4)], (108, 72)),
    }
