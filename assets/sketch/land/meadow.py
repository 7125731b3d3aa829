"""The meadow: golden downs at dusk, with hedgerows and windmills."""

import math
from itertools import product
from random import Random

from pygame import Color, Surface, draw

from ..palette import KEY, Look, Ramp, ramp
from ..pixels import canvas, curve, disc, outlined, tone
from . import flora, relics
from .backdrop import ABOVE, BOTTOM, WIDE, Layer, Vista, bands, cloud, orb, swell
from .easel import Easel, arch, box, oval, polygon, stroke
from .landmarks.country import windmill
from .look_pictures import ground_pictures, scenery_pictures
from .materials import CREAM, IRON, STRAW, TIMBER, ball, bricks, stalks

MEADOW = Look(
    name="meadow",
    stone=(5, 12),
    grassy=True,
    sky=ramp("2b3a72 3c5189 5a6c9e 8d86a8 d0a09e f9c78e"),
    cloud=ramp("8d86a8 c99aa4 f7bf9c"),
    far=ramp("9a88a4 ae92a0 c4a09c dcb298"),
    mid=ramp("6c6a7c 927c74 ba9064 d6a862 e8c072"),
    near=ramp("3c4258 565458 7a6850 9c7e4a"),
    rock=ramp("211a2e 30243a 473444 674c50 8f6f60 b99a78 e0c89a"),
    turf=ramp("43302e 8a6a2a cfa030 f5cf4a fff29a"),
    leaf=ramp("1d3040 274c48 3f6e48 759648 c2c25a"),
)
LAMPLIGHT = Color("#ffe9a8")
WHEAT = ramp("5a3a30 96662e cf9a38 efc65a fdeb9c")


def pictures() -> dict[str, Surface]:
    return ground_pictures(MEADOW) | scenery_pictures(_vista(), _decoration())


def _vista() -> Vista:
    look, rng = MEADOW, Random(7)
    sky, haze, far, mid, near = layers = Vista(*(Layer() for _ in Vista._fields))
    sky.fill(look.sky[0], 0, -ABOVE, WIDE, ABOVE)
    bands(sky, look.sky, -30, 190)  # a high horizon, so that the downs show above the ground
    for _ in range(70):
        sky.fill(look.sky[3], rng.randrange(WIDE), rng.randrange(-90, 30), 1, 1)
    for x, y in product(range(-150, 150), range(50, 180)):
        away = math.hypot(x / 1.5, y - 136) + y % 2 * 6
        sky.tint(LAMPLIGHT, x + 170, y, 0.16 * sum(away < ring for ring in (44, 62, 86)))
    sky.put(orb((LAMPLIGHT, 0, 0, 27.4), (Color("#fff7d6"), 0, 0, 23.4)), 170, 158)
    sky.put(orb((look.sky[5], 0, 0, 9.4), (Color(0, 0, 0, 0), 4, -3, 8.4)), 500, 40)
    for x, base, size, wide in ((400, 160, 58, 84), (790, 154, 36, 62), (90, 66, 12, 42)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    for x, base, size, wide in ((300, 44, 8, 26), (640, 74, 13, 44), (880, 50, 8, 30)):
        haze.put(cloud(look.cloud, size, wide), x, base)
    for x, y in ((250, 130), (262, 124), (270, 134), (284, 120), (720, 70), (733, 76)):
        for dx, dy in ((-2, -1), (-1, -1), (0, 0), (1, -1), (2, -2)):
            haze.fill(look.near[1], x + dx, y + dy - 40, 1, 1)
    _down(far, look.far[:3], 154, 16, 0, [])
    _down(far, look.far, 172, 22, 2, [(_mill(look.far, 0.2), x) for x in (60, 560, 610)])
    farm = [(_mill(look.mid, 0.42), 400), (_mill(look.mid, 0.34), 860)]
    _down(mid, look.mid, 200, 28, 4, farm + [(_cottage(look.mid), x) for x in (440, 690)])
    poplars = [
        (_poplar(look.mid[:1] * 3 + look.mid[1:2], 30 + x % 13), x)
        for x in (40, 54, 67, 560, 575, 588, 602)
    ]
    _down(mid, look.mid[:4], 238, 30, 5, poplars)
    leaf = look.near[:1] + look.near
    oaks = [(flora.tree(leaf, size, leaf[:3]), x) for size, x in ((40, 250), (52, 770))]
    _down(near, look.near, 298, 30, 8, oaks)
    _down(near, leaf[:4], 364, 24, 11, [])
    return layers


def _down(
    onto: Layer, tones: Ramp, level: int, rise: int, bush: int, sights: list[tuple[Surface, int]]
) -> None:
    """A rolling hill, cut into fields by hedges of this size that run down towards the viewer."""
    rng, fields = Random(level), 6
    tops = [level + rise * (1 - 2 * swell(x, 190, level)) for x in range(WIDE)]

    def slant(depth: float) -> float:
        return (depth * 3 - depth * depth / 90) * (1 if level % 4 else -1)

    for art, x in sights:
        onto.put(art, x, tops[x] + 4)
    for x, top in enumerate(tops):
        onto.fill(tones[1], x, top, 1, BOTTOM)
        for depth in range(90):
            along = (x - slant(depth)) % WIDE
            field = int(along * fields / WIDE) + (depth > bush * 6)
            furrow = field % 3 == 0 and along % 16 < 5
            shade = 1 if depth > 66 + 14 * swell(x, 60, depth) else 2 + field % 2 - furrow
            onto.fill(tone(tones, 9 if depth < 2 else shade), x, top + depth, 1, 1)
    if not bush:
        return
    hedge = [
        (i * WIDE / fields + slant(depth / 2), depth / 2)
        for i in range(fields)
        for depth in range(0, 130, max(1, bush // 2))
    ]
    hedge += [(x, bush * 6) for x in range(0, WIDE, bush) if swell(x, 120, bush) > 0.4]
    shrubs = [_shrub(tones, bush * part, rng) for part in (0.7, 0.8, 1, 1.3)]
    for along, down in sorted(hedge, key=lambda at: at[1]):
        onto.put(rng.choice(shrubs), along, tops[int(along) % WIDE] + down + bush)


def _shrub(tones: Ramp, radius: float, rng: Random) -> Surface:
    art = canvas(int(radius * 2) + 6, int(radius * 1.6) + 3)
    flora.clump(art, [tones[0]] * 3 + [tones[1]], art.width / 2, radius + 2, radius, rng)
    return art


def _mill(tones: Ramp, size: float) -> Surface:
    art = Easel()
    windmill(art, size)
    return art.picture([tones[0]] * 4 + tones[1:2])


def _cottage(tones: Ramp) -> Surface:
    art = Easel()
    art.paint(CREAM, box(-10, 0, 10, 13))
    art.paint(IRON, polygon("-13,13 -8,21 8,21 13,13") | box(4, 20, 6, 25), level=1)
    picture = art.picture(tones[:4])
    for x in (7, 17):
        picture.fill(LAMPLIGHT, (x, picture.height - 10, 3, 3))
    return picture


def _poplar(leaf: Ramp, size: int) -> Surface:
    out, rng = canvas(size // 2 + 8, size + 6), Random(size)
    out.fill(leaf[0], (out.width // 2 - 1, size // 2, 3, size))
    for y in range(4, size - size // 8, 3):
        girth = 1.5 + size / 8 * math.sin((y / size) ** 1.3 * math.pi)
        flora.clump(out, leaf, out.width / 2 + rng.uniform(-1, 1), y, girth, rng)
    return out


def _wheat(count: int) -> Surface:
    out, rng = canvas(count * 3 + 14, 26), Random(count)
    for i in range(count):
        stem = curve((4 + i * 3, 26), -92, rng.uniform(8, 34), rng.randint(14, 23))
        draw.lines(out, WHEAT[1 + i % 2], False, stem)
        for point in stem[-6::2]:
            disc(out, WHEAT[2], point, 1.5)
            disc(out, WHEAT[3 + i % 2], point - (0.6, 0.6), 0.9)
    return out


def _sunflowers(count: int) -> Surface:
    """Their heads are dark and ragged, unlike rings."""
    leaf, out = MEADOW.leaf, canvas(count * 11 + 12, 44)
    for i in range(count):
        stem = curve((10 + i * 11, 44), -88, -14, 36 - i * 7 % 12)
        draw.lines(out, leaf[2], False, stem, 2)
        for j, point in enumerate(stem[6:-8:6]):
            draw.ellipse(out, leaf[2 + j % 2], (point.x - j % 2 * 6, point.y, 7, 3))
        for angle in range(0, 360, 40):
            draw.line(out, WHEAT[2 + (angle > 150)], stem[-1], curve(stem[-1], angle, 0, 5)[-1], 2)
        disc(out, WHEAT[0], stem[-1], 2.4)
    return outlined(out, leaf[0])


def _sheaf() -> Surface:
    art = Easel()
    art.paint(STRAW, polygon("-8,0 -3,13 -8,21 8,21 3,13 8,0"), stalks, level=2)
    art.paint(STRAW, oval(0, 22, 9, 4), stalks, ball)
    art.paint(TIMBER, stroke(2, "-4,12 3,12"), level=4)
    return art.picture()


def _beehive() -> Surface:
    art = Easel()
    art.paint(TIMBER, box(-7, 0, -5, 6) | box(5, 0, 7, 6))
    art.paint(STRAW, arch(0, 6, 9, 25), bricks(40, 3), ball)
    art.flat(TIMBER, 0, arch(0, 7, 2, 11))
    return art.picture()


def _decoration() -> dict[str, list[Surface]]:
    leaf, turf = MEADOW.leaf, MEADOW.turf
    petals = KEY["W"], Color("#7aa6f0"), KEY["p"]
    return {
        "tree": [flora.tree(leaf, size, TIMBER[1:4]) for size in (70, 50)]
        + [outlined(_poplar(leaf[:1] + leaf[:4], size), leaf[0]) for size in (112, 84)],
        "relic": [relics.fence(3), relics.fence(5), _sheaf(), _beehive()],
        "bush": [flora.bush(leaf, size) for size in (9, 13)],
        "crop": [_wheat(6), _wheat(9), _wheat(13), _wheat(11), _sunflowers(2), _sunflowers(3)],
        "tuft": [flora.tuft(turf, seed) for seed in range(3)],
        "flower": [flora.tuft(turf, i, petal) for i, petal in enumerate(petals)],
        "vine": [flora.vine(leaf, size) for size in (18, 28, 40)],
        "fossil": [relics.ammonite(MEADOW.rock), relics.fishbones(MEADOW.rock)],
    }
