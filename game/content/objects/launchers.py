"""What throws the player."""

from typing import Annotated

from game.api import (
    DEGREES,
    SPEED,
    TILE,
    Allowed,
    Box,
    Canvas,
    Effects,
    Entity,
    WorldAccess,
    entity_kind,
    lengthdir_x,
    lengthdir_y,
    quantize,
    sign,
)
from game.content.particles import shock_wave


class Launcher(Entity):
    speed: Annotated[float, SPEED, "px/step"] = 12.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 90.0

    @property
    def launch_speed(self) -> float:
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


def _nearest_eighth(direction: float) -> int:
    """In degrees, for art that is drawn in eight directions."""
    return round(direction / 45) % 8 * 45


@entity_kind
class Spring(Launcher):
    """Sets the player's velocity along `direction` to `speed`."""

    keep: Annotated[
        float,
        Allowed(float, 0, 1),
        "the share of the velocity across it that is left; 0 gives a sure launch",
    ] = 1.0

    events = ("spring",)
    draw_order, sprite_points = 70, 90

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if not world.just_touched(self):
            return False
        world.emit("spring", self)
        return self.launch(world, self.keep)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        """Its foot is against the side of the box that it points away from."""
        box = canvas.box
        facing, half = _nearest_eighth(self.direction), TILE / 2 * canvas.scale
        x = box.centre[0] - sign(lengthdir_x(1, facing)) * (box.width / 2 - half)
        y = box.centre[1] - sign(lengthdir_y(1, facing)) * (box.height / 2 - half)
        name, frame = f"spring_{facing}", 0
        if (since := canvas.steps_since("spring")) is not None:
            frame = 1 + (since + 1) // 3
        canvas.sprite(name, (x, y), frame if 0 < frame < canvas.frames(name) else 0)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.add("dust_small", self.box.centre, 16, spread=3, count=4, drag=0.88)


@entity_kind
class Booster(Launcher):
    """Lies along the way, and sets the player's velocity along `direction` to `speed`."""

    speed: Annotated[float, SPEED, "px/step"] = 30.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 0.0

    events = ("boost",)
    point_size = (64, 32)
    draw_order, sprite_points = 60, 0

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if not world.just_touched(self):
            return False
        world.emit("boost", self)
        return self.launch(world)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        facing = _nearest_eighth(self.direction)
        y = box.centre[1] if facing % 180 else box.bottom - TILE / 2 * canvas.scale
        canvas.sprite(f"booster_{facing}", (box.centre[0], y), canvas.tick // 4)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        if world.player.vx:
            shock_wave(effects, world)
