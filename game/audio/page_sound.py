"""Sound in a browser. What to play is chosen as ever, and the page's Web Audio plays it."""

from pathlib import Path
from typing import Any

from game.art import skin
from game.audio.sound import PAUSED_VOLUME, RISING, SCALE, Sound


class PageSound(Sound):
    def __init__(self, speakers: Any) -> None:
        """`speakers` is the object of tools/pack/web/page/speakers.js."""
        super().__init__()
        self._speakers = speakers

    def _open_mixer(self) -> bool:
        return False

    def play(self, name: str) -> None:
        if paths := skin.effect_files(name.lower()):
            semitones = (0, *SCALE)[self._rise()] if name in RISING else 0
            self._speakers.play(str(paths[0]), 2 ** (semitones / 12), self._effects_volume)

    def _loop(self, tune: Path | None) -> None:
        if tune != self.tune:
            self.tune, self.layer = tune, tune and skin.layer_of(tune)
            self._speakers.loop(tune and str(tune), self.layer and str(self.layer))

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        self._speakers.setMusicVolume(self._music_volume * (PAUSED_VOLUME if paused else 1))
        self._speakers.setLayerVolume(self._layer_volume)
