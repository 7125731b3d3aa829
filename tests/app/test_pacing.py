import math

import pytest

from game.app.pacing import Pacer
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


def test_after_a_stall_only_a_few_steps_are_caught_up():
    time = Time()
    pacer = Pacer(lambda: time.now, time.sleep)
    time.now = 10.005
    assert [pacer.wait() for _ in range(3)] == [5, 1, 1]


def test_the_window_opens_within_nine_tenths_of_the_desktop():
    desktops = (1920, 1080), (1280, 800), (1600, 600)
    assert [*map(opening_size, desktops)] == [(1280, 720), (1152, 648), (960, 540)]
