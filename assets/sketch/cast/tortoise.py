"""The tortoise: old, rich and pleased with himself. He faces right, as the hero is drawn."""

import math

from pygame import Surface, Vector2, transform

from ..palette import KEY
from ..pixels import grids
from .shading import ball, band, stack
from .sprite import Sprite, plot, standing

SMUG, BLINKING, LAUGHING, DAZED, CROSS = grids("""
....EEEEEee...... ....EEEEEee...... ....EEEEEee...... ....EEEEEee...... ....EEEEEee......
..EEEEeeeeeee.... ..EEEEeeeeeee.... ..EEEEeeeeeee.... ..EEEEeeeeeee.... ..EWWEeeeeeee....
.EEWWWWeeYYYYe... .EEWWWWeeYYYYe... .EEWWWWeeYYYYe... .EEeeeeeeeeeee... .EEWWWWeeYYYYe...
.EeKKKKeYKKKKYe.. .EeeeeeeYeeeeYe.. .EeeKKeeYeKKeYe.. .EeKeeKeeKeeKee.. .EeKKWWWYWWKKYe..
EeeWWKKeYCWKKYee. EeeeeeeeYeeeeYee. EeeKeeKeYKeeKYee. EeeeKKeeeeKKeeee. EeeWWKKeYKKWCYee.
EeeWWKKeYWWKKYeee EeeKKKKeYKKKKYeee EeeeeeeeYeeeeYeee EeeeKKeeeeKKeeeee EeeWWRKeYWRKWYeee
eeeeGGeeeOOOOeeKe eeeeeeeeeOOOOeeKe eepKeeeeeOOOOeeKe eeeKeeKeeKeeKeeKe eeeeWWeeeOOOOeeKe
eeeKeeeeeeeeeeeee eeeKeeeeeeeeeeeee eeeKKKKKKKKKKKKKK eeeeeeeeeeeeeeeee eeeeeeeeeeeeeeeee
GeeeKKeeeeeeeeeeG GeeeKKeeeeeeeeeeG GeeeKWWWWWWWWWK.. GeeeeeKKeeKKeeKKG GeeeeKKKKKKKKKKKK
GGeeeeKKKKKKKKKK. GGeeeeKKKKKKKKKK. GGeeKqqqqqqqK.... GGeeeKeeKKRRKKe.. GGeeKWWKWWKWWKW..
.GGGeeeEEEEEEG... .GGGeeeEEEEEEG... .GGGeKqRRpRqKKK.. .GGGeeeEEKRpKG... .GGGeKKKKKKKKKK..
...GGGGGGGGG..... ...GGGGGGGGG..... ...GGGKKKKKKEEG.. ...GGGGGGKRRK.... ...GGGGEEEEEG....
................. ................. ......GGGGGGGG... ................. .................
""")
HAT, FOOT, BOW, STAR = grids("""
...SSssssdd... .eeeG... mV.mV ..y..
...Sssssddd... .eeeG... VVmVv yyWyy
...Sssssddd... .eeeG... Vv.Vv .yyy.
...Sssssddd... EeeeeeG. ..... .y.y.
...mmVVVYVv... eeeWeWGW ..... .....
S..VVVVVOvv..d ........ ..... .....
SSSsssssssdddd ........ ..... .....
""")
SKIN = "GeeE"


def plated(width: int, height: int, ramp: str, seam: str, plate: float) -> Surface:
    """An ellipse of six-sided plates, each about `plate` pixels across."""
    rows = range(-4, 5)
    seeds = [Vector2(i + j % 2 / 2, j * 0.8) * plate for i in rows for j in rows]

    def letter(x: int, y: int) -> str:
        at = Vector2(x + 0.5 - width / 2, y + 0.5 - height / 2)
        across, down = at.x * 2 / width, at.y * 2 / height
        if math.hypot(across, down) > 1:
            return ""
        nearest, second = sorted(seeds, key=at.distance_to)[:2]
        edge = at.distance_to(second) - at.distance_to(nearest)
        if edge < 1:
            return seam
        lit = edge < 3 and second.y < nearest.y
        return ramp[min(3, band(across, down) + lit)]

    return plot(width, height, letter)


def head(face: Surface, hat_lift: int = 0) -> Surface:
    """Its chin is at the bottom, and it has room above for the hat to jump."""
    return stack(20, 25, (face, 2, 11), (HAT, 2, 5 - hat_lift))


def upright(face: Surface, bob: int, hand: tuple[int, int], hat_lift: int = 0) -> Surface:
    belly = ball(12, 18, "hHHF")
    for y in (5, 9, 13):
        belly.fill(KEY["h"], (1, y, 10, 1))
    out = stack(
        40,
        46,
        (FOOT, 20, 40),
        (FOOT, 12, 40),
        (ball(5, 3, SKIN), 4, 37),
        (plated(20, 22, "bhhH", "B", 7), 5, 19 + bob),
        (ball(7, 10, SKIN), 19, 17 + bob),
        (belly, 17, 23 + bob),
        (ball(6, 9, SKIN), hand[0], hand[1] + bob),
    )
    out.blit(head(face, hat_lift), (15, bob - 2 - bool(hat_lift) + 1))
    out.blit(stack(7, 5, (BOW, 1, 1)), (22, 23 + bob))
    return out


def on_his_back(frame: int) -> Surface:
    """He rocks on his shell, with stars round his head and his hat on the ground."""
    kick, foot = (0, 1, 2, 1)[frame], transform.flip(FOOT, False, True)
    shell = plated(28, 24, "bhhH", "B", 7).subsurface(0, 12, 28, 12)
    out = stack(
        64,
        46,
        (HAT, 1, 38),
        (foot, 20, 23 + kick),
        (foot, 31, 25 - kick),
        (ball(24, 10, "hHHF"), 18, 28),
        (shell, 16, 33),
        (ball(30, 3, "hHHF", 4), 15, 32),
        (DAZED, 42, 28 + kick // 2),
    )
    for star in range(2):
        at = Vector2(9, 0).rotate(frame * 45 + star * 180)
        out.blit(stack(7, 6, (STAR, 1, 1)), (47 + round(at.x), 19 + round(at.y / 3)))
    return out


def sprites() -> dict[str, Sprite]:
    breaths = [(SMUG, 0)] * 3 + [(SMUG, 1)] * 2 + [(BLINKING, 1)]
    laughs = ((0, 1), (1, 3), (0, 2), (1, 0))
    return {
        "tortoise_idle": standing(upright(face, bob, (14, 27)) for face, bob in breaths),
        "tortoise_gloating": standing(
            upright(LAUGHING, bob + 1, (29, 24 - bob * 2), lift) for bob, lift in laughs
        ),
        "tortoise_beaten": standing(on_his_back(frame) for frame in range(4)),
    }
