"""Smoothing a route: each very short hold or idle key goes, if the route works without it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.config.schema import TILE
from game.sim.keys import BASIC_ACTIONS, Input
from game.sim.player.state import Player
from game.sim.stage import Stage
from game.sim.states import PersistentMap
from game.sim.world import World
from game.tools.solve.problem import Budget, Target
from game.tools.solve.rollout import MIN_HOLD

MAX_DRIFT = 1.5  # tiles from where the route was: an edit that leads so far off is given up


class Snapshot(NamedTuple):
    player: Player
    states: PersistentMap
    spawned: tuple[int, ...]

    @staticmethod
    def of(world: World) -> "Snapshot":
        return Snapshot(world.player.copy(), world.states.current, tuple(world.spawned.by_id))


def smooth(stage: Stage, route: list[Input], target: Target, budget: Budget) -> list[Input]:
    """A route that is no longer, with fewer short holds and needless keys.

    Replay it before trusting it: mostly only the player is compared with the old route.
    """
    smoother, world = list(route), World(stage)
    trail = _trail(world.copy(), smoother)
    while (start := world.steps) < len(smoother) and not budget.over:
        end = next(
            (n for n in range(start, len(smoother)) if smoother[n] != smoother[start]),
            len(smoother),
        )
        for keys in _plainer(smoother, start, end):
            edited = [keys] * (end - start) + smoother[end:]
            if _still_works(world.copy(), edited, end, trail, target, budget):
                smoother[start:] = edited[: len(trail) - start]
                break
        for keys in smoother[start:end]:
            world.step(keys)
    budget.spend(len(route) + world.steps)
    return smoother


def _trail(world: World, route: list[Input]) -> list[Snapshot]:
    """After each step."""
    trail = []
    for keys in route:
        world.step(keys)
        trail.append(Snapshot.of(world))
    return trail


def _plainer(route: list[Input], start: int, end: int) -> Iterator[Input]:
    keys = route[start]
    if end - start <= MIN_HOLD:
        neighbours = route[max(start - 1, 0) : start] + route[end : end + 1]
        yield from (other for other in dict.fromkeys(neighbours) if other != keys)
    if (plain := Input(left=keys.left, right=keys.right, jump=keys.jump)) != keys:
        yield plain


def _is_acting(player: Player) -> bool:
    return bool(player.speech) or not player.held.held.issubset(BASIC_ACTIONS)


def _still_works(
    world: World, rest: list[Input], end: int, trail: list[Snapshot], target: Target, budget: Budget
) -> bool:
    """Whether the keys lead back onto the trail, or to the target. If so, the trail is updated."""
    start, max_drift, new = (
        world.steps,
        MAX_DRIFT * TILE * world.stage.config.scale,
        list[Snapshot](),
    )
    # A shot or a word leaves the player where they were, so after one the level must match too.
    acts = False
    for step, keys in enumerate(rest, start):
        events = world.step(keys)
        budget.spend(1)
        player, was = world.player, trail[step].player
        new.append(Snapshot.of(world))
        acts = acts or _is_acting(player) or _is_acting(was)
        if target.reached(world):
            trail[start:] = new
            return True
        if step >= end and player == was and (not acts or new[-1] == trail[step]):
            trail[start : step + 1] = new
            return True
        if (
            player.dead
            or "hurt" in events
            or abs(player.x - was.x) + abs(player.y - was.y) > max_drift
        ):
            break
    return False
