"""Entities that stay where they are and do not push back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from game.config.values import Allowed
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, encloses

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World


class Goal(Entity):
    """Ends the run."""

    point_size = (32, 128)

    def touch(self, world: "World", box: Box) -> bool:
        world.finished_at = world.steps
        world.note("goal", self)
        return False


class Checkpoint(Entity):
    """After a death, play resumes at the bottom middle of the last one touched."""

    point_size = (32, 128)

    def touch(self, world: "World", box: Box) -> bool:
        if world.checkpoint != self.id:
            world.checkpoint = self.id
            world.passed = world.passed.plus(self.id)
            world.note("checkpoint", self)
        return False


class Ring(Entity):
    """Health: a hit scatters the rings, and a hit with none is a death."""

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        box = super().box_for_point(x, y, scale)
        return box.moved(0, box.height / 2)

    def touch(self, world: "World", box: Box) -> bool:
        world.rings += 1
        world.remove("ring", self)
        return False


@dataclass(frozen=True, eq=False, kw_only=True)
class Sign(Entity):
    """Shows its text when the player is near."""

    text: Annotated[str, Allowed(str), "what it says"] = ""

    def touchable(self, stage: "Stage", step: int, area: Box) -> Sequence[Box]:
        return ()


class Zone(Entity):
    """While the body's centre is inside, its properties override `run`, `jump` and `air` keys."""

    def contains(self, x: float, y: float) -> bool:
        return encloses(self.outline, x, y)
