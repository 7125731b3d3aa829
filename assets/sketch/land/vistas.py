"""The backdrop of each look. The further a layer, the closer its colours lie to the sky's."""

import math
from itertools import product
from random import Random

from ..palette import Look
from ..pixels import tone
from . import flora
from .backdrop import (
    ABOVE,
    BOTTOM,
    HORIZON,
    WIDE,
    Layer,
    Vista,
    bands,
    butte,
    cloud,
    hills,
    open_sky,
    orb,
    peak,
    swell,
)
from .cave import cave
from .seaside import seaside


def vista(look: Look) -> Vista:
    made = open_sky(look.sky)
    PAINTERS[look.name](look, made, Random(1))
    return made


def _wisps(onto: Layer, look: Look, rng: Random, count: int) -> None:
    for _ in range(count):
        x, y, width = rng.randrange(WIDE), rng.randrange(30, 170), rng.randrange(60, 150)
        for i, (dx, part) in enumerate(((22, 0.4), (8, 0.7), (0, 1), (14, 0.75))):
            onto.fill(tone(look.sky, y / 34 + 1 + i // 3), x + dx, y + i * 2, width * part, 2)


def _canyon(look: Look, layers: Vista, rng: Random) -> None:
    sky, haze, far, mid, near = layers
    sky.put(orb((look.cloud[0], 0, 0, 52.4), (look.cloud[1], 0, 0, 46.4)), 120, 200)
    _wisps(haze, look, rng, 24)
    for x in range(10, WIDE, 64):
        far.put(butte(look.far, rng.randint(32, 72), rng.randint(8, 30)), x, 232)
    bands(far, look.far[2::-1], 230, 40)
    for x, height, half in (
        (70, 132, 36),
        (132, 102, 7),
        (400, 122, 12),
        (480, 142, 42),
        (730, 84, 26),
        (782, 116, 6),
    ):
        mid.put(butte(look.mid, height, half), x, 262)
    bands(mid, look.mid[1::-1], 260, 30)
    for level in (274, 316, 354, 394):
        hills(near, look.near, level, [flora.cactus(look.near, size) for size in (32, 38)], 96)


def _glacier(look: Look, layers: Vista, rng: Random) -> None:
    sky, haze, far, mid, near = layers
    for x, (high, folds) in product(range(WIDE), ((86, 2), (48, 4))):
        turn = x / WIDE * math.tau
        hem = (
            high
            + 18 * math.sin(turn * folds)
            + 7 * math.sin(turn * 8)
            + 5 * swell(x // 2 * 2, 4, 0)
        )
        glow = max(0, swell(x, 90, high) * 1.2 - 0.05) * (0.6 + 0.4 * swell(x // 2 * 2, 4, 1))
        for y in range(int(hem) - 60, int(hem) + 4):
            strength = int(glow * 7 * min(1 - (hem - y) / 60, (hem + 4 - y) / 4) ** 2) / 10
            sky.tint(tone(look.cloud, strength * 7), x, y, strength)
    for _ in range(260):
        sky.fill(rng.choice(look.turf[:4]), rng.randrange(WIDE), rng.randrange(HORIZON), 1, 1)
    craters = [
        (look.turf[2], x, y, r)
        for x, y, r in ((6, 5, 4.4), (-6, -6, 2.5), (-5, 9, 2), (7, -7, 1.5))
    ]
    sky.put(orb((look.turf[3], 0, 0, 17.4), *craters), 170, 126)
    distant = [colour.lerp(look.sky[4], 0.55) for colour in look.far]
    for x in range(40, WIDE, 120):
        haze.put(peak(distant, rng.randint(110, 150), x), x, 290)
    for x, height in (
        (110, 182),
        (330, 196),
        (590, 170),
        (800, 190),
        (230, 150),
        (450, 154),
        (690, 136),
        (930, 140),
    ):
        far.put(peak(look.far, height, x), x, 300)
    far.fill(look.far[0], 0, 280, WIDE, BOTTOM)
    hills(mid, look.mid, 246, [flora.pine(look.mid, size) for size in (26, 34, 41)], 10)
    for level in (296, 372):
        hills(near, look.near, level, [flora.pine(look.near, size) for size in (48, 62, 77)], 30)


def _forest(look: Look, layers: Vista, rng: Random) -> None:
    sky, haze, far, mid, near = layers
    for x, y in product(range(-480, 480), range(-ABOVE, HORIZON)):  # rays
        angle, away = math.atan2(y - 128, x), math.hypot(x, y - 128)
        if math.sin(angle * 13) > 0.2 and away < 330 + 110 * math.sin(angle * 5) + y % 2 * 30:
            sky.tint(look.cloud[2], x + 90, y, 0.12 + 0.12 * (away < 150 + y % 2 * 20))
    sky.put(orb((look.sky[5], 0, 0, 38.4), (look.cloud[2], 0, 0, 30.4)), 90, 167)
    for x, base, size, wide in (
        (330, 210, 66, 90),
        (780, 210, 44, 70),
        (230, 62, 12, 38),
        (560, 90, 8, 28),
        (840, 52, 14, 40),
    ):
        haze.put(cloud(look.cloud, size, wide), x, base)
    hills(far, look.far[1:], 196, [flora.bush(look.far, size) for size in (5, 7, 9)], 12)
    hills(far, look.far, 226, [flora.pine(look.far, size) for size in (26, 34, 41)], 15)
    leaf = look.mid[:1] + look.mid
    woods = [flora.tree(leaf, size, look.mid[:3]) for size in (48, 66)]
    woods += [flora.birch(leaf, size, look.mid[1:]) for size in (70, 92)]
    hills(mid, look.mid, 276, woods, 48)
    leaf = look.near[:1] + look.near
    hills(
        near,
        look.near,
        312,
        [flora.birch(leaf, size, look.near[:3]) for size in (96, 120, 150)],
        160,
    )
    for level in (324, 362, 400):
        hills(near, look.near, level, [flora.bush(look.near, size) for size in (11, 15, 19)], 32)


PAINTERS = {
    "coast": seaside,
    "canyon": _canyon,
    "glacier": _glacier,
    "forest": _forest,
    "cavern": cave,
}
