"""The cells that show a speed: in the HUD, and on what needs one."""

import math
from functools import cache

from pygame import Surface, draw, transform

from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL, outlined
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


def _colour(cell: int, lit: int, is_enough: bool) -> str:
    own = "blue" if cell < FIRST_STAGE else "gold" if cell < RED_LINE else "red"
    return "slate" if cell >= lit else "green" if is_enough else own


@cache
def speedometer(lit: int, needed: int = 0, is_enough: bool = False) -> Surface:
    """The second stage changes colour and climbs. A cell that is `needed` has a mark beneath."""
    meter = blank((CELLS * 7 + 10, 25))
    for i in range(CELLS):
        height = 7 if i < FIRST_STAGE else 9 + i - FIRST_STAGE
        light, middle, dark = RAMPS[_colour(i, lit, is_enough)]
        left = i * 7 if i < FIRST_STAGE else i * 7 + 3  # with a gap between the stages
        for up in range(height):
            tone = light if up == height - 1 else middle if up > 2 else dark
            meter.fill(tone, (left + up // 3, 19 - up, 5, 1))
        if i + 1 == needed:
            mark = (left + 2, 21), (left - 1, 24), (left + 5, 24)
            draw.polygon(meter, RAMPS["green" if is_enough else "white"][0], mark)
    return transform.scale_by(outlined(outlined(meter)), PIXEL)


def gauge(needed: float, speed: float, run: Run) -> Surface:
    """As many cells as the speed that is needed lights. The last waits until it is reached."""
    cells = max(1, lit_cells(needed, run))
    return _gauge(cells, cells if speed >= needed else min(lit_cells(speed, run), cells - 1))


@cache
def _gauge(cells: int, lit: int) -> Surface:
    """It is topped by a tick or a cross, for those who cannot tell green from red."""
    is_enough, art = lit == cells, blank((13, 13 + 3 * cells))
    art.fill(RAMPS["green"][0] if is_enough else INK)
    if is_enough:
        draw.lines(art, INK, False, ((2, 5), (5, 8), (10, 2)), 2)
    else:
        draw.line(art, RAMPS["red"][1], (3, 2), (9, 8), 2)
        draw.line(art, RAMPS["red"][1], (3, 8), (9, 2), 2)
    for cell in range(cells):
        tone = RAMPS[_colour(cell, lit, is_enough)][2 if is_enough else cell < lit]
        art.fill(tone, (2, art.height - 4 - 3 * cell, 9, 2))
    return transform.scale_by(outlined(art), PIXEL)
