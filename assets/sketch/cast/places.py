"""Ladders and water, and the particles of the moves."""

import math
from random import Random

from pygame import Surface, Vector2, draw

from ..palette import KEY
from ..pixels import canvas, disc, grids, outlined
from .sprite import Sprite, centred, plot, standing

WAVE_LENGTH, WAVE_FRAMES, WAVE_HEIGHT = 64, 16, 8
WATER = (0x1C, 0x8C, 0xDC, 140)
BUBBLES = grids("""
C .C. .CC. .CCC. C...C
. C.C CW.C CW..C .....
. .C. C..C C...C .....
. ... .CC. C...C .....
. ... .... .CCC. C...C
""")
DROPS = grids("""
.W. .W. WC C
WWC WCC CT .
WCC .T. .. .
.T. ... .. .
""")


def ladder(top: bool) -> Surface:
    """A tile of it. Only the highest has knobs on its posts."""

    def letter(x: int, y: int) -> str:
        if x < 4 or x > 11:
            post = ("KHhK" if x < 4 else "KhBK")[x % 4]
            if top and y < 2:
                return (".KK.", "KFHK")[y][x % 4].strip(".")
            return "b" if y % 8 == 3 and x in (2, 13) else post  # a nail in each rung
        return ("", "K", "H", "h", "K", "", "", "")[y % 8]

    return plot(16, 16, letter)


def surface(frame: int) -> Surface:
    """Two ripples that run against each other. It repeats sideways, and lies on `depths`."""
    phase = frame / WAVE_FRAMES * math.tau
    out = canvas(WAVE_LENGTH, WAVE_HEIGHT)
    for x in range(WAVE_LENGTH):
        along = x / WAVE_LENGTH * math.tau
        swell = 0.9 * math.sin(2 * along - phase) + 0.7 * math.sin(3 * along + phase)
        top = round(2 - swell)
        out.fill(WATER, (x, top, 1, WAVE_HEIGHT))
        out.fill((*KEY["C"][:3], 150), (x, top + 1, 1, 2))
        out.set_at((x, top), KEY["W" if swell > 0.2 else "C"])
    return out


def depths() -> Surface:
    """Clear enough to play in, with level glints."""
    out, chance = canvas(128, 128), Random(3)
    out.fill(WATER)
    for y in range(3, 128, 7):
        length = chance.randrange(4, 14)
        out.fill((*KEY["T"].lerp(KEY["C"], 0.4)[:3], 130), (chance.randrange(114), y, length, 1))
    return out


def splash(age: int) -> Surface:
    """A crown of jets that rises and falls back."""
    out, rise = canvas(40, 28), (0.45, 0.85, 1, 0.85, 0.55, 0.25)[age]
    for letter, thickness in (("C", 2.6), ("W", 1.5)):
        for lean, height in ((-1, 12), (1, 12), (-0.45, 19), (0.45, 19), (0, 23)):
            for part in range(max(0, age - 2) * 2, 11):
                at = 19.5 + lean * (4 + part * (0.7 + age * 0.12)), 27 - height * rise * part / 10
                disc(out, KEY[letter], at, thickness * (1 - part / 16))
    return out


def hoop(age: int) -> Surface:
    """A level ring of air, left where a flip or a jump in the air pushed off."""
    out, width = canvas(56, 14), 20 + 9 * age
    for letter, inset in (("C", 0), ("W", 1)):
        ring = out.get_rect().inflate(width - 56, width // 4 - 14 - inset).move(0, -inset)
        draw.ellipse(out, KEY[letter], ring, 2 if age < 3 else 1)
    return out


def gather(age: int) -> Surface:
    """Rays that close in on a wind-up."""
    out, middle = canvas(61, 61), Vector2(30, 30)
    for i in range(8):
        ray = Vector2(1, 0).rotate(22.5 + 45 * i)
        ends = middle + ray * (29 - 3 * age), middle + ray * (25 - 3.6 * age)
        draw.line(out, KEY["YyyW"[age]], *ends, 1 + (age > 0))
    return out


def upright_streak(length: int) -> Surface:
    return plot(1, 28, lambda x, y: "CW"[abs(y - 14) < length / 4] * (abs(y - 14) < length / 2))


def spark(age: int) -> Surface:
    out = canvas(3, 3)
    disc(out, KEY["WyYO"[age]], (1, 1), 1 if age < 3 else 0.5)
    return outlined(out, KEY["O"]) if age < 2 else out


def sprites() -> dict[str, Sprite]:
    return {
        "ladder": standing([ladder(top=False)]),
        "ladder_top": standing([ladder(top=True)]),
        "water": Sprite([depths()], (0, 0)),
        "water_surface": Sprite([surface(i) for i in range(WAVE_FRAMES)], (0, 2)),
        "splash": standing(splash(age) for age in range(6)),
        "droplet": centred(DROPS),
        "air_bubble": centred(BUBBLES[i] for i in (0, 1, 1, 2, 2, 2, 3, 3, 3, 4)),
        "hoop": centred(hoop(age) for age in range(5)),
        "gather": centred(gather(age) for age in range(4)),
        "trail_upright": centred(upright_streak(length) for length in (28, 24, 18, 10)),
        "spark": centred(spark(age) for age in range(4)),
    }
