"""Floors that crumble or carry, the teleport, and the carrot."""

import math

from pygame import Surface, transform

from ..pixels import canvas, grids, outlined, stand
from .shading import glinting, recoloured, stack
from .sprite import Sprite, centred, plot, slab, standing

CLODS = grids("""
.FFFFFFHFFFFFH. .FFFFHFFFFFFFH. .FFFFFFFFHFFFH.
FHHHHHbHHHHHHHh FHHHHbHHHHHHHHh FHHHHHHHHbHHHHh
HHhhhhBHhhhhhhb HHhhhBHhhhhbhhb HHhhhhhhBHhhhhb
HhhhhBHhhhhHhhb HhhhhhBHhhhhhhb HhhHhhhBHhhhhhb
hhhhhBhhhhhhhbb hhHhhhBhhhhhhbb hhhhhhhBhhhbhbb
bhhbbKBbhhhbbbB bhhhbbKBbbhhbbB bbhhhbbKBbhbbbB
.BBBKKKKBBBBBB. .BBBBKKKKBBBBB. .BBBBBKKKKBBBB.
.KKKHHHhKKKKKK. KKKKKKKHhKKKKK. .KKKKKHHHhKKKKK
HHhKhhhhhKHHhb. HHHhhKHhhbKHHhb HHhhKHhhhhbKHhb
hhbKhhhhbKhhbb. hhhhbKhhhbKhhbB hhhbKhhhhhbKhbB
bbBKbhhbbKbbbB. bhhbbKbhbBKbbB. bbbBKbhhbbBK.B.
.B..bbbbB..BB.. .bbbB..bbB..B.. .BB..bbbbB.....
.....bBB....... ..BB....B...... ......bBB......
......B........ ............... .......B.......
""")
CARROT, PEBBLE = grids("""
.....Ee....... .HHh
.Ee..EeG..Ee.. Hhhb
.EeG.EeG.EeG.. hhbB
..eeGKeGKeeG.. .bB.
...eGKeGKeG... ....
....GGeGGg.... ....
...KKKGgKKK... ....
..OYYYKKOOOO.. ....
.OYyyYOOOOOOR. ....
.OYyYOOOOOOOR. ....
.OYYOOOOooORR. ....
.ooYOOOOOOORr. ....
..OYOOOOOORR.. ....
..OYOOOOOORr.. ....
..OYooOOORR... ....
...OYOOOORr... ....
...OYOOooR.... ....
....OOOORr.... ....
....OOORR..... ....
.....OORr..... ....
.....ORr...... ....
......R....... ....
""")
BELT_FRAMES, BELT_HEIGHT = 16, 16


def conveyor(frame: int) -> Surface:
    """It runs to the right, a pixel a frame. Its ends are 8 pixels wide; the rest repeats."""

    def letter(x: int, y: int) -> str:
        hub = min(max(x, 7.5), 39.5)
        radius = math.hypot(x - hub, y - 7.5)
        if radius > 8.1:
            return ""
        if radius > 7.1 or 3.6 < radius <= 4.6:
            return "K"
        if radius > 4.6:
            angle = math.atan2(x - hub, 7.5 - y)
            along = x if y < 8 else -x
            travelled = along if x == hub else angle * 5
            cleat = (travelled - frame) % 16 < 8
            return ("sS", "Yy")[cleat][radius > 6.1] if y < 8 else "dO"[cleat]
        if x != hub or min(x, 47 - x) < 12:
            hub = 7.5 if x < 24 else 39.5
            spoke = (math.atan2(y - 7.5, x - hub) / math.tau * 32 - frame) % 16 < 8
            return "LS"[spoke] if math.hypot(x - hub, y - 7.5) <= 3.6 else "n"
        return "n"

    return plot(48, BELT_HEIGHT, letter)


def belt_arrow(lit: bool) -> Surface:
    return plot(6, 6, lambda x, y: "TC"[lit] * (0 <= x - 2.5 + abs(y - 2.5) < 3))


def casing(x: int, y: int) -> str:
    """Under a conveyor that is taller than its belt."""
    if 15 in (x, y):
        return "K"
    if x in (2, 12) and y in (2, 12):
        return "L"
    if 4 <= x <= 10 and 4 <= y <= 10:
        return "dS"[y % 2]
    return "S" if 0 in (x, y) else "d" if 14 in (x, y) else "s"


def teleport(frame: int) -> Surface:
    """A whirl in a steel hoop, with lamps that chase round it."""

    def letter(x: int, y: int) -> str:
        across, down = (x - 12.5) / 13, (y - 17.5) / 18
        radius, turn = math.hypot(across, down), math.atan2(down, across) / math.tau
        inner = math.hypot((x - 12.5) / 10, (y - 17.5) / 15)
        if radius > 1:
            return ""
        if inner > 1:
            if turn * 8 % 1 < 0.3:
                return "y" if (math.floor(turn * 8) - frame) % 4 == 0 else "O"
            return "sSLW"[round(1.4 - (across + down))]
        if inner > 0.9:
            return "K"
        arm = (turn * 2 + inner * 1.5 + frame / 8) % 1
        return "ntTCWW"[min(5, int((1 - inner) * 3.6 + arm * 2.2))]

    out = stack(30, 40, (plot(26, 36, letter), 2, 1))
    stand(out, slab(24, 4, "dsSL"), 15, 41)
    return out


def warp(age: int) -> Surface:
    """A column of light that narrows and rises."""
    half = (9, 11, 8, 5, 3, 1.5)[age]

    def letter(x: int, y: int) -> str:
        room = half * math.sqrt(max(0, 1 - ((y - 36 + age * 2) / (16 + age * 2)) ** 2))
        depth = room - abs(x - 11.5)
        return (
            ""
            if depth <= 0 or (age > 2 and (y + age) % 6 < age - 2)
            else "TCW"[min(2, int(depth / 1.5))]
        )

    return plot(24, 64, letter)


def sprites() -> dict[str, Sprite]:
    carrot, thin = outlined(CARROT), [clod.subsurface(0, 0, 15, 7) for clod in CLODS]
    clods = [canvas(17, 16) for _ in CLODS]
    for frame, clod in zip(clods, CLODS, strict=True):
        frame.blit(outlined(clod))
    packed = plot(16, 16, lambda x, y: "b")
    packed.blit(clods[0])
    return {
        "carrot": centred(glinting(carrot)),
        "empty_carrot": centred([recoloured(carrot, "EeGgyYOoRr", "ssddsssddd")]),
        "crumble": Sprite(clods, (0, 0)),
        "crumble_thin": Sprite([outlined(clod) for clod in thin], (0, 0)),
        "crumble_fill": centred([packed]),
        "clod": centred(clods),
        "pebble": centred(outlined(transform.rotate(PEBBLE, 90 * i)) for i in range(4)),
        "conveyor": centred(conveyor(i) for i in range(BELT_FRAMES)),
        "belt_arrow": centred(belt_arrow(lit) for lit in (True, False, False)),
        "conveyor_fill": centred([plot(16, 16, casing)]),
        "teleport": standing(teleport(i) for i in range(8)),
        "warp": centred(warp(age) for age in range(6)),
    }
