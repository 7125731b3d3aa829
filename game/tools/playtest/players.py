"""A modelled player's run through a level: plan, play it with human hands, look, and plan again."""

import math
from random import Random

from game.config.schema import STEPS_PER_SECOND
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.tools.playtest.findings import Miss, Run
from game.tools.playtest.hands import Hands, as_played
from game.tools.playtest.planning import Intent, Plan, Planner
from game.tools.playtest.reflexes import cause_of_harm, harmed, has_fallen
from game.tools.playtest.route import place_of
from game.view.camera import Camera

# All in steps.
LOOK_AHEAD = 40  # a new plan is made while this much of the last is left
SETBACK = STEPS_PER_SECOND  # a plan that arrives this much later than the last means a miss
PAST = 20  # of the route: this far beyond the place of a miss is past it, and before it is back
OFF_ROUTE = 5 * STEPS_PER_SECOND  # after this long, a miss is not blamed on leaving the route
PATIENCE = 45 * STEPS_PER_SECOND  # with no progress, after which a player gives up
MOST_TRIES = 8  # or after so many misses
MOST_EFFORT = 60_000  # or so much planning
RUN_IN = 45  # before a place that is tried alone
SAMPLE = 4  # between looks at where on the route the player is
DEAD_END = "a dead end"


def play_through(hands: Hands, planner: Planner, seed: int) -> Run:
    return _Playthrough(hands, planner, Random(f"{hands.name} {seed}"), 0).play()


def try_once(hands: Hands, planner: Planner, route_step: int, seed: int) -> bool:
    """Whether a player who comes along the route gets past its place at that step."""
    earlier = (step for step in planner.route.footholds if step <= route_step - RUN_IN)
    rng = Random(f"{hands.name} {route_step} {seed}")
    return _Playthrough(hands, planner, rng, max(earlier, default=0)).gets_past(route_step)


class _Playthrough:
    def __init__(self, hands: Hands, planner: Planner, rng: Random, route_step: int) -> None:
        self._hands, self._planner, self._rng, self._run = hands, planner, rng, Run()
        self._note_progress(route_step)
        self._start_from(planner.route.worlds[route_step].copy(), route_step)
        self._views = [self._camera.area()] * hands.reaction  # what it showed, at each step

    def _start_from(self, world: World, route_step: int) -> None:
        self._world, self._camera = world, Camera(world)
        self._intent = Intent()
        self._expected, self._last_stood = math.inf, place_of(world)
        self._run.lives.append(range(route_step, route_step))
        self._note_foothold(route_step)

    def play(self) -> Run:
        while not self._world.finished:
            self._take_turn()
        self._reach(len(self._planner.route.keys) + PAST + 1)
        return self._run

    def gets_past(self, route_step: int) -> bool:
        while not (self._world.finished or self._route_step > route_step + PAST):
            self._take_turn()
            if any(miss.failed for miss in self._run.misses) or self._run.gave_up:
                return False
        return True

    def _take_turn(self) -> None:
        is_spent = self._run.steps > self._last_step or self._planner.effort > self._last_effort
        if is_spent or self._tries >= MOST_TRIES:
            self._give_up()
        elif self._world.player.dead:
            self._respawn()
        elif plan := self._planner.plan(
            self._world, self._intent, self._expected, self._route_step, self._foresees
        ):
            self._carry_out(plan)
        else:  # a person would press the key that goes back to the checkpoint
            self._world.kill()
            self._note_harm(DEAD_END)

    def _has_seen(self, area: Box) -> bool:
        """Whether the camera showed any of it, at least a reaction time ago."""
        return any(map(area.overlaps, self._views[-self._hands.reaction :: -10]))

    def _foresees(self, harm: World) -> bool:
        x, y = place_of(harm)
        return self._has_seen(Box(x, -math.inf if has_fallen(harm) else y, x, y))

    def _waits_to_see(self, plan: Plan, steps: int) -> bool:
        """Nobody jumps for a danger that is not yet in view, though the route does."""
        points = () if plan.intent.first else plan.waypoints[: steps + self._hands.reaction]
        cues = (each for each in points if each and each.cue is each and not each.way)
        cue = next(cues, None)
        danger = cue and self._planner.danger_avoided(cue.route_step)
        if not danger or self._has_seen(danger):
            return False
        before = plan.keys[: plan.waypoints.index(cue) + 1]
        for step, keys in enumerate([*before, *before[-1:] * LOOK_AHEAD], 1):
            self._intent = plan.after(min(step, len(before)))
            if not self._play([keys]) or self._has_seen(danger):
                break
        return True

    def _carry_out(self, plan: Plan) -> None:
        world, hands = self._world, self._hands
        if plan.works:
            if plan.arrival > self._expected + SETBACK:
                self._miss(plan.landing if world.player.in_air and plan.landing else None)
            self._expected = plan.arrival
        steps = max(len(plan.keys) - LOOK_AHEAD, 10)
        if not plan.works:
            steps = min(steps, LOOK_AHEAD if world.player.in_air else hands.reaction)
        if plan.works and self._waits_to_see(plan, steps):
            return
        played, covered = as_played(hands, world.player.held, plan.keys, steps, self._rng)
        self._intent = plan.after(covered) if plan.works else Intent()
        self._play(played)

    def _play(self, played: list[Input]) -> bool:
        """Whether the player is still on the way."""
        world = self._world
        for keys in played:
            self._step(keys)
            if harmed(world):
                self._note_harm(cause_of_harm(world))
                self._intent = Intent()
            if world.finished or world.player.dead:
                return False
        return not harmed(world)

    def _step(self, keys: Input) -> None:
        world, stood = self._world, not self._world.player.in_air
        world.step(keys)
        self._run.steps += 1
        if not (world.player.in_air or world.player.dead):
            self._last_stood = place_of(world)
        if world.warped:
            self._camera.snap(world)
        self._camera.follow(world)
        self._views.append(self._camera.area())
        is_due = not ((stood and self._run.steps % SAMPLE) or world.player.dead)
        if is_due and (point := self._planner.ways.on_route(world)):
            self._reach(point.route_step)
        elif not self._run.steps % SAMPLE:
            self._since_foothold.append(place_of(world))
            if world.player.pose == "swim" and not self._planner.route.swims_near(self._route_step):
                miss = self._miss()
                if not miss.splash:
                    miss.splash, miss.splashed_at = place_of(world), self._run.steps

    def _note_progress(self, route_step: int) -> None:
        self._farthest, self._tries = route_step, 0
        self._last_step = self._run.steps + PATIENCE
        self._last_effort = self._planner.effort + MOST_EFFORT

    def _note_foothold(self, route_step: int) -> None:
        self._route_step, self._stood_at = route_step, place_of(self._world)
        self._lag, self._since_foothold = self._run.steps - route_step, [self._stood_at]

    def _reach(self, route_step: int) -> None:
        run, places = self._run, self._since_foothold
        lag = run.steps - route_step
        if route_step > self._farthest + PAST:
            self._note_progress(route_step)
        for miss in run.misses:
            if miss.cost is None and route_step > miss.route_step + PAST:
                miss.cost = max(lag - miss.lag, self._steps_lost_swimming(miss))
            elif miss.cost is None and route_step < miss.route_step - PAST:
                miss.went_back = True
        lost = min(lag - self._lag, len(places) * SAMPLE) / len(places)
        run.delays += [(place, lost) for place in places if lost > 0]
        run.lives[-1] = range(run.lives[-1].start, max(run.lives[-1].stop, route_step))
        self._note_foothold(route_step)

    def _steps_lost_swimming(self, miss: Miss) -> int:
        """A swim is slow even if it comes out at a much later part of the route."""
        if not miss.splash:
            return 0
        top_speed = max(self._world.rules.run.top_speed, 1)
        running = math.dist(miss.splash, place_of(self._world)) / top_speed
        return round(self._run.steps - miss.splashed_at - running)

    def _miss(self, end: Point | None = None) -> Miss:
        """A new one, unless this is more trouble from the last."""
        run, here = self._run, place_of(self._world)
        last = run.misses[-1] if run.misses and run.misses[-1].cost is None else None
        is_more = last and last.lag == self._lag and not last.died  # no foothold since
        if last and (is_more or not (last.died or last.went_back)):
            return last
        for miss in run.misses:
            if miss.cost is None and abs(miss.route_step - self._route_step) <= PAST:
                miss.cost = self._lag - miss.lag
        is_recent = len(self._since_foothold) * SAMPLE < OFF_ROUTE
        place = self._stood_at if is_recent else self._last_stood
        run.misses.append(Miss(place, self._route_step, self._lag, end or here))
        self._tries += 1
        return run.misses[-1]

    def _note_harm(self, cause: str) -> None:
        world = self._world
        miss = self._miss()
        miss.cause, miss.died, miss.end = cause, world.player.dead, place_of(world)
        if miss.died:
            self._run.deaths.append(miss.end)

    def _respawn(self) -> None:
        world, route = self._world, self._planner.route
        while world.player.dead:
            world.step(NO_KEYS)
            self._run.steps += 1
        passed = (step for step in route.footholds if step <= self._farthest + OFF_ROUTE)
        self._start_from(world, route.nearest(place_of(world), passed))

    def _give_up(self) -> None:
        """The run counts as unfinished, but goes on from farther along, to try the rest."""
        run, route = self._run, self._planner.route
        run.gave_up.append(run.misses[-1].place if self._tries else place_of(self._world))
        later = (step for step in route.footholds if step > self._farthest + 3 * PAST)
        step = next(later, len(route.keys))
        for miss in run.misses:
            if miss.cost is None:
                miss.cost, miss.went_back = run.steps - miss.route_step - miss.lag, True
        self._note_progress(step)
        self._start_from(route.worlds[step].copy(), step)
