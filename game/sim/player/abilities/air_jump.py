"""Further jumps in the air."""

from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.jump import can_jump
from game.sim.player.movement import is_about_to_land


@ability
class AirJump(Ability):
    """Its state is how many have been used since the last landing."""

    order = 30  # a wall kick goes first, and uses none up

    def is_on(self) -> bool:
        return self.rules.jump.air_jumps > 0

    def jump(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.jump
        if not world.pressed("jump") or can_jump(player):
            return False
        used = player.state(self) or 0
        if used >= tuning.air_jumps or player.vy < -tuning.speed or is_about_to_land(world):
            return False
        player.take_off(-tuning.speed)
        player.jumping, player.lift, player.buffer_steps_left = True, 0.0, 0
        player.start_pose("air_jump")
        player.set_state(self, used + 1)
        world.emit("jump")
        return True

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        if player.pose == "air_jump" and (player.on_ground or player.vy >= 0):
            player.end_pose()
        if not player.in_air and player.state(self):
            player.set_state(self, None)
