"""Small pieces of drawing that several scenes share."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.art import panels, skin, sprites
from game.art.colours import INK
from game.art.pixels import blank
from game.art.text import text, text_width, wrap
from game.loading.game_folder import Game

MAX_CARROT_ICONS = 5  # more are shown as a count
PLAQUE_WIDTH, PLAQUE_MARGIN = 500, 32
PLAQUE_LINES = 8  # at most, in the smallest size


def put(onto: Surface, art: Surface, **place: tuple[int, int]) -> Rect:
    """Place by any of a Rect's named points."""
    area = art.get_rect(**place)
    onto.blit(art, area)
    return area


def heading(onto: Surface, words: str, y: int, colour: str = "gold", x: int = 640) -> Rect:
    return put(onto, fitted(words, 1100, 2, colour), center=(x, y))


@skin.cached(128)
def fitted(words: str, width: int, size: int = 1, colour: str = "white") -> Surface:
    """One line in the largest size up to `size` that fits. Failing that, it is cut short."""
    words = " ".join(words[:200].split())
    while size > 1 and text_width(words, size) > width:
        size -= 1
    while len(words) > 1 and text_width(words, size) > width:
        words = words[:-2].rstrip() + "…"
    return text(words, size, colour)


def row(*parts: Surface, gap: int = 10) -> Surface:
    """Side by side, with their middles level."""
    width = sum(part.width for part in parts) + gap * (len(parts) - 1)
    out, x = blank((max(width, 0), max((part.height for part in parts), default=0))), 0
    for part in parts:
        out.blit(part, (x, (out.height - part.height) // 4 * 2))
        x += part.width + gap
    return out


def carrot_row(taken: Sequence[bool], gap: int = 4) -> Surface:
    if len(taken) > MAX_CARROT_ICONS:
        return row(sprites.picture("carrot"), text(f"{sum(taken)}/{len(taken)}"), gap=gap)
    return row(*(sprites.picture("carrot" if each else "empty_carrot") for each in taken), gap=gap)


@lru_cache(maxsize=8)
def shade(width: int, height: int, opacity: int = 200) -> Surface:
    """A see-through strip of ink, on which words can be read over any level."""
    strip = blank((width, height))
    strip.fill((*INK, opacity))
    return strip


def logo_of(game: Game) -> Surface:
    """A game that has no logo gets its title on a plaque."""
    if game.bundled or sprites.is_own("logo"):
        return sprites.picture("logo")
    return _plaque(game.title)


@skin.cached(1)
def _plaque(title: str) -> Surface:
    """In the largest size at which it fits with no word broken."""
    longest_word = max(title.split() or [title], key=text_width)
    for size in 6, 5, 4, 3, 2, 1:
        lines = wrap(title, PLAQUE_WIDTH, size)
        if text_width(longest_word, size) <= PLAQUE_WIDTH and len(lines) * size <= PLAQUE_LINES:
            break
    labels = [fitted(line, PLAQUE_WIDTH, size, "gold") for line in lines]
    pitch = 22 * size + 4
    width = max((label.width for label in labels), default=0) + 2 * PLAQUE_MARGIN
    plaque = panels.box("panel", width, pitch * len(labels) + 2 * PLAQUE_MARGIN).copy()
    for number, label in enumerate(labels):
        put(plaque, label, center=(width // 2, PLAQUE_MARGIN + pitch * number + pitch // 2))
    return plaque
