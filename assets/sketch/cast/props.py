"""Things to collect, bounce on and run past. A dark outline says that it can be touched."""

import math

from pygame import Surface, Vector2, transform

from ..palette import KEY
from ..pixels import canvas, disc, grids, outlined, stand
from .font import lettering
from .sprite import Sprite, centred, plot, slab, standing

SPIN = grids("""
....yyYY.... ...yyYY... ..yyYO.. .yYO. .yY.
..yWWyYYYO.. .yWWyYYYO. .yWyYYO. yWyYO yWYO
.yWyOOOOYYO. .WyOOOOYO. .WyOOYO. yWOYO yWYO
.WyO....YYO. yWO....YYO yyO..YYO yyoYO yyYO
yyO......YYO yyO....YYO yYO..yYO yYoYO yYYO
yYO......yYO yYO....yYO yYO..yYO yYoYO yYYO
YYO......yYO YYO....yYO YYO..yYO YYoYO YYYO
YYO......yYO YYO....yYO YYO..yYO YYoYO YYYO
.YYO....yYO. YYO....yYO YYO..yYO YYoYO YYOO
.OYYYyyyYOO. .YYYyyyYO. .YYyyYO. YYyYO YYOO
..OOYYYYOO.. .OOYYYYOO. .OYYYOO. YOYOO YOOO
....OOOO.... ...OOOO... ..OOOO.. .OOO. .OO.
""")
CAP, COIL, FOOT = grids("""
.RpppppppRRRr. ..LWWWLLLSSs.. yyYYYYYYYYYYOO
RRWWRRRRRRRRrq ...KKKKddsS... YOoOOOOOOOOoOo
rrrrrrrrrrrrqq .............. ..............
""")
BOUNCE = (0, -4, 8, 5, -2, 2)  # how far a spring is stretched, from rest through one bounce


def upright_spring(stretch: int) -> Surface:
    out, top = canvas(38, 38), 12 - stretch
    out.fill(KEY["d"], (17, top + 3, 4, 21 - top))
    for turn in range(3):
        out.blit(COIL, (14, top + 4 + round(turn * (8 + stretch) / 3)))
    out.fill(KEY["K"], (14, top + 3, 10, 1))
    out.blits([(FOOT, (12, 24)), (CAP, (12, top))])
    return outlined(out)


def slanted_spring(stretch: int) -> Surface:
    """Up and to the right, in stripes that follow the pixel grid's own diagonals."""
    top = 7 + round(stretch * 1.3)

    def letter(x: int, y: int) -> str:
        along, across = x - y, x + y - 37
        if top - 4 <= along <= top and abs(across) <= 9 - (along == top):
            return "rrRRp"[along - top + 4] if across < 7 else "r"
        if -6 <= along < top - 4 and abs(across) <= 6:
            if (along + 6) * 6 // (top + 2) % 2:
                return "W" if across < -1 else "L" if across < 3 else "S"
            return "d" if abs(across) <= 3 else ""
        if along < -6 and x >= 12 and y <= 25:
            return "y" if along == -7 else "Y" if along > -10 else "O"
        return ""

    return outlined(plot(38, 38, letter))


def chevrons(direction: int, phase: int) -> Surface:
    """Three arrowheads with a pulse of light running through them."""
    along = Vector2(1, 0).rotate(-direction)

    def letter(x: int, y: int) -> str:
        at = Vector2(x - 15.5, y - 15.5)
        side = abs(round(at.dot(along.rotate(90)), 3))
        place, depth = divmod(round(at.dot(along), 3) + side + 9.25, 8)
        if side > 4 or not 0 <= place < 3 or depth > 5:
            return ""
        return ("yW", "Yy", "OY", "OY")[(phase - int(place)) % 4][depth > 3]

    return outlined(plot(32, 32, letter))


def booster(direction: int, phase: int) -> Surface:
    """A level one has a moving belt beneath it; any other hangs in the air."""
    arrows = chevrons(direction, phase)
    if direction % 180:
        return arrows
    shift = phase * (2 if direction else -2)

    def belt(x: int, y: int) -> str:
        if min(x, 29 - x) < 3 - y:
            return ""
        if min(x, 29 - x) < 4:
            return "LSSs"[y]
        return ("Tttn", "WCCT")[(x + shift) % 8 < 3][y]

    out = canvas(34, 34)
    out.blits([(arrows, (0, -3)), (outlined(plot(30, 4, belt)), (1, 19))])
    return out


def pole(height: int, lamp: str) -> Surface:
    out = canvas(12, height)
    out.blit(slab(2, height, "ssLL"), (4, 5))
    ball = canvas(8, 8)
    for letter, at, radius in zip(lamp, (3.5, 3.1, 2.4), (3.7, 2.8, 1.2), strict=True):
        disc(ball, KEY[letter], (at, at), radius)
    out.blit(outlined(ball), (1, 0))
    stand(out, slab(10, 4, "ssSL"), 6, height)
    return out


def checkpoint(phase: float | None) -> Surface:
    """Unlit, its pennant hangs low and grey; lit, it flies at the top."""

    def flying(x: int, y: int) -> str:
        turn = x / 3 - (phase or 0) * math.tau
        row = y - 8 - round(min(1.8, x / 4) * math.sin(turn))
        if abs(row) > 6 - x / 3.4:
            return ""
        return ("Rr" if x in (3, 4, 5) else "YO")[math.cos(turn) < -0.2]

    def hanging(x: int, y: int) -> str:
        return "LSsSs"[x] if x <= y * 0.8 and y < 17 - abs(x - 3) * 2 else ""

    out = canvas(48, 48)
    if phase is None:
        out.blit(outlined(plot(5, 17, hanging)), (25, 20))
    else:
        out.blit(outlined(plot(20, 17, flying)), (25, 7))
    stand(out, pole(48, "dsS" if phase is None else "TCW"), 24, 48)
    return out


def goal(phase: float) -> Surface:
    """A chequered banner to run under."""

    def sway(x: int) -> float:
        return math.sin(x / 52 * math.pi) * (2 + 1.3 * math.sin(x / 5 - phase * math.tau))

    word = lettering("GOAL")
    left = (52 - word.width) // 2

    def banner(x: int, y: int) -> str:
        row = y - round(sway(x))
        if 6 <= row < 17:
            inside = word.get_rect().collidepoint(x - left, row - 8)
            return "W" if inside and word.get_at((x - left, row - 8)).a else "Rr"[row > 14]
        shaded = math.cos(x / 5 - phase * math.tau) < -0.4
        if not 0 <= row < 23:
            return ""
        return ("WL", "dK")[(x // 3 + (row - 2 * (row > 6)) // 3) % 2][shaded]

    out = canvas(64, 80)
    out.blit(outlined(plot(52, 28, banner)), (5, 9))
    for x in (6, 58):
        stand(out, pole(80, "OYW"), x, 80)
    return out


def sign() -> Surface:
    out = canvas(24, 26)
    stand(out, slab(4, 25, "BbBh"), 12, 27)
    out.blit(slab(22, 15, "bBhH"), (0, 2))
    for x, y, length in ((5, 7, 5), (11, 7, 8), (5, 10, 9), (15, 10, 4), (5, 13, 7)):
        out.fill(KEY["b"], (x, y, length, 1))
        out.fill(KEY["H"], (x, y + 1, length, 1))
    return out


def sprites() -> dict[str, Sprite]:
    spin = [outlined(SPIN[i], KEY["b"]) for i in (0, 0, 1, 2, 3, 4, 3, 2, 1, 0)]
    drawn = {
        "ring": centred(spin),
        "checkpoint": standing([checkpoint(None)]),
        "checkpoint_lit": standing(checkpoint(i / 6) for i in range(6)),
        "goal": standing(goal(i / 8) for i in range(8)),
        "sign": standing([sign()]),
    }
    for direction in range(0, 360, 45):
        spring, built_for = (slanted_spring, 45) if direction % 90 else (upright_spring, 90)
        frames = (transform.rotate(spring(stretch), direction - built_for) for stretch in BOUNCE)
        drawn[f"spring_{direction}"] = centred(frames)
        drawn[f"booster_{direction}"] = centred(booster(direction, i) for i in range(4))
    return drawn
