"""Small pieces of drawing that several scenes share."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.view import skin
from game.view.colours import INK
from game.view.scenery.pixels import blank
from game.view.sprites import picture
from game.view.text import text, text_width

MAX_CARROT_ICONS = 5  # more are shown as a count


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
        return row(picture("carrot"), text(f"{sum(taken)}/{len(taken)}"), gap=gap)
    return row(*(picture("carrot" if each else "empty_carrot") for each in taken), gap=gap)


@lru_cache(maxsize=8)
def shade(width: int, height: int, opacity: int = 200) -> Surface:
    """A see-through strip of ink, on which words can be read over any level."""
    strip = blank((width, height))
    strip.fill((*INK, opacity))
    return strip
