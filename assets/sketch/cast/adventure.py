"""What is found along the way: hearts, gems, power-ups, crates, doors and an owl to talk to."""

import math

from pygame import Surface, Vector2, draw

from ..palette import KEY
from ..pixels import grids, outlined, stand
from .shading import ball, glinting, recoloured, stack
from .sprite import Sprite, centred, plot, slab, standing

HEART, GEM, BOLT = grids("""
..ppR...pRR.. ...eeeeeeE... ....yyyY
.pWWpR.pRRRR. ..eWWeeeEEG.. ...yWyY.
pWWpRRRRRRRRr .eWWeeeeEEGG. ..yWyY..
pWpRRRRRRRRRr eeeeWWWWeeEEG .yWyY...
ppRRRRRRRRRRr EEEEeeeeEGGGg yWyyyyyY
RRRRRRRRRRRrr .EEEeeeEEGGg. YYYyWyYO
.RRRRRRRRRrr. ..EEEeeEGGg.. ...yyYO.
..RRRRRRRrr.. ...EEeeEGg... ..yyYO..
...RRRRRrr... ....EEEGg.... ..yYO...
....RRRrr.... .....EEg..... .yYO....
.....Rrq..... ......G...... .YO.....
......q...... ............. YO......
""")
OWL, SHUT_EYES, OPEN_BEAK, WING = grids("""
.hh...........hh. HHHHHhhHHHHH .YY. .BB.
.hHh.........hHB. HHHHHHHHHHHH YYYO BhBb
.BhHhhhhhhhhhhhB. HKHHKHHKHHKH KqqK BhBb
.BhhHHHHhhHHHHhB. HHKKHHHHKKHH .OO. BBBb
BhhHWWWWHHWWWWHhB ............ .... BhBb
BhHWWWKKWWWWKKWHB ............ .... BBbb
BhHWWWKKWWWWKKWHB ............ .... .Bb.
BhHWWWKnWYYWKnWHB ............ .... ..b.
BhhHWWWWHYOWWWHhB ............ .... ....
BBhhHHHHhhOHHHhBb ............ .... ....
.gGEEEEEEEEEEEGg. ............ .... ....
.BgGGGGGGGGEEGgb. ............ .... ....
BBhhFFWFFFFGEGhBb ............ .... ....
BBhFFWWWFWFGEGFBb ............ .... ....
BBhFhFWFhFWgGgFBb ............ .... ....
BBhFFWFFFWFFFFFBb ............ .... ....
BBhFFFhFFFhFFFhBb ............ .... ....
.BBhFFFFFFFFFhBb. ............ .... ....
..BBhhfffffhBBb.. ............ .... ....
""")
(TALONS,) = grids("""
.YO...YO.
YYYO.YYYO
""")


def powerup(i: int) -> Surface:
    """A bolt in a ball of glass, with sparks going round it."""
    out = stack(28, 28, (ball(20, 20, "ntTC"), 4, 4), (BOLT, 10, 8))
    for turn in range(0, 360, 120):
        x, y = Vector2(13.5, 13.5) + Vector2(12, 0).rotate(turn + i * 15)
        out.fill(KEY["y"], (round(x) - 1, round(y), 3, 1))
        out.fill(KEY["W"], (round(x), round(y) - 1, 1, 3))
    return out


def crate() -> Surface:
    """Planks in a frame with iron corners. Its corners are 4 pixels square; the rest repeats."""

    def letter(x: int, y: int) -> str:
        across, down = min(x, 15 - x), min(y, 15 - y)
        if 0 in (across, down):
            return "K"
        if across < 4 and down < 4:
            return "d" if across == down == 2 else "L" if 1 in (x, y) else "S"
        if min(across, down) < 3:
            return "H" if 1 in (x, y) else "B" if 14 in (x, y) else "h"
        if 3 in (x, y):
            return "b"
        return "BhHh"[y % 4] if x < 12 else "B"

    return plot(16, 16, letter)


def door(is_ajar: bool) -> Surface:
    """Planks in an arch of stone. Light shows round it when the hero can go in."""

    def letter(x: int, y: int) -> str:
        rise = max(13 - y, 0)
        inset = 13 - math.hypot(x - 12.5, rise)
        if inset < 0:
            return ""
        if inset < 3.5:
            along = y if not rise else round(math.atan2(rise, abs(x - 12.5)) * 11) + 1
            return "s" if along % 6 == 0 else "L" if inset < 1.2 and x < 16 else "S"
        if inset < 4.5:
            return "K"
        if is_ajar and x > 14:
            return "K" if x == 15 else "yYO"[min(2, (x - 16) // 2)]
        if y in (15, 16, 30, 31):
            return "s" if y in (15, 30) else "d"
        return "bHhh"[x % 4] if inset > 5.5 else "B"

    out = plot(26, 39, letter)
    out.blit(outlined(ball(3, 3, "oOYy")), (10 if is_ajar else 16, 21))
    out = outlined(out).subsurface(0, 0, 28, 40)
    stand(out, slab(26, 2, "dsSL"), 14, 41)
    return out


def owl(bob: int, blinks: bool = False, speaks: bool = False) -> Surface:
    art = OWL.copy()
    if blinks:
        art.blit(SHUT_EYES, (3, 4))
        draw.rect(art, KEY["Y"], (9, 7, 2, 1))
    if speaks:
        art.blit(OPEN_BEAK, (8, 7))
    wing = WING, 2 - speaks, 14 + bob - 2 * speaks
    return stack(23, 25, (TALONS, 7, 22), (art, 3, 2 + bob), wing)


def sprites() -> dict[str, Sprite]:
    return {
        "heart": centred(glinting(outlined(HEART))),
        "empty_heart": centred([outlined(recoloured(HEART, "WpRrq", "ssddd"))]),
        "item": centred(glinting(outlined(GEM))),
        "powerup": centred(powerup(i) for i in range(8)),
        "crate": standing([crate()]),
        "door": standing(door(is_ajar) for is_ajar in (False, True)),
        "npc": standing(owl(i % 4 // 2, blinks=i == 11) for i in range(12)),
        "npc_talking": standing(owl(i % 2, speaks=i % 3 != 2) for i in range(6)),
    }
