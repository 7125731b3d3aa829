"""Animated water. Each tile joins itself, and its last frame leads to its first."""

import math
from itertools import product
from random import Random

from pygame import Surface

from ..palette import Ramp
from ..pixels import TILE, canvas, disc, noise, tone
from .flora import clump
from .tsx import Tile

FRAMES = 4
DROP = TILE * 2  # a waterfall's tiles are two cells high and wide, for longer streaks


def water(colours: Ramp, cliff: Ramp) -> list[Tile]:
    tiles = [
        Tile(paint(colours, i / FRAMES), f"{name}-{i}", frames=0 if i else FRAMES)
        for name, paint in (
            ("brink", _brink),
            ("fall", _fall),
            ("spray", _spray),
            ("waves", _waves),
        )
        for i in range(FRAMES)
    ]
    deep = canvas(TILE, TILE)
    deep.fill(colours[0])
    behind = [
        Tile(cliff_piece(cliff, crowned), f"cliff-{i}") for i, crowned in enumerate((True, False))
    ]
    return [*tiles, Tile(deep, "water-0"), *behind]


def cliff_piece(colours: Ramp, crowned: bool) -> Surface:
    """What a waterfall pours over, in the tones of the backdrop. Pieces stack."""
    out, rng = canvas(DROP * 3, DROP * 2), Random(2)
    for y in range(20 * crowned, out.height):
        left, right = (int(edge + 7 * noise(y // 8, 1, edge)) for edge in (3, out.width - 10))
        for x in range(left, right):
            across = (x - left) / (right - left) + noise(x + y // 16 * 5, 3) * 0.3
            ledge = noise((y + x // 14) % out.height, 1.5, 5) > 0.8
            out.set_at((x, y), tone(colours, 2 - (across > 0.35) - (across > 0.85) - ledge))
    for x, y in ((48, 22), (30, 18), (68, 19), (17, 27), (80, 28)) if crowned else ():
        clump(out, colours, x, y, rng.uniform(12, 15), rng)
    return out


def _fall(colours: Ramp, time: float) -> Surface:
    out, rng = canvas(DROP, DROP), Random(5)
    for x in range(2, DROP - 2, 2):
        start, length = rng.randrange(DROP), rng.randint(7, 20)
        base = 3 if x in (2, DROP - 4) else rng.choice((1, 2, 2))
        for y in range(DROP):
            along = (y - start - time * DROP) % DROP
            level = base + (along < length) + (length - 3 < along < length)
            out.fill(tone(colours, level), (x, y, 2, 1))
    return out


def _brink(colours: Ramp, time: float) -> Surface:
    out = _fall(colours, time)
    out.fill((0, 0, 0, 0), (0, 0, DROP, 3))
    for x in range(2, DROP - 2):
        top = 1 + (x in (2, DROP - 3))
        out.fill(colours[3], (x, top, 1, 7 + 3 * math.sin(x * 1.3 + time * math.tau)))
        out.fill(colours[4], (x, top, 1, 3.5 + 1.5 * math.sin(x * 0.9 - time * math.tau)))
    return out


def _spray(colours: Ramp, time: float) -> Surface:
    out = _fall(colours, time)
    for level, x in product((3, 4), range(5, DROP - 3, 5)):
        radius = 4 + 1.4 * math.sin(x * 2 + time * math.tau) - (level - 3) * 1.2
        disc(out, colours[level], (x, DROP - level - x % 3), radius)
    return out


def _waves(colours: Ramp, time: float) -> Surface:
    out = canvas(DROP, TILE)
    for x in range(DROP):
        turn = (x / TILE + time) * math.tau
        top = round(3 + math.sin(turn) * 1.2)
        swell = 1.5 * math.sin((x / DROP - time) * math.tau)
        for level, y in ((4, top), (3, top + 1), (2, top + 3), (1, 8 + swell), (0, 13 - swell)):
            out.fill(colours[level], (x, int(y), 1, TILE))
    return out
