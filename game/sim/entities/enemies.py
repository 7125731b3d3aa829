"""Enemies. Where a walker or a shot is follows from the step count, so a world stores neither."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.entity import DEGREES, SPEED, Entity
from game.sim.motion import Motion, lengthdir_x
from game.sim.physics import collision
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import STEEPEST, cast
from game.sim.physics.placing import free_place

if TYPE_CHECKING:
    from game.sim.stage import Stage, WallsNear
    from game.sim.world import World

MAX_SWEEP_BOXES = 32
PACE = 4  # px at scale 1 between the points of a patrol
LONGEST_DROP = 256  # px at scale 1: a walker placed in the air starts on the ground within this


@dataclass(frozen=True, eq=False, kw_only=True)
class Walker(Entity):
    """Walks to and fro, turning at walls and ledges. A stomp or the second stage beats it."""

    speed: Annotated[float, SPEED, "px/step"] = 1.0
    direction: Annotated[float, DEGREES, "which way it sets off: 0 is right, 180 left"] = 180.0
    range: Annotated[
        float, Allowed(float, 0, 4096, scaled=True), "px: the farthest it goes from its start"
    ] = 256.0

    point_size = (44, 30)

    def reach(self, config: Config) -> Box:
        spare = LONGEST_DROP * config.scale
        return self.box.padded(self.range + spare, self.range * STEEPEST + spare)

    def box_at(self, stage: "Stage", step: int) -> Box:
        patrol = stage.course(self, self._patrol)
        leg, share = divmod(self.speed * step / (PACE * stage.config.scale), 1)
        (x0, y0), (x1, y1) = patrol[int(leg) % len(patrol)], patrol[int(leg + 1) % len(patrol)]
        x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        return Box.standing(x, y, self.box.width, self.box.height)

    def touchable(self, stage: "Stage", step: int, area: Box) -> Sequence[Box]:
        # One that cannot have come so far need not be plotted yet. A wall may shift its start.
        across = min(self.speed * step, self.range) + self.box.height + 1
        if area.right < self.box.left - across or self.box.right + across < area.left:
            return ()
        now = self.box_at(stage, step)
        leaps = self.speed > now.width / 2
        return (now.joined(self.box_at(stage, step - 1)) if leaps else now,)

    def touch(self, world: "World", box: Box) -> bool:
        config, player, (vx, vy) = world.rules, world.player, world.impact_velocity
        above = config.world.top_down
        if not above and vy > 0 and world.path[0][1] <= box.centre[1]:
            player.take_off(-config.enemies.stomp_bounce)
            world.remove("stomp", self)
            return True
        if max(abs(vx), abs(vy) * above) >= config.run.fast_threshold:
            world.remove("bowl", self)
            return False
        return world.hurt(box)

    def _patrol(self, stage: "Stage") -> list[Point]:
        """One whole round from its start, a pace at a time."""
        scale, above = stage.config.scale, stage.config.world.top_down
        width, height = self.box.width / 2, self.box.height  # narrow, to sit well on a slope
        near, drop = stage.walls_for(width, height, self.reach(stage.config)), LONGEST_DROP * scale
        x, y = self.box.feet
        if any(hull.contains(x, y) for hull in near(x, y, 0)):
            x, y = free_place(near(x, y, height), x, y, height) or (x, y)
        for depth in () if above else (PACE * scale, drop):  # most are placed on the ground
            if ground := cast(near(x, y, depth), x, y, 0, 1, depth):
                y += ground.after
                break
        first = 1 if lengthdir_x(1, self.direction) > 0 else -1
        out, back = (self._leg(near, x, y, way * PACE * scale, above) for way in (first, -first))
        return [*out, *out[-2:0:-1], *back, *back[-2:0:-1]]

    def _leg(self, near: "WallsNear", x: float, y: float, pace: float, above: bool) -> list[Point]:
        points = [(x, y)]
        while len(points) * abs(pace) <= self.range:
            hulls = near(x, y, 2 * abs(pace))
            if above:
                x, y, wall = collision.move_straight(hulls, x, y, pace, 0, [])
            else:
                seam = abs(pace) / 2
                x, y, wall, floor, _ = collision.move_x(
                    hulls, x, y, pace, [], on_ground=True, step_up=seam, step_down=seam
                )
                if floor is None and wall is None:  # turn with all of the body still on the ledge
                    return points[: -int(self.box.width * 0.75 / abs(pace)) or None] or points[:1]
            if wall:
                return points[: -int(self.box.width / 4 / abs(pace)) or None] or points[:1]
            points.append((x, y))
        return points


@dataclass(frozen=True, eq=False, kw_only=True)
class Cannon(Entity):
    """Fires a shot every `period` steps. The shots hurt, and end at a wall."""

    period: Annotated[int, Allowed(int, 1, 100_000), "steps between shots"] = 120
    delay: Annotated[int, Allowed(int, 0, 100_000), "steps by which every shot is later"] = 0
    speed: Annotated[float, SPEED, "px/step"] = 5.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 180.0
    gravity: Annotated[float, Allowed(float, -100, 100, scaled=True), "px/step²"] = 0.0
    friction: Annotated[float, Allowed(float, -100, 100, scaled=True), "px/step²"] = 0.0

    point_size = (48, 32)

    def reach(self, config: Config) -> Box:
        far = config.enemies.shot_range + config.enemies.shot_size
        return self.box.padded(far, far)

    def shot_ages(self, stage: "Stage", step: int) -> range:
        """In steps, for each shot in the air, the newest first."""
        since_first = step - self.delay - self.period
        lifetime = len(stage.course(self, self._flight))
        ages = range(since_first % self.period, min(since_first + 1, lifetime), self.period)
        return ages[: stage.config.enemies.shots_per_cannon]

    def shot_at(self, stage: "Stage", age: int) -> Box:
        size = stage.config.enemies.shot_size
        return Box.standing(*stage.course(self, self._flight)[age], size, size)

    def touchable(self, stage: "Stage", step: int, area: Box) -> Sequence[Box]:
        return [
            box
            for age in self.shot_ages(stage, step)
            for box in _sweep(self.shot_at(stage, max(age - 1, 0)), self.shot_at(stage, age))
        ]

    def touch(self, world: "World", box: Box) -> bool:
        return world.hurt(box)

    def _flight(self, stage: "Stage") -> list[Point]:
        """Where a shot's bottom middle is at each age."""
        rules = stage.config.enemies
        near = stage.walls_for(rules.shot_size, rules.shot_size, self.reach(stage.config))
        x0, y0 = self.box.centre[0], self.box.centre[1] + rules.shot_size / 2
        shot = Motion(x0, y0, speed=self.speed, direction=self.direction)
        shot.gravity, shot.friction = self.gravity, self.friction
        points = [(x0, y0)]
        while len(points) < rules.shot_steps:
            shot.step()
            (x, y), dx, dy = points[-1], shot.hspeed, shot.vspeed
            wall = cast(near(x, y, max(abs(dx), abs(dy))), x, y, dx, dy, 1)
            far = max(abs(shot.x - x0), abs(shot.y - y0)) - rules.shot_range
            share = wall.after if wall else 1
            if far > 0:
                share = min(share, max(1 - far / max(abs(dx), abs(dy)), 0))
            points.append((x + dx * share, y + dy * share))
            if wall or far > 0:
                break
        return points


def _sweep(start: Box, end: Box) -> list[Box]:
    """One box round a long diagonal would also take in much that the shot never met."""
    dx, dy = end.left - start.left, end.top - start.top
    count = min(int(min(abs(dx), abs(dy)) / start.width * 2) + 1, MAX_SWEEP_BOXES)
    places = [start.moved(dx * part / count, dy * part / count) for part in range(count)]
    return [one.joined(other) for one, other in pairwise([*places, end])]
