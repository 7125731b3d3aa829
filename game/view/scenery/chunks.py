"""Bakes the stamps in one rectangle of the screen into as few blits as will look the same."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.pixels import Size, blank, opaque_ends
from game.view.scenery.blends import blend_passes
from game.view.scenery.stamps import Artwork, Stamp

_MAX_OVERLAID = 12


class LiveStamp(NamedTuple):
    """Drawn anew each frame, as is whatever lies over it."""

    artwork: Artwork
    place: tuple[int, int]  # in the chunk
    part: Rect  # of the artwork: the rest is another chunk's


class Chunk(NamedTuple):
    passes: list[tuple[Surface, int]]  # each with its blit flags
    live: list[LiveStamp]
    opaque_rows: tuple[int, int] = (0, 0)  # at its top and at its bottom
    loose: Sequence[tuple[Surface, int, int]] = ()  # premultiplied and placed; in place of all else
    encodable: Surface | None = None  # a pass that is quicker to draw once it is given to `encode`

    @property
    def blank(self) -> bool:
        return not (self.passes or self.live or self.loose)


def bake(stamps: list[Stamp], size: Size, blend: str) -> Chunk:
    if blend == "normal" and _better_loose(stamps, size):
        return Chunk([], [], loose=[_cropped(stamp, size) for stamp in stamps])
    # An ordinary blit gets the colour wrong where both pixels are translucent. So a few such
    # stamps stay live, and with more the chunk is premultiplied, which is slower to draw.
    still, live = _split_still_and_live(stamps, size, premultiplied=False)
    overlaid = sum(not each.artwork.animated for each in live)
    if premultiplied := blend != "normal" or overlaid > _MAX_OVERLAID:
        still, live = _split_still_and_live(stamps, size, premultiplied=True)
    if not still:
        return Chunk([], live)
    sheet = blank(size)
    if premultiplied:
        pictures = [(artwork.first.premultiplied, (x, y)) for artwork, x, y in still]
        sheet.fblits(pictures, pygame.BLEND_PREMULTIPLIED)
        opaque_rows = opaque_ends(sheet) if blend == "normal" else (0, 0)
        return Chunk(blend_passes(sheet, blend), live, opaque_rows)
    sheet.fblits([(artwork.first.picture, (x, y)) for artwork, x, y in still])
    opaque_rows = opaque_ends(sheet)
    if opaque_rows[0] == sheet.height:
        return Chunk([(_without_alpha(sheet), 0)], live, opaque_rows)
    return Chunk([(sheet, 0)], live, opaque_rows, encodable=sheet)


def encode(sheet: Surface, onto: Surface) -> None:
    """Have SDL run-length encode it for blits onto that surface. One blit sets that off."""
    sheet.set_alpha(255, pygame.RLEACCEL)
    kept = onto.get_at((0, 0))
    onto.blit(sheet, (0, 0), (0, 0, 1, 1))
    onto.set_at((0, 0), kept)


def _better_loose(stamps: list[Stamp], size: Size) -> bool:
    """SDL blends a baked chunk's translucent runs slowly, so a few such stamps are not baked."""
    arts = [artwork.first for artwork, _, _ in stamps]
    return (
        2 * sum(art.translucent for art in arts) > len(arts)
        and sum(art.picture.width * art.picture.height for art in arts) < size[0] * size[1]
        and not any(artwork.animated for artwork, _, _ in stamps)
    )


def _cropped(stamp: Stamp, size: Size) -> tuple[Surface, int, int]:
    artwork, x, y = stamp
    picture = artwork.first.premultiplied
    part = picture.get_rect().clip((-x, -y), size)
    return (
        picture if part.size == picture.size else picture.subsurface(part),
        x + part.x,
        y + part.y,
    )


def _split_still_and_live(
    stamps: list[Stamp], size: Size, premultiplied: bool
) -> tuple[list[Stamp], list[LiveStamp]]:
    still: list[Stamp] = []
    live: list[LiveStamp] = []
    live_boxes: list[Rect] = []
    translucent_boxes: list[Rect] = []
    may_clash = not premultiplied and len(stamps) > 1
    for stamp in stamps:
        artwork, x, y = stamp
        translucent = may_clash and artwork.first.translucent
        if artwork.animated or translucent or live:
            box = artwork.first.picture.get_rect(x=x, y=y)
            if (
                artwork.animated
                or box.collidelist(live_boxes) >= 0
                or (translucent and box.collidelist(translucent_boxes) >= 0)
            ):
                box = box.clip((0, 0), size)
                live_boxes.append(box)
                live.append(LiveStamp(artwork, box.topleft, box.move(-x, -y)))
                continue
            if translucent:
                translucent_boxes.append(box)
        still.append(stamp)
    return still, live


def _without_alpha(sheet: Surface) -> Surface:
    """A blit of it is then a plain copy."""
    # With rows a multiple of 16 bytes apart, SDL copies past the processor's cache, and whatever
    # is drawn on top must fetch the frame back from memory.
    padded = Surface((sheet.width | 1, sheet.height), depth=32)
    padded.blit(sheet)
    return padded.subsurface(sheet.get_rect())
