"""What the kinds that raise or hear a signal have in common."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated

from game.sim.entities.entity import Entity, StageAccess, WorldAccess
from game.sim.entities.properties import TEXT


class Signalling(Entity):
    signal: Annotated[str, TEXT, "a name; letter case and spaces round it do not matter"] = ""

    @cached_property
    def signals(self) -> tuple[str, ...]:
        """Its one signal as it is matched, or none."""
        name = self.signal.strip().casefold()
        return (name,) if name else ()


class Raiser(Signalling):
    def raises(self) -> Sequence[str]:
        return self.signals

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.signals:
            yield "it has no signal, so it opens nothing. Give it that of what it should open."
        elif not stage.listeners_of(self.signals[0]):
            yield (
                f'nothing waits for its signal "{self.signal[:40]}". '
                "Give what it should open the same one."
            )


class Listener(Signalling):
    def listens(self) -> Sequence[str]:
        return self.signals

    def hears_signal(self, world: WorldAccess) -> bool:
        return any(map(world.is_raised, self.signals))

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self.signals and not stage.raisers_of(self.signals[0]):
            yield (
                f'nothing raises its signal "{self.signal[:40]}". '
                "Give a key or a switch the same one."
            )
