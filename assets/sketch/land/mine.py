"""The mine: rails on ballast, and pit props, in brown rock. Its backdrop is the cavern's."""

from itertools import product

from pygame import Color, Surface

from ..palette import Look, Ramp, ramp
from ..pixels import TILE, canvas, noise, tone
from . import relics
from .easel import Easel, box, mirrored, oval, polygon, smooth, stroke
from .landmarks.parts import chain, lantern
from .look_pictures import STRIP, decoration_pictures, ground_pictures
from .materials import AQUA, BRASS, IRON, TIMBER, boards, cylinder

MINE = Look(
    name="mine",
    stone=(6, 8),
    sky=[],
    cloud=[],
    far=[],
    mid=[],
    near=ramp("121c2c 192838 223646"),
    rock=ramp("1a1220 281a26 3e2830 5e3e38 8a5e44 b58654 dcb474"),
    turf=ramp("281a26 4a4050 6e6470 948a8c bdb4a8"),
    leaf=[],
)
SLEEPER_PITCH = 16


def pictures() -> dict[str, Surface]:
    railway = _railway()
    end = railway.subsurface(0, 0, 2, railway.height).copy()
    end.fill(MINE.rock[0], (0, 0, 1, 11))
    ground = ground_pictures(MINE) | {"turf": railway, "turf-end": end}
    return ground | decoration_pictures(_decoration())


def _railway() -> Surface:
    """A rail on the ends of its sleepers, bedded in gravel."""
    out = canvas(STRIP * TILE, TILE)
    shadow = Color(MINE.rock[1].r, MINE.rock[1].g, MINE.rock[1].b, 175)
    for x, y in product(range(out.width), range(TILE)):
        depth = 9 + 3 * noise(x, 5, 1)
        pebble = noise(x // 2 * 7 + y // 2 * 131, 1, 2)
        if y < depth:
            out.set_at((x, y), tone(MINE.turf, 1 + pebble * 3 - (y > depth - 2)))
        elif y < depth + 3:
            out.set_at((x, y), shadow)
    for x in range(4, out.width, SLEEPER_PITCH):
        out.fill(MINE.rock[0], (x - 1, 4, 9, 5))
        out.fill(TIMBER[3 + (noise(x, 1, 3) > 0.5)], (x, 4, 7, 4))
        out.fill(TIMBER[5], (x, 5, 3, 1))
    for y, colour in enumerate((MINE.rock[0], Color("#e2eef0"), IRON[5], IRON[3], IRON[1])):
        out.fill(colour, (0, y, out.width, 1))
    return out


def _prop(height: int) -> Surface:
    art = Easel()
    art.paint(TIMBER, mirrored(stroke(3, [(2, height - 20), (15, height - 5)])), level=1)
    art.paint(TIMBER, box(-3, 0, 3, height - 4), boards(4), level=2)
    art.paint(TIMBER, box(-20, height - 5, 20, height), level=2)
    art.paint(IRON, box(-3, 12, 3, 14) | box(-3, height - 24, 3, height - 22), level=2)
    return art.picture()


def _barrel() -> Surface:
    art = Easel()
    art.paint(TIMBER, oval(0, 10, 8, 16) & box(-9, 0, 9, 20), boards(4), cylinder)
    art.dye(IRON, box(-9, 3, 9, 4) | box(-9, 15, 9, 16))
    return art.picture()


def _pick() -> Surface:
    art = Easel()
    art.paint(TIMBER, stroke(2, "0,4 8,25"), level=4)
    art.paint(IRON, stroke(3, smooth("-9,9 0,8 9,2"), 1), level=4)
    return art.picture()


def _lamp(drop: int) -> Surface:
    art = Easel()
    chain(art, 0, 34, 34 + drop)
    lantern(art, 0, 35)
    return art.picture()


def _ore(paint: Ramp) -> Surface:
    art = Easel()
    for x, y, size in ((-8, 5, 3), (0, 10, 5), (9, 6, 3), (7, 16, 2)):
        nugget = polygon([(x - size, y), (x, y + size), (x + size, y + 1), (x + 1, y - size)])
        art.paint(paint, nugget, level=2)
    return art.picture()


def _decoration() -> dict[str, list[Surface]]:
    return {
        "prop": [_prop(height) for height in (108, 92, 76)],
        "relic": [_barrel(), _pick(), relics.mounds(MINE.rock[1:], 20)],
        "stone": [relics.boulders(MINE.rock, size) for size in (6, 10)],
        "lamp": [_lamp(drop) for drop in (12, 24)],
        "fossil": [_ore(BRASS), _ore(AQUA), _ore(AQUA), relics.ammonite(MINE.rock)],
    }
