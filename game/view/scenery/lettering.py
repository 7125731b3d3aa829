"""A text object's picture, in the game's font or pygame's, so that it is alike on every machine."""

import pygame
from pygame import Surface

from game.art import skin
from game.art.pixels import PURE_WHITE, Size, blank
from game.maps.model import TextStyle
from game.view.scenery.stamps import snap

_MAX_BOX = (4096, 2048)  # screen pixels; text beyond it is cut off
_MAX_LETTERS = 10_000
_MAX_FONT_SIZE = 1024  # screen pixels
_SHARES = {"left": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}


@skin.cached(32)
def lettering(text: str, style: TextStyle, box: Size, zoom: float) -> Surface:
    box = (min(box[0], _MAX_BOX[0]), min(box[1], _MAX_BOX[1]))
    font = _font(style, zoom)
    max_lines = _MAX_BOX[1] // font.get_linesize() + 1
    max_letters = 4 * _MAX_BOX[0] // font.point_size  # in a line
    lines = []
    for paragraph in text[:_MAX_LETTERS].splitlines()[:max_lines]:
        words = "".join(each if each.isprintable() else " " for each in paragraph)
        lines += _wrapped(words, font, box[0]) if style.wrap else [words]
    del lines[max_lines:]

    picture = blank(box)
    top = (box[1] - len(lines) * font.get_linesize()) * _SHARES[style.down]
    for index, line in enumerate(lines):
        if font.size(line[:max_letters])[0]:
            letters = font.render(line[:max_letters], True, style.colour[:3])
            left = (box[0] - letters.width) * _SHARES[style.across]
            picture.blit(letters, (snap(left), snap(top + index * font.get_linesize())))
    picture.fill((*PURE_WHITE[:3], style.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _wrapped(paragraph: str, font: pygame.Font, width: int) -> list[str]:
    """Font.render wraps too, but into one surface of any height."""
    first, *rest = paragraph.split(" ")
    lines = [first]
    for word in rest:
        if font.size(longer := f"{lines[-1]} {word}")[0] <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _font(style: TextStyle, zoom: float) -> pygame.Font:
    pygame.font.init()
    typeface = skin.typeface()
    font = typeface.font(style.size or 1) if typeface else pygame.Font(None)
    font.point_size = min(max(snap(style.size * zoom), 1), _MAX_FONT_SIZE)
    font.bold, font.italic = style.bold, style.italic
    font.underline, font.strikethrough = style.underline, style.strikeout
    return font
