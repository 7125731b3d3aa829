"""A game's own picture, repeated over a block or a region."""

import math

from pygame import BLEND_RGBA_MULT, Rect, Surface, draw

from game.art import skin
from game.art.own_art import scaled
from game.art.panels import repeat
from game.art.pixels import blank
from game.sim.physics.geometry import Outline, is_upright_box

MIN_PATTERN = 64  # screen pixels; a smaller one would take too many blits


@skin.cached(64)
def _pattern(frame: Surface, zoom: float) -> Surface:
    art = scaled(frame, zoom)
    across, down = (math.ceil(MIN_PATTERN / side) for side in art.size)
    pattern = blank((art.width * across, art.height * down))
    pattern.fblits(
        (art, (x * art.width, y * art.height)) for x in range(across) for y in range(down)
    )
    return pattern


def tile(onto: Surface, frame: Surface, zoom: float, corners: Outline) -> None:
    """Repeat a picture over a polygon on the screen, from its top left."""

    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*corners, strict=True))
    pattern = _pattern(frame, zoom)
    # Only what shows, starting a whole number of repeats in, since a Rect could overflow.
    x, y = max(left, left % -pattern.width), max(top, top % -pattern.height)
    area = Rect(x, y, max(0, min(right, onto.width) - x), max(0, min(bottom, onto.height) - y))
    if is_upright_box(corners):
        repeat(onto, pattern, area)
    elif area:
        piece, stencil = blank(area.size), blank(area.size)
        repeat(piece, pattern, piece.get_rect())
        draw.polygon(stencil, "white", [(px - x, py - y) for px, py in corners])
        piece.blit(stencil, special_flags=BLEND_RGBA_MULT)
        onto.blit(piece, area)
