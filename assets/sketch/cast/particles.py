"""Dust, sparkles, debris and streaks. Each plays once, from its first frame to its last."""

import math

from pygame import Color, Surface, Vector2, draw, transform

from ..palette import KEY
from ..pixels import canvas, disc, grids, outlined
from .sprite import Sprite, centred, plot

SPARKLES = grids("""
..y.. ....y.... ......y...... y.......y .y. y
.yWy. ....y.... ......y...... .y..W..y. yWy .
yWWWy ....W.... ......W...... ....y.... .y. .
.yWy. ...yWy... ...y..W..y... ......... ... .
..y.. yyWWWWWyy .....yWy..... .Wy...yW. ... .
..... ...yWy... ....y...y.... ......... ... .
..... ....W.... yyWWW...WWWyy ....y.... ... .
..... ....y.... ....y...y.... .y..W..y. ... .
..... ....y.... .....yWy..... y.......y ... .
..... ......... ...y..W..y... ......... ... .
..... ......... ......W...... ......... ... .
..... ......... ......y...... ......... ... .
..... ......... ......y...... ......... ... .
""")
CHUNK, *CONFETTI = grids("""
.FFFH.. .RRp .YYy .TTC
FHHHHHh RRRR YYYY TTTT
FHHBHHh rrR. OOY. ttT.
HHHHBh. .... .... ....
.hHHhh. .... .... ....
..hh... .... .... ....
""")


def puff(radius: float, hollow: float) -> Surface:
    """A puff swells, then is eaten away from below."""
    out = canvas(16, 16)
    for letter, shift in (("f", 0), ("F", 0.16), ("W", 0.38)):
        at = (7.5 - shift * radius / 2, 7.5 - shift * radius)
        disc(out, KEY[letter], at, radius * (1 - shift * 0.8))
    if hollow:
        disc(out, Color(0, 0, 0, 0), (9, 10), hollow)
    return out


def impact(age: int) -> Surface:
    """A star that bursts into rays."""
    out, middle = canvas(41, 41), Vector2(20, 20)
    if age < 2:
        for letter, size in (("Y", 1), ("W", 0.65)):
            tips = [Vector2((4, 10)[i % 2] * size * (1 + age / 2), 0) for i in range(16)]
            draw.polygon(
                out, KEY[letter], [middle + t.rotate(i * 22.5) for i, t in enumerate(tips)]
            )
        return out
    for i in range(8):
        ray = Vector2(1, 0).rotate(22.5 + i * 45)
        ends = middle + ray * (2 + 4 * age), middle + ray * (14 + 1.5 * age)
        draw.line(out, KEY["WyY"[age - 2]], *ends, 2 if age < 4 else 1)
    return out


def shock_wave(age: int) -> Surface:
    """The hoop of air that the hero breaks through on reaching the second stage."""
    radius, thickness = 12 + 4 * age, (4.5, 4, 3.2, 2.4, 1.6)[age]

    def letter(x: int, y: int) -> str:
        inset = radius - math.hypot((x - 15.5) * 2.2, y - 31.5)
        return "WC"[inset > thickness * 0.6] if 0 <= inset < thickness else ""

    return plot(32, 64, letter)


def streak(length: int) -> Surface:
    """Its bright end is on the right."""

    def letter(x: int, y: int) -> str:
        part = (x - 48 + length) / length
        return "" if part < 0.3 * y else "YyW"[min(2, int(part * 3.5))]

    return plot(48, 2 if length > 24 else 1, letter)


def shadow() -> Surface:
    """Under the hero, seen from above."""
    out = canvas(18, 6)
    draw.ellipse(out, (*KEY["K"][:3], 80), out.get_rect())
    return out


def sprites() -> dict[str, Sprite]:
    swell = ((2.2, 0), (3.6, 0), (5, 0), (5.8, 0), (6, 2.6), (5.6, 4.4), (4.6, 5), (1.3, 0))
    drawn = {
        "dust": centred(puff(*size) for size in swell),
        "dust_small": centred(puff(radius * 0.55, hollow * 0.6) for radius, hollow in swell),
        "shadow": centred([shadow()]),
        "sparkle": centred(SPARKLES),
        "debris": centred(outlined(transform.rotate(CHUNK, -90 * i)) for i in range(4)),
        "impact": centred(impact(age) for age in range(5)),
        "shock_wave": centred(shock_wave(age) for age in range(5)),
        "trail": centred(streak(length) for length in (48, 44, 36, 26, 16, 8)),
    }
    for name, scrap in zip(("red", "gold", "blue"), CONFETTI, strict=True):
        drawn[f"confetti_{name}"] = centred(transform.rotate(scrap, 90 * i) for i in range(4))
    return drawn
