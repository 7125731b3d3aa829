"""A sign's words as a picture. In them, "{jump}" stands for the key or button that jumps."""

import re
from collections.abc import Mapping

from pygame import Surface, draw, mask, transform

from game.art import panels, skin, sprites
from game.art.colours import INK, WHITE
from game.art.pixels import blank
from game.art.sprites import PIXEL
from game.art.text import KEY, text, text_width, wrap
from game.loading.bindings import DEFAULTS, label

MAX_WIDTH, MAX_LINES, MAX_LETTERS = 760, 6, 600
MARGIN = 20

KeyLabels = Mapping[str, str]  # what the player presses for each action
DEFAULT_LABELS = {name: label(DEFAULTS[name][0]) for name in DEFAULTS} | {"pause": "Esc"}


def spelt_out(words: str, labels: KeyLabels) -> str:
    """The words with each action's key."""

    def key(found: re.Match[str]) -> str:
        action = found[1].lower()
        return KEY + labels[action] + KEY if action in labels else found[0]

    return re.sub(r"\{(\w+)\}", key, words, flags=re.ASCII)


def worded(words: str, labels: KeyLabels) -> Surface:
    """One line, with no box round it."""
    return text(spelt_out(words, labels))


def bubble(words: str, labels: KeyLabels = DEFAULT_LABELS) -> Surface:
    return _bubble(spelt_out(words[:MAX_LETTERS], labels), len(words) > MAX_LETTERS)


@skin.cached(32)
def _bubble(spelt: str, is_cut: bool) -> Surface:
    """A few words are written large."""
    size = 2 if len(spelt.splitlines()) == 1 and text_width(spelt, 2) <= MAX_WIDTH else 1
    lines = wrap(spelt, MAX_WIDTH, size)
    if len(lines) > MAX_LINES or is_cut:
        lines = [*lines[: MAX_LINES - 1], "…"]
    return boxed(lines, size)


def remark(words: str, labels: KeyLabels, leftwards: bool) -> Surface:
    """What is said in passing: small, and white with a tail, so that it is not taken for a sign."""
    return _remark(wrap(spelt_out(words[:MAX_LETTERS], labels), MAX_WIDTH, 1)[0], leftwards)


@skin.cached(8)
def _remark(line: str, leftwards: bool) -> Surface:
    letters = text(line, 1, "white")
    lit = mask.from_threshold(letters, WHITE, (120, 120, 120))  # all but their dark edge
    width, height = letters.width // PIXEL + 10, letters.height // PIXEL + 4
    paper = blank((width, height + 5))
    draw.rect(paper, WHITE, (0, 0, width, height), border_radius=5)
    draw.polygon(paper, WHITE, ((4, height - 1), (11, height - 1), (1, height + 4)))
    out = transform.scale_by(sprites.outlined(transform.flip(paper, leftwards, False)), PIXEL)
    return lit.to_surface(out, setcolor=INK, unsetcolor=None, dest=(6 * PIXEL, 3 * PIXEL))


def boxed(lines: list[str], size: int = 1, style: str = "bubble", margin: int = MARGIN) -> Surface:
    pictures = [text(line, size) for line in lines]
    height = max(picture.height for picture in pictures)
    pitch = height - 4
    width = max(picture.width for picture in pictures) + 2 * margin
    out = panels.box(style, width, pitch * len(pictures) + margin).copy()
    for row, picture in enumerate(pictures):
        top = margin // 2 - 2 + row * pitch + (height - picture.height) // 2
        out.blit(picture, ((width - picture.width) // 4 * 2, top))
    return out
