"""The band's instruments, each a few voices added together, and its drums."""

import math
from functools import cache
from typing import NamedTuple

from .voices import RATE, Samples, Voice, layered, noise, tone

LEVEL = 0.42  # root mean square of a note's start: about that of one plain voice


class Blend(NamedTuple):
    parts: tuple[tuple[float, float, Voice], ...]  # gain, semitones above the note, voice
    rings: float = 0  # seconds for which even a short note sounds, as a struck one does


Instrument = Voice | Blend


def struck(rings: float, *partials: tuple[float, float, float]) -> Blend:
    """Each partial is its gain, its semitones above the note, and the seconds that it lasts."""
    return Blend(tuple((gain, up, Voice("sine", lasts)) for gain, up, lasts in partials), rings)


STEEL_PAN = struck(0.5, (1, 0, 0.7), (0.8, 12.08, 0.5), (0.35, 19, 0.3), (0.15, 24.3, 0.12))
MARIMBA = struck(0.25, (1, 0, 0.35), (0.45, 24, 0.1), (0.15, 39.5, 0.03))
MUSIC_BOX = struck(0.6, (1, 0, 0.9), (0.3, 12, 0.4), (0.25, 31.8, 0.1))
CHIMES = struck(0.6, (1, 12, 0.8), (0.5, 24, 0.5), (0.4, 29.6, 0.25))
# A plucked string loses its high partials first.
TWANG = Blend(((1, 0, Voice("saw", 0.5, 0.1, 0.3)), (0.7, -12, Voice("pulse25", 0.8, 0.2))))
BANJO = Blend(((1, 0, Voice("pulse12", 0.14)), (0.5, 0, Voice("triangle", 0.3))), 0.18)
WHISTLE = Blend(((1, 12, Voice("sine", 1, 0.8, 0.45)), (0.3, 0, Voice("triangle", 1, 0.8))))
CALLIOPE = Blend(((1, 0, Voice("triangle", 1, 0.8, 0.3)), (0.5, 12.1, Voice("sine", 1, 0.8, 0.2))))
# Two voices a little out of tune beat against each other, and sound like many.
ACCORDION = Blend(((1, -0.08, Voice("pulse25", 1, 0.8)), (1, 0.08, Voice("pulse33", 1, 0.8))))
SAWS = Blend(((1, -0.12, Voice("saw", 0.3, 0.6)), (1, 0.12, Voice("saw", 0.3, 0.6))))
HORNS = Blend(((1, 0, Voice("saw", 0.5, 0.7, 0.15)), (0.8, 0.06, Voice("triangle", 1, 0.9))))
GROWL = Blend(((1, -12, Voice("saw", 1, 0.8, 0.5)), (0.8, 0.2, Voice("pulse50", 0.4, 0.6, 0.5))))
ORGAN = Blend(
    tuple(
        (gain, up, Voice("triangle", 1, 1))
        for gain, up in ((0.7, -12), (1, 0), (0.6, 12), (0.4, 19))
    )
)
ROUND_BASS = Blend(((1, 0, Voice("sine", 0.5, 0.4)), (0.5, 12, Voice("triangle", 0.25, 0.1))))
SLAP_BASS = Blend(((1, 0, Voice("triangle", 0.5, 0.3)), (0.7, 0, Voice("saw", 0.12))))
TUBA = Blend(((1, 0, Voice("triangle", 0.4, 0.6)), (0.6, 0, Voice("pulse33", 0.3, 0.4))))
BUZZ_BASS = Blend(((1, 0, Voice("saw", 0.14, 0.3)), (0.6, 0, Voice("sine", 0.3, 0.6))))
FUZZ_BASS = Blend(((1, 0, Voice("pulse50", 0.3, 0.7)), (0.7, 7, Voice("saw", 0.3, 0.6))))


@cache
def played(instrument: Instrument, seconds: float, note: int) -> Samples:
    if isinstance(instrument, Voice):
        return tone(instrument, seconds, note)
    seconds = max(seconds, instrument.rings)
    samples = layered(
        *((0, gain, tone(voice, seconds, note + up)) for gain, up, voice in instrument.parts)
    )
    start = samples[: RATE // 8]
    gain = LEVEL / math.sqrt(math.fsum(each * each for each in start) / len(start))
    return [each * gain for each in samples]


def _ping(lasts: float, *notes: float) -> Samples:
    return tone(Voice("sine", lasts), lasts * 1.3, *notes)


@cache
def drum(mark: str) -> Samples:
    thump = Voice("sine", 0.18)
    parts = {
        "k": [(1, tone(thump, 0.14, 57, 38, 33, 30)), (0.2, noise(0.03, 0.02, 2500, 900))],  # kick
        "s": [(0.75, noise(0.17, 0.16, 3200, 2000)), (0.4, tone(thump, 0.08, 58, 50))],  # snare
        "h": [(0.2, noise(0.04, 0.04, 9000, 9000))],  # hat
        "o": [(0.22, noise(0.16, 0.2, 8000, 7000))],  # open hat
        "t": [(0.7, tone(thump, 0.15, 57, 45))],  # tom
        "c": [(0.36, noise(1, 0.9, 7000, 4000))],  # crash
        "b": [(0.5, _ping(0.09, 71, 68, 68))],  # bongo
        "g": [(0.6, _ping(0.16, 60, 57, 57))],  # conga
        "z": [(0.3, noise(0.07, 0.09, 6000, 8000, 0.015))],  # shaker
        "w": [(0.5, _ping(0.04, 84)), (0.2, _ping(0.02, 99))],  # high wood block
        "v": [(0.5, _ping(0.05, 77)), (0.2, _ping(0.02, 92))],  # low wood block
        "p": [(0.7, noise(0.12, 0.1, 1400, 1100, 0.008))],  # clap
        "j": [(0.25, noise(0.12, 0.12, 9000, 9000)), (0.08, _ping(0.1, 112))],  # tambourine
        "a": [(0.22, _ping(0.25, note)) for note in (85, 91.4, 97.7, 102.2)],  # anvil
        "e": [(0.3, noise(0.4, 0.8, 5000, 2500, 0.08))],  # escaping steam
        "m": [
            (0.8, _ping(0.45, 44, 43, 43)),
            (0.4, _ping(0.3, 50)),
            (0.2, noise(0.05, 0.04, 700, 400)),
        ],  # timpani
    }[mark]
    return layered(*((0, gain, samples) for gain, samples in parts))
