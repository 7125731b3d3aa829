"""Plays a tune's score: melody, second voices, chords, bass and drums, in stereo."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .instruments import Instrument, drum, played
from .voices import RATE, Samples, Voice, mix_into, pitch

LOUDNESS = 0.08  # root mean square; the same for every tune, and well below the effects
LAYER_LOUDNESS = 0.042
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus": (0, 5, 7)}
BASS, SECOND = Voice("triangle", 0.4, 0.7), Voice("pulse50", 0.4, 0.5, 0.1)
BASS_EDGE = Voice("pulse25", 0.15, 0.15)  # a laptop's speakers cannot play the bass itself
COUNTER, PAD = Voice("pulse50", 0.5, 0.6, 0.15), Voice("saw", 2, 0.6, 0.08)


class Groove(NamedTuple):
    """One bar of each part, a character to a sixteenth; "-" holds, "." rests, "" is silent."""

    bass: str  # 0 1 2 are the chord's notes upwards, and 3 4 5 those an octave higher
    chords: str  # the same, and x strikes the whole chord
    drums: str  # the marks of `drum`; a space starts another drummer's bar


class Section(NamedTuple):
    chords: str  # one to a bar, or two joined by a comma
    melody: str  # "c5" is an eighth, "c5:3" three sixteenths, "r" a rest and "|" a bar line
    groove: Groove
    harmonised: bool = False
    volume: tuple[float, float] = (1, 1)  # at its start and at its end
    counter: str = ""  # a countermelody, written as the melody is
    pad: bool = False  # whether the chords are also held
    lead: Instrument | None = None  # in place of the tune's
    fill: str = "sst.ts"  # the drums' last sixteenths
    shift: int = 0  # semitones, for a change of key


class Layer(NamedTuple):
    """What joins in while the player is fast."""

    lead: Instrument  # doubles the melody
    pluck: Instrument
    groove: Groove


class Tune(NamedTuple):
    tempo: int
    transpose: int
    lead: Instrument
    pluck: Instrument
    sections: tuple[Section, ...]
    swing: float = 0  # sixteenths by which each off-beat eighth comes late
    bar: int = 16  # sixteenths
    echo: int = 3  # sixteenths by which the melody's echo comes late
    bass: Instrument = BASS
    counter: Instrument = COUNTER
    pad: Instrument = PAD
    layer: Layer | None = None


class Note(NamedTuple):
    start: int
    length: int
    value: int


def melody_notes(melody: str, bar_length: int) -> Iterator[Note]:
    time = 0
    for number, bar in enumerate(melody.split("|"), 1):
        for word in bar.split():
            name, _, written = word.partition(":")
            length = int(written or 2)
            if name != "r":
                yield Note(time, length, pitch(name))
            time += length
        if time != number * bar_length:
            raise ValueError(f"this bar is not {bar_length} sixteenths long: {bar}")


def pattern_notes(pattern: str, bars: int) -> Iterator[Note]:
    for bar in range(bars):
        for i, mark in enumerate(pattern):
            rest = pattern[i + 1 :]
            length = 1 + len(rest) - len(rest.lstrip("-"))
            for value in {"x": "012", "-": "", ".": ""}.get(mark, mark):
                yield Note(bar * len(pattern) + i, length, int(value))


def chord_at(section: Section, bars: float, lowest: int) -> list[int]:
    """Two octaves of the chord that sounds after `bars`, rooted at or above `lowest`."""
    halves = section.chords.split()[int(bars)].split(",")
    name = halves[int(bars % 1 * len(halves))]
    quality = name[1:].lstrip("#b")
    root = lowest + (pitch(name.removesuffix(quality).lower() + "0") - lowest) % 12
    return [root + octave + step for octave in (0, 12) for step in QUALITIES[quality]]


def third_below(note: int, chord: list[int]) -> int:
    """The nearest note of the chord that is at least a third lower."""
    return max(note - 3 - (note - 3 - each) % 12 for each in chord)


class Take:
    """One playing of a tune, into two channels that loop."""

    def __init__(self, tune: Tune) -> None:
        self.tune, self.bar, self.sixteenth = tune, tune.bar, 15 / tune.tempo
        bars = sum(len(section.chords.split()) for section in tune.sections)
        self.left = [0.0] * round(bars * self.bar * self.sixteenth * RATE)
        self.right = self.left.copy()
        self.section_start = self.transpose = 0
        self.volume, self.crescendo = 1.0, 0.0  # the section's first, and its change each sixteenth

    def seconds(self, time: int) -> float:
        return (time + self.tune.swing * (0, 0.5, 1, 0.5)[time % 4]) * self.sixteenth

    def sound(self, samples: Samples, time: int, gain: float, pan: float = 0) -> None:
        start = round(self.seconds(self.section_start + time) * RATE)
        gain *= self.volume + self.crescendo * time
        mix_into(self.left, samples, start, gain * (1 - pan))
        mix_into(self.right, samples, start, gain * (1 + pan))

    def note(
        self, voice: Instrument, note: Note, gain: float, pan: float = 0, delay: int = 0
    ) -> None:
        seconds = round(
            (self.seconds(note.start + note.length) - self.seconds(note.start)) * 0.94, 3
        )
        samples = played(voice, seconds, note.value + self.transpose)
        self.sound(samples, note.start + delay, gain, pan)

    def play(self, section: Section) -> None:
        bars = len(section.chords.split())
        self.transpose = self.tune.transpose + section.shift
        self.volume, last = section.volume
        self.crescendo = (last - self.volume) / (bars * self.bar)
        self.play_melodies(section)
        self.play_chords(section, bars)
        self.play_bass(section, bars)
        self.play_drums(section, bars)
        self.section_start += bars * self.bar

    def play_melodies(self, section: Section) -> None:
        for note in melody_notes(section.melody, self.bar):
            for echoes, (gain, pan) in enumerate(((0.62, 0), (0.14, 0.7), (0.06, -0.7))):
                self.note(section.lead or self.tune.lead, note, gain, pan, echoes * self.tune.echo)
            if section.harmonised:
                below = third_below(note.value, chord_at(section, note.start / self.bar, 0))
                self.note(SECOND, note._replace(value=below), 0.19, -0.4)
        for note in melody_notes(section.counter, self.bar) if section.counter else ():
            self.note(self.tune.counter, note, 0.3, 0.5)

    def play_chords(self, section: Section, bars: int) -> None:
        for note in pattern_notes(section.groove.chords, bars):
            value = chord_at(section, note.start / self.bar, pitch("g3"))[note.value]
            pan = 0.45 if note.value % 2 else -0.2
            self.note(self.tune.pluck, note._replace(value=value), 0.27, pan)
        for time in range(0, bars * self.bar, self.bar // 2) if section.pad else ():
            triad = chord_at(section, time / self.bar, pitch("f3"))[:3]
            for value, pan in zip(triad, (-0.7, 0.7, 0), strict=True):
                self.note(self.tune.pad, Note(time, self.bar // 2, value), 0.16, pan)

    def play_bass(self, section: Section, bars: int) -> None:
        for note in pattern_notes(section.groove.bass, bars):
            value = chord_at(section, note.start / self.bar, pitch("c2"))[note.value]
            self.note(self.tune.bass, note._replace(value=value), 0.5)
            self.note(BASS_EDGE, note._replace(value=value), 0.2)

    def play_drums(self, section: Section, bars: int) -> None:
        pattern, *others = (
            each * bars for each in section.groove.drums.split() or ["." * self.bar]
        )
        with_fill = pattern[: len(pattern) - len(section.fill)] + section.fill
        crash = "c" if "s" in section.groove.drums else "."  # too much for a part with no snare
        for line in crash, with_fill, *others:
            for time, mark in enumerate(line):
                if mark != ".":
                    pan = 0.3 * (mark in "hozjw") - 0.3 * (mark in "bgva")
                    self.sound(drum(mark), time, 0.7, pan)


def perform(tune: Tune, loudness: float = LOUDNESS) -> Samples:
    """Left and right samples by turns."""
    take = Take(tune)
    for section in tune.sections:
        take.play(section)
    both = [each for pair in zip(take.left, take.right, strict=True) for each in pair]
    gain = loudness / math.sqrt(math.fsum(each * each for each in both) / len(both))
    return [each * gain for each in both]


def perform_layer(tune: Tune, layer: Layer) -> Samples:
    """The same bars and chords, so that it fits wherever it comes in."""
    sections = tuple(
        Section(
            each.chords, each.melody, layer.groove, volume=each.volume, fill="", shift=each.shift
        )
        for each in tune.sections
    )
    band = tune._replace(lead=layer.lead, pluck=layer.pluck, sections=sections)
    return perform(band, LAYER_LOUDNESS)
