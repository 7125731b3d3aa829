"""The prize for leaving the fast route."""

from game.sim.entities.entity import Entity, WorldAccess, entity_kind
from game.sim.physics.geometry import Box


@entity_kind
class Carrot(Entity):
    """A prize. It is kept through deaths, and saved at the goal."""

    events = ("carrot",)
    point_size = (32, 48)
    lasts = "run"
    pickup = prize = True

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.remove(self)
        world.emit("carrot", self)
