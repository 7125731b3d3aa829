"""A cracked wall."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from game.api import (
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Entity,
    Hud,
    StageAccess,
    WorldAccess,
    entity_kind,
)

DEBRIS_REACH = 160  # px at scale 1: of a vast wall, only the part near the player flies apart
HINT_REACH, HINT_RISE = 96, 76  # px at scale 1: from the wall, and above the player's feet
WARNING_REACH, WARNING_STEPS = 480, 45  # the speedometer looks this far ahead, and this long more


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
    hud_name = "speed"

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

    def speed_against(self, world: WorldAccess) -> float:
        """The player's: along the ground from beside it, and a rise or a fall from elsewhere."""
        box, body, player = self.box, world.player_box, world.player
        is_in_line = box.left < body.right - 1 and body.left + 1 < box.right
        if is_in_line or world.rules.world.top_down:
            return abs(player.vy if is_in_line else player.vx)
        return 0.0 if player.against_wall and not player.vx else world.impact_speed

    def _needs_speed(self, stage: StageAccess) -> bool:
        """In a level with a weapon, a gauge would say that it cannot be broken when it can."""
        return stage.cached(self, lambda stage: "weapon" not in stage.attacks())

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        """One gauge serves a wall of many blocks. A slow player beside it is told what it means."""
        box, scale, player = self.box, canvas.scale, world.player
        if not world.steps or player.dead or world.finished or not self._needs_speed(world.stage):
            return
        needed, speed = self.needed_speed(world.rules), self.speed_against(world)
        x, y = box.centre
        before = (
            Box(box.left - 2, y, box.left - 1, y + 1),
            Box(x, box.bottom + 1, x + 1, box.bottom + 2),
        )
        others = (each for place in before for each in world.overlapping(place, type(self)))
        if all(each.speed != self.speed for each in others):
            room = box.padded(-min(box.width / 2, 64 * scale), -min(box.height / 2, 64 * scale))
            at = (
                min(max(player.x, room.left), room.right),
                min(max(player.y, room.top), room.bottom),
            )
            canvas.speed_needed(needed, speed, at)
        reach = HINT_REACH * scale
        beside = box.padded(reach, reach if world.rules.world.top_down else -1)
        is_slow = speed < min(needed, world.rules.run.fast_threshold) / 2
        if is_slow and beside.contains(Box(*world.player_box.centre * 2)):
            x = box.left - reach if player.x < x else box.right + reach
            canvas.text("Needs speed", (x, player.y - HINT_RISE * scale))

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        """The nearest that the player is heading for."""
        player, body, scale = world.player, world.player_box, world.rules.scale
        ahead = player.vx * WARNING_STEPS + player.facing * WARNING_REACH * scale
        rise = player.vy * WARNING_STEPS if world.rules.world.top_down else 0
        way = body.joined(body.moved(ahead, rise)).padded(0, HINT_REACH * scale)
        walls = [] if player.dead or world.finished else world.overlapping(way, cls)
        walls = [each for each in walls if each._needs_speed(world.stage)]
        if not world.rules.world.top_down:  # no run breaks a floor
            walls = [each for each in walls if each.box.width <= each.box.height]
        if wall := min(walls, key=lambda each: abs(each.box.feet[0] - player.x), default=None):
            hud.speed_needed(wall.needed_speed(world.rules), wall.speed_against(world))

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
