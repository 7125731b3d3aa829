"""A sign's words as a picture. In them, "{jump}" stands for the key or button that jumps."""

import re
from typing import NamedTuple

from pygame import Surface

from game.art import panels, skin
from game.art.text import KEY, text, text_width, wrap

MAX_WIDTH, MAX_LINES, MAX_LETTERS = 760, 6, 600
MARGIN = 20


class KeyLabels(NamedTuple):
    """What the player presses for each action."""

    left: str = "←"
    right: str = "→"
    up: str = "↑"
    down: str = "↓"
    jump: str = "Space"
    walk: str = "Shift"
    restart: str = "R"
    pause: str = "Esc"


DEFAULT_LABELS = KeyLabels()
ACTION = re.compile(rf"\{{({'|'.join(KeyLabels._fields)})\}}", re.IGNORECASE | re.ASCII)


def spelt_out(words: str, labels: KeyLabels) -> str:
    """The words with each action's key."""
    return ACTION.sub(lambda found: KEY + getattr(labels, found[1].lower()) + KEY, words)


def worded(words: str, labels: KeyLabels) -> Surface:
    """One line, with no box round it."""
    return text(spelt_out(words, labels))


@skin.cached(32)
def bubble(words: str, labels: KeyLabels = DEFAULT_LABELS) -> Surface:
    """A few words are written large."""
    spelt = spelt_out(words[:MAX_LETTERS], labels)
    size = 2 if len(spelt.splitlines()) == 1 and text_width(spelt, 2) <= MAX_WIDTH else 1
    lines = wrap(spelt, MAX_WIDTH, size)
    if len(lines) > MAX_LINES or len(words) > MAX_LETTERS:
        lines = [*lines[: MAX_LINES - 1], "…"]
    pictures = [text(line, size) for line in lines]
    height = max(picture.height for picture in pictures)
    pitch = height - 4
    width = max(picture.width for picture in pictures) + 2 * MARGIN
    out = panels.box("bubble", width, pitch * len(pictures) + MARGIN).copy()
    for row, picture in enumerate(pictures):
        top = MARGIN // 2 - 2 + row * pitch + (height - picture.height) // 2
        out.blit(picture, ((width - picture.width) // 4 * 2, top))
    return out
