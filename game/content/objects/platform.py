"""A moving platform. Its place is a function of the step count, so it has no state."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from game.api import (
    DISTANCE,
    PATH,
    SPEED,
    Allowed,
    Box,
    Canvas,
    Config,
    Entity,
    Point,
    StageAccess,
    Trip,
    WorldAccess,
    entity_kind,
    orbit,
    quantize,
)


@entity_kind
class Platform(Entity):
    """Moves along its `path`, to and fro on a polyline and round a polygon, or round an orbit."""

    speed: Annotated[float, SPEED, "px/step"] = 2.0
    radius_x: Annotated[float, DISTANCE, "px: of an orbit round where it is placed"] = 0.0
    radius_y: Annotated[float, DISTANCE, "px"] = 0.0
    clockwise: Annotated[bool, "which way it orbits"] = False
    phase: Annotated[float, Allowed(float, 0, 1), "how far round its trip it starts"] = 0.0
    one_way: Annotated[bool, "blocks only from above, so never crushes"] = False

    point_size = (128, 24)
    link = PATH
    blocks = True
    draw_order, fill_style = 50, "deck"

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

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.round_length:
            yield (
                "its path is missing, so it stands still. Draw a polyline, and pick it in the "
                "platform's object property path."
            )

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        if self.round_length and not world.stage.config.world.top_down:
            inset = min(box.width / 4, 26 * canvas.scale)
            for x in (box.left + inset, box.right - inset):
                canvas.sprite("platform_jet", (x, box.bottom), world.steps // 4)
        canvas.fill()
