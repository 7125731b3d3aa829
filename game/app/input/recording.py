"""`--record`: the keys of the first level played, written when the game ends."""

from collections.abc import Callable
from pathlib import Path

from game.files import write_whole
from game.loading.loader import LoadedLevel
from game.replay import Inputs
from game.sim.keys import Input
from game.tools.routes import is_stored_route, reason_to_keep


class Recording:
    def __init__(self, path: Path, loaded: LoadedLevel) -> None:
        self._path, self._inputs = path, Inputs.on(loaded.name, loaded.stage)
        self._loaded, self.running = loaded, True

    def add(self, keys: Input) -> None:
        if self.running:
            self._inputs.add(keys)

    def take_back(self, steps: int) -> None:
        if self.running:
            self._inputs.drop_last(steps)

    def write(self, tell: Callable[[str], None]) -> None:
        """A run that is worse than the level's stored route goes beside it."""
        path, loaded = self._path, self._loaded
        aside = path.with_name(f"{path.stem}.last{path.suffix}")
        if not is_stored_route(path, loaded):
            write_whole(path, self._inputs.encoded())
            return
        write_whole(aside, self._inputs.encoded())  # first, since a game's own code may raise
        if reason := reason_to_keep(path, loaded, self._inputs):
            tell(f"kept {reason}. This run is in {aside}.")
        else:
            write_whole(path, self._inputs.encoded())
            aside.unlink()
