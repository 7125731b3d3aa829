"""A door to another place."""

from collections.abc import Iterator

from game.sim.entities.entity import Entity, StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import Link
from game.sim.physics.geometry import Box, Point


@entity_kind
class Teleport(Entity):
    """Puts the player at the object `to`, with their velocity."""

    events = ("teleport",)
    point_size = (56, 80)
    link = Link("to", "any object; the feet arrive at its bottom middle", is_path=False)

    def destination(self, stage: StageAccess) -> Point | None:
        return stage.room_near(*self.path[0]) if self.path else None

    def touch(self, world: WorldAccess, box: Box) -> bool:
        place = self.destination(world.stage)
        if place is None or not world.just_touched(self):
            return False
        world.put_player(*place)
        # One that the player arrives in must be left before it sends them on.
        for each in world.stage.entities_within(world.player_box):
            if isinstance(each, Teleport):
                world.count_as_touched(each)
        world.emit("teleport", self)
        return True

    def errors(self, stage: StageAccess) -> Iterator[str]:
        if self.path and self.destination(stage) is None:
            yield "it leads into a wall, or off the map. Move its destination into open space."

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.path:
            yield "it leads nowhere. Pick an object in its property to."
        elif self.box.overlaps(Box.standing(*self.path[0], 1, 1)):
            yield "it leads to itself. Pick another object in its property to."
