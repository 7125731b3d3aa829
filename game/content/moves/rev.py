"""The rev: down, held at a standstill and let go, starts the run in its second stage."""

from typing import NamedTuple

from game.api import Ability, Effects, Frame, MoveAccess, Player, Pose, ability
from game.content.particles import blast_off, spin_wheels


class Revving(NamedTuple):
    steps: int
    strayed: int = 0  # steps for which left or right has been held as well


@ability
class Rev(Ability):
    hint = "Rev: stand still, hold {down}, and let go"
    events = ("revving", "rev")
    poses = ("rev",)

    def is_on(self) -> bool:
        return self.rules.skid.rev_speed > 0

    def run(self, world: MoveAccess) -> bool:
        player, keys, tuning = world.player, world.keys, self.rules.skid
        revving: Revving | None = player.state(self)
        if revving is None and not keys.down:
            return False
        steps, strayed = revving if revving and player.pose == "rev" else Revving(0)
        still = player.on_ground and not player.vx and not (keys.jump or keys.up)
        # Near the end, letting go a little early or steering a little early is forgiven.
        committed = steps > 0 and steps >= tuning.rev_steps - tuning.grace_steps
        steers = keys.left or keys.right
        strayed = strayed + 1 if steers and keys.down else 0
        leeway = max(tuning.grace_steps, tuning.leeway_steps)
        goes_on = strayed <= leeway if committed else keys.down and not steers
        if not (still and goes_on and self.is_on()):
            self._end(player)
            return False
        if not keys.down and steps >= tuning.rev_steps:
            self._end(player)
            player.facing = player.steering or player.facing
            player.vx = player.facing * tuning.rev_speed
            world.emit("rev")
            return True
        steps = min(steps + 1, tuning.rev_steps)
        player.start_pose("rev")
        player.charge, player.skid_from = steps / tuning.rev_steps, 0.0
        # A short press, as for a plank, makes no sound.
        if revving and revving.steps == tuning.grace_steps and steps > revving.steps:
            world.emit("revving")
        player.set_state(self, Revving(steps, strayed))
        return True

    def _end(self, player: Player) -> None:
        player.set_state(self, None)
        if player.pose == "rev":
            player.end_pose()

    def fastest(self) -> float:
        return self.rules.skid.rev_speed

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        """A short press, as for a plank, is only a crouch."""
        if pose.age < self.rules.skid.grace_steps:
            return Frame("land", 1)
        if world.player.charge < 1:
            return Frame("run" if world.player.charge < 0.55 else "sprint", pose.age * 0.7)
        return Frame("rev", pose.age / 2)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        player, tuning = world.player, self.rules.skid
        if "rev" in world.events:
            blast_off(effects, world, pose)
        if player.pose == "rev" and pose.age >= tuning.grace_steps:
            spin_wheels(effects, player, pose)
        if player.pose == "rev" and pose.age + 1 == tuning.rev_steps:
            effects.add("sparkle", pose.beside(14 * player.facing, 44), 16)
            effects.sound("rev_ready")
