"""Macro actions: a few holds of keys in a row, as a player would make them.

A macro is a pattern of keys, and knows nothing of what the rules make of it. `random_keys` can
make any pattern, so a new move needs nothing here; the others only make likely patterns common.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import repeat
from random import Random
from typing import NamedTuple, TypeAlias

from game.config.schema import TILE, Config
from game.sim.entities.entity import Entity
from game.sim.keys import BASIC_ACTIONS, NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.tools.solve.rollout import JOLT, MIN_HOLD
from game.tools.solve.surroundings import START_AGAIN, Around, extra_actions

LONGEST_FLIGHT, LONGEST_WALK = 120, 200  # steps
LONGEST_PUSH, LONGEST_WAIT = 600, 1200  # steps
MAX_PAGES = 100  # of one speech

Keys: TypeAlias = Iterator[Input]
Aim: TypeAlias = Callable[[World], Point]  # where something is, which may move


class Guidance(NamedTuple):
    """Where a search would like the player to go."""

    way: int  # along x: -1, 0 or 1
    way_down: int  # along y
    pick_aim: Callable[[], Aim | None]
    around: Around = Around()


class Choice(NamedTuple):
    macro: "Macro"
    on_ground: bool
    action: str = ""  # the extra one that it presses


@cache
def keys(way: int, jump: bool = False, way_down: int = 0) -> Input:
    return Input(left=way < 0, right=way > 0, up=way_down < 0, down=way_down > 0, jump=jump)


@cache
def _plus(held: Input, action: str) -> Input:
    return Input.of(held.held | {action})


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
        self._action = ""
        going = sign(world.player.vx) or rng.choice((-1, 1))
        luck = rng.random()
        self._way = (
            guidance.way if guidance.way and luck < 0.6 else going if luck < 0.85 else -going
        )

    def play(self, choice: Choice) -> Keys:
        self._action = choice.action
        return choice.macro(self)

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
        rng, actions = self._rng, (*BASIC_ACTIONS, *extra_actions(self._world.stage))
        for _ in range(rng.randint(1, 3)):
            way, way_down = rng.choice((self._way, 0, -self._way)), rng.choice((0, 0, 1, -1))
            if self._maybe(0.1):
                held = Input.of({each for each in actions if self._maybe(0.4)} - {*START_AGAIN})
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

    def act(self) -> Keys:
        """Press the action with one of the eight ways, or none, and then steer."""
        guidance, jump, way = self._guidance, self._rising_on_jump(), self._way
        ways = [(0, -1), (way, -1), (way, 0), (way, 1), (0, 1), (0, 0)]
        weights = (12, 4, 1, 1, 1, 1) if guidance.way_down < 0 else (3, 5, 8, 2, 1, 1)
        way, way_down = self._rng.choices(ways, weights)[0]
        steps = MIN_HOLD if self._maybe(0.7) else self._span(MIN_HOLD, 60)
        if self._action in self._world.player.held.held:
            yield from repeat(keys(way, jump), MIN_HOLD)
        yield from repeat(_plus(keys(way, jump, way_down), self._action), steps)
        if self._world.player.on_ground:
            yield from self._push(keys(way), self._span(8, 40))
        else:
            yield from self.aim() if self._maybe(0.3) else self._fly(keys(self._way, jump))

    def jump_and_act(self) -> Keys:
        """Mostly at the top of the jump, for height, or as late as may be, for distance."""
        world, way = self._world, self._way if self._maybe(0.8) else 0
        if way:
            yield from self._take_run_up(way)
        floor, luck = world.player.y, self._rng.random()
        yield from self._jump(way, MIN_HOLD)
        for held in self._fly(
            keys(way, True), LONGEST_FLIGHT if luck < 0.75 else self._span(0, 40)
        ):
            if world.player.vy >= 0 and (luck < 0.5 or world.player.y >= floor):
                break
            yield held
        yield from self.act()

    def act_on_the_move(self) -> Keys:
        """Tap the action all through a run or a jump."""
        from_above, beat = self._world.rules.world.top_down, self._span(MIN_HOLD, 16)
        move = self.roam if from_above else self._rng.choice((self.run, self.leap, self.aim))
        for step, held in enumerate(move()):
            yield held if step // beat % 2 else _plus(held, self._action)

    def attack(self) -> Keys:
        """Face something, come within some range of it, and press the action again and again."""
        world, target = self._world, self._pick(self._guidance.around.targets)
        tiles = self._rng.choice((0.5, 1, 2, 5, math.inf))
        within = tiles * TILE * world.stage.config.scale
        jumps, aims_y = self._maybe(0.3), world.rules.world.top_down or self._maybe(0.15)
        press = MIN_HOLD if self._maybe(0.85) else self._span(MIN_HOLD, 120)  # it may charge up
        for _ in range(self._span(3, 30) if press == MIN_HOLD else 2):
            if world.is_removed(target):
                break
            box, player = world.box_of(target), world.player
            way = sign(box.centre[0] - player.x)
            if player.facing == way and max(box.left - player.x, player.x - box.right) < within:
                way = 0
            jump = jumps and (player.vy < 0 or not player.held.jump)
            held = keys(way, jump, self._way_down_to(box) if aims_y else 0)
            yield from repeat(held, self._span(MIN_HOLD, 8))
            yield from repeat(_plus(held, self._action), press)
        yield from repeat(NO_KEYS, self._span(MIN_HOLD, 60))  # a shot takes time to land

    def interact(self) -> Keys:
        """Stop at something, and press up until it has no more to say."""
        world, entity = self._world, self._pick(self._guidance.around.usable)
        for _ in range(LONGEST_WALK // MIN_HOLD):
            if world.can_interact(entity):
                break
            way, before = self._toward(lambda world: world.box_of(entity).centre), world.player_box
            way_down = self._way_down_to(world.box_of(entity)) if world.rules.world.top_down else 0
            yield from repeat(keys(way, False, way_down), MIN_HOLD)
            if world.player_box == before:
                return
        for _ in range(MAX_PAGES):
            yield from repeat(keys(0, False, -1), MIN_HOLD)
            yield from repeat(NO_KEYS, MIN_HOLD)
            if not world.player.speech:
                return

    def shove(self) -> Keys:
        """Walk into a block, and keep on."""
        world = self._world
        box = world.box_of(self._pick(self._guidance.around.pushable))
        way_down = self._way_down_to(box) if world.rules.world.top_down else 0
        held = keys(0 if way_down else sign(box.centre[0] - world.player.x), False, way_down)
        return self._push(held, LONGEST_PUSH if self._maybe(0.5) else self._span(20, 200), 20)

    def _pick(self, entities: Sequence[Entity]) -> Entity:
        """One that is still there, and rather a near one."""
        world = self._world
        some = self._rng.choices([each for each in entities if not world.is_removed(each)], k=2)
        here = world.player_box.centre
        return min(some, key=lambda each: math.dist(world.box_of(each).centre, here))

    def _way_down_to(self, box: Box) -> int:
        y = self._world.player_box.centre[1]
        return -1 if y > box.bottom else 1 if y < box.top else 0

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
