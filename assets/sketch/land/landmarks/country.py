"""The farm on the long hill, and the fair."""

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
    BLUE,
    BRASS,
    BRICK,
    CORAL,
    CREAM,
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
    shingles,
    stalks,
    weathered,
)
from .parts import FESTIVE, bunting, foliage, lantern, scallops, streamer, wheel, window


def windmill(art: Easel, size: float = 1) -> None:
    """At a smaller size it stands in the meadow's backdrop."""
    hub = 0, round(116 * size)
    tower = polygon((x * size, y * size) for x, y in ((-32, 0), (-19, 108), (19, 108), (32, 0)))
    art.paint(CREAM, tower, cylinder, weathered)
    if size == 1:
        art.paint(STONE, polygon("-34,0 -30,24 30,24 34,0"), bricks(9, 5), cylinder)
        art.paint(STONE, arch(-2, 0, 11, 35), level=4)
        art.paint(TIMBER, arch(-2, 0, 8, 32), boards(4))
        window(art, TIMBER, 8, 48, 3, 11)
        window(art, TIMBER, -5, 74, 3, 10)
        foliage(art, "-34,2 -26,20 -27,44")
    cap = {at for at in oval(0, 106 * size, 24 * size, 28 * size) if at[1] >= 106 * size}
    art.paint(BRICK, cap, shingles, ball)
    for angle in range(32, 360, 90):
        spar = [polar(*hub, out * size, angle) for out in range(20, 85, 8)]
        hem = [polar(*at, 19 * size, angle - 90) for at in spar]
        art.paint(SANDSTONE, polygon([spar[0], spar[-1], hem[-1], hem[0]]), level=5)
        for slat in zip(spar, hem, strict=True) if size > 0.4 else ():
            art.flat(TIMBER, 4, stroke(1, slat))
        art.paint(TIMBER, stroke(max(1, 3 * size), [hub, polar(*hub, 88 * size, angle)]))
    art.paint(BRASS, oval(*hub, 5 * size), ball)


def barn(art: Easel) -> None:
    art.paint(STONE, box(48, 0, 80, 84), bricks(8, 5), cylinder)
    art.paint(TEAL, oval(64, 84, 18, 17) - box(40, 0, 90, 83), ball, boards(6))
    gable = "-56,50 -40,84 0,104 40,84 56,50"
    art.paint(BRICK, polygon(f"-52,0 {gable} 52,0") & box(-52, 0, 52, 110), boards(5))
    art.paint(STONE, box(-53, 0, 53, 7), bricks(9, 4))
    art.paint(CREAM, box(-26, 0, 26, 47))
    art.flat(TIMBER, 0, box(-23, 0, 23, 44))
    art.paint(STRAW, oval(14, 0, 9, 16) | oval(4, 0, 10, 9), stalks, level=2)
    art.paint(BRICK, box(-23, 0, -1, 44), boards(4), level=2)
    art.paint(CREAM, stroke(2, "-23,1 -2,43 -2,1 -23,43"))
    lantern(art, 12, 44)
    art.paint(CREAM, arch(0, 60, 12, 86))
    art.flat(TIMBER, 0, arch(0, 62, 9, 83))
    art.paint(STRAW, oval(0, 63, 9, 6) | stroke(3, "-4,62 -5,54", 1), stalks)
    for x in (-39, 39):
        window(art, CREAM, x, 24, 4, 12)
    roof = stroke(7, f"-60,44 {gable} 60,44")
    art.shade(moved(roof, 0, -5))
    art.paint(BLUE, roof, shingles, level=2)
    cock = oval(0, 122, 4, 2) | stroke(2, "3,123 4,128 6,127") | stroke(2, "-3,123 -7,128")
    art.paint(BRASS, box(0, 107, 0, 120) | box(-6, 114, 6, 114) | cock)
    foliage(art, "80,2 74,20 79,40")


def haystacks(art: Easel) -> None:
    for x, half, top in ((30, 22, 46), (-14, 30, 66)):
        art.paint(TIMBER, box(x, top - 4, x + 1, top + 7))
        for part in (0, 0.32, 0.6):
            y, wide = top * part, half * (1 - part * part * 1.2)
            dome = smooth([(x - wide, y), (x - wide, y + (top - y) * 0.6), (x, top + 4)])
            side = polygon([*dome, (x, y - 3)])
            tier = side | {(2 * x - i, j) for i, j in side}
            tier |= {(i, j - i * 7 % 3) for i, j in tier}
            art.paint(STRAW, tier, stalks, cylinder)
    art.paint(STRAW, oval(-48, 11, 12), ball, level=4)
    art.flat(STRAW, 2, stroke(1, [polar(-48, 11, a / 100, a) for a in range(0, 1000, 20)]))
    wheel(art, TIMBER, 46, 13, 13, 8)


def scarecrow(art: Easel) -> None:
    art.paint(TIMBER, stroke(4, "0,0 0,60") | stroke(3, "-30,54 30,58"), stalks)
    for x, y, angle in ((-24, 54, 190), (24, 57, 0), (-6, 28, 260), (6, 28, 280)):
        wisps = (stroke(1, [(x, y), polar(x, y, 10, angle + a)]) for a in range(-36, 37, 18))
        art.paint(STRAW, union(wisps), level=4)
    coat = "-24,58 24,61 24,52 10,50 13,26 6,29 1,25 -5,29 -13,26 -10,49 -24,49"
    art.paint(BLUE, polygon(coat), weathered, bevel=2)
    art.paint(CORAL, box(3, 32, 8, 37) | box(-19, 51, -15, 55))
    art.flat(STRAW, 4, stroke(1, "-10,41 10,41") | {(0, 46), (0, 51)})
    art.paint(SANDSTONE, oval(0, 68, 9), ball, level=4)
    art.paint(TEAL, stroke(3, "-7,59 7,60") | stroke(4, "5,59 10,51", 2), level=4)
    art.flat(TIMBER, 0, mirrored(box(3, 68, 4, 69)) | stroke(1, sag((-5, 65), (5, 65), 2)))
    art.paint(TIMBER, polygon("-8,76 -5,88 5,89 8,77"), cylinder)
    art.dye(CORAL, box(-9, 78, 9, 80))
    art.paint(TIMBER, stroke(3, sag((-16, 73), (16, 75), -2)))
    robin = oval(21, 66, 4, 3) | oval(18, 70, 2) | stroke(2, "24,66 29,69")
    art.paint(TIMBER, robin, level=4)
    art.dye(FLAME, robin & oval(17, 66, 3))
    art.flat(IRON, 0, {(17, 71), (15, 70)})
    foliage(art, "-12,1 0,4 12,1", 2)


def big_wheel(art: Easel) -> None:
    y, radius = 122, 88
    turns = range(15, 360, 30)
    art.paint(IRON, mirrored(stroke(4, f"0,{y} 30,0")), level=2)
    art.flat(
        STONE, 3, union(stroke(1, [(0, y), polar(0, y, radius, a)]) for a in range(0, 360, 15))
    )
    zigzag = [polar(0, y, radius - i % 2 * 12, i * 7.5) for i in range(49)]
    art.flat(TEAL, 4, stroke(1, zigzag))
    for size, thick in ((radius, 3), (radius - 12, 2), (36, 2)):
        art.paint(TEAL, hoop(0, y, size, thick), level=4)
    for angle in range(0, 360, 15):
        for out in (radius - 1, 56, 35)[: 1 if angle % 30 else 3]:
            bulb = polar(0, y, out, angle)
            art.haze(FLAME[3], 60, oval(*bulb, 4))
            art.flat(FLAME, 4, oval(*bulb, 1.2))
    art.paint(CREAM, mirrored(stroke(5, f"0,{y} 50,0", 7)), bevel=2)
    for angle, paint in zip(turns, cycle((CORAL, STRAW, BLUE))):
        i, j = map(round, polar(0, y, radius - 1, angle))
        art.flat(CREAM, 3, moved(mirrored(box(7, -16, 7, -6)), i, j))
        art.paint(paint, oval(i, j - 7, 10, 6) - box(i - 11, j - 14, i + 11, j - 8), ball)
        art.paint(paint, oval(i, j - 15, 9, 8) - box(i - 11, j - 14, i + 11, j), cylinder)
    art.paint(BRASS, polygon(polar(0, y, 16 - i % 2 * 4, i * 15) for i in range(24)), ball)
    art.paint(CORAL, oval(0, y, 7), ball)
    art.paint(STONE, mirrored(polygon("40,0 44,7 55,7 59,0")))


def big_top(art: Easel) -> None:
    wall = polygon("-66,0 -61,46 61,46 66,0")
    art.paint(CREAM, wall, cylinder)
    art.dye(BLUE, {(x, y) for x, y in wall if (x + 6) // 13 % 2})
    door = mirrored(polygon([*smooth("0,42 6,18 20,12"), (20, 0), (0, 0)]))
    art.paint(CORAL, polygon("-25,0 -17,44 17,44 25,0"), folds)
    art.flat(FLAME, 2, door)
    art.flat(FLAME, 3, door & oval(0, 0, 14, 22))
    art.flat(FLAME, 4, oval(0, 0, 8, 12))
    roof = mirrored(polygon([*smooth("0,104 18,70 70,48"), (70, 46), (0, 46)]))
    art.paint(CREAM, roof, cylinder, level=4)
    widths = {y: max(x for x, j in roof if j == y) + 1 for y in range(46, 105)}
    art.dye(BLUE, {(x, y) for x, y in roof if round(x / widths[y] * 4.5) % 2})
    for lobe, paint in zip(scallops(-71, 71, 46, 5), cycle((STRAW, TEAL))):
        art.paint(paint, lobe, level=4)
    art.flat(FLAME, 5, union(oval(x, 47, 1) for x in range(-71, 73, 11)))
    art.flat(CREAM, 1, mirrored(stroke(1, "69,44 84,0")))
    streamer(art, CORAL, 0, 104)


def pennants(art: Easel) -> None:
    bunting(art, (-76, 82), (76, 82), 14)
    bunting(art, (-76, 76), (76, 70), 28)
    for x, paint in ((-77, CORAL), (77, TEAL)):
        art.paint(BLUE, box(x - 1, 0, x + 2, 84) | arch(x, 0, 4, 14), cylinder)
        art.glow(FLAME[3], x, 90, 18)
        art.paint(FLAME, oval(x, 90, 5), ball, level=4)
        art.paint(paint, stroke(4, smooth([(x, 66), (x + 8, 60), (x + 5, 50), (x + 11, 42)]), 1))


def balloon(art: Easel) -> None:
    art.flat(TIMBER, 2, mirrored(stroke(1, "8,12 11,34") | stroke(1, "3,12 4,34")))
    art.flat(FLAME, 4, oval(0, 27, 2, 4))
    bag = oval(0, 82, 38, 36) | polygon("-33,64 -10,33 10,33 33,64")
    art.paint(CREAM, bag, ball, level=4, bevel=3)
    widths = {y: max(x for x, j in bag if j == y) + 1 for y in range(33, 119)}
    for x, y in bag:
        art.dye(FESTIVE[abs(round(x / widths[y] * 3.4)) % 3], {(x, y)})
    for x in range(-36, 36, 18):
        art.paint(CREAM, stroke(2, sag((x, 72), (x + 18, 72), 6)), level=4)
    art.paint(TIMBER, box(-11, 31, 11, 34), cylinder)
    art.paint(SANDSTONE, polygon("-10,13 10,13 8,1 -8,1"), bricks(4, 3), cylinder)


LANDMARKS = (windmill, barn, haystacks, scarecrow, big_wheel, big_top, pennants, balloon)
