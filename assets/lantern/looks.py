"""The pictures of the five looks. Each one's look.toml is a source."""

import math
from itertools import product
from random import Random
from typing import NamedTuple

from pygame import Color, Surface, draw

from ..sketch.pixels import canvas, disc
from .paint import INK, PALETTE, Picture, glow, glowing, grid

WIDTH, HEIGHT = 640, 480  # of a backdrop, which starts 60 px above the view
SHADES = 0, 0.35, 0.62, 0.8  # of the way from a stone's colour to ink


class Look(NamedTuple):
    stone: str
    size: tuple[int, int]  # of a stone
    roundness: int
    turf: str  # palette letters, from the top down
    shaggy: int  # pixels by which the turf may hang lower


LOOKS = {
    "night": Look("#4d5680", (21, 13), 5, "Ggge", 4),
    "cave": Look("#35687a", (26, 16), 7, "cuuN", 2),
    "crypt": Look("#6a5480", (16, 8), 1, "wSsN", 0),
    "wood": Look("#77503f", (9, 42), 4, "lGge", 5),
    "tower": Look("#9a94a6", (21, 11), 1, "tBBb", 0),
}


def stones(look: Look, colour: Color) -> Surface:
    """Courses of uneven stones, which repeat both ways. Bark is such courses on end."""
    art, chance = canvas(128, 128), Random(7)
    length, thickness = max(look.size), min(look.size)
    courses, count = round(128 / thickness), round(128 / length)
    for course in range(courses):
        top, bottom = (128 * each // courses for each in (course, course + 1))
        shift = chance.randrange(length)
        joints = [128 * i // count + chance.randint(0, look.roundness * 2) for i in range(count)]
        for start, end in zip(joints, [*joints[1:], joints[0] + 128], strict=True):
            face = colour.lerp(INK, chance.uniform(0, 0.2))
            for wrap, (tint, inset) in product(
                (0, -128), ((face.lerp("white", 0.1), 0), (face, 1))
            ):
                box = start + shift + wrap + inset, top + inset
                size = end - start - 1 - inset, bottom - top - 1 - inset
                if look.size[0] < look.size[1]:
                    box, size = box[::-1], size[::-1]
                draw.rect(art, tint, (box, size), border_radius=look.roundness)
    return art


def turf(look: Look) -> Surface:
    out, chance = Picture(128, 12), Random(3)
    for x in range(0, 128, 2):
        depth = 4 + chance.randint(0, look.shaggy)
        out.art.fill((*INK[:3], 90), (x, 0, 2, depth + 2))
        out.box(look.turf[3], x, 0, 2, depth)
        out.box(look.turf[2], x, 0, 2, depth - 1 - chance.randint(0, look.shaggy // 2))
        out.box(look.turf[0], x, 0, 2, 1 + (chance.random() < look.shaggy / 10))
    return out.art


def sky() -> Surface:
    art, chance = canvas(WIDTH, HEIGHT), Random(1)
    for band in range(16):
        colour = Color("#0d0d26").lerp("#2f3d6b", (band / 15) ** 1.6)
        art.fill(colour, (0, band * 21, WIDTH, HEIGHT))
    for _ in range(170):
        star = chance.randrange(WIDTH), int(300 * chance.random() ** 1.3)
        art.set_at(star, PALETTE[chance.choice("ssSSwW")])
    art.blit(glow("w", 64, 70, 5), (426, 76))
    disc(art, Color("#dfe6ee"), (490, 140), 23)
    for x, y, radius in (482, 133, 5), (497, 149, 6.5), (500, 130, 2.5), (480, 150, 2.5):
        disc(art, Color("#c2cbe0"), (x, y), radius)
    art.fill("#16234a", (0, 320, WIDTH, HEIGHT))
    for _ in range(260):
        depth = chance.random() ** 1.5
        is_moonlit = chance.random() < 0.35
        across = chance.gauss(486, 7 + 26 * depth) if is_moonlit else chance.randrange(WIDTH)
        art.fill(
            "#8494bd" if is_moonlit else "#24376b", (across, 321 + 130 * depth, 3 + 12 * depth, 1)
        )
    return art


def swell(x: float, seed: int, *waves: int) -> float:
    """From -1 to 1, and the same at both ends of a backdrop."""
    return sum(math.sin(x * math.tau * each / WIDTH + seed * each) for each in waves) / len(waves)


def clouds() -> Surface:
    art, chance = canvas(WIDTH, 260), Random(5)
    for x, y in (90, 120), (300, 190), (520, 165), (390, 90), (130, 235):
        for _ in range(6):
            box = x + chance.randint(-70, 20), y + chance.randint(-7, 7), chance.randint(40, 90), 7
            draw.rect(art, (70, 80, 128, 110), box, border_radius=4)
    return art


def hills(colour: str, level: int, seed: int) -> Surface:
    art, chance = canvas(WIDTH, HEIGHT), Random(seed)
    for x in range(WIDTH):
        top = round(level + 46 * swell(x, seed, 1, 2, 5))
        art.fill(colour, (x, top, 1, HEIGHT))
        if 12 < x < WIDTH - 12 and top < level and chance.random() < 0.09:
            tall = chance.randint(14, 32)
            draw.polygon(art, colour, [(x, top - tall), (x - 6, top + 4), (x + 6, top + 4)])
    return art


def dripstone(colour: str, reach: int, seed: int) -> Surface:
    art = canvas(WIDTH, HEIGHT)
    for x in range(WIDTH):
        hanging = reach + 190 * abs(swell(x, seed, 3, 7, 16, 29)) ** 1.5
        rising = reach + 150 * abs(swell(x, seed + 1, 2, 7, 13, 23)) ** 1.5
        art.fill(colour, (x, 0, 1, hanging))
        art.fill(colour, (x, HEIGHT - rising, 1, HEIGHT))
    return art


def arches(colour: str, span: int, top: int) -> Surface:
    art = canvas(WIDTH, HEIGHT)
    art.fill(colour)
    for x in range(0, WIDTH, span):
        box, radius = (x + span // 10, top, span * 0.8, HEIGHT), span * 2 // 5
        for tint, grown in (Color(colour).lerp("white", 0.04), 3), (Color(0, 0, 0, 0), 0):
            wide = box[0] - grown, top - grown, box[2] + 2 * grown, HEIGHT
            draw.rect(art, tint, wide, 0, 0, radius, radius)
    return art


def strand(letters: str, length: int) -> Surface:
    out = Picture(7, length)
    for y in range(length):
        out.box(letters[y // 3 % len(letters)], 3 + math.sin(y / 4) * 1.4, y, 1 + (y % 6 < 2), 1)
    return out.art


def lit(text: str, letter: str) -> Surface:
    out, art = Picture(24, 20), grid(text)
    out.put(art, 12 - art.width // 2, 20 - art.height)
    return glowing(out.art, letter, (12, 14), 11, 60)


def pictures(name: str) -> dict[str, Surface]:
    look = LOOKS[name]
    colour, rock, strip = Color(look.stone), canvas(128 * len(SHADES), 128), turf(look)
    for number, shade in enumerate(SHADES):
        rock.blit(stones(look, colour.lerp(INK, shade)), (128 * number, 0))
    ground = {
        "rock": rock,
        "back-wall": stones(look, colour.lerp("#10102a", 0.76)),
        "turf": strip,
        "turf-end": strip.subsurface(0, 0, 2, 12),
        "plank": grid(
            "tttttttttttttttB BBBBBBBBBBBBBBBd BbBBBBBbbBBBBBbd bbbbbbbbbbbbbbbd kkkkkkkkkkkkkkkk"
        ),
        "plank-end": grid("kt kB kB kb .k"),
        "post": grid("dbd dbd dbd ddd"),
        "post-top": grid("dbbbd .dbd."),
    }
    night = {"sky": sky(), "clouds": clouds()}
    grass = {
        "tuft-1": grid("..g.... g.g..g. g.Gg.g. .gGgGg."),
        "tuft-2": grid(".g... .g..g gG.g. gGgG."),
        "flower": grid(".w. wYw .w. .g. .gg .g."),
    }
    caps = {"cap": lit(".cCCc.... ccccuu... ..w...cc. ..w..cuuu ..w...w..", "c")}
    candles = {"candles": lit(".Y..... .y...Y. .W...y. .W.Y.W. .w.W.w. wwwwwww", "o")}
    return (
        ground
        | {
            "night": night
            | grass
            | {"far": hills("#1a2244", 345, 2), "near": hills("#131a33", 385, 5)},
            "wood": night
            | grass
            | caps
            | {"near": hills("#12202f", 350, 3), "moss": strand("eg", 30)},
            "tower": night | candles | {"chain": strand("Ns", 26)},
            "cave": caps
            | {
                "far": dripstone("#102737", 120, 1),
                "near": dripstone("#0c1a29", 70, 4),
                "moss": strand("eg", 22),
            },
            "crypt": candles
            | {
                "far": arches("#1c1733", 80, 190),
                "near": arches("#15112a", 160, 110),
                "chain": strand("Ns", 26),
                "skull": grid(".SSSS. SSSSSS SnSSnS SSSSSS .SnnS. .S.SS."),
            },
        }[name]
    )
