"""Puts the player at speed at once."""

from typing import Annotated

from game.sim.entities.entity import WorldAccess, entity_kind
from game.sim.entities.launcher import Launcher
from game.sim.entities.properties import DEGREES, SPEED
from game.sim.physics.geometry import Box


@entity_kind
class Booster(Launcher):
    """Lies along the way, and sets the player's velocity along `direction` to `speed`."""

    speed: Annotated[float, SPEED, "px/step"] = 30.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 0.0

    events = ("boost",)
    point_size = (64, 32)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if not world.just_touched(self):
            return False
        world.emit("boost", self)
        return self.launch(world)
