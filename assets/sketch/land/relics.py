"""Decor that does not grow: stones, crystals, ruins and fences."""

from itertools import product
from random import Random

from pygame import Color, Surface, Vector2, draw

from ..palette import Ramp
from ..pixels import canvas, curve, disc, noise, outlined, tone
from .flora import BARK


def boulders(rock: Ramp, size: int) -> Surface:
    """Dimmer than the ground, so that nobody jumps over them."""
    out = canvas(size * 5, size * 2)
    outline = ((-1.1, 0), (-1, 0.8), (-0.4, 1.4), (0.5, 1.3), (1, 0.7), (1.2, 0))
    side = ((-1.1, 0), (-1, 0.8), (-0.4, 1.4), (0.5, 1.3), (0.3, 0.8), (0.4, 0))
    top = ((-1, 0.8), (-0.4, 1.4), (0.5, 1.3), (0.2, 0.9), (-0.4, 0.75))
    for x, part in ((2.2, 1), (3.4, 0.62), (1.1, 0.45)):
        for level, face in enumerate((outline, side, top), 3):
            corners = [((x + dx * part) * size, (2 - up * part) * size) for dx, up in face]
            draw.polygon(out, rock[level], corners)
    return outlined(out, rock[2])


def crystals(colours: Ramp, size: int) -> Surface:
    """A fan of prisms. Only for a backdrop: within the hero's reach it would pass for spikes."""
    out, rng = canvas(size * 2, size + 2), Random(size)
    for lean, part in ((-20, 0.74), (27, 0.8), (3, 1), (-46, 0.46), (52, 0.42), (-10, 0.36)):
        up = Vector2(0, -1).rotate(lean + rng.uniform(-4, 4))
        side = up.rotate(90) * (1.2 + size * part / 8)
        foot = Vector2(size + lean * size / 170, size + 4)
        tip = foot + up * (size * part + 2)
        neck = tip - up * side.length() * 1.7
        draw.polygon(out, colours[1], (foot, foot + side, neck + side, tip))
        draw.polygon(out, colours[2], (foot, foot - side, neck - side, tip))
        draw.polygon(out, colours[3], (neck - side, tip, neck - up))
        draw.line(out, colours[3], foot + up * size * part / 3, neck)
        draw.line(out, colours[-1], neck, tip)
    return outlined(out, colours[0])


def mounds(colours: Ramp, size: int) -> Surface:
    """Flowstone or ice, worn smooth: nothing about it is sharp."""
    out = canvas(size * 2, size + 2)
    for across, part, girth in (
        (1, 1, 0.27),
        (0.6, 0.6, 0.22),
        (1.38, 0.7, 0.22),
        (0.9, 0.3, 0.24),
    ):
        radius = girth * size + 1
        for level, shift, thin in ((0, 0, 0), (1, 0, 1), (2, -0.16, 1 + radius / 3)):
            for y in range(round(size + 1 - size * part + radius), size + 3):
                spread = (y - (size + 1 - size * part + radius)) / 9
                disc(
                    out, colours[level], (across * size + shift * radius, y), radius + spread - thin
                )
        top = size + 1 - size * part + radius * 0.7
        disc(out, colours[3], (across * size - radius / 3, top), radius / 4)
    return outlined(out, colours[0])


def column(stone: Ramp, height: int, broken: bool) -> Surface:
    out = canvas(24, height)
    for x, y in product(range(5, 19), range(height)):
        if not broken or y > x * 0.5 + 6 * noise(x, 2, height) - 3:
            level = (2, 3, 3, 2, 3, 2, 2, 1, 2, 1, 1, 0, 1, 0)[x - 5]
            out.set_at((x, y), tone(stone, level - ((y + height) % 17 == 0) * 2))
    blocks = [(1, height - 4), (3, height - 7)] + [(3, 4), (0, 0)] * (not broken)
    for x, y in blocks:
        for level, wide, high in ((0, 0, 4), (2, 3, 3), (3, 7, 1)):
            out.fill(stone[level], (x, y, 24 - x * 2 - wide, high))
    return out


def fence(posts: int) -> Surface:
    out = canvas(posts * 13, 18)
    for y in (5, 11):
        out.fill(BARK[0], (0, y, out.width - 2, 3))
        out.fill(BARK[1], (0, y, out.width - 2, 2))
    for i in range(posts):
        for colour, width in zip(BARK, (4, 3, 1), strict=True):
            out.fill(colour, (i * 13 + 3, i * 2 % 3, width, 18))
    return out


def ammonite(rock: Ramp) -> Surface:
    out = canvas(16, 16)
    disc(out, rock[3], (7.5, 7.5), 6.6)
    disc(out, rock[2], (8.5, 8.5), 5)
    coil = [Vector2(7.5, 7.5) + Vector2(turn / 150, 0).rotate(turn) for turn in range(0, 900, 20)]
    draw.lines(out, rock[0], False, coil)
    return outlined(out, rock[0])


def fishbones(rock: Ramp) -> Surface:
    out, spine = canvas(40, 18), curve((10, 8), -8, 24, 22)
    draw.lines(out, rock[3], False, spine)
    for i in range(2, 19, 3):
        for side in (-1, 1):
            draw.line(out, rock[3], spine[i], spine[i] + (2, side * (6 - i / 5)))
    draw.polygon(out, rock[3], ((1, 9), (6, 4), (10, 3), (10, 13), (5, 12)))
    draw.polygon(out, rock[3], (spine[-1], spine[-1] + (5, -4), spine[-1] + (4, 5)))
    out.fill(rock[0], (6, 6, 2, 2))
    return outlined(out, rock[0])


def ribcage(rock: Ramp) -> Surface:
    """Of some long beast, lying on its front."""
    out, spine = canvas(84, 34), curve((18, 12), -16, 50, 64, 8)
    for i in range(5, 40, 5):
        rib = curve(spine[i], 60, 60, round(20 - abs(i - 18) / 2.4))
        draw.lines(out, rock[3], False, rib, 2)
    for i, point in enumerate(spine[::4]):
        disc(out, rock[3], point, 2.6 - i / 10)
    draw.ellipse(out, rock[3], (5, 8, 16, 12))
    draw.rect(out, rock[3], (0, 14, 14, 5), border_radius=2)
    draw.line(out, rock[3], (3, 22), (16, 20), 2)
    disc(out, rock[0], (12, 12.5), 2)
    return outlined(out, rock[0])


def urn(rock: Ramp) -> Surface:
    out = canvas(24, 28)
    for x in (2, 15):
        draw.ellipse(out, rock[2], (x, 4, 7, 9), 2)
    for level, shift, radius in ((2, 0, 10), (3, -1.5, 7.5)):
        disc(out, rock[level], (12 + shift, 17 + shift), radius)
    out.fill(rock[3], (8, 2, 8, 7))
    out.fill(rock[3], (6, 0, 12, 2))
    draw.lines(out, rock[1], False, [(3 + 3 * i, 15 + i % 2 * 3) for i in range(7)])
    return outlined(out, rock[0])


def seam(rock: Ramp, colour: Color, length: int) -> Surface:
    """A pocket of pebbles in another colour, which thins out at both ends."""
    out, rng = canvas(length + 16, 44), Random(length)
    shades = [rock[level].lerp(colour, 0.16) for level in (1, 2, 3)]
    stones: list[tuple[Vector2, float]] = []
    for _ in range(length // 2):
        along = rng.triangular(-1, 1)
        across = rng.uniform(-13, 13) * (1 - along * along) + along * 4
        at = Vector2(8 + (1 + along) * length / 2, 22 + across)
        radius = rng.uniform(2.6, 7.5 - 4 * abs(along))
        if all(at.distance_to(other) > radius + its + 1 for other, its in stones):
            stones.append((at, radius))
            disc(out, rock[0], at, radius + 1)
            for level, shade in enumerate(shades):
                disc(
                    out, shade, at - Vector2(0.14, 0.2) * radius * level, radius * (1 - level * 0.3)
                )
    return out


def dripstones(colours: Ramp, size: int) -> Surface:
    """Icicles or stalactites, hanging. Blunt and dim, unlike spikes."""
    out = canvas(26, size)
    for x, part in ((6, 0.55), (19, 0.7), (12, 1)):
        for y in range(int(size * part)):
            half = 1 + (1 - y / size / part) ** 1.5 * 3 + noise(y, 3, x) * 0.8
            for level, width in enumerate((half * 2, half * 1.3, half * 0.6)):
                out.fill(colours[level], (x - half, y, width, 1))
    return out
