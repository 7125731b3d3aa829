"""Raises a signal, for a while or for good."""

from collections.abc import Hashable, Iterator
from typing import Annotated

from game.sim.entities.entity import Entity, StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import BOOLEAN, STEPS
from game.sim.entities.signals import Raiser
from game.sim.physics.geometry import Box


@entity_kind
class Switch(Raiser):
    """Raises its `signal` when it is touched."""

    steps: Annotated[int, STEPS, "for how long after the last touch; 0 is for good"] = 0
    toggle: Annotated[bool, BOOLEAN, "each touch flips the signal"] = False

    events = ("switch", "switch_off")
    point_size = (56, 56)

    # Its state is the step at which it was last pressed.

    @property
    def lasts(self) -> str:  # type: ignore[override]
        return "life" if self.steps else "checkpoint"

    def steps_left(self, world: WorldAccess) -> int:
        """Until a timed switch turns off."""
        pressed = world.state(self)
        return 0 if pressed is None else max(0, pressed + self.steps - world.steps)

    def is_raising(self, world: WorldAccess) -> bool:
        return self.steps_left(world) > 0 if self.steps else world.state(self) is not None

    def timer(self, world: WorldAccess) -> tuple[int, int] | None:
        return (self.steps_left(world), self.steps) if self.steps else None

    def is_on(self, world: WorldAccess) -> bool:
        """As its lever shows. A toggle follows the others of its signal."""
        return bool(self._toggles_raising(world)) if self.toggle else self.is_raising(world)

    def progress(self, world: WorldAccess) -> Hashable:
        return self.is_raising(world) or None

    def touch(self, world: WorldAccess, box: Box) -> None:
        was_on, just_touched = self.is_raising(world), world.just_touched(self)
        if self.toggle and just_touched and (raising := self._toggles_raising(world)):
            for each in raising:
                world.set_state(each, None)
            world.emit("switch_off", self)
        elif just_touched or not self.toggle:
            if self.steps or not was_on:
                world.set_state(self, world.steps)
            if just_touched and (self.steps or not was_on):
                world.emit("switch", self)

    def _toggles_raising(self, world: WorldAccess) -> list[Entity]:
        """Toggles of one signal work as one, like the switches at both ends of a stair."""
        peers = [each for name in self.signals for each in world.stage.raisers_of(name)] or [self]
        return [
            each
            for each in peers
            if isinstance(each, Switch) and each.toggle and each.is_raising(world)
        ]

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        listeners = [each for name in self.signals for each in stage.listeners_of(name)]
        far = self.steps * stage.top_speed() + stage.config.body.height
        in_time = self.box.padded(far, far)
        has_short_cut = any(e.link and not e.link.is_path for e in stage.entities_within(in_time))
        too_far = listeners and not any(each.box.overlaps(in_time) for each in listeners)
        if self.steps and too_far and not has_short_cut:
            yield (
                f"its {self.steps} steps are too few to reach what it opens, even at top speed. "
                "A second is 60 steps."
            )
