"""A sound that is heard again and again in quick succession climbs a scale."""

import math
import wave
from io import BytesIO

from pygame import mixer

from game.art.sound_files import mixer_format

RISING = ("ring",)  # the effects that do
SCALE = (2, 4, 5, 7, 9, 11, 12)  # semitones above the first: a major scale
MAX_GAP = 0.75  # seconds; a longer silence ends the chain


class Chain:
    def __init__(self) -> None:
        self._degree = 0
        self._last_heard = -math.inf

    def extend(self, now: float) -> int:
        """How far up the scale to play. A long chain stays at the top."""
        unbroken = now - self._last_heard <= MAX_GAP
        self._degree = min(self._degree + 1, len(SCALE)) if unbroken else 0
        self._last_heard = now
        return self._degree


def pitches(name: str, effect: mixer.Sound) -> list[mixer.Sound]:
    """The effect, followed by the rest of its scale if it is one that rises."""
    if name not in RISING:
        return [effect]
    return [effect, *(raised(effect, semitones) for semitones in SCALE)]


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
