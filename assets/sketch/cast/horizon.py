"""What stands behind a map that has no backdrop. It is quiet, to suit any tileset, and wraps."""

import math
from itertools import product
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


def lawn() -> Surface:
    """For a map that is seen from above: mown in squares, so that walking shows."""
    out, chance = canvas(128, 128), Random(3)
    tones = COAST.leaf[2], COAST.leaf[2].lerp(COAST.leaf[3], 0.25)
    for x, y in product(range(4), repeat=2):
        out.fill(tones[(x + y) % 2], (x * 32, y * 32, 32, 32))
        for _ in range(3):
            left, top = x * 32 + chance.randrange(27), y * 32 + chance.randrange(29)
            colour = tones[0].lerp(COAST.leaf[chance.choice((1, 3))], 0.6)
            for across, height in ((0, 2), (2, 3), (4, 2)):
                out.fill(colour, (left + across, top + 3 - height, 1, height))
    return out


def sprites() -> dict[str, Sprite]:
    layers = {
        "horizon_lawn": lawn(),
        "horizon_sky": sky(),
        "horizon_far": hills(200, COAST.far[1:], (2, 5, 11)),
        "horizon_near": hills(150, [COAST.mid[1], COAST.mid[2], COAST.far[2]], (3, 4, 7)),
    }
    return {name: Sprite([art], (0, art.height)) for name, art in layers.items()}
