"""Entities that block."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.entity import DISTANCE, SPEED, Entity
from game.sim.motion import orbit
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Point

if TYPE_CHECKING:
    from game.sim.stage import Stage


@dataclass(frozen=True, eq=False, kw_only=True)
class Breakable(Entity):
    """A wall that gives way to a player who meets it at or above `speed`."""

    speed: Annotated[
        float, Allowed(float, -1, 1000, scaled=True), "px/step; -1 means `run.fast_threshold`"
    ] = -1.0

    point_size = (32, 96)

    def gives_way(self, speed: float, fast_threshold: float) -> bool:
        return speed >= (fast_threshold if self.speed < 0 else self.speed)


@dataclass(frozen=True, eq=False, kw_only=True)
class Platform(Entity):
    """Moves along its `path`, to and fro on a polyline and round a polygon, or round an orbit."""

    speed: Annotated[float, SPEED, "px/step"] = 2.0
    radius_x: Annotated[float, DISTANCE, "px: of an orbit round where it is placed"] = 0.0
    radius_y: Annotated[float, DISTANCE, "px"] = 0.0
    clockwise: Annotated[bool, Allowed(bool), "which way it orbits"] = False
    phase: Annotated[float, Allowed(float, 0, 1), "how far round its trip it starts"] = 0.0
    one_way: Annotated[bool, Allowed(bool), "blocks only from above, so never crushes"] = False

    point_size = (128, 24)

    @cached_property
    def _trip(self) -> tuple[list[Point], list[float]]:
        """The corners of a whole round, from the platform's own place, and how far each is."""
        closed = self.path[0] == self.path[-1]
        x0, y0 = self.path[0]
        corners = [(x - x0, y - y0) for x, y in (*self.path, *(() if closed else self.path[::-1]))]
        lengths = (quantize(math.dist(a, b)) for a, b in pairwise(corners))
        return corners, list(accumulate(lengths, initial=0.0))

    @cached_property
    def round_length(self) -> float:
        if self.path:
            return self._trip[1][-1]
        return quantize(math.tau * max(self.radius_x, self.radius_y))

    def offset_at(self, step: int) -> Point:
        """How far it is from where it was placed."""
        if not self.round_length:
            return 0.0, 0.0
        gone = (self.speed * step + self.phase * self.round_length) % self.round_length
        if not self.path:
            angle = 360 * gone / self.round_length
            return orbit(0, 0, self.radius_x, self.radius_y, -angle if self.clockwise else angle)
        corners, distances = self._trip
        leg = bisect_right(distances, gone) - 1
        share = (gone - distances[leg]) / (distances[leg + 1] - distances[leg])
        (x0, y0), (x1, y1) = corners[leg : leg + 2]
        return quantize(x0 + (x1 - x0) * share), quantize(y0 + (y1 - y0) * share)

    def reach(self, config: Config) -> Box:
        if not self.path:
            return self.box.padded(self.radius_x, self.radius_y)
        swept = Box.around(self._trip[0])
        return self.box.moved(swept.left, swept.top).joined(self.box.moved(*swept[2:]))

    def box_at(self, stage: "Stage", step: int) -> Box:
        return self.box.moved(*self.offset_at(step))
