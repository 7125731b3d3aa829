"""One try at a level: the world, its ghost, and whether it may set a record."""

from game.app.ghost import Ghost, ProvenRun, proven
from game.app.saves.format import Record
from game.app.saves.records import LevelRecords
from game.app.saves.store import Saves
from game.loading.loader import LoadedLevel
from game.replay import Inputs, parse_inputs
from game.sim.keys import Input
from game.sim.world import World


class Attempt:
    def __init__(self, loaded: LoadedLevel, saves: Saves, waits: bool = False) -> None:
        """With `waits`, the world stands still at each start until the player's first key."""
        self._saves, self._waits = saves, waits
        self.races_route = saves.settings.race_route
        self.start_on(loaded)

    @property
    def loaded(self) -> LoadedLevel:
        return self.race.loaded

    @property
    def no_record_because(self) -> str | None:
        return self.voided_by or ("an assist" if self.assisted else None)

    def start_on(self, loaded: LoadedLevel) -> None:
        self._adopt(loaded)
        self.world = World(loaded.stage)
        self._begin()

    def _adopt(self, loaded: LoadedLevel) -> None:
        self.race = LevelRecords(loaded)
        self._proven_best: tuple[Record | None, ProvenRun | None] = None, None

    def _begin(self) -> None:
        race = self.race
        self.waiting = self._waits
        self.voided_by: str | None = None
        # A map in no game may need flags to be played at all, so only --spawn voids its runs.
        if race.loaded.options.spawn or (race.map_is_changed and race.loaded.game):
            self.voided_by = "--spawn" if race.loaded.options.spawn else "a flag"
        self.assisted = race.assisted
        self.new_record = False
        self.best = self._saves.best(*race.key)  # as it stood at the start
        progress = self._saves.progress(race.name)
        self.earlier_carrots = frozenset(progress.carrots if progress else ())
        self._inputs, self._splits = (
            Inputs(carried=race.loaded.stage.level.carried),
            dict[str, int](),
        )
        self.choose_ghost()

    def choose_ghost(self) -> None:
        run = (self.races_route and self.race.route) or self._best_run()
        self.ghost = Ghost(run) if run else None

    def _best_run(self) -> ProvenRun | None:
        """A record whose keys no longer reach the goal stands, but has no ghost."""
        if self.best and self.best is not self._proven_best[0]:
            inputs = parse_inputs(self.best.inputs, "the ghost")
            self._proven_best = self.best, proven(self.loaded.stage, inputs)
        return self._proven_best[1]

    def step(self, keys: Input) -> list[str]:
        world, running = self.world, not self.world.finished
        self.waiting = False
        events = world.step(keys)
        if "restart" in events:
            self._begin()
        if running or "restart" in events:  # the keys held at a restart bear on the next step
            self._inputs.add(keys)
        if self.ghost:
            self.ghost.catch_up(world.steps)
        if world.reached_checkpoint:
            self._splits.setdefault(str(world.checkpoint), world.steps)
        if running and world.finished and not self.voided_by:
            self._save_finish()
        return events

    def _save_finish(self) -> None:
        world, race = self.world, self.race
        if not self.assisted:
            record = Record(*race.key, world.clock, self._inputs.text(), self._splits)
            self.new_record = self._saves.offer(record)
        name, level, _ = race.key
        carrots = world.carrots, len(world.stage.carrots)
        self._saves.note_finish(name, level, world.clock, *carrots, world.carried_on())
        self._saves.write()

    def lead(self) -> int | None:
        """Steps ahead of the ghost at the checkpoint that has just been reached."""
        checkpoint, splits = str(self.world.checkpoint), self.ghost.run.splits if self.ghost else {}
        if checkpoint in splits and self._splits.get(checkpoint) == self.world.steps:
            return splits[checkpoint] - self.world.steps
        return None

    def void(self, cause: str) -> None:
        """Nothing is saved from this try. A restart begins a clean one."""
        if not self.world.finished:
            self.voided_by, self.waiting = self.voided_by or cause, False

    def jump_to(self, world: World, cause: str, loaded: LoadedLevel | None = None) -> None:
        """Go on from a world that play did not lead to."""
        self.world, self.ghost = world, None
        self.voided_by, self.waiting = self.voided_by or cause, False
        if loaded:
            self._adopt(loaded)
