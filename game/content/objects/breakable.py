"""A cracked wall."""

from collections.abc import Iterator
from typing import Annotated

from game.api import (
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Entity,
    StageAccess,
    WorldAccess,
    entity_kind,
)

DEBRIS_REACH = 160  # px at scale 1: of a vast wall, only the part near the player flies apart
HINT_REACH, HINT_RISE = 96, 76  # px at scale 1: from the wall, and above the player's feet


@entity_kind
class Breakable(Entity):
    """A wall that gives way to a player who meets it, from any side, at or above `speed`."""

    speed: Annotated[
        float, Allowed(float, -1, 1000, scaled=True), "px/step; -1 means `run.fast_threshold`"
    ] = -1.0

    events = ("break",)
    point_size = (32, 96)
    blocks = True
    draw_order = 40

    def needed_speed(self, rules: Config) -> float:
        return rules.run.fast_threshold if self.speed < 0 else self.speed

    def gives_way(self, world: WorldAccess, speed: float) -> bool:
        return speed >= self.needed_speed(world.rules)

    def hit(self, world: WorldAccess, speed: float) -> None:
        if self.gives_way(world, speed):
            world.damage(self)

    def take_damage(self, world: WorldAccess, amount: int) -> None:
        world.remove(self)
        world.emit("break", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        config, fastest = stage.config, stage.top_speed()
        if self.box.width > self.box.height:  # a floor, which a fall can break
            fastest = max(fastest, config.air.max_fall_speed)
        if (needed := self.needed_speed(config)) > fastest and "weapon" not in stage.attacks():
            yield (
                f"it breaks at a speed of {needed / config.scale:g}, and nothing in this level "
                f"gives more than {fastest / config.scale:g}. Lower its speed."
            )

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.fill()

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        """A player who is beside it, and slow, is shown the speed that it needs."""
        box, scale = self.box, canvas.scale
        player, needed = world.player, self.needed_speed(world.rules)
        reach = HINT_REACH * scale
        beside = box.padded(reach, reach if world.rules.world.top_down else -1)
        speed = max(abs(player.vx), abs(player.vy))
        is_slow = speed < min(needed, world.rules.run.fast_threshold) / 2
        is_playing = world.steps and not (player.dead or world.finished)
        if is_slow and is_playing and beside.overlaps(world.player_box):
            at = min(max(player.x, box.left), box.right), player.y - HINT_RISE * scale
            canvas.speed_needed(needed, at)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        player, box, reach = world.player, self.box, DEBRIS_REACH * effects.scale
        near = Box(player.x, player.y, player.x, player.y).padded(reach, reach)
        seen = Box(*map(max, box[:2], near[:2]), *map(min, box[2:], near[2:]))
        vx = world.impact_velocity[0] / effects.scale
        effects.jolt(9)
        for _ in range(9):
            effects.add("dust", effects.somewhere_in(seen), 26, (vx / 4, 0), spread=2, drag=0.9)
            at, thrown = effects.somewhere_in(seen), (vx * 0.8, -4)
            effects.add("debris", at, 60, thrown, spread=5, count=2, gravity=0.45, drag=0.99)
