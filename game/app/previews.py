"""The pictures and facts of a game's levels. What is not stored is worked out in the background."""

from collections.abc import Iterable
from concurrent.futures import Future
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.app.app import App
from game.app.background import background_worker
from game.app.preview import LevelFacts, stored_facts, stored_picture, take_picture
from game.app.saves.records import LevelRecords, stored_route
from game.config.layers import chosen_preset
from game.errors import SkidError
from game.loading.designed import as_designed
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel, Options, carrying, load, user_file_for
from game.sim.world import World
from game.view.world_view import WorldView

ROUTE_SHARE, MAX_STEPS = 0.4, 3600  # how far along the level's route its picture is taken


class Snapshot(NamedTuple):
    facts: LevelFacts
    shown: LoadedLevel
    world: World  # posed for the picture


class Previews:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game, self._options = app, game, app.options
        self.facts: dict[Path, LevelFacts] = {}
        self.pictures: dict[Path, Surface] = {}
        self.broken: set[Path] = set()
        self._looked_up: set[Path] = set()  # among the game's stored previews
        self._thread = background_worker()
        self._loading: tuple[Path, Future[Snapshot]] | None = None

    def forget(self, level: Path) -> None:
        self.facts.pop(level, None)
        self.pictures.pop(level, None)
        self._looked_up.discard(level)
        self.broken.clear()

    def update(self, wanted: Iterable[Path], scratch: Surface) -> None:
        """Call for each frame, with the most urgent level first. It may draw over `scratch`."""
        if self._options != self._app.options:
            self._options, self._loading = self._app.options, None
            self.facts.clear()
            self._looked_up.clear()
        if self._loading and self._loading[1].done():
            (level, snapshot), self._loading = self._loading, None
            self._take_in(level, snapshot, scratch)
        for level in wanted:
            if level not in self._looked_up:
                self._look_up(level)
            known = level in self.facts and level in self.pictures
            if not (known or self._loading or level in self.broken):
                name = self._game.name_of(level)
                self._loading = level, self._thread.submit(_snapshot, name, self._options)

    def _look_up(self, level: Path) -> None:
        self._looked_up.add(level)
        options, game = self._options, self._game
        if picture := stored_picture(game, level):
            self.pictures[level] = picture
        untouched = (
            options == Options(menu=options.menu) and chosen_preset(options.menu) == "default"
        )
        tuned = user_file_for(level, options, game).is_file()
        if untouched and not tuned and (facts := stored_facts(game, level)):
            self.facts[level] = facts

    def _take_in(self, level: Path, snapshot: Future[Snapshot], scratch: Surface) -> None:
        """On the main thread, since sprites are shared and a surface is not thread-safe."""
        try:
            self.facts[level], shown, world = snapshot.result()
            if level not in self.pictures:
                view = WorldView(shown, calm=True)
                view.snap(world)
                self.pictures[level] = take_picture(view, world, scratch)
        except SkidError:
            self.broken.add(level)  # the player is told why if they choose it

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _snapshot(name: str, options: Options) -> Snapshot:
    loaded = load(name, options)
    shown = as_designed(loaded)
    route = stored_route(shown)
    shown = carrying(shown, route.carried)
    world = World(shown.stage)
    for keys in islice(route, min(int(route.steps * ROUTE_SHARE), MAX_STEPS)):
        world.step(keys)
    return Snapshot(LevelFacts.of(LevelRecords(loaded)), shown, world)
