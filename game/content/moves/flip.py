"""The flip: a jump in a fast skid trades the run's speed for height."""

from typing import NamedTuple

from game.api import Ability, Effects, Frame, MoveAccess, Pose, ability, quantize, sign
from game.content.particles import SPIN_FRAMES, streak

STRETCH_STEPS, SPIN_FRAME_STEPS = 6, 2.5


class Grace(NamedTuple):
    """The grace window, in which a key that is a little early or late still gives a flip."""

    vx: float  # that it would spend
    age: int  # in steps
    jumped: bool  # jump came first, and back is awaited; otherwise the skid has just ended


@ability
class Flip(Ability):
    hint = "Flip: {jump} in a fast skid"
    events = poses = ("flip",)

    def is_on(self) -> bool:
        return self.rules.skid.flip > 0

    def jump(self, world: MoveAccess) -> bool:
        player, rules = world.player, self.rules
        vx, steps_risen = self._speed_to_spend(world)
        if not (vx and self.is_on()) or abs(vx) < rules.run.fast_threshold:
            return False
        rise = rules.jump.speed + rules.skid.flip * abs(vx) - rules.air.gravity * steps_risen
        player.take_off(quantize(-rise))
        player.vx, player.buffer_steps_left = 0.0, 0
        player.start_pose("flip")
        player.set_state(self, None)
        world.emit("flip")
        return True

    def _speed_to_spend(self, world: MoveAccess) -> tuple[float, int]:
        """The vx for a flip in this step, or 0; and the steps of a jump that it replaces."""
        player = world.player
        grace: Grace | None = player.state(self)
        if grace and grace.jumped:
            back_is_held = player.steering == -sign(grace.vx)
            return (grace.vx, grace.age) if back_is_held and player.vy < 0 else (0.0, 0)
        if not (world.wants_jump() and player.can_jump):
            return 0.0, 0
        if player.skid_from:
            return player.skid_from, 0
        # Forward again after a touch of the brake means an ordinary jump.
        return (grace.vx, 0) if grace and player.steering != sign(grace.vx) else (0.0, 0)

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        if player.pose == "flip" and (player.on_ground or player.vy >= 0):
            player.end_pose()
        grace: Grace | None = player.state(self)
        if player.skid_from:
            grace = Grace(player.skid_from, 1, jumped=False)
        elif "jump" in world.events and player.pose is None:
            grace = Grace(player.vx, 1, jumped=True) if player.vx else None
        elif grace is None:
            return
        else:
            grace = grace._replace(age=grace.age + 1)
        early = self.rules.skid.grace_steps
        late = max(early, self.rules.skid.leeway_steps)
        is_open = grace and grace.age <= (early if grace.jumped else late)
        player.set_state(self, grace if is_open and (player.skid_from or not player.pose) else None)

    def animate(self, world: MoveAccess, pose: Pose) -> Frame | None:
        """He stretches, and turns over as many whole times as the rise has room for."""
        if pose.age < STRETCH_STEPS:
            return Frame("spring_up", pose.age / 4)
        spun, gravity = (pose.age - STRETCH_STEPS) / SPIN_FRAME_STEPS, self.rules.air.gravity
        steps_left = -world.player.vy / gravity if gravity else 0
        turns = (spun + steps_left / SPIN_FRAME_STEPS) // SPIN_FRAMES
        return Frame("flip", spun, spins=True) if spun < max(turns, 1) * SPIN_FRAMES else None

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose != "flip":
            return
        if not pose.age:
            effects.add("hoop", pose.feet, 15)
            for push in (-6, -3, 3, 6):
                effects.add("dust", world.path[0], 22, (push, -0.6), spread=0.6, drag=0.88)
        streak(effects, pose)
