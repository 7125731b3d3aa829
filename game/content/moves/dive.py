"""The dive: down, pressed in the air. A slope that it lands on turns the fall into speed."""

from game.api import Ability, Effects, MoveAccess, Pose, ability, length_of, quantize, sign
from game.content.particles import streak


@ability
class Dive(Ability):
    hint = "Dive: {down} in the air"
    events = poses = ("dive",)
    attack = "plunge"
    order = 20

    def is_on(self) -> bool:
        return self.rules.dive.speed > 0

    def jump(self, world: MoveAccess) -> None:
        player = world.player
        if world.keys.down and world.pressed("down") and player.in_air and self.is_on():
            was_diving = player.pose == "dive"
            player.take_off(max(player.vy, self.rules.dive.speed))
            player.start_pose("dive", attack="plunge")
            if not was_diving:
                world.emit("dive")

    def end_step(self, world: MoveAccess) -> None:
        player = world.player
        if player.pose != "dive" or not player.on_ground:
            return
        player.end_pose()
        downhill, speed = sign(player.slope), abs(player.vx)
        if downhill and player.vx * downhill >= 0:
            gain = world.fall_speed * abs(player.slope) / length_of(1, player.slope)
            player.vx = quantize(
                downhill * max(speed, min(speed + gain, self.rules.slide.top_speed))
            )
            player.facing = downhill

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose == "dive":
            if not pose.age:
                effects.add("hoop", pose.beside(0, 44), 15, (pose.velocity[0] * 0.6, -1))
            streak(effects, pose)
