"""Climbing, at an entity that affords it."""

from game.config.schema import TILE
from game.sim.drawing import Effects, Frame, Pose
from game.sim.entities.entity import Entity
from game.sim.physics.collision import move_straight
from game.sim.physics.exact import quantize
from game.sim.physics.hull import SKIN, Hull, cast
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.movement import find_ground


@ability
class Climb(Ability):
    hint = "Climb: hold {up} or {down} at a ladder"
    events = poses = ("climb",)
    needs = "climb"
    order = -30

    def run(self, world: MoveAccess) -> bool:
        player, keys = world.player, world.keys
        if player.pose != "climb" and not ((keys.up or keys.down) and self._takes_hold(world)):
            return False
        ladder, speed = self._at(world, player.y), self.rules.ladder.speed
        if ladder is None:
            player.end_pose()
            return False
        player.vy = quantize((keys.down - keys.up) * speed)
        player.vx = quantize(player.steering * speed / 2)
        if keys.up or keys.down:  # ease to its middle, clear of the walls of a shaft
            inset = min(ladder.box.width, TILE * self.rules.scale) / 2
            x = min(max(player.x, ladder.box.left + inset), ladder.box.right - inset)
            player.vx = quantize(min(max(x - player.x, -speed), speed))
        player.facing = player.steering or player.facing
        return True

    def _takes_hold(self, world: MoveAccess) -> bool:
        player, keys = world.player, world.keys
        slow = abs(player.vx) <= self.rules.run.walk_speed
        if keys.up and not keys.down:
            # A key that is still held from a jump takes hold only once the rise is over.
            takes_hold = world.pressed("up") or (player.vy >= 0 and (slow or not player.on_ground))
            if self._may_mean_jump(world):
                is_passing = player.steering and not player.against_wall
                is_aimed = slow or (world.pressed("up") and not player.on_ground)
                takes_hold = takes_hold and is_aimed and not is_passing
            ladder = self._at(world, player.y)
            takes_hold = takes_hold and ladder is not None and player.y > ladder.box.top + SKIN
        else:
            takes_hold = not keys.up and (slow if player.on_ground else world.pressed("down"))
            ladder = self._at(world, player.y + SKIN)
            takes_hold = takes_hold and ladder is not None and not self._floor_below(world, ladder)
        if takes_hold:
            player.take_off(0.0)
            player.platform, player.platform_vx, player.buffer_steps_left = None, 0.0, 0
            player.start_pose("climb", holding_on=True)
            world.emit("climb")
        return takes_hold

    def _may_mean_jump(self, world: MoveAccess) -> bool:
        return self.rules.ladder.pass_by and world.keys.jump

    def jump(self, world: MoveAccess) -> bool:
        player = world.player
        if player.pose != "climb":
            return False
        # W and Up are both up and jump, so two presses in one step are one key, which climbs.
        steers_off = self._may_mean_jump(world) and player.steering and "climb" not in world.events
        if world.pressed("jump") and (steers_off or not world.pressed("up")):
            player.take_off(0.0 if world.keys.down else -self.rules.jump.speed)
            player.vx = quantize(player.steering * self.rules.ladder.speed)
            player.jumping, player.lift = not world.keys.down, 0.0
            world.emit("drop" if world.keys.down else "jump")
        return True

    def move(self, world: MoveAccess) -> bool:
        player = world.player
        ladder = self._at(world, player.y) if player.pose == "climb" else None
        if ladder is None:
            return False
        world.impact_velocity = vx, vy = player.vx, player.vy
        world.impact_speed = world.fall_speed = 0.0
        hulls = _in_the_way(world.begin_move(abs(vx) + abs(vy)).hulls, ladder)
        at_top = (
            vy < 0 and player.y + vy <= ladder.box.top and not self._at(world, player.y + vy - 1)
        )
        dy = min(ladder.box.top - player.y, 0.0) if at_top else vy
        x, y, _ = move_straight(hulls, player.x, player.y, vx, 0, world.path)
        player.x, player.y, wall = move_straight(hulls, x, y, 0, dy, world.path)
        player.against_wall = False
        landed = wall and vy > 0 and self._floor_below(world, ladder)
        if landed or (at_top and not wall):
            player.end_pose()
            player.vx = player.vy = 0.0
            find_ground(world)
        return True

    def fall(self, world: MoveAccess) -> bool:
        return world.player.pose == "climb"

    def animate(self, world: MoveAccess, pose: Pose) -> Frame:
        return Frame("climb", pose.covered / 10)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        if world.player.pose != "climb":
            return
        if not pose.age:
            effects.add("dust_small", pose.beside(0, 36), 12, spread=2, count=2, drag=0.85)
        if world.player.vy and pose.age % 12 == 11:
            effects.sound("climb")

    def _at(self, world: MoveAccess, y: float) -> Entity | None:
        """What feet at this height are climbing. Of two, the nearer, and then the higher."""
        x, body = world.player.x, world.rules.body
        reached = [
            each
            for each in world.places(self.needs, abs(y - world.player.y))
            if each.box.left - body.width / 4 < x < each.box.right + body.width / 4
            and each.box.top - SKIN <= y < each.box.bottom + body.height / 2
        ]

        def remoteness(each: Entity) -> tuple[bool, bool, float]:
            left, top, right, bottom = each.box
            return not left <= x <= right, y >= bottom, top

        return min(reached, key=remoteness, default=None)

    def _floor_below(self, world: MoveAccess, ladder: Entity) -> bool:
        """At its middle, since a body that is beside its hole eases into it."""
        player, hulls = world.player, _in_the_way(world.walls().hulls, ladder)
        x = ladder.box.centre[0] if ladder.box.width <= TILE * self.rules.scale else player.x
        return cast(hulls, x, player.y, 0, 1, SKIN) is not None


def _in_the_way(hulls: list[Hull], ladder: Entity) -> list[Hull]:
    """A climb passes through planks, but for one that the ladder stands on."""
    return [
        hull
        for hull in hulls
        if not hull.one_way or (hull.top >= ladder.box.bottom - SKIN and hull.owner is None)
    ]
