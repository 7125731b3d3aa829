"""A step with 200 spawned shots in flight, each of which moves and looks for enemies."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.figures import Row, at_most
from bench.maps import Object, write_map
from game.api import Box, Enemy, Entity, WorldAccess, load_world
from game.config.schema import STEPS_PER_SECOND

SHOTS, STEPS = 200, 300


class Shot(Entity):
    point_size = (12, 8)

    def update(self, world: WorldAccess) -> None:
        if world.move(self, 1, 0).wall or world.overlapping(world.box_of(self), Enemy):
            world.remove(self)


def rows(folder: Path) -> Iterator[Row]:
    places = ("spawn", 32), ("walker", 900), ("walker", 1500), ("goal", 3000)
    objects = [Object(kind, Box.standing(x, 320, 32, 32).corners()) for kind, x in places]
    world = load_world(write_map(folder / "range.tmx", [" " * 100] * 10 + ["#" * 100], objects))
    for number in range(SHOTS):
        world.spawn(Shot, 100 + number * 9, 40 + number % 20 * 12)
    costs = []
    for _ in range(STEPS):
        started = time.process_time()
        world.step()
        costs.append(time.process_time() - started)
    flying = len(world.spawned.by_id)
    yield at_most(
        f"a step with {flying} shots, over a frame", median(costs) * STEPS_PER_SECOND, 0.25
    )
