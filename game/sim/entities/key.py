"""Opens something for good."""

from game.sim.entities.entity import WorldAccess, entity_kind
from game.sim.entities.signals import Raiser
from game.sim.physics.geometry import Box


@entity_kind
class Key(Raiser):
    """Is taken by touch, and raises its `signal`. It outlasts a death once a checkpoint saw it."""

    events = ("key",)
    point_size = (32, 48)
    lasts = "checkpoint"
    pickup = True

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.remove(self)
        world.emit("key", self)

    def is_raising(self, world: WorldAccess) -> bool:
        return world.is_removed(self)
