"""A wall that a signal opens. Whether it blocks follows from the signal alone."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from game.config.schema import Config
from game.sim.entities.entity import StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import BOOLEAN
from game.sim.entities.signals import Listener
from game.sim.physics.geometry import Box

ACTIVE_RANGE = 1280  # px at scale 1: it animates and sounds within this, which is a whole view


@entity_kind
class Gate(Listener):
    """Blocks until its `signal` is raised. It never shuts on the player."""

    inverted: Annotated[bool, BOOLEAN, "blocks only while the signal is raised"] = False

    events = ("gate",)
    point_size = (32, 128)
    is_progress = False  # the key or switch that opens it counts instead

    @cached_property
    def blocks(self) -> bool:  # type: ignore[override]
        return bool(self.signals)

    def is_solid(self, world: WorldAccess) -> bool:
        return self.hears_signal(world) == self.inverted and not world.overlaps_player(self)

    # Its state is only for show: whether it was last seen shut, and since which step.

    def reach(self, config: Config) -> Box:
        return self.box.padded(ACTIVE_RANGE * config.scale, ACTIVE_RANGE * config.scale)

    def update(self, world: WorldAccess) -> None:
        was_shut, _ = world.state(self) or (not self.inverted, None)
        if self.blocks and self.is_solid(world) != was_shut:
            world.set_state(self, (not was_shut, world.steps))
            world.emit("gate", self)

    def steps_since_moving(self, world: WorldAccess) -> int | None:
        was_shut, since = world.state(self) or (None, 0)
        return world.steps - since if was_shut == self.is_solid(world) else None

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        if not self.signals:
            yield "it has no signal, so it does nothing. Give it the signal of a key or a switch."
