"""Draws a map as Tiled shows it.

Each layer yields stamps: a picture and its place. In play they are baked into chunks. A still
picture composes the same stamps directly.
"""

from game.view.scenery.objects import object_picture
from game.view.scenery.scrolling import Scenery
from game.view.scenery.still import still_picture
from game.view.scenery.tiles import tile_picture

__all__ = ["Scenery", "object_picture", "still_picture", "tile_picture"]
