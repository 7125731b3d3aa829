"""A stored run, raced beside the player's own."""

from collections.abc import Iterator
from itertools import chain, islice, repeat

from game.config.schema import STEPS_PER_SECOND
from game.replay import Inputs, stage_carrying
from game.sim.keys import NO_KEYS
from game.sim.stage import Stage
from game.sim.world import World

MAX_STEPS = 10 * 60 * STEPS_PER_SECOND  # a file may hold keys for ever
SPARE_STEPS = STEPS_PER_SECOND  # a run may coast into the goal after its last key


class StoredRun:
    """Its keys may miss the goal, after a rule or the map has been corrected.

    Replaying a long run takes seconds, so `proof` does that a step at a time.
    """

    def __init__(self, stage: Stage, inputs: Inputs) -> None:
        self.stage, self.inputs = stage_carrying(stage, inputs.carried), inputs
        self.splits: dict[str, int] = {}  # as a Record's, as far as it has been replayed
        self.misses_goal = False  # as far as is known
        self._world = World(self.stage)
        self._keys = islice(chain(inputs, repeat(NO_KEYS, SPARE_STEPS)), MAX_STEPS)

    def proof(self) -> Iterator[None]:
        """Goes on from where the last one was left."""
        world = self._world
        while not world.finished:
            if (keys := next(self._keys, None)) is None:
                self.misses_goal = True
                return
            world.step(keys)
            if world.reached_checkpoint:
                self.splits.setdefault(str(world.checkpoint), world.steps)
            yield

    @property
    def steps(self) -> int:
        """Its time, or 0 if it misses the goal. This waits for the rest of the proof."""
        for _ in self.proof():
            pass
        return 0 if self.misses_goal else self._world.clock


class Ghost:
    def __init__(self, run: StoredRun) -> None:
        self.run, self.world, self._keys = run, World(run.stage), iter(run.inputs)

    def catch_up(self, steps: int) -> None:
        # A run that began with a restart spends its first step on that, so may need two.
        for _ in range(2):
            if self.world.steps < steps:
                self.world.step(next(self._keys, NO_KEYS))
