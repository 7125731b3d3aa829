"""Enemies that patrol. Where one is follows from the step count, so it needs no state."""

from collections.abc import Sequence
from typing import Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.drawing import Canvas
from game.sim.entities.enemy import Enemy
from game.sim.entities.entity import Entity, StageAccess, WorldAccess
from game.sim.entities.properties import DEGREES, SPEED
from game.sim.physics import collision
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point, convex_hull
from game.sim.physics.hull import MAX_SLOPE, cast, grow
from game.sim.physics.motion import lengthdir_x
from game.sim.physics.obstacles import HullsNear
from game.sim.physics.placing import free_place

PACE = 4  # px at scale 1 between the points of a patrol
MAX_DROP = 256  # px at scale 1: one that is placed in the air starts on the ground within this


class Patroller(Enemy):
    """Walks to and fro, turning at walls and ledges."""

    speed: Annotated[float, SPEED, "px/step"] = 1.0
    direction: Annotated[float, DEGREES, "which way it sets off: 0 is right, 180 left"] = 180.0
    range: Annotated[
        float, Allowed(float, 0, 4096, scaled=True), "px: the farthest it goes from its start"
    ] = 256.0

    point_size = (44, 30)

    def reach(self, config: Config) -> Box:
        spare = MAX_DROP * config.scale
        return self.box.padded(self.range + spare, self.range * MAX_SLOPE + spare)

    def box_at(self, stage: StageAccess, step: int) -> Box:
        patrol, carrier = stage.cached(self, self._patrol)
        leg, share = divmod(self.speed * step / (PACE * stage.config.scale), 1)
        (x0, y0), (x1, y1) = patrol[int(leg) % len(patrol)], patrol[int(leg + 1) % len(patrol)]
        x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        if carrier:
            dx, dy = _offset(carrier, stage, step)
            x, y = x + dx, y + dy
        return Box.standing(x, y, self.box.width, self.box.height)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        stage, step = world.stage, world.steps
        # Plotting a patrol is costly, so skip it while the area is out of range. The height is
        # added because a wall may have pushed its start aside by that much.
        across = min(self.speed * step, self.range) + self.box.height + 1
        is_far = area.right < self.box.left - across or self.box.right + across < area.left
        if is_far and not stage.carrier_of(self):
            return ()
        now = self.box_at(stage, step)
        could_tunnel = self.speed > now.width / 2
        return (now.joined(self.box_at(stage, step - 1)) if could_tunnel else now,)

    def heading(self, stage: StageAccess, step: int) -> int:
        """Which way it walks: -1 is left."""
        patrol, _ = stage.cached(self, self._patrol)
        leg = int(self.speed * step / (PACE * stage.config.scale))
        moved = patrol[(leg + 1) % len(patrol)][0] - patrol[leg % len(patrol)][0]
        return sign(moved * self.speed) or sign(lengthdir_x(1, self.direction))

    def is_mirrored(self, world: WorldAccess) -> bool:
        return self.heading(world.stage, world.steps) < 0

    def draw_walking(self, canvas: Canvas, world: WorldAccess) -> None:
        """Its sprite, with a stride to suit its speed."""
        paces = int(world.steps * min(0.5, self.speed / canvas.scale / 7))
        canvas.sprite(self.kind, canvas.box.feet, paces, canvas.box, self.is_mirrored(world))

    def _patrol(self, stage: StageAccess) -> tuple[list[Point], Entity | None]:
        """One whole round from its start, a pace at a time; and the block that carries it."""
        scale, carrier = stage.config.scale, stage.carrier_of(self)
        width, height = self.box.width / 2, self.box.height  # narrow, to sit well on a slope
        near = stage.obstacles(width, height, self.reach(stage.config)).near
        x, y = self.box.feet
        if any(hull.contains(x, y) for hull in near(x, y, 0)):
            x, y = free_place(near(x, y, height), x, y, height) or (x, y)
        if stage.config.world.top_down:
            leg, carrier = self._leg_to_wall, None
        else:
            leg, ground = self._leg_along_floor, _ground_below(near, x, y, scale)
            if carrier:  # it walks on the block where that was placed, and is moved with it
                dx, dy = _offset(carrier, stage, 0)
                deck = [grow(convex_hull(carrier.outline), width, height)]
                feet = free_place(deck, x - dx, y - dy, height) or (x - dx, y - dy)
                top = _ground_below(lambda *_: deck, *feet, scale)
                if top is not None and (ground is None or top + dy < ground):
                    near, x, ground = (lambda *_: deck), feet[0], top
                else:
                    carrier = None
            y = y if ground is None else ground
        first = 1 if lengthdir_x(1, self.direction) > 0 else -1
        out, back = (leg(near, x, y, way * PACE * scale) for way in (first, -first))
        # Each leg is walked and then retraced, without repeating its two ends.
        return [*out, *out[-2:0:-1], *back, *back[-2:0:-1]], carrier

    def _leg_along_floor(self, near: HullsNear, x: float, y: float, pace: float) -> list[Point]:
        points, seam = [(x, y)], abs(pace) / 2
        while len(points) * abs(pace) <= self.range:
            hulls = near(x, y, 2 * abs(pace))
            x, y, wall, floor, _ = collision.sweep_x(
                hulls, x, y, pace, [], on_ground=True, step_up=seam, step_down=seam
            )
            if wall:
                return _shortened(points, self.box.width / 4, pace)
            if floor is None:  # turn with all of the body still on the ledge
                return _shortened(points, self.box.width * 0.75, pace)
            points.append((x, y))
        return points

    def _leg_to_wall(self, near: HullsNear, x: float, y: float, pace: float) -> list[Point]:
        """Seen from above there are no floors or ledges."""
        points = [(x, y)]
        while len(points) * abs(pace) <= self.range:
            x, y, wall = collision.move_straight(near(x, y, 2 * abs(pace)), x, y, pace, 0, [])
            if wall:
                return _shortened(points, self.box.width / 4, pace)
            points.append((x, y))
        return points


def _offset(block: Entity, stage: StageAccess, step: int) -> Point:
    now = block.box_at(stage, step)
    return now.left - block.box.left, now.top - block.box.top


def _ground_below(near: HullsNear, x: float, y: float, scale: float) -> float | None:
    """The y of the ground, if there is any. A short ray is quicker, and usual."""
    for depth in (PACE * scale, MAX_DROP * scale):
        if ground := cast(near(x, y, depth), x, y, 0, 1, depth):
            return y + ground.after
    return None


def _shortened(points: list[Point], by: float, pace: float) -> list[Point]:
    """Without its last `by` px. The first point always stays."""
    return points[: max(len(points) - int(by / abs(pace)), 1)]
