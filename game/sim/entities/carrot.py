"""The prize for leaving the fast route."""

from collections.abc import Iterator

from game.sim.entities.entity import Entity, StageAccess, WorldAccess, entity_kind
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

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        for other in stage.entities_within(self.box):
            if other.prize and other.box == self.box and other.id < self.id:
                yield f"it lies exactly on object {other.id}, and both count. Delete one of them."
                break
