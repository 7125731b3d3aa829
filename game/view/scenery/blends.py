"""Tiled's blend modes, as pygame's blits."""

import pygame
from pygame import Surface

from game.art.pixels import on_white

DARKENING = ("multiply", "darken")  # these leave clear pixels clear


def blend_passes(premultiplied: Surface, blend: str) -> list[tuple[Surface, int]]:
    """The pictures, each with its blit flags, that blend this one into what lies behind it."""
    match blend:
        case "add":
            return [(premultiplied, pygame.BLEND_RGBA_ADD)]
        case "lighten":
            return [(premultiplied, pygame.BLEND_RGBA_MAX)]
        case "multiply":
            return [(on_white(premultiplied, pygame.BLEND_PREMULTIPLIED), pygame.BLEND_RGB_MULT)]
        case "darken":
            return [(on_white(premultiplied, pygame.BLEND_PREMULTIPLIED), pygame.BLEND_RGB_MIN)]
        case "screen":
            negative = on_white(premultiplied, pygame.BLEND_RGBA_SUB)
            return [(negative, pygame.BLEND_RGBA_MULT), (premultiplied, pygame.BLEND_RGBA_ADD)]
    return [(premultiplied, pygame.BLEND_PREMULTIPLIED)]
