"""Boxes of any size, for menus and signs, made by repeating a small picture."""

import math
from functools import lru_cache
from itertools import product

from pygame import Rect, Surface, transform
from pygame.typing import RectLike

from game.art import skin
from game.art.pixels import blank
from game.art.sprites import PIXEL

CORNER = 8  # pixels of art


def repeat(
    onto: Surface, pattern: Surface, area: Rect, start: tuple[int, int] | None = None
) -> None:
    """Fill `area` with copies of `pattern`, from its top left or `start`. Only those that show."""
    before = onto.get_clip()
    shown, (x, y) = area.clip(before), start or area.topleft
    onto.set_clip(shown)
    columns = range(shown.x - (shown.x - x) % pattern.width, shown.right, pattern.width)
    rows = range(shown.y - (shown.y - y) % pattern.height, shown.bottom, pattern.height)
    onto.fblits([(pattern, at) for at in product(columns, rows)])
    onto.set_clip(before)


def stretch(onto: Surface, art: Surface, area: Rect, corner: tuple[int, int]) -> None:
    """Fill `area` with `art`, keeping its corners and repeating what lies between them."""

    def thirds(whole: int, start: int, length: int, end: int) -> list[tuple[int, int, int, int]]:
        """The start and length of each part, in the art and then in the area."""
        end = min(end, (whole - 1) // 2)
        first, last = min(end, (length + 1) // 2), min(end, length // 2)
        return [
            (0, first, start, first),
            (end, whole - 2 * end, start + first, length - first - last),
            (whole - last, last, start + length - last, last),
        ]

    columns = thirds(art.width, area.x, area.width, corner[0])
    rows = thirds(art.height, area.y, area.height, corner[1])
    for (u, across, x, width), (v, down, y, height) in product(columns, rows):
        if width and height:
            repeat(onto, art.subsurface(u, v, across, down), Rect(x, y, width, height))


@lru_cache(maxsize=32)
def box(name: str, width: int, height: int) -> Surface:
    art = blank((math.ceil(width / PIXEL), math.ceil(height / PIXEL)))
    stretch(art, skin.our_sheet(name).frame(0), art.get_rect(), (CORNER, CORNER))
    return transform.scale_by(art, PIXEL)


def panel(onto: Surface, rect: RectLike) -> None:
    """The border takes 12 pixels on each side."""
    area = Rect(rect)
    onto.blit(box("panel", *area.size), area)
