"""The wall kick, and the slow slide down a wall that leads to it."""

import math
from typing import NamedTuple

from game.sim.physics.exact import quantize, sign
from game.sim.physics.hull import WALKABLE, cast
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.jump import can_jump, wants_jump
from game.sim.player.movement import is_about_to_land
from game.sim.player.state import Player

TOUCH = 3  # px at scale 1: a wall this near is kicked from


class WallContact(NamedTuple):
    side: int = 0  # of the wall that was last touched: -1 is left
    touch_steps_left: int = 0
    speed: float = 0.0  # at which it was hit
    speed_steps_left: int = 0
    kicked_side: int = 0  # since the last landing
    lock_steps_left: int = 0


NO_CONTACT = WallContact()


@ability
class WallKick(Ability):
    events = ("kick",)
    order = 10

    def is_on(self) -> bool:
        return self.rules.wall.jump_speed > 0

    def run(self, world: MoveAccess) -> bool:
        """Steering waits, or the key that was held towards the wall would undo the kick."""
        player = world.player
        return player.pose == "kick" and self._contact(player).lock_steps_left > 0

    def jump(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.wall
        if not (wants_jump(player, world.keys) and self.is_on()) or can_jump(player):
            return False
        contact = self._contact(player)
        sides = [contact.side] if contact.touch_steps_left else []
        sides += [side for side in (player.facing, -player.facing) if self._is_wall(world, side)]
        side = next((side for side in sides if tuning.climb or side != contact.kicked_side), 0)
        if not side or is_about_to_land(world):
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
        if before is NO_CONTACT and not player.against_wall:
            return
        side, touch, speed, speed_left, kicked, lock = before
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
        remembers = touch or speed_left or kicked
        player.set_state(
            self, WallContact(side, touch, speed, speed_left, kicked, lock) if remembers else None
        )

    def _contact(self, player: Player) -> WallContact:
        return player.state(self) or NO_CONTACT

    def _is_wall(self, world: MoveAccess, side: int) -> bool:
        """Too steep to stand on, but no ceiling; and no edge of the map."""
        player, reach = world.player, TOUCH * self.rules.scale
        hit = cast(world.walls(reach).hulls, player.x, player.y, side, 0, reach) if side else None
        return hit is not None and abs(hit.face.ny) < -WALKABLE and not hit.hull.is_map_edge
