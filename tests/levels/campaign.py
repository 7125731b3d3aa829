"""The campaign's levels and their routes, each loaded and replayed once."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.loading.catalogue import route_path
from game.loading.game_folder import own_game
from game.loading.loader import LoadedLevel, Options
from game.replay import Inputs, read_inputs
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.check import Report, check

NAMES = [path.stem for path in own_game().campaign]
CARROT_ROUTES = Path(__file__).parents[1] / "data" / "routes"
BOSS_LEVEL = "tortoise"

# The move that each level is about, by the name of its event.
OWN_MOVE = {
    "beach": "flip",
    "mine": "turn",
    "stacks": "flip",
    "tower": "kick",
    "gorge": "kick",
    "temple": "kick",
    "downs": "slide",
    "fair": "track",
    "clocks": "slide",
    "works": "slide",
    "chase": "slide",
    "tortoise": "dive",
}
# The constant that turns a move off at 0. A track has none, so it is taken out of the level.
OFF_KEY = {
    "flip": "skid.flip",
    "turn": "skid.turn",
    "rev": "skid.rev_speed",
    "kick": "wall.jump_speed",
    "slide": "slide.height",
    "dive": "dive.speed",
}


class Run(NamedTuple):
    world: World  # at its end
    events: set[str]
    left_share: float  # of the distance that it covers from side to side
    air_jumps: int


@cache
def report(name: str) -> Report:
    return check(name, Options())


def loaded(name: str) -> LoadedLevel:
    level = report(name).loaded
    assert level, report(name).errors
    return level


def stage(name: str) -> Stage:
    return loaded(name).stage


def route(name: str) -> Inputs:
    return read_inputs(route_path(name))


def play(name: str, inputs: Inputs) -> Run:
    world, events, air_jumps = World(stage(name)), set[str](), 0
    legs = [[world.player.x]]
    for keys in inputs:
        step_events = world.step(keys)
        events.update(step_events)
        air_jumps += "jump" in step_events and world.player.pose == "air_jump"
        if "teleport" in step_events:
            legs.append([])
        legs[-1].append(world.player.x)
    moves = [after - before for leg in legs for before, after in pairwise(leg)]
    leftwards = -sum(move for move in moves if move < 0)
    return Run(world, events, leftwards / sum(map(abs, moves)), air_jumps)


@cache
def fastest_run(name: str) -> Run:
    return play(name, route(name))


def carrot_route(name: str) -> Inputs:
    return read_inputs(CARROT_ROUTES / f"{name}-carrots.inputs")


@cache
def carrot_run(name: str) -> Run:
    return play(name, carrot_route(name))


def without_own_move(name: str) -> Stage:
    whole, move = stage(name), OWN_MOVE[name]
    if move in OFF_KEY:
        return Stage(whole.level, whole.config.changed({OFF_KEY[move]: 0}))
    others = tuple(each for each in whole.level.entities if each.kind != move)
    return Stage(replace(whole.level, entities=others), whole.config)
