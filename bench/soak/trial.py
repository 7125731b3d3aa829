"""One level under one set of constants, played, judged, drawn and replayed. A seed decides all."""

import time
from functools import cache
from itertools import chain, islice
from pathlib import Path
from random import Random

from pygame import Surface

from bench.soak.chances import random_constants, random_keys, write_random_map
from bench.soak.judge import FaultError, Judge
from game.loading.catalogue import route_path
from game.loading.loader import LoadedLevel, Options, bundled_names, find_map, interpret
from game.maps.model import Map
from game.maps.reader import read_map
from game.replay import Inputs, parse_inputs, read_inputs
from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.ui import overlay
from game.view.world_view import WorldView

STEPS = 4000
BUNDLED_SHARE, WATCHED_SHARE = 0.25, 0.2  # of the trials
FRAME_STEPS = 500  # between the frames of a watched trial


class Trial:
    def __init__(self, seed: int, folder: Path) -> None:
        self._chance = Random(seed)
        self._watched = self._chance.random() < WATCHED_SHARE
        self.loaded = self._load(folder)
        self._frame = Surface((WIDTH, HEIGHT), depth=32)
        self.slowest_step = self.slowest_frame = 0.0  # seconds of processor time

    def _load(self, folder: Path) -> LoadedLevel:
        """Draws again if the game refuses the level, as it may when the body fits nowhere."""
        chance = self._chance
        bundled = chance.random() < BUNDLED_SHARE
        while True:
            if bundled:
                name = chance.choice(bundled_names())
            else:
                name = write_random_map(chance, folder / "random.tmx")
            tiled = _bundled(name) if bundled else read_map(Path(name))
            loaded = interpret(name, tiled, Options(flags=random_constants(chance)))
            if not loaded.findings.errors:
                return loaded

    def run(self, steps: int = STEPS) -> None:
        loaded = self.loaded
        world = World(loaded.stage)
        judge, view = Judge(world), WorldView(loaded) if self._watched else None
        if view:
            list(view.preparations(self._frame, world))
        inputs, states = Inputs.on(loaded.name, loaded.stage), []
        script = chain(self._part_of_route(loaded.name), random_keys(self._chance, world))
        for step, keys in enumerate(islice(script, steps)):
            started = time.thread_time()
            events = world.step(keys)
            self.slowest_step = max(self.slowest_step, time.thread_time() - started)
            judge.check()
            inputs.add(keys)
            states.append(_state(world))
            if view:
                view.update(world, events)
                if step % FRAME_STEPS == 0:
                    self._draw(view, world)
        _check_replay(loaded.stage, inputs.text(), states)

    def _part_of_route(self, name: str) -> list[Input]:
        """So that aimless play also starts from deep in a bundled level."""
        route = list(read_inputs(route_path(name))) if route_path(name).is_file() else []
        return route[: self._chance.randrange(STEPS // 2)]

    def _draw(self, view: WorldView, world: World) -> None:
        started = time.thread_time()
        view.draw(self._frame, world, ghost=World(world.stage))
        overlay.draw(self._frame, view.camera, world, [])
        self.slowest_frame = max(self.slowest_frame, time.thread_time() - started)


@cache
def _bundled(name: str) -> Map:
    return read_map(find_map(name))


def _state(world: World) -> object:
    loose = [(ring.motion.x, ring.motion.y) for ring in world.loose_rings]
    run = world.rings, world.steps, world.checkpoint
    return world.player.copy(), world.events, run, world.states.current, loose


def _check_replay(stage: Stage, text: str, states: list[object]) -> None:
    """On a stage of its own, so that nothing worked out in the first run is used again."""
    world, inputs = World(Stage(stage.level, stage.config)), parse_inputs(text, "the replay")
    if changes := inputs.changes(world.stage):
        raise FaultError(f"the replay says that {changes[0]}")
    for step, (keys, state) in enumerate(zip(inputs, states, strict=True), 1):
        world.step(keys)
        if _state(world) != state:
            raise FaultError(f"the replay differs at step {step}")
