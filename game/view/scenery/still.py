"""One picture of a map, as Tiled would export it."""

import pygame
from pygame import Surface

from game.tiled.model import DRAWN_BLENDS, Map, ObjectLayer
from game.view.scenery.blends import DARKENING, blend_passes
from game.view.scenery.layers import stamper
from game.view.scenery.pixels import CLEAR, blank, lay_over, unpremultiplied
from game.view.scenery.stamps import Area


def still_picture(map: Map, area: Area, objects: bool, milliseconds: int = 0) -> Surface:
    """`area`, in map pixels, on transparency, at the map's own scale and with no parallax."""
    picture = blank(area[2:])
    for layer in map.layers:
        wanted = objects or not isinstance(layer, ObjectLayer)
        if not (wanted and (stamps := stamper(map, layer, 1))):
            continue
        placed = ((figure.at(milliseconds), (x, y)) for figure, x, y in stamps(area))
        if layer.blend != "normal" and layer.blend in DRAWN_BLENDS:
            picture = picture.premul_alpha()
            for art, place in placed:
                _blend(art.premultiplied, picture, place, layer.blend)
            picture = unpremultiplied(picture)
            continue
        for art, place in placed:
            if art.translucent:
                lay_over(picture, art.picture, place)
            else:
                picture.blit(art.picture, place)
    return picture


def _blend(stamp: Surface, onto: Surface, place: tuple[int, int], blend: str) -> None:
    """Both pictures are premultiplied."""
    for picture, flags in blend_passes(stamp, blend):
        box = onto.blit(picture, place, special_flags=flags)
    if blend in DARKENING:  # where nothing lies behind it, the stamp shows as it is
        behind = blank(box.size)
        behind.blit(stamp, (place[0] - box.x, place[1] - box.y), None, pygame.BLEND_RGBA_ADD)
        behind.blit(onto, (0, 0), box, pygame.BLEND_PREMULTIPLIED)
        onto.fill(CLEAR, box)
        onto.blit(behind, box, None, pygame.BLEND_RGBA_ADD)
