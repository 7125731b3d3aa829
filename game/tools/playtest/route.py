"""A route played once, with the world kept at each step, for the checks to branch from."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from game.config.schema import TILE
from game.sim.entities.entity import Entity
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World

CELL_TILES = 2  # the width of a cell; it is one tile high
LONGEST_FLIGHT = 150  # steps; a player who is off the ground for longer is swimming or climbing
MOST_COUNTED = 100  # of a variable
HEADING_TILES = 8  # a route must go this far one way for that to count as forward


def place_of(world: World) -> Point:
    return world.player.x, world.player.y


def cell_at(world: World) -> tuple[int, int]:
    tile, player = TILE * world.stage.config.scale, world.player
    return int(player.x // (CELL_TILES * tile)), round(player.y / tile)


def holdings(world: World) -> frozenset[Hashable]:
    """What may open a way: signals, power-ups, the counts that gates wait for, a boss's wounds."""
    stage = world.stage
    held: set[Hashable] = {*world.signals, *world.states.current.get(("powers", "run"), ())}
    for name in stage.awaited_variables:
        held.update((name, count) for count in range(min(world.var(name), MOST_COUNTED)))
    for entity in filter(None, map(stage.entities.get, world.states.tracked)):
        if entity.moves and (entity.raises or entity.finishes):
            held.add((entity.id, entity.progress(world)))
    return frozenset(each for each in held if not (isinstance(each, tuple) and each[1] is None))


def situation(world: World) -> Hashable:
    """The same place with another gate open, or with another power-up, is another situation."""
    return cell_at(world), holdings(world)


class Route:
    """`worlds[step]` is the world before `keys[step]`. The last world follows the last keys."""

    def __init__(self, before: Sequence[World], keys: Iterable[Input]) -> None:
        """Plays the keys on from the last of the worlds `before`."""
        self.worlds = list(before)
        self.keys = [world.player.held for world in before[1:]]
        self.stage, world = before[0].stage, before[-1].copy()
        for each in keys:
            if world.finished:
                break
            world.step(each)
            self.keys.append(each)
            self.worlds.append(world.copy())

    @cached_property
    def footholds(self) -> list[int]:
        """The steps at which the player is on the ground, or has long been doing without it."""
        steps, last_stood = [], 0
        for step, world in enumerate(self.worlds):
            if world.player.on_ground:
                last_stood = step
            if step == last_stood or step - last_stood > LONGEST_FLIGHT:
                steps.append(step)
        return steps

    def step_at(self, checkpoint: Entity) -> int:
        passing = (n for n, world in enumerate(self.worlds) if world.checkpoint == checkpoint.id)
        return next(passing, None) or self.nearest(checkpoint.box.feet, self.footholds)

    def swims_near(self, step: int) -> bool:
        return any(each.player.pose == "swim" for each in self.worlds[step : step + LONGEST_FLIGHT])

    def nearest(self, place: Point, steps: Iterable[int]) -> int:
        return min(steps, key=lambda step: math.dist(place_of(self.worlds[step]), place))

    def heading(self, step: int) -> int:
        """Which way is forward from here: -1 or 1."""
        start, far = self.worlds[step].player.x, HEADING_TILES * TILE * self.stage.config.scale
        for world in self.worlds[step:]:
            if abs(world.player.x - start) > far:
                break
        return sign(world.player.x - start) or 1
