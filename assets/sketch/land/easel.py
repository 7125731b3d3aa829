"""Paints buildings and machines from shapes, so that all of them are lit in the same way.

A shape is a set of pixels, which `|`, `&` and `-` combine. Here x runs from the picture's middle
and y up from the ground. A paint is a ramp of six tones: 0 is its darkest and 3 its plain colour.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pygame import Color, Surface, Vector2

from ..cast.font import lettering
from ..palette import Ramp
from ..pixels import Point, canvas, tone

Pixel = tuple[int, int]
Pixels = set[Pixel]
SIDES = ((0, -1), (1, 0), (-1, 0), (0, 1))


class Spot(NamedTuple):
    """Where a pixel lies in its shape. All but x and y run from -1 to 1."""

    x: int
    y: int
    across: float  # along its own row
    right: float
    up: float


Texture = Callable[[Spot], float]  # how many tones lighter a pixel is


def points(path: str | Iterable[Point]) -> list[Point]:
    """A path may be written as in SVG: "0,0 10,4"."""
    if not isinstance(path, str):
        return list(path)
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in path.split())]


def box(left: float, bottom: float, right: float, top: float) -> Pixels:
    return set(product(range(round(left), round(right) + 1), range(round(bottom), round(top) + 1)))


def oval(x: float, y: float, wide: float, high: float = 0) -> Pixels:
    high = high or wide
    return {
        (i, j)
        for i, j in box(x - wide, y - high, x + wide, y + high)
        if math.hypot((i - x) / (wide + 0.4), (j - y) / (high + 0.4)) <= 1
    }


def hoop(x: float, y: float, radius: float, thick: float) -> Pixels:
    return oval(x, y, radius) - oval(x, y, radius - thick)


def arch(x: float, bottom: float, half: float, top: float) -> Pixels:
    """A doorway with a round head."""
    head = {at for at in oval(x, top - half, half) if at[1] >= bottom}
    return box(x - half, bottom, x + half, top - half) | head


def polygon(path: str | Iterable[Point]) -> Pixels:
    corners = points(path)
    inside = stroke(1, [*corners, corners[0]])
    for y in {y for _, y in inside}:
        crossings = sorted(
            x0 + (y - y0) / (y1 - y0) * (x1 - x0)
            for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
            if (y0 <= y) != (y1 <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            inside |= box(left, y, right, y)
    return inside


def stroke(width: float, path: str | Iterable[Point], end_width: float = 0) -> Pixels:
    """A line through the points, which may taper to `end_width`."""
    spine: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise(points(path)):
        steps = max(1, math.ceil(max(abs(x1 - x0), abs(y1 - y0))))
        spine += [
            (x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps) for i in range(steps + 1)
        ]
    shape: Pixels = set()
    for i, (x, y) in enumerate(spine):
        thick = width + ((end_width or width) - width) * i / len(spine)
        off = 0.5 * (round(thick) % 2 == 0)  # an even width is centred between pixels
        shape |= oval(round(x) + off, round(y) + off, max(0.1, (thick - 1) / 2))
    return shape


def smooth(path: str | Iterable[Point]) -> list[Point]:
    """Round off a path's corners by Chaikin's method. Its ends stay where they are."""
    line = points(path)
    for _ in range(3):
        cuts = [
            (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)
            for (x0, y0), (x1, y1) in pairwise(line)
            for t in (0.25, 0.75)
        ]
        line = [line[0], *cuts, line[-1]]
    return line


def sag(start: Point, end: Point, drop: float, steps: int = 24) -> list[Point]:
    """A rope that hangs `drop` below the straight line at its middle."""
    (x0, y0), (x1, y1) = start, end
    along = [i / steps for i in range(steps + 1)]
    return [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - drop * 4 * t * (1 - t)) for t in along]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run anticlockwise from the right."""
    step = Vector2(radius, 0).rotate(degrees)
    return x + step.x, y + step.y


def moved(shape: Pixels, dx: int, dy: int) -> Pixels:
    return {(x + dx, y + dy) for x, y in shape}


def mirrored(shape: Pixels) -> Pixels:
    """The shape together with its reflection in the picture's middle."""
    return shape | {(-x, y) for x, y in shape}


def union(shapes: Iterable[Pixels]) -> Pixels:
    return {at for shape in shapes for at in shape}


def words(text: str, x: int, y: int, zoom: int = 1) -> Pixels:
    """Capitals, centred on x and standing on y."""
    art = lettering(text)
    width, height = art.width * zoom, art.height * zoom
    return {
        (x + i - width // 2, y + height - 1 - j)
        for i, j in product(range(width), range(height))
        if art.get_at((i // zoom, j // zoom)).a
    }


class Easel:
    def __init__(self) -> None:
        self.pixels: dict[Pixel, tuple[Ramp, int]] = {}
        self.outlined: Pixels = set()
        self.mist: dict[Pixel, Color] = {}  # translucent, and behind everything else

    def paint(
        self, paint: Ramp, shape: Pixels, *textures: Texture, level: int = 3, bevel: int = 1
    ) -> None:
        """A solid part: lit from the upper left, and casting a shadow on the parts behind it."""
        self.shade((moved(shape, 1, -1) | moved(shape, 1, -2)) - shape)
        rows: dict[int, list[int]] = {}
        for x, y in sorted(shape):
            rows.setdefault(y, []).append(x)
        sides = min(shape)[0], max(shape)[0]
        ends = min(rows), max(rows)
        for x, y in shape:
            across = _between(x, rows[y][0], rows[y][-1])
            spot = Spot(x, y, across, _between(x, *sides), _between(y, *ends))
            lit = (x - (bevel + 1) // 2, y + (bevel + 1) // 2) not in shape
            dark = (x + bevel, y - bevel) not in shape
            lighter = lit - dark + sum(texture(spot) for texture in textures)
            self.pixels[x, y] = paint, max(1, min(5, round(level + lighter)))
        self.outlined |= shape

    def flat(self, paint: Ramp, level: int, shape: Pixels) -> None:
        """A detail in one tone, with no shadow or outline."""
        self.pixels |= dict.fromkeys(shape, (paint, level))

    def dye(self, paint: Ramp, shape: Pixels) -> None:
        """Change the colour of what is there, and keep its shading."""
        self.pixels |= {at: (paint, self.pixels[at][1]) for at in shape & self.pixels.keys()}

    def shade(self, shape: Pixels, by: int = 1) -> None:
        for at in shape & self.pixels.keys():
            paint, level = self.pixels[at]
            self.pixels[at] = paint, max(min(1, level), min(5, level - by))

    def erase(self, shape: Pixels) -> None:
        self.pixels = {at: each for at, each in self.pixels.items() if at not in shape}
        self.outlined -= shape

    def haze(self, colour: Color, alpha: int, shape: Pixels) -> None:
        self.mist |= dict.fromkeys(shape, Color(colour.r, colour.g, colour.b, alpha))

    def glow(self, colour: Color, x: float, y: float, radius: float) -> None:
        for part, alpha in ((1, 22), (0.75, 44), (0.5, 72)):
            self.haze(colour, alpha, oval(x, y, radius * part))

    def picture(self, tones: Sequence[Color] = ()) -> Surface:
        """With `tones`, it is for a backdrop: it has those colours alone, and no edge or mist."""
        colours = {} if tones else dict(self.mist)
        for (x, y), (dx, dy) in product(sorted(self.outlined) if not tones else (), SIDES):
            darkest, dark, *_ = self.pixels[x, y][0]
            colours[x + dx, y + dy] = darkest.lerp(dark, 0.6)  # well short of the actors' ink
        for at, (paint, level) in self.pixels.items():
            brightness = paint[level].grayscale().r / 256
            colours[at] = (
                tone(list(tones), brightness * 1.3 * len(tones)) if tones else paint[level]
            )
        half, top = max(abs(x) for x, _ in colours), max(y for _, y in colours)
        art = canvas(half * 2 + 2, top + 1)
        for (x, y), colour in colours.items():
            art.set_at((half + 1 + x, top - y), colour)  # what lies below the ground is cut off
        return art


def _between(value: int, low: int, high: int) -> float:
    return (value - low) / max(1, high - low) * 2 - 1
