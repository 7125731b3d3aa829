"""Tiled's files to a `Map`.

pytmx reads the objects' shapes, the sheets' layout, the CSV cells and the flips. It is handed
plain, checked TMX, a piece at a time, by the modules here, which read the rest themselves.
"""

from game.tiled.reader.faults import MapError
from game.tiled.reader.maps import read_map

__all__ = ["MapError", "read_map"]
