"""Players who hold forward and look at nothing. If they earn a medal, the level asks too little."""

from collections.abc import Iterator
from itertools import repeat
from random import Random

from game.config.schema import STEPS_PER_SECOND
from game.sim.world import World
from game.tools.playtest.reflexes import forward, random_jumps, towards
from game.tools.playtest.route import Route, cell_at
from game.tools.playtest.session import Session

JUMPING_RUNS = 12
PATIENCE = 5 * STEPS_PER_SECOND  # a run ends after this long with no new place
TIME_ALLOWED = 3  # times the route's


def mindless_steps(route: Route, session: Session) -> int | None:
    """The best time of one run with no jump and several with jumps at random, if any finishes."""
    habits = [repeat(False), *(random_jumps(Random(seed)) for seed in range(JUMPING_RUNS))]
    return min(filter(None, (_play(route, each) for each in session.each(habits))), default=None)


def _play(route: Route, jumps: Iterator[bool]) -> int | None:
    world, way = World(route.stage), route.heading(0)
    visited, give_up_at = set(), PATIENCE
    while world.steps < min(give_up_at, TIME_ALLOWED * len(route.keys) + PATIENCE):
        way = route.heading(0) if world.player.dead else forward(world, way)
        world.step(towards(way, next(jumps)))
        if world.finished:
            return world.clock
        if not world.player.in_air and (cell := cell_at(world)) not in visited:
            visited.add(cell)
            give_up_at = world.steps + PATIENCE
    return None
