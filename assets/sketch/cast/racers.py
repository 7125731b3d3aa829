"""The machines that the tortoise races in, and the trouble that he throws from them.

A machine is harmless, so it is wood, brass and canvas, with no violet and no red stripes. All share
a frame and a seat, and the game draws his head over that, so that it can turn and pull faces.
"""

import math
from collections.abc import Callable

from pygame import Surface, Vector2, draw, transform

from ..palette import KEY
from ..pixels import Point, canvas, disc, grids, outlined
from .figure import CALM
from .shading import ball, band, flame, stack
from .sprite import Sprite, centred, plot, standing
from .tortoise import BLINKING, BOW, CROSS, LAUGHING, SKIN, SMUG, head, plated
from .war_machines import EYE, SHELL, bomb, gold_rim, stripes

SIZE, KEEL = (96, 112), (48, 106)
WOOD, BRASS, STEEL, BLUE, CREAM, RED = "bBhH", "oOYy", "dsSL", "ntTC", "fFWW", "qrRp"
FRAMES = 4
Part = tuple[Surface, int, int]

EARS, KEY_BOW, CUP, TACK = grids("""
.WW...WW. .yYY.YYO. WWWWW.. ...W...
WpW..WpW. yY.YYY.YO WTTTWWW ...W...
WpW..WpW. YY.YYO.OO WWWWF.W ..WWS..
WpF..WpF. .YOOYOOo. .WWFFW. ..WWS..
.WF..WF.. ....O.... FFFFFF. ..WWS..
.WF..WF.. ....O.... ....... .WWWSS.
......... ....O.... ....... .WWWSS.
""")


def sitting() -> list[Part]:
    """All of him but his head, from the waist up."""
    return [(plated(19, 20, "bhhH", "B", 7), 33, 75), (ball(11, 16, "hHHF"), 44, 79)]


def machine(
    behind: list[Part], in_front: list[Part], ropes: tuple[tuple[Point, Point], ...] = ()
) -> Surface:
    out = canvas(*SIZE)
    for start, end in ropes:
        draw.line(out, KEY["K"], start, end, 3)
        draw.line(out, KEY["H"], start, end)
    arm = [(ball(9, 5, SKIN), 47, 85), (BOW, 48, 81)]
    out.blit(stack(*SIZE, *behind, *sitting(), *in_front, *arm))
    return out


def shape(ramp: str, *corners: Point) -> Surface:
    """A polygon, lit along its top and shaded along its bottom."""
    width, height = (round(max(each)) + 1 for each in zip(*corners, strict=True))
    solid = canvas(width, height)
    draw.polygon(solid, "white", corners)

    def inside(x: int, y: int) -> bool:
        return 0 <= y < height and bool(solid.get_at((x, y)).a)

    def letter(x: int, y: int) -> str:
        tone = 3 if not inside(x, y - 1) else 2 if inside(x, y + 2) else 1
        return ramp[tone] if inside(x, y) else ""

    return plot(width, height, letter)


def patterned(
    width: int, height: int, ramp_at: Callable[[float, float], str], power: float = 2
) -> Surface:
    """A ball whose ramp depends on the place, from -1 to 1 across and down."""

    def letter(x: int, y: int) -> str:
        across, down = (x + 0.5) * 2 / width - 1, (y + 0.5) * 2 / height - 1
        inside = abs(across) ** power + abs(down) ** power <= 1
        return ramp_at(across, down)[max(1, band(across, down))] if inside else ""

    return plot(width, height, letter)


def gores(width: int, height: int, one: str, other: str, turn: float = 0) -> Surface:
    """Striped from pole to pole."""

    def ramp_at(across: float, down: float) -> str:
        angle = math.asin(max(-1, min(1, across / math.sqrt(1.001 - down * down))))
        return (one, other)[math.floor(angle * 2.2 + 0.5 + turn) % 2]

    return patterned(width, height, ramp_at)


def top(art: Surface, height: int) -> Surface:
    return art.subsurface(0, 0, art.width, height)


def bottom(art: Surface, height: int) -> Surface:
    return art.subsurface(0, art.height - height, art.width, height)


def pole(height: int, ramp: str = STEEL) -> Surface:
    return plot(2, height, lambda x, _: ramp[3 - 2 * x])


def propeller(x: int, y: int, frame: int, span: int = 26) -> list[Part]:
    """Seen from the side, about its hub."""
    length = (span, span * 2 // 3, span // 4, span * 2 // 3)[frame] // 2 * 2
    return [(ball(3, length, CREAM), x, y - length // 2), (ball(5, 4, BRASS), x - 1, y - 2)]


def jet(x: int, y: int, frame: int, length: int = 16, height: int = 10) -> Part:
    """Its nozzle's middle is at this place."""
    length += frame % 2 * 4
    return flame(length, height), x - length, y - height // 2


def planks(width: int, height: int, power: float = 3) -> Surface:
    """A boat's hull."""
    hull = bottom(ball(width, 2 * height, "BBhH", power), height)
    return plot(
        width,
        height,
        lambda x, y: (
            "" if not hull.get_at((x, y)).a else "Hhhb"[y % 4] if y < height - 4 else "hBBb"[y % 4]
        ),
    )


def parasol(frame: int) -> Surface:
    """A rubber ring, under a beach umbrella that spins."""
    canopy = top(gores(62, 30, BRASS, BLUE, frame / 2), 15)
    ring = patterned(46, 16, lambda x, _: (BLUE, CREAM)[math.floor(x * 2.5 + 0.5) % 2], 2.6)
    duck = [
        (ball(7, 14, BRASS), 65, 81),
        (ball(6, 4, "oOOY"), 74, 79),
        (ball(12, 11, BRASS), 64, 74),
    ]
    feet = [(ball(6, 8, SKIN), 40 + frame % 2, 99), (ball(6, 8, SKIN), 50 - frame % 2, 99)]
    out = machine([(pole(52), 31, 42), (canopy, 6, 38), *feet, *duck], [(ring, 25, 88)])
    out.fill(KEY["K"], (71, 77, 2, 2))
    return out


def mole(frame: int) -> Surface:
    """A mine cart with an auger and a lamp."""

    def auger(x: int, y: int) -> str:
        side = (y - 8.5) / (9 * (1 - x / 22))
        tone = 3 - (side > -0.4) - (side > 0.4)
        return "" if abs(side) > 1 else "o" if (x + y // 2 - frame * 2) % 8 < 2 else BRASS[tone]

    cart = shape(STEEL, (0, 0), (43, 0), (39, 15), (4, 15))
    for x in (9, 21, 33):
        cart.fill(KEY["s"], (x, 2, 2, 13))
    wheel = ball(10, 10, "ddsS")
    disc(wheel, KEY["Y"], Vector2(4.5, 4.5) + Vector2(2, 0).rotate(frame * 90), 1.2)
    behind = [jet(25, 95, frame), (pole(16), 65, 73), (ball(8, 8, "YyWW"), 63, 68)]
    in_front = [(plot(22, 18, auger), 68, 86), (cart, 26, 88), (gold_rim(48), 24, 87)]
    return machine(behind, [*in_front, (wheel, 31, 99), (wheel, 54, 99)])


def biplane(frame: int) -> Surface:
    body = shape(BLUE, (0, 1), (28, 2), (58, 0), (64, 3), (64, 12), (56, 16), (32, 15), (0, 6))
    disc(body, KEY["W"], (24, 7), 3.5)
    disc(body, KEY["O"], (24, 7), 1.6)
    fin, wing = shape(BRASS, (0, 0), (6, 0), (15, 14), (3, 14)), ball(32, 5, BRASS, 3)
    behind = [
        (fin, 7, 75),
        (pole(34, WOOD), 63, 55),
        (pole(34, WOOD), 71, 55),
        (ball(44, 5, BRASS, 3), 36, 51),
    ]
    floats = [(pole(5), 50, 101), (pole(5), 64, 101), (ball(36, 5, CREAM, 2.5), 41, 105)]
    return machine(behind, [*floats, (body, 11, 86), (wing, 42, 96), *propeller(78, 94, frame)])


def balloon(frame: int) -> Surface:
    basket = plot(
        32, 16, lambda x, y: ("Hh", "hB")[(x // 3 + y // 2) % 2][y % 2] * (min(x, 31 - x) > y - 14)
    )
    skirt = shape("gGGe", (0, 0), (25, 0), (18, 9), (7, 9))
    fire = transform.rotate(flame(6 + frame % 2 * 2, 6), -90)
    behind = [
        (skirt, 35, 39),
        (gores(52, 44, "gGeE", CREAM), 22, 1),
        (fire, 45, 50 - frame % 2 * 2),
    ]
    bags = [(ball(6, 8, CREAM), x, 95 + (frame // 2 + x) % 2) for x in (29, 60)]
    ropes = ((33, 88), (38, 44)), ((62, 88), (57, 44))
    return machine(behind, [(basket, 32, 90), (gold_rim(36), 30, 88), *bags], ropes)


def blimp(frame: int) -> Surface:
    bag = patterned(80, 32, lambda _, down: BLUE if abs(down - 0.1) < 0.2 else CREAM)
    fin = shape(BLUE, (0, 0), (9, 0), (20, 10), (4, 12))
    behind = [
        (fin, 2, 19),
        (transform.flip(fin, False, True), 2, 41),
        (bag, 9, 20),
        (ball(5, 7, BRASS), 88, 33),
    ]
    ropes = ((29, 88), (26, 46)), ((67, 88), (71, 46))
    in_front = [*propeller(19, 94, frame, 22), (planks(50, 15), 23, 90), (gold_rim(52), 22, 88)]
    return machine(behind, in_front, ropes)


def carpet(frame: int) -> Surface:
    def letter(x: int, y: int) -> str:
        ripple = math.sin(x / 7 + frame * math.pi / 2) * 2.4 * min(1, abs(x - 40) / 22)
        row = y - 8 - round(ripple - max(0, x - 62) ** 2 / 28)
        if not 0 <= row < 8:
            return ""
        if x < 4:
            return "y" * (row % 2)
        diamond = abs(x % 8 - 3.5) + abs(row - 3.5) < 2.5
        return (
            "Y"
            if row == 0 or x in (4, 73)
            else "O"
            if row == 7
            else "C"
            if diamond
            else "tn"[row > 4]
        )

    lamp = [(shape(BRASS, (0, 3), (8, 0), (3, 6)), 66, 86), (ball(11, 7, BRASS), 58, 88)]
    cushion, foot = ball(30, 8, "oOOY", 3), ball(10, 6, SKIN)
    return machine(lamp, [(cushion, 29, 91), (foot, 49, 90), (plot(74, 20, letter), 9, 88)])


def armchair(frame: int) -> Surface:
    """Under a rotor, with a cup of tea."""
    span = (76, 54, 16, 54)[frame]
    back = ball(13, 38, RED, 4)
    for y in (7, 15, 23):
        back.set_at((6, y), KEY["Y"])
    behind = [
        (pole(22), 30, 47),
        (ball(span, 3, WOOD, 4), 39 - span // 2, 46),
        (ball(7, 5, BRASS), 28, 44),
    ]
    behind += [(pole(5, WOOD), x, 102) for x in (31, 57)]
    in_front = [
        (ball(8, 9, SKIN), 60, 92),
        (ball(36, 10, RED, 5), 27, 94),
        (ball(31, 8, RED, 3), 29, 88),
    ]
    return machine([*behind, (back, 25, 63)], [*in_front, (CUP, 57, 81)])


def rocket(frame: int) -> Surface:
    """Off a fairground ride."""
    body = patterned(68, 20, lambda x, _: BRASS if x > 0.55 else BLUE if x < -0.6 else CREAM)
    for number, x in enumerate(range(19, 50, 7)):
        disc(body, KEY["OTGR"[(number + frame) % 4]], (x, 11), 2)
    fin = shape(BRASS, (0, 0), (7, 1), (18, 12), (6, 12))
    behind = [jet(21, 96, frame, 15, 12), (fin, 15, 78), (transform.flip(fin, False, True), 15, 98)]
    return machine(behind, [(body, 19, 86), (top(ball(8, 16, "TCCW"), 8), 61, 80)])


def cuckoo(frame: int) -> Surface:
    """Clockwork, with a key in its tail."""
    tip = (-13, -2, 11, 2)[frame]
    wing = shape(BRASS, (24, 13), (10, 17), (4, 15 + tip), (0, 13 + tip), (14, 11 + tip * 0.6))
    key = transform.scale(KEY_BOW, ((14, 9, 4, 9)[frame], 12))
    tail = shape(WOOD, (0, 0), (20, 8), (18, 16), (2, 10), (6, 7))
    beak = shape(BRASS, (0, 0), (9, 3), (0, 6))
    face = ball(15, 14, BLUE)
    disc(face, KEY["W"], (9, 5), 2.6)
    face.fill(KEY["K"], (9, 4, 2, 3))
    behind = [(key, 27 - key.width // 2, 77), (tail, 9, 83), (beak, 76, 80), (face, 63, 76)]
    return machine(behind, [(plated(48, 19, BLUE, "n", 9), 24, 87), (wing, 26, 80)])


def kettle(frame: int) -> Surface:
    """It rides on its own steam."""
    handle = canvas(18, 20)
    draw.ellipse(handle, KEY["B"], handle.get_rect(), 3)
    spout = shape("boOY", (0, 12), (8, 8), (12, 0), (19, 0), (15, 5), (12, 16), (2, 21))
    pot = ball(44, 22, "boOY", 2.8)
    disc(pot, KEY["K"], (22, 12), 5)
    disc(pot, KEY["W"], (22, 12), 4)
    draw.line(pot, KEY["r"], (22, 12), Vector2(22, 12) + Vector2(3, 0).rotate(-70 + frame % 2 * 40))
    puffs = [
        (ball(4 + n * 2, 4 + n * 2, "SLWW"), 79 - n * 2, 73 - n * 6)
        for n in (frame, (frame + 2) % 4)
    ]
    steam = [(ball(9, 7 + (frame + x) % 2 * 2, "SLWW"), x, 102) for x in (33, 44, 53)]
    return machine(
        [*puffs, *steam, (handle, 16, 84), (spout, 64, 79)], [(pot, 26, 85), (gold_rim(34), 31, 85)]
    )


def face(expression: Surface, hat_lift: int = 0) -> Surface:
    out = canvas(*SIZE)
    out.blit(head(expression, hat_lift), (39, 57))
    return out


def glue(frame: int) -> Surface:
    """A spilt pot."""
    puddle = top(ball(46, 8, "VmmW", 2.6), 5)
    size = (2, 4, 6, 3)[frame]
    pot = ball(12, 11, STEEL, 5)
    pot.fill(KEY["W"], (3, 1, 5, 9))
    bubble = ball(size, size, "VmmW")
    return stack(
        56,
        14,
        (pot, 43, 2),
        (bubble, 14, 9 - size + 1),
        (ball(6, 9, "VmmW"), 39, 4),
        (puddle, 3, 9),
    )


def tacks() -> Surface:
    return stack(32, 13, *((TACK, x, 2) for x in (2, 9, 16, 23)), (stripes(30, 3), 1, 9))


def fire(frame: int) -> Surface:
    """A burst bomb."""
    tongues = [
        (transform.rotate(flame(tall, 10), -90), x, 25 - tall)
        for x, least in ((2, 13), (14, 12), (8, 18))
        for tall in [least + (frame + x) % 3 * 2]
    ]
    return stack(26, 27, *tongues, (stripes(24, 3), 1, 23))


def barrel(frame: int) -> Surface:
    """End on, with a hoop that turns and a scowl that does not."""
    art = ball(20, 20, STEEL)
    art.blit(ball(16, 16, SHELL), (2, 2))
    for stud in range(4):
        disc(art, KEY["Y"], Vector2(9.5, 9.5) + Vector2(8.4, 0).rotate(stud * 90 - frame * 22), 1)
    eye = transform.scale(EYE, (7, 6))
    art.blits([(eye, (3, 7)), (transform.flip(eye, True, False), (10, 7))])
    return outlined(art)


def tumbling(art: Surface) -> Sprite:
    return centred(transform.rotate(art, 90 * turn) for turn in range(4))


def sprites() -> dict[str, Sprite]:
    machines = parasol, mole, biplane, balloon, blimp, carpet, armchair, rocket, cuckoo, kettle
    racers = {
        f"rival_{each.__name__}": Sprite([each(frame) for frame in range(FRAMES)], KEEL)
        for each in machines
    }
    faces = [face(SMUG), face(BLINKING), face(LAUGHING, 2), face(CROSS)]
    flag = plot(12, 9, lambda x, y: "WK"[(x // 3 + y // 3) % 2])
    return racers | {
        "rival_face": Sprite(faces, KEEL),
        "rival_cable": Sprite([plot(4, 4, lambda x, y: ("KLSK", "KSsK")[y // 2][x])], (0, 0)),
        "race_hare": standing([stack(17, 20, (EARS, 3, 1), (CALM, 1, 7))]),
        "race_tortoise": standing([head(SMUG).subsurface(0, 4, 20, 21)]),
        "race_flag": standing([stack(16, 22, (pole(20), 1, 1), (flag, 3, 1))]),
        "glue": standing(glue(frame) for frame in range(FRAMES)),
        "glue_thrown": tumbling(glue(0).subsurface(42, 1, 14, 13)),
        "glue_drop": centred([outlined(ball(3, 3, "VmmW"))]),
        "tacks": standing([tacks()]),
        "tacks_thrown": tumbling(tacks()),
        "tacks_beaten": tumbling(tacks()),
        "fire": standing(fire(frame) for frame in range(3)),
        "fire_thrown": tumbling(bomb(lit=False)),
        "barrel": standing(barrel(frame) for frame in range(FRAMES)),
        "barrel_thrown": tumbling(barrel(0)),
        "barrel_beaten": tumbling(barrel(0)),
    }
