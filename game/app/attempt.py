"""One try at a level: the world, its ghost, and whether it may set a record."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.app.ghost import Ghost, StoredRun
from game.app.saves.format import CONTINUED, Record
from game.app.saves.records import LevelRecords
from game.app.saves.saved_runs import SavedRun
from game.app.saves.store import Saves
from game.app.sharing import shared_name
from game.loading.loader import LoadedLevel
from game.replay import Inputs, parse_inputs
from game.sim.entities.entity import Entity
from game.sim.keys import Input
from game.sim.physics.geometry import Box
from game.sim.world import World

SAVE_STEPS = 15  # between two writes of a run, unless it reaches a checkpoint
PROOF_STEPS = 3  # of each stored run in one step of play, so that its splits are known in time


class Attempt:
    def __init__(
        self, loaded: LoadedLevel, saves: Saves, waits: bool = False, can_be_left: bool = False
    ) -> None:
        """With `waits`, the world stands still at each start until the player's first key.

        One that `can_be_left` is saved as it goes, and may continue a run that was.
        """
        self._can_be_left, self.is_continued = can_be_left, False
        self._saves, self._waits = saves, waits
        self.ghost: Ghost | None = None
        self.races_route = saves.settings.race_route
        self.start_on(loaded)

    @property
    def loaded(self) -> LoadedLevel:
        return self.race.loaded

    @property
    def no_record_because(self) -> str | None:
        continued = "a continued run" if self.is_continued else None
        return self.voided_by or ("an assist" if self.assisted else continued)

    @property
    def can_continue(self) -> bool:
        """Whether another run of this level was left unfinished."""
        return self._can_be_left and not self._is_saved and self._saves.runs.has(self.race.name)

    def continue_run(self) -> None:
        run = self._saves.runs.get(self.race.name, self.loaded.stage)
        if run and self._can_be_left:
            self._begin()
            self.world, self.rooms_seen, self.ghost = run.world(), run.rooms_seen, None
            self.is_continued = self._is_saved = True

    def start_on(self, loaded: LoadedLevel) -> None:
        was_continued = self.is_continued
        self._adopt(loaded)
        self.world = World(loaded.stage)
        self._begin()
        if was_continued:
            self.continue_run()

    def _adopt(self, loaded: LoadedLevel) -> None:
        self.race = LevelRecords(loaded)
        self.rival: StoredRun | None = None  # a friend's run, which is raced before any other
        self._best_replay: tuple[Record | None, StoredRun | None] = None, None

    def _begin(self) -> None:
        race = self.race
        self.waiting = self._waits
        self.voided_by: str | None = None
        # A map in no game may need flags to be played at all, so only --spawn voids its runs.
        if race.loaded.options.spawn or (race.map_is_changed and race.loaded.game):
            self.voided_by = "--spawn" if race.loaded.options.spawn else "a flag"
        self.assisted = race.assisted
        self.new_record = self.is_continued = self._is_saved = False
        self.rooms_seen = self._rooms_here()
        self._last_saved = self._to_save()
        self.best = self._saves.best(*race.key)  # as it stood at the start
        progress = self._saves.progress(race.name)
        self.earlier_carrots = frozenset(progress.carrots if progress else ())
        self._inputs, self._splits = (
            Inputs(carried=race.loaded.stage.level.carried),
            dict[str, int](),
        )
        self.choose_ghost()

    def race_against(self, rival: StoredRun) -> None:
        self.rival = rival
        self.choose_ghost()

    def recording(self) -> Inputs:
        """Of this try, for someone else."""
        header = Inputs.on(shared_name(self.loaded), self.loaded.stage)
        return replace(header, holds=self._inputs.holds)

    def choose_ghost(self) -> None:
        run = next((each for each in self._runs_to_race() if each and not each.misses_goal), None)
        self.ghost = Ghost(run) if run and not self.is_continued else None

    def _runs_to_race(self) -> Iterator[StoredRun | None]:
        """In order of choice. Each is read only if those before it will not do."""
        yield self.rival
        if self.races_route:
            yield self.race.route
        yield self._best_run()

    def proofs(self, most_steps: int | None = None) -> Iterator[None]:
        """Of the ghost's run, and of the route, whose time the results need."""
        runs = self.ghost.run if self.ghost else None, self.race.route
        for run in dict.fromkeys(filter(None, runs)):
            yield from islice(run.proof(), most_steps)
        if self.ghost and self.ghost.run.misses_goal:
            self.choose_ghost()

    def _best_run(self) -> StoredRun | None:
        """A record whose keys no longer reach the goal stands, but has no ghost."""
        if self.best and self.best is not self._best_replay[0]:
            inputs = parse_inputs(self.best.inputs, "the ghost")
            self._best_replay = self.best, StoredRun(self.loaded.stage, inputs)
        return self._best_replay[1]

    def step(self, keys: Input) -> list[str]:
        world, running = self.world, not self.world.finished
        self.waiting = False
        events = world.step(keys)
        if "restart" in events:
            self._begin()
        if running or "restart" in events:  # the keys held at a restart bear on the next step
            self._inputs.add(keys)
        if not self.voided_by:  # tuning makes a new route for each frame
            list(self.proofs(PROOF_STEPS))
        if self.ghost:
            self.ghost.catch_up(world.steps)
        if world.reached_checkpoint:
            self._splits.setdefault(str(world.checkpoint), world.steps)
        if running and world.finished and not self.voided_by:
            self._save_finish()
        if not (here := self._rooms_here()) <= self.rooms_seen:
            self.rooms_seen |= here
        if self._can_be_left and not world.finished:
            self._save_run()
        return events

    def _rooms_here(self) -> frozenset[int]:
        spot = Box(*self.world.player_box.centre * 2)
        near = (each.entity for each in self.world.stage.filed_near(spot, Entity))
        return frozenset(each.id for each in near if each.holds_camera and each.box.contains(spot))

    def _to_save(self) -> tuple[object, ...]:
        return self.world.states.saved, self.world.checkpoint, self.world.deaths, self.rooms_seen

    def _save_run(self) -> None:
        """A run takes the place of an earlier one only from its first checkpoint."""
        world, runs = self.world, self._saves.runs
        if (now := self._to_save()) != self._last_saved:
            self._last_saved, saved = now, world.states.saved
            if world.checkpoint is not None or self._is_saved or (saved and not self.can_continue):
                self._is_saved = True
                facts = world.checkpoint, world.steps, world.deaths, self.rooms_seen
                runs.put(self.race.name, SavedRun(world.stage, saved, *facts))
        if world.reached_checkpoint or world.steps % SAVE_STEPS == 0:
            runs.write()

    def _save_finish(self) -> None:
        world, race = self.world, self.race
        if not self.no_record_because:
            record = Record(*race.key, world.clock, self._inputs.text(), self._splits)
            self.new_record = self._saves.offer(record)
        name, level, _ = race.key
        carrots = world.carrots, len(world.stage.carrots)
        self._saves.note_finish(
            name,
            CONTINUED if self.is_continued else level,
            world.clock,
            *carrots,
            world.carried_on(),
        )
        self._saves.write()
        if self._is_saved:
            self._saves.runs.put(name, None)
            self._saves.runs.write()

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
