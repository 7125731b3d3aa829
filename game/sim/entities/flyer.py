"""A stepping stone with wings."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.enemy import Enemy
from game.sim.entities.entity import KnownAs, StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import PATH, SPEED
from game.sim.entities.trip import Trip
from game.sim.physics.geometry import Box

DAZED_STEPS = 60


@entity_kind
class Flyer(Enemy):
    """Flies along its `path`, or hovers. A stomp bounces off it, and keeps the run's speed."""

    speed: Annotated[float, SPEED, "px/step"] = 1.5
    phase: Annotated[float, Allowed(float, 0, 1), "how far round its trip it starts"] = 0.0
    bounce: Annotated[float, SPEED, "px/step: upwards after a stomp"] = 8.0

    events = ("flyer",)
    point_size = (48, 36)
    link = PATH
    known_as = KnownAs(80, "flyer flying fly bat bird bee wasp eagle ghost")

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
        """It is never beaten for good, because a way back may need it too."""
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
