"""The mix, measured on the baked files as root mean square in decibels."""

import math
from array import array
from functools import cache
from operator import mul
from statistics import median

import pytest
from pygame import mixer

from game.app.saves.settings import Settings
from game.art.skin import layer_of
from game.audio.sound import recordings

RATE, STRIDE = 44100, 7  # every seventh sample is plenty for a level
CAMPAIGN = ("skid", "kick", "slide", "finish", "chase", "boss")


@cache
def powers(folder, name):
    """The mean square of each twentieth of a second."""
    mixer.quit()
    mixer.init(RATE, -16, 1, allowedchanges=0)
    path = layer_of(recordings("music")[name]) if folder == "layers" else recordings(folder)[name]
    samples = array("h", mixer.Sound(path).get_raw())[::STRIDE]
    mixer.quit()
    size = RATE // STRIDE // 20
    blocks = (samples[i : i + size] for i in range(0, len(samples), size))
    return [sum(map(mul, block, block)) / size for block in blocks]


def levels(folder, name, seconds):
    """The level of each stretch of that length."""
    blocks, count = powers(folder, name), round(seconds * 20)
    starts = range(max(1, len(blocks) - count + 1))
    return [10 * math.log10(1 + sum(blocks[i : i + count]) / count) for i in starts]


def skid_level():
    return max(levels("effects", "skid", 0.1))


@pytest.mark.parametrize("name", sorted(recordings("effects").keys() - {"skid"}))
def test_the_skid_is_louder_than_every_other_effect(name):
    assert max(levels("effects", name, 0.1)) <= skid_level() - 2


@pytest.mark.parametrize("name", recordings("music"))
def test_the_skid_is_above_a_tunes_loudest_moment_but_under_8_db_above_its_usual_level(name):
    volume = 20 * math.log10(Settings.music / Settings.effects)
    heard = [level + volume for level in levels("music", name, 0.1)]
    assert max(heard) + 1 <= skid_level() < median(heard) + 8


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_layer_is_heard_under_its_tune_and_the_skid_above_both(name):
    tune, layer = (levels(folder, name, 0.1) for folder in ("music", "layers"))
    assert 3 < median(tune) - median(layer) < 8
    loudest = max(10 ** (a / 10) + 10 ** (b / 10) for a, b in zip(tune, layer, strict=True))
    assert 10 * math.log10(loudest * (Settings.music / Settings.effects) ** 2) < skid_level()


def test_the_skid_is_under_5_db_above_the_middling_effect():
    loudest = (max(levels("effects", name, 0.1)) for name in recordings("effects"))
    assert skid_level() < median(loudest) + 5


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_campaign_tune_builds_and_falls_back(name):
    heard = levels("music", name, 3)
    climax = max(heard)
    assert 0.5 < heard.index(climax) / len(heard) < 0.95
    assert heard[0] < climax - 6
    assert heard[len(heard) // 5] < climax - 2  # the theme leaves room for the chorus
    assert heard[-1] < climax - 6
    assert abs(heard[-1] - heard[0]) < 3  # so the loop does not lurch
