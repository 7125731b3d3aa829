"""The two tilesets, and the pictures of the title and the story."""

import math
from random import Random
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pygame import BLEND_RGBA_MULT, Surface, draw, transform

from ..sketch.pixels import canvas, stand
from .cast import PEOPLE, moth, person, wick
from .looks import sky
from .paint import FOLDER, Picture, glow, glowing, grid, row_of, save
from .things import fire

LETTERS = {
    "L": "yy... yy... yy... yy... yy... oo... ooooo",
    "A": ".yyy. yy.yy yy.yy yyyyy yy.yy oo.oo oo.oo",
    "N": "yy..yy yyy.yy yyyyyy yy.yyy yy..yy oo..oo oo..oo",
    "T": "yyyyyy ..yy.. ..yy.. ..yy.. ..yy.. ..oo.. ..oo..",
    "E": "yyyyy yy... yy... yyyy. yy... oo... ooooo",
    "R": "yyyy. yy.yy yy.yy yyyy. yy.yy oo.oo oo.oo",
}


def cottage(width: int, wall: str) -> Surface:
    out = Picture(width, 96)
    out.box("s", width - 32, 4, 14, 30)
    out.box("S", width - 34, 2, 18, 3)
    out.box(wall, 8, 48, width - 16, 48)
    for x in range(8, width - 8, (width - 19) // 4):
        out.box("d", x, 48, 3, 48)
    out.shape("v", (1, 50), (20, 18), (width - 21, 18), (width - 2, 50))
    for y in range(22, 50, 5):
        inset = 20 - (y - 18) * 19 / 32
        out.line("n", (inset, y), (width - 1 - inset, y))
    out.box("d", 4, 50, width - 8, 3)
    out.box("d", 18, 68, 16, 28)
    out.box("b", 20, 70, 12, 26)
    out.box("t", 29, 83, 2, 2)
    art = out.inked()
    for x in range(48, width - 24, 30):
        art.blit(glow("o", 18, 80), (x - 11, 55))
        art.blit(
            transform.scale_by(grid("ddddddd dYydyyd dyydyod ddddddd dyydood dyodood ddddddd"), 2),
            (x, 66),
        )
    return art


def well() -> Surface:
    out = Picture(96, 64)
    for x in (10, 82):
        out.box("b", x, 16, 4, 48)
        out.box("s", x - 6, 52, 14, 12)
        out.box("S", x - 7, 50, 16, 3)
    out.box("B", 12, 27, 72, 3)
    out.line("t", (48, 28), (48, 40))
    out.put(grid("SSSSSSS bBBBBbb bBBBBbb .SSSSS. .bBBbb."), 45, 41)
    out.shape("v", (1, 20), (16, 4), (79, 4), (94, 20))
    for y in (9, 14):
        out.line("n", (20 - y, y), (75 + y, y))
    return out.inked()


def grave(is_cross: bool) -> Surface:
    out = Picture(16, 32)
    if is_cross:
        out.box("s", 6, 6, 4, 26)
        out.box("s", 1, 12, 14, 4)
        out.box("S", 6, 6, 1, 26)
    else:
        out.oval("S", 1, 13, 13, 12)
        out.oval("s", 2, 14, 12, 12)
        out.box("s", 1, 19, 13, 13)
        out.put(grid("NNNNNNN ....... NNN.NNN ....... .NNNNN."), 4, 20)
    return out.inked()


def dead_tree() -> Surface:
    out, chance = Picture(112, 112), Random(8)

    def branch(x: float, y: float, angle: float, length: float, width: int) -> None:
        end = x + length * math.sin(angle), y - length * math.cos(angle)
        out.line("N", (x, y), end, width=width)
        for way in (-1, 1) if width > 1 else ():
            branch(*end, angle + way * chance.uniform(0.2, 0.7), length * 0.72, width - 1)

    branch(56, 112, 0.1, 32, 6)
    return out.art


def leaves() -> Surface:
    out, chance = Picture(176, 96), Random(2)
    for letter, count, lift in ("n", 60, 0), ("e", 70, 5), ("g", 26, 12):
        for _ in range(count):
            angle, far = chance.uniform(0, math.tau), chance.random() ** 0.5
            x, y = 88 + 68 * far * math.cos(angle), 52 - lift + 24 * far * math.sin(angle)
            out.dot(letter, x, y, chance.uniform(7, 15) - lift * 0.45)
    return out.art


def wreck() -> Surface:
    out = Picture(320, 208)
    out.box("d", 164, 0, 6, 160)
    out.shape(
        "N",
        (96, 40),
        (236, 34),
        (228, 100),
        (206, 84),
        (190, 112),
        (150, 92),
        (128, 108),
        (104, 88),
    )
    out.line("d", (90, 40), (242, 33), width=4)
    for end in (12, 146), (306, 146):
        out.line("N", (166, 6), end)
    out.shape("b", (0, 136), (22, 160), (296, 160), (319, 130), (304, 186), (276, 207), (40, 207))
    for y in range(167, 207, 8):
        out.line("d", (10 + (y - 160) * 0.62, y), (306 - (y - 160) * 0.55, y))
    out.shape("k", (200, 176), (216, 170), (232, 182), (226, 204), (204, 198))
    for x in (60, 100, 140, 262):
        out.dot("B", x, 176, 5)
        out.dot("k", x, 176, 3.4)
    return out.art


def window(letters: str) -> Surface:
    out, chance = Picture(48, 96), Random(6)
    for y in range(0, 96, 6):
        for x in range(0, 48, 6):
            out.box(chance.choice(letters), x, y, 5, 5)
    art, hole = canvas(48, 96), canvas(48, 96)
    draw.rect(hole, "white", hole.get_rect(), 0, 0, 24, 24)
    art.fill("#0b0a18")
    art.blit(out.art)
    art.blit(hole, special_flags=BLEND_RGBA_MULT)
    draw.rect(art, "#414a6e", art.get_rect(), 3, 0, 24, 24)
    art.fill("#414a6e", (23, 0, 2, 96))
    return art


def glazing() -> Surface:
    art = canvas(64, 272)
    art.fill((150, 190, 230, 14))
    for y in range(0, 272, 68):
        art.fill("#282c4d", (0, y, 64, 2))
        draw.line(art, (190, 220, 255, 30), (12, y + 34), (34, y + 12), 3)
    art.fill("#282c4d", (0, 0, 3, 272))
    return art


def vent() -> Surface:
    out = Picture(48, 16)
    out.box("s", 1, 11, 46, 5)
    for x in range(4, 44, 6):
        out.box("o", x, 12, 4, 3)
    return glowing(out.inked(), "o", (24, 16), 16)


def thorns() -> Surface:
    out = Picture(16, 16)
    for x, tip in (2, 7), (8, 4), (13, 6):
        out.shape("V", (x - 2, 15), (x, tip), (x + 2, 15))
        out.line("p", (x, tip), (x, tip + 5))
        out.line("P", (x, tip), (x, tip + 1))
    out.box("v", 0, 14, 16, 2)
    return out.inked()


def _write(tileset: Element) -> None:
    indent(tileset, " ")
    path = FOLDER / "tilesets" / f"{tileset.get('name')}.tsx"
    path.write_bytes(tostring(tileset, "UTF-8", xml_declaration=True) + b"\n")


def save_ground() -> None:
    """A look repaints all but the thorns, so the others are plain marks for Tiled."""
    block, plank, sill, back = (Picture(16, 16) for _ in range(4))
    sill.box("S", 0, 13, 16, 3)  # the floor of a slit that only a spark gets through
    block.box("s", 0, 0, 16, 16)
    block.box("S", 0, 0, 15, 15)
    plank.box("t", 0, 0, 16, 5)
    back.box("N", 0, 0, 16, 16)
    hanging = transform.flip(thorns(), False, True)
    save(row_of([block.art, plank.art, thorns(), hanging, sill.art, back.art]), "tilesets/ground")
    tileset = Element("tileset", version="1.8", name="ground", tilewidth="16", tileheight="16")
    tileset.attrib |= {"tilecount": "6", "columns": "6"}
    SubElement(tileset, "image", source="ground.png", width="96", height="16")
    shapes = ("one_way", 0, 0, 16, 5), ("hazard", 2, 9, 12, 7), ("hazard", 2, 0, 12, 7)
    for number, (kind, *box) in enumerate((*shapes, ("solid", 0, 13, 16, 3)), 1):
        group = SubElement(SubElement(tileset, "tile", id=str(number), type=kind), "objectgroup")
        sides = dict(zip(("x", "y", "width", "height"), map(str, box), strict=True))
        SubElement(group, "object", sides, id="1")
    SubElement(tileset, "tile", id="5", type="back_wall")
    _write(tileset)


def save_props() -> None:
    """The maps know these by their order, so add new ones at the end."""
    props = {f"{name}-{i}": person(name, i) for name in PEOPLE for i in (0, 1)} | {
        "cottage": cottage(112, "s"),
        "inn": cottage(144, "b"),
        "well": well(),
        "headstone": grave(False),
        "cross": grave(True),
        "dead-tree": dead_tree(),
        "leaves": leaves(),
        "wreck": wreck(),
        "stained-glass": window("uuuNVvVrB"),
        "window": window("NNNu"),
        "glazing": glazing(),
        "vent": vent(),
    }
    tileset = Element("tileset", version="1.8", name="props", tilewidth="320", tileheight="272")
    tileset.attrib |= {"tilecount": str(len(props)), "columns": "0"}
    for number, (name, art) in enumerate(props.items()):
        save(art, f"tilesets/props/{name}")
        tile, size = SubElement(tileset, "tile", id=str(number)), map(str, art.size)
        SubElement(tile, "image", width=next(size), height=next(size), source=f"props/{name}.png")
        if name.endswith("-0"):
            tile.set("type", "npc")
            animation = SubElement(tile, "animation")
            for frame in (number, number + 1):
                SubElement(animation, "frame", tileid=str(frame), duration="600")
    _write(tileset)


def logo() -> Surface:
    out, x = Picture(220, 84), 14
    for letter in "LANTERN":
        art = transform.scale_by(grid(LETTERS[letter]), 4)
        out.put(art, x, 50)
        x += art.width + 6
    out.put(fire(1, size=2.5), 92, 6)
    return glowing(out.inked(), "y", (107, 32), 30)


def headland(is_lit: bool, boats: int, moth_at: tuple[int, int] | None = None) -> Surface:
    """A page of the story. `boats` is how near to home they are, in pixels."""
    out = Picture(426, 170)
    out.put(sky(), -170, -100)
    out.put(sky().subsurface(170, 310, 426, 60), 0, 112)
    for x, y in (290, 130), (345, 140), (385, 127):
        out.shape("w", (x - boats, y), (x - boats, y - 13), (x + 8 - boats, y))
        out.shape(
            "k", *((x + dx - boats, y + dy) for dx, dy in ((-6, 2), (11, 2), (8, 5), (-3, 5)))
        )
        out.dot("y", x - 4 - boats, y, 1)
    if is_lit:
        beam = canvas(426, 170)
        for spread, opacity in (44, 40), (20, 80):
            draw.polygon(
                beam, (255, 243, 176, opacity), [(110, 37), (426, 70 - spread), (426, 70 + spread)]
            )
        out.put(beam, 0, 0)
        out.put(glow("y", 30, 200), 80, 7)
    out.shape("S", (102, 45), (118, 45), (124, 118), (96, 118))
    out.shape("s", (113, 45), (118, 45), (124, 118), (115, 118))
    for y, half in (60, 9), (88, 12):
        out.box("r", 110 - half, y, 2 * half + 1, 12)
    out.box("Y" if is_lit else "N", 104, 31, 13, 12)
    out.box("k", 99, 43, 23, 3)
    out.shape("k", (101, 31), (110, 22), (119, 31))
    out.shape("k", (0, 122), (60, 114), (140, 116), (158, 132), (166, 156), (190, 170), (0, 170))
    for x in (14, 42, 66):
        out.shape("n", (x, 122), (x, 108), (x + 9, 100), (x + 18, 108), (x + 18, 122))
        out.box("y", x + 7, 110, 3, 4)
    stand(out.art, wick(), 138, 118)
    if moth_at:
        stand(out.art, moth(1.5, 1), *moth_at)
    return out.art


def story() -> dict[str, Surface]:
    return {
        "lit": headland(True, 0),
        "dark": headland(False, 0, (110, 50)),
        "home": headland(True, 90),
        "moon": headland(True, 110, (296, 62)),
    }
