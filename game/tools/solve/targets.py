"""What a search is looking for."""

from collections.abc import Callable
from typing import NamedTuple

from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.sim.world import World


class Target(NamedTuple):
    reached: Callable[[World], bool]  # asked after every step
    places: tuple[Box, ...] = ()  # where that is likely; they only lead the search
    carrots: frozenset[int] = frozenset()  # the ids of those to take on the way


def finish(stage: Stage) -> Target:
    return Target(lambda world: world.finished, tuple(goal.box for goal in stage.goals))


def finish_with_carrots(stage: Stage) -> Target:
    carrots = frozenset(stage.carrots)
    return Target(
        lambda world: world.finished and carrots.issubset(world.carrots),
        finish(stage).places,
        carrots,
    )


def whereabouts(stage: Stage, entity: Entity) -> Box:
    """Where to look for it. The reach of one with no path may be only how far it sees."""
    return entity.reach(stage.config) if entity.path or entity.blocks else entity.box


def prize(stage: Stage, entity: Entity) -> Target:
    """Take a carrot, or make an entity raise its signals."""
    places = (whereabouts(stage, entity),)
    if entity.id in stage.carrots:
        return Target(lambda world: entity.id in world.carrots, places)
    signals = entity.raises
    return Target(lambda world: signals.issubset(world.signals), places)
