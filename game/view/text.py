"""Words in the pixel font, or in the game's own."""

import json
import unicodedata
from functools import cache, lru_cache
from itertools import product

from pygame import BLEND_RGB_MULT, Surface, font, transform

from game.config.schema import STEPS_PER_SECOND
from game.files import bundled
from game.view import skin
from game.view.colours import INK, RAMPS
from game.view.scenery.pixels import blank
from game.view.skin.typeface import TextRun, Typeface
from game.view.sprites import FOLDER, PIXEL, outlined, sheet, silhouette

HEIGHT, BASELINE, TONE_CHANGE = 12, 10, 7  # rows of a glyph, from its top
MAX_LINE_LENGTH = 400  # characters on one line, which is several screens wide
OWN_FONT_PIXELS = 20  # which gives capitals about as high as ours


@cache
def baked_glyphs() -> dict[str, Surface]:
    with bundled(FOLDER / "font.json"):
        index = json.loads((FOLDER / "font.json").read_bytes())
        widths = dict(zip(index["characters"], index["widths"], strict=True))
    glyphs, x = {}, 0
    for character, width in widths.items():
        glyphs[character] = silhouette(sheet("font").subsurface(x, 0, width, HEIGHT), (255,) * 3)
        x += width
    return glyphs


@lru_cache(maxsize=1024)
def glyph(character: str) -> Surface:
    """White on clear. What our font lacks comes from pygame's, so that nothing vanishes."""
    if baked := baked_glyphs().get(" " if character.isspace() else character):
        return baked
    font.init()
    fallback = font.Font(None, 16)
    drawable = character.isprintable() and fallback.size(character)[0] > 0
    art = fallback.render(character if drawable else "\N{REPLACEMENT CHARACTER}", False, "white")
    out = blank((art.width, HEIGHT))
    out.blit(art, (0, BASELINE - fallback.get_ascent()))
    return out


def glyphs_of(words: str) -> list[Surface]:
    return [glyph(each) for each in unicodedata.normalize("NFC", words[:MAX_LINE_LENGTH])]


def text_width(words: str, size: int = 1) -> int:
    if typeface := skin.current().typeface:
        runs = typeface.runs(unicodedata.normalize("NFC", words[:MAX_LINE_LENGTH]))
        return sum(_run_width(typeface, run, size) for run in runs) + 2 * PIXEL
    bare = max(0, sum(each.width + 1 for each in glyphs_of(words)) - 1)
    return (bare * size + 2) * PIXEL


@skin.cached(256)
def text(words: str, size: int = 1, colour: str = "white") -> Surface:
    """One outlined line, with capitals 14 × `size` pixels high in the middle of its height."""
    if typeface := skin.current().typeface:
        return _own_text(typeface, words, size, colour)
    line = _pixel_line(words, text_width(words) // PIXEL - 2)
    _tint(line, colour, TONE_CHANGE)
    return transform.scale_by(outlined(transform.scale_by(line, size), shadow=size), PIXEL)


def _pixel_line(words: str, width: int) -> Surface:
    line, x = blank((width, HEIGHT)), 0
    for each in glyphs_of(words):
        line.blit(each, (x, 0))
        x += each.width + 1
    return line


def _tint(line: Surface, colour: str, tone_change: int) -> None:
    light, middle, _ = RAMPS[colour]
    line.fill(light, (0, 0, line.width, tone_change), BLEND_RGB_MULT)
    line.fill(middle, (0, tone_change, line.width, line.height), BLEND_RGB_MULT)


def _run_width(typeface: Typeface, run: TextRun, size: int) -> int:
    if run.covered:
        return typeface.sized(OWN_FONT_PIXELS * size, run).size(run.words)[0]
    return sum(each.width + 1 for each in glyphs_of(run.words)) * PIXEL * size


def _own_text(typeface: Typeface, words: str, size: int, colour: str) -> Surface:
    """As high as our own line, so that every layout holds. Letters that it lacks are ours."""
    dot, pixels = PIXEL * size, OWN_FONT_PIXELS * size
    line, x = blank((text_width(words, size), (HEIGHT + 1) * dot + 2 * PIXEL)), PIXEL
    for run in typeface.runs(unicodedata.normalize("NFC", words[:MAX_LINE_LENGTH])):
        width = _run_width(typeface, run, size)
        if run.covered:
            art, ascent = typeface.render(run, pixels), typeface.sized(pixels, run).get_ascent()
        else:
            art = transform.scale_by(_pixel_line(run.words, width // dot), dot)
            ascent = BASELINE * dot
        line.blit(art, (x, PIXEL + BASELINE * dot - ascent))
        x += width
    ink, out = line.copy(), blank(line.size)
    ink.fill(INK, special_flags=BLEND_RGB_MULT)
    spread = product(range(-PIXEL, PIXEL + 1), range(-PIXEL, PIXEL + size + 1))
    out.fblits((ink, offset) for offset in spread)
    _tint(line, colour, PIXEL + TONE_CHANGE * dot)
    out.blit(line)
    return out


def wrap(words: str, width_px: int, size: int = 1) -> list[str]:
    """Lines that fit. Line breaks are kept, and a word too long for any line is cut."""
    lines = []
    for paragraph in words.splitlines():
        line = ""
        for word in paragraph.split():
            if line and text_width(f"{line} {word}", size) <= width_px:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = ""
            for character in word:
                if line and text_width(line + character, size) > width_px:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return lines


def clock_text(steps: int) -> str:
    """Minutes, seconds and hundredths, rounded down as on a stopwatch: "0:21.48"."""
    seconds, hundredths = divmod(steps * 100 // STEPS_PER_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
