"""A race against a route, to find one that is quicker and calmer.

A race goes along the route from stretch to stretch. Each stretch keeps the worlds that got there
at least cost, one for each speed, and gestures from those fill the stretches ahead. The route's
own worlds run too, so a race is never lost.
"""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from random import Random

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.archive import Movers, speed_class
from game.tools.solve.budget import Budget
from game.tools.solve.distance_field import distances_to
from game.tools.solve.explore import search
from game.tools.solve.gestures import Aim, Guidance, Hand
from game.tools.solve.reference import Reference
from game.tools.solve.repertoire import Choice, Repertoire
from game.tools.solve.rollout import TWITCH_COST, Node, Rollouts, playing
from game.tools.solve.targets import Target

STRETCH = 24  # steps of the route
HEAD_START = 0.15  # the share of its budget by which a race may be overspent
HASTE = 150  # about as much as all other gestures together
OTHER_ROADS_EFFORT = 8  # from which a race also follows roads above and below the route
RESCUE_STRETCHES = 8  # how far back a lead that is about to be lost is looked for
LEAD_AT_RISK, MAX_RESCUED_LEAD = 30, 600  # steps
RESCUE_STEPS = 12  # of search, for each step of the lead


def race(
    stage: Stage,
    route: list[Input],
    target: Target,
    budget: Budget,
    effort: int,
    seed: int,
    watch: Callable[[], None],
) -> list[Input]:
    """The winner's keys. `effort` is the number of tries from each stretch."""
    first = Node.first(World(stage), target)
    nodes = [first, *Rollouts(target, budget).play(first, playing(route))]
    if not (route and nodes[-1].arrived):
        return route
    distances = distances_to(stage, target.places) if effort >= OTHER_ROADS_EFFORT else None
    spent = budget.spent
    running = RouteRace(Reference(nodes, distances), target, budget, Random(seed), effort)
    while not budget.over and running.run_next_stretch():
        watch()
        # A race gains nothing until it ends, so one that cannot be paid for is stopped early.
        if budget.spent - spent > (budget.steps - spent) * (running.share_done + HEAD_START):
            break
    return running.winner.route()


@dataclass(slots=True)
class Runner:
    node: Node
    index: int  # of the route's node that it is level with
    lag: float  # its cost, less the route's at that place
    tries: int = 0
    ran_on: bool = False


class RouteRace:
    def __init__(
        self, reference: Reference, target: Target, budget: Budget, rng: Random, effort: int
    ) -> None:
        self._reference, self._target, self._budget = reference, target, budget
        self._rollouts, self._rng, self._effort = Rollouts(target, budget), rng, effort
        self._repertoire = Repertoire(rng, HASTE)
        self.winner = reference.nodes[-1]
        stage = self.winner.world.stage
        self._movers, self._tile = Movers(stage), TILE * stage.config.scale
        self._road = 4 * self._tile  # runners this far apart in height are not rivals
        self._top_speed = max(stage.config.run.top_speed, 1e-3)
        self._run_up = self._top_speed / max(stage.config.run.fast_acceleration, 1e-3) / 2
        if stage.config.run.model != "momentum":
            self._run_up = 0
        self._stretches: list[dict[Hashable, Runner]] = [
            {} for _ in range(len(reference.keys) // STRETCH + 1)
        ]
        for index, node in enumerate(reference.nodes[:-1]):
            self._stretch_of(index).setdefault(None, Runner(node, index, 0))
        self._next = 0
        self._choice: Choice | None = None  # of the gesture being played

    @property
    def share_done(self) -> float:
        return self._next / len(self._stretches)

    def run_next_stretch(self) -> bool:
        """False when there is none."""
        if self._next == len(self._stretches):
            return False
        here, self._next = self._next, self._next + 1
        runners = list(self._stretches[here].values())
        if not runners:
            return True
        lag = min(runner.lag for runner in runners)
        if lag < self._least_lag_ahead() + 2 * self._run_up + LEAD_AT_RISK:
            for _ in range(self._effort):
                self._try(self._pick(runners))
        # A lead is worth more tries, and then a search of its own, before it is given up.
        for _ in range(2 * self._effort):
            if self._least_lag_ahead() - lag <= LEAD_AT_RISK:
                return True
            self._try(self._pick(runners))
        if (lead := self._least_lag_ahead() - lag) > LEAD_AT_RISK:
            self._rescue(here, lag + lead - LEAD_AT_RISK, min(lead, MAX_RESCUED_LEAD))
        return True

    def _rescue(self, here: int, worst_lag: float, lead: float) -> None:
        recent = self._stretches[max(here - RESCUE_STRETCHES, 0) : here + 1]
        leaders = [each for stretch in recent for each in stretch.values() if each.lag < worst_lag]
        outcome = search(
            [leader.node.world for leader in leaders],
            self._reference.rejoining((here + 2) * STRETCH) or self._target,
            self._budget.part(lead * RESCUE_STEPS * math.sqrt(self._effort)),
            seed=self._rng.getrandbits(32),
        )
        if route := outcome.route:
            leader = leaders[outcome.start]
            self._enter(leader, self._rollouts.play(leader.node, playing(route)))

    def _stretch_of(self, index: int) -> dict[Hashable, Runner]:
        return self._stretches[self._reference.steps[index] // STRETCH]

    def _least_lag_ahead(self) -> float:
        lags = (runner.lag for ahead in self._stretches[self._next :] for runner in ahead.values())
        return min(chain(lags, [self.winner.cost - self._reference.nodes[-1].cost]))

    def _pick(self, runners: list[Runner]) -> Runner:
        """A runner near the front. What speed is worth is unknown, so its weight is random."""
        rng, nodes = self._rng, self._reference.nodes
        run_up = self._run_up * rng.choice((0, 1, 1, 2))

        def handicap(runner: Runner) -> float:
            player, theirs = runner.node.world.player, nodes[runner.index].world.player
            shortfall = 1 - min(player.vx * (sign(theirs.vx) or 1) / self._top_speed, 1)
            in_air = 0 if player.on_ground else 8
            penalty = 12 * runner.tries + in_air + 10 * rng.random()
            return runner.lag + run_up * shortfall * abs(shortfall) + penalty

        return min(runners, key=handicap)

    def _try(self, runner: Runner) -> None:
        self._choice = None
        gesture = partial(self._gesture, runner)
        kept_up = self._enter(
            runner, self._rollouts.play(runner.node, gesture, self.winner.was_hurt)
        )
        if self._choice:
            self._repertoire.learn(self._choice, kept_up)
        runner.tries += 1

    def _enter(self, runner: Runner, nodes: list[Node]) -> bool:
        """Enter what came of a runner in the stretches ahead. True if it landed in good time."""
        kept_up = False
        for node in nodes:
            if node.arrived:
                if node.cost < self.winner.cost and node.world.steps <= self.winner.world.steps:
                    self.winner = node
                continue
            player = node.world.player
            speed = speed_class(player.vx, self._top_speed)
            kind = speed, player.on_ground, sign(player.vy), player.pose, player.y // self._road
            for index, lag in self._reference.matches(node, runner.index):
                stretch = self._stretch_of(index)
                if (rival := stretch.get(kind)) is None or lag < rival.lag - 0.25:
                    stretch[kind] = Runner(node, index, lag)
                    if node.jolted and player.on_ground and lag < runner.lag + TWITCH_COST:
                        kept_up = True
        return kept_up

    def _gesture(self, runner: Runner, world: World) -> Iterable[Input]:
        reference, rng = self._reference, self._rng
        is_the_route = runner.node is reference.nodes[runner.index]
        if not is_the_route and rng.random() < 0.3:
            steps = rng.randint(40, 120)
            if rng.random() < 0.3:
                return reference.keys_by_time(runner.index, steps)
            return reference.keys_by_place(world, runner.index, steps, rng.choice((0, 0, 3, 8)))
        look = min(runner.index + rng.choice((3, 8, 16, 40)), len(reference.nodes) - 1)
        ours, ahead = world.player, reference.nodes[look].world.player
        way_down = sign(round((ahead.y - ours.y) / self._tile))
        timed = bool(self._movers.near(world))
        guidance = Guidance(sign(ahead.x - ours.x), way_down, partial(self._aim, runner.index))
        hand = Hand(world, guidance, rng)
        if not runner.ran_on and rng.random() < 0.6:
            runner.ran_on = True
            return hand.carry_on()
        self._choice = self._repertoire.choose(world, timed, way_down)
        return self._choice[0](hand)

    def _aim(self, index: int) -> Aim | None:
        """Somewhere that the route stands, a little farther on."""
        ahead = (node.world.player for node in self._reference.nodes[index + 2 : index + 30])
        if not (stands := [(player.x, player.y) for player in ahead if player.on_ground]):
            return None
        place = self._rng.choice(stands)
        return lambda world: place
