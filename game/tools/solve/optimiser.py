"""Route optimisation: making a route quicker, with fewer changes of key.

A pass goes along the route segment by segment. Each segment keeps the worlds that got there at
least cost, one for each speed, and macros played from those fill the segments ahead. The route's
own worlds are candidates too, so a pass never makes it worse.
"""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, cycle
from random import Random

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.archive import speed_class
from game.tools.solve.beam import WIDTH, beam_search
from game.tools.solve.distance_field import distances_to
from game.tools.solve.explore import search
from game.tools.solve.macros import Aim, Choice, Guidance, Macros
from game.tools.solve.policy import MacroPolicy
from game.tools.solve.problem import Budget, Target, finish
from game.tools.solve.reference import Reference
from game.tools.solve.rollout import SHORT_HOLD_COST, Node, Rollouts, playing
from game.tools.solve.surroundings import Surroundings

SEGMENT = 24  # steps of the route
OVERSPEND = 0.15  # the share of its budget by which a pass may be overspent
KEEP_SPEED_WEIGHT = 150  # about as much as all other macros together
OTHER_ROADS_EFFORT = 8  # from which a pass also follows roads above and below the route
RECONNECT_SEGMENTS = 8  # how far back a search starts, to carry saved time forward
LEAD_AT_RISK, MAX_RECONNECTED_LEAD = 30, 600  # steps
RECONNECT_STEPS = 12  # of search, for each step of the lead
FIRST_EFFORTS, LATER_EFFORTS = (4,), (8, 16)
POLISHING_EFFORTS = 2, 2, 4, 4, 8
ENOUGH_POLISHING = 15_000  # steps, after which no further pass starts

Watch = Callable[[int], None]  # is told the steps of the best route so far


def polish(
    stage: Stage, route: list[Input], budget: Budget, target: Target, watch: Watch
) -> list[Input]:
    """A few quick passes, to take out a search's detours and false starts."""
    efforts = (effort for effort in POLISHING_EFFORTS if budget.spent < ENOUGH_POLISHING)
    return _passes(stage, route, budget, target, efforts, watch)


def shorten(
    stage: Stage,
    route: Iterable[Input],
    budget: Budget,
    target: Target | None = None,
    watch: Watch = lambda steps: None,
) -> list[Input]:
    """The shortest route to the same target that is found before the budget is over."""
    target = target or finish(stage)
    best = _passes(stage, list(route), budget, target, FIRST_EFFORTS, watch)
    can_afford_beam = budget.steps - budget.spent > 4 * WIDTH * len(best)
    if can_afford_beam and not target.carrots:
        best = beam_search(stage, target, budget, len(best), lambda: watch(len(best))) or best
    return _passes(stage, best, budget, target, cycle(LATER_EFFORTS), watch)


def _passes(
    stage: Stage,
    route: list[Input],
    budget: Budget,
    target: Target,
    efforts: Iterable[int],
    watch: Watch,
) -> list[Input]:
    for effort in efforts:
        if budget.over or not route:
            break
        route = optimise(
            stage, route, target, budget, effort, budget.spent, partial(watch, len(route))
        )
    return route


def optimise(
    stage: Stage,
    route: list[Input],
    target: Target,
    budget: Budget,
    effort: int,
    seed: int,
    watch: Callable[[], None],
) -> list[Input]:
    """One pass. `effort` is the number of tries from each segment."""
    first = Node.first(World(stage), target)
    nodes = [first, *Rollouts(target, budget).play(first, playing(route))]
    if not (route and nodes[-1].arrived):
        return route
    distances = distances_to(stage, target.places) if effort >= OTHER_ROADS_EFFORT else None
    spent = budget.spent
    this_pass = OptimisationPass(Reference(nodes, distances), target, budget, Random(seed), effort)
    while not budget.over and this_pass.run_next_segment():
        watch()
        # Stop early if the remaining budget cannot finish the pass: only its end gains anything.
        if budget.spent - spent > (budget.steps - spent) * (this_pass.share_done + OVERSPEND):
            break
    return this_pass.best.route()


@dataclass(slots=True)
class Candidate:
    node: Node
    index: int  # of the route's node that it is level with
    lag: float  # its cost, less the route's at that place
    tries: int = 0
    ran_on: bool = False


class OptimisationPass:
    def __init__(
        self, reference: Reference, target: Target, budget: Budget, rng: Random, effort: int
    ) -> None:
        self._reference, self._target, self._budget = reference, target, budget
        self._rollouts, self._rng, self._effort = Rollouts(target, budget), rng, effort
        self.best = reference.nodes[-1]
        stage = self.best.world.stage
        self._policy = MacroPolicy(stage, rng, KEEP_SPEED_WEIGHT)
        self._surroundings, self._tile = Surroundings(stage), TILE * stage.config.scale
        self._road = 4 * self._tile  # candidates this far apart in height are not rivals
        self._top_speed = max(stage.config.run.top_speed, 1e-3)
        self._run_up = self._top_speed / max(stage.config.run.fast_acceleration, 1e-3) / 2
        if stage.config.run.model != "momentum":
            self._run_up = 0
        self._segments: list[dict[Hashable, Candidate]] = [
            {} for _ in range(len(reference.keys) // SEGMENT + 1)
        ]
        for index, node in enumerate(reference.nodes[:-1]):
            self._segment_of(index).setdefault(None, Candidate(node, index, 0))
        self._next = 0
        self._choice: Choice | None = None  # of the macro being played

    @property
    def share_done(self) -> float:
        return self._next / len(self._segments)

    def run_next_segment(self) -> bool:
        """False when there is none."""
        if self._next == len(self._segments):
            return False
        here, self._next = self._next, self._next + 1
        candidates = list(self._segments[here].values())
        if not candidates:
            return True
        lag = min(candidate.lag for candidate in candidates)
        if lag < self._least_lag_ahead() + 2 * self._run_up + LEAD_AT_RISK:
            for _ in range(self._effort):
                self._try(self._pick(candidates))
        # Time saved up to here is lost unless a later segment is reached: try more, then search.
        for _ in range(2 * self._effort):
            if self._least_lag_ahead() - lag <= LEAD_AT_RISK:
                return True
            self._try(self._pick(candidates))
        if (lead := self._least_lag_ahead() - lag) > LEAD_AT_RISK:
            self._reconnect(here, lag + lead - LEAD_AT_RISK, min(lead, MAX_RECONNECTED_LEAD))
        return True

    def _reconnect(self, here: int, worst_lag: float, lead: float) -> None:
        recent = self._segments[max(here - RECONNECT_SEGMENTS, 0) : here + 1]
        leaders = [each for segment in recent for each in segment.values() if each.lag < worst_lag]
        outcome = search(
            [leader.node.world for leader in leaders],
            self._reference.rejoining((here + 2) * SEGMENT) or self._target,
            self._budget.part(lead * RECONNECT_STEPS * math.sqrt(self._effort)),
            seed=self._rng.getrandbits(32),
        )
        if route := outcome.route:
            leader = leaders[outcome.start]
            self._enter(leader, self._rollouts.play(leader.node, playing(route)))

    def _segment_of(self, index: int) -> dict[Hashable, Candidate]:
        return self._segments[self._reference.steps[index] // SEGMENT]

    def _least_lag_ahead(self) -> float:
        lags = (
            candidate.lag for ahead in self._segments[self._next :] for candidate in ahead.values()
        )
        return min(chain(lags, [self.best.cost - self._reference.nodes[-1].cost]))

    def _pick(self, candidates: list[Candidate]) -> Candidate:
        """A candidate near the front. What speed is worth is unknown, so its weight is random."""
        rng, nodes = self._rng, self._reference.nodes
        run_up = self._run_up * rng.choice((0, 1, 1, 2))

        def handicap(candidate: Candidate) -> float:
            player, theirs = candidate.node.world.player, nodes[candidate.index].world.player
            shortfall = 1 - min(player.vx * (sign(theirs.vx) or 1) / self._top_speed, 1)
            in_air = 0 if player.on_ground else 8
            penalty = 12 * candidate.tries + in_air + 10 * rng.random()
            return candidate.lag + run_up * shortfall * abs(shortfall) + penalty

        return min(candidates, key=handicap)

    def _try(self, candidate: Candidate) -> None:
        self._choice = None
        macro = partial(self._macro, candidate)
        kept_up = self._enter(
            candidate, self._rollouts.play(candidate.node, macro, self.best.was_hurt)
        )
        if self._choice:
            self._policy.learn(self._choice, kept_up)
        candidate.tries += 1

    def _enter(self, candidate: Candidate, nodes: list[Node]) -> bool:
        """Enter what came of a candidate in the stretches ahead. True if it landed in good time."""
        kept_up = False
        for node in nodes:
            if node.arrived:
                if node.cost < self.best.cost and node.world.steps <= self.best.world.steps:
                    self.best = node
                continue
            player = node.world.player
            speed = speed_class(player.vx, self._top_speed)
            kind = speed, player.on_ground, sign(player.vy), player.pose, player.y // self._road
            for index, lag in self._reference.matches(node, candidate.index):
                segment = self._segment_of(index)
                if (rival := segment.get(kind)) is None or lag < rival.lag - 0.25:
                    segment[kind] = Candidate(node, index, lag)
                    if node.jolted and player.on_ground and lag < candidate.lag + SHORT_HOLD_COST:
                        kept_up = True
        return kept_up

    def _macro(self, candidate: Candidate, world: World) -> Iterable[Input]:
        reference, rng = self._reference, self._rng
        is_the_route = candidate.node is reference.nodes[candidate.index]
        if not is_the_route and rng.random() < 0.3:
            steps = rng.randint(40, 120)
            if rng.random() < 0.3:
                return reference.keys_by_time(candidate.index, steps)
            return reference.keys_by_place(world, candidate.index, steps, rng.choice((0, 0, 3, 8)))
        look = min(candidate.index + rng.choice((3, 8, 16, 40)), len(reference.nodes) - 1)
        ours, ahead = world.player, reference.nodes[look].world.player
        way_down = sign(round((ahead.y - ours.y) / self._tile))
        around, aim = self._surroundings.around(world), partial(self._aim, candidate.index)
        guidance = Guidance(sign(ahead.x - ours.x), way_down, aim, around)
        macros = Macros(world, guidance, rng)
        if not candidate.ran_on and rng.random() < 0.6:
            candidate.ran_on = True
            return macros.carry_on()
        self._choice = self._policy.choose(world, around, way_down)
        return macros.play(self._choice)

    def _aim(self, index: int) -> Aim | None:
        """Somewhere that the route stands, a little farther on."""
        ahead = (node.world.player for node in self._reference.nodes[index + 2 : index + 30])
        if not (stands := [(player.x, player.y) for player in ahead if player.on_ground]):
            return None
        place = self._rng.choice(stands)
        return lambda world: place
