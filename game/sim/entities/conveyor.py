"""A moving floor."""

from collections.abc import Iterator
from typing import Annotated

from game.config.values import Allowed
from game.sim.entities.entity import Displacement, Entity, StageAccess, WorldAccess, entity_kind


@entity_kind
class Conveyor(Entity):
    """A block whose top carries the player at `speed`."""

    speed: Annotated[
        float, Allowed(float, -1000, 1000, scaled=True), "px/step; negative is leftwards"
    ] = 3.0

    point_size = (96, 32)
    blocks = True

    def displacement(self, world: WorldAccess) -> Displacement:
        return Displacement(belt=self.speed)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if stage.config.world.top_down:
            yield "seen from above it is never stood on, so it is only a wall. Use another class."
        elif not self.speed:
            yield "its speed is 0, so it carries nothing. Give it a speed; negative is leftwards."
