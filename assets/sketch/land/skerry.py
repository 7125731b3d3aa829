"""The skerry: pale columns of rock under sea grass, in a rosy dawn, among far stacks."""

from random import Random

from pygame import Color, Surface

from ..palette import KEY, Look, Ramp, ramp
from . import flora, relics
from .backdrop import HORIZON, Layer, Vista, cloud, open_sky, orb, sea, spire
from .look_pictures import ground_pictures, scenery_pictures

SKERRY = Look(
    name="skerry",
    stone=(10, 4),
    grassy=True,
    sky=ramp("5a7fc4 7894d0 9ca8d8 c6b6dc ecc4d2 ffdcc4"),
    cloud=ramp("c6b6dc f0ccd8 ffeadc"),
    far=ramp("a8a4d0 b4acd4 c8b8d8 dcc4d8"),
    mid=ramp("7484b8 8490c0 a0a0c8 c0b0d0"),
    near=ramp("566c9c 6078a6 7488b2 98a0c2"),
    rock=ramp("1e2038 2e3450 464e6c 6c7490 9aa0b0 c8c8c8 f2ead8"),
    turf=ramp("1c3c48 24705c 44a068 8cd078 d8f0a0"),
    leaf=ramp("1c3c48 25605a 3a8662 68ae6c acd686"),
)
SEA = ramp("c4b4d4 98a4cc 7694c4 5c84b8 4a74aa 3e669c")


def pictures() -> dict[str, Surface]:
    return ground_pictures(SKERRY) | scenery_pictures(_vista(), _decoration())


def _vista() -> Vista:
    look, rng = SKERRY, Random(5)
    sky, haze, far, mid, near = layers = open_sky(look.sky)
    sky.put(orb((Color("#ffe8cc"), 0, 0, 36.4), (Color("#fff8e4"), 0, 0, 30.4)), 400, 222)
    for x, base, size, wide in ((90, 206, 70, 96), (760, 206, 46, 80), (240, 70, 12, 48)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    for x, base, size, wide in ((540, 110, 9, 40), (680, 40, 14, 52), (900, 90, 8, 30)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    sea(far, SEA, look.cloud[1], rng)
    for x in (30, 58, 200, 236, 256, 560, 590, 700, 850, 872):
        _stack(far, look.far, x, HORIZON + 3, rng.randint(22, 58))
    for x, height in ((130, 96), (168, 58), (470, 74), (760, 110), (800, 50)):
        _stack(mid, look.mid, x, 240, height)
    for x, height in ((280, 150), (336, 84), (860, 120)):
        _stack(near, look.near, x, 316, height)
    return layers


def _stack(onto: Layer, tones: Ramp, x: int, base: int, height: int) -> None:
    half = 4 + height / 8
    onto.put(spire(tones, height, half * 1.2, half * 0.75, half * 0.7), x, base)
    onto.fill(tones[3], x - half * 0.6, base - height - 1, half * 1.2, 2)
    onto.fill(SKERRY.cloud[2], x - half * 1.6, base - 1, half * 3.2, 1 + height // 80)


def _decoration() -> dict[str, list[Surface]]:
    look = SKERRY
    return {
        "relic": [relics.fence(2), relics.fence(3)],
        "stone": [relics.boulders(look.rock, size) for size in (6, 10, 15)],
        "bush": [flora.bush(look.leaf, size) for size in (8, 12)],
        "tuft": [flora.tuft(look.turf, seed) for seed in range(3)],
        "flower": [flora.tuft(look.turf, i, KEY[petal]) for i, petal in enumerate("ppW")],
        "vine": [flora.vine(look.leaf, size) for size in (16, 26, 38)],
        "fossil": [relics.ammonite(look.rock), relics.fishbones(look.rock)],
    }
