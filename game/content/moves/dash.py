"""The dash: a burst in one of eight directions, once between landings."""

from typing import Annotated, NamedTuple

from game.api import (
    SPEED,
    Ability,
    Allowed,
    Effects,
    Frame,
    MoveAccess,
    Pose,
    ability,
    length_of,
    quantize,
    sign,
)

DURATION = Allowed(int, 1, 3600)


class Burst(NamedTuple):
    vx: float
    vy: float
    run_speed: float  # that the player had, along vx
    age: int = 0
    has_landed: bool = False


@ability
class Dash(Ability):
    """Its state is the latest `Burst`, until the player may dash again."""

    speed: Annotated[float, SPEED, "px/step: of a dash; 0 is off"] = 0.0
    steps: Annotated[int, DURATION, "steps: that it lasts, with no gravity"] = 10
    keep: Annotated[float, Allowed(float, 0, 1), "factor: of its speed that is left after"] = 0.4
    cooldown: Annotated[int, DURATION, "steps: the least from one to the next"] = 24

    hint = "Dash: {dash}, with any direction"
    events = poses = ("dash",)
    order = -50  # it leaves a track or a ladder

    def is_on(self) -> bool:
        return self.speed > 0

    def fastest(self) -> float:
        return self.speed

    def run(self, world: MoveAccess) -> bool:
        player = world.player
        if world.pressed("dash") and self.is_on() and player.state(self) is None:
            self._begin(world)
        if player.pose != "dash" or (burst := player.state(self)) is None:
            return False
        player.vx = _at_least(burst.vx, player.vx)
        if burst.vy < 0 or not player.on_ground:
            player.vy = _at_least(burst.vy, player.vy)
        return True

    def _begin(self, world: MoveAccess) -> None:
        player, keys = world.player, world.keys
        dy = keys.down - keys.up
        dy = min(dy, 0) if player.on_ground else dy
        dx = player.steering or (0 if dy else player.facing)
        share = self.speed / length_of(dx, dy)
        burst = Burst(quantize(dx * share), quantize(dy * share), max(player.vx * dx, 0.0))
        if dy or not player.on_ground:
            player.take_off(player.vy if dy else 0.0)
        if not dx and abs(player.vx) <= self.speed:
            player.vx = 0.0
        player.facing, player.skidding, player.skid_from = dx or player.facing, False, 0.0
        player.start_pose("dash")
        player.set_state(self, burst)
        world.emit("dash")

    def jump(self, world: MoveAccess) -> bool:
        """The keys that aim it start no jump and no dive. A later jump ends it, at its speed."""
        return "dash" in world.events

    def fall(self, world: MoveAccess) -> bool:
        return world.player.pose == "dash"

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        burst: Burst | None = player.state(self)
        if burst is None:
            if player.pose == "dash":  # the constants were changed in the middle of one
                player.end_pose()
            return
        age = min(burst.age + 1, max(self.steps, self.cooldown))
        if player.pose == "dash" and age >= self.steps:
            player.end_pose()
            if 0 < abs(player.vx) <= abs(burst.vx):
                kept = max(abs(player.vx) * self.keep, burst.run_speed)
                player.vx = quantize(sign(player.vx) * kept)
            if -abs(burst.vy) <= player.vy < 0:
                player.vy = quantize(player.vy * self.keep)
        has_landed = burst.has_landed or not player.in_air
        is_ready = has_landed and age >= self.cooldown and player.pose != "dash"
        player.set_state(self, None if is_ready else burst._replace(age=age, has_landed=has_landed))

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        burst: Burst | None = world.player.state(self)
        return Frame("dash_up" if burst and burst.vy < 0 else "dash", pose.age / 3)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose != "dash":
            return
        (vx, vy), middle = pose.velocity, pose.beside(0, 24)
        if "dash" in world.events:
            effects.jolt(2)
            effects.add("dash_ring", middle, 12, (-vx / 8, -vy / 8))
        if pose.age % 2:
            effects.add("afterimage", middle, 12, mirrored=world.player.facing < 0)


def _at_least(wanted: float, speed: float) -> float:
    """A dash slows nobody who is going its way faster."""
    return speed if wanted * speed >= wanted * wanted else wanted
