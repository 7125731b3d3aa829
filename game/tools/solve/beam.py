"""Beam search, for a level made for speed: the few worlds farthest on each jump, or do not.

It knows only distance, so it fails wherever a level asks for more. Where it gets through, it has
compared roads that optimising one route never comes near.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.distance_field import DistanceField, distances_to
from game.tools.solve.macros import keys
from game.tools.solve.problem import Budget, Target
from game.tools.solve.rollout import Node, Rollouts, playing

WIDTH, PER_ROAD = 24, 5  # worlds in the beam, and at about one height
HOLD = 8  # steps
SPEED_WORTH = 30  # steps: a world is as far on as its speed would take it in so many
KEY_CHANGE_WORTH = 0.02  # cells for each change of keys, so that of equals the smoother goes on
MAX_STALL = 25  # holds


def beam_search(
    stage: Stage, target: Target, budget: Budget, max_steps: int, watch: Callable[[], None]
) -> list[Input] | None:
    """A route of at most `max_steps`, if it finds one."""
    distances, rollouts = distances_to(stage, target.places), Rollouts(target, budget)
    beam, best, stall = [Node.first(World(stage), target)], float("inf"), 0
    for _ in range(max_steps // HOLD):
        watch()
        children = [child for node in beam for child in _children(node, rollouts, distances)]
        if arrived := [child for child in children if child.arrived]:
            return min(arrived, key=lambda node: node.world.steps).route()
        beam = _varied(sorted(children, key=lambda node: _way_left(node, distances)))
        if not beam or budget.over or stall > MAX_STALL:
            break
        way_left = _way_left(beam[0], distances)
        best, stall = min(best, way_left), 0 if way_left < best else stall + 1
    return None


def _children(node: Node, rollouts: Rollouts, distances: DistanceField) -> Iterator[Node]:
    """Those that come through a hold unhurt."""
    for held in _choices(node.world, distances):
        played = rollouts.play(node, playing([held] * HOLD), may_hurt=False)
        if played and (played[-1].arrived or played[-1].world.steps == node.world.steps + HOLD):
            yield played[-1]


def _choices(world: World, distances: DistanceField) -> Iterator[Input]:
    player = world.player
    way = distances.way_from(player.x, player.y)[0] or player.facing
    yield keys(way)
    if player.on_ground or player.vy > 0 or player.held.jump:
        yield keys(way, True)
    if not player.on_ground and player.vx * way > 0 and player.vy > 0:
        yield keys(-way)


def _way_left(node: Node, distances: DistanceField) -> float:
    """In cells."""
    player, grid = node.world.player, distances.grid
    way = distances.way_from(player.x, player.y)[0] or sign(player.vx)
    ahead = player.x - grid.middle_x(player.x) + player.vx * SPEED_WORTH
    key_changes = KEY_CHANGE_WORTH * (node.cost - node.world.steps)
    return distances.at(player.x, player.y) - ahead * way / grid.size + key_changes


def _varied(ranked: list[Node]) -> list[Node]:
    """The best, but for any that are much like better ones."""
    kept: dict[Hashable, Node] = {}
    roads = Counter[Hashable]()
    for node in ranked:
        player, tile = node.world.player, TILE * node.world.stage.config.scale
        state = (
            player.x // (2 * tile),
            player.y // tile,
            player.vx * 8 // tile,
            player.vy * 12 // tile,
        )
        road = player.y // (2 * tile), player.on_ground
        if state not in kept and roads[road] < PER_ROAD and len(kept) < WIDTH:
            kept[state] = node
            roads[road] += 1
    return list(kept.values())
