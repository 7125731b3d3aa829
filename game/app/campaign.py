"""How far the player has come in a game: level by level, and in a full run on one clock."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.app.app import App
from game.app.attempt import Attempt
from game.app.background import background_worker
from game.app.preview import stored_facts
from game.app.saves.format import Progress, Record, RecordKey
from game.app.saves.store import Saves, full_run_name, record_name
from game.errors import SkidError
from game.loading.catalogue import title_of
from game.loading.game_folder import Game
from game.loading.loader import Options, load
from game.sim.fingerprint import level_hash
from game.sim.level import Carried


class Version(NamedTuple):
    """A level as it is now. It may have been edited since it was finished."""

    hash: str
    carrots: frozenset[int]


class Totals(NamedTuple):
    """Over the whole campaign, with its levels as they are now."""

    times: list[int]  # a level that is unfinished, or has been edited since, has none
    carrots_taken: int
    carrots: int
    best_full_run: Record | None


class Campaign:
    def __init__(self, app: App, game: Game) -> None:
        self.game, self._app = game, app
        self.levels = game.campaign or game.levels
        # Menus ask for these in every frame, and each answer reads the disk.
        self.title_of, self.series_of = cache(title_of), cache(game.series_of)
        self._record_name = cache(lambda level: record_name(level, game))
        self.passed: set[Path] = set()  # since the game was opened, even if that was not saved
        self._versions: dict[Path, Future[Version]] = {}
        self._thread = background_worker()

    def progress(self, level: Path) -> Progress | None:
        return self._app.saves.progress(self._record_name(level))

    @property
    def finished(self) -> dict[Path, Progress]:
        return {level: progress for level in self.levels if (progress := self.progress(level))}

    @property
    def complete(self) -> bool:
        return len(self.finished) == len(self.levels)

    @property
    def next_level(self) -> Path:
        """The first that is not finished. After the last, the game starts again."""
        return next((level for level in self.levels if not self.progress(level)), self.levels[0])

    @property
    def is_left_midway(self) -> bool:
        """Whether the next level has a run to continue."""
        return self._app.saves.runs.has(self._record_name(self.next_level))

    def unfinished(self) -> list[Path]:
        """Those that stand between the player and the ending."""
        return [each for each in self.levels if each not in self.passed and not self.progress(each)]

    def carried_into(self, level: Path) -> Carried:
        """What the last finished level before it ended with, so that nothing counts twice."""
        series = self.series_of(level)
        earlier = series[: series.index(level)] if level in series else []
        latest = next(filter(None, map(self.progress, reversed(earlier))), None)
        return latest.carried_on if latest else Carried()

    def carrots_taken(self) -> int:
        """In extra worlds too. Waits for any level that is not loaded yet."""
        finished = ((level, self.progress(level)) for level in self.game.levels)
        return sum(
            len(self._version(level).result().carrots & {*progress.carrots})
            for level, progress in finished
            if progress
        )

    def why_closed(self, *levels: Path) -> str | None:
        """If the player has too few carrots for any of these."""
        worlds = (world for world in self.game.worlds if not {*levels}.isdisjoint(world.levels))
        needed = max((world.carrots for world in worlds), default=0)
        if needed and (taken := self.carrots_taken()) < needed:
            return f"That opens at {needed} carrot{'s' * (needed > 1)}. You have {taken}."
        return None

    def carrots_saved(self) -> int:
        """Loads no level, so it also counts any that an edit has since removed."""
        return sum(len(each.carrots) for each in filter(None, map(self.progress, self.game.levels)))

    def opened_since(self, carrots_saved: int) -> list[Path]:
        """The first level of each world that has opened since the player had that many."""
        gained = range(carrots_saved + 1, self.carrots_saved() + 1)
        firsts = (world.levels[0] for world in self.game.worlds if world.carrots in gained)
        return [level for level in firsts if not self.why_closed(level)]

    def forget(self, level: Path) -> None:
        self._versions.pop(level, None)

    def _version(self, level: Path) -> Future[Version]:
        if level not in self._versions:
            self._versions[level] = self._thread.submit(_read, self.game, level, self._app.options)
        return self._versions[level]

    def totals_are_ready(self) -> bool:
        """Call until they are. It loads a level at a time, so none is left queued during play."""
        return all(self._version(level).done() for level in filter(self.progress, self.game.levels))

    def totals(self) -> Totals:
        """Waits for any level that is not loaded yet."""
        saves, finished = self._app.saves, self.finished
        now = {level: self._version(level).result() for level in self.levels}
        times = (saves.best_time(self._record_name(at), now[at].hash) for at in now if now[at].hash)
        return Totals(
            [steps for steps in times if steps is not None],
            sum(len(now[level].carrots & {*finished[level].carrots}) for level in finished),
            sum(len(version.carrots) for version in now.values()),
            saves.best(*_full_run_key(self.game, (version.hash for version in now.values()))),
        )


class FullRun:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.steps = 0  # through every death and restart, but not between levels
        self.no_record_because: str | None = None
        self.better_run: Record | None = None  # at its end, the record that it has not beaten
        self._level_hashes: list[str] = []

    def watch(self, attempt: Attempt) -> None:
        """Call at each step: a restart cleans an attempt, but not the run."""
        cause = attempt.no_record_because or (None if attempt.race.as_designed else "changed rules")
        self.no_record_because = self.no_record_because or cause

    def finish_level(self, attempt: Attempt) -> None:
        self._level_hashes.append(attempt.race.key[1])

    def save(self, saves: Saves) -> None:
        if not self.no_record_because:
            key = _full_run_key(self._game, self._level_hashes)
            if not saves.offer(Record(*key, self.steps, "", {})):
                self.better_run = saves.best(*key)
            saves.write()


def _full_run_key(game: Game, level_hashes: Iterable[str]) -> RecordKey:
    return full_run_name(game), sha256(" ".join(level_hashes).encode()).hexdigest()[:16], ""


def _read(game: Game, level: Path, options: Options) -> Version:
    if options == options.rules_only() and (facts := stored_facts(game, level)):
        return Version(facts.key[1], frozenset(facts.carrots))
    try:
        stage = load(game.name_of(level), options).stage
    except SkidError:  # the player is told why if they choose it
        return Version("", frozenset())
    return Version(level_hash(stage.level), frozenset(stage.carrots))
