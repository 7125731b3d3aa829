"""The mine and the gorge."""

from ..easel import (
    Easel,
    arch,
    box,
    mirrored,
    moved,
    oval,
    polar,
    polygon,
    sag,
    smooth,
    stroke,
    words,
)
from ..materials import (
    AQUA,
    BRASS,
    COPPER,
    CORAL,
    CREAM,
    IRON,
    SANDSTONE,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    ball,
    boards,
    cylinder,
    plates,
    shingles,
    stalks,
    weathered,
)
from .parts import chain, foliage, lantern, lattice, rubble, wheel, window


def headframe(art: Easel) -> None:
    art.flat(IRON, 4, stroke(1, "-14,160 68,40") | stroke(1, "-30,60 -30,140"))
    art.paint(TIMBER, stroke(5, "-16,122 50,0"), stalks, level=2)
    art.paint(IRON, arch(-30, 26, 11, 60) - arch(-30, 30, 8, 54), plates(5, 40))
    art.flat(IRON, 3, box(-33, 30, -33, 54) | box(-27, 30, -27, 54))
    wheel(art, COPPER, -30, 146, 23, 10)
    heights = (0, 66, 96, 124)
    left = [(-60 + y / 7, float(y)) for y in heights]
    right = [(-y / 7, float(y)) for y in heights]
    lattice(art, TIMBER, left[1:], right[1:])
    art.paint(TIMBER, stroke(6, left) | stroke(6, right), stalks)
    art.paint(TIMBER, stroke(4, "-42,124 -30,146 -18,124"))
    art.paint(BRASS, oval(-30, 146, 3), ball)
    for x, y in left[1:] + right[1:]:
        art.paint(IRON, oval(x, y, 2), level=4)
    art.paint(TIMBER, polygon("34,0 34,36 60,54 86,36 86,0"), boards(5))
    art.paint(TEAL, stroke(6, "30,34 60,56 90,34"), shingles, level=2)
    window(art, TIMBER, 60, 14, 7, 18)
    art.paint(SANDSTONE, polygon("-50,72 -10,74 -10,87 -50,85"), weathered)
    art.flat(TIMBER, 1, words("MINE", -30, 76))
    art.paint(TIMBER, stroke(2, "-52,64 -72,66"))
    lantern(art, -70, 64)
    rubble(art, STONE, (-62, 8), (4, 7), (18, 11), (88, 5))


def _prism(art: Easel, x: int, y: int, length: int, angle: int, warm: bool = False) -> None:
    """A crystal. Its end is blunt, unlike a spike's."""
    paint, half = CORAL if warm else AQUA, 2 + length / 8
    neck, tip = polar(x, y, length - half, angle), polar(x, y, length, angle)
    left, right = (
        [
            polar(at[0], at[1], out, angle + turn)
            for at, out in (((x, y), half * 0.7), (neck, half), (tip, half / 3))
        ]
        for turn in (90, -90)
    )
    art.paint(paint, polygon(left + right[::-1]), level=2)
    art.flat(paint, 3, polygon([*left, tip, (x, y)]))
    art.flat(paint, 4, polygon([*left[1:], right[2], polar(*neck, 2, angle + 180)]))
    art.flat(paint, 5, stroke(1, [polar(x, y, length / 2, angle), tip]))


def mine_cart(art: Easel) -> None:
    art.glow(AQUA[3], 0, 36, 30)
    for x, length, angle in ((-12, 20, 118), (12, 22, 62), (0, 27, 94)):
        _prism(art, x, 28, length, angle, warm=x > 0)
    for x, y in ((-19, 33), (19, 33), (-8, 35), (7, 34)):
        art.paint(STONE, oval(x, y, 6, 4), ball, level=2)
    art.paint(COPPER, polygon("-26,31 26,31 21,9 -21,9"), plates(13, 40), weathered, level=2)
    art.paint(IRON, stroke(3, "-27,31 27,31") | stroke(3, "-26,9 26,9"))
    for x in (-13, 13):
        wheel(art, IRON, x, 7, 7, 6)
    art.paint(TIMBER, stroke(2, "42,0 33,32"), level=4)
    art.paint(IRON, stroke(3, smooth("23,26 33,36 44,33"), 1), level=4)
    rubble(art, STONE, (-36, 6), (-45, 3))


def timbering(art: Easel) -> None:
    art.paint(TIMBER, polygon("-46,0 -42,70 0,96 42,70 46,0"), boards(7, upright=False), level=2)
    art.shade(oval(0, 72, 20), -1)
    art.flat(IRON, 0, polygon("-26,0 -24,44 -12,56 12,56 24,44 26,0"))
    art.flat(IRON, 1, stroke(2, "-14,12 -13,32 -6,39 6,39 13,32 14,12"))
    art.paint(TIMBER, stroke(4, "-28,0 -25,44 -12,58 12,58 25,44 28,0"), stalks)
    art.flat(IRON, 3, mirrored(stroke(1, "18,0 5,14")))
    for y in (2, 7, 11):
        art.flat(TIMBER, 2, box(y - 20, y, 20 - y, y))
    for path in ("-48,0 -44,72", "48,0 44,72", "-48,68 0,100", "48,68 0,100"):
        art.paint(TIMBER, stroke(9, path), stalks, bevel=2)
    for x, y in ((-44, 70), (44, 70), (0, 99), (-47, 12), (47, 12)):
        art.paint(IRON, box(x - 5, y - 3, x + 5, y + 3))
        art.flat(IRON, 5, {(x - 3, y), (x + 3, y)})
    chain(art, 0, 83, 96)
    lantern(art, 0, 83)
    foliage(art, "-40,78 -48,66 -48,48", 3, TEAL)
    rubble(art, STONE, (-55, 8), (54, 6), (40, 4))


def hanging_lamps(art: Easel) -> None:
    for x, y in ((-46, 52), (46, 46), (0, 34)):
        chain(art, x, y, 84)
        lantern(art, x, y)
    art.flat(TIMBER, 3, stroke(1, sag((-46, 82), (0, 82), 14) + sag((0, 82), (46, 82), 11)))


def great_crystal(art: Easel) -> None:
    art.glow(AQUA[3], 0, 44, 66)
    # A split geode, since a fan of points beside the track would pass for spikes.
    art.paint(IRON, stroke(76, [(-4, 32), (4, 36)]), level=1)
    for level, width in ((0, 62), (1, 50), (0, 42), (1, 30)):
        art.flat(AQUA, level, stroke(width, [(-4, 32), (4, 36)]))
    rubble(art, IRON, (-28, 11), (26, 10), (-6, 8), (10, 6), (-44, 5), (42, 5))


def broken_bridge(art: Easel) -> None:
    """Its foot belongs far down a cliff's face: the posts stand on the brink, 96 pixels up."""
    brink = 96
    art.paint(TIMBER, stroke(6, [(-30, brink), (-33, brink + 40)]), stalks, level=2)
    art.paint(STRAW, stroke(1, sag((-62, brink + 1), (-32, brink + 34), 4)), level=2)
    art.paint(STRAW, stroke(1, sag((-32, brink + 35), (-8, brink + 42), 5)), level=2)
    deck = smooth([(-4, brink + 2), (18, brink - 6), (22, 50), (10, 24), (16, 6)])
    far = [(x + 17, y + 9) for x, y in deck]
    art.paint(STRAW, stroke(1, [(-8, brink + 10), *far[:-6]]), level=2)
    art.paint(STRAW, stroke(1, deck), level=2)
    for i, (x, y) in enumerate(sorted(stroke(1, deck), key=lambda at: -at[1])[10:-8:8]):
        if i not in (4, 8):
            end = polar(x, y, 11 if i in (3, 6) else 23, -50 if i > 8 else 26 - i % 3 * 7)
            art.paint(SANDSTONE, stroke(5, [(x - 2, y - 1), end]), weathered, level=2 + i % 2)
    rail = smooth([(-8, brink + 42), (30, brink + 16), (50, 70), (44, 44), (52, 34)])
    for knot in rail[6:20:4]:
        art.flat(STRAW, 2, stroke(1, [knot, polar(*knot, 15, 262)]))
    art.paint(STRAW, stroke(2, rail), weathered)
    art.paint(TIMBER, stroke(9, [(-10, brink + 2), (-7, brink + 50)]), stalks, bevel=2)
    for y in (8, 11, 39, 42):
        art.paint(STRAW, stroke(2, sag((-14, brink + y), (-4, brink + y), 1)))
    art.paint(TEAL, stroke(4, smooth("-12,143 -22,149 -28,141 -38,146"), 1))


def great_bones(art: Easel) -> None:
    spine = smooth("-46,26 -20,66 30,68 66,26 100,4")
    for x, y in spine[10:27:3]:
        rib = smooth([(x + 4, y), (x + 20, y * 0.6), (x + 12, 0)])
        art.paint(TIMBER, stroke(4, rib, 3))
    for x, y in spine[10:27:3]:
        rib = smooth([(x, y), (x - 16, y * 0.62), (x - 7, 0)])
        art.paint(CREAM, stroke(6, rib, 3), weathered, bevel=2, level=4)
    joints = sorted(stroke(1, spine), reverse=True)[::8]
    for x, y in joints:
        size = 5 - max(0, x - 30) / 26
        art.paint(CREAM, oval(x, y, size), ball, level=4)
    art.paint(CREAM, stroke(6, "-52,4 -94,2"), level=2)
    skull = oval(-58, 21, 18, 16) | polygon(smooth("-60,34 -104,20 -104,5 -60,6"))
    art.paint(CREAM, skull, weathered, bevel=4, level=4)
    art.flat(
        CREAM, 0, oval(-62, 23, 5, 6) | oval(-91, 16, 3, 1) | stroke(1, "-52,36 -54,31 -50,27")
    )
    art.flat(CREAM, 1, oval(-76, 17, 3, 2))
    for x in range(-94, -62, 6):
        art.paint(CREAM, oval(x, 6, 1.6, 2), level=4)
    art.dye(SANDSTONE, {at for at, (paint, _) in art.pixels.items() if paint is CREAM})
    rubble(art, SANDSTONE, (-38, 6), (20, 5), (60, 4))


def totem(art: Easel) -> None:
    for i, paint in enumerate((CORAL, CREAM, TEAL)):
        feather = stroke(
            8, smooth([(8, 94 + i * 4), (24, 90 + i * 7), (30 + i * 6, 94 + i * 10)]), 5
        )
        art.paint(paint, mirrored(feather))
    for y, paint in ((0, TIMBER), (30, TEAL), (60, SANDSTONE), (90, TEAL)):
        art.paint(paint, arch(0, y, 13, y + 36) if y == 90 else box(-13, y, 13, y + 29), cylinder)
        art.paint(CORAL, box(-14, y, 14, y + 3), cylinder)
        art.flat(CREAM, 4, {(x, y + 1 + x % 4 // 2) for x in range(-13, 14, 2)})
        art.paint(CREAM, mirrored(oval(6, y + 21, 4)), level=4)
        asleep = stroke(1, sag((3, y + 21), (9, y + 21), 2))
        art.flat(TIMBER, 0, mirrored(asleep if y == 30 else oval(6, y + 21, 1.5)))
        if y == 90:
            art.paint(STRAW, polygon("-4,109 4,109 3,101 0,96 -3,101"), cylinder)
        else:
            art.flat(TIMBER, 0, stroke(2, sag((-8, y + 11), (7, y + 11), 3)))
            art.paint(CORAL, oval(0, y + 15, 2.4, 2))
    art.paint(CREAM, mirrored(box(1, 64, 2, 68)), level=4)
    rubble(art, SANDSTONE, (-16, 6), (16, 5))


def water_tower(art: Easel) -> None:
    legs = [(-34.0, 0.0), (-28.0, 42.0), (-22.0, 80.0)]
    art.paint(IRON, box(-2, 0, 2, 80), cylinder)
    lattice(art, TIMBER, legs, [(-x, y) for x, y in legs])
    tank = box(-31, 82, 31, 128) | oval(0, 82, 31, 5)
    art.paint(TIMBER, tank, boards(5), cylinder, level=4)
    for y in (88, 122):
        art.paint(IRON, stroke(2, sag((-32, y), (31, y), 3)))
    drop = oval(-4, 99, 7) | polygon("-10,102 -4,114 2,102")
    art.paint(AQUA, drop, ball)
    roof = polygon([(0, 152), *sag((-37, 128), (37, 128), 3)])
    art.shade(moved(roof, 0, -4))
    art.paint(TEAL, roof, shingles, cylinder)
    art.paint(BRASS, oval(0, 154, 2))
    art.flat(IRON, 3, stroke(1, "32,120 54,86"))
    art.paint(COPPER, stroke(5, smooth("30,92 56,88 58,76")))
    for y in (66, 52, 32):
        art.flat(AQUA, 4, oval(58, y, 1, 2))
    art.paint(TIMBER, polygon("48,14 68,14 66,0 50,0"), boards(4), cylinder)
    art.flat(AQUA, 3, oval(58, 14, 8, 1))


LANDMARKS = (
    headframe,
    mine_cart,
    timbering,
    hanging_lamps,
    great_crystal,
    broken_bridge,
    great_bones,
    totem,
    water_tower,
)
