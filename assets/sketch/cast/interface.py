"""The logo, the medals, and the art of the menus and the HUD."""

import math

from pygame import Surface, Vector2, draw, transform

from ..palette import INK, KEY
from ..pixels import canvas, disc, flat, grids, outlined
from .figure import FEET, side_on, square_on
from .figure import FRONT as FACE
from .font import lettering
from .hero import pace_square_on, skid
from .particles import SPARKLES, puff
from .sprite import Sprite, centred, padded, plot

CARROT, WATCH, STAR = grids("""
CT..OYYy........ ....LLLS.... ....W....
.TTKYYyyYYy..... .....Ss...S. ...WWW...
CCTKOYoYYYYYYy.. ...CCCTTT.Ls WWWWWWWWW
TTtKOOOOOoOOOYYY ..CWWWWWWT.. .WWWWWWW.
.ttKOOoOOOOOoo.. .CWWWKWWWLt. ..WWWWW..
Tt..oooOooo..... .CWWWKWWWLt. ..WWWWW..
.....ooo........ .TWWWKRRWLt. .WWW.WWW.
................ .TWWWWWWLLt. .W.....W.
................ .TWWWWWLLLt. .........
................ ..TLLLLLLt.. .........
................ ...tttttt... .........
""")
CLOCK_FIGURES = "0123456789:."
LOGO_HEIGHT = 48


def logo_letters() -> Surface:
    """Upright and white, to be slanted and coloured."""
    out, white, clear = canvas(172, LOGO_HEIGHT), KEY["W"], (0, 0, 0, 0)
    draw.rect(out, white, (0, 0, 44, 30), border_top_left_radius=14, border_bottom_left_radius=12)
    out.fill(clear, (30, 12, 14, 18))
    draw.rect(out, white, (0, 18, 44, 30), 0, 0, 0, 12, 0, 14)
    out.fill(clear, (0, 18, 14, 18))
    draw.rect(out, white, (0, 0, 28, 30), border_top_left_radius=14, border_bottom_left_radius=12)
    draw.rect(out, clear, (15, 12, 40, 6), border_radius=3)
    draw.rect(out, clear, (-9, 30, 38, 6), border_radius=3)
    out.fill(white, (50, 0, 15, 48))
    draw.polygon(out, white, ((60, 23), (79, 0), (96, 0), (77, 23), (97, 47), (79, 47)))
    out.fill(white, (103, 0, 15, 48))
    draw.rect(out, white, (125, 0, 46, 48), 0, 0, 0, 19, 0, 19)
    draw.rect(out, clear, (140, 12, 16, 24), 0, 0, 0, 8, 0, 8)
    return out


def slanted(shape: Surface, run: int, bands: str) -> Surface:
    """Lean a pixel in every `run`, and colour in level bands with a lit top and a shaded foot."""

    def filled(x: int, y: int) -> bool:
        at = (x - (shape.height - 1 - y) // run, y)
        return shape.get_rect().collidepoint(at) and shape.get_at(at).a > 0

    def letter(x: int, y: int) -> str:
        if not filled(x, y):
            return ""
        if not filled(x, y - 1):
            return bands[0]
        return bands[1 + y * (len(bands) - 2) // shape.height] if filled(x, y + 1) else bands[-1]

    return plot(shape.width + shape.height // run, shape.height, letter)


def logo() -> Surface:
    word = outlined(slanted(logo_letters(), 3, "WyyyyyyYyYYYYYYYYOYOOOOOo"), KEY["q"])
    solid = canvas(word.width + 3, word.height + 6)
    for depth in range(6, 0, -1):
        solid.blit(flat(word, KEY["R" if depth < 3 else "r"]), (depth // 2, depth))
    solid.blit(word)
    out = canvas(290, 84)
    for y, start, end in ((16, 30, 70), (27, 6, 66), (38, 20, 62), (50, 0, 56)):
        line = plot(end - start, 3, lambda x, row: "CWT"[row - (row == 1 and x < 12)])
        out.blit(outlined(line), (start, y))
    out.blit(outlined(outlined(outlined(outlined(solid)), KEY["W"])), (38, 6))
    for y, start in ((74, 60), (78, 110)):
        out.fill(INK, (start, y, 262 - start, 2))
    for x, y, radius in (
        (196, 68, 2),
        (206, 69, 4),
        (216, 65, 6),
        (222, 72, 6),
        (231, 68, 7),
        (238, 73, 5),
        (246, 75, 3),
    ):
        out.blit(puff(radius, 0), (x - 8, y - 8))
    out.blit(side_on(skid(1)), (262 - FEET[0], 78 - FEET[1]))
    out.blit(SPARKLES[1], (66, 8))
    return out.subsurface(out.get_bounding_rect())


def medal(ramp: str, ribbon: str) -> Surface:
    dark, shade, face, lit = (KEY[letter] for letter in ramp)
    out = canvas(17, 24)
    for left, lean, letter in ((11, -5, ribbon[0]), (0, 5, ribbon[1])):
        corners = ((left, 0), (left + 5, 0), (left + 5 + lean, 9), (left + lean, 9))
        draw.polygon(out, KEY[letter], corners)
    draw.line(out, KEY["W"], (2, 0), (7, 9))
    coin = canvas(17, 17)
    for colour, at, radius in (
        (shade, 8, 8.3),
        (lit, 7.5, 7.6),
        (face, 8.3, 7.1),
        (dark, 8, 6.2),
        (shade, 8.5, 5.7),
    ):
        disc(coin, colour, (at, at), radius)
    coin.blits([(flat(STAR, dark), (5, 5)), (flat(STAR, lit), (4, 4))])
    out.blit(outlined(coin), (-1, 6))
    return outlined(out)


def icon() -> Surface:
    out = canvas(30, 30)
    draw.rect(out, KEY["t"], out.get_rect(), border_radius=7)
    draw.rect(out, KEY["T"], (0, 0, 30, 28), border_radius=7)
    disc(out, KEY["C"], Vector2(14.5, 16), 12)
    out.blit(square_on(pace_square_on(0, FACE)), (15 - FEET[0], 41 - FEET[1]))
    return outlined(out)


def frame(rim: str, body: str) -> Surface:
    """A box whose corners are 8 pixels square; the rest repeats."""

    def letter(x: int, y: int) -> str:
        across, down = min(x, 23 - x), min(y, 23 - y)
        depth = min(across, down, math.floor((across + down - 2) / 1.2))
        if depth < 0:
            return ""
        lit = y == down if down <= across else x == across
        return (rim.split()[not lit] + body * 12)[depth]

    return plot(24, 24, letter)


def panel() -> Surface:
    out = frame("KyYOKt KYOoKn", "n")
    out.fill(KEY["n"].lerp(INK, 0.45), (6, 6, 12, 12))
    for x, y in ((0, 0), (17, 0), (0, 17), (17, 17)):
        stud = canvas(5, 5)
        for letter, at, radius in (("r", 2, 2.4), ("R", 1.6, 1.7), ("p", 1, 0.5)):
            disc(stud, KEY[letter], (at, at), radius)
        out.blit(outlined(stud), (x, y))
    return out


def clock_figure(figure: str, bands: str) -> Surface:
    """Twice the font's size, slanted, and with a shadow."""
    large = transform.scale_by(padded(lettering(figure), 6, 7), 2)
    inked = outlined(slanted(large, 5, bands))
    out = canvas(inked.width, inked.height + 1)
    out.blits([(flat(inked, INK), (0, 1)), (inked, (0, 0))])
    return out


def sprites() -> dict[str, Sprite]:
    pictures = {
        "logo": logo(),
        "medal_platinum": medal("tTCW", "OY"),
        "medal_gold": medal("oOYy", "rR"),
        "medal_silver": medal("dsSL", "tT"),
        "medal_bronze": medal("bBhH", "nt"),
        "cursor": outlined(CARROT),
        "icon": icon(),
        "panel": panel(),
        "bubble": frame("KCt KTn", "n"),
        "pointer": outlined(plot(9, 5, lambda x, y: "WC"[y > 1] * (abs(x - 4) < 5 - y))),
        "watch": outlined(WATCH),
    }
    drawn = {name: centred([art]) for name, art in pictures.items()}
    for name, bands in (("white", "WWWWLLS"), ("gold", "WyyYYYO"), ("red", "WppRRRr")):
        drawn[f"figures_{name}"] = centred(clock_figure(each, bands) for each in CLOCK_FIGURES)
    return drawn
