"""The ruined tower and the temple."""

from itertools import cycle

from ..easel import (
    Easel,
    arch,
    box,
    hoop,
    mirrored,
    moved,
    oval,
    polar,
    polygon,
    sag,
    smooth,
    stroke,
    union,
)
from ..materials import (
    AQUA,
    BLUE,
    BRASS,
    COPPER,
    CORAL,
    CREAM,
    FLAME,
    GREEN,
    IRON,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    ball,
    bricks,
    cylinder,
    folds,
    shingles,
    stalks,
    weathered,
)
from .parts import foliage, plinth, rubble


def _arch_stones(art: Easel, y: int, radius: int, thick: int) -> None:
    ring = hoop(0, y, radius + thick, thick) - box(-99, 0, 99, y - 1)
    art.paint(STONE, ring, weathered, level=4)
    joints = (stroke(1, [(0, y), polar(0, y, 99, angle)]) for angle in range(10, 180, 20))
    art.shade(ring & union(joints), 2)


def belfry(art: Easel) -> None:
    wall = polygon("-46,0 -44,104 0,134 44,104 46,0") - arch(0, 0, 30, 110)
    art.paint(STONE, wall, bricks(12, 6), bevel=2)
    _arch_stones(art, 80, 30, 7)
    art.paint(BLUE, stroke(9, "-52,100 0,137 30,116"), shingles, level=2)
    art.paint(TIMBER, stroke(3, "30,116 50,102"))
    art.paint(STRAW, stroke(1, smooth("20,96 27,60 22,24")) | oval(22, 20, 1.4, 4))
    art.paint(TIMBER, stroke(6, sag((-27, 92), (27, 92), -5)), stalks)
    art.paint(IRON, stroke(2, "0,60 3,46") | oval(3, 45, 4), ball)
    side = smooth("0,92 14,92 15,68 19,58 25,52")
    bell = mirrored(polygon([*side, (24, 50), (0, 48)]))
    art.paint(BRASS, bell, cylinder)
    for y in (56, 59, 80):
        art.shade(bell & stroke(1, sag((-24, y + 1), (24, y + 1), 2)))
    art.dye(TEAL, bell & (oval(13, 86, 5, 7) | oval(20, 55, 4, 3)))
    foliage(art, "-44,0 -36,30 -46,60 -38,92")
    foliage(art, "44,100 40,84 44,70", 3)
    rubble(art, STONE, (50, 9), (34, 5), (-52, 5))


def stained_window(art: Easel) -> None:
    wall = "-44,0 -48,30 -42,36 -46,84 -36,90 -36,112 -22,118 -14,134 8,138 14,126 32,120 36,96"
    art.paint(STONE, polygon(f"{wall} 46,90 42,54 50,46 46,0"), bricks(12, 6), level=2)
    art.paint(STONE, box(-31, 20, 31, 88), weathered)
    _arch_stones(art, 88, 25, 7)
    art.flat(IRON, 1, arch(0, 25, 25, 113))
    for angle, paint in zip(range(0, 360, 45), cycle((AQUA, CORAL))):
        art.paint(paint, oval(*polar(0, 89, 15, angle), 5), level=4)
    art.paint(FLAME, oval(0, 89, 7), ball, level=4)
    for x, paints in ((-17, (AQUA, BLUE)), (0, (FLAME, CORAL)), (17, (AQUA, GREEN))):
        light = arch(x, 27, 6, 64 if x == 0 else 70)
        art.paint(STONE, arch(x, 25, 8, 66 if x == 0 else 72))
        for i, y in light:
            (rising, a), (falling, b) = divmod(y + i - x, 8), divmod(y - i + x, 8)
            art.flat(paints[(rising + falling) % 2], 3 + (y > 44) if a and b else 1, {(i, y)})
    art.paint(STONE, polygon("-35,24 35,24 29,17 -29,17"), level=2)
    foliage(art, "42,0 38,30 44,50 34,80")
    foliage(art, "-36,112 -42,90 -38,74", 3)


def old_banner(art: Easel) -> None:
    cloth = polygon("-19,92 19,92 19,14 15,4 11,16 6,10 0,24 -7,8 -12,12 -19,0") - oval(9, 32, 2, 3)
    art.paint(BLUE, cloth, folds, level=2)
    art.dye(BRASS, cloth & (mirrored(box(14, 0, 15, 92)) | box(-19, 82, 19, 83)))
    hare = oval(0, 50, 8, 7) | stroke(5, "-4,56 -7,72") | stroke(5, smooth("3,56 5,74 11,68"))
    art.paint(STRAW, hare, level=4)
    art.flat(BLUE, 1, mirrored(box(3, 50, 3, 52)) | {(0, 47)})
    art.flat(STRAW, 2, stroke(1, "-22,94 0,106 22,94"))
    art.paint(TIMBER, stroke(3, "-24,93 24,93"))
    art.paint(BRASS, mirrored(oval(26, 93, 2.4)) | oval(0, 106, 2))


def great_roots(art: Easel) -> None:
    art.paint(STONE, polygon("-36,0 -36,62 -20,68 -14,84 24,84 30,60 38,54 38,0"), bricks(12, 6))
    art.flat(IRON, 1, arch(2, 0, 13, 40))
    for width, path in (
        (9, "4,96 34,84 44,40 52,8 74,0"),
        (8, "-6,96 -38,80 -40,30 -56,6 -76,0"),
        (6, "-18,60 -34,48 -26,20 -38,0"),
        (11, "0,100 20,70 16,44 30,20 26,0"),
        (13, "-4,104 -10,72 -24,50 -12,22 -20,0"),
    ):
        art.paint(TIMBER, stroke(width + 3, smooth(path), 3), stalks, bevel=3)
    trunk = stroke(24, smooth("-1,96 -6,112 2,128"), 14)
    boughs = stroke(10, smooth("0,122 18,132 30,146"), 4) | stroke(9, "-2,122 -26,142", 4)
    art.paint(TIMBER, trunk | boughs, stalks, bevel=4)
    for path in ("-46,138 -26,152 0,146", "50,142 30,160 2,150", "-24,156 0,168 26,160"):
        art.paint(GREEN, stroke(16, smooth(path)), level=2)
        for spread in (9, 8, 6):
            foliage(art, path, spread)
    foliage(art, "-30,84 -14,96 10,98", 2)


def owl_statue(art: Easel) -> None:
    plinth(art, 26, 28, AQUA)
    art.paint(STONE, oval(0, 56, 20, 28), ball, level=4)
    art.paint(STONE, oval(0, 52, 12, 19), shingles, level=4)
    for side in (-1, 1):
        wing = polygon(smooth([(14 * side, 76), (29 * side, 66), (22 * side, 32)]))
        art.paint(STONE, wing | oval(19 * side, 58, 6, 17), shingles, bevel=2)
        art.paint(BRASS, oval(7 * side, 30, 4, 2))
    head = oval(0, 86, 21, 15) | mirrored(stroke(7, "13,96 20,105", 3))
    art.paint(STONE, head, weathered, bevel=3)
    for x in (-9, 9):
        art.paint(STONE, oval(x, 86, 8), level=5)
        art.paint(AQUA, oval(x, 86, 5), ball)
        art.flat(AQUA, 0, oval(x, 86, 2))
    art.paint(BRASS, polygon("-3,83 0,86 3,83 0,75"))
    foliage(art, "-26,2 -22,14 -24,24", 2)


def fox_statue(art: Easel) -> None:
    plinth(art, 26, 28, FLAME)
    tail = stroke(9, smooth("10,34 30,36 30,58"), 19) | stroke(19, smooth("30,58 31,70 23,80"), 3)
    art.paint(COPPER, tail, weathered, bevel=4)
    art.dye(CREAM, tail & oval(28, 80, 14, 13))
    art.paint(COPPER, mirrored(oval(11, 39, 8, 10)), bevel=3, level=2)
    art.paint(COPPER, polygon("-13,30 -10,76 10,76 13,30"), cylinder)
    art.flat(COPPER, 1, polygon("-1,29 0,50 1,29"))
    art.paint(CREAM, polygon(smooth("-9,76 -11,62 0,48 11,62 9,76")))
    art.paint(CREAM, mirrored(oval(7, 31, 5, 2)))
    art.paint(COPPER, mirrored(polygon(smooth("3,96 15,116 18,104 16,88"))), bevel=2)
    art.flat(COPPER, 1, mirrored(polygon("9,97 14,106 14,95")))
    head = mirrored(polygon("0,99 11,97 17,88 22,82 12,75 0,70"))
    art.paint(COPPER, head, ball)
    art.dye(CREAM, head & mirrored(oval(13, 75, 11, 8)))
    art.flat(COPPER, 0, mirrored(stroke(1, sag((5, 86), (12, 87), -2))) | oval(0, 74, 2, 1))
    art.paint(FLAME, oval(0, 93, 1.6, 2), level=4)
    foliage(art, "26,2 20,10 24,20", 2)


def frog_statue(art: Easel) -> None:
    plinth(art, 32, 28, GREEN)
    for x in (-25, 25):
        art.paint(TEAL, oval(x, 42, 10, 13) | oval(x * 1.2, 31, 9, 2), bevel=3, level=2)
    art.paint(TEAL, oval(0, 52, 23), ball, weathered)
    art.paint(CREAM, oval(0, 47, 14, 16), ball)
    for side in (-1, 1):
        leg = stroke(8, [(18 * side, 56), (13 * side, 33)], 5) | oval(13 * side, 31, 6, 2)
        art.paint(TEAL, leg, bevel=2)
    art.paint(BRASS, box(-7, 84, 7, 93) | union(oval(x, 96, 1.6, 3) for x in (-6, 0, 6)), cylinder)
    art.paint(TEAL, oval(0, 73, 26, 13) | mirrored(oval(16, 85, 8)), weathered, bevel=3)
    for x in (-16, 16):
        art.paint(STRAW, oval(x, 86, 5), ball, level=4)
        art.flat(TEAL, 0, oval(x, 86, 3, 1))
    art.flat(TEAL, 0, stroke(1, sag((-20, 74), (20, 74), 6)) | mirrored({(3, 78)}))
    foliage(art, "-32,2 -24,8 -12,3", 2)


def brazier(art: Easel) -> None:
    """Its flame is shut in a lamp, high on a pillar, so that it cannot seem to burn anyone."""
    art.glow(FLAME[3], 0, 66, 34)
    art.paint(STONE, box(-5, 0, 5, 48), cylinder, lambda at: -(at.x % 3 == 0))
    art.paint(STONE, polygon("-13,0 -11,5 -6,10 6,10 11,5 13,0"), cylinder)
    art.paint(FLAME, box(-9, 55, 9, 76), level=2)
    for level, size in ((3, 1), (4, 0.7), (5, 0.4)):
        tongue = [(-9, 0), (-8, 10), (1, 15), (1, 22), (8, 10), (8, 0)]
        art.flat(FLAME, level, polygon(smooth((x * size, 56 + y * size) for x, y in tongue)))
    art.paint(BRASS, mirrored(box(9, 55, 10, 76)))
    art.paint(BRASS, oval(0, 56, 15, 10) - box(-16, 57, 16, 70), cylinder)
    roof = mirrored(polygon([*smooth("0,92 6,82 19,79"), (14, 75), (0, 75)]))
    art.paint(TEAL, roof, cylinder)
    art.paint(BRASS, oval(0, 94, 2))


def temple_arch(art: Easel) -> None:
    wall = polygon("-58,70 -58,124 0,152 58,124 58,70") - arch(0, 0, 36, 110)
    art.paint(STONE, wall, bricks(14, 7))
    _arch_stones(art, 74, 36, 9)
    for x in (-48, 48):
        art.paint(STONE, box(x - 9, 0, x + 9, 70), cylinder, lambda at: -(at.x % 4 == 0), level=4)
        for y in (0, 66):
            art.paint(STONE, box(x - 13, y, x + 13, y + 7), weathered, cylinder, level=4)
            art.dye(BRASS, box(x - 13, y + 3, x + 13, y + 4))
    roof = mirrored(stroke(8, smooth("0,156 34,134 62,122 70,128"), 4))
    art.shade(moved(roof, 0, -5))
    art.paint(TEAL, roof, shingles)
    art.paint(BRASS, oval(0, 162, 4), ball)
    for x, y, paint in ((-20, 124, AQUA), (0, 134, FLAME), (20, 124, GREEN)):
        art.paint(BRASS, oval(x, y, 7))
        art.paint(paint, oval(x, y, 5), ball)
        art.flat(IRON, 0, oval(x, y + 1, 1.4) | box(x, y - 3, x, y))
    foliage(art, "-58,118 -54,96 -60,76 -54,50")
    foliage(art, "58,0 52,16 58,34", 3)


LANDMARKS = (
    belfry,
    stained_window,
    old_banner,
    great_roots,
    owl_statue,
    fox_statue,
    frog_statue,
    brazier,
    temple_arch,
)
