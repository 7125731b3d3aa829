"""The player's options, records and progress: one file for each game, in their data folder."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.app.saves.format import (
    FULL_RUN,
    UNKNOWN_VERSION,
    BadSaveError,
    Progress,
    Record,
    SaveData,
    read_save,
)
from game.app.saves.saved_runs import SavedRuns
from game.app.saves.settings import Settings, merged
from game.errors import SkidError
from game.files import UnreadableFileError, write_whole
from game.loading.game_folder import Game, whole_path
from game.sim.level import Carried


def save_path(game: Game | None = None) -> Path:
    """By the game's id and not by its place, so that its folder can be moved."""
    home = Path(os.environ.get("SKID_HOME") or user_data_path("skid", appauthor=False))
    if game is None or game.id is None or game.bundled:
        return home / "save.json"
    readable = "-".join(re.findall(r"[a-z0-9]+", game.id.lower()))[:40] or "game"
    digest = sha256(game.id.encode(errors="replace")).hexdigest()[:8]
    return home / "games" / f"{readable}-{digest}" / "save.json"


def record_name(level: Path, game: Game | None) -> str:
    """What a save calls a level."""
    if game and game.id and whole_path(level).is_relative_to(folder := game.folder.resolve()):
        return whole_path(level).relative_to(folder).with_suffix("").as_posix()
    return str(level.resolve())


def full_run_name(game: Game) -> str:
    return FULL_RUN if game.id else str(game.folder.resolve() / FULL_RUN)


class Saves:
    def __init__(self, tell: Callable[[str], None], game: Game | None = None) -> None:
        self.path, self._tell = save_path(game), tell
        data = self._read() or self._first_save()
        self.settings, self._records, self._progress = data.settings, data.records, data.progress
        self._written_settings = asdict(self.settings)
        self._unsaved = False
        self.runs = SavedRuns(self.path.parent, self._store, tell)
        self._just_finished: set[str] = set()  # since the last write
        if game:
            self._adopt(game, data if self.path == save_path() else self._shared_save())

    def _first_save(self) -> SaveData:
        """A new game starts with the player's volumes and keys, but with its own rules."""
        shared = self._shared_save()
        settings = replace(shared.settings, preset="default", no_damage=False, game_speed=100)
        return SaveData(settings)

    def _shared_save(self) -> SaveData:
        """Skid's own, which also holds the records of maps that are in no game."""
        with suppress(BadSaveError, UnreadableFileError):
            return read_save(save_path())
        return SaveData()

    def _adopt(self, game: Game, shared: SaveData) -> None:
        """What was won before the folder had a game.toml goes by whole paths."""
        links = {str(level.resolve()): level for level in game.levels if level.is_symlink()}
        folder, names = game.folder.resolve(), {}
        for name, progress in list(shared.progress.items()):
            if (level := links.get(name, Path(name))).is_relative_to(folder) or name in links:
                with suppress(ValueError):  # a name that no file can have
                    names[name] = record_name(level, game)
                    self._add_progress(names[name], progress)
        if names:  # an older save has every folder's full runs under one name
            names[FULL_RUN] = names[str(folder / FULL_RUN)] = full_run_name(game)
        for record in list(shared.records.values()):
            if record.map in names:
                self.offer(replace(record, map=names[record.map]))

    def best(self, name: str, level: str, rules: str) -> Record | None:
        return self._records.get((name, level, rules))

    def offer(self, record: Record) -> bool:
        """Keep it if it is the best."""
        best = self._records.get(record.key)
        if best and best.steps <= record.steps:
            return False
        self._records[record.key] = record
        return True

    def progress(self, name: str) -> Progress | None:
        """None until some version of the level has been finished."""
        return self._progress.get(name)

    def best_time(self, name: str, level: str) -> int | None:
        """On the version with this hash. A time of unknown version goes to the first one met."""
        progress = self._progress.get(name)
        times = progress.times if progress else {}
        if UNKNOWN_VERSION in times:
            times[level], self._unsaved = times.pop(UNKNOWN_VERSION), True
        return times.get(level)

    def note_finish(
        self,
        name: str,
        level: str,
        steps: int,
        carrots: Iterable[int],
        of: int,
        carried_on: Carried | None = None,
    ) -> None:
        best = min(steps, self.best_time(name, level) or steps)
        finish = Progress({level: best}, sorted(carrots), of, carried_on or Carried())
        self._just_finished.add(name)
        self._progress[name] = finish.merged(self._progress.get(name, finish))

    def _add_progress(self, name: str, progress: Progress) -> None:
        self._progress[name] = self._progress.get(name, progress).merged(progress)

    def write(self) -> None:
        """Merge with what another copy of the game has saved. On failure, say so and play on."""
        self._unsaved = True
        theirs = self._read()
        if theirs is None and os.path.lexists(self.path):
            return
        settings = self._merge(theirs) if theirs else self.settings
        try:
            self._store(self.path, SaveData(settings, self._records, self._progress).encoded())
        except OSError as error:
            self._tell(f"{self.path.parent}: {error.strerror}. Nothing is saved; set SKID_HOME.")
        except SkidError as error:
            self._tell(str(error))
        else:
            self._written_settings, self._unsaved = asdict(self.settings), False
            self._just_finished.clear()

    def _store(self, path: Path, data: bytes) -> None:
        """This and `_move` are all that write, so that a browser can keep saves its own way."""
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)

    def close(self) -> None:
        """A last try at whatever is not yet on the disk."""
        self.runs.write(wait=True)
        if self._unsaved:
            self.write()

    def _merge(self, theirs: SaveData) -> Settings:
        """Returns the settings to write. Those in use stay as this player has them."""
        for record in theirs.records.values():
            self.offer(record)
        for name, progress in theirs.progress.items():
            self._add_progress(name, progress)
            if name not in self._just_finished:  # so theirs is the latest finish
                self._progress[name] = progress.merged(self._progress[name])
        ours = asdict(self.settings)
        return Settings(**merged(self._written_settings, ours, asdict(theirs.settings)))

    def _read(self) -> SaveData | None:
        try:
            return read_save(self.path) if os.path.lexists(self.path) else None
        except UnreadableFileError as error:
            self._tell(f"{error} It is left as it is, and nothing is saved until it can be read.")
        except BadSaveError as cause:
            self._set_aside(str(cause))
        return None

    def _set_aside(self, cause: str) -> None:
        names = (self.path.with_name(f"save-set-aside-{number}.json") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self._move(aside)
            self._tell(f"{self.path} {cause}. It is kept as {aside.name}, and a new one begun.")
        except OSError as error:
            self._tell(f"{self.path} {cause}, and stays ({error.strerror}). Move it to save again.")

    def _move(self, aside: Path) -> None:
        self.path.rename(aside)
