"""The wall kick, and the slow slide down a wall that leads to it."""

import math
from typing import NamedTuple

from game.api import Ability, Effects, Frame, MoveAccess, Player, Pose, ability, quantize, sign

TOUCH = 3  # px at scale 1: a wall this near is kicked from


class WallContact(NamedTuple):
    side: int = 0  # of the wall that was last touched: -1 is left
    touch_steps_left: int = 0
    speed: float = 0.0  # at which it was hit
    speed_steps_left: int = 0
    kicked_side: int = 0  # since the last landing
    lock_steps_left: int = 0
    from_water: bool = False  # still rising out of it


NO_CONTACT = WallContact()


@ability
class WallKick(Ability):
    hint = "Wall kick: {jump} in the air at a wall"
    events = ("kick",)
    poses = ("kick", "wall_slide")
    order = 10

    def is_on(self) -> bool:
        return self.rules.wall.jump_speed > 0

    def run(self, world: MoveAccess) -> bool:
        """Steering waits, or the key that was held towards the wall would undo the kick."""
        player = world.player
        return player.pose == "kick" and self._contact(player).lock_steps_left > 0

    def jump(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.wall
        if not (world.wants_jump() and self.is_on()) or player.can_jump:
            return False
        contact = self._contact(player)
        sides = [contact.side] if contact.touch_steps_left else []
        sides += [side for side in (player.facing, -player.facing) if self._is_wall(world, side)]
        side = next((side for side in sides if tuning.climb or side != contact.kicked_side), 0)
        if not side or world.is_about_to_land() or self._is_leaving_pool(world, side):
            return False
        hit_speed = contact.speed if contact.speed_steps_left and side == contact.side else 0.0
        player.take_off(min(player.vy, -tuning.jump_speed))  # a faster rise is kept
        player.vx = quantize(-side * max(tuning.bounce * hit_speed, tuning.kick_speed))
        player.facing, player.platform_vx, player.buffer_steps_left = -side, 0.0, 0
        player.start_pose("kick")
        player.set_state(self, WallContact(kicked_side=side, lock_steps_left=tuning.lock_steps + 1))
        world.emit("kick")
        return True

    def fall(self, world: MoveAccess) -> bool:
        player, limit = world.player, self.rules.wall.slide_speed
        pressing = player.against_wall and player.in_air and player.vy > 0 and not player.attack
        if not (pressing and self.is_on() and self._is_wall(world, player.steering)):
            if player.pose == "wall_slide":
                player.end_pose()
            return False
        player.start_pose("wall_slide")
        if limit == math.inf:
            return False
        player.vy = quantize(min(player.vy + self.rules.air.gravity, limit))
        return True

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        before = self._contact(player)
        from_water = player.pose == "swim" or (before.from_water and player.vy < 0)
        if before is NO_CONTACT and not (player.against_wall or from_water):
            return
        side, touch, speed, speed_left, kicked, lock, _ = before
        touch, speed_left, lock = max(touch - 1, 0), max(speed_left - 1, 0), max(lock - 1, 0)
        vx = world.impact_velocity[0]
        if player.against_wall and self._is_wall(world, sign(vx)):
            grace = self.rules.wall.grace_steps
            if abs(vx) > speed or not speed_left or sign(vx) != side:
                speed, speed_left = abs(vx), grace
            side, touch, lock = sign(vx), grace, 0
        if not player.in_air:
            kicked = lock = 0
        if player.pose == "kick" and not lock:
            player.end_pose()
        contact = WallContact(side, touch, speed, speed_left, kicked, lock, from_water)
        player.set_state(self, contact if touch or speed_left or kicked or from_water else None)

    def _contact(self, player: Player) -> WallContact:
        return player.state(self) or NO_CONTACT

    def _is_wall(self, world: MoveAccess, side: int) -> bool:
        met = world.probe(side, 0, TOUCH * self.rules.scale) if side else None
        return met is not None and met.is_wall

    def _is_leaving_pool(self, world: MoveAccess, side: int) -> bool:
        """A swimmer taps jump to rise. A tap during a leap that will clear the bank is no kick."""
        player, gravity = world.player, self.rules.air.gravity
        if not (self._contact(player).from_water and player.vy < 0 and player.steering == side):
            return False
        rise = player.vy * player.vy / 2 / gravity if gravity else 0.0
        at_top = world.player_box.moved(side * (TOUCH + 1) * self.rules.scale, -rise)
        return not world.is_blocked(at_top)

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        if world.player.pose == "kick":
            return Frame("kick", min(pose.age / 4, 1))
        return Frame("wall_slide", pose.age / 4, backwards=True)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        player = world.player
        if "kick" in world.events:
            x, y = world.path[0]
            wall = x - player.facing * world.rules.body.width / 2, y
            effects.add("impact", wall, 10)
            effects.add("dust_small", wall, 18, spread=3, count=4, drag=0.88)
        elif player.pose == "wall_slide" and pose.age % 3 == 0:
            effects.add(
                "dust_small", pose.beside(11 * player.facing, 34), 16, (0, -0.5), spread=0.5
            )
            if pose.age % 12 == 0:
                effects.sound("wall_slide")
