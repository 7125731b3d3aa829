"""Taking the twitches out of a route: each odd hold goes, if the route works without it."""

from collections.abc import Iterator

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.player.state import Player
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.budget import Budget
from game.tools.solve.rollout import TWITCH
from game.tools.solve.targets import Target

ASTRAY = 1.5  # tiles from where the route was: an edit that leads so far off is given up


def calm(stage: Stage, route: list[Input], target: Target, budget: Budget) -> list[Input]:
    """A route that is no longer, with fewer short holds and needless keys.

    Replay it before trusting it: only the player is compared with the old route, not the entities.
    """
    calmer, world = list(route), World(stage)
    trail = _trail(world.copy(), calmer)
    while (start := world.steps) < len(calmer) and not budget.over:
        end = next(
            (n for n in range(start, len(calmer)) if calmer[n] != calmer[start]), len(calmer)
        )
        for keys in _plainer(calmer, start, end):
            edited = [keys] * (end - start) + calmer[end:]
            if _still_works(world.copy(), edited, end, trail, target, budget):
                calmer[start:] = edited[: len(trail) - start]
                break
        for keys in calmer[start:end]:
            world.step(keys)
    budget.spend(len(route) + world.steps)
    return calmer


def _trail(world: World, route: list[Input]) -> list[Player]:
    """The player after each step."""
    trail = []
    for keys in route:
        world.step(keys)
        trail.append(world.player.copy())
    return trail


def _plainer(route: list[Input], start: int, end: int) -> Iterator[Input]:
    keys = route[start]
    if end - start <= TWITCH:
        neighbours = route[max(start - 1, 0) : start] + route[end : end + 1]
        yield from (other for other in dict.fromkeys(neighbours) if other != keys)
    if (plain := Input(left=keys.left, right=keys.right, jump=keys.jump)) != keys:
        yield plain


def _still_works(
    world: World, rest: list[Input], end: int, trail: list[Player], target: Target, budget: Budget
) -> bool:
    """Whether the keys lead back onto the trail, or to the target. If so, the trail is updated."""
    start, astray, new = world.steps, ASTRAY * TILE * world.stage.config.scale, list[Player]()
    for step, keys in enumerate(rest, start):
        events = world.step(keys)
        budget.spend(1)
        player, was = world.player, trail[step]
        new.append(player.copy())
        if target.reached(world):
            trail[start:] = new
            return True
        if step >= end and player == was:
            trail[start : step + 1] = new
            return True
        if (
            player.dead
            or "hurt" in events
            or abs(player.x - was.x) + abs(player.y - was.y) > astray
        ):
            break
    return False
