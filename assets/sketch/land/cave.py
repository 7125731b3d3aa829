"""The cavern's backdrop."""

from itertools import product
from random import Random

from pygame import transform

from ..palette import Look, Ramp
from . import flora, relics
from .backdrop import (
    ABOVE,
    WIDE,
    Layer,
    Vista,
    bands,
    hills,
    orb,
    spire,
    swell,
)
from .decor import AQUA, ROSE

GLOWING = (130, 400, 610, 890)  # where crystals light the far side of the cavern


def cave(look: Look, layers: Vista, rng: Random) -> None:
    sky, haze, far, mid, near = layers
    for (left, width), y in product(
        ((40, 46), (104, 14), (420, 30), (700, 56), (772, 10)), range(-ABOVE, 250)
    ):
        for x in range(width):  # shafts of daylight
            sky.tint(
                look.cloud[1], left + x + y // 3, y, 0.1 + 0.08 * (width / 4 < x < width * 0.75)
            )
    # A cave has no sky to stand still, so its far wall carries all that is distant.
    tones = ((0.8, 50), (0.5, 36))
    glow = orb(*((look.cloud[0].lerp(look.sky[5], fade), 0, 0, radius) for fade, radius in tones))
    for x in GLOWING:
        sky.put(glow, x, 262)
    for _ in range(130):
        haze.fill(rng.choice(look.cloud), rng.randrange(WIDE), rng.randrange(30, 230), 1, 1)
    distant = [colour.lerp(look.sky[4], 0.5) for colour in look.far]
    for x in range(0, WIDE, 30):
        sky.put(spire(distant, rng.randint(30, 100), 16, 7, 0.5), x + rng.randrange(20), 236)
    gem = [look.sky[5], look.cloud[0], look.cloud[0].lerp(look.cloud[1], 0.5), look.cloud[1]]
    for x in GLOWING:
        sky.put(relics.crystals(gem, 34 + x % 23), x, 236)
    bands(far, [look.cloud[0], *look.sky[5:2:-1]], 232, 44)
    for x, height in ((250, 74), (280, 74), (310, 74), (340, 50), (720, 62), (750, 40)):
        far.put(relics.column(look.far, height, broken=height < 70), x, 236)
    far.fill(look.far[1], 236, 154, 88, 8)
    far.fill(look.far[3], 234, 153, 92, 2)
    for layer, colours, roof, floor, pillars in (
        (far, look.far, 50, 0, (90, 520, 860)),
        (mid, look.mid, 18, 262, (200, 660)),
        (near, look.near, -22, 312, ()),
    ):
        for x in pillars:
            layer.put(
                spire(colours, (floor or 224) + 40 - roof, 38, 11, 46), x, (floor or 224) + 16
            )
        _roof(layer, colours, roof, rng)
        if floor:
            gems = [[a.lerp(colours[2], 0.7) for a in gem] for gem in (ROSE, AQUA)]
            growths = [relics.mounds(gem, size) for gem in gems for size in (34, 58)]
            growths += [spire(colours, height, 17, 7, 0.5) for height in (44, 60, 76, 98)]
            hills(layer, colours, floor, growths, 48)
    hills(
        near,
        look.near,
        384,
        [flora.mushroom(look.near + look.far[-1:], look.near[1:], size) for size in (24, 38)],
        60,
    )


def _roof(onto: Layer, colours: Ramp, level: int, rng: Random) -> None:
    for x in range(0, WIDE, 24):
        height = rng.choice((34, 42, 50, 64, 96))
        drip = transform.flip(spire(colours, height, 15, 6, 0.5), False, True)
        onto.put(drip, x + rng.randrange(16), level + height - 16)
    for x in range(WIDE):
        onto.fill(colours[0], x, -ABOVE, 1, ABOVE + level - 14 + 16 * swell(x, 30, level))
