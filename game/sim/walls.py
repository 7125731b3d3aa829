"""All that can block the player in one step."""

from collections.abc import Sequence
from functools import lru_cache

from game.sim.entities.blocks import Breakable, Platform
from game.sim.id_set import IdSet
from game.sim.physics.exact import quantize
from game.sim.physics.hull import Hull
from game.sim.riding import Mover
from game.sim.stage import Nearby, Stage


class Walls:
    __slots__ = ("_stage", "broken", "fixed", "hulls", "movers")

    def __init__(self, stage: Stage, nearby: Nearby, gone: IdSet, step: int) -> None:
        """Of what is nearby: the terrain, the unbroken walls, and the platforms at this step."""
        self._stage = stage
        self.hulls = self.fixed = nearby.walls
        self.movers: Sequence[Mover] = ()
        self.broken: tuple[Breakable, ...] = ()
        if nearby.breakables:
            whole = [stage.hull(each) for each in nearby.breakables if each.id not in gone]
            self.hulls = self.fixed = self.fixed + whole
        if nearby.platforms:
            self.movers = [_mover(each, stage.hull(each), step) for each in nearby.platforms]
            self.hulls = self.fixed + [mover.hull for mover in self.movers]

    def gives_way(self, wall: Hull, speed: float, fast_threshold: float) -> bool:
        """Break the wall, if it is one that breaks at this speed."""
        entity = None if wall.owner is None else self._stage.entities[wall.owner]
        if not (isinstance(entity, Breakable) and entity.gives_way(speed, fast_threshold)):
            return False
        self.hulls.remove(wall)
        self.broken += (entity,)
        return True


@lru_cache(maxsize=256)  # a step asks twice: to be carried, and to move
def _mover(platform: Platform, placed: Hull, step: int) -> Mover:
    (x0, y0), (x1, y1) = platform.offset_at(step - 1), platform.offset_at(step)
    return Mover(placed.moved(x1, y1), quantize(x1 - x0), quantize(y1 - y0))
