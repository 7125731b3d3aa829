"""Effects and music from assets/sounds/. With no sound card everything here does nothing."""

import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame
from pygame import mixer

from game.files import ASSETS, bundled
from game.view.quiet import stderr_shut

DEFAULT_TUNE = "coast"
PAUSED_VOLUME = 0.25
BUFFER = 512  # samples: about a step of delay
# An effect that runs out makes the mixer's thread wait for the GIL, and showing a frame holds the
# GIL until vsync: the sound would drop out. So each effect has a tail of silence, and the game's
# own thread stops it there.
TAIL, STOP_AFTER = 0.4, 0.1  # seconds


@cache
def recordings(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "sounds" / folder).iterdir())}


def with_tail(effect: mixer.Sound) -> mixer.Sound:
    rate, bits, channels = mixer.get_init()
    silence = bytes(round(TAIL * rate) * channels * abs(bits) // 8)
    return mixer.Sound(buffer=effect.get_raw() + silence)


class Sound:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._stop_at: dict[mixer.Sound, float] = {}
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
            self._stop_at[effect] = self._now() + effect.get_length() - TAIL + STOP_AFTER

    def step(self) -> None:
        """Stop the effects that have reached their tails."""
        for effect in [each for each, due in self._stop_at.items() if due <= self._now()]:
            effect.stop()
            del self._stop_at[effect]

    def effect(self, name: str) -> mixer.Sound | None:
        """Loaded when it is first asked for."""
        if self.audible and name not in self._effects and name in recordings("effects"):
            with bundled(path := recordings("effects")[name]):
                self._effects[name] = with_tail(mixer.Sound(path))
        return self._effects.get(name)

    def music(self, name: str | None) -> None:
        """Loop a tune, or stop for None. The tune that is playing is not restarted."""
        tunes = recordings("music")
        tune = None if name is None else tunes.get(name, tunes[DEFAULT_TUNE])
        if self.audible and tune != self.tune:
            mixer.music.stop()
            if tune:
                with bundled(tune):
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
