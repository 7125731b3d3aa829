"""Effects and music from assets/sounds/, or the game's own. With no sound card all is silent."""

import math
import shutil
import time
import wave
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import mixer

from game.art import skin
from game.art.silence_stderr import stderr_shut
from game.art.sound_files import (
    DEFAULT_TUNE,
    MAX_TUNE_BYTES,
    mixer_format,
    open_effect,
    open_layer,
    opening,
    recordings,
)
from game.errors import BrokenInstall, SkidError
from game.files import ASSETS

PAUSED_VOLUME = 0.25
BUFFER = 512  # samples: about a step of delay
# An effect that runs out makes the mixer's thread wait for the GIL, and showing a frame holds the
# GIL until vsync: the sound would drop out. So each effect has a tail of silence, and the game's
# own thread stops it there.
TAIL, STOP_AFTER = 0.4, 0.1  # seconds

# A tune's layer outlasts a skid or a bump, so that it does not flutter.
LAYER_HOLD = 40  # steps
LAYER_FADE_IN, LAYER_FADE_OUT = 1 / 16, 1 / 64  # of its volume, each step

RISING = ("ring",)  # the effects that climb a scale when they are heard in quick succession
SCALE = (2, 4, 5, 7, 9, 11, 12)  # semitones above the first: a major scale
MAX_GAP = 0.75  # seconds; after a longer silence it starts from the bottom


def with_tail(effect: mixer.Sound) -> mixer.Sound:
    rate, width, channels = mixer_format()
    silence = bytes(round(TAIL * rate) * channels * width)
    return mixer.Sound(buffer=effect.get_raw() + silence)


def raised(effect: mixer.Sound, semitones: int) -> mixer.Sound:
    """The mixer has no pitch control, but it resamples a file that claims a higher rate."""
    rate, width, channels = mixer_format()
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(channels)
        writer.setsampwidth(width)
        writer.setframerate(round(rate * math.pow(2, semitones / 12)))
        writer.writeframes(effect.get_raw())
    file.seek(0)
    return mixer.Sound(file)


class Sound:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        # It is called with a message when a file will not play.
        self.tell: Callable[[str], None] = lambda message: None
        self._stop_at: dict[mixer.Sound, float] = {}
        self.tune: Path | None = None
        self.layer: Path | None = None
        self._layer_volume, self._layer_steps_left = 0.0, 0
        self._effects: dict[str, list[mixer.Sound]] = {}  # at each pitch that it can have
        self._degree, self._last_rise = 0, -math.inf
        self._asked: tuple[str | None, Path | None] = None, None
        self._effects_volume = self._music_volume = 1.0
        self._paused = False
        self.audible = self._open_mixer()

    def _open_mixer(self) -> bool:
        try:
            with stderr_shut():
                mixer.init(buffer=BUFFER)
        except (pygame.error, NotImplementedError):
            return False
        mixer.set_num_channels(16)
        mixer.set_reserved(1)  # for the layer
        return True

    def play(self, name: str) -> None:
        """A name with no sound is passed over, so any event may be handed in."""
        if self.effect(name):
            scale = self._effects[name]
            for each in scale:
                each.stop()  # a row of rings would otherwise pile up and clip
            effect = scale[self._rise() if len(scale) > 1 else 0]
            effect.set_volume(self._effects_volume)
            effect.play()
            self._stop_at[effect] = self._now() + effect.get_length() - TAIL + STOP_AFTER

    def _rise(self) -> int:
        """How far up the scale to play. A long chain stays at the top."""
        unbroken = self._now() - self._last_rise <= MAX_GAP
        self._degree = min(self._degree + 1, len(SCALE)) if unbroken else 0
        self._last_rise = self._now()
        return self._degree

    def bring_in_layer(self) -> None:
        """Call at each step in which the player is fast."""
        self._layer_steps_left = LAYER_HOLD

    def step(self) -> None:
        """Fade the layer, and stop the effects that have reached their tails."""
        fade = LAYER_FADE_IN if self._layer_steps_left else -LAYER_FADE_OUT
        self._layer_steps_left = max(0, self._layer_steps_left - 1)
        if (volume := min(1, max(0, self._layer_volume + fade))) != self._layer_volume:
            self._layer_volume = volume
            self.pause(self._paused)
        for effect in [each for each, due in self._stop_at.items() if due <= self._now()]:
            effect.stop()
            del self._stop_at[effect]

    def effect(self, name: str) -> mixer.Sound | None:
        """Loaded when it is first asked for."""
        if self.audible and name not in self._effects:
            self._effects[name] = list(map(with_tail, self._load_pitches(name)))
        return next(iter(self._effects.get(name, ())), None)

    def _load_pitches(self, name: str) -> list[mixer.Sound]:
        """The effect, followed by the rest of its scale if it is one that rises."""
        for path in skin.effect_files(name.lower()):
            try:
                effect = open_effect(path)
                return [effect, *(raised(effect, each) for each in SCALE if name in RISING)]
            except BrokenInstall:
                raise
            except SkidError as error:
                self.tell(str(error))
        return []

    def music(self, name: str | None, beside: Path | None = None) -> None:
        """Loop a tune, or a file in the folder `beside`; or stop for None.

        The tune that is playing is not restarted. If one cannot be played, the default is.
        """
        self._asked = name, beside
        try:
            self._loop(None if name is None else skin.find_tune(name, beside))
        except BrokenInstall:
            raise
        except SkidError as error:
            self.tell(str(error))
            self._loop(recordings("music")[DEFAULT_TUNE])

    def _loop(self, tune: Path | None) -> None:
        """The layer starts with its tune and loops unheard, which keeps the two in step."""
        if self.audible and tune != self.tune:
            mixer.music.unload()
            mixer.Channel(0).stop()
            self.tune, self.layer = None, tune and skin.layer_of(tune)
            if tune:
                layer = self.layer and open_layer(self.layer)
                with opening(tune, MAX_TUNE_BYTES):
                    mixer.music.load(tune if tune.is_relative_to(ASSETS) else self._copy_of(tune))
                    if layer:
                        layer.set_volume(0)
                        mixer.Channel(0).play(layer, loops=-1)
                    mixer.music.play(loops=-1)
                self.pause(self._paused)
        self.tune = tune

    def _copy_of(self, tune: Path) -> Path:
        """Music is read as it plays. Windows would not let its maker save over it meanwhile."""
        self._copies = TemporaryDirectory(ignore_cleanup_errors=True)  # the last is removed
        return shutil.copyfile(tune, Path(self._copies.name, tune.name))

    def files(self) -> list[Path]:
        """Those whose change would change the music, though they may be missing or broken."""
        name, beside = self._asked
        named = name and beside and beside / name
        return [path for path in (self.tune, self.layer, named) if path]

    def reload(self, changed: set[Path]) -> None:
        """Some of the game's own files have changed. The music goes on unless it is among them."""
        self._effects.clear()
        if self.tune and changed & {self.tune, self.layer, skin.layer_of(self.tune)}:
            self._loop(None)
        self.music(*self._asked)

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
            volume = self._music_volume * (PAUSED_VOLUME if paused else 1)
            mixer.music.set_volume(volume)
            if layer := mixer.Channel(0).get_sound():
                layer.set_volume(volume * self._layer_volume)
