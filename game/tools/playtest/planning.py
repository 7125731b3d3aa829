"""What a player means to do next. They rehearse a few plans on a copy of the world.

The first is to carry on along the way that they were following. If that goes wrong, they time its
next chord otherwise, take another known way, or steer, jump, brake, wait or take a run-up. Only
someone who is still at a loss, and has slowed down, asks the solver. All runs share its answers.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, groupby
from math import inf
from typing import NamedTuple

from game.sim.keys import NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World
from game.tools.playtest.blind import danger_avoided
from game.tools.playtest.reflexes import braking, harmed, towards
from game.tools.playtest.route import LONGEST_FLIGHT, Route, place_of, situation
from game.tools.playtest.session import Session
from game.tools.playtest.ways import Match, Waypoint, Ways, follow
from game.tools.solve import Target, search

# All in steps.
HORIZON, LONGEST_PLAN = 60, 180  # a plan ends at its first known foothold after the horizon
CUE_HORIZON, SETTLE = 100, 20  # it also covers a chord that is due so soon, and this long after
GLANCE = 4  # between looks for a known way
STALL = 12  # pushing against something for this long is being stuck
TOLERANCE = 25  # a plan that loses no more than this is as good as the last one
RETIMINGS = -8, 8, -16, -4, 4
RUN_UPS, WAITS = (30, 70, 120, 170), (25, 55, 90, 140)
THINKING, THINKING_AT_REST = 1_200, 4_000  # of rehearsal, for one choice of plan
ONWARD_EFFORT, ANY_WAY_EFFORT = 3_000, 12_000  # of search
SEARCH_PATIENCE = 2_000  # with nothing new, as when something is about to kill the player
SEARCHES_IN_VAIN = 2  # from one place, after which nobody searches from there
BOUNCE = 1.5  # px/step: a change of vy that gravity does not explain


class Intent(NamedTuple):
    """Play these keys, and then follow the way from a waypoint, or from wherever one is met."""

    first: Sequence[Input] = ()
    waypoint: Waypoint | None = None


@dataclass
class Plan:
    end: World
    intent: Intent = Intent()  # noqa: RUF009 (a tuple)
    keys: list[Input] = field(default_factory=list)
    waypoints: list[Waypoint | None] = field(default_factory=list)  # the next, after each step
    arrival: float = inf  # the step at which it would reach the goal; inf if it leads nowhere
    reaches: Waypoint | None = None  # at its end, unless that is the goal
    landing: Point | None = None  # its first foothold after being in the air

    @property
    def works(self) -> bool:
        return self.arrival < inf

    def after(self, steps: int) -> Intent:
        """What is left of it."""
        if steps <= len(self.intent.first):
            return self.intent._replace(first=self.intent.first[steps:])
        point = self.waypoints[steps - 1]
        return Intent((), None if point and point.is_end else point)


class Planner:
    def __init__(self, route: Route, session: Session) -> None:
        self.route, self.ways, self._session = route, Ways(route), session
        self._in_vain = Counter[Hashable]()
        self.danger_avoided = cache(partial(danger_avoided, route))
        # Where the route itself takes a hit, so may a plan.
        self._hits = [step for step, world in enumerate(route.worlds) if harmed(world)]

    @property
    def effort(self) -> int:
        """The steps that have been rehearsed and searched."""
        return self._session.budget.spent

    def plan(
        self,
        world: World,
        intent: Intent,
        expected: float,
        route_step: int,
        has_seen: Callable[[World], bool],
    ) -> Plan | None:
        """None if there is no way on. `expected` is the last plan's arrival.

        `route_step` is where the player last was on the route.
        """
        self._session.check_clock()
        matches = self.ways.matches(world)
        first, following = intent
        if matches and not (first or following):
            following = matches[0].waypoint
        if expected == inf and matches:
            expected = world.steps + matches[0].steps_left
        good, way = expected + TOLERANCE, self._heading(world, following, route_step)
        if first:
            way = first[-1].right - first[-1].left if not following else way
        usual = self._rehearse(world, first, following, way)
        if not first and following and following.cue and following.cue.aim is None:
            usual = self._take_aim(world, following, usual, way)
        if usual.works and usual.arrival <= good:
            return usual
        if harmed(usual.end) and not has_seen(usual.end):
            return replace(usual, keys=usual.keys[:HORIZON], arrival=expected)
        here = None if world.player.in_air else _own_match(matches, following)
        plans, is_at_rest = [], self._is_slow(world) and not world.player.in_air
        until = self.effort + (THINKING_AT_REST if is_at_rest else THINKING)
        for plan in chain([usual], self._other_plans(world, following, matches, way, usual)):
            if plan.works and plan.arrival <= good and _gains(plan, here):
                return plan
            plans.append(plan)
            if self.effort > until:
                break
        plans.sort(key=lambda plan: plan.arrival)
        # A long way to the nearest known one is no better than a search, if there is time for one.
        longest = 2 * HORIZON + SETTLE if self._is_slow(world) and not matches else inf
        useful = (each for each in plans if each.works and len(each.keys) < longest)
        if onward := next((each for each in useful if _gains(each, here)), None):
            return onward
        return self._last_resort(world, plans[0], route_step)

    def _heading(self, world: World, following: Waypoint | None, route_step: int) -> int:
        player = world.player
        if abs(player.vx) >= world.rules.run.fast_threshold:
            return sign(player.vx)
        if following and following.way:
            return sign(following.player.vx) or player.facing
        return self.route.heading(following.route_step if following else route_step)

    def _take_aim(self, world: World, point: Waypoint, usual: Plan, way: int) -> Plan:
        """A route often presses at the last moment. People aim for the middle of the window."""
        if not (point.cue and usual.works and point.cue in usual.waypoints):
            return usual
        good, edges = usual.arrival + 2 * TOLERANCE, []
        for side in (-1, 1):
            room = 0
            for steps in (9, 5, 2):
                if self._rehearse(world, (), point, way, side * steps).arrival <= good:
                    room = steps
                    break
            edges.append(side * room)
        if edges[1] < -edges[0] == 9 and self._rehearse(world, (), point, way, -16).arrival <= good:
            edges[0] = edges[1] - 18 if edges[1] > 2 else -16
        point.cue.aim = round(sum(edges) / 2)
        aimed = self._rehearse(world, (), point, way) if point.cue.aim else usual
        return aimed if aimed.arrival <= good else usual

    def _other_plans(
        self, world: World, point: Waypoint | None, matches: list[Match], way: int, usual: Plan
    ) -> Iterator[Plan]:
        player = world.player

        def after(*keys: Input, then: Waypoint | None = None) -> Plan:
            return self._rehearse(world, keys, then, way)

        for match in matches[:3]:
            if match.waypoint is not point and match.waypoint.way:
                yield after(then=match.waypoint)
        if point and point.cue and point.cue in usual.waypoints[:CUE_HORIZON]:
            for late in RETIMINGS:
                yield self._rehearse(world, (), point, way, (point.cue.aim or 0) + late)
        for match in matches:
            if match.waypoint is not point and not match.waypoint.way:
                yield after(then=match.waypoint)
        jump = player.held.jump and player.in_air
        if point:
            yield after(*[towards(way, jump)] * 30)
        if player.in_air:
            for steering, steps in ((-way, 8), (-way, 20), (0, 30), (-way, 45)):
                yield after(*[towards(steering, jump)] * steps, then=point)
            return
        # Jump a little before the trouble, or at once.
        trouble = len(usual.keys) if not usual.landing and harmed(usual.end) else 0
        for run in sorted({max(trouble - lead, 2) for lead in (14, 26, 99)}, reverse=True):
            yield after(*[towards(way)] * run, *[towards(way, True)] * 35)
        if not self._is_slow(world):
            yield after(*[towards(-way)] * 12, then=point)
        elif matches:
            for steps in WAITS if self._has_movers(world) else ():
                yield after(*[NO_KEYS] * steps, then=matches[-1].waypoint)
            for steps in RUN_UPS:
                yield after(*_backing_off(world, way, steps), towards(way))

    def _has_movers(self, world: World) -> bool:
        near = world.player_box.padded(16 * self.ways.tile, 8 * self.ways.tile)
        return any(each.moves or each.harmful for each in world.stage.entities_within(near))

    def _rehearse(
        self,
        start: World,
        first: Sequence[Input],
        point: Waypoint | None,
        way: int,
        aim: int | None = None,
    ) -> Plan:
        """`first` and `point` are an intent. With no waypoint, the player holds `way`."""
        world = start.copy()
        plan, horizon, stalled, has_flown = (
            Plan(world, Intent(first, point)),
            max(HORIZON, len(first) + SETTLE),
            0,
            False,
        )
        following, cue = None, None
        for step in range(len(first) + LONGEST_PLAN + LONGEST_FLIGHT):
            player = world.player
            if step >= len(first) + LONGEST_PLAN and not player.in_air:
                break
            x, y, vy, was_in_air = player.x, player.y, player.vy, player.in_air
            if not following and step >= len(first) and not (step - len(first)) % GLANCE:
                point = point or self._joinable(world, way)
                if point:
                    following, cue = follow(world, point, aim), point.cue
            if following:
                keys, point = next(following)
                if cue and point is cue and step < len(first) + CUE_HORIZON:
                    horizon = max(horizon, step + SETTLE)
            else:
                keys = first[step] if step < len(first) else towards(way)
            world.step(keys)
            plan.keys.append(keys)
            plan.waypoints.append(point if following else None)
            if world.finished:
                plan.arrival = world.steps
                break
            player = world.player
            is_pushing = (keys.left or keys.right) and player.x == x and player.y == y
            stalled = stalled + 1 if is_pushing and not player.charge else 0
            if following and point and point.is_end:
                if self.ways.on_route(world):
                    plan.arrival, plan.reaches = world.steps + point.steps_left, point
                break
            if stalled > STALL or (harmed(world) and not self._may_be_hit(world, point)):
                break
            has_flown = has_flown or player.in_air
            if player.in_air and vy - player.vy < BOUNCE * world.rules.scale:
                continue
            if has_flown and not player.in_air and not plan.landing:
                plan.landing = place_of(world)
            if cue and point and point.cue is cue:
                due = point.steps_left - cue.steps_left
                if step + due < len(first) + CUE_HORIZON and step < len(first) + 2 * CUE_HORIZON:
                    continue
            is_due = step >= horizon and not stalled and not (keys.jump and "jump" in world.events)
            if is_due and (player.in_air or was_in_air or not step % GLANCE):
                may_be_under = step > horizon + SETTLE
                matches = [m for m in self.ways.matches(world) if may_be_under or not m.is_under]
                if match := _own_match(matches, point):
                    plan.arrival, plan.reaches = world.steps + match.steps_left, match.waypoint
                    break
        self._session.budget.spend(len(plan.keys))
        return plan

    def _may_be_hit(self, world: World, point: Waypoint | None) -> bool:
        if world.player.dead or not point:
            return False
        return any(abs(step - point.route_step) < HORIZON for step in self._hits)

    def _joinable(self, world: World, way: int) -> Waypoint | None:
        matches = () if world.player.in_air else self.ways.matches(world)
        points = (match.waypoint for match in matches)
        return next((point for point in points if point.player.vx * way >= 0), None)

    def _is_slow(self, world: World) -> bool:
        return abs(world.player.vx) <= world.rules.run.walk_speed

    def _last_resort(self, world: World, usual: Plan, route_step: int) -> Plan | None:
        """Let a flight end, or slow down; and then search."""
        player = world.player
        if not player.in_air and self._is_slow(world):
            return self._search(world, usual, route_step)
        if player.in_air or not (harmed(usual.end) or usual.landing):
            return usual
        plan = Plan(world.copy())
        while len(plan.keys) < HORIZON and not (plan.keys and self._is_slow(plan.end)):
            plan.keys.append(braking(plan.end))
            plan.waypoints.append(None)
            plan.end.step(plan.keys[-1])
        return usual if usual.works and (plan.end.player.in_air or plan.end.player.dead) else plan

    def _search(self, world: World, usual: Plan, route_step: int) -> Plan | None:
        """For a way to the route: past the trouble if the player is on it, or else anywhere."""
        ways, here = self.ways, self.ways.on_route(world)
        fallback = usual if usual.works and not here else None
        if self._in_vain[situation(world)] >= SEARCHES_IN_VAIN:
            return fallback
        onward, any_way = route_step + SETTLE, max(route_step - 600, 0)
        if here:
            trouble = usual.waypoints[-1] or here
            past = min(trouble.route_step, here.route_step + HORIZON)
            onward = any_way = max(here.route_step, past) + SETTLE
        for first, effort in ((onward, ONWARD_EFFORT), (any_way, ANY_WAY_EFFORT)):
            target = ways.rejoining(first, onward + 400)
            outcome = search(
                [world],
                target,
                self._session.budget.part(effort),
                patience=SEARCH_PATIENCE,
                seed=effort + self._in_vain[situation(world)],
            )
            self._session.check_clock()
            if outcome.route:
                way = Route([world], _without_dawdling(world, outcome.route, target))
                points = ways.add(way, ways.on_route(way.worlds[-1]) or ways.route[-1])
                arrival = world.steps + points[0].steps_left
                return Plan(
                    way.worlds[-1], Intent(), way.keys, [*points[1:], points[-1].next], arrival
                )
        self._in_vain[situation(world)] += 1
        return fallback


def _own_match(matches: list[Match], following: Waypoint | None) -> Match | None:
    """On the way that is being followed, if the player is on it, or else on the best."""
    own = (each for each in matches if following and each.waypoint.way == following.way)
    return next(own, matches[0] if matches else None)


def _gains(plan: Plan, here: Match | None) -> bool:
    """Whether it ends nearer the goal. Otherwise a player could go round in circles."""
    return not (here and plan.reaches) or plan.reaches.steps_left < here.waypoint.steps_left - STALL


def _backing_off(start: World, way: int, steps: int) -> Iterator[Input]:
    """For a run-up. It ends early at a wall, or at something that throws the player forward."""
    world = start.copy()
    for step in range(steps):
        world.step(towards(-way))
        yield towards(-way)
        if step > SETTLE and world.player.vx * way >= 0:
            return


def _without_dawdling(start: World, keys: list[Input], target: Target) -> list[Input]:
    """A search's answer, without each long hold that it can do without."""
    world, kept = start.copy(), list[Input]()
    while keys:
        length = len(list(next(groupby(keys))[1]))
        trial = world.copy()
        for step, each in enumerate(keys[length:] if length >= STALL else (), 1):
            trial.step(each)
            if harmed(trial):
                break
            if target.reached(trial):
                keys, length = keys[length : length + step], 0
                break
        for each in keys[:length]:
            world.step(each)
        kept, keys = kept + keys[:length], keys[length:]
    return kept
