"""A stored run, raced beside the player's own."""

from itertools import chain, islice, repeat
from typing import NamedTuple

from game.config.schema import STEPS_PER_SECOND
from game.replay import Inputs, stage_carrying
from game.sim.keys import NO_KEYS
from game.sim.stage import Stage
from game.sim.world import World

MAX_STEPS = 10 * 60 * STEPS_PER_SECOND  # proving a longer run would hold up the level's start
SPARE_STEPS = STEPS_PER_SECOND  # a run may coast into the goal after its last key


class ProvenRun(NamedTuple):
    stage: Stage  # with what the run carried in
    inputs: Inputs
    steps: int
    splits: dict[str, int]  # as a Record's


def proven(stage: Stage, inputs: Inputs) -> ProvenRun | None:
    """None if these keys miss the goal, as they may after a rule or the map has been corrected."""
    world, splits = World(stage_carrying(stage, inputs.carried)), dict[str, int]()
    for keys in islice(chain(inputs, repeat(NO_KEYS, SPARE_STEPS)), MAX_STEPS):
        world.step(keys)
        if world.reached_checkpoint:
            splits.setdefault(str(world.checkpoint), world.steps)
        if world.finished:
            return ProvenRun(world.stage, inputs, world.clock, splits)
    return None


class Ghost:
    def __init__(self, run: ProvenRun) -> None:
        self.run, self.world, self._keys = run, World(run.stage), iter(run.inputs)

    def catch_up(self, steps: int) -> None:
        # A run that began with a restart spends its first step on that, so may need two.
        for _ in range(2):
            if self.world.steps < steps:
                self.world.step(next(self._keys, NO_KEYS))
