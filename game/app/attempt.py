"""One try at a level: the world, its ghost, and whether it may set a record."""

from collections.abc import Iterator
from functools import lru_cache

from game.app.saves import Record, Saves, rules_hash
from game.files import LEVELS
from game.loading.loader import LoadedLevel
from game.replay import Inputs, parse_inputs
from game.sim.fingerprint import level_hash
from game.sim.keys import NO_KEYS, Input
from game.sim.world import World


def record_name(loaded: LoadedLevel) -> str:
    path = loaded.map.path.resolve()
    return path.stem if path.parent == LEVELS.resolve() else str(path)


@lru_cache(maxsize=1)  # each restart races the same ghost
def _ghost_inputs(text: str) -> Inputs:
    return parse_inputs(text, "the ghost")


class Attempt:
    def __init__(self, loaded: LoadedLevel, saves: Saves) -> None:
        self._saves = saves
        self.loaded, self.world = loaded, World(loaded.stage)
        self._race: tuple[str, str, str] | None = None
        self._begin()

    def _begin(self) -> None:
        stage = self.loaded.stage
        self._race = self._race or (
            record_name(self.loaded),
            level_hash(stage.level),
            rules_hash(stage.config),
        )
        self.spoiled_by: str | None = None
        self.beaten = False  # the record
        self.best = self._saves.best(*self._race)  # as it stood at the start
        self._inputs, self._splits = Inputs(), dict[str, int]()
        self.ghost = World(self.loaded.stage) if self.best else None
        self._ghost_keys: Iterator[Input] = iter(
            _ghost_inputs(self.best.inputs) if self.best else ()
        )

    def step(self, keys: Input) -> list[str]:
        world, running = self.world, not self.world.finished
        events = world.step(keys)
        if "restart" in events:
            self._begin()
        if running or "restart" in events:  # the keys held at a restart bear on the next step
            self._inputs.add(keys)
        # A ghost that began with a restart takes one step more to get going.
        for _ in range(2):
            if self.ghost and self.ghost.steps < world.steps:
                self.ghost.step(next(self._ghost_keys, NO_KEYS))
        if "checkpoint" in events:
            self._splits.setdefault(str(world.checkpoint), world.steps)
        if "goal" in events and self._race and not self.spoiled_by:
            record = Record(*self._race, world.clock, self._inputs.text(), self._splits)
            self.beaten = self._saves.offer(record)
        return events

    def lead(self) -> int | None:
        """Steps ahead of the ghost at the checkpoint that has just been reached."""
        flag = str(self.world.checkpoint)
        if self.best and flag in self.best.splits and self._splits.get(flag) == self.world.steps:
            return self.best.splits[flag] - self.world.steps
        return None

    def spoil(self, cause: str) -> None:
        """No record comes of this try. The next restart is clean again."""
        if not self.world.finished:
            self.spoiled_by = self.spoiled_by or cause

    def jump_to(self, world: World, cause: str, loaded: LoadedLevel | None = None) -> None:
        """Go on from a world that play did not lead to."""
        self.world, self.ghost = world, None
        self.spoiled_by = self.spoiled_by or cause
        if loaded:
            self.loaded, self._race = loaded, None  # worked out at the next clean start
