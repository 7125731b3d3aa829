"""Words in the pixel font, or in the game's own."""

import json
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby, product

from pygame import BLEND_RGB_MAX, BLEND_RGB_MULT, Rect, Surface, font, transform

from game.art import bidi, skin
from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.art.sheets import read_picture
from game.art.sprites import PIXEL, outlined, silhouette
from game.art.typeface import TextRun, Typeface, script_of
from game.config.schema import STEPS_PER_SECOND
from game.files import bundled

HEIGHT, BASELINE, TONE_CHANGE = 12, 10, 7  # rows of a glyph, from its top
MAX_LINE_LENGTH = 400  # characters on one line, which is several screens wide
OWN_FONT_PIXELS = 20  # which gives capitals about as high as ours
# A key's name stands between two of these. It is drawn in gold, and is never split or reordered.
KEY = "\ufdd0"  # a noncharacter, which Unicode keeps for a program's own use
KEY_OR_CHARACTER = re.compile(f"{KEY}[^{KEY}]*{KEY}|.", re.DOTALL)
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


@cache
def baked_glyphs() -> dict[str, Surface]:
    with bundled(skin.SPRITES / "font.json"):
        index = json.loads((skin.SPRITES / "font.json").read_bytes())
        widths = dict(zip(index["characters"], index["widths"], strict=True))
    with bundled(path := skin.SPRITES / "font.png"):
        row = read_picture(path)
    glyphs, x = {}, 0
    for character, width in widths.items():
        glyphs[character] = silhouette(row.subsurface(x, 0, width, HEIGHT), (255,) * 3)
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


def _is_unseen(character: str) -> bool:
    """A mark of direction, a joiner or the like, which only steers its neighbours."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _without_keys(words: str) -> str:
    """With one character of no direction in the place of each key's name."""
    return "".join("*" if each[0] == KEY else each for each in KEY_OR_CHARACTER.findall(words))


def runs(words: str) -> list[TextRun]:
    """One line's stretches of one script, direction, font and colour, from left to right."""
    words, typeface = unicodedata.normalize("NFC", words[:MAX_LINE_LENGTH]), skin.typeface()
    if words.isascii() and not typeface:  # the clock is set anew in every frame
        return [TextRun(words, "Latn", False, False, False)]
    script, styled = "Latn", []
    levels = bidi.levels(_without_keys(words))
    for piece, level in zip(KEY_OR_CHARACTER.findall(words), levels, strict=True):
        is_key = piece[0] == KEY
        for each in re.sub(r"\s", " ", piece.strip(KEY)):
            script = script_of(each) if each.isalpha() else script
            covered = bool(typeface and typeface.covers(each))
            if not _is_unseen(each) or (covered and each in JOINERS):
                styled.append((each, (2 if is_key and level else level, script, covered, is_key)))
    found = []
    for (level, script, covered, is_key), group in groupby(styled, key=lambda pair: pair[1]):
        letters = "".join(each for each, _ in group)
        found.append((level, TextRun(letters, script, level == 1, covered, is_key)))
    return bidi.left_to_right(found)


def _glyphs(run: TextRun) -> list[Surface]:
    """In our font, from left to right. In right-to-left text, brackets are mirrored."""
    if not run.leftwards:
        return [glyph(each) for each in run.words]
    return [
        transform.flip(glyph(each), bool(unicodedata.mirrored(each)), False)
        for each in reversed(run.words)
    ]


def _pixel_width(run: TextRun) -> int:
    return sum(each.width + 1 for each in _glyphs(run))


def text_width(words: str, size: int = 1) -> int:
    if typeface := skin.typeface():
        return sum(_run_width(typeface, run, size) for run in runs(words)) + 2 * PIXEL
    bare = max(0, sum(map(_pixel_width, runs(words))) - 1)
    return (bare * size + 2) * PIXEL


@skin.cached(256)
def text(words: str, size: int = 1, colour: str = "white") -> Surface:
    """One outlined line, with capitals 14 × `size` pixels high in the middle of its height."""
    if typeface := skin.typeface():
        return _own_text(typeface, words, size, colour)
    line, x = blank((text_width(words) // PIXEL - 2, HEIGHT)), 0
    for run in runs(words):
        art = _tinted(_pixel_run(run), run, colour, TONE_CHANGE)
        line.blit(art, (x, 0))
        x += art.width
    return transform.scale_by(outlined(transform.scale_by(line, size), shadow=size), PIXEL)


def _pixel_run(run: TextRun) -> Surface:
    art, x = blank((_pixel_width(run), HEIGHT)), 0
    for each in _glyphs(run):
        art.blit(each, (x, 0))
        x += each.width + 1
    return art


def _tinted(art: Surface, run: TextRun, colour: str, tone_change: int) -> Surface:
    light, middle, _ = RAMPS["gold" if run.is_key else colour]
    art.fill(light, (0, 0, art.width, tone_change), BLEND_RGB_MULT)
    art.fill(middle, (0, tone_change, art.width, art.height), BLEND_RGB_MULT)
    return art


def _run_width(typeface: Typeface, run: TextRun, size: int) -> int:
    if run.covered:
        return typeface.sized(OWN_FONT_PIXELS * size, run).size(run.words)[0]
    return _pixel_width(run) * PIXEL * size


def _own_text(typeface: Typeface, words: str, size: int, colour: str) -> Surface:
    """Letters that the font lacks are ours.

    It is as high as our own line, so that every layout holds. For letters that would be cut off,
    as in Khmer or Urdu, it grows as much above as below.
    """
    dot, pixels = PIXEL * size, OWN_FONT_PIXELS * size
    box = Rect(0, 0, text_width(words, size), (HEIGHT + 1) * dot + 2 * PIXEL)
    placed, x, spill = [], PIXEL, 0
    for run in runs(words):
        if run.covered:
            art, ascent = typeface.render(run, pixels), typeface.sized(pixels, run).get_ascent()
        else:
            art, ascent = transform.scale_by(_pixel_run(run), dot), BASELINE * dot
        y, seen = PIXEL + BASELINE * dot - ascent, art.get_bounding_rect()
        if seen:
            spill = max(spill, -(y + seen.top), y + seen.bottom + PIXEL - box.height)
        tone_change = max(0, ascent - (BASELINE - TONE_CHANGE) * dot)
        placed.append((_tinted(art, run, colour, tone_change), x, y))
        x += _run_width(typeface, run, size)
    spill = min(spill + PIXEL, box.height) if spill else 0  # with room for the outline
    line = blank(box.inflate(0, 2 * spill).size)
    line.fblits((art, (x, y + spill)) for art, x, y in placed)
    ink, out = line.copy(), blank(line.size)
    ink.fill("white", special_flags=BLEND_RGB_MAX)
    ink.fill(INK, special_flags=BLEND_RGB_MULT)
    spread = product(range(-PIXEL, PIXEL + 1), range(-PIXEL, PIXEL + size + 1))
    out.fblits((ink, offset) for offset in spread)
    out.blit(line)
    return out


def wrap(words: str, width_px: int, size: int = 1) -> list[str]:
    """Lines that fit. Line breaks are kept, and a word too long for any line is cut."""
    lines = []
    for paragraph in words.splitlines():
        leftwards = bidi.starts_leftwards(_without_keys(paragraph))
        mark = "\N{RIGHT-TO-LEFT MARK}" if leftwards else "\N{LEFT-TO-RIGHT MARK}"
        for line in _wrap_paragraph(paragraph, width_px, size):
            # A line runs its paragraph's way, whatever word it starts with.
            turned = bidi.starts_leftwards(_without_keys(line)) != leftwards
            lines.append(mark + line if turned else line)
    return lines


def _wrap_paragraph(paragraph: str, width_px: int, size: int) -> list[str]:
    lines, line = [], ""
    for word in re.findall(rf"(?:{KEY}[^{KEY}]*{KEY}|\S)+", paragraph):
        if line and text_width(f"{line} {word}", size) <= width_px:
            line += f" {word}"
            continue
        if line:
            lines.append(line)
        line = ""
        for piece in KEY_OR_CHARACTER.findall(word):
            if line and text_width(line + piece, size) > width_px:
                lines.append(line)
                line = ""
            line += piece
    return [*lines, line]


def clock_text(steps: int) -> str:
    """Minutes, seconds and hundredths, rounded down as on a stopwatch: "0:21.48"."""
    seconds, hundredths = divmod(steps * 100 // STEPS_PER_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
