"""The beach: white sand on sandstone, by a turquoise lagoon with palm islands."""

from random import Random

from pygame import Color, Surface

from ..palette import Look, Ramp, ramp
from ..pixels import canvas
from . import flora, relics
from .backdrop import BOTTOM, HORIZON, WIDE, Layer, Vista, cloud, open_sky, orb, sea, swell
from .easel import Easel, box, oval, polar, polygon, smooth, stroke, union
from .look_pictures import ground_pictures, scenery_pictures
from .materials import BLUE, CORAL, CREAM, DRIFTWOOD, TEAL, ball, weathered

BEACH = Look(
    name="beach",
    stone=(4, 12),
    sky=ramp("2f9be8 41aeee 5cc2f2 7fd5f4 a8e6f4 d6f5ee"),
    cloud=ramp("b4e2f5 d6f1fa f4fdfc"),
    far=ramp("74bcd8 84c8da 9ad6dc c4ebe4"),
    mid=ramp("3f9cb0 4cadb0 66c0b0 8ad4b4"),
    near=ramp("2c8494 36989a 4aae9e 74c8a6"),
    rock=ramp("4a2c3c 6e4448 8c5a50 ab755a c99468 e2b67e f5d9a0"),
    turf=ramp("8c5a50 d9a868 f2cf88 fce8ac fffae0"),
    leaf=ramp("1a4a58 1f6c5c 2f9459 5dbb55 a5de63"),
)
SEA = ramp("2f9fd4 2fb0d6 35c0d4 48cfd0 68dccc 94e8cc")  # from the horizon to the shallows


def pictures() -> dict[str, Surface]:
    return ground_pictures(BEACH) | scenery_pictures(_vista(), _decoration())


def _vista() -> Vista:
    look, rng = BEACH, Random(3)
    sky, haze, far, mid, near = layers = open_sky(look.sky)
    sky.put(orb((look.sky[4], 0, 0, 25.4), (Color("#fffbe2"), 0, 0, 19.4)), 150, 118)
    for x, base, size, wide in ((330, 206, 84, 104), (600, 206, 36, 60), (850, 206, 58, 78)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    for x, base, size, wide in ((60, 50, 9, 30), (470, 70, 13, 40), (740, 40, 10, 32)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    sea(far, SEA, look.cloud[2], rng)
    for x, half in ((120, 44), (520, 26), (730, 60)):
        _island(far, look.far, x, HORIZON + 2, half, 18)
    for x, half in ((300, 52), (800, 34)):
        _island(mid, look.mid, x, 232, half, 32)
    for x, half in ((90, 70), (600, 96)):
        _island(near, look.near, x, 300, half, 52)
    for x in range(WIDE):  # a line of surf, for views from high up
        near.fill(look.cloud[2], x, 352 + 16 * swell(x, 96, 1), 1, 1 + 3 * swell(x, 24, 2))
        near.fill(SEA[5].lerp(look.turf[3], 0.5), x, 384 + 20 * swell(x, 120, 4), 1, BOTTOM)
    return layers


def _island(onto: Layer, tones: Ramp, x: int, base: int, half: int, palm_size: int) -> None:
    rng, sand = Random(x), tones[3].lerp(BEACH.turf[3], 0.7)
    for dx in range(-half // 2, half // 2, palm_size // 2):
        size = int(palm_size * rng.uniform(0.7, 1.1))
        onto.put(flora.palm(tones[:1] + tones, size, tones[:3]), x + dx, base - 2)
    radius = palm_size / 5
    for dx in range(-half * 2 // 3, half * 2 // 3, int(radius)):
        scrub = canvas(int(radius * 2) + 4, int(radius * 1.4) + 2)
        flora.clump(scrub, tones, radius + 2, radius + 2, radius * rng.uniform(0.6, 1), rng)
        onto.put(scrub, x + dx, base - 1)
    for dx in range(-half, half):
        height = round(palm_size / 8 * (1 - (dx / half) ** 4))
        onto.fill(sand, x + dx, base - height, 1, height)
    onto.fill(BEACH.cloud[2], x - half - 6, base, half * 2 + 12, 1)


def _starfish() -> Surface:
    art = Easel()
    arms = (stroke(4, [(0, 5), polar(0, 5, 6, angle)], 1) for angle in range(10, 360, 72))
    art.paint(CORAL, union(arms))
    return art.picture()


def _scallop(paint: Ramp) -> Surface:
    art = Easel()
    art.paint(paint, oval(0, 4, 5, 4) | box(-2, 0, 2, 1), ball, level=4)
    art.shade(union(stroke(1, [(0, 0), (x, 7)]) for x in (-4, 0, 4)))
    return art.picture()


def _driftwood() -> Surface:
    art = Easel()
    log = stroke(6, smooth("-16,2 -4,3 8,4 17,10"), 2) | stroke(3, "-3,4 -7,12", 1)
    art.paint(DRIFTWOOD, log, weathered, level=4)
    return art.picture()


def _deckchair(stripes: Ramp) -> Surface:
    art = Easel()
    art.paint(DRIFTWOOD, stroke(2, "-12,22 10,0") | stroke(2, "-10,0 13,10"), level=4)
    cloth = stroke(4, smooth("-11,22 -5,8 3,6 12,11"))
    art.paint(CREAM, cloth, level=4)
    art.dye(stripes, {(x, y) for x, y in cloth if (x - y) // 5 % 2})
    return art.picture()


def _surfboard() -> Surface:
    art = Easel()
    art.paint(CREAM, oval(0, 16, 6, 22), ball, level=4)
    art.dye(TEAL, box(-1, 0, 1, 40) | polygon("-7,22 7,27 7,31 -7,26"))
    return art.picture()


def _decoration() -> dict[str, list[Surface]]:
    look = BEACH
    marram = ramp("3c6a54 5c8c58 86ac60 b4cc74 dce69a")
    return {
        "tree": [flora.palm(look.leaf, size) for size in (104, 88, 72, 56)],
        "relic": [_deckchair(BLUE), _deckchair(CORAL), _surfboard(), _driftwood()],
        "stone": [relics.boulders(look.rock, size) for size in (6, 10)],
        "tuft": [flora.tuft(marram, seed) for seed in range(3)],
        "shell": [_starfish(), _scallop(CREAM), _scallop(CORAL)],
        "vine": [flora.vine(look.leaf, size) for size in (14, 22, 32)],
        "fossil": [relics.ammonite(look.rock), relics.fishbones(look.rock)],
    }
