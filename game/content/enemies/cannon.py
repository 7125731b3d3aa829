"""A cannon. Where its shots are follows from the step count, so it has no state.

Only one that aims spawns its shots, since their way depends on the player.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from game.api import (
    DEGREES,
    SPEED,
    STEPS,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Entity,
    Motion,
    Point,
    StageAccess,
    WorldAccess,
    distance,
    entity_kind,
    point_direction,
    quantize,
)

MAX_SWEEP_BOXES = 32
RECOIL_STEPS = 7


class AimedShot(Entity):
    vx: float = 0.0
    vy: float = 0.0
    last_step: int = 0
    cannon: int = 0  # its id

    point_size = (14, 14)  # for walls. It hurts at `enemies.shot_size`, as the others do
    draw_order = 89  # it comes out from behind the barrel

    def update(self, world: WorldAccess) -> None:
        free = world.box_of(self).moved(self.vx, self.vy)
        met = world.move(self, self.vx, self.vy)
        on_slope = abs(world.box_of(self).bottom - free.bottom) > 0.01
        if any(met) or on_slope or world.steps > self.last_step:
            world.remove(self)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        (x, y), size = world.box_of(self).centre, world.rules.enemies.shot_size
        now = Box.standing(x, y + size / 2, size, size)
        return _sweep(now.moved(-self.vx, -self.vy), now)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        return world.hurt(self, box)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.sprite("shot", canvas.box.centre, world.steps // 4)


@entity_kind
class Cannon(Entity):
    """Fires a shot every `period` steps. The shots hurt, and end at a wall."""

    period: Annotated[int, Allowed(int, 1, 100_000), "steps between shots"] = 120
    delay: Annotated[int, STEPS, "steps by which every shot is later"] = 0
    speed: Annotated[float, SPEED, "px/step"] = 5.0
    direction: Annotated[float, DEGREES, "degrees: 0 is right and 90 is up"] = 180.0
    gravity: Annotated[float, Allowed(float, -100, 100, scaled=True), "px/step²"] = 0.0
    friction: Annotated[float, Allowed(float, -100, 100, scaled=True), "px/step²"] = 0.0
    aims: Annotated[bool, "fires straight at the player, with no gravity or friction"] = False

    point_size = (48, 32)
    moves = True
    draw_order, sprite_points = 90, 0

    def reach(self, config: Config) -> Box:
        far = config.enemies.shot_range + config.enemies.shot_size
        return self.box.padded(far, far)

    def shot_ages(self, stage: StageAccess, step: int) -> range:
        """In steps, for each shot in the air, the newest first."""
        if self.aims:
            return range(0)
        since_first = step - self.delay - self.period
        lifetime = len(stage.cached(self, self._flight))
        ages = range(since_first % self.period, min(since_first + 1, lifetime), self.period)
        return ages[: stage.config.enemies.shots_per_cannon]

    def shot_at(self, stage: StageAccess, age: int) -> Box:
        size = stage.config.enemies.shot_size
        return Box.standing(*stage.cached(self, self._flight)[age], size, size)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        stage, boxes = world.stage, []
        for age in self.shot_ages(stage, world.steps):
            start, end = self.shot_at(stage, max(age - 1, 0)), self.shot_at(stage, age)
            if start.joined(end).overlaps(area):
                boxes += _sweep(start, end)
        return boxes

    def touch(self, world: WorldAccess, box: Box) -> bool:
        return world.hurt(self, box)

    def _since_due(self, step: int) -> int | None:
        """Steps since its latest shot was due."""
        return (step - self.delay) % self.period if step >= self.delay + self.period else None

    def update(self, world: WorldAccess) -> None:
        if not self.aims or self._since_due(world.steps) != 0:
            return
        tuning, (x, y), target = world.rules.enemies, self.box.centre, world.player_box.centre
        shots = world.overlapping(self.reach(world.stage.config), AimedShot)
        is_loaded = sum(each.cannon == self.id for each in shots) < tuning.shots_per_cannon
        if is_loaded and self.speed and 0 < (gap := distance((x, y), target)) <= tuning.shot_range:
            world.spawn(
                AimedShot,
                x,
                y + AimedShot.point_size[1] / 2 * world.rules.scale,
                vx=quantize((target[0] - x) / gap * self.speed),
                vy=quantize((target[1] - y) / gap * self.speed),
                last_step=world.steps + int(min(tuning.shot_steps, tuning.shot_range / self.speed)),
                cannon=self.id,
            )

    def _flight(self, stage: StageAccess) -> list[Point]:
        """Where a shot's bottom middle is at each age."""
        tuning = stage.config.enemies
        walls = stage.obstacles(tuning.shot_size, tuning.shot_size, self.reach(stage.config))
        x0, y0 = self.box.centre[0], self.box.centre[1] + tuning.shot_size / 2
        shot = Motion(x0, y0, speed=self.speed, direction=self.direction)
        shot.gravity, shot.friction = self.gravity, self.friction
        points = [(x0, y0)]
        while len(points) < tuning.shot_steps:
            shot.step()
            (x, y), dx, dy = points[-1], shot.hspeed, shot.vspeed
            stop = walls.cast(x, y, dx, dy)
            overshoot = max(abs(shot.x - x0), abs(shot.y - y0)) - tuning.shot_range
            share = 1 if stop is None else stop
            if overshoot > 0:
                share = min(share, max(1 - overshoot / max(abs(dx), abs(dy)), 0))
            points.append((x + dx * share, y + dy * share))
            if stop is not None or overshoot > 0:
                break
        return points

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        since, direction = self._since_due(world.steps), self.direction
        name = "cannon_recoil" if since is not None and since < RECOIL_STEPS else "cannon"
        if self.aims:
            direction = point_direction(*self.box.centre, *world.player_box.centre)
        aim = round(direction / 360 * canvas.frames(name))
        canvas.sprite(name, canvas.box.centre, aim, canvas.box)

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        for age in self.shot_ages(world.stage, world.steps):
            centre = self.shot_at(world.stage, age).centre
            if not self.box.padded(-1, -1).overlaps(Box(*centre, *centre)):  # out of the barrel
                canvas.sprite("shot", centre, age // 4)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        """A hit by one of its shots is shown at the player, and not here."""

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        if self._since_due(world.steps) == 0:
            effects.sound("shot")


def _sweep(start: Box, end: Box) -> list[Box]:
    """A shot's move as a chain of boxes. One round a long diagonal would cover too much."""
    dx, dy = end.left - start.left, end.top - start.top
    count = min(int(min(abs(dx), abs(dy)) / start.width * 2) + 1, MAX_SWEEP_BOXES)
    places = [start.moved(dx * part / count, dy * part / count) for part in range(count)]
    return [one.joined(other) for one, other in pairwise([*places, end])]
