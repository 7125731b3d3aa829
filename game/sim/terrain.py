"""The level's fixed terrain as hulls for a body of one size, made where they are asked for."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.sim.level import Level
from game.sim.physics.chunk_cache import ChunkCache
from game.sim.physics.geometry import Box
from game.sim.physics.hull import Face, Hull, grow

MAX_OUTSIDE = 2048  # px at scale 1: terrain that lies farther outside the map is never met
MAX_KEPT = 256  # hulls are cached, since neighbouring chunks share most of theirs


class RoomEdge(Hull):
    __slots__ = ()
    is_map_edge = True


class Hulls(NamedTuple):
    walls: list[Hull]
    hazards: list[Hull]


class Terrain(ChunkCache[Hulls]):
    def __init__(
        self, level: Level, width: float, height: float, scale: float = 1, boxed: bool = False
    ) -> None:
        """The map's left and right edges are walls. If `boxed`, so are its top and bottom."""
        super().__init__(scale)
        self.level, self.width, self.height = level, width, height
        self._boxed = boxed
        self._limit = level.bounds.padded(MAX_OUTSIDE * scale, MAX_OUTSIDE * scale)
        self._grow = lru_cache(MAX_KEPT)(grow)
        left, top, right, bottom = level.bounds
        far, half = math.inf, width / 2
        sides = [
            (Box(-far, -far, left + half, far), Face(1.0, 0.0, left + half)),
            (Box(right - half, -far, far, far), Face(-1.0, 0.0, half - right)),
            (Box(-far, -far, far, top + height), Face(0.0, 1.0, top + height)),
            (Box(-far, bottom, far, far), Face(0.0, -1.0, -bottom)),
        ]
        walled = sides if boxed else sides[:2]
        self._edges = [Hull(box, (face,), (), False, None) for box, face in walled]

    def blocked(self, x: float, y: float) -> bool:
        return any(not hull.one_way and hull.contains(x, y) for hull in self.near(x, y).walls)

    def within(self, feet: Box) -> Hulls:
        half, limit = self.width / 2, self._limit
        body = Box(feet.left - half, feet.top - self.height, feet.right + half, feet.bottom)
        found = Hulls([edge for edge in self._edges if feet.overlaps(edge.box)], [])
        for line in self.level.rooms.walls(body, self._boxed) if self.level.rooms else ():
            hull = self._grow(line.corners(), self.width, self.height, False)
            found.walls.append(RoomEdge(hull.box, hull.faces, hull.floors, False, None))
        if body.overlaps(limit):  # a long fall asks about far more space than the map has
            area = Box(*map(max, body[:2], limit[:2]), *map(min, body[2:], limit[2:]))
            for outline, material in self.level.shapes_within(area):
                hull = self._grow(outline, self.width, self.height, material == "one_way")
                if feet.overlaps(hull.box):
                    (found.hazards if material == "hazard" else found.walls).append(hull)
        return found
