"""One picture of a map, as Tiled would export it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.tiled.model import Map, ObjectLayer
from game.view.scenery.blends import DARKENING, blend_passes
from game.view.scenery.layers import stamper
from game.view.scenery.pixels import blank, premultiplied, unpremultiplied
from game.view.scenery.stamps import Area


def still_picture(map: Map, area: Area, objects: bool, milliseconds: int = 0) -> Surface:
    """`area`, in map pixels, on transparency, at the map's own scale and with no parallax."""
    picture = blank(area[2:])  # premultiplied until the end
    exact = lru_cache(maxsize=1024)(premultiplied)
    for layer in map.layers:
        wanted = objects or not isinstance(layer, ObjectLayer)
        if not (wanted and (stamps := stamper(map, layer, 1))):
            continue
        for figure, x, y in stamps(area):
            _blend(exact(figure.at(milliseconds).picture), picture, (x, y), layer.blend)
    return unpremultiplied(picture)


def _blend(stamp: Surface, onto: Surface, place: tuple[int, int], blend: str) -> None:
    for picture, flags in blend_passes(stamp, blend):
        box = onto.blit(picture, place, special_flags=flags)
    if blend in DARKENING:  # where nothing lies behind it, the stamp shows as it is
        behind = blank(box.size)
        behind.blit(stamp, (place[0] - box.x, place[1] - box.y), None, pygame.BLEND_RGBA_ADD)
        behind.blit(onto, (0, 0), box, pygame.BLEND_PREMULTIPLIED)
        onto.fill((0, 0, 0, 0), box)
        onto.blit(behind, box, None, pygame.BLEND_RGBA_ADD)
