"""Further jumps in the air."""

from game.api import Ability, Effects, Frame, MoveAccess, Pose, ability
from game.content.particles import SPIN_FRAMES


@ability
class AirJump(Ability):
    """Its state is how many have been used since the last landing."""

    hint = "Air jump: {jump} again in the air"
    poses = ("air_jump",)
    order = 30  # a wall kick goes first, and uses none up

    def is_on(self) -> bool:
        return self.rules.jump.air_jumps > 0

    def jump(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.jump
        if not world.pressed("jump") or player.can_jump:
            return False
        used = player.state(self) or 0
        if used >= tuning.air_jumps or player.vy < -tuning.speed or world.is_about_to_land():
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

    def animate(self, world: MoveAccess, pose: Pose) -> Frame | None:
        return Frame("air_jump", pose.age / 2, spins=True) if pose.age < 2 * SPIN_FRAMES else None

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose == "air_jump" and not pose.age:
            effects.add("hoop", world.path[0], 15, (0, 1))
            effects.sound("air_jump")
