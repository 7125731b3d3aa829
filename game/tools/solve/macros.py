"""Macro actions: a few holds of keys in a row, and the policy that chooses among them.

A macro is a pattern of keys, and knows nothing of what the rules make of it. `random_keys` can
make any pattern, so a new move needs nothing here; the others only make likely patterns common.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import repeat
from random import Random
from typing import NamedTuple, TypeAlias

from game.config.schema import Config
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Point
from game.sim.world import World
from game.tools.solve.rollout import JOLT, MIN_HOLD

LONGEST_FLIGHT, LONGEST_WALK = 120, 200  # steps
LONGEST_WAIT = 1200  # steps

Keys: TypeAlias = Iterator[Input]
Aim: TypeAlias = Callable[[World], Point]  # where something is, which may move


class Guidance(NamedTuple):
    """Where a search would like the player to go."""

    way: int  # along x: -1, 0 or 1
    way_down: int  # along y
    pick_aim: Callable[[], Aim | None]


@cache
def keys(way: int, jump: bool = False, way_down: int = 0) -> Input:
    return Input(left=way < 0, right=way > 0, up=way_down < 0, down=way_down > 0, jump=jump)


def jump_range(rules: Config, speed: float, height: float) -> float:
    """Roughly how far a plain jump with forward held has gone when it comes down to a height."""
    gravity, run = max(rules.air.gravity, 1e-3), rules.run
    rise = rules.jump.speed / gravity
    drop = max(rules.jump.speed * rise / 2 - height, 0)
    steps = rise + math.sqrt(2 * drop / max(gravity * rules.air.fall_multiplier, 1e-3))
    if run.model != "momentum":
        return run.top_speed * steps
    return (
        min(max(speed, 0) + run.acceleration * rules.air.control * steps / 2, run.top_speed) * steps
    )


class Macros:
    """Each public method is a macro. It yields keys step by step, watching the world."""

    def __init__(self, world: World, guidance: Guidance, rng: Random) -> None:
        self._world, self._guidance, self._rng = world, guidance, rng
        going = sign(world.player.vx) or rng.choice((-1, 1))
        luck = rng.random()
        self._way = (
            guidance.way if guidance.way and luck < 0.6 else going if luck < 0.85 else -going
        )

    def carry_on(self) -> Keys:
        """The first thing that anyone would try."""
        guidance, player = self._guidance, self._world.player
        if self._world.rules.world.top_down:
            return self._push(keys(guidance.way, False, guidance.way_down), 40)
        self._way = guidance.way or sign(player.vx) or self._way
        return self._run(120)

    def keep_speed(self) -> Keys:
        """A jump that keeps up speed."""
        self._way = self._guidance.way or self._way
        if not self._world.player.on_ground:
            yield from self.steer()
        elif self._maybe(0.75):
            yield from self.leap()
        else:  # a touch of the brake, to land sooner
            yield from self._take_run_up(self._way)
            yield from self._jump(self._way, self._span(MIN_HOLD, 40))
            yield from self._fly(keys(-self._way, True), self._span(MIN_HOLD, 24))
            yield from self._fly(keys(self._way, True))
        yield from self._push(keys(self._way), 12)

    def run(self) -> Keys:
        return self._run(self._span(8, 200))

    def leap(self) -> Keys:
        way = self._way
        if self._world.player.on_ground:
            yield from self._take_run_up(way)
        yield from self._jump(way, 40 if self._maybe(0.6) else self._span(MIN_HOLD, 30))
        yield from self._fly(keys(way, self._rising_on_jump()))

    def hop(self) -> Keys:
        """A jump that changes its mind on the way."""
        yield from self._jump(self._rng.choice((self._way, 0, -self._way)), self._span(6, 40))
        yield from self.steer()

    def steer(self) -> Keys:
        jump = self._rising_on_jump() and self._maybe(0.8)
        yield from self._fly(keys(self._way, jump), self._span(MIN_HOLD, 60))
        yield from self._fly(keys(self._rng.choice((-1, 0, 1)), jump and self._rising_on_jump()))

    def aim(self) -> Keys:
        """Make for a place, mostly with a jump, and brake in time to stop there."""
        aim, player = self._guidance.pick_aim(), self._world.player
        if aim is None:
            yield from self.leap()
            return
        jump = player.on_ground or self._rising_on_jump()
        if jump and player.on_ground:
            yield from self._run_into_range(aim)
            yield from self._jump(self._toward(aim), MIN_HOLD)
        for _ in range(LONGEST_FLIGHT // MIN_HOLD):
            way, flew = self._toward(aim), not self._world.player.on_ground
            yield from repeat(keys(way, jump), MIN_HOLD)
            if self._world.player.on_ground and (flew or not way):
                return

    def go_to(self) -> Keys:
        """Come to rest above or below a place, and then press towards it."""
        aim, world = self._guidance.pick_aim(), self._world
        if aim is None:
            yield from self.point()
            return
        for _ in range(LONGEST_WALK // MIN_HOLD):
            if not (way := self._toward(aim)):
                break
            x = world.player.x
            yield from repeat(keys(way), MIN_HOLD)
            if world.player.x == x:
                break
        yield from self._point(0, sign(aim(world)[1] - world.player.y))

    def long_run_up(self) -> Keys:
        """Take a run-up."""
        steps = self._span(10, 160)
        yield from self._push(keys(-self._way), steps)
        yield from self._run(2 * steps + 20)

    def double_back(self) -> Keys:
        """Run on a little, then hold back until the run goes the other way."""
        going = sign(self._world.player.vx) or -self._way
        yield from self._push(keys(going), self._span(MIN_HOLD, 60))
        yield from self._push(keys(-going), 120, patience=MIN_HOLD)

    def brake_and_jump(self) -> Keys:
        """Hold back for a moment, then jump."""
        going = sign(self._world.player.vx) or self._way
        yield from repeat(keys(-going), self._span(MIN_HOLD, 24))
        way = self._rng.choice((going, going, 0, -going))
        yield from self._jump(way, MIN_HOLD)
        yield from self._fly(keys(way, True))

    def duck(self) -> Keys:
        way = self._rng.choice((self._way, 0))
        if self._maybe(0.25):
            yield from self._jump(way, MIN_HOLD, way_down=1)
        else:
            yield from self._push(keys(way, False, 1), self._span(12, 120))
        yield from self._run(self._span(MIN_HOLD, 60))

    def crouch(self) -> Keys:
        """Stop, facing the way, and hold down for a good while before setting off."""
        world, way = self._world, self._way
        for _ in range(LONGEST_FLIGHT):
            if world.player.vx * way >= 0 and world.player.facing == way:
                break
            yield keys(way)
        yield from repeat(keys(0, False, 1), self._span(40, 120))
        yield from repeat(NO_KEYS, MIN_HOLD)
        yield from self._run(self._span(20, 80))

    def reach_up(self) -> Keys:
        way = self._rng.choice((self._way, 0))
        yield from self._push(keys(way, False, -1), self._span(20, 200), patience=MIN_HOLD)

    def point(self) -> Keys:
        """Press the very way that the guidance points, up or down too, with or without a jump."""
        way = self._guidance.way if self._maybe(0.6) else -sign(self._world.player.vx)
        return self._point(way, self._guidance.way_down)

    def _point(self, way: int, way_down: int) -> Keys:
        if self._maybe(0.5):
            yield from self._jump(way, self._span(MIN_HOLD, 40), way_down)
        else:
            yield from self._push(keys(way, False, way_down), self._span(20, 200), MIN_HOLD)
        yield from self._fly(keys(way, self._rising_on_jump()))

    def mash_jump(self) -> Keys:
        """Press jump again and again."""
        beat = self._span(MIN_HOLD, 16)
        for _ in range(self._span(2, 8)):
            yield from self._jump(self._way, beat)
            yield from repeat(keys(self._way), MIN_HOLD)

    def wall_jumps(self) -> Keys:
        """Jump, and jump again the other way whenever something stops the flight."""
        way = self._way
        for _ in range(self._span(2, 10)):
            yield from self._jump(way, MIN_HOLD)
            if self._world.player.on_ground:
                return
            way = sign(self._world.player.vx) or way
            yield from self._fly(keys(way, True), until_stopped=True)
            if self._world.player.on_ground or self._world.player.vx:
                return
            way = -way

    def wait(self) -> Keys:
        steps = self._span(8, 240) if self._maybe(0.85) else self._span(240, LONGEST_WAIT)
        return repeat(NO_KEYS if self._maybe(0.75) else keys(self._way), steps)

    def random_keys(self) -> Keys:
        rng, actions = self._rng, self._world.stage.actions
        for _ in range(rng.randint(1, 3)):
            way, way_down = rng.choice((self._way, 0, -self._way)), rng.choice((0, 0, 1, -1))
            if self._maybe(0.1):
                held = Input.of([each for each in actions if self._maybe(0.4)]).changed(
                    restart=False
                )
                yield from repeat(held, self._span(MIN_HOLD, 60))
            elif self._maybe(0.45):
                yield from self._jump(way, self._span(MIN_HOLD, 40), way_down)
            else:
                held = keys(way, False, way_down).changed(walk=self._maybe(0.15))
                yield from repeat(held, self._span(MIN_HOLD, 60))
        yield from self._fly(keys(self._way, self._rising_on_jump()))

    def roam(self) -> Keys:
        """Seen from above, there is no jump and no ground."""
        guidance, choice = self._guidance, self._rng.choice
        way = guidance.way if self._maybe(0.5) else choice((-1, 0, 1))
        way_down = guidance.way_down if self._maybe(0.5) else choice((-1, 0, 1))
        return self._push(keys(way, False, way_down), self._span(MIN_HOLD, 80), patience=1)

    def _take_run_up(self, way: int) -> Keys:
        """Perhaps none, and at most to the brink."""
        if self._maybe(0.45):
            return
        if abs(self._world.player.vx) < self._world.rules.run.top_speed / 8 and self._maybe(0.25):
            yield from self._push(keys(-way), self._span(8, 30))
        for held in self._push(keys(way), 70 if self._maybe(0.4) else self._span(MIN_HOLD, 40)):
            if not self._world.player.on_ground:
                return
            yield held

    def _run_into_range(self, aim: Aim) -> Keys:
        """Until a plain jump would carry to the aim, or the ground ends."""
        world = self._world
        way = sign(aim(world)[0] - world.player.x)
        margin = 1 + self._rng.random() / 2

        def is_in_range() -> bool:
            (x, y), player = aim(world), world.player
            return (
                jump_range(world.rules, player.vx * way, player.y - y)
                >= margin * (x - player.x) * way
            )

        if (
            not is_in_range()
            and world.player.vx * way < world.rules.run.walk_speed / 2
            and self._maybe(0.3)
        ):
            yield from self._push(keys(-way), self._span(12, 40))
        for held in self._push(keys(way), LONGEST_WALK):
            if not world.player.on_ground or is_in_range():
                return
            yield held

    def _run(self, steps: int) -> Keys:
        yield from self._push(keys(self._way, self._rising_on_jump()), steps)
        yield from self._fly(keys(self._way))

    def _push(self, held: Input, steps: int, patience: int | None = None) -> Keys:
        """Hold keys, but not against a wall: give up after `patience` steps in one place.

        A wind-up is not being stuck.
        """
        world, still = self._world, 0
        patience = patience or (2 if held.left or held.right else steps)
        for _ in range(steps):
            before = world.player.x, world.player.y, world.player.charge
            yield held
            after = world.player.x, world.player.y, world.player.charge
            still = still + 1 if after == before else 0
            if still >= patience:
                return

    def _jump(self, way: int, steps: int, way_down: int = 0) -> Keys:
        if self._world.player.held.jump:  # a jump needs the key to go down
            yield from repeat(keys(way), 1 if self._maybe(0.05) else MIN_HOLD)
        yield from repeat(keys(way, True, way_down), MIN_HOLD)
        yield from self._fly(keys(way, True, way_down), steps - MIN_HOLD)

    def _fly(self, held: Input, steps: int = LONGEST_FLIGHT, until_stopped: bool = False) -> Keys:
        """Hold keys until the player lands, or hangs on something."""
        world = self._world
        jolt = JOLT * world.stage.config.scale
        for _ in range(steps):
            player = world.player
            if player.on_ground:
                return
            x, y, vx, vy = player.x, player.y, player.vx, player.vy
            yield held
            player = world.player
            if player.x == x and player.y == y and player.vy == vy:
                return
            if until_stopped and not player.vx and abs(vx) > jolt / 4:
                return

    def _toward(self, aim: Aim) -> int:
        """The key that brings the player to rest at the aim soonest."""
        player, rules = self._world.player, self._world.rules
        gap, speed = aim(self._world)[0] - player.x, abs(player.vx)
        slack = rules.body.width / 2
        if rules.run.model != "momentum":
            return sign(gap) if abs(gap) > slack else 0
        braking = max(rules.run.deceleration + rules.run.brake, 1e-3)
        if gap * player.vx > 0 and speed * (speed / 2 / braking + MIN_HOLD / 2) >= abs(gap) - slack:
            return -sign(gap) if speed > braking * MIN_HOLD / 2 else 0
        return sign(gap) if abs(gap) > slack else 0

    def _rising_on_jump(self) -> bool:
        player = self._world.player
        return player.held.jump and not player.on_ground

    def _maybe(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _span(self, low: int, high: int) -> int:
        """Short spans are likelier than long ones."""
        luck = self._rng.random()
        return low + int((high - low + 1) * luck * luck)


Macro: TypeAlias = Callable[[Macros], Keys]

# How often each macro is made, until the level has shown which ones work.
FROM_ABOVE: dict[Macro, float] = {Macros.roam: 16, Macros.wait: 3, Macros.random_keys: 2}
ON_GROUND: dict[Macro, float] = {
    Macros.leap: 22,
    Macros.aim: 18,
    Macros.run: 14,
    Macros.point: 6,
    Macros.go_to: 8,
    Macros.hop: 6,
    Macros.long_run_up: 4,
    Macros.double_back: 3,
    Macros.brake_and_jump: 7,
    Macros.duck: 7,
    Macros.crouch: 3,
    Macros.reach_up: 4,
    Macros.wall_jumps: 5,
    Macros.mash_jump: 1,
    Macros.wait: 10,
    Macros.random_keys: 6,
}
IN_AIR: dict[Macro, float] = {
    Macros.steer: 16,
    Macros.aim: 20,
    Macros.leap: 12,
    Macros.wall_jumps: 16,
    Macros.point: 8,
    Macros.mash_jump: 6,
    Macros.duck: 5,
    Macros.reach_up: 6,
    Macros.random_keys: 8,
}


MIN_BIAS, MAX_BIAS = 0.25, 8
THROUGH_THE_FLOOR = 50

Choice: TypeAlias = tuple[Macro, bool]  # and whether it is made on the ground


class MacroPolicy:
    """Macros that have led somewhere new in this level are chosen more often."""

    def __init__(self, rng: Random, keep_speed_weight: float = 0) -> None:
        """`keep_speed_weight` is the weight of the macro that keeps up speed."""
        self._rng, self._keep_speed_weight = rng, keep_speed_weight
        self._tries, self._finds = Counter[Choice](), Counter[Choice]()

    def choose(self, world: World, timed: bool, way_down: int, stuck: bool = False) -> Choice:
        """Waiting is of use only where things are `timed`. When `stuck`, half are unweighted."""
        on_ground = world.player.on_ground
        table = FROM_ABOVE if world.rules.world.top_down else ON_GROUND if on_ground else IN_AIR
        if on_ground and way_down > 0 and table is ON_GROUND:  # the way leads through the floor
            table = table | {Macros.point: THROUGH_THE_FLOOR, Macros.go_to: THROUGH_THE_FLOOR}
        if self._keep_speed_weight and table is not FROM_ABOVE:
            table = table | {Macros.keep_speed: self._keep_speed_weight}
        choices = [(pattern, on_ground) for pattern in table if timed or pattern is not Macros.wait]
        if stuck and self._rng.random() < 0.5:
            return self._rng.choice(choices)
        usual = (self._finds.total() + 1) / (self._tries.total() + 10)
        weights = [table[choice[0]] * self._bias(choice, usual) for choice in choices]
        return self._rng.choices(choices, weights)[0]

    def learn(self, choice: Choice, found_something: bool) -> None:
        self._tries[choice] += 1
        if found_something:
            self._finds[choice] += 1

    def _bias(self, choice: Choice, usual: float) -> float:
        ratio = (self._finds[choice] + 1) / (self._tries[choice] * usual + 1)
        return min(max(ratio * ratio, MIN_BIAS), MAX_BIAS)
