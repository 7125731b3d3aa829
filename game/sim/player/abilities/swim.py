"""Swimming, while the body's centre is in an entity that affords it."""

from dataclasses import replace
from functools import cached_property

from game.config.schema import Config
from game.sim.drawing import Effects, Frame, Pose
from game.sim.physics.exact import quantize, sign
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.run import run


@ability
class Swim(Ability):
    """Its state is True while the player is in the water."""

    hint = "Swim: {jump} for each stroke; {down} sinks"
    events = ("splash", "stroke")
    poses = ("swim",)
    needs = "swim"
    order = -5  # after dropping through a plank, and before the moves

    @cached_property
    def _slow_rules(self) -> Config:
        top_speed = min(self.rules.run.top_speed, self.rules.water.top_speed)
        return replace(self.rules, run=replace(self.rules.run, top_speed=top_speed))

    def run(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.water
        if not player.state(self):
            return False
        run(player, world.keys, self._slow_rules, world.events)
        if (speed := abs(player.vx)) > tuning.top_speed:
            player.vx = quantize(sign(player.vx) * max(speed - tuning.drag, tuning.top_speed))
        return True

    def jump(self, world: MoveAccess) -> bool:
        player = world.player
        if not player.state(self):
            return False
        if world.wants_jump():
            at_surface = self._is_at_surface(world)
            speed = self.rules.jump.speed if at_surface else self.rules.water.stroke_speed
            player.take_off(min(player.vy, -speed))
            player.buffer_steps_left = 0
            world.emit("jump" if at_surface else "stroke")
        return True

    def fall(self, world: MoveAccess) -> bool:
        player, tuning = world.player, self.rules.water
        if not player.state(self):
            return False
        limit = tuning.sink_speed * (2 if world.keys.down else 1)
        if player.vy > limit:
            player.vy = quantize(max(player.vy - 2 * tuning.drag, limit))
        elif -tuning.stroke_speed <= player.vy < 0 and self._is_at_surface(world):
            player.vy = quantize(
                min(player.vy + tuning.drag, 0.0)
            )  # only a leap breaks the surface
        elif not player.on_ground:
            player.vy = quantize(min(player.vy + tuning.gravity, limit))
        return True

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        wet = self._is_wet(world, player.y - world.rules.body.height / 2)
        if wet != bool(player.state(self)):
            player.set_state(self, wet or None)
            world.emit("splash")
        if wet and not player.holding_on:
            player.start_pose("swim", holding_on=True)
            player.jumping = False
        if player.pose == "swim" and (player.on_ground or not wet):
            player.end_pose()

    def _is_at_surface(self, world: MoveAccess) -> bool:
        """With the head out, or nearly so."""
        return not self._is_wet(world, world.player.y - 1.25 * world.rules.body.height)

    def _is_wet(self, world: MoveAccess, y: float) -> bool:
        x, reach = world.player.x, abs(y - world.player.y)
        return any(each.contains(x, y) for each in world.places(self.needs, reach))

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        return Frame("swim", pose.age / 12 + pose.covered / 30)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        vx, vy = pose.velocity
        if "stroke" in world.events:
            effects.add("air_bubble", pose.feet, 20, (0, 0.5), spread=2, count=4, drag=0.92)
        if "splash" in world.events:
            waterline = pose.beside(0, 22 + vy / 2)  # the waist crossed it in this step
            if abs(vy) > 2:
                effects.add("splash", waterline, 20)
            effects.add("droplet", waterline, 20, (vx / 3, -4), spread=3, count=7, gravity=0.35)
        if world.player.pose == "swim" and pose.age % 40 == 20:
            effects.add("air_bubble", pose.beside(22 * world.player.facing, 26), 24, (0, -0.6))
