"""A moving platform. Its place is a function of the step count, so it has no state."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.entity import (
    Displacement,
    Entity,
    KnownAs,
    StageAccess,
    WorldAccess,
    entity_kind,
)
from game.sim.entities.properties import BOOLEAN, DISTANCE, PATH, SPEED
from game.sim.entities.trip import Trip
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Point
from game.sim.physics.motion import orbit


@entity_kind
class Platform(Entity):
    """Moves along its `path`, to and fro on a polyline and round a polygon, or round an orbit."""

    speed: Annotated[float, SPEED, "px/step"] = 2.0
    radius_x: Annotated[float, DISTANCE, "px: of an orbit round where it is placed"] = 0.0
    radius_y: Annotated[float, DISTANCE, "px"] = 0.0
    clockwise: Annotated[bool, BOOLEAN, "which way it orbits"] = False
    phase: Annotated[float, Allowed(float, 0, 1), "how far round its trip it starts"] = 0.0
    one_way: Annotated[bool, BOOLEAN, "blocks only from above, so never crushes"] = False

    point_size = (128, 24)
    link = PATH
    blocks = moves = may_be_buried = found_by_name = True
    fixed = False
    always_hashed = ("speed", "radius_x", "radius_y", "clockwise", "phase", "one_way")
    known_as = KnownAs(
        30, "movingplatform movingblock movingfloor moveplatform mover elevator lift"
    )

    @cached_property
    def _trip(self) -> Trip:
        return Trip(self.path)

    @cached_property
    def round_length(self) -> float:
        if self.path:
            return self._trip.length
        return quantize(math.tau * max(self.radius_x, self.radius_y))

    def offset_at(self, step: int) -> Point:
        """How far it is from where it was placed."""
        if not self.round_length:
            return 0.0, 0.0
        travelled = (self.speed * step + self.phase * self.round_length) % self.round_length
        if self.path:
            return self._trip.offset_after(travelled)
        angle = 360 * travelled / self.round_length
        return orbit(0, 0, self.radius_x, self.radius_y, -angle if self.clockwise else angle)

    def reach(self, config: Config) -> Box:
        if self.path:
            return self._trip.swept(self.box)
        return self.box.padded(self.radius_x, self.radius_y)

    def box_at(self, stage: StageAccess, step: int) -> Box:
        return self.box.moved(*self.offset_at(step))

    def displacement(self, world: WorldAccess) -> Displacement:
        return _displacement(self, world.steps)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.round_length:
            yield (
                "its path is missing, so it stands still. Draw a polyline, and pick it in the "
                "platform's object property path."
            )


@lru_cache(maxsize=256)  # a step asks twice: to carry the player, and to block them
def _displacement(platform: Platform, step: int) -> Displacement:
    (x0, y0), (x1, y1) = platform.offset_at(step - 1), platform.offset_at(step)
    return Displacement(x1, y1, quantize(x1 - x0), quantize(y1 - y0))
