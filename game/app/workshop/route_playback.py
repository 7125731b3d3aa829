"""The solver's run, shown while the player's own waits."""

from collections.abc import Iterable

from game.sim.keys import Input
from game.sim.world import World
from game.view.world_view import WorldView


class RoutePlayback:
    def __init__(self, view: WorldView, route: Iterable[Input]) -> None:
        self._view, self._keys, self._steps_due = view, iter(route), 0.0
        self.world = World(view.loaded.stage)
        view.snap(self.world)

    def play(self, steps: float) -> bool:
        """False once the route has ended."""
        whole, self._steps_due = divmod(self._steps_due + steps, 1)
        for _ in range(int(whole)):
            keys = next(self._keys, None)
            if keys is None:
                return False
            self._view.update(self.world, self.world.step(keys))
        return True
