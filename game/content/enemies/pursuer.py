"""The machine of a chase."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple

from game.api import (
    PATH,
    SPEED,
    STEPS,
    TILE,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Point,
    StageAccess,
    Trip,
    WorldAccess,
    distance,
    entity_kind,
    quantize,
)
from game.content.signals import Listener

CATCH_UP = 40  # px/step at scale 1 that it may add to its speed: more than anyone runs
ACTIVE_RANGE = 2048  # px at scale 1 from its path, beyond which it waits for the player
SIZES = 0.25, 0.5, 1, 1.5, 2, 3  # of its art, to suit its box
IN_SIGHT, MAX_LOOM, LOOM_SPEED = 72, 400, 8  # px, px and px/step, at scale 1
LOOK_AHEAD = 64  # px along its path, to tell which way it faces


class Chase(NamedTuple):
    travelled: float  # px along its path
    started_at: int  # the step


@entity_kind
class Pursuer(Listener):
    """Follows its `path` once its `signal` is raised, or at once with none. Its touch kills."""

    speed: Annotated[float, SPEED, "px/step"] = 6.0
    range: Annotated[
        float,
        Allowed(float, 0, 100_000, scaled=True),
        "px: it hurries to keep its middle this near, and after a death starts this far behind",
    ] = 640.0
    delay: Annotated[int, STEPS, "steps for which it roars before it moves"] = 90

    events = ("pursuer", "slam")
    point_size = (256, 192)
    link = PATH
    opens_way = False
    draw_order = 100

    @cached_property
    def _trip(self) -> Trip:
        return Trip(self.path or ((0, 0),))

    def box_after(self, travelled: float) -> Box:
        travelled = min(travelled, self._trip.outbound_length)
        return self.box.moved(*self._trip.offset_after(travelled)) if travelled > 0 else self.box

    def reach(self, config: Config) -> Box:
        return self._trip.swept(self.box).padded(
            ACTIVE_RANGE * config.scale, ACTIVE_RANGE * config.scale
        )

    def where(self, world: WorldAccess) -> Box:
        chase: Chase | None = world.state(self)
        return self.box_after(chase.travelled) if chase else self.box

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Two boxes in a cross, which fit its round shape better than one."""
        box = self.where(world)
        return box.padded(-box.width / 8, 0), box.padded(0, -box.height / 8)

    def update(self, world: WorldAccess) -> None:
        chase: Chase | None = world.state(self)
        target, scale = world.player_box.centre, world.stage.config.scale
        if chase is None:  # as it is again after each death
            if self._trip.length and (not self.has_signal or world.is_raised(self.signal)):
                world.set_state(self, Chase(self._start_behind(target, scale), world.steps))
                world.emit("pursuer", self)
        elif world.steps - chase.started_at >= self.delay and not self.has_crashed(world):
            travelled = self._advanced(chase.travelled, target, scale)
            world.set_state(self, chase._replace(travelled=travelled))
            if self.has_crashed(world):
                world.emit("slam", self)

    def has_crashed(self, world: WorldAccess) -> bool:
        """At the end of its path, where it is harmless."""
        chase: Chase | None = world.state(self)
        return chase is not None and chase.travelled >= self._trip.outbound_length

    def touch(self, world: WorldAccess, box: Box) -> None:
        if not (world.rules.hurt.harmless or self.has_crashed(world)):
            world.kill(self)

    def _gap(self, travelled: float, target: Point) -> float:
        return distance(self.box_after(travelled).centre, target)

    def _start_behind(self, target: Point, scale: float) -> float:
        """Back from its nearest place until it is out of range, even if the path doubles back."""
        x, y = self.box.centre
        travelled = self._trip.nearest((target[0] - x, target[1] - y))
        while travelled > 0 and self._gap(travelled, target) < self.range:
            travelled -= max(TILE * scale, self.range / 64)
        return quantize(max(travelled, 0))

    def _advanced(self, travelled: float, target: Point, scale: float) -> float:
        """Rubber-banding. It speeds up only if that brings it nearer, so it never overtakes."""
        steady = min(travelled + self.speed, self._trip.outbound_length)
        gap = self._gap(steady, target)
        if gap <= self.range:
            return quantize(steady)
        catching_up = min(
            steady + min(gap - self.range, CATCH_UP * scale), self._trip.outbound_length
        )
        return quantize(catching_up if self._gap(catching_up, target) < gap else steady)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        raisers = stage.raisers_of(self.signal)
        if not self._trip.length:
            yield "it has no path, so it stands still. Draw a polyline, and pick it in its path."
        if raisers and all(each.lasts == "life" for each in raisers):
            yield "a death lowers its signal, and so ends the chase. Raise the signal for good."
        if self.speed >= stage.top_speed():
            yield "it is as fast as the player can ever be. Lower its speed."
        if self.range < (self.box.width + stage.config.body.width) / 2:
            yield "its range is less than its own size, so there is no escape. Raise the range."

    def _is_running(self, world: WorldAccess) -> bool:
        return world.state(self) is not None and not self.has_crashed(world)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        x, y = self._looming(canvas, world).centre
        steps = world.steps if self._is_running(world) else 0
        wanted = canvas.box.height / canvas.scale / self.point_size[1]
        canvas.sprite(
            "pursuer_wrecked" if self.has_crashed(world) else "pursuer",
            (x, y + steps // 3 % 2 * 2 * canvas.scale),
            steps // 3,
            mirrored=self.is_mirrored(world),
            size=min(SIZES, key=lambda size: abs(size - wanted)),
        )

    def _looming(self, canvas: Canvas, world: WorldAccess) -> Box:
        """The view leads a runner, so it is drawn nearer, to keep its drills in sight."""
        box, scale = self.where(world), canvas.scale
        if not self._is_running(world):
            return box
        seen = canvas.seen.padded(-IN_SIGHT * scale, 0)
        max_shift = min(MAX_LOOM, (world.steps - world.state(self).started_at) * LOOM_SPEED) * scale
        if self.is_mirrored(world):
            return box.moved(-min(max(box.left - seen.right, 0), max_shift), 0)
        return box.moved(min(max(seen.left - box.right, 0), max_shift), 0)

    def is_mirrored(self, world: WorldAccess) -> bool:
        chase: Chase = world.state(self) or Chase(0, 0)
        behind, ahead = (self.box_after(chase.travelled + px) for px in (-LOOK_AHEAD, LOOK_AHEAD))
        return ahead.left < behind.left

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        if self._is_running(world):
            canvas.mark_if_unseen("tortoise_marker", self._looming(canvas, world))

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        box = self.where(world)
        effects.jolt(12)
        if event != "slam":
            return
        for _ in range(12):
            effects.add("blast", effects.somewhere_in(box), 36, spread=3, drag=0.92)
            effects.add("debris", effects.somewhere_in(box), 60, (0, -6), spread=7, gravity=0.45)
