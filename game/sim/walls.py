"""All that can block the player in one step."""

from game.sim.exact import tidy
from game.sim.hull import Hull
from game.sim.riding import Mover
from game.sim.stage import Stage
from game.sim.things.blocks import Breakable


class Walls:
    __slots__ = ("_stage", "broken", "fixed", "hulls", "movers", "nearby")

    def __init__(
        self, stage: Stage, gone: frozenset[int], step: int, x: float, y: float, reach: float = 0
    ) -> None:
        """The terrain, the unbroken walls and the platforms within `reach` of the feet."""
        self._stage = stage
        self.nearby = nearby = stage.near(x, y, reach)
        self.fixed = stage.terrain.near(x, y, reach).walls
        self.movers: list[Mover] = []
        self.broken: list[Breakable] = []
        if nearby.breakables:
            self.fixed = self.fixed + [stage.hull(b) for b in nearby.breakables if b.id not in gone]
        self.hulls = self.fixed
        for platform in nearby.platforms:
            (x0, y0), (x1, y1) = platform.offset_at(step - 1), platform.offset_at(step)
            hull = stage.hull(platform).moved(x1, y1)
            self.movers.append(Mover(hull, tidy(x1 - x0), tidy(y1 - y0)))
            self.hulls = [*self.hulls, hull]

    def gives_way(self, wall: Hull, speed: float, fast_threshold: float) -> bool:
        """Break the wall, if it is one that breaks at this speed."""
        thing = None if wall.owner is None else self._stage.things[wall.owner]
        if not (isinstance(thing, Breakable) and thing.gives_way(speed, fast_threshold)):
            return False
        self.hulls.remove(wall)
        self.broken.append(thing)
        return True
