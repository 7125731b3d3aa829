"""What enemies have in common: how they are beaten, and that otherwise they hurt."""

from typing import ClassVar

from game.sim.entities.entity import Entity, WorldAccess
from game.sim.physics.geometry import Box


class Enemy(Entity):
    events: ClassVar[tuple[str, ...]] = ("stomp", "bowl")
    harmful = moves = True
    is_progress = False

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if self.is_stomped(world, box):
            world.player.take_off(-world.rules.enemies.stomp_bounce)
            self.beat(world, "stomp")
            return True
        if self.is_bowled(world):
            self.beat(world, "bowl")
            return False
        return world.hurt(self, box)

    def is_stomped(self, world: WorldAccess, box: Box) -> bool:
        """By a player who is falling, and whose feet began the step above its middle."""
        return world.fall_speed > 0 and world.path[0][1] <= box.centre[1]

    def is_bowled(self, world: WorldAccess) -> bool:
        return world.impact_speed >= world.rules.run.fast_threshold or bool(world.player.attack)

    def beat(self, world: WorldAccess, event: str) -> None:
        world.remove(self)
        world.emit(event, self)
