"""Tiled's files to a `Map`.

pytmx decodes CSV cells, flip bits and booleans, and rotates objects. The rest is read here, since
pytmx refuses many ordinary maps and has no limits.
"""

from game.maps.reader.faults import MapError
from game.maps.reader.maps import read_map

__all__ = ["MapError", "read_map"]
