"""A parallax layer that wraps sideways, and the landforms that go on one."""

import math
from itertools import product
from random import Random
from typing import NamedTuple

from pygame import Color, Rect, Surface, Vector2

from ..palette import Ramp
from ..pixels import HEIGHT, canvas, disc, noise, tone

HORIZON = 204
WIDE = 960  # a view and a half
ABOVE, BOTTOM = 96, HEIGHT + 64  # room for the camera to rise and to sink


class Layer:
    """Its y is the view's, at the camera's usual height. What leaves one side enters the other."""

    def __init__(self) -> None:
        self.art = canvas(WIDE, ABOVE + BOTTOM)

    def put(self, art: Surface, x: float, base: float) -> None:
        """Place by the bottom middle."""
        left = (int(x) - art.width // 2) % WIDE
        for shift in (0, -WIDE):
            self.art.blit(art, (left + shift, ABOVE + int(base) - art.height))

    def fill(self, colour: Color, x: float, y: float, width: float, height: float) -> None:
        for shift in (0, -WIDE):
            area = Rect(int(x) % WIDE + shift, ABOVE + int(y), int(width), int(height))
            self.art.fill(colour, area.clip(self.art.get_rect()))

    def tint(self, colour: Color, x: int, y: int, strength: float) -> None:
        at = x % WIDE, ABOVE + y
        self.art.set_at(at, self.art.get_at(at).lerp(colour, strength))


class Vista(NamedTuple):
    sky: Layer
    haze: Layer
    far: Layer
    mid: Layer
    near: Layer


def open_sky(colours: Ramp) -> Vista:
    made = Vista(*(Layer() for _ in Vista._fields))
    made.sky.fill(colours[0], 0, -ABOVE, WIDE, ABOVE)
    bands(made.sky, colours, 0, HORIZON)
    return made


def swell(x: float, size: float, seed: int) -> float:
    """Noise that comes back to its start after the width of a layer."""
    bumps = round(WIDE / size)
    cell, t = divmod(x / WIDE * bumps, 1)
    a, b = (noise((cell + i) % bumps, 1, seed) for i in (0, 1))
    return a + (b - a) * t * t * (3 - 2 * t)


def bands(onto: Layer, colours: Ramp, top: int, height: int) -> None:
    """Blend by level streaks: a chequered dither would shimmer as it scrolls."""
    onto.fill(colours[-1], 0, top, WIDE, BOTTOM)
    for y, x in product(range(top, top + height), range(0, WIDE, 4)):
        streak = (swell(x, 44, y) - 0.3) * (11 if y % 2 else -11)
        onto.fill(tone(colours, (y - top + streak) / height * len(colours)), x, y, 4, 1)


def sea(onto: Layer, colours: Ramp, foam: Color, rng: Random) -> None:
    """From the horizon down, with glints that grow longer as they come nearer."""
    bands(onto, colours, HORIZON, 130)
    for _ in range(420):
        near_by = rng.random() ** 2
        glint = tone(colours, 2 + near_by * 8) if rng.random() < 0.8 else foam
        length = rng.uniform(3, 8 + near_by * 26)
        onto.fill(glint, rng.randrange(WIDE), HORIZON + 2 + near_by * 200, length, 1)


def hills(onto: Layer, colours: Ramp, level: int, plants: list[Surface], gap: int) -> None:
    rng, tops = Random(level), [level + 14 - 32 * swell(x, 90, level) for x in range(WIDE)]
    for start in range(0, WIDE, gap):
        x = (start + rng.randrange(gap)) % WIDE
        onto.put(rng.choice(plants), x, tops[x] + 6)
    for x, top in enumerate(tops):
        for colour, down in ((colours[2], 0), (colours[1], 2), (colours[0], 14)):
            onto.fill(colour, x, top + down * (1 + swell(x, 23, 0)), 1, BOTTOM)


def orb(*discs: tuple[Color, float, float, float]) -> Surface:
    """A sun or a moon, from discs placed about the centre of the first."""
    half = math.ceil(discs[0][3])
    art = canvas(half * 2 + 1, half * 2 + 1)
    for colour, dx, dy, radius in discs:
        disc(art, colour, (half + dx, half + dy), radius)
    return art


def cloud(colours: Ramp, size: int, wide: int) -> Surface:
    """Cauliflower heads, the lower ones in front and in shade."""
    rng, art = Random(size + wide), canvas(wide * 4, size + wide // 2)
    heads = zip(
        (0, -32, 36, -66, 76, -4, -104, 110, -44, 40, -134, 138),
        (72, 54, 48, 30, 27, 30, 10, 8, 2, 0, 0, 0),
        (26, 22, 26, 24, 22, 28, 20, 19, 24, 27, 12, 10),
        strict=True,
    )
    for dx, up, big in heads:
        at, r = Vector2(wide * (2 + dx / 100), art.height - up * size / 100), big * wide / 100
        puffs = [
            (
                at + Vector2(r * 0.8, 0).rotate(turn + rng.uniform(-9, 9)),
                r * rng.uniform(0.26, 0.44) + 1,
            )
            for turn in range(170, 400, 36)
        ]
        for centre, radius in [(at + Vector2(0, r / 3), r * 1.1), *puffs]:
            disc(art, colours[up > 5], centre, radius)
        for centre, radius in [(at - (r / 6, r / 4), r * 0.74), *puffs[:5]]:
            disc(art, colours[1 + (up > 5)], centre, radius)
    return art


def peak(colours: Ramp, height: int, seed: int) -> Surface:
    art, middle = canvas(height * 4, height), height * 2
    left = right = ridge = float(middle)
    for y in range(height):
        left, right = left - 0.4 - 1.9 * noise(y, 5, seed), right + 0.4 + 1.9 * noise(y, 5, -seed)
        ridge += 1.2 if noise(y, 4, seed + 1) > 0.45 + (ridge - middle) / 50 else -1
        for x in range(int(left), int(right) + 1):
            gully = noise(int((x - middle) / (y + 12) * 40 + 3 * noise(y, 5)), 4, seed)
            art.set_at((x, y), colours[(x < ridge) + 2 * (y < height * (0.1 + gully / 4))])
    return art


def butte(colours: Ramp, height: int, half: int) -> Surface:
    middle, seed = half + 24 + height // 14, height + half
    art = canvas(middle * 2, height)
    for y in range(height):
        girth = half + max(0, y - height + 26) ** 2 / 50 + y / 14 - max(0, 4 - y) ** 2 / 3
        left, right = (
            int(middle + s * (girth + 5 * noise(y // 5, 1.5, seed + s))) for s in (-1, 1)
        )
        for x in range(left, right):
            across = (x - left) / (right - left) + noise(x + y // 11 * 5, 3, seed) * 0.3
            level = 2 - (across > 0.4) - (across > 0.8)
            level -= level > 0 and noise(y + x // 14, 1.5, 5) > 0.8
            capped = y < 4 + 7 * noise(x, 3)
            art.set_at((x, y), tone(colours, 3 + (across < 0.7 and y < 5) if capped else level))
    return art


def spire(colours: Ramp, height: int, foot: float, waist: float, head: float) -> Surface:
    """A trunk, a stalagmite or a pillar: its half widths at the bottom, middle and top."""
    middle = int(max(foot, head)) + 6
    art = canvas(middle * 2, height)
    for y in range(height):
        along = y / height * 2 - 1
        half = waist + ((foot if along > 0 else head) - waist) * abs(along) ** 1.7
        left, right = (
            middle + s * half * (0.8 + 0.3 * noise(y // 3, 3, height + s)) for s in (-1, 1)
        )
        for x in range(int(left), int(right) + 1):
            across = (x - left) / (right - left + 1)
            across += (noise(int(across * 14) * 40 + y // 4, 4, height) - 0.5) * 0.3
            art.set_at((x, y), colours[3 - sum(across > at for at in (0.06, 0.32, 0.68))])
    return art
