"""How far the player has come in a game."""

from functools import cache
from pathlib import Path

from game.app.full_run import RECORD_NAME
from game.app.save_format import Progress, Record
from game.app.saves import Saves, record_name
from game.loading.catalogue import title_of
from game.loading.game_folder import Game


class Campaign:
    def __init__(self, game: Game, saves: Saves) -> None:
        self.game, self._saves = game, saves
        self.levels = game.campaign or game.levels
        # Menus ask for these in every frame, and each answer reads the disk.
        self.title_of = cache(title_of)
        self._record_name = cache(lambda level: record_name(level, game))

    def progress(self, level: Path) -> Progress | None:
        return self._saves.progress(self._record_name(level))

    @property
    def finished(self) -> list[Progress]:
        return [progress for progress in map(self.progress, self.levels) if progress]

    @property
    def total_steps(self) -> int:
        return sum(progress.steps for progress in self.finished)

    @property
    def carrots_taken(self) -> int:
        return sum(len(progress.carrots) for progress in self.finished)

    @property
    def complete(self) -> bool:
        return len(self.finished) == len(self.levels)

    @property
    def next_level(self) -> Path:
        """The first that is not finished. After the last, the game starts again."""
        return next((level for level in self.levels if not self.progress(level)), self.levels[0])

    @property
    def best_full_run(self) -> Record | None:
        return self._saves.latest(RECORD_NAME)
