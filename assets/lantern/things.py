"""The sprites of what is taken, lit, stood on and thrown, and of the dark."""

import math
from random import Random

from pygame import Color, Surface, transform

from ..sketch.pixels import canvas, disc
from .cast import KITE, LANTERN
from .paint import INK, PALETTE, Picture, Poses, glow, glowing, grid

HEART = ".RR.RR. RLLRRRR RLRRRRr RRRRRRr .RRRRr. ..RRr.. ...r..."
DARKNESS = 238  # of 255


def fire(frame: int, ramp: str = "LyY", size: float = 1) -> Surface:
    out = Picture(round(12 * size), round(16 * size))
    for letter, radius in zip(ramp, (4.4, 3, 1.6), strict=True):
        for rise in range(8):
            sway = math.sin(frame * math.tau / 6 - rise * 0.7) * rise / 5
            x, y = 5.5 + sway, 11 - rise * radius / 3.4
            out.dot(letter, x * size, y * size, radius * (1 - rise / 9) * size)
    return out.art


def brazier(frame: int | None) -> Surface:
    out = Picture(48, 48)
    for foot in (17, 30):
        out.line("B", (23, 38), (foot, 46), width=2)
    out.put(grid("...b.dLb.b... .bBbLbBbRbBb."), 18, 30)
    out.shape("o", (15, 32), (32, 32), (28, 38), (19, 38))
    out.shape("B", (27, 33), (32, 32), (28, 38), (24, 38))
    out.box("y", 15, 32, 18, 1)
    art = out.inked()
    if frame is None:
        return glowing(art, "L", (24, 33), 13, 60)
    art.blit(fire(frame, size=1.4), (16, 11))
    return glowing(art, "o", (24, 26), 22)


def street_lamp(frame: int | None) -> Surface:
    out = Picture(48, 64)
    out.box("s", 23, 28, 2, 34)
    out.box("S", 23, 28, 1, 34)
    out.put(grid("..Ss.. .SSss. .SSss. SSSsss"), 21, 59)
    out.shape("S", (18, 17), (23, 12), (24, 12), (29, 17))
    out.shape("N" if frame is None else "y", (19, 18), (28, 18), (26, 27), (21, 27))
    out.box("S", 20, 27, 8, 2)
    if frame is None:
        out.line("s", (22, 20), (22, 24))
        return out.inked()
    out.oval("Y", 21, 19 + frame, 6, 7 - frame)
    return glowing(out.inked(), "y", (24, 23), 22 - frame)


def gift(art: Surface, letter: str, frame: int) -> Surface:
    out = Picture(48, 48)
    out.put(art, 24 - art.width / 2, 27 - art.height / 2 + 2 * math.sin(frame * math.tau / 12))
    for mote in range(3):
        angle = (frame / 36 + mote / 3) * math.tau
        out.dot("W", 24 + 15 * math.cos(angle), 28 + 15 * math.sin(angle), 1)
    return glowing(out.art, letter, (24, 28), 20, 130)


def firefly(frame: int) -> Surface:
    out, angle = Picture(24, 24), frame * math.tau / 12
    x, y = round(12 + 2 * math.sin(angle)), round(13 + 1.5 * math.sin(2 * angle))
    wings = "CC.CC .CnC." if frame % 2 else "..... CCnCC"
    out.put(grid(f"{wings} .lYl. .YYY. .lYl. ..l.."), x - 2, y - 3)
    return glowing(out.art, "l", (x, y), 8, 150)


def pale_stone(opacity: int, is_there: bool = True) -> Surface:
    out = Picture(16, 8)
    if is_there:
        out.put(
            grid(
                """
                CCCCCCCCCCCCCCCc CcCCcccccCcccccu Cccccuccccccuccu ccccccucccccccuu uccccuuuccuccuu.
                .uuuu...uuuuuu.. ..u.......uu....
                """
            ),
            0,
            0,
        )
    else:
        out.put(
            grid(
                """
                cc..cc..cc..cc.. ................ c............... ................ ..u...u...u...u.
                """
            ),
            0,
            0,
        )
    out.art.set_alpha(opacity)
    faded = canvas(16, 8)
    faded.blit(out.art)
    return faded


def studded(is_shut: bool) -> Surface:
    out = Picture(16, 16)
    if not is_shut:
        for x, y in (1, 1), (9, 1), (1, 9), (9, 9):
            out.box("s", x, y, 2, 2)
        return out.art
    out.box("k", 0, 0, 16, 16)
    for x, y in (0, 0), (8, 0), (0, 8), (8, 8):
        out.box("B", x + 1, y + 1, 7, 7)
        out.box("b", x + 2, y + 2, 6, 6)
        out.box("y", x + 4, y + 4, 2, 2)
    return out.art


def web() -> Surface:
    out = Picture(16, 32)
    for end in (0, 0), (15, 0), (0, 31), (15, 31), (0, 15), (15, 17), (8, 0), (7, 31):
        out.line("w", (8, 16), end)
    for reach in (0.4, 0.9):
        ring = (0, -14), (6, -11), (7, 0), (6, 11), (0, 14), (-7, 11), (-7, 0), (-7, -11), (0, -14)
        out.line("W", *((8 + x * reach, 16 + y * reach) for x, y in ring))
    return out.art


def mushroom(squash: int) -> Surface:
    out = Picture(28, 22)
    out.box("w", 11, 12, 6, 9)
    out.box("W", 11, 12, 3, 9)
    out.oval("u", 2 - squash // 3, 6 + squash, 24 + squash // 2, 10 - squash // 2)
    out.oval("c", 3, 6 + squash, 21, 7 - squash // 2)
    for x, y in (7, 9), (13, 7), (19, 9):
        out.box("C", x, y + squash, 3, 2)
    return out.inked()


def great_lamp(is_lit: bool) -> Surface:
    out, (dim, mid, bright) = Picture(224, 160), "oyY" if is_lit else "NsS"
    out.shape("b", (88, 158), (100, 136), (123, 136), (135, 158))
    out.shape("B", (92, 158), (102, 136), (112, 136), (110, 158))
    for letter, inset in (dim, 0), (mid, 5), (bright, 15):
        out.oval(letter, 86 + inset, 66 + inset, 52 - 2 * inset, 70 - 2 * inset)
    for y in range(74, 132, 7):
        half = 25 * math.sqrt(1 - ((y - 101) / 35) ** 2)
        out.line(dim, (112 - half, y), (112, y + 2), (111 + half, y))
    for y, half in (64, 14), (132, 20):
        out.box("B", 112 - half, y, 2 * half, 5)
        out.box("t", 112 - half, y, 2 * half, 2)
    out.shape("B", (102, 63), (111, 54), (121, 63))
    art = out.inked()
    if not is_lit:
        return art
    beams = canvas(*art.size)
    for x in range(224):
        far = abs(x - 112)
        beams.fill((255, 243, 176, 168 - far // 8 * 12), (x, 100 - far // 4, 1, far // 4 * 2))
    beams.blit(art)
    return glowing(beams, "y", (112, 100), 60, 200)


def warm_air(frame: int) -> Surface:
    art, chance = canvas(48, 96), Random(4)
    art.fill((255, 190, 110, 16))
    for _ in range(14):
        x, y, length = chance.randrange(2, 46), chance.randrange(96), chance.randrange(3, 13)
        for along in range(length):
            down = (y - 4 * frame + along) % 96
            across = x + round(1.4 * math.sin(down * math.tau / 48 + x))
            art.set_at((across, down), (255, 210, 140, 170 - 150 * along // length))
    return art


def darkness(is_lit: bool) -> Surface:
    art = canvas(256, 256)
    art.fill((*INK[:3], DARKNESS))
    for radius, opacity in ((126, 215), (114, 170), (100, 115), (84, 55), (66, 0)) * is_lit:
        disc(art, Color(INK.r, INK.g, INK.b, opacity), (127.5, 127.5), radius)
    return art


def slash(frame: int) -> Surface:
    out = Picture(36, 32)
    for step in range(frame * 8, min(40, 22 + frame * 12)):
        angle, thickness = -1.4 + step * 0.066, math.sin(step * math.pi / 40) * (3 - frame * 0.6)
        x, y = 12 + 19 * math.cos(angle), 16 + 13 * math.sin(angle)
        out.dot("YYyo"[frame], x, y, thickness)
    return out.art


def ball(ramp: str, frame: int) -> Surface:
    out = Picture(16, 16)
    for letter, radius in zip(ramp, (4, 2.8 + frame / 2, 1.2), strict=True):
        out.dot(letter, 7.5, 8.5, radius)
    return glowing(out.art, ramp[1], (8, 9), 7, 160)


def water() -> Surface:
    art = canvas(16, 16)
    art.fill((*PALETTE["u"][:3], 150))
    return art


def ripples(frame: int) -> Surface:
    art = canvas(32, 8)
    for x in range(32):
        crest = round(2 + math.sin((x / 32 + frame / 16) * math.tau))
        art.fill((*PALETTE["u"][:3], 150), (x, crest, 1, 8))
        art.set_at((x, crest), PALETTE["C" if (x + 2 * frame) % 32 < 5 else "c"])
    return art


def framed(art: Surface) -> Surface:
    out = Picture(art.width + 2, art.height + 2)
    out.put(art, 1, 1)
    return out.inked()


def sheets() -> dict[str, Poses]:
    return {
        "switch": {"idle": (100, [brazier(None)]), "on": (80, [brazier(i) for i in range(6)])},
        "checkpoint": {
            "idle": (100, [street_lamp(None)]),
            "on": (220, [street_lamp(0), street_lamp(1)]),
        },
        "pale_stone": {
            "idle": (100, [pale_stone(255)]),
            "fading": (80, [pale_stone(220), pale_stone(120)]),
            "open": (300, [pale_stone(each, False) for each in (120, 170, 220, 170)]),
        },
        "gate": {"idle": (100, [studded(True)]), "open": (100, [studded(False)])},
        "spring": {
            "idle": (100, [mushroom(0)]),
            "spring": (50, [mushroom(i) for i in (6, 2, -4, -2)]),
        },
        "goal": {"idle": (100, [great_lamp(False)]), "goal": (60_000, [great_lamp(True)])},
    }


def strips() -> dict[str, list[Surface]]:
    kite = framed(grid(KITE))
    return {
        "ember": [gift(fire(i, "RoY", 1.4), "o", i) for i in range(12)],
        "ghostlight": [gift(fire(i, "ucC", 1.4), "c", i) for i in range(12)],
        "kite": [gift(kite, "y", i) for i in range(12)],
        "firefly": [firefly(i) for i in range(12)],
        "fireflies": [framed(grid("..sss.. CCsssCC CClllCC .lYYYl. .lYYYl. ..lll.."))],
        "heart": [framed(grid(HEART))],
        "empty_heart": [framed(grid(HEART.translate(str.maketrans("RLr", "NsN"))))],
        "icon": [framed(grid(LANTERN))],
        "cursor": [framed(fire(i, size=0.8)) for i in range(6)],
        **{f"confetti_{each}": [glow("y", 3, 255, 2)] for each in ("red", "gold", "blue")},
        "breakable": [web()],
        "crumble": [
            grid(
                """
                wwwwwwSkwwwwwwSk SSSkSSskSSSSSSsk SSSSkSskSSkkSSsk sSSksssksSSSkssk .ssk.sk..ssssk..
                ..k.......kk.... ................ ................
                """
            )
        ],
        "platform": [
            grid(
                """
                tttttttttttttttk BBBBBBBBBBBBBBbk BwBBBBbbBBBBBwbk bbbbbbbbbbbbbbbk kkkkkkkkkkkkkkkk
                ..kSsk....kSsk.. ..kssk....kssk.. ...kk......kk...
                """
            )
        ],
        "ladder": [
            grid(
                " ".join(
                    ["..Bb........Bb.."] * 3
                    + ["..BttttttttttB..", "..Bbbbbbbbbbbb.."]
                    + ["..Bb........Bb.."] * 3
                )
            )
        ],
        "sign": [
            framed(
                grid(
                    """
                    tttttttttttt tBBBBBBBBBBb tBddBdddBdBb tBBBBBBBBBBb tBdddBddBBBb tBBBBBBBBBBb
                    bbbbbbbbbbbb .....Bb..... .....Bb..... .....Bb..... .....Bb.....
                    """
                )
            )
        ],
        "warm_air": [warm_air(i) for i in range(24)],
        "dark": [darkness(False)],
        "light": [darkness(True)],
        "halo": [glow("y", 32, 90)],
        "slash": [slash(i) for i in range(4)],
        "bullet": [transform.rotate(fire(i, "RoY", 0.9), 90) for i in (0, 2, 4)],
        "shot": [ball("VpP", i) for i in (0, 1)],
        "moth_dust": [ball("VpP", i) for i in (0, 1)],
        "water_surface": [ripples(i) for i in range(16)],
        "water": [water()],
    }
