"""What the level select shows of each level. Levels are loaded in the background, one at a time."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface, transform

from game.app.app import App
from game.app.race import Race, stored_route
from game.app.save_format import RaceKey
from game.errors import SkidError
from game.loading.designed import as_designed
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel, Options, load
from game.sim.keys import Input
from game.sim.world import World
from game.view.sprites import PIXEL
from game.view.world_view import WorldView

PICTURE_SIZE = 360, 116
ROUTE_SHARE = 0.4  # the picture is taken this far along the level's route
LEAD_IN_STEPS = 20  # are shown to the view first, so that there is dust in the air


@dataclass(frozen=True)
class Preview:
    key: RaceKey
    medals: dict[str, int]
    medals_withheld: bool  # the level has medals, but not under the player's constants
    carrots: list[int]
    picture: Surface


class Snapshot(NamedTuple):
    """A loaded level, posed for its picture."""

    race: Race
    shown: LoadedLevel
    world: World
    lead_in: list[Input]


class Previews:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game, self._options = app, game, app.options
        self.ready: dict[Path, Preview] = {}
        self.broken: set[Path] = set()
        self._thread = ThreadPoolExecutor(1)
        self._loading: tuple[Path, Future[Snapshot]] | None = None

    def forget(self, level: Path) -> None:
        self.ready.pop(level, None)
        self.broken.clear()

    def update(self, wanted: Iterable[Path], scratch: Surface) -> None:
        """Call for each frame, with the most urgent level first. It draws over `scratch`."""
        if self._options != self._app.options:
            self._options, self.ready, self._loading = self._app.options, {}, None
        if self._loading and self._loading[1].done():
            (level, snapshot), self._loading = self._loading, None
            try:
                self.ready[level] = _preview(snapshot.result(), scratch)
            except SkidError:
                self.broken.add(level)  # the player is told why if they choose it
        missing = (each for each in wanted if each not in self.ready and each not in self.broken)
        if not self._loading and (first := next(missing, None)):
            name = self._game.name_of(first)
            self._loading = first, self._thread.submit(_snapshot, name, self._options)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _snapshot(name: str, options: Options) -> Snapshot:
    race = Race(load(name, options))
    _ = race.medals  # which replays the route, so is best done on this thread
    shown = as_designed(race.loaded)
    route, world = stored_route(shown), World(shown.stage)
    keys = iter(route)
    for each in islice(keys, min(int(route.steps * ROUTE_SHARE), 3600)):
        world.step(each)
    return Snapshot(race, shown, world, list(islice(keys, LEAD_IN_STEPS)))


def _preview(snapshot: Snapshot, scratch: Surface) -> Preview:
    """On the main thread, since sprites are shared and a surface is not safe between threads."""
    race, shown, world, lead_in = snapshot
    view = WorldView(shown, calm=True)
    view.snap(world)
    for keys in lead_in:
        view.update(world, world.step(keys))
    view.draw(scratch, world, hud=False, signs=False)
    x, y = view.camera.to_screen(world.player.x, world.player.y)
    crop = Rect(0, 0, PICTURE_SIZE[0] * PIXEL, PICTURE_SIZE[1] * PIXEL)
    crop.center = x + 60 * world.player.facing, y - 50
    picture = transform.scale(scratch.subsurface(crop.clamp(scratch.get_rect())), PICTURE_SIZE)
    carrots = sorted(shown.stage.carrots)
    return Preview(race.key, race.medals, race.medals_withheld, carrots, picture)
