"""A level playing its own route, behind the menus."""

from concurrent.futures import Future

from pygame import Surface

from game.app.background import background_worker
from game.app.saves.records import stored_route
from game.errors import SkidError
from game.loading.designed import as_designed
from game.loading.loader import LoadedLevel, Options, carrying, load
from game.sim.keys import NO_KEYS
from game.sim.world import World
from game.view.world_view import WorldView

LINGER_STEPS = 120  # at the goal, before it starts again
DEBOUNCE_STEPS = 45  # a level that the cursor only passes over is not loaded


class Demo:
    def __init__(self, loaded: LoadedLevel, options: Options) -> None:
        self._options = options
        self._thread = background_worker()
        self._loading: Future[LoadedLevel] | None = None
        self._wanted, self._steps_to_load = loaded.name, 0
        self._begin(loaded)

    def _begin(self, loaded: LoadedLevel) -> None:
        self.stage = loaded.stage  # under the player's own constants
        loaded = as_designed(loaded)  # a route holds only under the level's own constants
        self._route = stored_route(loaded)
        self._view = WorldView(carrying(loaded, self._route.carried), calm=True)
        self._restart()

    def _restart(self) -> None:
        self._world, self._keys = World(self._view.loaded.stage), iter(self._route)
        self._view.snap(self._world)

    @property
    def ready(self) -> bool:
        """Whether the level that was last asked for is the one that is playing."""
        return self._view.loaded.name == self._wanted

    def change_to(self, name: str) -> None:
        """It is loaded in the background, so that the menu stays quick."""
        if name != self._wanted:
            if self._loading:
                self._loading.cancel()
            self._wanted, self._loading = name, None
            self._steps_to_load = 0 if self.ready else DEBOUNCE_STEPS

    def poll(self) -> None:
        """In place of `step` while it is not shown."""
        self._steps_to_load -= 1
        if self._steps_to_load == 0:
            self._loading = self._thread.submit(load, self._wanted, self._options)
        if self._loading and self._loading.done():
            loading, self._loading = self._loading, None
            if not isinstance(loading.exception(), SkidError):  # that is told if it is chosen
                self._begin(loading.result())
                self._view.effects.open_curtain()

    def step(self) -> None:
        self.poll()
        self._view.update(self._world, self._world.step(next(self._keys, NO_KEYS)))
        if self._route.holds and self._world.steps > self._route.steps + LINGER_STEPS:
            self._restart()
            self._view.effects.open_curtain()

    def draw(self, onto: Surface) -> None:
        self._view.draw(onto, self._world, hud=False, signs=False)
