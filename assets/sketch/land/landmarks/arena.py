"""The tortoise's boasts, and the arena where the race ends."""

from itertools import cycle, product
from random import Random

from ...palette import Ramp
from ..easel import (
    Easel,
    Pixels,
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
    words,
)
from ..materials import (
    BLUE,
    BRASS,
    COPPER,
    CORAL,
    CREAM,
    FLAME,
    GREEN,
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
)
from .parts import FESTIVE, bunting, foliage, lattice, plinth, scallops, streamer


def _tortoise(art: Easel, x: int, y: int, skin: Ramp, shell: Ramp, hat: Ramp) -> None:
    """Standing on (x, y), and pleased with himself."""

    def at(shape: Pixels) -> Pixels:
        return moved(shape, x, y)

    art.paint(skin, at(stroke(5, "-20,12 -28,8", 2)))
    for foot in (-7, 9):
        art.paint(skin, at(box(foot - 4, 0, foot + 3, 10) | oval(foot + 2, 2, 7, 2)), bevel=2)
    dome = oval(-7, 26, 19, 20)
    art.paint(shell, at(dome), ball)
    for cx, cy in ((-13, 27), (-13, 41), (-13, 13), (-25, 20), (-25, 34)):
        scute = stroke(1, [polar(cx, cy, 8, angle) for angle in range(0, 361, 60)])
        art.shade(at(dome & scute), 2)
    art.paint(skin, at(stroke(7, smooth("12,32 24,26 28,38")) | oval(28, 39, 4)), bevel=2)
    art.paint(BRASS, at(oval(6, 23, 11, 16)), boards(6, upright=False), level=4, bevel=3)
    art.paint(skin, at(stroke(7, smooth("-2,32 -10,22 0,17"))), bevel=2)
    art.paint(skin, at(oval(6, 48, 11, 9) | oval(13, 45, 9, 5)), bevel=3)
    art.paint(BLUE, at(polygon("2,39 2,33 14,39 14,33")))
    art.paint(BRASS, at(oval(14, 50, 4)), level=4)
    for eye in (4, 14):
        art.flat(CREAM, 5, at(oval(eye, 50, 2.4)))
        art.flat(skin, 0, at(box(eye, 49, eye + 1, 51) | box(eye - 2, 52, eye + 2, 52)))
    art.flat(skin, 0, at(stroke(1, smooth("1,45 6,41 19,43"))))
    art.paint(hat, at(polygon("-2,57 -4,69 12,69 11,57")), cylinder)
    art.dye(BLUE, at(box(-3, 58, 12, 60)))
    art.paint(hat, at(stroke(2, sag((-7, 57), (16, 57), 2))))


def _hoarding(art: Easel, paint: Ramp) -> Pixels:
    """An empty billboard under an arched top. Returns its face."""
    for x in (-52, 52):
        heights = (0, 18, 36)
        lattice(art, IRON, [(x - 8, y) for y in heights], [(x + 8, y) for y in heights])
    frame = polygon([(-84, 34), *sag((-84, 108), (84, 108), -14), (84, 34)])
    face = moved(frame, 4, 4) & moved(frame, -4, -4) & moved(frame, 4, -4) & moved(frame, -4, 4)
    art.paint(COPPER, frame, level=2)
    art.flat(paint, 3, face)
    rays = (
        polygon([(-40, 60), polar(-40, 60, 160, a), polar(-40, 60, 160, a + 12)])
        for a in range(0, 360, 24)
    )
    art.flat(paint, 4, face & union(rays))
    for bulb in sag((-82, 106), (82, 106), -14, 14):
        art.haze(FLAME[3], 60, oval(*bulb, 5))
        art.flat(FLAME, 5, oval(*bulb, 1.2))
    return face


def billboard_steady(art: Easel) -> None:
    _hoarding(art, STRAW)
    _tortoise(art, -42, 40, GREEN, COPPER, IRON)
    art.paint(BLUE, words("SLOW", 43, 88, 2), level=2)
    art.flat(TIMBER, 1, words("AND STEADY", 42, 72))
    art.paint(BLUE, words("WINS", 43, 48, 2), level=2)


def billboard_nap(art: Easel) -> None:
    face = _hoarding(art, BLUE)
    art.shade(face, 2)
    art.paint(STRAW, oval(62, 101, 6) - oval(65, 103, 5), level=4)
    art.paint(TEAL, oval(-40, 49, 32, 8), ball, level=4)
    for path in ("-48,70 -64,74 -72,58", "-40,74 -44,92 -56,82"):
        art.paint(CREAM, stroke(7, smooth(path), 5), level=4)
    art.paint(CREAM, oval(-38, 64, 15, 12), bevel=3, level=4)
    shut = stroke(1, sag((-44, 66), (-38, 66), 2))
    art.flat(CREAM, 0, shut | moved(shut, 11, 0))
    art.flat(CORAL, 2, oval(-35, 60, 1.6, 1) | oval(-35, 56, 1))
    art.flat(CREAM, 4, words("z", -22, 78) | words("Z", -14, 86) | words("Z", -5, 97))
    art.paint(STRAW, words("TIRED?", 38, 78, 2), level=4)
    art.flat(CREAM, 4, words("TAKE A NAP", 38, 58))


def tortoise_statue(art: Easel) -> None:
    plinth(art, 40, 44, TEAL)
    art.paint(BRASS, box(-30, 15, 30, 28), level=2)
    art.flat(BRASS, 5, words("WINNER", 0, 18))
    _tortoise(art, 0, 45, TEAL, COPPER, BRASS)
    for side in (-1, 1):
        foliage(art, f"{37 * side},34 {36 * side},14 {28 * side},8", 1)


def grandstand(art: Easel) -> None:
    rng = Random(1)
    art.paint(BLUE, box(-92, 0, 92, 96), boards(8), level=1)
    for row, y in enumerate((62, 46, 30)):
        for x in range(-82 + row % 2 * 6, 86, 13):
            fur, top = rng.choice((CREAM, SANDSTONE, GREEN, COPPER, STONE)), y + rng.randrange(3)
            art.paint(rng.choice(FESTIVE[:4]), oval(x, top - 2, 5, 7), level=2 + row // 2)
            ear = stroke(2, "2,10 3,18") if fur is CREAM else oval(4, 12, 1.4)
            ears = set() if fur is GREEN else moved(mirrored(ear), x, top)
            art.paint(fur, oval(x, top + 8, 4) | ears)
            art.flat(fur, 0, moved(mirrored({(2, 8)}) | {(0, 6)}, x, top))
    art.paint(TIMBER, box(-94, 0, 94, 27), boards(6), level=2)
    for x, paint in zip(range(-75, 76, 30), cycle((TEAL, CORAL))):
        for radius, colour in ((14, paint), (9, CREAM), (4, paint)):
            art.paint(colour, oval(x, 28, radius) - box(x - 15, 29, x + 15, 45), folds)
    for x in (-93, -31, 31, 93):
        art.paint(CREAM, box(x - 1, 0 if abs(x) > 40 else 28, x + 1, 96), level=2)
    peaks = [
        polygon([*smooth([(x - 40, 96), (x - 8, 108), (x, 128)]), (x, 96)]) for x in (-62, 0, 62)
    ]
    for x, half in zip((-62, 0, 62), peaks, strict=True):
        roof = half | {(2 * x - i, y) for i, y in half}
        art.paint(CREAM, roof, cylinder, level=4)
        art.dye(TEAL, {(i, y) for i, y in roof if round((i - x) / (132 - y) * 4) % 2})
        streamer(art, STRAW, x, 126)
    for lobe, paint in zip(scallops(-104, 104, 96, 5), cycle((TEAL, CREAM))):
        art.paint(paint, lobe)


def finish_arch(art: Easel) -> None:
    bunting(art, (-62, 96), (62, 96), 12)
    band = polygon(sag((-66, 126), (66, 126), -22) + sag((66, 100), (-66, 100), -16))
    art.paint(CREAM, band, level=4, bevel=2)
    art.dye(IRON, {(x, y) for x, y in band if (x // 6 + y // 6) % 2})
    art.paint(BRASS, oval(0, 130, 50, 17), bevel=2)
    art.flat(BLUE, 1, oval(0, 130, 47, 14))
    art.paint(CREAM, words("FINISH", 0, 123, 2), level=5)
    for x, paint in ((-74, TEAL), (74, CORAL)):
        art.paint(SANDSTONE, box(x - 11, 0, x + 11, 128), bricks(11, 6), cylinder, level=4)
        art.paint(STONE, box(x - 14, 0, x + 14, 12), bricks(14, 6), cylinder)
        drape = polygon([(x - 7, 116), (x + 7, 116), (x + 7, 56), (x, 64), (x - 7, 56)])
        art.paint(paint, drape, folds)
        art.paint(BRASS, oval(x, 98, 4), ball, level=4)
        art.paint(BLUE, arch(x, 128, 14, 146), ball, boards(5))
        streamer(art, paint, x, 146)


def trophy(art: Easel) -> None:
    art.glow(FLAME[4], 0, 66, 44)
    plinth(art, 24, 28, CORAL)
    art.paint(BRASS, mirrored(hoop(23, 74, 11, 3)))
    stem = mirrored(polygon([(0, 29), *smooth("15,29 3,36 3,50"), (0, 50)]))
    art.paint(BRASS, stem, cylinder, level=4)
    cup = mirrored(polygon([(0, 48), *smooth("4,48 20,56 20,82 24,90"), (0, 90)]))
    art.paint(BRASS, cup, cylinder, level=4)
    art.paint(BRASS, oval(0, 90, 24, 3), level=4)
    art.flat(BRASS, 1, oval(0, 90, 21, 1.4))
    art.paint(BRASS, words("1", 0, 64, 2), level=2)
    for (side, paint), drop in product(((-1, TEAL), (1, CORAL)), (0, 5)):
        ribbon = smooth([(31 * side, 68), (38 * side, 58), ((32 + drop * 2) * side, 42 + drop)])
        art.paint(paint, stroke(3, ribbon))


LANDMARKS = (billboard_steady, billboard_nap, tortoise_statue, grandstand, finish_arch, trophy)
