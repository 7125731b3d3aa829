"""Raises a signal, for a while or for good."""

from collections.abc import Hashable
from typing import Annotated

from game.sim.entities.entity import Entity, WorldAccess, entity_kind
from game.sim.entities.properties import STEPS, SWITCH
from game.sim.entities.signals import Raiser
from game.sim.physics.geometry import Box


@entity_kind
class Switch(Raiser):
    """Raises its `signal` when it is touched."""

    steps: Annotated[int, STEPS, "for how long after the last touch; 0 is for good"] = 0
    toggle: Annotated[bool, SWITCH, "each touch flips the signal"] = False

    events = ("switch", "switch_off")

    # Its state is the step at which it was last pressed.

    @property
    def lasts(self) -> str:  # type: ignore[override]
        return "life" if self.steps else "checkpoint"

    def steps_left(self, world: WorldAccess) -> int:
        """Of a timed one."""
        pressed = world.state(self)
        return 0 if pressed is None else max(0, pressed + self.steps - world.steps)

    def is_raising(self, world: WorldAccess) -> bool:
        return self.steps_left(world) > 0 if self.steps else world.state(self) is not None

    def progress(self, world: WorldAccess) -> Hashable:
        return self.is_raising(world) or None

    def touch(self, world: WorldAccess, box: Box) -> None:
        was_on, fresh = self.is_raising(world), world.just_touched(self)
        if self.toggle and fresh and (raising := self._toggles_raising(world)):
            for each in raising:
                world.set_state(each, None)
            world.emit("switch_off", self)
        elif fresh or not self.toggle:
            if self.steps or not was_on:
                world.set_state(self, world.steps)
            if fresh and (self.steps or not was_on):
                world.emit("switch", self)

    def _toggles_raising(self, world: WorldAccess) -> list[Entity]:
        """Toggles of one signal work as one, like the switches at both ends of a stair."""
        peers = [each for name in self.signals for each in world.stage.raisers_of(name)] or [self]
        return [
            each
            for each in peers
            if isinstance(each, Switch) and each.toggle and each.is_raising(world)
        ]
