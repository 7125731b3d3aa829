"""Players who hold forward and look at nothing. If they earn a medal, the level asks too little."""

from collections.abc import Iterator
from itertools import repeat
from random import Random
from typing import NamedTuple

from game.config.schema import STEPS_PER_SECOND
from game.sim.physics.geometry import Point
from game.sim.world import World
from game.tools.playtest.findings import Mindless
from game.tools.playtest.reflexes import forward, random_jumps, towards
from game.tools.playtest.route import Route, cell_at, place_of
from game.tools.playtest.session import Session

JUMPING_RUNS = 12
PATIENCE = 10 * STEPS_PER_SECOND  # a run ends after this long with no new place
TIME_ALLOWED = 3  # times the route's
LOOK_AHEAD = 2 * STEPS_PER_SECOND  # of the route, in finding the part that a run is level with


class MindlessRun(NamedTuple):
    level_with: int  # the step of the route that is nearest its farthest place
    farthest: Point
    time: int | None = None  # in steps, if it finished


def hold_forward(route: Route) -> Mindless:
    return _summary(route, [_play(route, repeat(False))])


def jump_at_random(route: Route, session: Session) -> Mindless:
    seeds = session.each(range(JUMPING_RUNS))
    return _summary(route, [_play(route, random_jumps(Random(seed))) for seed in seeds])


def _play(route: Route, jumps: Iterator[bool]) -> MindlessRun:
    world, way = World(route.stage), route.heading(0)
    level_with, farthest, visited, give_up_at = 0, place_of(world), set(), PATIENCE
    while world.steps < min(give_up_at, TIME_ALLOWED * len(route.keys) + PATIENCE):
        way = route.heading(0) if world.player.dead else forward(world, way)
        world.step(towards(way, next(jumps)))
        if world.finished:
            return MindlessRun(len(route.keys), place_of(world), world.clock)
        if world.player.on_ground and (cell := cell_at(world)) not in visited:
            visited.add(cell)
            give_up_at = world.steps + PATIENCE
            ahead = range(level_with, min(level_with + LOOK_AHEAD, len(route.keys)))
            if (step := route.nearest(place_of(world), ahead)) > level_with:
                level_with, farthest = step, place_of(world)
    return MindlessRun(level_with, farthest)


def _summary(route: Route, runs: list[MindlessRun]) -> Mindless:
    best = max(runs, key=lambda run: run.level_with)
    times = sorted(run.time for run in runs if run.time)
    return Mindless(len(runs), times, best.level_with / len(route.keys), *best.farthest)
