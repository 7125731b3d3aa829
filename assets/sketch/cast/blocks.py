"""Patterns and frames that the game repeats to fill an object of any size."""

from itertools import product
from random import Random

from pygame import Surface, draw

from ..palette import INK, KEY
from ..pixels import canvas, disc, grids, outlined
from .sprite import Sprite, centred, plot, slab, standing

SPIKE, *JETS = grids("""
...W... SLLSSs SLLSSs SLLSSs
...W... .sssd. .sssd. .sssd.
..WL... .CWWC. .CWWC. .CWWC.
..WLS.. .TCCT. .TWWT. .TCCT.
..WLS.. ..TT.. .TCCT. ..CT..
.WWLs.. ...... ..CC.. ..T...
.WWLSs. ...... ..TT.. ......
.WWLSs. ...... ...... ......
WWWLSs. ...... ...... ......
WWLLSss ...... ...... ......
WWLLSss ...... ...... ......
""")


def spikes() -> Surface:
    """White points on red stripes. It repeats sideways."""
    out = canvas(16, 16)
    out.blits([(outlined(SPIKE), (x, 0)) for x in (-8, 0, 8)])
    out.fill(INK, (0, 12, 16, 4))
    out.blit(plot(16, 2, lambda x, y: ("Rr", "WL")[(x + y) // 2 % 2][y]), (0, 13))
    return out


def platform() -> Surface:
    """The ends are 8 pixels wide, the top 5 high and the bottom 3; the rest repeats."""

    def letter(x: int, y: int) -> str:
        from_end = min(x, 29 - x)
        if from_end + min(y, 9 - y) == 0:
            return ""
        if from_end < 6:
            return "y" if y == 0 else "o" if y == 9 else ("YO", "dd")[(x + y) // 3 % 2][y > 6]
        if from_end == 6:
            return "K"
        if y in (5, 6) and (x - 7) % 8 in (2, 3, 4, 5):
            return "CT"[y - 5]
        return "WLSsdddsSs"[y]

    return outlined(plot(30, 10, letter))


def breakable() -> Surface:
    """Pale, squared and cracked, where lasting rock is round."""
    out, crack = canvas(32, 48), ((1, 1), (-1, 5), (2, 8), (-2, 11), (-1, 15))
    for i, (x, y) in enumerate(product((0, 16), (0, 16, 32))):
        out.blit(slab(15, 15, "hhHF"), (x, y))
        line = [(x + 8 + dx * (i % 4 - 1.5), y + dy) for dx, dy in crack]
        draw.lines(out, KEY["F"], False, [(px + 1, py) for px, py in line[:-1]])
        draw.lines(out, KEY["b"], False, line)
        draw.line(out, KEY["B"], line[2], (x + (13, 3)[i % 2], y + 6 + i))
    return out


def masonry() -> Surface:
    """Uneven courses, 64 pixels square, so that it does not seem to crawl at speed."""
    out, chance = canvas(64, 64), Random(4)
    out.fill(KEY["d"])
    for y in range(0, 64, 8):
        widths, x = chance.sample((12, 14, 18, 20), 4), chance.randrange(64)
        for width in widths:
            face = KEY["s"].lerp(KEY[chance.choice("sSSL")], 0.35)
            stone = canvas(width - 1, 7)
            stone.fill(face.lerp(KEY["d"], 0.45))
            stone.fill(face.lerp(KEY["S"], 0.5), (0, 0, width - 2, 6))
            stone.fill(face, (1, 1, width - 3, 5))
            chip = (chance.randrange(2, width - 5), chance.randrange(2, 5), 2, 1)
            stone.fill(face.lerp(KEY["d"], 0.45), chip)
            out.blits([(stone, (x % 64 - wrap, y)) for wrap in (0, 64)])
            x += width
    return out


def studded_stripes() -> Surface:
    out = plot(16, 16, lambda x, y: "rq"[(x + y) // 4 % 2])
    for at, (letter, shift, radius) in product((3.5, 11.5), (("K", 0, 2.2), ("L", -0.3, 1.3))):
        disc(out, KEY[letter], (at + shift, at + shift), radius)
    return out


def plating(x: int, y: int) -> str:
    return "s" if 7 in (x, y) or x == y == 3 else "L" if 0 in (x, y) else "S"


def trellis(x: int, y: int) -> str:
    """Under a one-way ledge. It has no outline, because it does not block."""
    return "Bb"[(x + y) % 16] if (x + y) % 16 < 2 else "b" * ((x - y) % 16 < 2)


def shimmer() -> Surface:
    """Specks and small stars, through which the route stays clear."""
    out, chance = canvas(128, 128), Random(6)
    for column, row in product(range(0, 128, 32), repeat=2):
        x, y = column + chance.randrange(2, 30), row + chance.randrange(2, 30)
        arm = chance.choice((0, 0, 1, 1, 2))
        for ray in ((x - arm, y, 2 * arm + 1, 1), (x, y - arm, 1, 2 * arm + 1)):
            out.fill((*KEY["T"][:3], 170), ray)
        out.fill((*KEY["C"][:3], 220), (x, y, 1, 1))
    return out


def sprites() -> dict[str, Sprite]:
    jets = [canvas(8, 9) for _ in JETS]
    for frame, jet in zip(jets, JETS, strict=True):
        frame.blits([(outlined(jet.subsurface(0, 0, 6, 2)), (0, 0)), (jet, (1, 1))])
    return {
        "hazard": standing([spikes()]),
        "hazard_fill": centred([studded_stripes()]),
        "platform": centred([platform()]),
        "platform_jet": Sprite(jets, (4, 1)),
        "breakable_fill": centred([breakable()]),
        "solid_fill": centred([masonry()]),
        "platform_fill": centred([plot(8, 8, plating)]),
        "zone_fill": centred([shimmer()]),
        "one_way_fill": centred([plot(16, 16, trellis)]),
        "one_way": centred([slab(15, 6, "bBhH").subsurface(0, 0, 16, 8)]),
    }
