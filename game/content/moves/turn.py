"""The turn: back, held through a fast skid and a wind-up, leaves the other way at speed."""

from game.api import Ability, Effects, Frame, MoveAccess, Pose, ability, quantize, sign
from game.content.particles import blast_off, spin_wheels

POSE_STEPS = 10  # for which the hero is drawn bursting away


@ability
class Turn(Ability):
    """Its state is the steps spent in its pose."""

    hint = "Turn: keep holding back after a fast skid"
    events = poses = ("windup", "turn")

    def is_on(self) -> bool:
        return self.rules.skid.turn > 0

    def run(self, world: MoveAccess) -> bool:
        player, rules = world.player, self.rules
        way, speed = -sign(player.skid_from), abs(player.skid_from)
        stopped = way and not player.vx and player.on_ground and speed >= rules.run.fast_threshold
        if not (stopped and player.steering == way and not world.keys.walk and self.is_on()):
            if player.pose == "windup":
                player.end_pose()
            return False
        wound = player.state(self) if player.pose == "windup" else 0
        player.facing, player.skidding = way, False
        if wound < rules.skid.windup_steps:
            if not wound:
                player.start_pose("windup")
                world.emit("windup")
            player.charge = (wound + 1) / rules.skid.windup_steps
            player.set_state(self, wound + 1)
        else:
            player.vx, player.skid_from = quantize(way * speed * rules.skid.turn), 0.0
            player.start_pose("turn")
            player.set_state(self, 0)
            world.emit("turn")
        return True

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        if (steps := player.state(self)) is None or player.pose == "windup":
            return
        lasts = player.pose == "turn" and steps < POSE_STEPS and player.on_ground
        if player.pose == "turn" and (not lasts or player.skidding):
            player.end_pose()
        player.set_state(self, steps + 1 if player.pose == "turn" else None)

    def animate(self, world: MoveAccess, pose: Pose) -> Frame | None:
        if world.player.pose == "windup":
            return Frame("windup", world.player.charge * 3.9)
        return super().animate(world, pose)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose == "windup":
            spin_wheels(effects, world.player, pose)
        elif "turn" in world.events:
            blast_off(effects, world, pose)
