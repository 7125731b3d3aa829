"""What lies over the whole frame: a tint, or the wipe between scenes."""

from collections.abc import Iterator

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from game.art.colours import INK, RAMPS, Rgb
from game.art.sprites import PIXEL

DIMMING = 150  # of 255
WIPE_BAND, WIPE_LAG, WIPE_TIP = 24, 14, 40  # screen pixels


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
    """The bounding box of what shows beside a wipe that is leaving. It grows from the top left."""
    gaps = [
        Rect(0, top, tail - WIPE_TIP, WIPE_BAND)
        for top, tail, _ in _streaks(size, progress)
        if tail > WIPE_TIP
    ]
    return Rect(0, 0, 0, 0).unionall(gaps).clip((0, 0), size)


def _streaks(size: tuple[int, int], progress: float) -> Iterator[tuple[int, int, int]]:
    """Each one's top, tail and head."""
    tops = range(0, size[1], WIPE_BAND)
    lags = [(i + i * 7 % 5 * 3) * WIPE_LAG for i in range(len(tops))]
    journey = size[0] + max(lags) + 2 * WIPE_TIP
    for y, lag in zip(tops, lags, strict=True):
        head = round(progress * journey / PIXEL) * PIXEL - lag
        yield y, head - journey, head
