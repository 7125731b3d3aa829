"""The beach where the race starts, and the sea stacks."""

from itertools import cycle

from ..easel import (
    Easel,
    arch,
    box,
    hoop,
    mirrored,
    moved,
    oval,
    polygon,
    sag,
    smooth,
    stroke,
    words,
)
from ..materials import (
    BLUE,
    BRASS,
    CORAL,
    CREAM,
    DRIFTWOOD,
    FLAME,
    IRON,
    SANDSTONE,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    ball,
    boards,
    bricks,
    cylinder,
    folds,
    stalks,
    weathered,
)
from .parts import bunting, foliage, lantern, rubble, scallops, streamer, window


def start_banner(art: Easel) -> None:
    bunting(art, (-70, 78), (70, 78), 14)
    cloth = polygon(sag((-60, 112), (60, 112), 5) + sag((60, 84), (-60, 84), 6))
    art.flat(IRON, 2, mirrored(stroke(1, "60,112 70,116") | stroke(1, "60,84 70,88")))
    art.paint(CREAM, cloth, bevel=2, level=4)
    art.dye(TEAL, cloth - (moved(cloth, 0, 3) & moved(cloth, 0, -3)))
    art.paint(BLUE, words("START", 0, 87, 2), level=2)
    for x, paint in ((-72, CORAL), (72, STRAW)):
        art.paint(CREAM, box(x - 2, 0, x + 2, 118), cylinder)
        for y in range(0, 110, 14):
            art.dye(TEAL, polygon([(x - 2, y), (x + 2, y + 4), (x + 2, y + 10), (x - 2, y + 6)]))
        streamer(art, paint, x, 120)
        art.paint(BRASS, oval(x, 120, 3), ball)
        for dx, y, colour in ((-9, 56, CORAL), (8, 60, BLUE), (-1, 50, STRAW)):
            art.flat(CREAM, 2, stroke(1, [(x + dx, y), (x, 30)]))
            art.paint(colour, oval(x + dx, y, 6, 7), ball, level=4)
        rubble(art, SANDSTONE, (x - 4, 6), (x + 5, 5))


def beach_huts(art: Easel) -> None:
    for x, top, paint, roof in (
        (-50, 46, TEAL, BLUE),
        (50, 44, CORAL, TEAL),
        (0, 52, STRAW, CORAL),
    ):
        art.paint(DRIFTWOOD, moved(mirrored(box(15, 0, 18, 6)), x, 0), level=2)
        wall = polygon([(x - 20, 5), (x - 20, top), (x, top + 17), (x + 20, top), (x + 20, 5)])
        art.paint(paint, wall, boards(4))
        art.dye(CREAM, {(i, y) for i, y in wall if i // 4 % 2 and y < top - 3})
        art.paint(CREAM, arch(x, 5, 10, 40), level=4)
        art.paint(roof, arch(x, 5, 8, 38), boards(4))
        art.flat(BRASS, 5, oval(x + 5, 19, 1))
        art.paint(CREAM, oval(x, top + 3, 4), level=4)
        art.flat(BLUE, 1, oval(x, top + 3, 2))
        eaves = stroke(5, [(x - 23, top - 2), (x, top + 18), (x + 23, top - 2)])
        art.shade(moved(eaves, 0, -4))
        art.paint(roof, eaves)
        art.paint(CREAM, oval(x, top + 22, 2))
        art.paint(DRIFTWOOD, box(x - 10, 0, x + 10, 4), boards(3, upright=False))
    art.paint(BLUE, oval(77, 18, 5, 22), cylinder, level=4)
    art.dye(CREAM, box(76, 0, 77, 40))


def sailing_boat(art: Easel) -> None:
    art.flat(TIMBER, 1, stroke(1, "-52,26 -4,112 50,30"))
    main = polygon([*smooth("-7,106 -34,80 -46,38"), (-7, 35)])
    art.paint(CREAM, main, folds, level=4)
    art.dye(CORAL, main & (stroke(7, "-50,54 0,58") | stroke(2, "-50,63 0,67")))
    art.paint(
        TEAL, polygon(smooth("0,100 32,70 44,33") + smooth("44,33 18,38 4,32")), folds, level=4
    )
    art.paint(TIMBER, stroke(3, "-4,20 -4,112") | stroke(2, "-48,36 -4,33"), level=4)
    streamer(art, STRAW, -4, 108)
    hull = polygon(sag((-52, 26), (54, 30), 6) + smooth("54,30 44,4 20,0 -44,0 -52,26"))
    art.paint(BLUE, hull, boards(5, upright=False), bevel=4)
    art.dye(CREAM, hull - moved(hull, 0, -6) - box(-60, 0, 60, 14))
    art.paint(TIMBER, stroke(2, sag((-53, 26), (55, 30), 6)))
    art.paint(CREAM, hoop(-24, 13, 7, 3), level=4)
    art.dye(TEAL, hoop(-24, 13, 7, 3) & (box(-25, 0, -23, 30) | box(-40, 12, 0, 14)))
    rubble(art, SANDSTONE, (-44, 6), (34, 7), (45, 4))


def parasol(art: Easel) -> None:
    art.paint(TIMBER, stroke(2, "-14,0 -14,66"), level=4)
    dome = oval(-14, 46, 34, 17) - box(-50, 0, 30, 46)
    for lobe in scallops(-48, 20, 47, 4):
        dome |= lobe
    art.paint(CREAM, dome, ball, level=4)
    for half, paint in zip((36, 23, 9), cycle((TEAL, CREAM))):
        art.dye(paint, dome & oval(-14, 42, half, 24))
    art.paint(SANDSTONE, box(8, 0, 40, 11), bricks(6, 4), level=4)
    for x, top in ((24, 26), (8, 16), (40, 17)):
        tower = polygon([(x - 6, 0), (x - 4, top), (x + 4, top), (x + 6, 0)])
        art.paint(SANDSTONE, tower - moved(mirrored(box(2, -1, 2, 0)), x, top), cylinder, level=4)
        art.flat(SANDSTONE, 1, arch(x, top - 9, 1, top - 5))
    art.flat(SANDSTONE, 1, arch(24, 0, 3, 8))
    streamer(art, CORAL, 24, 22)
    art.paint(STRAW, oval(-32, 7, 7), ball, level=4)
    art.dye(BLUE, oval(-32, 7, 7) & (oval(-39, 10, 9) - oval(-42, 11, 7)))


def lighthouse(art: Easel) -> None:
    for alpha, spread in ((30, 20), (56, 10)):
        beam = [(0, 166), (84, 166 + spread), (88, 166), (84, 166 - spread)]
        art.haze(FLAME[5], alpha, mirrored(polygon(beam)))
    art.glow(FLAME[4], 0, 166, 30)
    art.paint(CREAM, box(18, 0, 56, 30), bricks(8, 4))
    art.paint(BLUE, polygon("16,30 16,46 48,46 60,30"), boards(4))
    window(art, TEAL, 42, 11, 4, 11)
    tower = polygon("-27,0 -15,148 15,148 27,0")
    art.paint(CREAM, tower, cylinder, weathered, level=4)
    for y in (34, 74, 114):
        art.dye(TEAL, tower & polygon([(-30, y - 8), (30, y + 6), (30, y + 26), (-30, y + 12)]))
    art.paint(STONE, polygon("-30,0 -27,20 27,20 30,0"), bricks(10, 5), cylinder)
    art.paint(STONE, arch(-3, 0, 10, 32), level=4)
    art.paint(TIMBER, arch(-3, 0, 7, 29), boards(4))
    for y in (58, 94, 126):
        window(art, STONE, -2, y, 2, 9)
    art.paint(IRON, polygon("-15,143 -22,151 22,151 15,143"), cylinder)
    art.paint(FLAME, box(-11, 152, 11, 175), level=4)
    art.flat(FLAME, 5, oval(0, 166, 5, 7))
    art.flat(IRON, 3, mirrored(box(11, 152, 11, 175) | box(5, 152, 5, 175)))
    for x in range(-21, 22, 6):
        art.flat(IRON, 2, box(x, 152, x, 159) | box(-21, 159, 21, 159))
    art.paint(TEAL, oval(0, 176, 14, 12) - box(-20, 0, 20, 175), ball)
    art.paint(BRASS, oval(0, 191, 2) | box(0, 188, 0, 198))
    rubble(art, STONE, (-32, 10), (-44, 5), (22, 7), (60, 6))


def wreck(art: Easel) -> None:
    art.flat(TIMBER, 1, stroke(1, sag((24, 134), (-70, 74), 12)) | stroke(1, "24,134 50,30"))
    rag = "-14,122 54,102 52,78 44,84 38,68 28,80 16,70 10,86 -2,78 -8,92 -20,88"
    art.paint(TIMBER, stroke(6, "-6,30 26,142", 3))
    art.paint(CREAM, polygon(rag) - oval(28, 94, 4, 3) - oval(2, 102, 2, 4), folds)
    art.paint(TIMBER, stroke(3, "-20,124 60,101"))
    art.paint(TIMBER, polygon("-50,0 -50,40 30,24 70,0"), boards(5, upright=False), level=1)
    for x, top in ((22, 50), (38, 48), (54, 42), (68, 32)):
        rib = smooth([(x - 8, 0), (x + 7, top / 3), (x + 3, top)])
        art.paint(TIMBER, stroke(6, rib, 4), stalks)
    art.paint(TIMBER, stroke(4, smooth("10,36 50,34 78,22 84,0")), stalks, level=2)
    torn = "-48,74 -46,56 -8,44 18,40 8,34 26,28 14,22 36,15 28,9 52,4 48,0"
    hull = polygon(smooth("-56,0 -80,26 -84,82")) | polygon(f"-56,0 -84,82 {torn}")
    art.paint(TIMBER, hull, lambda at: -((at.y + at.x // 4) % 6 == 0), weathered, bevel=3)
    art.dye(TEAL, hull & stroke(9, "-90,60 20,32"))
    art.paint(BRASS, stroke(2, "-86,82 -48,74 -46,56 -8,45"), level=2)
    for x, y in ((-58, 34), (-36, 29), (-14, 23)):
        art.paint(BRASS, oval(x, y, 5))
        art.flat(IRON, 1, oval(x, y, 3))
    for x in (-73, -61):
        art.flat(IRON, 1, arch(x, 48 - x // 5, 3, 58 - x // 5))
    art.paint(TIMBER, stroke(2, "-84,82 -88,92 -96,92"))
    lantern(art, -96, 91)
    foliage(art, "-66,10 -50,3 -20,6 10,2", 3, TEAL)
    rubble(art, STONE, (-68, 10), (-82, 5), (60, 7), (86, 5))


def _gull(art: Easel, x: int, y: int) -> None:
    tail = polygon([(x, y - 3), (x - 13, y + 4), (x, y + 4)])
    head = stroke(6, [(x + 4, y + 2), (x + 5, y + 8)])
    art.paint(CREAM, oval(x, y, 7, 4) | tail | head, level=4, bevel=2)
    art.paint(STONE, stroke(5, [(x, y), (x - 11, y + 3)], 1))
    art.flat(STRAW, 3, stroke(2, [(x + 8, y + 8), (x + 12, y + 7)], 1))
    art.flat(IRON, 0, {(x + 6, y + 9)})


def gull_nests(art: Easel) -> None:
    for x, top in ((-22, 40), (26, 26), (2, 66)):
        art.paint(DRIFTWOOD, arch(x, 0, 7, top + 4), stalks, cylinder)
        for y in (14, 17, 20):
            art.paint(SANDSTONE, stroke(2, sag((x - 7, y), (x + 7, y), 2)))
    art.paint(SANDSTONE, stroke(2, sag((-15, 32), (-5, 46), 8)))
    _gull(art, 2, 76)
    _gull(art, 27, 36)
    art.flat(STRAW, 2, box(26, 30, 26, 31) | box(29, 30, 29, 31))
    for x in (-27, -22, -17):
        art.paint(TEAL, oval(x, 48, 2, 3), level=5)
    for x, y in ((2, 72), (-22, 46)):
        art.paint(STRAW, oval(x, y, 13, 7) - box(x - 14, y + 1, x + 14, y + 9), stalks, level=2)
        for dx in range(-14, 10, 5):
            art.flat(STRAW, 4, stroke(1, [(x + dx, y - dx % 3), (x + dx + 7, y - 1 - dx % 4)]))
    foliage(art, "-30,3 0,5 32,2", 2, TEAL)


LANDMARKS = (start_banner, beach_huts, sailing_boat, parasol, lighthouse, wreck, gull_nests)
