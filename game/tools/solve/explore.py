"""The search, in the manner of Go-Explore: return to a saved world, and try a macro from it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, takewhile
from random import Random

from game.config.schema import TILE
from game.sim.entities.entity import Entity
from game.sim.keys import Input
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.tools.solve.archive import AIR_HANDICAP, Archive, Place
from game.tools.solve.distance_field import distances_to
from game.tools.solve.macros import Aim, Guidance, Keys, Macros
from game.tools.solve.policy import MacroPolicy
from game.tools.solve.problem import Budget, Target
from game.tools.solve.rollout import Node, Rollouts, playing
from game.tools.solve.subgoals import STALLED, Subgoal, Subgoals
from game.tools.solve.surroundings import START_AGAIN

PATIENCE, MIN_PATIENCE, PATIENCE_PER_CELL = 100_000, 10_000, 150  # steps
TURN = 250  # steps that a subgoal has before the next is chosen
HURT_AFTER = 12_000  # steps of stalling, before a way through harm is considered
SETBACK = 3  # tiles: a longer fall, away from the target and to a known place, is not played out
LONGEST_HINT = 100_000  # steps


@dataclass
class Outcome:
    route: list[Input] | None = None  # one Input for each step
    start: int = 0  # which of the starts `route` and `best_try` set out from
    end: World | None = None  # at the end of the route
    seconds: float = 0  # spent searching
    steps: int = 0  # simulated
    from_hint: bool = False  # the route is the hint, up to where that reached the target
    exhausted: bool = False  # it gave up because nothing new turned up
    nearest: Point = (0, 0)  # to the target, of the places stood on
    best_try: list[Input] = field(default_factory=list)  # that leads to `nearest`
    progress: float = 0  # the share of the way to the target that `nearest` is
    carrots: frozenset[int] = frozenset()  # the most that one try took, of the target's
    worlds: list[World] = field(default_factory=list)  # one for each place stood on

    @property
    def visited(self) -> list[Point]:
        return [(world.player.x, world.player.y) for world in self.worlds]


def search(
    starts: Sequence[World],
    target: Target,
    budget: Budget,
    avoid: Callable[[World], bool] | None = None,
    seed: int = 0,
    patience: int = PATIENCE,
    hint: Iterable[Input] = (),
    watch: Callable[[float], None] = lambda progress: None,
) -> Outcome:
    """Look for keys that lead from one of the starts to the target, never by a world to `avoid`.

    It gives up after `patience` steps in which nothing new turns up. `hint` is played from the
    first start, and the search may leave it anywhere. `watch` is told the share of the way made.
    """
    budget = budget.part(budget.steps)
    explorer = Explorer(starts, target, budget, avoid, seed)
    explorer.follow(hint)
    from_hint = explorer.end is not None
    while not (explorer.end or budget.over or explorer.is_exhausted(patience)):
        explorer.take_turn()
        watch(explorer.progress)
    outcome = explorer.outcome()
    outcome.from_hint = from_hint
    outcome.exhausted = not explorer.end and explorer.is_exhausted(patience)
    outcome.seconds, outcome.steps = budget.elapsed, budget.spent
    return outcome


class Explorer:
    def __init__(
        self,
        starts: Sequence[World],
        target: Target,
        budget: Budget,
        avoid: Callable[[World], bool] | None,
        seed: int,
    ) -> None:
        stage = starts[0].stage
        self._budget, self._rng = budget, Random(seed)
        self._tile = TILE * stage.config.scale
        self._rollouts = Rollouts(target, budget, avoid)
        self._archive = Archive(stage, self._rng)
        self._subgoals = Subgoals(stage, target)
        self._distances = distances_to(stage, target.places)
        # A new power changes which macros work, so each set of powers has its own policy.
        self._policies = defaultdict[Hashable, MacroPolicy](partial(MacroPolicy, stage, self._rng))
        self._last_discovery = 0
        self.end: Node | None = None
        nodes = [Node.first(world, target, number) for number, world in enumerate(starts)]
        self._first = self._nearest = nodes[0]
        self._whole_way = self._least = self._distance(nodes[0])
        self._keep(nodes)

    def is_exhausted(self, patience: int) -> bool:
        """Whether nothing new has turned up for so many steps, or for fewer in a small space."""
        enough = MIN_PATIENCE + PATIENCE_PER_CELL * self._archive.cell_count
        return self._budget.spent - self._last_discovery > min(patience, enough)

    @property
    def progress(self) -> float:
        return 1 if self.end else 1 - self._least / max(self._whole_way, 1)

    def follow(self, hint: Iterable[Input]) -> None:
        keys = takewhile(lambda keys: keys.held.isdisjoint(START_AGAIN), islice(hint, LONGEST_HINT))
        if not self.end and (played := list(keys)):
            self._keep(self._rollouts.play(self._first, playing(played)))

    def take_turn(self) -> None:
        while self._archive.new_phases:
            if not (phase := self._archive.new_phases.pop(0)).is_pruned:
                self._subgoals.add(phase)
        subgoal, until = self._subgoals.choose(), self._budget.spent + TURN
        while self._budget.spent < until and not (self.end or subgoal.phase.is_pruned):
            self._try(subgoal, subgoal.next_place())

    def outcome(self) -> Outcome:
        phases, player = self._archive.phases.values(), self._nearest.world.player
        places = (place for phase in phases for place in phase.places.values() if place.on_ground)
        return Outcome(
            route=self.end.route() if self.end else None,
            start=(self.end or self._nearest).start,
            end=self.end.world if self.end else None,
            nearest=(player.x, player.y),
            best_try=self._nearest.route(),
            progress=self.progress,
            carrots=max((phase.progress.carrots for phase in phases), key=len, default=frozenset()),
            worlds=[next(iter(place.cells.values())).best.world for place in places],
        )

    def _try(self, subgoal: Subgoal, place: Place) -> None:
        cell = place.pick(self._rng)
        node = cell.latest if cell.latest and self._rng.random() < 0.4 else cell.best
        is_first = not cell.tries and node.is_leaf and place.on_ground
        cell.tries += 1
        place.tries += 1 if place.on_ground else AIR_HANDICAP
        archive, distances, start = self._archive, subgoal.distances, node.world.player
        around, policy = archive.surroundings.around(node.world), self._policies[node.world.powers]
        ways = distances.way_from(start.x, start.y)
        stuck = subgoal.stall > STALLED
        choice = None if is_first else policy.choose(node.world, around, ways[1], stuck)
        setback = distances.at(start.x, start.y) + SETBACK

        def macro(world: World) -> Keys:
            aim = partial(self._aim, subgoal, world, around.movers)
            macros = Macros(world, Guidance(*ways, aim, around), self._rng)
            return macros.play(choice) if choice else macros.carry_on()

        def is_falling_back(later: Node) -> bool:
            player = later.world.player
            fell = not player.on_ground and player.y > start.y + SETBACK * self._tile
            return (
                fell and archive.has_been_at(later) and distances.at(player.x, player.y) > setback
            )

        spent, nearest = self._budget.spent, subgoal.nearest
        nodes = self._rollouts.play(node, macro, subgoal.stall > HURT_AFTER, is_falling_back)
        landed_anew = any(
            each.jolted and each.world.player.on_ground and not archive.has_been_at(each)
            for each in nodes
        )
        progressed = bool(nodes) and nodes[-1].progress.milestones > node.progress.milestones
        self._keep(nodes)
        subgoal.charge(self._budget.spent - spent)
        if choice:
            policy.learn(choice, landed_anew or progressed or subgoal.nearest < nearest)

    def _aim(self, subgoal: Subgoal, world: World, movers: Sequence[Entity]) -> Aim | None:
        """Something that moves, the subgoal's entity, a bend in the way, or a good foothold."""
        rng, tile, (x, y) = self._rng, self._tile, (world.player.x, world.player.y)
        reach = 8 * tile + 40 * abs(world.player.vx)
        entities = movers if rng.random() < 0.4 else ()
        if subgoal.entity and subgoal.distances.at(x, y) * tile < 2 * reach and rng.random() < 0.6:
            entities = [subgoal.entity]
        if entities:
            entity = rng.choice(entities)
            return lambda world: world.box_of(entity).centre
        if rng.random() < 0.3 and (bend := subgoal.distances.next_bend(x, y, reach)):
            return lambda world: bend
        area = Box(x - reach, y - rng.choice((4, 4, 4, 12)) * tile, x + reach, y + 8 * tile)
        if footholds := subgoal.distances.grid.footholds_within(area):
            some = rng.choices(footholds, k=rng.choice((2, 5, 12)))
            best = min(some, key=lambda point: subgoal.distances.at(*point))
            return lambda world: best
        return None

    def _keep(self, nodes: list[Node]) -> None:
        archive, cells, passed = self._archive, self._archive.cell_count, set()
        for node in nodes:
            if node.arrived:
                self.end = self.end or node
                continue
            grounds = archive.ground_count
            passed.add(archive.offer(node))
            if node.world.player.on_ground and (archive.ground_count > grounds or node.jolted):
                self._note_if_nearest(node)
        for place in filter(None, passed):
            place.arrivals += 1
        if archive.cell_count > cells:
            self._last_discovery = self._budget.spent

    def _note_if_nearest(self, node: Node) -> None:
        """Of two that are as near, one that stands against what is in the way says more."""
        distance = self._distance(node)
        is_stopped = node.jolted and not node.world.player.vx and self._nearest.world.player.vx
        if distance < self._least or (distance == self._least and is_stopped):
            self._nearest, self._least = node, distance

    def _distance(self, node: Node) -> int:
        return self._distances.at(node.world.player.x, node.world.player.y)
