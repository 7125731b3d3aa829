"""`--record`: the keys of the first level played, written when the game ends."""

from pathlib import Path

from game.files import write_whole
from game.loading.loader import LoadedLevel
from game.replay import Inputs
from game.sim.keys import Input


class Recording:
    def __init__(self, path: Path, loaded: LoadedLevel) -> None:
        self._path, self._inputs = path, Inputs.on(loaded.name, loaded.stage)
        self.running = True

    def add(self, keys: Input) -> None:
        if self.running:
            self._inputs.add(keys)

    def take_back(self, steps: int) -> None:
        if self.running:
            self._inputs.drop_last(steps)

    def write(self) -> None:
        write_whole(self._path, self._inputs.encoded())
