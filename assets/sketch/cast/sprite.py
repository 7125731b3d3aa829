"""What each drawing module hands to the baker, and the moves that they share."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from pygame import Surface

from ..palette import KEY
from ..pixels import canvas, outlined


class Sprite(NamedTuple):
    frames: list[Surface]  # all of one size
    anchor: tuple[int, int]  # the point that the game puts at a thing's position


def standing(frames: Iterable[Surface]) -> Sprite:
    """Anchored at the bottom middle."""
    listed = list(frames)
    return Sprite(listed, (listed[0].width // 2, listed[0].height))


def centred(frames: Iterable[Surface]) -> Sprite:
    """Anchored at the middle. Frames are padded to the size of the largest."""
    listed = list(frames)
    width, height = max(art.width for art in listed), max(art.height for art in listed)
    return Sprite([padded(art, width, height) for art in listed], (width // 2, height // 2))


def padded(art: Surface, width: int, height: int) -> Surface:
    out = canvas(width, height)
    out.blit(art, ((width - art.width) // 2, (height - art.height) // 2))
    return out


def plot(width: int, height: int, letter_at: Callable[[int, int], str]) -> Surface:
    """Ask for each pixel's palette letter; an empty one leaves it clear."""
    out = canvas(width, height)
    for x, y in product(range(width), range(height)):
        if letter := letter_at(x, y):
            out.set_at((x, y), KEY[letter])
    return out


def slab(width: int, height: int, letters: str) -> Surface:
    """A bevelled, outlined block from a ramp of four."""
    out, (rivet, shade, face, lit) = canvas(width, height), (KEY[c] for c in letters)
    out.fill(shade)
    out.fill(lit, (0, 0, width - 1, height - 2))
    out.fill(face, (1, 1, width - 2, height - 3))
    for x in (2, width - 3):
        out.set_at((x, 2), rivet)
    return outlined(out)
