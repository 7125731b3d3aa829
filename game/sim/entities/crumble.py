"""A floor that gives way."""

from collections.abc import Iterator
from typing import Annotated

from game.sim.entities.entity import Entity, KnownAs, StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import STEPS

MIN_STEPS = 6  # a smaller `steps` was probably meant as seconds


@entity_kind
class Crumble(Entity):
    """A floor that goes `delay` steps after it is first stood on, and is back `steps` later."""

    delay: Annotated[int, STEPS, "steps"] = 30
    steps: Annotated[int, STEPS, "steps; 0 means that it stays away"] = 180

    events = ("crack",)
    point_size = (96, 32)
    blocks = moves = True
    is_progress = False
    known_as = KnownAs(20, "crumble crumbling fallingplatform fallingblock collapsing")

    def age(self, world: WorldAccess) -> int | None:
        """Steps since it was stood on, or None if it is whole. Its state is that step."""
        if (stood_at := world.state(self)) is None:
            return None
        age: int = world.steps - stood_at
        return None if self.steps and age >= self.delay + self.steps else age

    def is_solid(self, world: WorldAccess) -> bool:
        age = self.age(world)
        return (age is None or age < self.delay) and not world.overlaps_player(self)

    def stand(self, world: WorldAccess) -> None:
        if self.age(world) is None:
            world.set_state(self, world.steps)
            world.emit("crack", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if stage.config.world.top_down:
            yield "seen from above it is never stood on, so it is only a wall. Use another class."
        elif 0 < self.steps < MIN_STEPS:
            yield f"it is back after {self.steps} steps, too soon to fall. A second is 60 steps."
