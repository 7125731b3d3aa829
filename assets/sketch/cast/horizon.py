"""What stands behind a map that has no backdrop. It is quiet, to suit any tileset, and wraps."""

import math
from random import Random

from pygame import Surface

from ..palette import COAST, Ramp
from ..pixels import HEIGHT, WIDTH, canvas, disc
from .sprite import Sprite


def sky() -> Surface:
    out, chance = canvas(WIDTH, HEIGHT), Random(2)
    band = HEIGHT * 3 // 4 // len(COAST.sky)
    for i, colour in enumerate(COAST.sky):
        out.fill(colour, (0, i * band, WIDTH, HEIGHT))
        for _ in range(26 * bool(i)):
            x, off = chance.randrange(WIDTH), chance.randint(-9, 8)
            streak = canvas(chance.randint(10, 90 - 8 * abs(off)), 1)
            streak.fill(COAST.sky[i - (off >= 0)])
            out.blits([(streak, (x - wrap, i * band + off)) for wrap in (0, WIDTH)])
    for x, y, width in ((30, 70, 110), (250, 104, 70), (380, 48, 84), (500, 122, 120)):
        out.blit(cloud(width, chance), (x, y))
    return out


def cloud(width: int, chance: Random) -> Surface:
    out = canvas(width, 26)
    for x in range(5, width - 4, 7):
        radius = 2 + width / 9 * math.sin(x / width * math.pi) ** 2 * chance.uniform(0.7, 1.2)
        disc(out, COAST.cloud[1], (x, 26 - radius * 0.6), radius + 1)
        disc(out, COAST.cloud[2], (x - 1, 24 - radius * 0.6), radius)
    out.fill(COAST.cloud[1], (2, 24, width - 4, 2))
    return out


def hills(height: int, colours: Ramp, waves: tuple[int, ...]) -> Surface:
    """Slopes that face left catch the light."""

    def ridge(x: int) -> float:
        return 34 + sum(
            16 / (i + 1) * math.sin(n * (x / WIDTH * math.tau + 1)) for i, n in enumerate(waves)
        )

    out = canvas(WIDTH, height)
    for x in range(WIDTH):
        top = round(ridge(x))
        out.fill(colours[0], (x, top, 1, height))
        out.fill(colours[1], (x, top, 1, max(2, round(8 + 22 * (ridge(x) - ridge(x + 1))))))
        out.fill(colours[2], (x, top, 1, 1))
    return out


def sprites() -> dict[str, Sprite]:
    layers = {
        "horizon_sky": sky(),
        "horizon_far": hills(200, COAST.far[1:], (2, 5, 11)),
        "horizon_near": hills(150, [COAST.mid[1], COAST.mid[2], COAST.far[2]], (3, 4, 7)),
    }
    return {name: Sprite([art], (0, art.height)) for name, art in layers.items()}
