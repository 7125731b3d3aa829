"""The level's fixed terrain as hulls for a body of one size, made patch by patch on demand."""

import math
from itertools import product
from typing import NamedTuple

from game.sim.geometry import Box
from game.sim.hull import Face, Hull, grow
from game.sim.index import cells_under
from game.sim.level import Level

PATCH = 128  # px at scale 1
MARGIN = 64  # a patch holds this much of its surroundings, so that most steps need just one
MOST_PATCHES = 2048  # keeps memory flat on a long level


class Patch(NamedTuple):
    walls: list[Hull]
    hazards: list[Hull]


class Terrain:
    def __init__(
        self, level: Level, width: float, height: float, scale: float = 1, boxed: bool = False
    ) -> None:
        """The map's left and right edges are walls. If `boxed`, so are its top and bottom."""
        self.level, self.width, self.height = level, width, height
        self._size, self._margin = PATCH * scale, MARGIN * scale
        self._patches: dict[tuple[float, float], Patch] = {}
        left, top, right, bottom = level.bounds
        far, half = math.inf, width / 2
        sides = [
            (Box(-far, -far, left + half, far), Face(1, 0, left + half)),
            (Box(right - half, -far, far, far), Face(-1, 0, half - right)),
            (Box(-far, -far, far, top + height), Face(0, 1, top + height)),
            (Box(-far, bottom, far, far), Face(0, -1, -bottom)),
        ]
        self._edges = [
            Hull(box, (face,), (), False, None) for box, face in sides[: 4 if boxed else 2]
        ]

    def near(self, x: float, y: float, reach: float = 0) -> Patch:
        """All that feet within `reach` of here, on each axis, could meet. Do not change it."""
        if reach <= self._margin:
            cell = x // self._size, y // self._size
            return self._patches.get(cell) or self._make(cell)
        area = Box(x, y, x, y).padded(reach - self._margin, reach - self._margin)
        columns, rows = cells_under(area, self._size)
        if len(columns) > 3:
            return self.within(area.padded(self._margin, self._margin))
        patches = [self._patches.get(cell) or self._make(cell) for cell in product(columns, rows)]
        return Patch(
            [hull for patch in patches for hull in patch.walls],
            [hull for patch in patches for hull in patch.hazards],
        )

    def blocked(self, x: float, y: float) -> bool:
        return any(not hull.one_way and hull.holds(x, y) for hull in self.near(x, y).walls)

    def within(self, feet: Box) -> Patch:
        """All that feet within this box could meet."""
        half, bounds = self.width / 2, self.level.bounds
        body = Box(feet.left - half, feet.top - self.height, feet.right + half, feet.bottom)
        patch = Patch([edge for edge in self._edges if feet.meets(edge.box)], [])
        # A long fall asks about far more space than the map has.
        limit = bounds.padded(self._size * 16, self._size * 16)
        if body.meets(limit):
            area = Box(*map(max, body[:2], limit[:2]), *map(min, body[2:], limit[2:]))
            for outline, material in self.level.shapes_within(area):
                hull = grow(outline, self.width, self.height, material == "one_way")
                if feet.meets(hull.box):
                    (patch.hazards if material == "hazard" else patch.walls).append(hull)
        return patch

    def _make(self, cell: tuple[float, float]) -> Patch:
        if len(self._patches) >= MOST_PATCHES:
            del self._patches[next(iter(self._patches))]
        x, y, rim = cell[0] * self._size, cell[1] * self._size, self._margin + 1
        patch = self.within(Box(x, y, x + self._size, y + self._size).padded(rim, rim))
        self._patches[cell] = patch
        return patch
