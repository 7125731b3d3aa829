"""Wick, the people whom she meets, and the creatures of the night. All face right."""

import math

from pygame import Surface, transform

from ..sketch.pixels import Point
from .paint import Picture, Poses, glowing, grid

HOOD = """
    ..rr........ ..rRRrr..... .rRLLRRRr... .rRLRRRRRRr. rRRRRRRRRRRr rRRRRrrrrrRr
    rRRRrFffffr. rRRrFfkffkf. .rRrFfkffkf. .rrRrFffff.. ..wWWWWWWw..
"""
CLOAK = "...rRRRWRr.. ..rRLRRwRRr. ..rRLRRRRRr. .rRLRRRRRRr. .rrRRrRRrrr."
STREAMING = "..rRRRRWRr.. .rRLRRWRRRr. rRLRRRRRRr.. RRRrRRRRRr.. r..rrRRrrr.."
BILLOWING = "..rRRRRWRRr. rRRLRRRwRRRr RRLRRRRRRRRR rrr.rrrr.rrr"
LANTERN = "..B.. .BtB. oyYyo oYWYo oyYyo .BBB."
KITE = """
    ....ooyyoo.... ..ooyyYYyyoo.. .oyoyYYYYyoyo. oyyoyYYYYyoyyo oyyoyYYYYyoyyo
    .oyoyYWWYyoyo. ..ooyYWWYyoo.. ....BBBBBB....
"""


def wick(
    feet: tuple[Point, Point] = ((-2, 0), (2, 0)),
    bob: int = 0,
    lamp: Point = (11, -19),
    cloak: str = CLOAK,
    lean: int = 0,
    floats: bool = False,
) -> Surface:
    """Places are from between her feet. The lantern hangs from the tip of a pole, at `lamp`."""
    out, x, y = Picture(64, 44), 32, 43
    for hip, (dx, dy), letter in zip((-2, 1), feet, "bB", strict=True):
        out.line("N", (x + hip, y - 5 + bob), (x + dx - 1, y + dy - 2), width=2)
        out.box(letter, x + dx - 1, y + dy - 2, 3, 2)
    out.put(grid(cloak), x - 7, y - 9 + bob)
    out.put(grid(HOOD), x - 6 + lean, y - 20 + bob)
    hand, tip = (x + 4 + lean, y - 7 + bob), (x + lamp[0], y + lamp[1] + bob)
    if floats:
        out.line("t", (x - 5, y - 12), (tip[0] - 3, tip[1] + 4))
        out.line("t", (x + 6, y - 12), (tip[0] + 2, tip[1] + 4))
        out.put(grid(KITE), tip[0] - 7, tip[1] - 3)
    else:
        out.line("t", hand, tip)
        out.put(grid(LANTERN), tip[0] - 1, tip[1] + 1)
        out.box("f", *hand, 2, 2)
    return glowing(out.inked(), "y", (tip[0] + 1, tip[1] + 4), 10)


def hero() -> Poses:
    def stride(frame: int) -> tuple[Point, Point]:
        across, up = (f(frame * math.tau / 8) for f in (math.cos, math.sin))
        return (4 * across, min(0, 2.5 * up)), (-4 * across, min(0, -2.5 * up))

    tucked, apart = ((-3, -1), (3, -3)), ((-4, 0), (4, 0))
    swing = (4, -27), (19, -18), (23, -11), (16, -9)
    hurt = wick(((1, -1), (5, -3)), lamp=(7, -25), cloak=BILLOWING, lean=-2)
    return {
        "idle": (
            260,
            [wick(bob=bob, lamp=(x, -19)) for bob, x in ((0, 11), (0, 12), (1, 12), (1, 11))],
        ),
        "run": (
            70,
            [wick(stride(i), -(i % 4 in (1, 2)), (12, -18), STREAMING, 1) for i in range(8)],
        ),
        "jump": (100, [wick(tucked, lamp=(10, -22))]),
        "fall": (
            100,
            [wick(((-2, 0), (3, -1)), lamp=(12, -23), cloak=c) for c in (BILLOWING, STREAMING)],
        ),
        "land": (130, [wick(apart, 2, (12, -16))]),
        "float": (
            130,
            [wick(((-2 - i, 0), (2 - i, -1)), 0, (0, -31), BILLOWING, floats=True) for i in (0, 1)],
        ),
        "strike": (50, [wick(apart, 1, at, STREAMING, 2) for at in swing]),
        "strike_jump": (50, [wick(tucked, 0, at, STREAMING, 2) for at in swing]),
        "climb": (120, [wick(((-2, -i), (2, i - 3)), lamp=(-9, -21)) for i in (0, 3)]),
        "hurt": (100, [hurt]),
        "victory": (200, [wick(bob=-i, lamp=(7, -30)) for i in (0, 1)]),
    }


PEOPLE = {
    "gran": """
        ....wWw....... ...wWWWw...... ..wwWWWWWw.... .wWWWWWWWWw... .wWWwFffffw... .wWwFfkffkf...
        ..wwFffffff... ...wFffrff.... ..uuuFfffuu... .uccuuuuuccu.. uccccuuuccccuB uuccccuccccffB
        .uuccccccuu..B .NNuuccuuNN..B .NsNNuuNWWN..B .NsNNNNNWWN..B .NsNNNNNWWN..B NNsNNNNNWWNN.B
        NNNNNNNNNNNN.B ..bb...bb....B
    """,
    "pike": """
        ....oyyo.........t ...oyYyyo.......tw ..oyyyyyyo.....t.w ooooooooooooo.t..w
        ..wFffffff....t..w ..wFfkffkf...t...w ..wWffFFfW...t...w ..wWWWWWWW..t....w
        .oywWWWWWyo.t....w oyyywWWWyyot.....R oyYyywWyyfft.....W oyYyyyyyyoB.......
        oyYyyykyyo........ oyyyyyyyyo........ oyyyyykyyo........ oyyyyyyyyo........
        oooooooooo........ ..NN..NN.......... ..ee..ee.......... ..eee.eee.........
    """,
    "sexton": """
        ...uuuuu.... ...uccuu.... ...uccuu.... ...uuuuu.... .uuuuuuuuuu. ..cCCCCCCc.. ..cCCkCCkC..
        ..cCCkCCkC.. ..cCCCCCCC.. ..cCCCkkCc.. .ccCCCCCCcc. cCcCCCCCCcCc cCcCCCCCCcCc .ccCCCCCCcc.
        ..cCCCCCCc.. ..cCCCCCc... .ccCCCCcc... ccCCccc..... .ccc........ ............ ............
    """,
    "owl": """
        .B..........B. .BB........BB. .BtBBBBBBBBtB. BtWWWtBBtWWWtB BWyyyWttWyyyWB BWykyWttWykyWB
        BWyyyWooWyyyWB BtWWWtootWWWtB bBBtttotttBBBb bBBtWtWtWttBBb bBBttWtWtWtBBb bBBtWtWtWttBBb
        bbBttWtWtWtBbb .bBBttttttBBb. ..bbBBBBBBbb.. ....oo..oo....
    """,
    "cat": """
        ......o....o. ......oo..oo. ......ooooooo ......oloooloo ......ooorooo oo.....oWWWo.
        .oo...oooWWo. ..o..ooBooWo. ..o.ooooooWo. ..o.oBoooooo. ..oooooooooo. ...oooWWooWW.
    """,
}


def person(name: str, frame: int) -> Surface:
    """In a box wide enough to stand in and talk. The second frame breathes out."""
    out, art = Picture(48, 32), grid(PEOPLE[name])
    x, y, waist = 24 - art.width // 2, 31 - art.height, art.height // 2
    out.put(art.subsurface(0, waist, art.width, art.height - waist), x, y + waist)
    out.put(art.subsurface(0, 0, art.width, waist), x, y + frame)
    return glowing(out.inked(), "c", (24, 18), 14) if name == "sexton" else out.inked()


def snail(frame: int) -> Surface:
    out, reach = Picture(24, 17), (0, 1, 2, 1)[frame]
    out.oval("V", 2 - reach // 2, 12, 18 + reach, 4)
    out.box("V", 16 + reach, 8, 4, 6)
    for stalk in (16 + reach, 19 + reach):
        out.line("V", (stalk, 8), (stalk, 5))
        out.box("P", stalk, 3, 2, 2)
    for letter, x, y, radius in (
        ("s", 9, 8, 6.4),
        ("w", 8.5, 7, 5),
        ("s", 9, 8, 3.5),
        ("w", 9, 8, 2),
    ):
        out.dot(letter, x, y, radius)
    return out.inked()


def urchin(frame: int) -> Surface:
    out = Picture(24, 21)
    for spine in range(12):
        angle = (spine + frame / 4) * math.tau / 12
        for letter, length in ("P", 9.5), ("p", 7.5):
            out.line(
                letter, (12, 11), (12 + length * math.cos(angle), 11 + length * math.sin(angle))
            )
    out.dot("v", 12, 11, 5.5)
    out.dot("V", 11, 10, 3.5)
    out.put(grid("W..W P..P"), 12, 10)
    return out.inked()


def toad(squat: int, leaps: bool = False) -> Surface:
    out = Picture(24, 20)
    top = 3 if leaps else 7 + squat
    out.oval("g", 3, top, 17, 11 if leaps else 12 - squat)
    out.oval("G", 5, top, 13, 6)
    out.oval("P", 13, top + 6, 7, 4 + squat // 2)
    out.line("k", (13, top + 5), (19, top + 5))
    out.put(grid(".GG. GPkG GppG"), 13, top - 2)
    out.put(grid("p...p ..p.."), 6, top + 2)
    out.line("g", *([(6, 11), (3, 15), (1, 18)] if leaps else [(7, 14), (3, 17), (9, 17)]), width=2)
    out.line("G", (15, top + 9), (17, 16 if leaps else 18), width=2)
    return out.inked()


def bat(lift: int) -> Surface:
    out = Picture(26, 18)
    for way in (-1, 1):
        corners = (0, 8), (5, 6 - lift), (11, 8 - lift), (8, 11 - lift / 2), (6, 10), (3, 12)
        out.shape("V", *((13 + way * x, y) for x, y in corners))
    out.put(grid("v...v vv.vv vvvvv vPvPv vvvvv vWvWv .vvv. .v.v."), 11, 5)
    return out.inked()


def moth(size: float, spread: float, eyes: str = "p") -> Surface:
    """Seen from behind. `spread` is how far her wings are open, from 0 to 1."""
    width, height = round(24 * size), round(16 * size)
    half = Picture(width // 2, height)

    def at(x: float, y: float) -> Point:
        return width / 2 - 1 - x * size * (spread if x > 2 else 1), y * size

    half.shape("S", at(1, 9), at(8, 9), at(8.5, 12), at(5, 15), at(2.1, 13.5))
    half.shape("w", at(1, 9), at(7, 9.5), at(7, 12), at(4.7, 13.6), at(2.1, 12.5))
    half.shape("w", at(1, 6), at(6, 2), at(10.6, 1), at(10.3, 6), at(8, 9.5), at(1, 9.5))
    half.shape("W", at(1, 6.5), at(6, 3), at(9.7, 2), at(9.3, 5.7), at(7.3, 8.2), at(1, 8.5))
    half.dot("V", *at(6.6, 5.4), 1.9 * size * spread)
    half.dot(eyes, *at(6.6, 5.4), 1.2 * size * spread)
    half.dot("V", *at(5, 11.5), 0.7 * size)
    half.line("t", at(0.3, 5), at(1.2, 2), at(2.9, 1), width=round(size / 2 + 0.1))
    for y, radius, letter in (
        (12.5, 1.1, "B"),
        (11, 1.4, "t"),
        (9.5, 1.5, "B"),
        (7.5, 1.9, "f"),
        (5.2, 1.4, "t"),
    ):
        half.dot(letter, width / 2 - 0.5, y * size, radius * size)
    half.dot(eyes, *at(0.6, 5), 0.5 * size)
    out = Picture(width, height)
    out.put(half.art, 0, 0)
    out.put(transform.flip(half.art, True, False), width // 2, 0)
    return out.inked()


def gargoyle() -> Surface:
    out = Picture(20, 18)
    out.put(
        grid("""
            .S....S......... .SS..SS......... sSSSSSSSSS...... sSwwSSSSSSSS.... sSwSSkPkSSSSSS..
            sSSSSSSSSSSSSSw. sSSSSSSSkWkkWkk. sSSSSSSkpppp.... sSSSSSSkppp..... ssSSSSSSkWkkWk..
            .ssSSSSSSSSSSS.. ..ssssssssss.... ...ssssss....... .ssssssssss.....
        """),
        2,
        3,
    )
    return out.inked()


def creatures() -> dict[str, Poses]:
    """By the class whose sprite each is."""
    beats = 1, 0.8, 0.5, 0.8
    return {
        "hero": hero(),
        "walker": {"idle": (180, [snail(i) for i in range(4)])},
        "spiky": {"idle": (90, [urchin(i) for i in range(4)])},
        "flyer": {"idle": (70, [moth(1, each) for each in beats])},
        "chaser": {"idle": (80, [bat(lift) for lift in (5, 1, -4, 1)])},
        "cannon": {"idle": (100, [gargoyle()])},
        "toad": {
            "idle": (400, [toad(0), toad(1)]),
            "crouch": (60, [toad(3), toad(4)]),
            "leap": (100, [toad(0, leaps=True)]),
        },
        "moth": {
            "idle": (90, [moth(3.5, each) for each in beats]),
            "flare": (50, [moth(3.5, 1, "Y"), moth(3.5, 0.9, "R")]),
            "sweep": (40, [moth(3.5, each, "R") for each in beats]),
            "rest": (400, [moth(3.5, 0.62, "s"), moth(3.5, 0.7, "s")]),
        },
    }
