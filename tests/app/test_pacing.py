import math
import random

import pytest

from game.app.pacing import Pacer, RefreshPacer
from game.app.window import opening_size


class Time:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds + 0.0007  # a sleep always overruns


@pytest.mark.parametrize("refresh", [None, 30, 50, 59.94, 60, 75, 144, 240])
def test_there_are_60_steps_a_second_on_any_display(refresh):
    time, steps = Time(), 0
    pacer = Pacer(lambda: time.now, time.sleep)
    while time.now < 100:
        steps += pacer.wait()
        time.now += 0.003
        time.now = math.ceil(time.now * refresh) / refresh if refresh else time.now
    assert steps == pytest.approx(6000, abs=2)


def steps_in_a_page(refresh, seconds):
    """At each refresh, by a clock that is up to a millisecond out, as Firefox's is."""
    pacer, chance = RefreshPacer(), random.Random(1)
    times = (number / refresh for number in range(round(seconds * refresh)))
    return [pacer.steps_due(time + chance.uniform(-0.001, 0.001)) for time in times]


@pytest.mark.parametrize("refresh", [20, 30, 50, 59.94, 60, 75, 90, 120, 144, 240])
def test_a_page_has_60_steps_a_second_on_any_display(refresh):
    assert sum(steps_in_a_page(refresh, 100)) == pytest.approx(6000, abs=3)


def test_a_page_on_a_display_of_nearly_60_hz_is_uneven_only_when_a_whole_step_is_owed():
    steps = steps_in_a_page(59.94, 100)  # which falls 6 steps behind
    assert [count for count in steps if count != 1] == [2] * 6


def test_a_page_that_was_hidden_catches_up_only_a_few_steps():
    pacer = RefreshPacer()
    assert [pacer.steps_due(now) for now in (0, 60, 60 + 1 / 60)] == [1, 5, 1]


def test_after_a_stall_only_a_few_steps_are_caught_up():
    time = Time()
    pacer = Pacer(lambda: time.now, time.sleep)
    time.now = 10.005
    assert [pacer.wait() for _ in range(3)] == [5, 1, 1]


def test_the_window_opens_within_nine_tenths_of_the_desktop():
    desktops = (1920, 1080), (1280, 800), (1600, 600)
    assert [*map(opening_size, desktops)] == [(1280, 720), (1152, 648), (960, 540)]
