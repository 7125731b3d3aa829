"""This game's own code. `python main.py` plays it, and `python main.py --help` lists the rest."""

from game.api import Box, Entity, Scaled, WorldAccess, entity_kind, main


@entity_kind
class Balloon(Entity):  # In Tiled its class is "balloon", and its picture is sprites/balloon.png.
    """Throws the player upwards, and pops."""

    lift: Scaled = 10  # A property to set in Tiled: pixels a step, with 60 steps in a second.

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.player.take_off(-self.lift)  # Up is negative.
        world.emit("spring", self)  # An event plays the sound of its name.
        world.remove(self)  # It is back after a death.


if __name__ == "__main__":
    main()
