"""Notes and noises, as lists of samples from -1 to 1."""

import math
import re
from functools import cache
from operator import add
from random import Random
from typing import NamedTuple

Samples = list[float]
RATE = 44100
TABLE = 2048
BRIGHTEST = 11000  # Hz; a raw square wave's higher partials alias and tire the ear
ATTACK, RELEASE = 0.002, 0.02  # seconds; a note that starts or stops at once clicks


class Voice(NamedTuple):
    wave: str  # "triangle", "saw", "bell", "sine", or "pulse" and its duty in per cent
    decay: float  # seconds in which it falls most of the way to `sustain`
    sustain: float = 0
    vibrato: float = 0  # semitones, on notes held long enough


def pitch(name: str) -> int:
    """The MIDI number of a note such as "c4", "f#5" or "bb3"."""
    found = re.fullmatch(r"([a-g])([#b]?)(\d)", name)
    if not found:
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = found.groups()
    return (
        "c.d.ef.g.a.b".index(letter) + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave) + 12
    )


def hertz(note: float) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def partial(wave: str, n: int, turn: float) -> float:
    if wave.startswith("pulse"):
        return math.sin(math.pi * n * int(wave[5:]) / 100) / n * math.cos(n * turn)
    strength = {
        "triangle": n % 2 * (1 if n % 4 == 1 else -1) / n**2,
        "saw": 1 / n,
        "bell": {1: 1, 2: 0.25, 4: 0.35, 7: 0.1}.get(n, 0),
        "sine": n == 1,
    }[wave]
    return strength * math.sin(n * turn)


@cache
def cycle(wave: str, partials: int) -> Samples:
    turns = (i * math.tau / TABLE for i in range(TABLE))
    raw = [math.fsum(partial(wave, n, turn) for n in range(1, partials + 1)) for turn in turns]
    peak = max(map(abs, raw))
    return [each / peak for each in raw]


def envelope(time: float, seconds: float, decay: float, sustain: float = 0) -> float:
    level = sustain + (1 - sustain) * math.exp(-3 * time / decay)
    return level * min(1, time / ATTACK, (seconds - time) / RELEASE)


@cache
def tone(voice: Voice, seconds: float, *notes: float) -> Samples:
    """One note, or a slide through several."""
    table = cycle(voice.wave, max(1, min(32, int(BRIGHTEST / hertz(max(notes))))))
    count, phase, out = round(seconds * RATE), 0.0, []
    path = (*notes, notes[-1])
    for i in range(count):
        time, (leg, part) = i / RATE, divmod(i / count * (len(notes) - 1), 1)
        note = path[int(leg)] * (1 - part) + path[int(leg) + 1] * part
        note += voice.vibrato * min(1, max(0, time * 5 - 0.6)) * math.sin(time * 6 * math.tau)
        phase += hertz(note) * TABLE / RATE
        out.append(table[int(phase) % TABLE] * envelope(time, seconds, voice.decay, voice.sustain))
    return out


@cache
def noise(seconds: float, decay: float, start: float, end: float, swell: float = ATTACK) -> Samples:
    """Hiss in a band whose middle slides from `start` to `end` Hz."""
    chance, low, lower, out = Random(1), 0.0, 0.0, []
    count = round(seconds * RATE)
    for i in range(count):
        middle, time = start * math.pow(end / start, i / count), i / RATE
        follow = 1 - math.exp(-math.tau * middle / RATE)
        low += (chance.uniform(-1, 1) - low) * follow
        lower += (low - lower) * follow
        out.append((low - lower) * envelope(time, seconds, decay) * min(1, time / swell))
    return normalised(out, 1)


def normalised(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [each * gain for each in samples]


def mix_into(track: Samples, samples: Samples, start: int, gain: float) -> None:
    """What runs past the end comes round to the start, which makes a loop seamless."""
    start %= len(track)
    head, tail = samples[: len(track) - start], samples[len(track) - start :]
    span = slice(start, start + len(head))
    track[span] = map(add, track[span], [each * gain for each in head])
    if tail:
        mix_into(track, tail, 0, gain)


def layered(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    track = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        mix_into(track, samples, round(start * RATE), gain)
    return track
