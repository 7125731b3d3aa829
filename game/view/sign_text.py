"""A sign's words as a picture. In them, "{jump}" stands for the key or button that jumps."""

import re
from typing import NamedTuple

from pygame import Surface

from game.view import panels, skin
from game.view.text import text, text_width, wrap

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


def spelt_out(words: str, labels: KeyLabels) -> tuple[str, list[bool]]:
    """The words with each action's key, and for each letter but spaces whether it is a key's."""
    spelt, is_key = "", []
    # Splitting by a pattern with one group gives plain text and actions by turns.
    for number, part in enumerate(ACTION.split(words)):
        is_action = number % 2 == 1
        piece = getattr(labels, part.lower()) if is_action else part
        spelt += piece
        is_key += [is_action] * len("".join(piece.split()))
    return spelt, is_key


def _lines_with_keys_in_gold(lines: list[str], is_key: list[bool], size: int) -> list[Surface]:
    flags, pictures = iter(is_key), []
    for line in lines:
        picture = text(line, size).copy()
        mask = "".join("k" if not each.isspace() and next(flags, False) else " " for each in line)
        for key in re.finditer("k+", mask):
            label = text(line[key.start() : key.end()], size, "gold")
            picture.blit(label, (text_width(line[: key.end()], size) - label.width, 0))
        pictures.append(picture)
    return pictures


@skin.cached(8)
def worded(words: str, labels: KeyLabels) -> Surface:
    """One line, with no box round it."""
    spelt, is_key = spelt_out(words, labels)
    return _lines_with_keys_in_gold([spelt], is_key, 1)[0]


@skin.cached(32)
def bubble(words: str, labels: KeyLabels = DEFAULT_LABELS) -> Surface:
    """A few words are written large."""
    spelt, is_key = spelt_out(words[:MAX_LETTERS], labels)
    size = 2 if len(spelt.splitlines()) == 1 and text_width(spelt, 2) <= MAX_WIDTH else 1
    lines = wrap(spelt, MAX_WIDTH, size)
    if len(lines) > MAX_LINES or len(words) > MAX_LETTERS:
        lines = [*lines[: MAX_LINES - 1], "…"]
    pictures = _lines_with_keys_in_gold(lines, is_key, size)
    pitch = pictures[0].height - 4
    width = max(picture.width for picture in pictures) + 2 * MARGIN
    out = panels.box("bubble", width, pitch * len(pictures) + MARGIN).copy()
    for row, picture in enumerate(pictures):
        out.blit(picture, ((width - picture.width) // 4 * 2, MARGIN // 2 - 2 + row * pitch))
    return out
