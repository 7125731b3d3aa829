"""What enemies have in common: how they are beaten, and that otherwise they hurt."""

from typing import Annotated, ClassVar

from game.config.values import Allowed
from game.sim.drawing import Effects
from game.sim.entities.entity import Entity, WorldAccess
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point

JOLTS = {"bowl": 5, "stomp": 3, "beaten": 4, "hit": 2}  # screen pixels


class Enemy(Entity):
    health: Annotated[int, Allowed(int, 1, 1000), "the damage that beats it; a stomp deals 1"] = 1

    events: ClassVar[tuple[str, ...]] = ("stomp", "bowl", "hit", "beaten")
    moves = True
    opens_way = False
    draw_order = 100

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if self.is_stomped(world, box):
            world.player.take_off(-world.rules.enemies.stomp_bounce)
            world.emit("stomp", self)
            world.damage(self)
            return True
        if self.is_bowled(world):
            self.bowl(world, "bowl")
            return False
        return world.hurt(self, box)

    def is_stomped(self, world: WorldAccess, box: Box) -> bool:
        """By a player who is falling, and whose feet began the step above its middle."""
        return world.fall_speed > 0 and world.path[0][1] <= box.centre[1]

    def is_bowled(self, world: WorldAccess) -> bool:
        return world.impact_speed >= world.rules.run.fast_threshold or bool(world.player.attack)

    def bowl(self, world: WorldAccess, event: str) -> None:
        """One pass through it deals 1, however many steps that takes."""
        if world.just_touched(self) or not world.damage_taken(self):
            world.emit(event, self)
            world.damage(self)

    def take_damage(self, world: WorldAccess, amount: int) -> bool | None:
        world.set_damage_taken(self, total := world.damage_taken(self) + amount)
        if total >= self.health:
            world.remove(self)
        last = world.events[-1] if world.events else None
        if total < self.health:
            world.emit("hit", self)
        elif last == "hit" or getattr(last, "entity", None) is not self:  # a stomp says it itself
            world.emit("beaten", self)
        return True

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        """When it is beaten, its sprite `KIND_beaten` tumbles away."""
        if event not in JOLTS:
            super().show_event(effects, world, event)
            return
        centre, vx = self.beaten_at(world), world.impact_velocity[0] / effects.scale
        effects.jolt(JOLTS[event])
        effects.add("impact", centre, 15)
        if event in ("hit", "beaten"):
            effects.hit_stop(2 if event == "hit" else 4)
            vx = 12 * sign(centre[0] - world.player.x)
        if world.is_removed(self) and event != "hit":
            thrown = (vx * 1.1, -9) if event == "bowl" else (vx / 4, -3)
            effects.add(f"{self.kind}_beaten", centre, 70, thrown, gravity=0.45, mirrored=vx > 0)
            effects.add("dust", centre, 20, spread=3, count=4, drag=0.88)

    def beaten_at(self, world: WorldAccess) -> Point:
        return world.box_of(self).centre
