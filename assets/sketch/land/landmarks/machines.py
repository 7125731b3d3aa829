"""The clocks by the timed gates, and the machines of the works."""

from itertools import pairwise

from ...palette import Ramp
from ...pixels import Point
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
    smooth,
    stroke,
    union,
)
from ..materials import (
    AQUA,
    BLUE,
    BRASS,
    BRICK,
    COPPER,
    CREAM,
    FLAME,
    IRON,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    ball,
    barrel,
    boards,
    bricks,
    cylinder,
    plates,
    shingles,
    weathered,
)
from .parts import chain, dial, gear, lattice, plinth, smoke, wheel, window


def pipe(art: Easel, paint: Ramp, width: int, path: list[Point]) -> None:
    """Level and upright runs, with a flange in the middle of each."""
    art.paint(paint, stroke(width, path), bevel=max(2, width // 3))
    for (x0, y0), (x1, y1) in pairwise(path):
        x, y, out = (x0 + x1) // 2, (y0 + y1) // 2, width // 2 + 2
        if x0 == x1:
            art.paint(BRASS, box(x - out, y - 1, x + out, y + 2), cylinder)
        else:
            art.paint(BRASS, box(x - 1, y - out, x + 2, y + out), barrel)


def great_clock(art: Easel) -> None:
    art.glow(FLAME[4], 0, 124, 60)
    gear(art, BRASS, -30, 70, 18)
    gear(art, COPPER, 30, 56, 14)
    art.paint(STONE, polygon("-31,0 -26,92 26,92 31,0"), bricks(11, 6), bevel=3)
    art.paint(STONE, arch(0, 0, 13, 38), level=4)
    art.paint(TIMBER, arch(0, 0, 10, 35), boards(4))
    for x in (-10, 10):
        window(art, STONE, x, 54, 3, 18)
    art.paint(STONE, polygon("-27,82 -38,92 -38,158 38,158 38,92 27,82"), bricks(11, 6), bevel=3)
    art.paint(BLUE, box(-33, 93, 33, 155), level=2)
    art.paint(BRASS, moved(mirrored(oval(28, 0, 2) | oval(28, 52, 2)), 0, 98))
    dial(art, 0, 124, 26)
    roof = mirrored(polygon([*smooth("0,208 10,176 44,158"), (0, 158)]))
    art.paint(BLUE, roof, shingles, cylinder)
    art.dye(CREAM, roof - moved(roof, 0, -5) - box(-50, 0, 50, 158))
    window(art, BRASS, 0, 166, 3, 10)
    art.paint(BRASS, oval(0, 210, 3), ball)


def hourglass(art: Easel) -> None:
    glass = mirrored(polygon([(0, 12), *smooth("20,12 26,36 2,52 2,58 26,74 20,98"), (0, 98)]))
    art.haze(AQUA[3], 80, glass)
    inner = moved(glass, 2, 0) & moved(glass, -2, 0)
    art.paint(STRAW, inner & (box(-30, 56, 30, 79) - oval(0, 82, 12, 5)), cylinder, level=4)
    art.paint(STRAW, inner & polygon("-26,12 -26,18 0,33 26,18 26,12"), cylinder, level=4)
    art.flat(STRAW, 5, box(0, 32, 0, 57))
    art.flat(AQUA, 4, glass - (moved(glass, 1, 0) & moved(glass, -1, 0)))
    art.flat(AQUA, 5, stroke(2, smooth("-16,93 -18,84 -15,77")) | stroke(1, "-17,30 -12,39"))
    for x in (-30, 30):
        beads = union(oval(x, y, 4, 3) for y in (18, 55, 92))
        art.paint(BRASS, box(x - 2, 10, x + 2, 100), cylinder)
        art.paint(BRASS, beads, cylinder)
    art.paint(TIMBER, polygon("-40,0 -36,11 36,11 40,0"), cylinder, weathered)
    art.paint(TIMBER, oval(0, 99, 37, 14) - box(-40, 0, 40, 98), cylinder, weathered)
    art.dye(BRASS, box(-40, 4, 40, 6) | box(-40, 101, 40, 102))
    art.paint(AQUA, oval(0, 117, 4), ball)


def pendulum(art: Easel) -> None:
    """It hangs still behind glass, so that nobody waits for it to swing."""
    art.paint(TIMBER, polygon("-31,0 -25,20 -25,118 25,118 25,20 31,0"), boards(7), bevel=2)
    art.paint(BRASS, arch(0, 20, 20, 112))
    art.flat(BLUE, 1, arch(0, 22, 18, 110))
    for x, y in ((-11, 70), (11, 84)):
        chain(art, x, y, 104)
        art.paint(COPPER, box(x - 2, y - 14, x + 2, y), cylinder)
    art.paint(BRASS, box(-1, 44, 1, 109), level=4)
    art.paint(BRASS, oval(0, 40, 12), ball)
    art.paint(AQUA, oval(0, 40, 7) - oval(4, 42, 6), level=4)
    art.shade(arch(0, 22, 18, 110) & (stroke(5, "-20,64 20,104") | stroke(1, "-20,56 20,96")), -1)
    art.paint(TIMBER, arch(0, 114, 29, 168), weathered, bevel=2)
    art.paint(BRASS, mirrored(stroke(3, smooth("31,142 28,164 8,174 6,168"))) | oval(0, 174, 3))
    dial(art, 0, 139, 18)


def orrery(art: Easel) -> None:
    art.glow(FLAME[3], 0, 72, 36)
    plinth(art, 18, 24, AQUA)
    art.paint(BRASS, box(-1, 24, 1, 116) | oval(0, 28, 8, 4), cylinder)
    art.paint(BRASS, hoop(0, 72, 40, 3))
    art.paint(FLAME, oval(0, 72, 11), ball)
    for tilt, wide, paint in ((24, 50, TEAL), (-32, 31, AQUA)):
        flat = [polar(0, 0, 1, angle) for angle in range(0, 361, 10)]
        orbit = [polar(*polar(0, 72, x * wide, tilt), y * 15, tilt + 90) for x, y in flat]
        art.paint(COPPER, stroke(2, orbit), level=4)
        art.paint(paint, oval(*orbit[33], 6), ball)
        art.paint(CREAM, oval(*orbit[20], 3), ball)


def boiler(art: Easel) -> None:
    smoke(art, -40, 124, 8)
    art.paint(IRON, box(-46, 70, -34, 118) | polygon("-46,114 -50,124 -30,124 -34,114"), cylinder)
    art.dye(BRASS, box(-50, 108, -30, 111))
    pipe(art, TEAL, 7, [(20, 76), (20, 100), (74, 100), (74, 0)])
    art.paint(BRASS, arch(-8, 74, 10, 98), cylinder)
    art.paint(BRICK, box(-52, 0, 52, 36), bricks(8, 4))
    tank = box(-50, 30, 50, 80) | mirrored(oval(50, 55, 13, 25))
    art.paint(COPPER, tank, barrel, plates(25, 99))
    for x in (-49, 49):
        art.paint(BRASS, box(x - 2, 29, x + 2, 81), barrel)
    dial(art, -24, 58, 9)
    dial(art, -2, 64, 5)
    art.paint(BRASS, oval(25, 56, 11), ball)
    art.paint(AQUA, oval(25, 56, 8), ball, level=2)
    art.dye(IRON, oval(25, 56, 8) & box(0, 59, 40, 70))
    art.paint(IRON, arch(0, 0, 18, 30))
    art.flat(FLAME, 2, arch(0, 4, 14, 26))
    art.flat(FLAME, 4, oval(0, 4, 11, 12) - box(-20, -9, 20, 3))
    art.flat(IRON, 1, arch(0, 4, 14, 26) & union(box(x, 0, x + 1, 30) for x in range(-11, 12, 5)))
    wheel(art, BRASS, 74, 28, 9, 4)


def gears(art: Easel) -> None:
    art.paint(IRON, stroke(9, "-52,0 -26,56 0,0") | stroke(7, "34,0 40,88"), level=2)
    gear(art, IRON, 54, 30, 26, 8)
    gear(art, COPPER, 38, 90, 30, 4)
    gear(art, BRASS, -26, 56, 46)
    gear(art, TEAL, -4, 116, 15, 10)
    art.paint(IRON, polygon("-64,0 -58,8 6,8 12,0"), plates(12, 20))


def chimneys(art: Easel) -> None:
    for x, top in ((-34, 132), (36, 108), (2, 168)):
        smoke(art, x, top, 9)
        stack = polygon([(x - 13, 0), (x - 8, top), (x + 8, top), (x + 13, 0)])
        art.paint(BRICK, stack, bricks(6, 4), cylinder)
        art.dye(CREAM, stack & box(x - 14, top - 27, x + 14, top - 21))
        art.paint(IRON, box(x - 11, top - 8, x + 11, top - 3), cylinder)
    for x in (-38, 0, 38):
        shed = polygon([(x - 19, 0), (x - 19, 40), (x, 56), (x + 19, 40), (x + 19, 0)])
        art.paint(BRICK, shed, bricks(8, 4))
        art.paint(TEAL, stroke(4, [(x - 20, 40), (x, 57), (x + 20, 40)]), level=2)
        window(art, IRON, x, 12, 7, 24)


def crane(art: Easel) -> None:
    art.flat(IRON, 4, stroke(1, "-74,92 -44,150 84,168"))
    art.paint(IRON, stroke(3, "-44,100 -44,150"))
    heights = range(0, 85, 21)
    lattice(art, TEAL, [(-62 + y / 12, y) for y in heights], [(-26 - y / 12, y) for y in heights])
    steps = range(7)
    upper = [(-36 + i * 20.0, 110 + i * 9.6) for i in steps]
    lattice(art, BRASS, upper, [(-28 + i * 18.8, 92 + i * 11.8) for i in steps])
    art.paint(IRON, oval(-76, 92, 10, 12), ball)
    art.paint(COPPER, polygon("-68,84 -68,108 -50,118 -28,114 -22,100 -22,84"), plates(15, 40))
    window(art, BRASS, -36, 95, 5, 13)
    gear(art, BRASS, -57, 96, 10)
    chain(art, 86, 104, 164)
    wheel(art, IRON, 83, 165, 7, 4)
    gear(art, COPPER, 86, 76, 22)
    art.paint(IRON, stroke(3, smooth("86,106 86,100 92,96 88,88 82,92")), level=4)
    art.paint(IRON, polygon("-72,0 -66,7 -22,7 -16,0"), plates(12, 20))


def pipework(art: Easel) -> None:
    smoke(art, 52, 100, 6)
    pipe(art, IRON, 9, [(-56, 0), (-56, 60), (-14, 60), (-14, 0)])
    pipe(art, TEAL, 9, [(10, 0), (10, 44), (52, 44), (52, 94)])
    art.paint(BRASS, polygon("47,92 43,100 61,100 57,92"), cylinder)
    pipe(art, COPPER, 15, [(-36, 0), (-36, 96), (26, 96), (26, 0)])
    art.paint(BRASS, box(-21, 103, -19, 110))
    dial(art, -20, 117, 8)
    wheel(art, BRASS, 26, 68, 12, 6)
    wheel(art, TEAL, -36, 24, 9, 4)


def siren(art: Easel) -> None:
    art.glow(FLAME[3], 0, 116, 32)
    heights = range(0, 85, 21)
    lattice(art, IRON, [(-14 + y / 10, y) for y in heights], [(13 - y / 10, y) for y in heights])
    for side, y in ((-1, 94), (1, 90)):
        flare = [(4, 3), (20, 4), (32, 14)]
        top, bottom = ([(x * side, y + out * way) for x, out in flare] for way in (1, -1))
        art.paint(BRASS, polygon(smooth(top) + smooth(bottom[::-1])), barrel)
        art.paint(BRASS, oval(33 * side, y, 4, 14), level=4)
        art.flat(BRASS, 1, oval(34 * side, y, 2, 11))
        for out in (16, 23):
            wave = [polar(27 * side, y, out, 90 - 90 * side + a) for a in range(-30, 31, 10)]
            art.haze(CREAM[4], 150, stroke(2, wave))
    art.paint(TEAL, box(-8, 82, 8, 106), cylinder, plates(99, 8))
    art.paint(FLAME, arch(0, 107, 7, 124), ball)
    art.flat(IRON, 2, mirrored(box(3, 107, 3, 123)) | box(-7, 114, 7, 114))


LANDMARKS = (
    great_clock,
    hourglass,
    pendulum,
    orrery,
    boiler,
    gears,
    chimneys,
    crane,
    pipework,
    siren,
)
