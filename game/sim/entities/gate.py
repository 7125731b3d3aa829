"""A wall that a signal opens. It has no state: it follows the signal."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from game.sim.entities.entity import StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import SWITCH
from game.sim.entities.signals import Listener


@entity_kind
class Gate(Listener):
    """Blocks until its `signal` is raised. It never shuts on the player."""

    inverted: Annotated[bool, SWITCH, "blocks only while the signal is raised"] = False

    point_size = (32, 96)

    @cached_property
    def blocks(self) -> bool:  # type: ignore[override]
        return bool(self.signals)

    def is_solid(self, world: WorldAccess) -> bool:
        return self.hears_signal(world) == self.inverted and not world.overlaps_player(self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        if not self.signals:
            yield "it has no signal, so it does nothing. Give it the signal of a key or a switch."
