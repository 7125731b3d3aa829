"""What the kinds that throw the player have in common."""

from functools import cached_property
from typing import Annotated

from game.sim.entities.entity import Entity, WorldAccess
from game.sim.entities.properties import DEGREES, SPEED
from game.sim.physics.exact import quantize, sign
from game.sim.physics.motion import lengthdir_x, lengthdir_y


class Launcher(Entity):
    speed: Annotated[float, SPEED, "px/step"] = 12.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 90.0

    found_by_name = True
    always_hashed = ("speed", "direction")

    @cached_property
    def launch_speed(self) -> float:  # type: ignore[override]
        return self.speed

    def launch(self, world: WorldAccess, keep: float = 1.0) -> bool:
        """Set the velocity along `direction`, and keep this share of the rest.

        True if the player was coming against it, and so is turned back.
        """
        player = world.player
        ux, uy = lengthdir_x(1, self.direction), lengthdir_y(1, self.direction)
        vx, vy = player.vx * keep, player.vy * keep
        gain = self.speed - (vx * ux + vy * uy)
        if ux or keep != 1:
            player.vx, player.platform_vx = _rounded(vx + gain * ux), 0.0
            player.facing = sign(player.vx) or player.facing
        if uy or vy != player.vy:
            player.take_off(_rounded(vy + gain * uy))
        impact_x, impact_y = world.impact_velocity
        return impact_x * ux + impact_y * uy < 0


def _rounded(velocity: float) -> float:
    """Sines are quantized to nine places, so a product of two is only good to about seven."""
    return quantize(round(velocity, 7))
