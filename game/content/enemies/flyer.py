"""A stepping stone with wings."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated

from game.api import (
    PATH,
    SPEED,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Enemy,
    StageAccess,
    Trip,
    WorldAccess,
    entity_kind,
)

DAZED_STEPS, WAKING_STEPS = 60, 16
DIP = (10, 16, 16, 12, 8, 4, 0, -2, -2)  # px at scale 1, every two steps after it is struck


@entity_kind
class Flyer(Enemy):
    """Flies along its `path`, or hovers. A stomp bounces off it, and keeps the run's speed."""

    speed: Annotated[float, SPEED, "px/step"] = 1.5
    phase: Annotated[float, Allowed(float, 0, 1), "how far round its trip it starts"] = 0.0
    bounce: Annotated[float, SPEED, "px/step: upwards after a stomp"] = 8.0

    events = ("flyer", "hit", "beaten")
    point_size = (48, 36)
    link = PATH

    @cached_property
    def _trip(self) -> Trip | None:
        trip = Trip(self.path) if self.path else None
        return trip if trip and trip.length else None

    def reach(self, config: Config) -> Box:
        return self._trip.swept(self.box) if self._trip else self.box

    def box_at(self, stage: StageAccess, step: int) -> Box:
        if not (trip := self._trip):
            return self.box
        return self.box.moved(*trip.offset_after(self.speed * step + self.phase * trip.length))

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        now = self.where(world)
        could_tunnel = self.speed > min(now.width, now.height) / 2
        return (now.joined(self.box_at(world.stage, world.steps - 1)) if could_tunnel else now,)

    def dazed_for(self, world: WorldAccess) -> int | None:
        """Steps since it was struck, while that makes it harmless. Its state is that step."""
        if (struck_at := world.state(self)) is None:
            return None
        age: int = world.steps - struck_at
        return age if age < DAZED_STEPS else None

    def touch(self, world: WorldAccess, box: Box) -> bool:
        """No touch beats it for good, because a way back may need it too."""
        if self.is_stomped(world, box):
            world.player.take_off(-self.bounce)
            self._daze(world)
            return True
        if self.dazed_for(world) is not None:
            return False
        if self.is_bowled(world):
            self._daze(world)
            return False
        return world.hurt(self, box)

    def _daze(self, world: WorldAccess) -> None:
        world.set_state(self, world.steps)
        world.emit("flyer", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self._trip and not self.speed:
            yield "it has a path, but its speed is 0, so it only hovers. Give it a speed."
        elif "speed" in self.settings and self.speed and not self._trip:
            yield "it has a speed but no path, so it only hovers. Pick a polyline in its path."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        (x, y), name = box.centre, "flyer"
        if (age := self.dazed_for(world)) is not None:
            y += DIP[age // 2] * canvas.scale if age // 2 < len(DIP) else 0
            if age < DAZED_STEPS - WAKING_STEPS or age // 2 % 2:
                name = "flyer_dazed"
        canvas.sprite(name, (x, y), world.steps // 3, box, self.is_mirrored(world))

    def is_mirrored(self, world: WorldAccess) -> bool:
        stage, step = world.stage, world.steps
        return self.box_at(stage, step + 1).left < self.box_at(stage, step).left

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        if event == "flyer":
            box = self.where(world)
            effects.jolt(3)
            effects.add("impact", (box.centre[0], box.top), 13)
            effects.add("sparkle", box.centre, 24, spread=4, count=4, drag=0.9)
        else:
            super().show_event(effects, world, event)
