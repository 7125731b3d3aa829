"""Throws the player."""

from typing import Annotated

from game.config.values import Allowed
from game.sim.entities.entity import KnownAs, WorldAccess, entity_kind
from game.sim.entities.launcher import Launcher
from game.sim.physics.geometry import Box


@entity_kind
class Spring(Launcher):
    """Sets the player's velocity along `direction` to `speed`."""

    keep: Annotated[
        float,
        Allowed(float, 0, 1),
        "the share of the velocity across it that is left; 0 gives a sure launch",
    ] = 1.0

    events = ("spring",)
    known_as = KnownAs(70, "spring bounce bouncy bouncer trampoline jumppad springboard")

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if not world.just_touched(self):
            return False
        world.emit("spring", self)
        return self.launch(world, self.keep)
