"""Keys, switches and gates. Those of one signal share a badge: a colour, and a shape as well."""

import math

from pygame import Surface, Vector2, draw

from ..palette import KEY
from ..pixels import canvas, grids, outlined, stand
from .shading import ball, glinting, recoloured, stack
from .sprite import Sprite, centred, padded, plot, slab, standing

# All are drawn in gold, and recoloured.
SHAPES = grids("""
.....y..... ...yyyyY... .yyY...yyY. .....y..... .....y..... yyyyyyyyyyY
....yyY.... ..yWWyYYY.. yWWyY.yYYYO ....yyY.... ....yWY.... yWWyYYYYYYO
...yWyYY... .yWyYYYYYO. yWyYYYYYYYO ....yWY.... ....yWY.... yWYYYYYYYYO
..yWyYYYY.. yWyYYYYYYYO yyYYYYYYYYO ...yWyYO... yyyyyyYYYYO yyYYYYYYYYO
.yWyYYYYYY. yyYYYYYYYYO YYYYYYYYYYO ...yyYYO... .yWyYYYYYO. yYYYYYYYYYO
yyyYYYYYYOO yYYYYYYYYYO .YYYYYYYYO. ..yWYYYYO.. ..yYYYYYO.. yYYYYYYYYYO
.YYYYYYYOO. YYYYYYYYYOO ..YYYYYYO.. ..yyYYYYO.. ..yYYYYYO.. yYYYYYYYYYO
..YYYYYOO.. YYYYYYYYYOO ...YYYOO... .yyYYYYYYO. .yYYYOYYYO. yYYYYYYYYYO
...YYYOO... .YYYYYYYOO. ....YOO.... .yYYYYYYYO. .yYOO.OOYO. yYYYYYYYYOO
....YOO.... ..OOYYOOO.. .....O..... yYYYYYYYYOO .YO.....OO. YOOOOOOOOOO
.....O..... ...OOOOO... ........... OOOOOOOOOOO ........... ...........
""")
BLADE, HOLE, KEYHOLE = grids("""
.yYO... KKK KKK
yyYYO.. KKK KKK
.OOo... yyy .K.
.yYO... ... .K.
.yYO... ... ...
.yYyyYO ... ...
.yYOOOo ... ...
.yYO... ... ...
.yYyYO. ... ...
.YOOOo. ... ...
""")
GOLD = "oOYy"
BADGES = {
    "gold": GOLD,
    "blue": "ntTC",
    "red": "qrRp",
    "green": "gGeE",
    "white": "sSLW",
    "brown": "BbhH",
}
THROW = (-38, -12, 20, 48, 38)  # a lever's lean in degrees, from off to on
DIAL_FRAMES = 24


def key(shape: Surface) -> Surface:
    out = canvas(11, 20)
    out.blits([(BLADE, (3, shape.height - 1)), (shape, (0, 0)), (HOLE, (4, 4))])
    return outlined(out)


def switch(shape: Surface, lean: int) -> Surface:
    """A lever with the badge for its knob. Its lamp lights once it is over."""
    pivot = Vector2(17, 26)
    knob = pivot + Vector2(0, -17).rotate(lean)
    arm = canvas(36, 30)
    draw.line(arm, KEY["S"], pivot + Vector2(1, 0), knob + Vector2(1, 0), 2)
    draw.line(arm, KEY["W"], pivot, knob)
    out = stack(
        36,
        30,
        (arm, 0, 0),
        (shape, round(knob.x) - 5, round(knob.y) - 5),
        (ball(16, 14, "dsSL"), 10, 20),
        (ball(4, 4, "YyWW" if lean > 0 else "KKdd"), 16, 22),
    )
    stand(out, slab(22, 4, "oOYy"), 18, 31)
    return out


def gate() -> Surface:
    """Bars in a coloured frame. Its corners are 8 pixels square; the rest repeats."""

    def letter(x: int, y: int) -> str:
        across, down = min(x, 31 - x), min(y, 31 - y)
        if 0 in (across, down):
            return "K" * (across + down > 0)
        if down < 6:
            if across == down == 3:
                return "o"
            return ("yYYOK" if y < 16 else "oOYyK")[down - 1]
        if across < 4:
            return ("yYK" if x < 16 else "OYK")[across - 1]
        if y % 16 in (14, 15, 0, 1):
            return "KYOK"[(y + 2) % 4]
        return ("KLSd", "KSsd")[y % 16 == 2][x % 4]

    return plot(32, 32, letter)


def open_gate() -> Surface:
    """A dashed line where the gate would be. It has no outline, because it does not block."""

    def letter(x: int, y: int) -> str:
        across, down = min(x, 31 - x), min(y, 31 - y)
        along = x if down < across else y
        return "yO"[min(across, down)] if min(across, down) < 2 and (along + 2) % 8 < 4 else ""

    return plot(32, 32, letter)


def lock(shape: Surface) -> Surface:
    out = outlined(ball(17, 17, "KKdd", 2.4))
    out.blit(padded(shape, 19, 19))
    return out


def dial(frame: int, ramp: str) -> Surface:
    """A ring that fills clockwise from the top: frame 0 is almost empty."""

    def letter(x: int, y: int) -> str:
        radius, turn = math.hypot(x - 11, y - 11), math.atan2(x - 11, 11 - y) / math.tau % 1
        if not 8.5 <= radius < 11.5:
            return ""
        return ramp[radius > 10.4] if turn * DIAL_FRAMES < frame + 1 else "d"

    return outlined(plot(23, 23, letter))


def sprites() -> dict[str, Sprite]:
    drawn = {
        "gate_fill": centred([gate().subsurface(8, 8, 16, 16)]),
        "dial": centred(dial(i, "WL") for i in range(DIAL_FRAMES)),
        "dial_late": centred(dial(i, "pR") for i in range(DIAL_FRAMES)),
    }
    for (name, ramp), shape in zip(BADGES.items(), SHAPES, strict=True):
        keyed = lock(shape)
        keyed.blit(KEYHOLE, (8, 8))
        in_gold = {
            "key": centred(glinting(key(shape))),
            "switch": standing(switch(shape, lean) for lean in THROW),
            "gate": centred([gate()]),
            "doorway": centred([open_gate()]),
            "badge": centred([lock(shape), keyed]),
        }
        for part, (frames, anchor) in in_gold.items():
            drawn[f"{part}_{name}"] = Sprite([recoloured(f, GOLD, ramp) for f in frames], anchor)
    return drawn
