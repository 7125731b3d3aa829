"""A moving floor."""

from typing import Annotated

from game.config.values import Allowed
from game.sim.entities.entity import Displacement, Entity, WorldAccess, entity_kind


@entity_kind
class Conveyor(Entity):
    """A block whose top carries the player at `speed`."""

    speed: Annotated[
        float, Allowed(float, -1000, 1000, scaled=True), "px/step; negative is leftwards"
    ] = 3.0

    point_size = (128, 32)
    blocks = True

    def displacement(self, world: WorldAccess) -> Displacement:
        return Displacement(belt=self.speed)
