"""Pieces that several landmarks share."""

from itertools import cycle
from random import Random

from ...palette import Ramp
from ...pixels import Point
from ..easel import (
    Easel,
    Pixels,
    arch,
    box,
    hoop,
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
    CORAL,
    CREAM,
    FLAME,
    GREEN,
    IRON,
    STONE,
    STRAW,
    TEAL,
    ball,
    bricks,
    cylinder,
    weathered,
)

FESTIVE = (TEAL, STRAW, CORAL, BLUE, CREAM)


def bunting(art: Easel, start: Point, end: Point, drop: float) -> None:
    """Its flags are round, since a row of points would look like spikes."""
    rope = sag(start, end, drop, round(abs(end[0] - start[0]) / 11))
    for (x, y), paint in zip(rope[1:-1], cycle(FESTIVE)):
        x, y = round(x), round(y)
        art.paint(paint, box(x - 3, y - 4, x + 3, y - 1) | oval(x, y - 5, 3, 4))
    art.flat(STONE, 3, stroke(1, rope))


def streamer(art: Easel, paint: Ramp, x: int, y: int) -> None:
    """A short staff that stands on (x, y), with a ribbon."""
    ribbon = smooth([(x + 2, y + 11), (x + 8, y + 14), (x + 13, y + 7), (x + 21, y + 11)])
    art.paint(paint, stroke(5, ribbon, 1))
    art.paint(BRASS, box(x, y, x, y + 14) | oval(x, y + 15, 1))


def window(art: Easel, frame: Ramp, x: int, y: int, half: int, high: int) -> None:
    """With a lamp lit behind it."""
    art.paint(frame, arch(x, y - 2, half + 2, y + high + 2))
    glass = arch(x, y, half, y + high)
    art.flat(FLAME, 3, glass)
    art.flat(FLAME, 4, glass & oval(x - 1, y + 1, half, high * 0.6))
    bars = box(x, y, x, y + high) | box(x - half, y + high // 2, x + half, y + high // 2)
    art.flat(frame, 1, bars)


def lantern(art: Easel, x: int, y: int) -> None:
    """It hangs from (x, y)."""
    art.glow(FLAME[3], x, y - 11, 22)
    art.flat(IRON, 3, hoop(x, y - 2, 2, 1))
    art.paint(FLAME, oval(x, y - 11, 4, 5), level=4)
    art.flat(FLAME, 5, oval(x, y - 11, 1, 2))
    art.paint(IRON, polygon([(x - 5, y - 7), (x, y - 3), (x + 5, y - 7)]))
    art.paint(IRON, box(x - 3, y - 17, x + 3, y - 16))


def chain(art: Easel, x: int, bottom: int, top: int) -> None:
    for y in range(bottom, top - 3, 6):
        art.flat(IRON, 4, oval(x, y + 2, 1.4, 2) - box(x, y + 1, x, y + 3))
        art.flat(IRON, 3, box(x, y + 4, x, min(top, y + 6)))


def wheel(art: Easel, paint: Ramp, x: int, y: int, radius: int, spokes: int) -> None:
    turns = [20 + i * 360 / spokes for i in range(spokes)]
    thick = max(1, radius // 9)
    art.paint(paint, union(stroke(thick, [(x, y), polar(x, y, radius - 1, a)]) for a in turns))
    art.paint(paint, hoop(x, y, radius, thick + 1))
    art.paint(paint, oval(x, y, thick + 1), ball, level=4)


def gear(art: Easel, paint: Ramp, x: int, y: int, radius: int, turn: float = 0) -> None:
    """Its teeth are short and square, unlike a saw's."""
    teeth = max(8, round(radius * 0.55))
    profile = ((-0.3, -4), (-0.2, 0), (0.2, 0), (0.3, -4))
    body = polygon(
        polar(x, y, radius + out, turn + (i + along) * 360 / teeth)
        for i in range(teeth)
        for along, out in profile
    )
    web = oval(x, y, radius * 0.8 - 5)
    if radius > 17:
        ends = [polar(x, y, radius, turn + a) for a in range(15, 360, 60)]
        art.paint(paint, body - (web - union(stroke(radius // 6, [(x, y), at]) for at in ends)))
        art.shade(hoop(x, y, radius * 0.9 - 5, 1))
    else:
        art.paint(paint, body)
        art.shade(web)
    art.paint(paint, oval(x, y, radius / 4), ball)
    art.paint(IRON, oval(x, y, radius / 10), level=2)


def dial(art: Easel, x: int, y: int, radius: int) -> None:
    """A clock's face, or a gauge."""
    art.paint(BRASS, oval(x, y, radius + 1 + radius // 7), ball)
    art.flat(CREAM, 2, oval(x, y, radius))
    art.flat(CREAM, 4, oval(x, y, radius) & oval(x + 1, y - 1, radius))
    for hour in range(0, 360, 30) if radius > 5 else ():
        inner = radius * (0.82 if hour % 90 else 0.7)
        mark = [polar(x, y, inner, hour), polar(x, y, radius * 0.88, hour)]
        art.flat(IRON, 3, stroke(1 + radius // 20, mark))
    for length, angle in ((0.72, 55), (0.5, 150))[: 1 + (radius > 9)]:
        hand = [(x, y), polar(x, y, radius * length, angle)]
        art.flat(IRON, 1, stroke(1 + radius // 10, hand, 1))
    art.flat(BRASS, 3, oval(x, y, radius / 12))


def lattice(art: Easel, paint: Ramp, one: list[Point], other: list[Point]) -> None:
    """A girder: two chords through these joints, with crossed braces between them."""
    for i in range(len(one) - 1):
        braces = stroke(2, [one[i], other[i + 1], one[i + 1], other[i]])
        art.paint(paint, braces, level=2)
    art.paint(paint, stroke(4, one) | stroke(4, other))


def foliage(art: Easel, path: str, spread: int = 4, paint: Ramp = GREEN) -> None:
    """Ivy, moss or weed along a path."""
    rng = Random(f"{path} {spread}")
    for x, y in sorted(stroke(1, smooth(path)))[::2]:
        at = x + rng.randint(-spread, spread), y + rng.randint(-spread, spread)
        art.paint(paint, oval(*at, 2, 1.2), level=rng.choice((2, 3, 3, 4)))


def smoke(art: Easel, x: int, y: int, size: float, paint: Ramp = CREAM) -> None:
    for i in range(5, -1, -1):
        cx, cy, radius = x + i * i * size / 5, y + (i + 0.4) * size * 1.1, size * (0.6 + i / 7)
        puff = union(
            oval(*polar(cx, cy, radius / 2, a + i * 40), radius / 1.6) for a in (0, 120, 240)
        )
        art.haze(paint[2], 190 - i * 26, puff)
        art.haze(paint[3], 190 - i * 26, puff & oval(cx - radius / 3, cy + radius / 3, radius))


def plinth(art: Easel, half: int, high: int, emblem: Ramp) -> None:
    """Its top slopes away, so that it does not invite a landing."""
    art.paint(STONE, box(-half + 3, 0, half - 3, high - 6), bricks(14, 7), level=2)
    art.paint(STONE, polygon([(-half - 2, 0), (-half, 5), (half, 5), (half + 2, 0)]), weathered)
    cap = [(-half, high - 7), (-half + 7, high), (half - 7, high), (half, high - 7)]
    art.paint(STONE, polygon(cap), weathered, cylinder)
    art.paint(BRASS, oval(0, high // 2 - 1, 5))
    art.paint(emblem, oval(0, high // 2 - 1, 3), ball, level=4)


def rubble(art: Easel, paint: Ramp, *stones: tuple[int, int]) -> None:
    """Each stone is its x and its size."""
    for x, size in stones:
        corners = ((-1.2, 0), (-1, 0.7), (-0.3, 1.2), (0.7, 1), (1.2, 0))
        shape = polygon((x + dx * size, up * size) for dx, up in corners)
        art.paint(paint, shape, weathered, bevel=1 + size // 4)


def scallops(left: int, right: int, y: int, radius: int) -> list[Pixels]:
    """The lobes that hang from an awning's edge."""
    return [
        oval(x, y, radius) - box(x - radius, y + 1, x + radius, y + radius)
        for x in range(left + radius, right, radius * 2 + 1)
    ]
