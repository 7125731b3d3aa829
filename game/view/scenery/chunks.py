"""Bakes the stamps in one rectangle of the screen into as few blits as will look the same."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.view.scenery.blends import blend_passes
from game.view.scenery.pixels import Size, blank
from game.view.scenery.stamps import Figure, Stamp


class LiveStamp(NamedTuple):
    """Drawn anew each frame, since it is animated or lies over what is."""

    figure: Figure
    place: tuple[int, int]  # in the chunk
    part: Rect  # of the figure: the rest is another chunk's


class Chunk(NamedTuple):
    passes: list[tuple[Surface, int]]  # each with its blit flags
    live: list[LiveStamp]


def bake(stamps: list[Stamp], size: Size, blend: str) -> Chunk:
    still, live = _part_live(stamps, size)
    if not still:
        return Chunk([], live)
    sheet = blank(size)
    if blend != "normal" or _translucent_overlap(still):
        # pygame's ordinary blit gets the colour wrong where both pixels are translucent.
        pictures = [(figure.first.premultiplied, (x, y)) for figure, x, y in still]
        sheet.fblits(pictures, pygame.BLEND_PREMULTIPLIED)
        return Chunk(blend_passes(sheet, blend), live)
    sheet.fblits([(figure.first.picture, (x, y)) for figure, x, y in still])
    sheet.set_alpha(255, pygame.RLEACCEL)  # skips clear runs and copies opaque ones
    return Chunk([(sheet, 0)], live)


def _part_live(stamps: list[Stamp], size: Size) -> tuple[list[Stamp], list[LiveStamp]]:
    still: list[Stamp] = []
    live: list[LiveStamp] = []
    taken: list[Rect] = []
    for stamp in stamps:
        figure, x, y = stamp
        if figure.animated or taken:
            box = Rect((x, y), figure.first.picture.size).clip((0, 0), size)
            if figure.animated or box.collidelist(taken) >= 0:
                taken.append(box)
                live.append(LiveStamp(figure, box.topleft, box.move(-x, -y)))
                continue
        still.append(stamp)
    return still, live


def _translucent_overlap(stamps: list[Stamp]) -> bool:
    boxes: list[Rect] = []
    for figure, x, y in stamps if len(stamps) > 1 else ():
        if figure.first.translucent:
            box = Rect((x, y), figure.first.picture.size)
            if box.collidelist(boxes) >= 0:
                return True
            boxes.append(box)
    return False
