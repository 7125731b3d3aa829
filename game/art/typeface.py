"""A game's own font.ttf, with each script shaped and laid in its own direction."""

import unicodedata
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.errors import SkidError
from game.files import MEGABYTE, read_bytes

MAX_BYTES = 32 * MEGABYTE
# Scripts whose letters join or change places, by the first word of their letters' names.
# HarfBuzz must be told of them by their ISO 15924 codes.
SHAPED_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "THAI": "Thai"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "LAO": "Laoo", "TIBETAN": "Tibt"},
    **{"MYANMAR": "Mymr", "KHMER": "Khmr", "MONGOLIAN": "Mong"},
}


class TextRun(NamedTuple):
    """A stretch of a line in one script and direction."""

    words: str
    script: str
    leftwards: bool
    covered: bool  # the font has its letters
    is_key: bool  # it is the name of a key


class Typeface:
    def __init__(self, path: Path) -> None:
        from pygame import freetype  # only it can tell which letters a font lacks

        self._data = read_bytes(path, MAX_BYTES)  # in memory, so the file can be saved over
        self._sizes: dict[int, pygame.Font] = {}
        self._covers: dict[str, bool] = {}
        pygame.font.init()
        freetype.init()
        try:
            # pygame opens any file as a font. `render` then raises, where `set_script` crashes.
            self.font(20).render("Ag", True, "white")
            self._face = freetype.Font(BytesIO(self._data), 20)
        except (pygame.error, OSError, ValueError):
            raise SkidError(
                f"{path}: this is not a TrueType or OpenType font, or it is damaged. Replace it."
            ) from None

    def font(self, pixels: int) -> pygame.Font:
        """A new one, for the caller to style."""
        return pygame.Font(BytesIO(self._data), pixels)

    def sized(self, pixels: int, run: TextRun) -> pygame.Font:
        if pixels not in self._sizes:
            self._sizes[pixels] = self.font(pixels)
        font = self._sizes[pixels]
        font.set_script(run.script)
        font.set_direction(pygame.DIRECTION_RTL if run.leftwards else pygame.DIRECTION_LTR)
        return font

    def render(self, run: TextRun, pixels: int) -> Surface:
        """White on clear, with the baseline at the font's ascent."""
        font = self.sized(pixels, run)
        return font.render(run.words if font.size(run.words)[0] else "", True, "white")

    def covers(self, character: str) -> bool:
        if character not in self._covers:
            unseen = character in " \N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
            self._covers[character] = unseen or (
                character.isprintable() and self._face.get_metrics(character) != [None]
            )
        return self._covers[character]


def script_of(letter: str) -> str:
    return SHAPED_SCRIPTS.get(unicodedata.name(letter, "").split(" ")[0], "Latn")
