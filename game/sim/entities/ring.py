"""The player's health."""

from game.sim.entities.entity import Entity, KnownAs, WorldAccess, entity_kind
from game.sim.physics.geometry import Box


@entity_kind
class Ring(Entity):
    """Health: a hit scatters the rings, and a hit with none is a death."""

    events = ("ring",)
    is_progress = False
    found_by_name = True
    aliases = ("ring", "coin")
    known_as = KnownAs(
        120,
        (
            "ring coin gem jewel diamond crystal fruit cherry apple star treasure gold "
            "pickup collectible collectable item loot powerup potion heart key"
        ),
    )

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        """The point is its centre."""
        box = super().box_for_point(x, y, scale)
        return box.moved(0, box.height / 2)

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.rings += 1
        world.remove(self)
        world.emit("ring", self)
