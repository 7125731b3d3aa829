"""Plants. Their edge is their own darkest green, never ink: they cannot be hit."""

import math
from itertools import product
from random import Random

from pygame import Color, Surface, Vector2, draw

from ..palette import KEY, Ramp
from ..pixels import canvas, curve, disc, outlined, tone

BARK = [KEY[letter] for letter in "bBh"]


def clump(onto: Surface, colours: Ramp, x: float, y: float, radius: float, rng: Random) -> None:
    """A ball of single leaves, each toned by how it faces the light."""
    disc(onto, colours[1], (x, y), radius - 1)
    leaves = [
        Vector2(i + rng.uniform(-1, 1), j + rng.uniform(-1, 1))
        for i, j in product(range(-24, 25, 2), repeat=2)
        if math.hypot(i, j) < radius
    ]
    for dx, dy in sorted(leaves, key=lambda at: -at.y - at.x / 2):
        colour = tone(colours, (rng.uniform(0.8, 1.2) - (dy + dx * 0.4) / radius) * 2.3)
        for row, (left, width) in enumerate(((0, 3), (-1, 4), (-1, 2))):
            draw.rect(onto, colour, (x + dx + left, y + dy + row - 2, width, 1))


def bush(leaf: Ramp, size: int) -> Surface:
    out, rng = canvas(size * 5, size * 2), Random(size)
    for x, radius in ((2.4, 1), (3.5, 0.7), (1.3, 0.65)):
        clump(out, leaf, x * size, size * 2 - radius * size / 2, radius * size, rng)
    return out


def tree(leaf: Ramp, size: int, bark: Ramp = BARK) -> Surface:
    out, rng = canvas(130, size + 44), Random(size)
    trunk = curve((65, out.height), -80, -26, size, 7)
    limbs = [curve(trunk[size // 2], -90 + 55 * s, -40 * s, size // 2) for s in (-1, 1)]
    for colour, shift, thin in zip(bark, (0, -1, -2.4), (0, 1.4, 3.8), strict=True):
        for line, girth in ((limbs[0], 2.6), (limbs[1], 2.6), (trunk, 4.6)):
            for i, point in enumerate(line[: size // 2 if thin else size]):
                flare = max(0, 9 - i) ** 2 / 20 if line is trunk else 0
                disc(out, colour, point + Vector2(shift, 0), girth + flare - thin - i / 50)
    for dx, dy, radius in (
        (-20, 14, 13),
        (20, 16, 13),
        (0, -18, 17),
        (21, -8, 16),
        (-22, -8, 16),
        (37, 7, 12),
        (-38, 8, 12),
        (10, 5, 14),
        (-12, 4, 14),
    ):
        shaded = leaf[:3] if dy > 10 else leaf
        clump(out, shaded, trunk[-1].x + dx, trunk[-1].y + dy, radius, rng)
    return outlined(out, leaf[0])


def pine(colours: Ramp, size: int) -> Surface:
    out, rng = canvas(size, size), Random(size)
    out.fill(colours[0], (size // 2 - 1, size // 2, 3, size))
    for top in range(size - 22, -1, -max(6, size // 8)):
        half = 5 + top * 0.27
        for dx in range(-int(half), int(half) + 1):
            y, end = top + abs(dx) / half * 11, top + 14 + abs(dx % 5 - 2) + rng.randrange(2)
            x, lit = size // 2 + dx, dx < 1 + rng.randrange(2)
            draw.line(out, colours[lit], (x, y), (x, end))
            draw.line(out, colours[lit - 2], (x, y), (x, y + (end - y) * 0.62))
    return out


def juniper(leaf: Ramp, size: int) -> Surface:
    """A slim, soft tree for dry places."""
    out, rng = canvas(40, size + 6), Random(size)
    trunk = curve((20, out.height), -84, -12, size - 6, 9)
    draw.lines(out, BARK[0], False, trunk, 4)
    draw.lines(out, BARK[1], False, trunk, 2)
    for i, up in enumerate(range(18, size - 6, 5)):
        spread = (size - up) / size * 5
        at = trunk[up] + (spread * (i % 2 * 2 - 1), 0)
        clump(out, leaf, at.x, at.y, 6 + spread / 2, rng)
    return outlined(out, leaf[0])


def cactus(colours: Ramp, size: int) -> Surface:
    """Only for a backdrop: within the hero's reach it would pass for a hazard."""
    out = canvas(40, size + 6)
    arms = [curve((20, size * at), -90 + 90 * s, -90 * s, 14) for at, s in ((0.6, 1), (0.8, -1))]
    stems = [arm + curve(arm[-1], -90, 0, size // 5) for arm in arms]
    for stem, girth in ((stems[0], 3), (stems[1], 3), (curve((20, size + 6), -90, 0, size), 4.4)):
        for level, shift, thin in ((1, 0, 0), (2, -1, 1), (3, -2, 2.4)):
            for point in stem:
                disc(out, colours[level], point + Vector2(shift, shift / 2), girth - thin)
        for point in stem[3::5]:
            out.set_at((int(point.x) + 1, int(point.y)), colours[-1])
    return outlined(out, colours[0])


def vine(leaf: Ramp, size: int) -> Surface:
    out, stem = canvas(14, size + 4), curve((7, 0), 90, 0, size, 14)
    draw.lines(out, leaf[1], False, stem)
    for i in range(1, size, 3):
        at, radius = stem[i] + (i % 2 * 4 - 2, 0), 2.3 - i / size
        disc(out, leaf[2], at, radius)
        disc(out, leaf[3], at - (0.5, 0.7), radius - 0.8)
    return outlined(out, leaf[0])


def fern(colours: Ramp, size: int) -> Surface:
    """Broad leaves, each with a lit half."""
    out = canvas(size * 2, size)
    for lean in (-8, 22, -34, 44, -56):
        line = curve((size + lean / 6, size), lean - 90, lean * 1.4, size - 3)
        for level, (i, point) in product(range(3), enumerate(line)):
            girth = math.sin(i / len(line) * math.pi) * size / 11 * (1 - i % 7 / 22)
            disc(out, colours[level], point - (0, level // 2 * girth / 2), girth * (4 - level) / 3)
    return out


def tuft(turf: Ramp, seed: int, petal: Color | None = None) -> Surface:
    out, rng = canvas(16, 14), Random(seed)
    for dx in (-4, 4, -2, 2, 0):
        blade = curve((8 + dx, 13), -90 + dx * 5, dx * 14, rng.randint(3, 7))
        draw.lines(out, turf[2], False, blade[:-1], 2)
        draw.lines(out, turf[3], False, blade)
    if petal:
        for at in ((5, rng.randint(4, 7)), (11, rng.randint(6, 9)))[: 1 + seed % 2]:
            draw.line(out, turf[1], at, (at[0], 12))
            disc(out, petal, at, 2)
            out.set_at(at, KEY["O"])
    return out


def palm(leaf: Ramp, size: int, bark: Ramp = BARK) -> Surface:
    out, trunk = canvas(120, size + 30), curve((50, size + 30), -66, -36, size)
    for (level, colour), (i, point) in product(enumerate(bark), enumerate(trunk)):
        if level == 0 or i % 6 == 1:  # the light ones lie in rings
            girth = 4 - i / size * 1.5 - level * 0.8
            disc(out, colour, point - (level * 0.7, 0), girth)
    for lean, dim in ((-112, 1), (108, 1), (-20, 1), (-78, 0), (76, 0), (-46, 0), (38, 0), (8, 0)):
        rib = curve(trunk[-1], lean - 90, math.copysign(84 - abs(lean) / 4, lean), 38 - dim * 8)
        for i, point in enumerate(rib):
            drop = math.sin((i + 2) / (len(rib) + 2) * math.pi) * (8 - i % 3 * 2)
            draw.line(out, leaf[2 - dim - (i % 3 == 2)], point, point + Vector2(lean / 50, drop), 2)
        draw.lines(out, leaf[3 - dim], False, rib, 2)
        draw.lines(out, leaf[-1 - dim * 2], False, rib[4:-8])
    for dx in (-3, 3):
        disc(out, bark[0], trunk[-1] + (dx, 4), 2.6)
        disc(out, bark[1], trunk[-1] + (dx - 0.6, 3.4), 1.4)
    return outlined(out, leaf[0])


def birch(leaf: Ramp, size: int, bark: Ramp) -> Surface:
    """Tall and slender, with a crown in tiers."""
    out, rng = canvas(80, size + 18), Random(size)
    trunk = curve((40, out.height), -86, -8, size, 3)
    for point in trunk:
        out.fill(bark[1], (point.x - 2, point.y, 5, 2))
        out.fill(bark[2], (point.x - 2, point.y, 3, 2))
        if rng.random() < 0.2:
            out.fill(bark[0], (point.x - rng.randrange(3), point.y + 1, 3, 1))
    for i, up in enumerate(range(size // 2, size, 6)):
        spread = (size - up) / size * 30 + 2
        at = trunk[up] + (spread * (i % 2 * 2 - 1), -3)
        draw.line(out, bark[0], trunk[up - 12], at, 2)
        clump(out, leaf, at.x, at.y, rng.uniform(10, 14), rng)
    return outlined(out, leaf[0])


def mushroom(cap: Ramp, stalk: Ramp, size: int) -> Surface:
    out, rng = canvas(size * 2, size + 2), Random(size)
    radius, dome = size * 0.5, size * 0.42
    stem = curve((size, size + 2), -108, 34, int(size * 0.66))
    centre = stem[-1].x
    draw.ellipse(out, cap[0], (centre - radius + 1, dome * 0.72, size - 1, dome * 0.56))
    for gill in range(-int(radius) + 4, int(radius) - 2, 4) if size > 20 else ():
        rim = dome * (1 + 0.24 * math.sqrt(1 - (gill / radius) ** 2))
        draw.line(out, cap[1], (centre + gill * 0.6, dome), (centre + gill, rim))
    for (level, colour), (i, point) in product(enumerate(stalk), enumerate(stem)):
        girth = 1.3 + size / 18 + max(0, size / 4 - i) ** 2 / size * 0.9
        if level == 0 or i < len(stem) - size / 5:
            disc(out, colour, point - (level * girth / 4, 0), girth * (1 - level * 0.33))
    for x, y in product(range(out.width), range(int(dome) + 2)):
        across, up = (x - centre) / radius, 1 - y / dome
        if math.hypot(across, up) < 1.05 and y < dome - (size > 20) * math.cos(across * 9):
            glare = math.hypot(across + 0.35, up - 0.7) + 0.05 * math.sin(x * 1.7)
            out.set_at((x, y), cap[3 - (glare > 0.38) - (glare > 0.92)])
    for across in (-0.7, -0.36, -0.1, 0.2, 0.42, 0.72)[:: 1 if size > 20 else 2]:
        at = centre + across * radius, dome * (0.2 + across**2 * 0.7 + rng.random() * 0.36)
        disc(out, cap[-1 - (across > 0.3)], at, 0.7 + size / 40 * rng.uniform(0.4, 1.2))
    return outlined(out, cap[0])
