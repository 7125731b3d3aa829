"""Tiled's files to a `Map`.

pytmx reads the objects, the tilesets and the CSV cells. It is handed plain, checked TMX, a piece
at a time, by the modules here, which also read what it would lose or refuse.
"""

from game.tiled.reader.faults import MapError
from game.tiled.reader.maps import read_map

__all__ = ["MapError", "read_map"]
