"""Best-first over moves. It goes towards the goal, and tires of what it has tried."""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.geometry import Box, Point
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.simulate import play_out
from game.tools.solve.distances import Distances
from game.tools.solve.moves import results

# Costs are in tiles of distance from the goal.
TRIED_COST = 6  # for each earlier try at about the same place and speed
HURT_COST = 40
AIR_COST = 3  # steering in the air is tried when plain jumps have failed
STEP_COST = 0.12  # of the distance that a step at top speed covers
GRAINS = 1, 0.5, 0.25  # when all is tried, states that differ by less are told apart
MAX_NODES = 400_000  # about 0.5 GB
HINT_SPACING = 30  # steps between the places where the search may leave an old route
LONGEST_HINT = 100_000


@dataclass
class Outcome:
    route: list[Input] | None = None  # one Input for each step
    seconds: float = 0  # spent searching
    nearest: Point = (0, 0)  # to the goal, of the places stood on
    best_try: list[Input] = field(default_factory=list)  # that leads to `nearest`
    progress: float = 0  # the share of the way to the goal that `nearest` is
    visited: list[Point] = field(default_factory=list)


class Node(NamedTuple):
    world: World
    keys: list[Input]  # that led here from the parent
    parent: "Node | None"
    hurts: int = 0
    waited: int = 0  # steps, for platforms

    def route(self) -> list[Input]:
        parts, node = [self.keys], self.parent
        while node:
            parts.append(node.keys)
            node = node.parent
        return [keys for part in reversed(parts) for keys in part]


def solve(
    stage: Stage,
    budget: float,
    hint: Iterable[Input] = (),
    watch: Callable[[Outcome], None] = lambda outcome: None,
) -> Outcome:
    """Search for `budget` seconds. `hint` is a route that once worked; `watch` sees progress."""
    started, outcome = time.perf_counter(), Outcome(nearest=stage.level.spawn)

    def out_of_time() -> bool:
        outcome.seconds = time.perf_counter() - started
        watch(outcome)
        return outcome.seconds >= budget

    seeds = _follow(stage, hint)
    end = seeds[-1] if seeds[-1].world.finished else None
    if not end and stage.goals:
        distances = Distances(stage, out_of_time)
        for grain in GRAINS:
            end = end or Search(stage, distances, grain, outcome).run(seeds, out_of_time)
    if end:
        # Nothing is claimed that a fresh world does not bear out.
        route = end.route()
        proof = play_out(Stage(stage.level, stage.config), route)
        if proof.finished and not proof.deaths:
            outcome.route, outcome.progress = route, 1
    out_of_time()
    return outcome


def _follow(stage: Stage, hint: Iterable[Input]) -> list[Node]:
    """The start, then places along the hint for as long as it lives."""
    world = World(stage)
    nodes, played = [Node(world.copy(), [], None)], []
    for keys in islice(hint, LONGEST_HINT):
        if "die" in world.step(keys):
            break
        played.append(keys)
        if world.finished or (len(played) >= HINT_SPACING and world.player.on_ground):
            nodes.append(Node(world.copy(), played, nodes[-1]))
            played = []
            if world.finished:
                break
    return nodes


class Search:
    def __init__(self, stage: Stage, distances: Distances, grain: float, outcome: Outcome) -> None:
        self._stage, self._distances, self._outcome = stage, distances, outcome
        self._tile = TILE * stage.config.scale
        self._grain = grain * self._tile / (4 if stage.config.world.top_down else 2)
        self._pace = stage.config.run.top_speed
        self._whole_way = max(distances.at(*stage.level.spawn), 1)
        self._queue: list[tuple[float, int, float, Hashable, Node]] = []
        self._order = count()
        self._seen: set[Hashable] = set()
        self._tries: Counter[Hashable] = Counter()

    def run(self, seeds: list[Node], out_of_time: Callable[[], bool]) -> Node | None:
        for seed in seeds:
            self._offer(seed)
        while self._queue and len(self._seen) < MAX_NODES:
            priority, _, cost, situation, node = heappop(self._queue)
            now = cost + self._tries[situation] * TRIED_COST
            if now > priority:
                heappush(self._queue, (now, next(self._order), cost, situation, node))
                continue
            if out_of_time():
                break
            self._tries[situation] += 1
            for world, keys, waited in results(node.world, self._distances):
                hurts = node.hurts + ("hurt" in world.events)
                child = Node(world, keys, node, hurts, node.waited + waited * len(keys))
                if world.finished:
                    return child
                self._offer(child)
        return None

    def _offer(self, node: Node) -> None:
        world, tile = node.world, self._tile
        player, state = world.player, self._state(world)
        if state in self._seen:
            return
        self._seen.add(state)
        distance = self._distances.at(player.x, player.y)
        if player.on_ground:
            self._note(node, distance)
        cost = (distance + (world.steps - node.waited) * self._pace * STEP_COST) / tile
        cost += node.hurts * HURT_COST + AIR_COST * (not player.on_ground)
        speed = round(math.copysign(math.sqrt(abs(player.vx) / self._pace), player.vx) * 6)
        has_waited = node.parent is not None and node.waited > node.parent.waited
        place = player.x // (2 * tile), player.y // (2 * tile)
        situation = place, speed, player.platform, has_waited
        priority = cost + self._tries[situation] * TRIED_COST
        heappush(self._queue, (priority, next(self._order), cost, situation, node))

    def _state(self, world: World) -> Hashable:
        """Equal for worlds so alike that only the first is worth going on from."""
        player, grain, sight = world.player, self._grain, self._tile * 8
        around = Box(player.x, player.y, player.x, player.y).padded(sight, sight)
        moving = ("platform", "walker", "cannon")
        time_matters = any(entity.kind in moving for entity in self._stage.entities_within(around))
        return (
            (player.x // grain, player.y // grain),
            (round(player.vx * 16 / grain), round(player.vy * 8 / grain), player.on_ground),
            (world.progress(), world.rings > 0),
            world.steps // 10 if time_matters else None,
        )

    def _note(self, node: Node, distance: float) -> None:
        outcome, place = self._outcome, (node.world.player.x, node.world.player.y)
        outcome.visited.append(place)
        if (progress := 1 - distance / self._whole_way) > outcome.progress:
            outcome.nearest, outcome.progress, outcome.best_try = place, progress, node.route()
