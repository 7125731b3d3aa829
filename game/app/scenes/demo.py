"""A level playing its own route, behind the menus."""

from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.app.race import stored_route
from game.errors import SkidError
from game.loading.designed import as_designed
from game.loading.loader import LoadedLevel, Options, load
from game.sim.keys import NO_KEYS
from game.sim.world import World
from game.view.world_view import WorldView

LINGER_STEPS = 120  # at the goal, before it starts again
DEBOUNCE_STEPS = 12  # a level that the cursor only passes over is not loaded


class Demo:
    def __init__(self, loaded: LoadedLevel) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._loading: Future[LoadedLevel] | None = None
        self._wanted, self._steps_to_load = loaded.name, 0
        self._begin(loaded)

    def _begin(self, loaded: LoadedLevel) -> None:
        loaded = as_designed(loaded)  # a route holds only under the level's own constants
        self._route = stored_route(loaded)
        self._view = WorldView(loaded, calm=True)
        self._restart()

    def _restart(self) -> None:
        self._world, self._keys = World(self._view.loaded.stage), iter(self._route)
        self._view.snap(self._world)

    def change_to(self, name: str) -> None:
        """It is loaded in the background, so that the menu stays quick."""
        if name != self._wanted:
            self._wanted, self._steps_to_load, self._loading = name, DEBOUNCE_STEPS, None

    def step(self) -> None:
        self._steps_to_load -= 1
        if self._steps_to_load == 0:
            self._loading = self._thread.submit(load, self._wanted, Options())
        if self._loading and self._loading.done():
            loading, self._loading = self._loading, None
            if not isinstance(loading.exception(), SkidError):  # that is told if it is chosen
                self._begin(loading.result())
                self._view.effects.open_curtain()
        self._view.update(self._world, self._world.step(next(self._keys, NO_KEYS)))
        if self._route.holds and self._world.steps > self._route.steps + LINGER_STEPS:
            self._restart()
            self._view.effects.open_curtain()

    def draw(self, onto: Surface) -> None:
        self._view.draw(onto, self._world, hud=False, signs=False)
