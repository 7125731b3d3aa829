"""Choosing a gesture. Those that have led somewhere new in this level are chosen more often."""

from collections import Counter
from random import Random
from typing import TypeAlias

from game.sim.world import World
from game.tools.solve.gestures import FROM_ABOVE, IN_AIR, ON_GROUND, Hand, Pattern

MIN_FAVOUR, MAX_FAVOUR = 0.25, 8
THROUGH_THE_FLOOR = 50

Choice: TypeAlias = tuple[Pattern, bool]  # and whether it is made on the ground


class Repertoire:
    def __init__(self, rng: Random, haste: float = 0) -> None:
        """`haste` is the weight of the gesture that keeps up speed."""
        self._rng, self._haste = rng, haste
        self._tries, self._finds = Counter[Choice](), Counter[Choice]()

    def choose(self, world: World, timed: bool, way_down: int, stuck: bool = False) -> Choice:
        """Waiting is of use only where things are `timed`. When `stuck`, half are unweighted."""
        on_ground = world.player.on_ground
        table = FROM_ABOVE if world.rules.world.top_down else ON_GROUND if on_ground else IN_AIR
        if on_ground and way_down > 0 and table is ON_GROUND:  # the way leads through the floor
            table = table | {Hand.point: THROUGH_THE_FLOOR, Hand.go_to: THROUGH_THE_FLOOR}
        if self._haste and table is not FROM_ABOVE:
            table = table | {Hand.hurry: self._haste}
        choices = [(pattern, on_ground) for pattern in table if timed or pattern is not Hand.wait]
        if stuck and self._rng.random() < 0.5:
            return self._rng.choice(choices)
        usual = (self._finds.total() + 1) / (self._tries.total() + 10)
        weights = [table[choice[0]] * self._favour(choice, usual) for choice in choices]
        return self._rng.choices(choices, weights)[0]

    def learn(self, choice: Choice, found_something: bool) -> None:
        self._tries[choice] += 1
        if found_something:
            self._finds[choice] += 1

    def _favour(self, choice: Choice, usual: float) -> float:
        ratio = (self._finds[choice] + 1) / (self._tries[choice] * usual + 1)
        return min(max(ratio * ratio, MIN_FAVOUR), MAX_FAVOUR)
