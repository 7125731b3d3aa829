"""The end of a level."""

from game.sim.entities.entity import Entity, KnownAs, WorldAccess, entity_kind
from game.sim.physics.geometry import Box


@entity_kind
class Goal(Entity):
    """Ends the run."""

    events = ("goal",)
    point_size = (32, 128)
    finishes = found_by_name = True
    aliases = ("goal", "exit")
    known_as = KnownAs(130, "goal exit finish end win victory nextlevel")

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.finish()
        world.emit("goal", self)
