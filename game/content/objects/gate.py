"""A wall that a signal opens. Whether it blocks follows from the signal alone."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from game.api import (
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    StageAccess,
    WorldAccess,
    entity_kind,
    is_upright_box,
)
from game.content.objects.switch import Switch, draw_dial
from game.content.signals import Listener

ACTIVE_RANGE = 1280  # px at scale 1: it animates and sounds within this, which is a whole view
OPENING_STEPS, SHUTTING_STEPS = 12, 4  # it blocks at once, so it must look shut at once


@entity_kind
class Gate(Listener):
    """Blocks until its `signal` is raised. It never shuts on the player."""

    inverted: Annotated[bool, "blocks only while the signal is raised"] = False
    count: Annotated[int, Allowed(int, 1, 100_000), "the level that its signal must reach"] = 1

    events = ("gate",)
    point_size = (32, 128)
    opens_way = False  # the key or switch that opens it counts instead
    draw_order = 45

    @cached_property
    def blocks(self) -> bool:  # type: ignore[override]
        return self.has_signal

    def is_solid(self, world: WorldAccess) -> bool:
        is_open = world.is_raised(self.signal, self.count) != self.inverted
        return not is_open and not world.overlaps_player(self)

    # Its state is only for show: whether it was last seen shut, and since which step.

    def reach(self, config: Config) -> Box:
        return self.box.padded(ACTIVE_RANGE * config.scale, ACTIVE_RANGE * config.scale)

    def update(self, world: WorldAccess) -> None:
        was_shut, _ = world.state(self) or (not self.inverted, None)
        if self.blocks and self.is_solid(world) != was_shut:
            world.set_state(self, (not was_shut, world.steps))
            world.emit("gate", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        if not self.has_signal:
            yield "it has no signal, so it does nothing. Give it the signal of a key or a switch."
        elif 0 < (most := stage.highest_level(self.signal)) < self.count:
            yield (
                f'it opens when "{self.signal[:40]}" reaches {self.count}, and this level gives '
                f"at most {most:g}. Lower its count, or add more."
            )

    def _share_shut(self, world: WorldAccess) -> float:
        is_shut = self.blocks and self.is_solid(world)
        was_shut, since = world.state(self) or (None, 0)
        if was_shut != is_shut:
            return float(is_shut)
        age = world.steps - since + 1
        return min(1, age / SHUTTING_STEPS) if is_shut else max(0, 1 - age / OPENING_STEPS)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        """Bars in its signal's colour. They slide away, and leave a dashed line."""
        box, shut, badge = canvas.box, self._share_shut(world), self.badge(world.stage)
        if shut < 1:
            canvas.nine_slice(f"doorway_{badge}", box)
        if not is_upright_box(self.outline):
            if shut > 0.5:
                canvas.fill()
        elif shut > 0:
            dx, dy = (0, box.height) if box.height >= box.width else (box.width, 0)
            with canvas.clipped(box):
                canvas.nine_slice(f"gate_{badge}", box.moved(dx * (shut - 1), dy * (shut - 1)))
        if shut == 1:
            raisers = world.stage.raisers_of(self.signal)
            has_keyhole = any(each.pickup for each in raisers)
            canvas.sprite(f"badge_{badge}", box.centre, frame=1 if has_keyhole else 0)

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        """How far off its count is; or its signal's time, unless that is raised for good."""
        (x, y), top = self.box.centre, self.box.top  # over the way through, not in it
        if self.count > 1 and not world.is_raised(self.signal, self.count):
            levels = range(1, self.count)
            level = bisect_left(levels, True, key=lambda n: not world.is_raised(self.signal, n))
            canvas.text(f"{level}/{self.count}", (x, y - 14 * canvas.scale), "gold")
        raising = (each for each in world.stage.raisers_of(self.signal) if each.is_raising(world))
        timers = [
            (each.countdown(world), each.steps) if isinstance(each, Switch) else (0, 0)
            for each in raising
        ]
        if timers and all(left for left, _ in timers):
            at = (x, top) if self.box.height >= self.box.width else (x, y)
            canvas.sprite(f"badge_{self.badge(world.stage)}", at)
            draw_dial(canvas, at, *max(timers))

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.add("dust_small", self.box.feet, 18, (0, -0.5), spread=3, count=5, drag=0.88)
