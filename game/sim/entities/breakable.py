"""A cracked wall."""

from collections.abc import Iterator
from typing import Annotated

from game.config.schema import Config
from game.config.values import Allowed
from game.sim.entities.entity import Entity, KnownAs, StageAccess, WorldAccess, entity_kind


@entity_kind
class Breakable(Entity):
    """A wall that gives way to a player who meets it, from any side, at or above `speed`."""

    speed: Annotated[
        float, Allowed(float, -1, 1000, scaled=True), "px/step; -1 means `run.fast_threshold`"
    ] = -1.0

    events = ("break",)
    point_size = (32, 96)
    blocks = found_by_name = True
    always_hashed = ("speed",)
    known_as = KnownAs(10, "breakable destructible destructable destroyable smashable")

    def needed_speed(self, rules: Config) -> float:
        return rules.run.fast_threshold if self.speed < 0 else self.speed

    def gives_way(self, world: WorldAccess, speed: float) -> bool:
        return speed >= self.needed_speed(world.rules)

    def hit(self, world: WorldAccess, speed: float) -> None:
        if self.gives_way(world, speed):
            world.remove(self)
            world.emit("break", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        config, fastest = stage.config, stage.top_speed()
        if self.box.width > self.box.height:  # a floor, which a fall can break
            fastest = max(fastest, config.air.max_fall_speed)
        if (needed := self.needed_speed(config)) > fastest:
            yield (
                f"it breaks at a speed of {needed / config.scale:g}, and nothing in this level "
                f"gives more than {fastest / config.scale:g}. Lower its speed."
            )
