"""Effects and music from assets/sounds/. With no sound card everything here does nothing."""

from functools import cache
from pathlib import Path

import pygame
from pygame import mixer

from game.files import ASSETS
from game.view.quiet import stderr_shut

DEFAULT_TUNE = "coast"
PAUSED_VOLUME = 0.25
BUFFER = 512  # samples: about a step of delay


@cache
def recordings(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "sounds" / folder).iterdir())}


class Sound:
    def __init__(self) -> None:
        self.tune: Path | None = None
        self._effects: dict[str, mixer.Sound] = {}
        self._effects_volume = self._music_volume = 1.0
        self._paused = False
        try:
            with stderr_shut():
                mixer.init(buffer=BUFFER)
        except (pygame.error, NotImplementedError):
            self.audible = False
        else:
            self.audible = True
            mixer.set_num_channels(16)

    def play(self, name: str) -> None:
        """A name with no sound is passed over, so any event may be handed in."""
        if effect := self.effect(name):
            effect.stop()  # a row of rings would otherwise pile up and clip
            effect.set_volume(self._effects_volume)
            effect.play()

    def effect(self, name: str) -> mixer.Sound | None:
        """Loaded when it is first asked for."""
        if self.audible and name not in self._effects and name in recordings("effects"):
            self._effects[name] = mixer.Sound(recordings("effects")[name])
        return self._effects.get(name)

    def music(self, name: str | None) -> None:
        """Loop a tune, or stop for None. The tune that is playing is not restarted."""
        tunes = recordings("music")
        tune = None if name is None else tunes.get(name, tunes[DEFAULT_TUNE])
        if self.audible and tune != self.tune:
            mixer.music.stop()
            if tune:
                mixer.music.load(tune)
                mixer.music.play(loops=-1)
        self.tune = tune

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        self.pause(self._paused)

    def pause(self, paused: bool) -> None:
        """Turn the music down for a pause.

        Never use mixer.music.pause or unpause. They take the audio lock while they hold the GIL,
        and an effect that ends just then takes the two in the other order: the game hangs.
        """
        self._paused = paused
        if self.audible:
            mixer.music.set_volume(self._music_volume * (PAUSED_VOLUME if paused else 1))
