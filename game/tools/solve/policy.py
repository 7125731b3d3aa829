"""The exploration policy: which macro to try from a saved world."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.sim.entities.entity import Entity
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.macros import Choice, Macro, Macros
from game.tools.solve.surroundings import Around, extra_actions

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


# Made with each extra action that the level has.
ACTING_FROM_ABOVE: dict[Macro, float] = {Macros.act: 4, Macros.act_on_the_move: 4}
ACTING_ON_GROUND: dict[Macro, float] = {
    Macros.jump_and_act: 24,
    Macros.act: 5,
    Macros.act_on_the_move: 6,
}
ACTING_IN_AIR: dict[Macro, float] = {Macros.act: 24}
AT_AN_ENTITY = 30  # the weight of `attack`, `interact` and `shove`, where there is one for them
MIN_BIAS, MAX_BIAS = 0.25, 8
THROUGH_THE_FLOOR, UP_A_CLIFF = 50, 80  # weights, where the way leads straight down or up


class MacroPolicy:
    """Macros that have led somewhere new in this level are chosen more often."""

    def __init__(self, stage: Stage, rng: Random, keep_speed_weight: float = 0) -> None:
        """`keep_speed_weight` is the weight of the macro that keeps up speed."""
        self._rng, self._keep_speed_weight = rng, keep_speed_weight
        self._actions = extra_actions(stage)
        self._tries, self._finds = Counter[Choice](), Counter[Choice]()

    def choose(self, world: World, around: Around, way_down: int, stuck: bool = False) -> Choice:
        """When `stuck`, half are chosen with no regard to their weights."""
        table = self._weights(world, around, way_down)
        choices = list(table)
        if stuck and self._rng.random() < 0.5:
            return self._rng.choice(choices)
        usual = (self._finds.total() + 1) / (self._tries.total() + 10)
        weights = [weight * self._bias(choice, usual) for choice, weight in table.items()]
        return self._rng.choices(choices, weights)[0]

    def _weights(self, world: World, around: Around, way_down: int) -> dict[Choice, float]:
        """Of the macros that can be of use here."""

        def has_any(entities: Sequence[Entity]) -> bool:
            return not all(map(world.is_removed, entities))

        on_ground, from_above = world.player.on_ground, world.rules.world.top_down
        table = dict(FROM_ABOVE if from_above else ON_GROUND if on_ground else IN_AIR)
        acting = (
            ACTING_FROM_ABOVE if from_above else ACTING_ON_GROUND if on_ground else ACTING_IN_AIR
        )
        if on_ground and way_down > 0 and not from_above:
            table[Macros.point] = table[Macros.go_to] = THROUGH_THE_FLOOR
        if on_ground and way_down < 0 and not from_above:
            acting = acting | {Macros.jump_and_act: UP_A_CLIFF}
        if self._keep_speed_weight and not from_above:
            table[Macros.keep_speed] = self._keep_speed_weight
        if not around.movers:
            table.pop(Macros.wait, None)
        if on_ground and has_any(around.usable):
            table[Macros.interact] = AT_AN_ENTITY
        if on_ground and has_any(around.pushable):
            table[Macros.shove] = AT_AN_ENTITY
        if has_any(around.targets):
            acting = acting | {Macros.attack: AT_AN_ENTITY}
        return {Choice(macro, on_ground): weight for macro, weight in table.items()} | {
            Choice(macro, on_ground, action): weight
            for action in self._actions
            for macro, weight in acting.items()
        }

    def learn(self, choice: Choice, found_something: bool) -> None:
        self._tries[choice] += 1
        if found_something:
            self._finds[choice] += 1

    def _bias(self, choice: Choice, usual: float) -> float:
        ratio = (self._finds[choice] + 1) / (self._tries[choice] * usual + 1)
        return min(max(ratio * ratio, MIN_BIAS), MAX_BIAS)
