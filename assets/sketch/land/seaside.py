"""The coast's backdrop."""

from itertools import product
from random import Random

from pygame import Surface, draw

from ..palette import KEY, Look
from ..pixels import canvas
from . import flora
from .backdrop import (
    BOTTOM,
    HORIZON,
    WIDE,
    Vista,
    bands,
    butte,
    cloud,
    peak,
    swell,
)


def seaside(look: Look, layers: Vista, rng: Random) -> None:
    _, haze, far, mid, near = layers
    for x, base, size, wide in (
        (165, 206, 112, 112),
        (450, 206, 44, 66),
        (740, 206, 76, 90),
        (250, 58, 12, 36),
        (540, 84, 7, 26),
        (690, 44, 16, 42),
        (900, 92, 9, 28),
    ):
        haze.put(cloud(look.cloud, size, wide), x, base)
    for x, height in ((278, 48), (328, 24), (225, 24), (505, 32), (40, 32), (760, 58), (820, 30)):
        far.put(peak(look.far, height, x), x, HORIZON)
    bands(far, look.sky[3:0:-1], HORIZON, 42)
    for _ in range(380):
        d = rng.random() ** 2
        far.fill(
            look.sky[4 if d < 0.2 else 3],
            rng.randrange(WIDE),
            HORIZON + 2 + d * 190,
            rng.uniform(3, 9 + d * 30),
            1,
        )
    for x, height, half in ((452, 34, 17), (128, 24, 10), (770, 46, 8), (800, 28, 13)):
        mid.put(butte(look.mid, height, half), x, 222)
        mid.fill(look.cloud[1], x - half - 20, 222, half * 2 + 40, 1)
    mid.put(_lighthouse(look), 447, 190)
    for x in (290, 625):
        mid.put(_sailing_boat(look), x, 226 + x % 7)
    palms = [flora.palm(look.near[:1] + look.near, size, look.near[:3]) for size in (58, 74)]
    for x, base in ((90, 300), (128, 306), (690, 292), (728, 296)):
        near.put(palms[x % 4 // 2], x, base)
    headland = ((372, 196, 30), (426, 176, 20))
    for x, top, half in headland:
        near.put(butte(look.near, 330 - top, half), x, 330)
    near.fill(look.near[0], 0, 300, WIDE, BOTTOM)
    crowns = [
        (x + dx, top + 28 + abs(dx) // 4, 4) for x, top, half in headland for dx in (0, -half, half)
    ]
    crowns += [
        (
            x + row * 12,
            274 + row * 24 + int(40 * swell(x, 120, 3)) + rng.randint(-5, 5),
            4 - (row > 1),
        )
        for row, x in product(range(7), range(0, WIDE, 24))
    ]
    for x, base, tones in crowns:
        crown = canvas(48, 48)
        flora.clump(crown, look.near[:tones], 24, 24, rng.uniform(16, 21), rng)
        near.put(crown, x, base)


def _lighthouse(look: Look) -> Surface:
    art = canvas(14, 32)
    for y in range(26):
        half, paint = 3 + y // 9, look.cloud[2].lerp(KEY["R"], y // 5 % 2 / 2)
        art.fill(paint if y > 3 else KEY["y"], (7 - half, 6 + y, half * 2, 1))
        art.fill(paint.lerp(look.mid[0], 0.45), (8, 6 + y, half - 1, 1))
    draw.polygon(art, look.mid[0], ((6, 0), (11, 5), (2, 5)))
    art.fill(look.mid[0], (2, 9, 10, 1))
    return art


def _sailing_boat(look: Look) -> Surface:
    art = canvas(16, 16)
    draw.polygon(art, look.cloud[2], ((7, 0), (7, 11), (1, 11)))
    draw.polygon(art, look.cloud[1], ((9, 3), (14, 11), (9, 11)))
    draw.polygon(art, look.near[0], ((1, 13), (15, 13), (12, 15), (3, 15)))
    return art
