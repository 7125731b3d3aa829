"""Plays a tune's score: melody, second voices, chords, bass and drums, in stereo."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .voices import RATE, Samples, Voice, layered, mix_into, noise, pitch, tone

BAR = 16  # sixteenths
LOUDNESS = 0.08  # root mean square; the same for every tune, and well below the effects
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7)}
BASS, SECOND = Voice("triangle", 0.4, 0.7), Voice("pulse50", 0.4, 0.5, 0.1)
BASS_EDGE = Voice("pulse25", 0.15, 0.15)  # a laptop's speakers cannot play the bass itself
COUNTER, PAD = Voice("pulse50", 0.5, 0.6, 0.15), Voice("saw", 2, 0.6, 0.08)


class Groove(NamedTuple):
    """One bar of each part, a character to a sixteenth; "-" holds, "." rests, "" is silent."""

    bass: str  # 0 1 2 are the chord's notes upwards, and 3 4 5 those an octave higher
    chords: str
    drums: str  # kick, snare, hat, open hat, tom


class Section(NamedTuple):
    chords: str  # one to a bar, or two joined by a comma
    melody: str  # "c5" is an eighth, "c5:3" three sixteenths, "r" a rest and "|" a bar line
    groove: Groove
    harmonised: bool = False
    volume: tuple[float, float] = (1, 1)  # at its start and at its end
    counter: str = ""  # a countermelody, written as the melody is
    pad: bool = False  # whether the chords are also held
    lead: Voice | None = None  # in place of the tune's
    fill: str = "sst.ts"  # the drums' last sixteenths


class Tune(NamedTuple):
    tempo: int
    transpose: int
    lead: Voice
    pluck: Voice
    sections: tuple[Section, ...]
    swing: float = 0  # sixteenths by which each off-beat eighth comes late


class Note(NamedTuple):
    start: int
    length: int
    value: int


def melody_notes(melody: str) -> Iterator[Note]:
    time = 0
    for number, bar in enumerate(melody.split("|"), 1):
        for word in bar.split():
            name, _, written = word.partition(":")
            length = int(written or 2)
            if name != "r":
                yield Note(time, length, pitch(name))
            time += length
        if time != number * BAR:
            raise ValueError(f"this bar is not {BAR} sixteenths long: {bar}")


def pattern_notes(pattern: str, bars: int) -> Iterator[Note]:
    for bar in range(bars):
        for i, mark in enumerate(pattern):
            if mark.isdigit():
                rest = pattern[i + 1 :]
                yield Note(bar * BAR + i, 1 + len(rest) - len(rest.lstrip("-")), int(mark))


def chord_at(section: Section, time: int, lowest: int) -> list[int]:
    """Two octaves of the chord that sounds at `time`, from the first root at or above `lowest`."""
    halves = section.chords.split()[time // BAR].split(",")
    name = halves[time % BAR * len(halves) // BAR]
    quality = name[1:].lstrip("#b")
    root = lowest + (pitch(name.removesuffix(quality).lower() + "0") - lowest) % 12
    return [root + octave + step for octave in (0, 12) for step in QUALITIES[quality]]


def third_below(note: int, chord: list[int]) -> int:
    """The nearest note of the chord that is at least a third lower."""
    return max(note - 3 - (note - 3 - each) % 12 for each in chord)


@cache
def drum(mark: str) -> Samples:
    thump = Voice("sine", 0.18)
    parts = {
        "k": [(1, tone(thump, 0.14, 57, 38, 33, 30)), (0.2, noise(0.03, 0.02, 2500, 900))],
        "s": [(0.75, noise(0.17, 0.16, 3200, 2000)), (0.4, tone(thump, 0.08, 58, 50))],
        "h": [(0.2, noise(0.04, 0.04, 9000, 9000))],
        "o": [(0.22, noise(0.16, 0.2, 8000, 7000))],
        "t": [(0.7, tone(thump, 0.15, 57, 45))],
        "c": [(0.36, noise(1, 0.9, 7000, 4000))],
    }[mark]
    return layered(*((0, gain, samples) for gain, samples in parts))


class Take:
    """One playing of a tune, into two channels that loop."""

    def __init__(self, tune: Tune) -> None:
        self.tune, self.sixteenth = tune, 15 / tune.tempo
        bars = sum(len(section.chords.split()) for section in tune.sections)
        self.left = [0.0] * round(bars * BAR * self.sixteenth * RATE)
        self.right = self.left.copy()
        self.section_start = 0
        self.volume, self.crescendo = 1.0, 0.0  # the section's first, and its change each sixteenth

    def seconds(self, time: int) -> float:
        return (time + self.tune.swing * (0, 0.5, 1, 0.5)[time % 4]) * self.sixteenth

    def sound(self, samples: Samples, time: int, gain: float, pan: float = 0) -> None:
        start = round(self.seconds(self.section_start + time) * RATE)
        gain *= self.volume + self.crescendo * time
        mix_into(self.left, samples, start, gain * (1 - pan))
        mix_into(self.right, samples, start, gain * (1 + pan))

    def note(self, voice: Voice, note: Note, gain: float, pan: float = 0, delay: int = 0) -> None:
        seconds = round(
            (self.seconds(note.start + note.length) - self.seconds(note.start)) * 0.94, 3
        )
        samples = tone(voice, seconds, note.value + self.tune.transpose)
        self.sound(samples, note.start + delay, gain, pan)

    def play(self, section: Section) -> None:
        bars = len(section.chords.split())
        self.volume, last = section.volume
        self.crescendo = (last - self.volume) / (bars * BAR)
        self.play_melodies(section)
        self.play_chords(section, bars)
        self.play_bass(section, bars)
        self.play_drums(section, bars)
        self.section_start += bars * BAR

    def play_melodies(self, section: Section) -> None:
        for note in melody_notes(section.melody):
            for delay, gain, pan in ((0, 0.62, 0), (3, 0.14, 0.7), (6, 0.06, -0.7)):
                self.note(section.lead or self.tune.lead, note, gain, pan, delay)
            if section.harmonised:
                below = third_below(note.value, chord_at(section, note.start, 0))
                self.note(SECOND, note._replace(value=below), 0.19, -0.4)
        for note in melody_notes(section.counter) if section.counter else ():
            self.note(COUNTER, note, 0.3, 0.5)

    def play_chords(self, section: Section, bars: int) -> None:
        for note in pattern_notes(section.groove.chords, bars):
            value = chord_at(section, note.start, pitch("g3"))[note.value]
            pan = 0.45 if note.value % 2 else -0.2
            self.note(self.tune.pluck, note._replace(value=value), 0.27, pan)
        for time in range(0, bars * BAR, BAR // 2) if section.pad else ():
            triad = chord_at(section, time, pitch("f3"))[:3]
            for value, pan in zip(triad, (-0.7, 0.7, 0), strict=True):
                self.note(PAD, Note(time, BAR // 2, value), 0.16, pan)

    def play_bass(self, section: Section, bars: int) -> None:
        for note in pattern_notes(section.groove.bass, bars):
            value = chord_at(section, note.start, pitch("c2"))[note.value]
            self.note(BASS, note._replace(value=value), 0.5)
            self.note(BASS_EDGE, note._replace(value=value), 0.2)

    def play_drums(self, section: Section, bars: int) -> None:
        pattern = (section.groove.drums or "." * BAR) * bars
        with_fill = pattern[: len(pattern) - len(section.fill)] + section.fill
        crash = "c" if "s" in section.groove.drums else "."  # too much for a part with no snare
        for time, mark in [(0, crash), *enumerate(with_fill)]:
            if mark != ".":
                self.sound(drum(mark), time, 0.7, 0.3 * (mark in "ho"))


def perform(tune: Tune) -> Samples:
    """Left and right samples by turns."""
    take = Take(tune)
    for section in tune.sections:
        take.play(section)
    both = [each for pair in zip(take.left, take.right, strict=True) for each in pair]
    gain = LOUDNESS / math.sqrt(math.fsum(each * each for each in both) / len(both))
    return [each * gain for each in both]
