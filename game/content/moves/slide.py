"""The slide: low, and quick downhill. Under a low roof it becomes a crawl."""

from typing import NamedTuple

from game.api import (
    Ability,
    Effects,
    Frame,
    MoveAccess,
    Player,
    Pose,
    ability,
    length_of,
    quantize,
    sign,
)


class Bump(NamedTuple):
    """A run into a wall. If that is a low roof, a slightly late slide still passes under it."""

    vx: float
    step: int


@ability
class Slide(Ability):
    hint = "Slide: hold {down} while running"
    events = ("slide",)
    poses = ("slide", "crawl")
    attack = "low"
    order = -1  # before the rev, which also starts with down

    def is_on(self) -> bool:
        return self.rules.slide.height > 0

    def run(self, world: MoveAccess) -> bool:
        player = world.player
        if not (world.keys.down or player.crouch_height or player.pose == "slide"):
            return False
        if self._forgives_bump(world):
            player.vx = player.state(self).vx
        elif self._ducks_in(world):
            player.start_pose("crawl")
            world.crouch(self.rules.slide.height)
        if self._is_wanted(world):
            if player.pose != "slide":
                player.start_pose("slide", attack="low")
                world.crouch(player.crouch_height or self.rules.slide.height)
                world.emit("slide")
        elif not self._stays_low(world) and world.stand_up():
            if player.pose in ("slide", "crawl"):
                player.end_pose()
            return False
        elif abs(player.vx) <= self.rules.slide.crawl_speed:
            player.start_pose("crawl")
            player.vx = quantize(player.steering * self.rules.slide.crawl_speed)
            player.facing, player.skidding = player.steering or player.facing, False
            return True
        elif player.pose != "slide":
            player.start_pose("slide", attack="low")
        if player.on_ground:
            self._glide(player)
        return player.on_ground

    def _is_wanted(self, world: MoveAccess) -> bool:
        """Back stands the player up to skid. In the air a slide goes on, but does not start."""
        player = world.player
        fast = abs(player.vx) > self.rules.run.walk_speed and player.steering != -sign(player.vx)
        grounded = player.on_ground or player.pose == "slide"
        return world.keys.down and fast and grounded and self.is_on()

    def _stays_low(self, world: MoveAccess) -> bool:
        """Forward and down crawl on. Standing up would gain speed, and slide again at once."""
        player = world.player
        forward = player.steering and (player.steering * player.vx > 0 or player.pose == "crawl")
        low = player.pose in ("slide", "crawl") and player.on_ground
        return bool(low and forward and world.keys.down and self.is_on())

    def _glide(self, player: Player) -> None:
        tuning, heading, speed = self.rules.slide, sign(player.vx), abs(player.vx)
        braking = self.rules.run.deceleration + self.rules.run.brake
        pull = tuning.slope_pull * player.slope / length_of(1, player.slope) * heading
        new_speed = speed - tuning.friction - (braking if player.steering == -heading else 0)
        new_speed = min(new_speed + pull, max(new_speed, tuning.top_speed))
        player.vx = quantize(heading * max(new_speed, 0.0))
        player.skidding, player.skid_from = False, 0.0

    def _forgives_bump(self, world: MoveAccess) -> bool:
        player = world.player
        bump: Bump | None = player.state(self)
        if not (bump and world.pressed("down") and player.on_ground and self.is_on()):
            return False
        if world.steps - bump.step > self.rules.slide.grace_steps or player.vx:
            return False
        return self._fits_under(world, sign(bump.vx))

    def _ducks_in(self, world: MoveAccess) -> bool:
        """Someone whom a low roof has stopped may crawl in, with no need of a run-up."""
        player = world.player
        stopped = player.against_wall and player.on_ground and not player.crouch_height
        asks = world.keys.down and player.steering and self.is_on()
        return bool(stopped and asks and self._fits_under(world, player.steering))

    def _fits_under(self, world: MoveAccess, way: int) -> bool:
        height = world.player.crouch_height
        world.crouch(height or self.rules.slide.height)
        blocked = world.probe(way, 0, self.rules.scale)
        world.crouch(height)
        return blocked is None

    def end_step(self, world: MoveAccess) -> None:
        player, vx = world.player, world.impact_velocity[0]
        bump: Bump | None = player.state(self)
        if player.against_wall and abs(vx) > self.rules.run.walk_speed:
            player.set_state(self, Bump(vx, world.steps))
        elif bump and world.steps - bump.step > self.rules.slide.grace_steps:
            player.set_state(self, None)
        # Another move, or being thrown, has ended the slide.
        if player.crouch_height and player.pose not in ("slide", "crawl"):
            world.stand_up()

    def fastest(self) -> float:
        return self.rules.slide.top_speed if self.rules.slide.slope_pull else 0.0

    def lowest_body(self) -> float:
        return self.rules.slide.height

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        if world.player.pose == "crawl":
            return Frame("crawl", pose.covered / 9)
        return Frame("slide", pose.age / 4, lies_flat=True)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        player, (vx, _) = world.player, pose.velocity
        if player.pose == "slide" and player.on_ground:
            vy = player.slope * vx
            effects.add("dust_small", pose.feet, 18, (vx * 0.4, vy * 0.4 - 1), spread=1, drag=0.9)
            if abs(player.vx) >= self.rules.run.fast_threshold:
                heels = pose.beside(24 * player.facing, 3)
                effects.add("spark", heels, 10, (vx * 0.75, vy * 0.75 - 2), spread=2)
