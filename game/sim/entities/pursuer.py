"""The machine of a chase."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple

from game.config.schema import TILE, Config
from game.config.values import Allowed
from game.sim.entities.entity import StageAccess, WorldAccess, entity_kind
from game.sim.entities.properties import PATH, SPEED, STEPS
from game.sim.entities.signals import Listener
from game.sim.entities.trip import Trip
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Point, distance

CATCH_UP = 40  # px/step at scale 1 that it may add to its speed: more than anyone runs
ACTIVE_RANGE = 2048  # px at scale 1 from its path, beyond which it waits for the player


class Chase(NamedTuple):
    travelled: float  # px along its path
    started_at: int  # the step


@entity_kind
class Pursuer(Listener):
    """Follows its `path` once its `signal` is raised, or at once with none. Its touch kills."""

    speed: Annotated[float, SPEED, "px/step"] = 6.0
    range: Annotated[
        float,
        Allowed(float, 0, 100_000, scaled=True),
        "px: it hurries to keep its middle this near, and after a death starts this far behind",
    ] = 640.0
    delay: Annotated[int, STEPS, "steps for which it roars before it moves"] = 90

    events = ("pursuer", "slam")
    point_size = (256, 192)
    link = PATH
    harmful = moves = may_be_buried = True
    is_progress = False

    @cached_property
    def _trip(self) -> Trip:
        return Trip(self.path or ((0, 0),))

    def box_after(self, travelled: float) -> Box:
        travelled = min(travelled, self._trip.outbound_length)
        return self.box.moved(*self._trip.offset_after(travelled)) if travelled > 0 else self.box

    def reach(self, config: Config) -> Box:
        return self._trip.swept(self.box).padded(
            ACTIVE_RANGE * config.scale, ACTIVE_RANGE * config.scale
        )

    def where(self, world: WorldAccess) -> Box:
        chase: Chase | None = world.state(self)
        return self.box_after(chase.travelled) if chase else self.box

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Two boxes in a cross, which fit its round shape better than one."""
        box = self.where(world)
        return box.padded(-box.width / 8, 0), box.padded(0, -box.height / 8)

    def update(self, world: WorldAccess) -> None:
        chase: Chase | None = world.state(self)
        target, scale = world.player_box.centre, world.stage.config.scale
        if chase is None:  # as it is again after each death
            if self._trip.length and (self.hears_signal(world) or not self.signals):
                world.set_state(self, Chase(self._start_behind(target, scale), world.steps))
                world.emit("pursuer", self)
        elif world.steps - chase.started_at >= self.delay and not self.has_crashed(world):
            travelled = self._advanced(chase.travelled, target, scale)
            world.set_state(self, chase._replace(travelled=travelled))
            if self.has_crashed(world):
                world.emit("slam", self)

    def has_crashed(self, world: WorldAccess) -> bool:
        """At the end of its path, where it is harmless."""
        chase: Chase | None = world.state(self)
        return chase is not None and chase.travelled >= self._trip.outbound_length

    def touch(self, world: WorldAccess, box: Box) -> None:
        if not (world.rules.hurt.harmless or self.has_crashed(world)):
            world.kill(self)

    def _gap(self, travelled: float, target: Point) -> float:
        return distance(self.box_after(travelled).centre, target)

    def _start_behind(self, target: Point, scale: float) -> float:
        """Back from its nearest place until it is out of range, even if the path doubles back."""
        x, y = self.box.centre
        travelled = self._trip.nearest((target[0] - x, target[1] - y))
        while travelled > 0 and self._gap(travelled, target) < self.range:
            travelled -= max(TILE * scale, self.range / 64)
        return quantize(max(travelled, 0))

    def _advanced(self, travelled: float, target: Point, scale: float) -> float:
        """Rubber-banding. It speeds up only if that brings it nearer, so it never overtakes."""
        steady = min(travelled + self.speed, self._trip.outbound_length)
        gap = self._gap(steady, target)
        if gap <= self.range:
            return quantize(steady)
        catching_up = min(
            steady + min(gap - self.range, CATCH_UP * scale), self._trip.outbound_length
        )
        return quantize(catching_up if self._gap(catching_up, target) < gap else steady)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        raisers = [each for signal in self.signals for each in stage.raisers_of(signal)]
        if not self._trip.length:
            yield "it has no path, so it stands still. Draw a polyline, and pick it in its path."
        if raisers and all(each.lasts == "life" for each in raisers):
            yield "a death lowers its signal, and so ends the chase. Raise the signal for good."
        if self.speed >= stage.top_speed():
            yield "it is as fast as the player can ever be. Lower its speed."
        if self.range < (self.box.width + stage.config.body.width) / 2:
            yield "its range is less than its own size, so there is no escape. Raise the range."
