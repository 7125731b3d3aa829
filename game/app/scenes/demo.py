"""A level playing its own route, behind the menus."""

from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.errors import SkidError
from game.loading.catalogue import route_path
from game.loading.loader import LoadedLevel, Options, load, retuned
from game.replay import Inputs, read_inputs
from game.sim.keys import NO_KEYS
from game.sim.world import World
from game.view.world_view import WorldView

LINGER_STEPS = 120


class Demo:
    def __init__(self, loaded: LoadedLevel) -> None:
        self._loader = ThreadPoolExecutor(1)
        self._coming: Future[LoadedLevel] | None = None
        self.wanted = loaded.name
        self._begin(loaded)

    def _begin(self, loaded: LoadedLevel) -> None:
        loaded = retuned(loaded, loaded.layers.map)  # a route holds only under its own constants
        path = route_path(loaded.name)
        self._route = read_inputs(path) if path.is_file() else Inputs()
        self._view = WorldView(loaded, calm=True)
        self._again()

    def _again(self) -> None:
        self._world, self._keys = World(self._view.loaded.stage), iter(self._route)
        self._view.snap(self._world)

    def change_to(self, name: str) -> None:
        """Load it on the side, so that the menu stays quick."""
        if name != self.wanted:
            if self._coming:
                self._coming.cancel()
            self.wanted, self._coming = name, self._loader.submit(load, name, Options())

    def step(self) -> None:
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            if not isinstance(coming.exception(), SkidError):  # which is told if it is chosen
                self._begin(coming.result())
                self._view.effects.open_curtain()
        self._view.update(self._world, self._world.step(next(self._keys, NO_KEYS)))
        if self._route.holds and self._world.steps > self._route.steps + LINGER_STEPS:
            self._again()
            self._view.effects.open_curtain()

    def draw(self, onto: Surface) -> None:
        self._view.draw(onto, self._world, hud=False, signs=False)
