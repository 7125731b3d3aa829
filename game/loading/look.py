"""A look: the pictures and colours in which the game draws a map's terrain.

Every length here is in pixels of art, of which a tile has 16.
"""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Color, Surface

PLACES = "distance", "floor", "ceiling", "face", "buried", "bottom"
LARGEST_STRIP = 4096, 24
LARGEST_END = 8, 24
LARGEST_DECORATION = 256, 192


class Masonry(NamedTuple):
    picture: Surface  # one pattern of stones in each shade, side by side, from lit to deep
    mortar: tuple[Color, ...]  # what lies between the stones, in each shade


class FloorTrim(NamedTuple):
    """Laid along a floor, with its top row on the floor's."""

    middle: Surface  # repeats sideways
    end: Surface  # at a left end; a right end has it mirrored


class BackdropLayer(NamedTuple):
    picture: Surface
    top: int  # from the top of the view, with the camera at its usual height
    parallax: tuple[float, float]


class Decoration(NamedTuple):
    name: str
    pictures: tuple[Surface, ...]
    place: str  # one of PLACES
    spacing: int  # each stretch of this length has room for one
    share: float  # of those stretches that get one
    frames: int  # side by side in each picture
    outdoors: bool  # never in front of a back wall


@dataclass(frozen=True, eq=False)
class TerrainLook:
    music: str
    sky: Color
    outline: Color
    rock: Masonry
    back_wall: Masonry
    turf: FloorTrim
    ice: FloorTrim
    plank: FloorTrim
    post: Surface  # repeats downwards
    post_top: Surface  # under a plank's left end
    backdrop: tuple[BackdropLayer, ...]  # back to front
    decoration: tuple[Decoration, ...]  # back to front
