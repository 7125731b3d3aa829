"""The whole campaign in one go, on one clock."""

from hashlib import sha256

from game.app.attempt import Attempt
from game.app.save_format import Record
from game.app.saves import Saves

RECORD_NAME = "*"  # which no level can have


class FullRun:
    def __init__(self) -> None:
        self.steps = 0  # through every death and restart, but not between levels
        self.no_record_because: str | None = None
        self.new_record = False
        self._level_hashes: list[str] = []

    def watch(self, attempt: Attempt) -> None:
        """Call at each step: a restart cleans an attempt, but not the run."""
        cause = attempt.no_record_because or (None if attempt.race.as_designed else "changed rules")
        self.no_record_because = self.no_record_because or cause

    def finish_level(self, attempt: Attempt) -> None:
        self._level_hashes.append(attempt.race.key[1])

    def save(self, saves: Saves) -> None:
        if not self.no_record_because:
            levels = sha256(" ".join(self._level_hashes).encode()).hexdigest()[:16]
            self.new_record = saves.offer(Record(RECORD_NAME, levels, "", self.steps, "", {}))
            saves.write()
