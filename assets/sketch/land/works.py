"""The works: the tortoise's factory of brick, iron and brass, lit by its furnaces."""

from collections.abc import Callable
from itertools import product
from random import Random

from pygame import Color, Rect, Surface

from ..palette import INK, Look, Ramp, ramp
from ..pixels import TILE, canvas, tone
from .backdrop import BOTTOM, WIDE, Layer, Vista, cloud, open_sky
from .easel import Easel, arch, box, hoop, oval, polygon, sag, stroke
from .landmarks.machines import boiler, crane, pipe
from .landmarks.parts import chain, dial, gear, lantern, lattice, wheel
from .look_pictures import scenery_pictures
from .materials import (
    BRASS,
    BRICK,
    COPPER,
    FLAME,
    IRON,
    TEAL,
    ball,
    barrel,
    bricks,
    cylinder,
    plates,
)

WORKS = Look(
    name="works",
    stone=(8, 16),
    sky=ramp("131c2e 1a2a3c 273c48 455453 7c6c54 c08a4e"),
    cloud=ramp("3a4a50 2a3c48 203242"),
    far=ramp("474c52 535554 615e55 726854"),
    mid=ramp("222e40 283646 30404c 3c4c52 4e5a58"),
    near=ramp("131a2c 182234 202c3e 2c3c4c"),
    rock=ramp("1a1226 2c1830 4c2438 7a3640 ad5242 d47c4c f0ac68"),
    turf=ramp("3a2428 80522e c48c34 efc24e fff0a8"),
    leaf=ramp("15142a 241e38 383a54 566680 7c94a4 a4bcc0 d0e4dc"),  # its iron: nothing grows here
)
FURNACE = ramp("a8602f d8883a")
SHADOW = Color("#1a122696")
PATTERN = 128  # pixels after which the masonry repeats, each way
BRICK_SIZE = 16, 8
# The iron plates among the bricks, in bricks and courses.
PLATES = ((1, 1, 2, 3), (5, 4, 2, 2), (3, 8, 3, 3), (0, 12, 2, 2), (6, 13, 1, 2))


def pictures() -> dict[str, Surface]:
    dim = [WORKS.near[0], *(colour.lerp(WORKS.mid[3], 0.3) for colour in WORKS.near[1:])]
    return {
        "rock": _masonry(WORKS.rock, WORKS.leaf, range(4, 0, -1)),
        "back-wall": _masonry(dim, WORKS.near, range(2, 3)),
        **_fittings(),
        **scenery_pictures(_vista(), _decoration()),
    }


def _masonry(brick: Ramp, iron: Ramp, shades: range) -> Surface:
    """The same bricks and riveted plates in each shade, side by side, with no mortar."""
    out, (wide, high) = canvas(PATTERN * len(shades), PATTERN), BRICK_SIZE
    for i, shade in enumerate(shades):
        wall, rng = out.subsurface(i * PATTERN, 0, PATTERN, PATTERN), Random(3)
        for course, column in product(range(PATTERN // high), range(PATTERN // wide)):
            level, pit = max(1, shade - (rng.random() < 0.28)), rng.randrange(3, 22)
            for wrap in (0, -PATTERN):
                left = column * wide + course % 2 * wide // 2 + wrap
                _slab(wall, brick, level, Rect(left, course * high, wide - 1, high - 1))
                if pit < wide - 4 and left + pit >= 0:
                    wall.fill(brick[max(1, level - 1)], (left + pit, course * high + 3, 2, 1))
        for column, course, across, down in PLATES:
            plate = Rect(column * wide, course * high, across * wide - 1, down * high - 1)
            wall.fill((0, 0, 0, 0), plate.inflate(2, 2).clip(wall.get_rect()))
            if column == 0:
                wall.fill((0, 0, 0, 0), (PATTERN - 1, plate.top, 1, plate.height))
            level = max(1, shade - 1)
            _slab(wall, iron, level, plate)
            rivets = range(plate.left + 3, plate.right - 2, 8)
            for x, y in product(rivets, (plate.top + 3, plate.bottom - 5)):
                wall.fill(iron[level - 1], (x, y, 2, 2))
                wall.set_at((x, y), tone(iron, level + 1 + (shade > 2)))
    return out


def _slab(onto: Surface, tones: Ramp, level: int, area: Rect) -> None:
    lit = tone(tones, level + (level > 1))
    for colour, part in (
        (tones[max(1, level - 1)], area),
        (lit, Rect(area.left, area.top, area.width - 1, area.height - 1)),
        (tones[level], Rect(area.left + 1, area.top + 1, area.width - 2, area.height - 2)),
    ):
        onto.fill(colour, part.clip(onto.get_rect()))


def _riveted(tones: Ramp, width: int, rows: tuple[int, ...], joint: int) -> Surface:
    """A strip of metal between two dark lines. `rows` are its tones from the top down."""
    out = canvas(width, len(rows) + 2)
    out.fill(INK)
    for y, level in enumerate(rows, 1):
        out.fill(tones[level], (0, y, width, 1))
    middle = len(rows) // 2 + 1
    for x in range(0, width, joint):
        out.fill(tones[1], (x, 3, 1, len(rows) - 2))
        for rivet in (x + 4, x + joint - 5):
            out.fill(tones[1], (rivet, middle, 2, 2))
            out.set_at((rivet, middle), tones[4])
    return out


def _capped(strip: Surface, width: int, height: int) -> Surface:
    """The strip's left end, closed and rounded."""
    out = strip.subsurface(0, 0, width, strip.height).copy()
    out.fill(INK, (0, 0, 1, height))
    for y in (0, height - 1):
        out.set_at((0, y), (0, 0, 0, 0))
    return out


def _fittings() -> dict[str, Surface]:
    """A brass kerb in place of turf, and girders in place of planks."""
    kerb = _riveted(WORKS.turf, 8 * TILE, (4, 4, 3, 3, 3, 2, 2, 1), 4 * TILE)
    turf = canvas(kerb.width, kerb.height + 3)
    turf.fill(SHADOW)
    turf.blit(kerb)
    girder = _riveted(WORKS.leaf[2:], 2 * TILE, (4, 4, 3, 2, 2, 3), 2 * TILE)
    post = canvas(6, TILE)
    for y in range(TILE):
        post.set_at((1 + min(y % 8, 7 - y % 8), y), WORKS.leaf[3])
    for x in (0, 5):
        post.fill(WORKS.leaf[3 if x else 4], (x, 0, 1, TILE))
    bracket = canvas(14, TILE)
    bracket.blit(post, (4, 0))
    for y in range(5):
        bracket.fill(WORKS.leaf[3], (y, y, 14 - 2 * y, 1))
    return {
        "turf": turf,
        "turf-end": _capped(turf, 3, kerb.height),
        "plank": girder,
        "plank-end": _capped(girder, 2, girder.height),
        "post": post,
        "post-top": bracket,
    }


def _drawn(draw: Callable[..., None], tones: Ramp, *rest: object) -> Surface:
    art = Easel()
    draw(art, *rest)
    return art.picture(tones)


def _chimney(art: Easel, height: int) -> None:
    half = 3 + height // 30
    art.paint(
        BRICK, polygon([(-half - 4, 0), (-half, height), (half, height), (half + 4, 0)]), cylinder
    )
    for y in (height - 4, height - 22):
        art.paint(BRASS, box(-half - 2, y, half + 2, y + 2), cylinder)


def _gasholder(art: Easel, half: int) -> None:
    art.paint(COPPER, arch(0, 0, half, half * 2), ball, bricks(12, 9), level=2)
    art.paint(BRASS, box(-2, half * 2, 2, half * 2 + 8))
    for x in range(-half, half + 1, half // 2):
        art.paint(IRON, box(x - 1, 0, x + 1, half + 8), level=2)
    art.paint(IRON, box(-half - 2, half + 4, half + 2, half + 6), level=2)


def _great_gear(art: Easel, radius: int) -> None:
    gear(art, COPPER, 0, radius, radius, radius)


def _pylon(art: Easel, height: int) -> None:
    joints = range(0, height, 26)
    lattice(art, IRON, [(-12, y) for y in joints], [(12, y) for y in joints])


def _plumbing(art: Easel, height: int) -> None:
    pipe(art, IRON, 13, [(-50, 0), (-50, height), (20, height), (20, 0)])
    pipe(art, IRON, 9, [(-20, 0), (-20, height - 30), (70, height - 30), (70, 0)])
    wheel(art, IRON, 20, height - 14, 12, 6)


def _hall(onto: Layer, tones: Ramp, x: int, top: int, bays: int, bay: int, glow: Color) -> None:
    """A shed with a saw-tooth roof, and rows of windows of which most are lit."""
    rng = Random(x)
    for i in range(bays * bay):
        roof = top + (i % bay) // 2
        onto.fill(tones[1 if i < bays * bay - 5 else 0], x + i, roof, 1, BOTTOM)
        onto.fill(tones[2], x + i, roof, 1, 2)
    for i, row in product(range(bays * 2), range(2)):
        left, y = x + 3 + i * bay // 2, top + bay // 2 + 6 + row * bay * 2 // 3
        colour, wide = glow if rng.random() < 0.65 else tones[0], bay // 5
        onto.fill(colour, left, y + 1, wide, bay // 3)
        onto.fill(colour, left + 1, y, wide - 2, 1)
        onto.fill(tones[1], left, y + bay // 6, wide, 1)


def _underlit(onto: Layer, top: int, strength: float) -> None:
    """The furnaces' glow, which rises from below in streaked bands."""
    for y, x in product(range(top, BOTTOM), range(WIDE)):
        if onto.art.get_at((x, y + onto.art.height - BOTTOM)).a:
            onto.tint(FURNACE[1], x, y, strength * min(4, (y - top + y % 2 * 5) // 14) / 4)


def _vista() -> Vista:
    look, rng = WORKS, Random(2)
    _, haze, far, mid, near = layers = open_sky(look.sky)
    for x, base, size, wide in ((120, 96, 30, 70), (470, 70, 22, 60), (760, 110, 36, 80)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    distant = [colour.lerp(look.sky[5], 0.45) for colour in look.far]
    for x, radius in ((250, 84), (388, 52), (800, 66)):
        haze.put(_drawn(_great_gear, distant, radius), x, 206 + radius * 0.8)
    haze.fill(distant[0], 0, 236, WIDE, BOTTOM)
    for x in range(20, WIDE, 74):
        stack, at = _drawn(_chimney, look.far, rng.randint(64, 130)), x + rng.randrange(36)
        _plume(far, look.far[0], at, 250 - stack.height, rng)
        far.put(stack, at, 250)
    for x in range(0, WIDE, 96):
        _hall(far, look.far, x, rng.randint(204, 228), 5, 20, FURNACE[1])
    _underlit(far, 214, 0.6)
    for x, height in ((46, 190), (78, 150), (560, 176)):
        mid.put(_drawn(_chimney, look.mid, height), x, 300)
    mid.put(_drawn(crane, look.mid), 700, 304)
    mid.put(_drawn(_gasholder, look.mid, 48), 300, 300)
    mid.put(_drawn(_great_gear, look.mid, 44), 880, 318)
    for x, top, bays in ((10, 236, 5), (190, 276, 6), (400, 244, 6), (616, 282, 10)):
        _hall(mid, look.mid, x, top, bays, 36, FURNACE[0])
    _underlit(mid, 280, 0.42)
    near.put(_drawn(_great_gear, look.near, 58), 130, 412)
    near.put(_drawn(_great_gear, look.near, 34), 214, 400)
    near.put(_drawn(boiler, look.near), 600, 400)
    for x, height in ((380, 112), (800, 96)):
        near.put(_drawn(_plumbing, look.near, height), x, BOTTOM)
    for x, height in ((270, 140), (930, 110)):
        near.put(_drawn(_pylon, look.near, height), x, BOTTOM)
    for x in range(0, WIDE, 160):  # roofs, since a level edge down here would look like a floor
        _hall(near, look.near, x, 368 + x % 3 * 5, 4, 40, look.near[3])
    return layers


def _plume(onto: Layer, colour: Color, x: int, y: int, rng: Random) -> None:
    for i in range(9):
        art = Easel()
        art.haze(colour, 150 - i * 14, oval(0, 12, 3 + i + rng.random(), 3 + i * 0.6))
        onto.put(art.picture(), x + i * i * 0.7, y + 12 - i * 6)


def _lamp_post(art: Easel) -> None:
    art.paint(IRON, stroke(3, "-6,0 -6,62 -2,68 6,68") | arch(-6, 0, 3, 12), cylinder)
    lantern(art, 7, 67)


def _standpipe(art: Easel, paint: Ramp, height: int) -> None:
    pipe(art, paint, 7, [(-12, 0), (-12, height), (14, height), (14, 0)])
    dial(art, 14, height // 2 + 10, 5)
    wheel(art, BRASS, -12, height // 3, 6, 4)


def _tank(art: Easel, paint: Ramp, height: int) -> None:
    art.paint(BRASS, box(-1, height, 1, height + 4))
    art.paint(paint, arch(0, 0, 13, height), cylinder, plates(13, 16), level=2)
    dial(art, -2, height - 16, 4)


def _drums(art: Easel, paint: Ramp, count: int) -> None:
    for x in range(-6 * count + 6, 6 * count, 12):
        art.paint(paint, box(x - 5, 0, x + 5, 14), cylinder, plates(99, 5), level=2)
        art.flat(paint, 1, oval(x, 14, 4, 1))


def _hanging_lamp(art: Easel, drop: int) -> None:
    chain(art, 0, 34, 34 + drop)
    lantern(art, 0, 34)


def _cable(art: Easel, half: int) -> None:
    art.flat(IRON, 3, stroke(2, sag((-half, 18), (half, 18), 14)))
    art.flat(COPPER, 2, stroke(1, sag((-half + 5, 19), (half - 3, 19), 8)))


def _grate(art: Easel) -> None:
    art.paint(IRON, oval(0, 13, 11), level=2)
    art.flat(FLAME, 1, oval(0, 13, 8))
    art.flat(FLAME, 2, oval(0, 10, 6, 5))
    art.flat(IRON, 1, {(x, y) for x, y in oval(0, 13, 8) if x % 4 == 0} | hoop(0, 13, 9, 1))


def _buried_pipe(art: Easel) -> None:
    art.paint(TEAL, box(-26, 4, 26, 10), barrel, level=1)
    for x in (-26, 0, 26):
        art.paint(IRON, box(x - 2, 2, x + 2, 12), barrel, level=2)


def _decoration() -> dict[str, list[Surface]]:
    return {
        "lamp": [_drawn(_lamp_post, [])],
        "machine": [_drawn(_standpipe, [], *each) for each in ((TEAL, 44), (COPPER, 62))]
        + [_drawn(_tank, [], *each) for each in ((TEAL, 52), (COPPER, 38))],
        "drums": [_drawn(_drums, [], *each) for each in ((IRON, 3), (COPPER, 2), (TEAL, 2))],
        "hanging": [_drawn(_hanging_lamp, [], 16), *(_drawn(_cable, [], n) for n in (16, 26))],
        "fixture": [_drawn(_grate, []), _drawn(_buried_pipe, [])],
    }
