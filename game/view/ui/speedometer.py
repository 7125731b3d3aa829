"""The row of cells that shows a speed."""

import math
from functools import cache

from pygame import Surface, transform

from game.art import panels, skin
from game.art.colours import RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL, outlined
from game.art.text import text
from game.config.schema import Run

FIRST_STAGE, RED_LINE, CELLS = 5, 10, 14


def lit_cells(speed: float, run: Run) -> int:
    """The first stage's cells are full at the threshold, and the second's at top speed."""
    first_top = min(run.fast_threshold, run.top_speed)
    if speed < run.fast_threshold or not speed:
        return min(FIRST_STAGE, math.ceil(FIRST_STAGE * speed / first_top)) if first_top else 0
    if speed >= run.top_speed:
        return CELLS
    share = (speed - run.fast_threshold) / (run.top_speed - run.fast_threshold)
    return FIRST_STAGE + 1 + int(share * (CELLS - FIRST_STAGE - 1))


@cache
def speedometer(lit: int) -> Surface:
    """The second stage changes colour and climbs."""
    meter = blank((CELLS * 7 + 10, 20))
    for i in range(CELLS):
        height = 7 if i < FIRST_STAGE else 9 + i - FIRST_STAGE
        colour = "blue" if i < FIRST_STAGE else "gold" if i < RED_LINE else "red"
        light, middle, dark = RAMPS[colour if i < lit else "slate"]
        left = i * 7 if i < FIRST_STAGE else i * 7 + 3  # with a gap between the stages
        for up in range(height):
            tone = light if up == height - 1 else middle if up > 2 else dark
            meter.fill(tone, (left + up // 3, 19 - up, 5, 1))
    return transform.scale_by(outlined(outlined(meter)), PIXEL)


@skin.cached(CELLS + 1)
def speed_hint(lit: int) -> Surface:
    meter = speedometer(lit)
    bubble = panels.box("bubble", meter.width + 20, meter.height + 26).copy()
    bubble.blits([(meter, (12, 14)), (text("Needs speed"), (12, 6))])
    return bubble
