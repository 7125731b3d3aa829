import math
import wave
from array import array
from itertools import pairwise

import pytest
from pygame import mixer

from game.art import skin
from game.audio.sound import Sound


@pytest.fixture(autouse=True)
def closed_mixer():
    mixer.quit()
    yield
    skin.use(None)
    mixer.quit()


def hear(name, times):
    """The left channel of what is playing after the effect is asked for at each time."""
    clock, heard = [0], []
    sound = Sound(now=lambda: clock[0])
    for clock[0] in times:
        sound.play(name)
        channels = map(mixer.Channel, range(mixer.get_num_channels()))
        (playing,) = [each.get_sound() for each in channels if each.get_busy()]
        heard.append(array("h", playing.get_raw())[:: mixer.get_init()[2]])
    return heard


def hertz(samples, seconds):
    """The pitch at the start, from the times at which the wave rises through zero."""
    rate = mixer.get_init()[0]
    start = samples[round(0.003 * rate) : round(seconds * rate)]
    rises = [i for i, (before, after) in enumerate(pairwise(start)) if before < 0 <= after]
    return (len(rises) - 1) * rate / (rises[-1] - rises[0])


def semitones_above(lowest, heard, seconds):
    return [round(12 * math.log2(hertz(each, seconds) / lowest)) for each in heard]


def test_rings_in_a_chain_climb_a_major_scale_and_stay_at_its_top():
    heard = hear("ring", [i / 10 for i in range(10)])
    first = hertz(heard[0], 0.018)
    assert semitones_above(first, heard, 0.018) == [0, 2, 4, 5, 7, 9, 11, 12, 12, 12]


def test_a_pause_between_rings_starts_the_scale_again():
    first, second, after_a_pause = hear("ring", [0, 0.7, 1.5])
    assert first == after_a_pause != second


def test_other_effects_keep_their_pitch():
    first, second = hear("jump", [0, 0.1])
    assert first == second


def test_a_games_own_ring_rises_too(tmp_path):
    (tmp_path / "sounds").mkdir()
    with wave.open(str(tmp_path / "sounds" / "ring.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        a4 = (round(9000 * math.sin(i * 440 / 22050 * math.tau)) for i in range(5000))
        file.writeframes(array("h", a4))
    skin.use(tmp_path)
    assert semitones_above(440, hear("ring", [0, 0.1, 0.2]), 0.1) == [0, 2, 4]
