"""What the search does with the keys: a few holds in a row, as a hand would make them.

A gesture is a pattern of keys, and knows nothing of what the rules make of it. `improvise` can
make any pattern, so a new move needs nothing here; the others only make likely patterns common.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import repeat
from random import Random
from typing import NamedTuple, TypeAlias

from game.sim.keys import NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.world import World
from game.tools.solve.rollout import JOLT, TWITCH

LONGEST_FLIGHT = 120  # steps
LONGEST_WAIT = 1200  # steps

Keys: TypeAlias = Iterator[Input]
Aim: TypeAlias = Callable[[World], float]  # the x of something, which may move


class Lead(NamedTuple):
    """Where a search would like the player to go."""

    way: int  # along x: -1, 0 or 1
    way_down: int  # along y
    pick_aim: Callable[[], Aim | None]


@cache
def keys(way: int, jump: bool = False, way_down: int = 0) -> Input:
    return Input(left=way < 0, right=way > 0, up=way_down < 0, down=way_down > 0, jump=jump)


class Hand:
    """One gesture, made up as it is played on a world."""

    def __init__(self, world: World, lead: Lead, chance: Random) -> None:
        self._world, self._lead, self._chance = world, lead, chance
        going = sign(world.player.vx) or chance.choice((-1, 1))
        luck = chance.random()
        self._way = lead.way if lead.way and luck < 0.6 else going if luck < 0.85 else -going

    def carry_on(self) -> Keys:
        """The first thing that anyone would try."""
        lead, player = self._lead, self._world.player
        if self._world.rules.world.top_down:
            return self._push(keys(lead.way, False, lead.way_down), 40)
        self._way = lead.way or sign(player.vx) or self._way
        return self._run(120)

    def hurry(self) -> Keys:
        """Mostly what keeps up speed."""
        self._way = self._lead.way or self._way
        if self._maybe(0.4):
            yield from self._run(self._span(40, 120))
            return
        yield from self.leap() if self._world.player.on_ground else self.steer()
        yield from self._push(keys(self._way), 12)

    def run(self) -> Keys:
        return self._run(self._span(8, 200))

    def leap(self) -> Keys:
        way = self._way
        if self._world.player.on_ground:
            yield from self._take_run_up(way)
        yield from self._jump(way, 40 if self._maybe(0.6) else self._span(TWITCH, 30))
        yield from self._fly(keys(way, self._rising_on_jump()))

    def hop(self) -> Keys:
        """A jump that changes its mind on the way."""
        yield from self._jump(self._chance.choice((self._way, 0, -self._way)), self._span(6, 40))
        yield from self.steer()

    def steer(self) -> Keys:
        jump = self._rising_on_jump() and self._maybe(0.8)
        yield from self._fly(keys(self._way, jump), self._span(TWITCH, 60))
        yield from self._fly(keys(self._chance.choice((-1, 0, 1)), jump and self._rising_on_jump()))

    def aim(self) -> Keys:
        """Make for a place, mostly with a jump, and brake in time to stop there."""
        aim, player = self._lead.pick_aim(), self._world.player
        if aim is None:
            yield from self.leap()
            return
        jump = self._maybe(0.8) if player.on_ground else self._rising_on_jump()
        if jump and player.on_ground:
            yield from self._take_run_up(sign(aim(self._world) - player.x))
            yield from self._jump(self._toward(aim), TWITCH)
        for _ in range(LONGEST_FLIGHT // TWITCH):
            way, flew = self._toward(aim), not self._world.player.on_ground
            yield from repeat(keys(way, jump), TWITCH)
            if self._world.player.on_ground and (flew or not way):
                return

    def back_off(self) -> Keys:
        """Take a run-up."""
        steps = self._span(10, 160)
        yield from self._push(keys(-self._way), steps)
        yield from self._run(2 * steps + 20)

    def pull_up(self) -> Keys:
        """Hold back for a moment, then jump."""
        going = sign(self._world.player.vx) or self._way
        yield from repeat(keys(-going), self._span(TWITCH, 24))
        way = self._chance.choice((going, going, 0, -going))
        yield from self._jump(way, TWITCH)
        yield from self._fly(keys(way, True))

    def duck(self) -> Keys:
        way = self._chance.choice((self._way, 0))
        if self._maybe(0.25):
            yield from self._jump(way, TWITCH, way_down=1)
        else:
            yield from self._push(keys(way, False, 1), self._span(12, 120))
        yield from self._run(self._span(TWITCH, 60))

    def reach_up(self) -> Keys:
        way = self._chance.choice((self._way, 0))
        yield from self._push(keys(way, False, -1), self._span(20, 200), patience=TWITCH)

    def pump(self) -> Keys:
        """Press jump again and again."""
        beat = self._span(TWITCH, 16)
        for _ in range(self._span(2, 8)):
            yield from self._jump(self._way, beat)
            yield from repeat(keys(self._way), TWITCH)

    def rebound(self) -> Keys:
        """Jump, and jump again the other way whenever something stops the flight."""
        way = self._way
        for _ in range(self._span(2, 10)):
            yield from self._jump(way, TWITCH)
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

    def improvise(self) -> Keys:
        chance = self._chance
        for _ in range(chance.randint(1, 3)):
            way, way_down = chance.choice((self._way, 0, -self._way)), chance.choice((0, 0, 1, -1))
            if self._maybe(0.45):
                yield from self._jump(way, self._span(TWITCH, 40), way_down)
            else:
                held = keys(way, False, way_down)._replace(walk=self._maybe(0.15))
                yield from repeat(held, self._span(TWITCH, 60))
        yield from self._fly(keys(self._way, self._rising_on_jump()))

    def roam(self) -> Keys:
        """Seen from above, there is no jump and no ground."""
        lead, choice = self._lead, self._chance.choice
        way = lead.way if self._maybe(0.5) else choice((-1, 0, 1))
        way_down = lead.way_down if self._maybe(0.5) else choice((-1, 0, 1))
        return self._push(keys(way, False, way_down), self._span(TWITCH, 80), patience=1)

    def _take_run_up(self, way: int) -> Keys:
        """Perhaps none, and at most to the brink."""
        if self._maybe(0.45):
            return
        if abs(self._world.player.vx) < self._world.rules.run.top_speed / 8 and self._maybe(0.25):
            yield from self._push(keys(-way), self._span(8, 30))
        for held in self._push(keys(way), 70 if self._maybe(0.4) else self._span(TWITCH, 40)):
            if not self._world.player.on_ground:
                return
            yield held

    def _run(self, steps: int) -> Keys:
        yield from self._push(keys(self._way, self._rising_on_jump()), steps)
        yield from self._fly(keys(self._way))

    def _push(self, held: Input, steps: int, patience: int | None = None) -> Keys:
        """Hold keys, but not against a wall: give up after `patience` steps in one place."""
        world, still = self._world, 0
        patience = patience or (2 if held.left or held.right else steps)
        for _ in range(steps):
            place = world.player.x, world.player.y
            yield held
            still = still + 1 if place == (world.player.x, world.player.y) else 0
            if still >= patience:
                return

    def _jump(self, way: int, steps: int, way_down: int = 0) -> Keys:
        if self._world.player.held.jump:  # a jump needs the key to go down
            yield from repeat(keys(way), 1 if self._maybe(0.2) else TWITCH)
        yield from repeat(keys(way, True, way_down), TWITCH)
        yield from self._fly(keys(way, True, way_down), steps - TWITCH)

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
        gap, speed = aim(self._world) - player.x, abs(player.vx)
        slack = rules.body.width / 2
        if rules.run.model != "momentum":
            return sign(gap) if abs(gap) > slack else 0
        braking = max(rules.run.deceleration + rules.run.brake, 1e-3)
        if gap * player.vx > 0 and speed * (speed / 2 / braking + TWITCH / 2) >= abs(gap) - slack:
            return -sign(gap) if speed > braking * TWITCH / 2 else 0
        return sign(gap) if abs(gap) > slack else 0

    def _rising_on_jump(self) -> bool:
        player = self._world.player
        return player.held.jump and not player.on_ground

    def _maybe(self, probability: float) -> bool:
        return self._chance.random() < probability

    def _span(self, least: int, most: int) -> int:
        """Short spans are likelier than long ones."""
        luck = self._chance.random()
        return least + int((most - least + 1) * luck * luck)


Pattern: TypeAlias = Callable[[Hand], Keys]

# How often each gesture is made, until the level has shown which ones work.
FROM_ABOVE: dict[Pattern, float] = {Hand.roam: 16, Hand.wait: 3, Hand.improvise: 2}
ON_GROUND: dict[Pattern, float] = {
    Hand.leap: 22,
    Hand.aim: 18,
    Hand.run: 14,
    Hand.hop: 6,
    Hand.back_off: 4,
    Hand.pull_up: 7,
    Hand.duck: 7,
    Hand.reach_up: 4,
    Hand.rebound: 5,
    Hand.pump: 1,
    Hand.wait: 10,
    Hand.improvise: 6,
}
IN_AIR: dict[Pattern, float] = {
    Hand.steer: 16,
    Hand.aim: 20,
    Hand.leap: 12,
    Hand.rebound: 16,
    Hand.pump: 6,
    Hand.duck: 5,
    Hand.reach_up: 6,
    Hand.improvise: 8,
}
