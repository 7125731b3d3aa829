"""The player's options, records and progress: one file for each game, in their data folder."""

import os
import re
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.app.save_format import Progress, Record, SaveData, UnreadableSaveError, read_save
from game.app.settings import Settings, merged
from game.errors import SkidError
from game.files import write_whole
from game.loading.game_folder import Game, whole_path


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


class Saves:
    def __init__(self, tell: Callable[[str], None], game: Game | None = None) -> None:
        self.path, self._tell = save_path(game), tell
        data = self._read() or self._first_save()
        self.settings, self._records, self._progress = data.settings, data.records, data.progress
        self._written_settings = asdict(self.settings)
        self._new_progress: set[str] = set()
        if game and game.id:
            self._adopt_records(game)

    def _first_save(self) -> SaveData:
        """A new game starts with the player's volumes and keys, but with its own rules."""
        shared = self._shared_save()
        settings = replace(shared.settings, preset="default", no_damage=False, game_speed=100)
        return SaveData(settings)

    def _shared_save(self) -> SaveData:
        """Skid's own, which also holds the records of maps that are in no game."""
        with suppress(UnreadableSaveError):
            return read_save(save_path())
        return SaveData()

    def _adopt_records(self, game: Game) -> None:
        """Records that were set before the folder had a game.toml go by whole paths."""
        own_file = self.path == save_path()
        for record in list((self._records if own_file else self._shared_save().records).values()):
            if Path(record.map).is_relative_to(game.folder.resolve()):
                with suppress(ValueError):  # a name that no file can have
                    self.offer(replace(record, map=record_name(Path(record.map), game)))

    def best(self, name: str, level: str, rules: str) -> Record | None:
        return self._records.get((name, level, rules))

    def latest(self, name: str) -> Record | None:
        """Under any constants, and on any version of the level."""
        return next((each for each in reversed(self._records.values()) if each.map == name), None)

    def offer(self, record: Record) -> bool:
        """Keep it if it is the best."""
        best = self._records.get(record.race)
        if best and best.steps <= record.steps:
            return False
        self._records.pop(record.race, None)
        self._records[record.race] = record
        return True

    def progress(self, name: str) -> Progress | None:
        """None until the level has been finished. An older save tells that by its records."""
        if name not in self._progress and (record := self.latest(name)):
            return Progress(record.steps, [], 0)
        return self._progress.get(name)

    def note_finish(self, name: str, steps: int, taken: Set[int], in_level: Set[int]) -> None:
        before = self.progress(name) or Progress(steps, [], 0)
        carrots = [each for each in sorted(in_level) if each in taken or each in before.carrots]
        self._progress[name] = Progress(min(steps, before.steps), carrots, len(in_level))
        self._new_progress.add(name)

    def write(self) -> None:
        """Merge with what another copy of the game has saved. On failure, say so and play on."""
        theirs = self._read()
        if theirs is None and os.path.lexists(self.path):
            return
        settings = self._merge(theirs) if theirs else self.settings
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, SaveData(settings, self._records, self._progress).encoded())
        except OSError as error:
            self._tell(f"{self.path.parent}: {error.strerror}. Nothing is saved; set SKID_HOME.")
        except SkidError as error:
            self._tell(str(error))
        else:
            self._written_settings = asdict(self.settings)
            self._new_progress.clear()

    def _merge(self, theirs: SaveData) -> Settings:
        """Returns the settings to write. Those in use stay as this player has them."""
        for record in theirs.records.values():
            self.offer(record)
        for name, other in theirs.progress.items():
            if name in self._new_progress:
                own = self._progress[name]
                carrots = sorted({*own.carrots, *other.carrots})
                # Ids beyond the level's count are of carrots that the designer has since removed.
                carrots = carrots if len(carrots) <= own.carrots_in_level else own.carrots
                other = replace(own, steps=min(own.steps, other.steps), carrots=carrots)
            self._progress[name] = other
        ours = asdict(self.settings)
        return Settings(**merged(self._written_settings, ours, asdict(theirs.settings)))

    def _read(self) -> SaveData | None:
        try:
            return read_save(self.path) if os.path.lexists(self.path) else None
        except UnreadableSaveError as cause:
            self._set_aside(str(cause))
            return None

    def _set_aside(self, cause: str) -> None:
        names = (self.path.with_name(f"save-set-aside-{number}.json") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self.path.rename(aside)
            self._tell(f"{self.path} {cause}. It is kept as {aside.name}, and a new one begun.")
        except OSError as error:
            self._tell(f"{self.path} {cause}, and stays ({error.strerror}). Move it to save again.")
