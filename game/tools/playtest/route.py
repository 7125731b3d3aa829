"""A route played once, with the world kept at each step, for the checks to branch from."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World

CELL_TILES = 2  # the width of a cell; it is one tile high
LONGEST_FLIGHT = 150  # steps; a player who is off the ground for longer is swimming or climbing
HEADING_TILES = 8  # a route must go this far one way for that to count as forward


def place_of(world: World) -> Point:
    return world.player.x, world.player.y


def cell_at(world: World) -> tuple[int, int]:
    tile, player = TILE * world.stage.config.scale, world.player
    return int(player.x // (CELL_TILES * tile)), round(player.y / tile)


def situation(world: World) -> Hashable:
    """The same place with another gate open is another situation."""
    return cell_at(world), world.signals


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

    @cached_property
    def _footholds_by_situation(self) -> dict[Hashable, list[int]]:
        found = defaultdict(list)
        for step in self.footholds:
            found[situation(self.worlds[step])].append(step)
        return found

    def steps_at(self, world: World) -> list[int]:
        """When the route has a foothold where the player of this other world has one."""
        steps = self._footholds_by_situation.get(situation(world), [])
        if world.player.on_ground:
            return steps
        return [step for step in steps if not self.worlds[step].player.on_ground]

    def nearest(self, place: Point, steps: Iterable[int]) -> int:
        return min(steps, key=lambda step: math.dist(place_of(self.worlds[step]), place))

    def heading(self, step: int) -> int:
        """Which way is forward from here: -1 or 1."""
        start, far = self.worlds[step].player.x, HEADING_TILES * TILE * self.stage.config.scale
        for world in self.worlds[step:]:
            if abs(world.player.x - start) > far:
                break
        return sign(world.player.x - start) or 1
