"""Entities that throw the player."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar

from game.sim.entities.entity import DEGREES, SPEED, Entity
from game.sim.motion import lengthdir_x, lengthdir_y
from game.sim.physics.exact import quantize, sign
from game.sim.physics.geometry import Box

if TYPE_CHECKING:
    from game.sim.world import World


@dataclass(frozen=True, eq=False, kw_only=True)
class Spring(Entity):
    """Sets the player's velocity along `direction` to `speed`, and keeps the rest of it."""

    speed: Annotated[float, SPEED, "px/step"] = 12.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 90.0

    event: ClassVar[str] = "spring"

    def touch(self, world: "World", box: Box) -> bool:
        if self.id in world.was_touching:
            return False
        player = world.player
        ux, uy = lengthdir_x(1, self.direction), lengthdir_y(1, self.direction)
        gain = self.speed - (player.vx * ux + player.vy * uy)
        if ux:
            player.vx, player.platform_vx = _snapped(player.vx + gain * ux), 0.0
            player.facing = sign(player.vx) or player.facing
        if uy:
            player.take_off(_snapped(player.vy + gain * uy))
        world.note(self.event, self)
        vx, vy = world.impact_velocity
        return vx * ux + vy * uy < 0


def _snapped(velocity: float) -> float:
    """Sines have nine places, so a product of two is good to about seven."""
    return quantize(round(velocity, 7))


@dataclass(frozen=True, eq=False, kw_only=True)
class Booster(Spring):
    """A spring that lies along the way."""

    speed: Annotated[float, SPEED, "px/step"] = 30.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 0.0

    point_size = (64, 32)
    event = "boost"
