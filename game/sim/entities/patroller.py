"""Enemies that patrol. Where one is follows from the step count, so it needs no state."""

from collections.abc import Sequence
from typing import Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.enemy import Enemy
from game.sim.entities.entity import StageAccess, WallsNear, WorldAccess
from game.sim.entities.properties import DEGREES, SPEED
from game.sim.physics import collision
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import MAX_SLOPE, cast
from game.sim.physics.motion import lengthdir_x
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
        patrol = stage.cached(self, self._patrol)
        leg, share = divmod(self.speed * step / (PACE * stage.config.scale), 1)
        (x0, y0), (x1, y1) = patrol[int(leg) % len(patrol)], patrol[int(leg + 1) % len(patrol)]
        x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        return Box.standing(x, y, self.box.width, self.box.height)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        stage, step = world.stage, world.steps
        # Plotting a patrol is costly, so skip it while the area is out of range. The height is
        # added because a wall may have pushed its start aside by that much.
        across = min(self.speed * step, self.range) + self.box.height + 1
        if area.right < self.box.left - across or self.box.right + across < area.left:
            return ()
        now = self.box_at(stage, step)
        could_tunnel = self.speed > now.width / 2
        return (now.joined(self.box_at(stage, step - 1)) if could_tunnel else now,)

    def heading(self, stage: StageAccess, step: int) -> int:
        moved = self.box_at(stage, step + 1).left - self.box_at(stage, step).left
        return sign(moved) or sign(lengthdir_x(1, self.direction))

    def _patrol(self, stage: StageAccess) -> list[Point]:
        """One whole round from its start, a pace at a time."""
        scale = stage.config.scale
        width, height = self.box.width / 2, self.box.height  # narrow, to sit well on a slope
        near = stage.walls_for(width, height, self.reach(stage.config))
        x, y = self.box.feet
        if any(hull.contains(x, y) for hull in near(x, y, 0)):
            x, y = free_place(near(x, y, height), x, y, height) or (x, y)
        if stage.config.world.top_down:
            leg = self._leg_to_wall
        else:
            leg, y = self._leg_along_floor, _ground_below(near, x, y, scale)
        first = 1 if lengthdir_x(1, self.direction) > 0 else -1
        out, back = (leg(near, x, y, way * PACE * scale) for way in (first, -first))
        # Each leg is walked and then retraced, without repeating its two ends.
        return [*out, *out[-2:0:-1], *back, *back[-2:0:-1]]

    def _leg_along_floor(self, near: WallsNear, x: float, y: float, pace: float) -> list[Point]:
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

    def _leg_to_wall(self, near: WallsNear, x: float, y: float, pace: float) -> list[Point]:
        """Seen from above there are no floors or ledges."""
        points = [(x, y)]
        while len(points) * abs(pace) <= self.range:
            x, y, wall = collision.move_straight(near(x, y, 2 * abs(pace)), x, y, pace, 0, [])
            if wall:
                return _shortened(points, self.box.width / 4, pace)
            points.append((x, y))
        return points


def _ground_below(near: WallsNear, x: float, y: float, scale: float) -> float:
    """The y of the ground, or y itself if there is none. A short ray is quicker, and usual."""
    for depth in (PACE * scale, MAX_DROP * scale):
        if ground := cast(near(x, y, depth), x, y, 0, 1, depth):
            return y + ground.after
    return y


def _shortened(points: list[Point], by: float, pace: float) -> list[Point]:
    """Without its last `by` px. The first point always stays."""
    return points[: max(len(points) - int(by / abs(pace)), 1)]
