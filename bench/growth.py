"""What ten times the map costs: in a step, a copy of the world, a frame and loading."""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import Surface

from bench.courses import write_road
from bench.figures import Row, at_most, noted, race, seconds_for
from game.loading.loader import load
from game.sim.keys import Input
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

TILES = 1000
STEPS, TURN = 900, 10  # the steps cover most of the short road
RIGHT = Input(right=True)
FRAME = Surface((WIDTH, HEIGHT), depth=32)  # one, since SDL encodes sprites anew for another


def rows(folder: Path) -> Iterator[Row]:
    roads = [write_road(folder, tiles) for tiles in (TILES, 10 * TILES)]
    for what, work in (("a step", _steps), ("a copy of the world", _copies), ("a frame", _frames)):
        short, long = (work(road) for road in roads)
        result = race(partial(seconds_for, short), partial(seconds_for, long), STEPS // TURN)
        yield at_most(f"{what}, on 10 × the map and the objects", result.ratio, 1.1)
        yield noted("  on the small map", result.first / TURN * 1e6, "µs")
    result = race(partial(_load_time, roads[0]), partial(_load_time, roads[1]), 9)
    yield at_most("loading 10 × the cells and the objects, time", result.ratio, 11)
    yield noted("  the small map", result.first * 1000, "ms")
    yield at_most("  peak memory", _load_memory(roads[1]) / _load_memory(roads[0]), 11)


def _near_the_end(road: str) -> tuple[World, WorldView]:
    """With the same way to go on either road, and every ring behind it collected."""
    loaded = load(road)
    world, view = World(loaded.stage), WorldView(loaded)
    world.player.safe_steps_left = 10**6
    while world.player.x < loaded.stage.level.bounds.right - (TILES - 100) * 32:
        world.step(RIGHT)
    view.snap(world)
    return world, view


def _steps(road: str) -> Callable[[], object]:
    world, _ = _near_the_end(road)
    return lambda: [world.step(RIGHT) for _ in range(TURN)]


def _copies(road: str) -> Callable[[], object]:
    world, _ = _near_the_end(road)
    return lambda: [world.copy() for _ in range(TURN)]


def _frames(road: str) -> Callable[[], object]:
    world, view = _near_the_end(road)

    def play() -> None:
        for _ in range(TURN):
            view.update(world, world.step(RIGHT))
            view.draw(FRAME, world)

    return play


def _load_time(road: str) -> float:
    gc.collect()
    return seconds_for(lambda: WorldView(load(road)))


def _load_memory(road: str) -> int:
    tracemalloc.start()
    WorldView(load(road))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
