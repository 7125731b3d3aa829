"""A box to push, stack and stand on."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Annotated

from game.api import (
    SPEED,
    TILE,
    Box,
    Canvas,
    Effects,
    Entity,
    Point,
    StageAccess,
    WorldAccess,
    entity_kind,
    is_upright_box,
    quantize,
    sign,
)
from game.content.objects.switch import Switch

TOUCH = 0.25  # px: boxes that are this close are against each other
THUD_SPEED = 3  # px/step at scale 1: a slower landing is silent
WEDGED = "wedged"


@entity_kind
class Crate(Entity):
    """Blocks, falls, stacks, rides, can be pushed, and holds a switch down."""

    speed: Annotated[float, SPEED, "px/step: when it is pushed"] = 2.0

    events = ("thud",)
    blocks = True
    draw_order = 50

    # Its state is how fast it falls, or WEDGED if it was placed deep in a wall.

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        return True

    def update(self, world: WorldAccess) -> None:
        if world.state(self) is None:
            world.set_state(self, 0.0 if self._works_free(world) else WEDGED)
        if world.state(self) == WEDGED:
            return
        self._keep_off_player(world)
        way = None if world.state(self) else self._pushed(world)  # not while it falls
        if way and not any(each._pushed(world) for each in self._stacked(world, 1)):
            self._slide(world, *way)
        if not world.rules.world.top_down:
            self._fall(world)
        for switch in world.overlapping(world.box_of(self), Switch):
            switch.hold(world)

    def _works_free(self, world: WorldAccess) -> bool:
        """One that was placed by eye, a little way into something, moves out of it."""
        box, scale = world.box_of(self), world.rules.scale
        for depth in range(TILE // 2 + 1):
            for dx, dy in ((0, -depth * scale), (-depth * scale, 0), (depth * scale, 0)):
                if not world.is_blocked(box.moved(dx, dy), but=self, planks=False):
                    world.move(self, dx, dy)
                    return True
        return False

    def _keep_off_player(self, world: WorldAccess) -> None:
        """A belt or a platform has carried it into his side. It gives way, and crushes nobody."""
        box, body = world.box_of(self), world.player_box
        across, down = _overlap(box, body)
        if 0 < across < down:
            world.move(self, sign(box.centre[0] - body.centre[0]) * across, 0)

    def _pushed(self, world: WorldAccess) -> Point | None:
        """The way in which the player steers into it from the ground, if they do."""
        player, box, body = world.player, world.box_of(self), world.player_box
        if not player.on_ground or player.stun_steps_left:
            return None
        (across, down), grip = _overlap(box, body), world.rules.body.seam_height + TOUCH
        dx, dy = sign(box.centre[0] - body.centre[0]), sign(box.centre[1] - body.centre[1])
        # A ride moves it before it moves the player, which opens a gap for that moment.
        slack = TOUCH if player.platform is None or not player.against_wall else body.width / 2
        if -slack <= across <= TOUCH and down > grip and player.steering == dx:
            return dx, 0
        is_end_on = world.rules.world.top_down and abs(down) <= TOUCH and across > grip
        return (0, dy) if is_end_on and world.keys.down - world.keys.up == dy else None

    def _stacked(self, world: WorldAccess, way: int) -> list["Crate"]:
        """Those right on top of it (-1), or right under it (1)."""
        box = world.box_of(self)
        y = box.bottom if way > 0 else box.top
        edge = Box(box.left + TOUCH, y - TOUCH, box.right - TOUCH, y + TOUCH)
        found = () if world.rules.world.top_down else world.overlapping(edge, Crate)
        return [each for each in found if each is not self]

    def _slide(self, world: WorldAccess, way_x: float, way_y: float) -> None:
        stack = [self]
        for crate in stack:  # which grows
            stack += [each for each in crate._stacked(world, -1) if each not in stack]
        before = world.box_of(self)
        length, tile = self.speed, TILE * world.rules.scale
        if world.player.platform is None:  # it stops on each grid line, so as to miss no hole
            past_line = quantize(way_x * before.left + way_y * before.top) % tile
            length = min(length, quantize(tile - past_line) or tile)
        world.move(self, way_x * length, way_y * length)
        dx, dy = world.box_of(self).left - before.left, world.box_of(self).top - before.top
        for crate in sorted(stack[1:], key=lambda each: -way_x * world.box_of(each).left):
            world.move(crate, dx, 0)
        # The player keeps up and stays against it, so there is no new bump in each step.
        if way_y:
            world.player.vy = quantize(dy)
        else:
            world.player.vx = quantize(dx)
        world.show_pose("push", 2)

    def _fall(self, world: WorldAccess) -> None:
        air, box, body = world.stage.config.air, world.box_of(self), world.player_box
        speed = min(world.state(self) + air.gravity * air.fall_multiplier, air.max_fall_speed)
        drop = speed
        if _overlap(box, body)[0] > 0 and box.bottom <= body.top + TOUCH:
            drop = min(drop, body.top - _lift_under_player(world) - box.bottom)
        has_landed = world.move(self, 0, drop).floor or drop < speed
        if has_landed and speed > THUD_SPEED * world.rules.scale:
            world.emit("thud", self)
        if not world.is_removed(self):
            world.set_state(self, 0.0 if has_landed else quantize(speed))

    def progress(self, world: WorldAccess) -> Hashable:
        """To the nearest tile, or a search would count every pixel as a new level."""
        box, tile = world.box_of(self), TILE * world.rules.scale
        cell = round((box.left - self.box.left) / tile), round((box.top - self.box.top) / tile)
        return cell if any(cell) else None

    def errors(self, stage: StageAccess) -> Iterator[str]:
        if not is_upright_box(self.outline):
            yield "a crate must be an upright box. Draw it as a rectangle, with no rotation."

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        x, y = self.box.centre
        if any(
            Box.around(each).contains(self.box) for each in stage.solids_within(Box(x, y, x, y))
        ):
            yield "it is inside a wall, so it never moves. Move it to open space."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.nine_slice("crate", canvas.box, kept=4)

    def sprite_tag(self, world: WorldAccess) -> None:
        return None

    def is_mirrored(self, world: WorldAccess) -> bool:
        return False

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.jolt(2)
        effects.add("dust", world.box_of(self).feet, 18, (0, -0.5), spread=3, count=5, drag=0.88)


def _overlap(one: Box, other: Box) -> Point:
    """Across and down. A gap is negative."""
    return (
        min(one.right, other.right) - max(one.left, other.left),
        min(one.bottom, other.bottom) - max(one.top, other.top),
    )


def _lift_under_player(world: WorldAccess) -> float:
    """How far the block that he rides is about to raise him."""
    player = world.player
    under = (each for each in world.overlapping(world.player_box) if each.id == player.platform)
    return max([0.0, *(player.y - world.box_of(each).top for each in under)])
