"""Boxes for menus and signs, and the curtains between scenes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface, transform
from pygame.typing import RectLike

from game.view.colours import INK, RAMPS, Rgb
from game.view.sprites import PIXEL, clear_surface, sheet

CORNER = 8  # pixels of art
DIMMING = 150  # of 255
WIPE_BAND, WIPE_LAG, WIPE_TIP = 24, 14, 40  # screen pixels


def repeat(onto: Surface, pattern: Surface, area: Rect) -> None:
    """Fill `area` with copies of `pattern` from its top left, visiting only those that show."""
    before = onto.get_clip()
    shown = area.clip(before)
    onto.set_clip(shown)
    columns = range(shown.x - (shown.x - area.x) % pattern.width, shown.right, pattern.width)
    rows = range(shown.y - (shown.y - area.y) % pattern.height, shown.bottom, pattern.height)
    onto.fblits([(pattern, at) for at in product(columns, rows)])
    onto.set_clip(before)


def stretch(onto: Surface, art: Surface, area: Rect, corner: tuple[int, int]) -> None:
    """Fill `area` with `art`, keeping its corners and repeating what lies between them."""

    def thirds(whole: int, start: int, length: int, end: int) -> list[tuple[int, int, int, int]]:
        """The start and length of each part, in the art and then in the area."""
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
    art = clear_surface(-(-width // PIXEL), -(-height // PIXEL))
    stretch(art, sheet(name), art.get_rect(), (CORNER, CORNER))
    return transform.scale_by(art, PIXEL)


def panel(onto: Surface, rect: RectLike) -> None:
    """The border takes 12 pixels on each side."""
    area = Rect(rect)
    onto.blit(box("panel", *area.size), area)


def tint(onto: Surface, colour: Rgb, opacity: int) -> None:
    """Two fills, which take a third of the time of one translucent blit."""
    onto.fill([255 - opacity] * 3, special_flags=BLEND_RGB_MULT)
    onto.fill([each * opacity // 255 for each in colour], special_flags=BLEND_RGB_ADD)


def dim(onto: Surface) -> None:
    tint(onto, INK, DIMMING)


def wipe(onto: Surface, progress: float) -> None:
    """Streaks of ink cover the frame from the left as `progress` goes from 0 to 1.

    From 1 to 2 they leave by the right. Running back from 1 to 0 uncovers the frame too.
    """
    for y, tail, head in _streaks(onto.size, progress):
        for colour, inset in ((RAMPS["gold"][1], 0), (RAMPS["red"][1], 1), (INK, 2)):
            left = max(0, tail + inset * WIPE_TIP // 2 - WIPE_TIP)
            right = min(onto.width, head - inset * WIPE_TIP // 2)
            if left < right:
                onto.fill(colour, (left, y, right - left, WIPE_BAND))


def uncovered(size: tuple[int, int], progress: float) -> Rect:
    """Round all that shows beside a wipe that is leaving."""
    return Rect(0, 0, max(tail for _, tail, _ in _streaks(size, progress)), size[1])


def _streaks(size: tuple[int, int], progress: float) -> Iterator[tuple[int, int, int]]:
    """Each one's top, tail and head."""
    tops = range(0, size[1], WIPE_BAND)
    lags = [(i + i * 7 % 5 * 3) * WIPE_LAG for i in range(len(tops))]
    journey = size[0] + max(lags) + 2 * WIPE_TIP
    for y, lag in zip(tops, lags, strict=True):
        head = round(progress * journey / PIXEL) * PIXEL - lag
        yield y, head - journey, head
