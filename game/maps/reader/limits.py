"""Every limit on a map. All lie well above real use; docs/map-files.md lists them."""

from collections import Counter
from typing import NamedTuple

from game.files import MEGABYTE
from game.maps.reader.faults import ReadError


class Limit(NamedTuple):
    maximum: int
    of: str
    advice: str = "Split the map, or simplify it."

    def check(self, amount: int) -> None:
        if amount > self.maximum:
            raise ReadError(
                f"too large: {amount:,} {self.of}, and the limit is {self.maximum:,}. {self.advice}"
            )


_SMALLER_IMAGES = "Use smaller images."

# For each one.
FILE_BYTES = Limit(128 * MEGABYTE, "bytes in one file", "Compress its layers, or split it.")
ELEMENTS = Limit(500_000, "elements in one file")
NESTING = Limit(50, "levels of nesting", "Flatten the groups or the properties.")
IMAGE_SIDE = Limit(32_768, "pixels along an image's side", _SMALLER_IMAGES)
IMAGE_PIXELS = Limit(8192 * 8192, "pixels in one image", _SMALLER_IMAGES)
SHEET_TILES = Limit(512 * 512, "tiles in one sheet", "Check the tileset's tile size.")
TILE_REACH = Limit(512, "cells between a tile's cell and its far edge", "Use an image layer.")
PATH_LENGTH = Limit(1024, "characters in a path", "Move the file nearer to the map.")
WORLD_BYTES = Limit(MEGABYTE, "bytes in a world file", "Check that it is the right file.")
MAPS = Limit(1_000, "maps in a world", "Split it into several levels.")
TILE_SIDE = 8192  # pixels
FONT_SIZE = 1024  # pixels
FARTHEST = 1_000_000_000  # no position or size is larger, in pixels or in cells

# For a map with all its files. The maps of a world share all but TILESETS and LAYERS.
ALL_BYTES = Limit(512 * MEGABYTE, "bytes in all the map's files")
FILES = Limit(5_000, "files")
TILESETS = Limit(1_000, "tilesets")
LAYERS = Limit(1_000, "layers")
CELLS = Limit(40_000_000, "cells in all layers")  # which also bounds what is decompressed
CHUNKS = Limit(100_000, "chunks")
TILES = Limit(100_000, "different tiles and animation frames in use")
OBJECTS = Limit(100_000, "objects")
POINTS = Limit(1_000_000, "points in polygons, polylines and collision shapes")
PROPERTIES = Limit(1_000_000, "properties, inherited ones included")
ALL_PIXELS = Limit(2 * 8192 * 8192, "pixels in all images and flipped tiles", _SMALLER_IMAGES)


class Quota:
    """What one map has used of each limit. Spend first, then do the work."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()

    def begin_map(self) -> None:
        self._spent[TILESETS] = self._spent[LAYERS] = 0

    def spend(self, limit: Limit, amount: int = 1) -> None:
        self._spent[limit] += amount
        limit.check(self._spent[limit])
