"""What the Tortoise throws on the road. These are only ever spawned, so are no classes in Tiled."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.api import (
    Box,
    Canvas,
    Effects,
    Enemy,
    Entity,
    Point,
    StageAccess,
    WorldAccess,
    distance,
    quantize,
)

FLIGHT_STEPS, LOB = 20, 90  # it is harmless in the air, and rises so many px above a straight line
LEFT_BEHIND, MIN_LIFE = 1500, 120  # px at scale 1 from the player, and steps
GLUE_KEEPS = 0.5  # of the speed
ROLL, FALL = 2.5, 6  # px/step at scale 1


class Trouble(Entity):
    """It is spawned where it will land, and a mark shows that place while it flies."""

    thrown_at: int = 0  # the step
    thrown_from: Point = (0, 0)

    opens_way = False

    def has_landed(self, world: WorldAccess) -> bool:
        return world.steps - self.thrown_at >= FLIGHT_STEPS

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        return (world.box_of(self),) if self.has_landed(world) else ()

    def update(self, world: WorldAccess) -> None:
        age, player = world.steps - self.thrown_at, world.player
        if age == FLIGHT_STEPS:
            world.emit("trouble", self)
        elif age % MIN_LIFE == 0:
            gap = distance(world.box_of(self).feet, (player.x, player.y))
            if gap > LEFT_BEHIND * world.rules.scale:
                world.remove(self)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        if self.has_landed(world):
            canvas.sprite(self.kind, canvas.box.feet, world.steps // 6)
            return
        share = (world.steps - self.thrown_at) / FLIGHT_STEPS
        (x0, y0), (x1, y1) = self.thrown_from, self.box.feet
        y = y0 + (y1 - y0) * share - LOB * canvas.scale * 4 * share * (1 - share)
        canvas.sprite("landing_mark", (x1, y1), world.steps // 3)
        canvas.sprite(f"{self.kind}_thrown", (x0 + (x1 - x0) * share, y), world.steps // 3)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        if event == "trouble":
            effects.add("dust", self.box.feet, 20, (0, -1), spread=4, count=6, drag=0.88)
        else:
            super().show_event(effects, world, event)


class Glue(Trouble):
    """Halves the speed of a player who runs into it, and never hurts."""

    point_size = (88, 8)

    def touch(self, world: WorldAccess, box: Box) -> None:
        if world.just_touched(self):
            world.player.vx = quantize(world.player.vx * GLUE_KEEPS)
            world.emit("glue", self)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.add("glue_drop", self.box.feet, 30, (0, -5), spread=4, count=8, gravity=0.4)


class Tacks(Trouble, Enemy):
    """Jump them, or sweep them away with a slide."""

    point_size = (48, 16)

    def is_stomped(self, world: WorldAccess, box: Box) -> bool:
        return False

    def is_bowled(self, world: WorldAccess) -> bool:
        return world.player.attack == "low"


class Fire(Trouble):
    """Nothing puts it out, so it must be jumped."""

    point_size = (36, 32)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        return world.hurt(self, box)


class Barrel(Trouble, Enemy):
    """Rolls at the player until it meets a wall, and is beaten as a walker is."""

    point_size = (36, 36)

    def update(self, world: WorldAccess) -> None:
        super().update(world)
        if world.is_removed(self) or not self.has_landed(world):
            return
        if world.state(self) is None:
            world.set_state(self, -1 if world.player.x < self.box.centre[0] else 1)
        scale = world.rules.scale
        if world.move(self, world.state(self) * ROLL * scale, FALL * scale).wall:
            world.damage(self)


TROUBLES: dict[str, type[Trouble]] = {each.kind: each for each in (Glue, Tacks, Fire, Barrel)}


class Thrower(Entity):
    """A kind that throws the kinds of trouble that a property names, in turn."""

    trouble: str = ""

    @cached_property
    def _troubles(self) -> list[str]:
        return self.trouble.lower().replace(",", " ").split()

    def trouble_for(self, turn: int) -> type[Trouble] | None:
        return TROUBLES.get(self._troubles[turn % len(self._troubles)]) if self._troubles else None

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        for name in (each for each in self._troubles if each not in TROUBLES):
            yield f'there is no trouble "{name[:40]}". Use any of {", ".join(TROUBLES)}.'
