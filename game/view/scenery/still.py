"""One picture of a map, as Tiled would export it."""

from collections.abc import Iterable
from itertools import product

import pygame
from pygame import Surface

from game.art.pixels import CLEAR, Area, blank, is_translucent, lay_over, unpremultiplied
from game.maps.model import Map, ObjectLayer
from game.view.scenery.chunks import blend_passes
from game.view.scenery.layers import UNDRESSED, Dressing, planes_by_layer
from game.view.scenery.stamps import Stamp

_PIECE = 2048  # pixels along a side, which bounds the memory that a huge object takes
_DARKENING = ("multiply", "darken")  # these blend modes leave clear pixels clear


def still_picture(
    map: Map, area: Area, objects: bool, milliseconds: int = 0, dressing: Dressing = UNDRESSED
) -> Surface:
    """`area`, in map pixels, on transparency, at the map's own scale and with no parallax."""
    groups = [layer for layer in map.layers if isinstance(layer, ObjectLayer) and not objects]
    omitted = [each for layer in groups for each in layer.objects]
    planes = [plane for own in planes_by_layer(map, 1, (), omitted, dressing) for plane in own]
    left, top, width, height = area
    picture = blank((width, height))
    for x, y in product(range(0, width, _PIECE), range(0, height, _PIECE)):
        piece = blank((min(width - x, _PIECE), min(height - y, _PIECE)))
        for stamps, _, blend, *_ in planes:
            piece = _with_layer(
                piece, stamps((left + x, top + y, *piece.size)), blend, milliseconds
            )
        picture.blit(piece, (x, y))
    return picture


def _with_layer(
    picture: Surface, stamps: Iterable[Stamp], blend: str, milliseconds: int
) -> Surface:
    placed = ((artwork.at(milliseconds), (x, y)) for artwork, x, y in stamps)
    if blend != "normal":
        picture = picture.premul_alpha()
        for art, place in placed:
            _blend(art.premultiplied, picture, place, blend)
        return unpremultiplied(picture)
    for art, place in placed:
        if is_translucent(art.picture):
            lay_over(picture, art.picture, place)
        else:
            picture.blit(art.picture, place)
    return picture


def _blend(stamp: Surface, onto: Surface, place: tuple[int, int], blend: str) -> None:
    """Both pictures are premultiplied."""
    for picture, flags in blend_passes(stamp, blend):
        box = onto.blit(picture, place, special_flags=flags)
    if blend in _DARKENING:  # where nothing lies behind it, the stamp shows as it is
        behind = blank(box.size)
        behind.blit(stamp, (place[0] - box.x, place[1] - box.y), None, pygame.BLEND_RGBA_ADD)
        behind.blit(onto, (0, 0), box, pygame.BLEND_PREMULTIPLIED)
        onto.fill(CLEAR, box)
        onto.blit(behind, box, None, pygame.BLEND_RGBA_ADD)
