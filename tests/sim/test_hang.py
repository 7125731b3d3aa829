from itertools import pairwise

import pytest
from pytest import approx  # noqa: PT013

from tests.drawn import play, world

ROOM = [*[""] * 9, "S   ", "####"]
HANG = {"jump.hang_speed": 1, "jump.hang_gravity": 0.25}


@pytest.mark.parametrize(
    ("speeds", "gain"),
    [((-6, -1.01), 0.2), ((-0.99, -0.01), 0.05), ((0.01, 0.99), 0.1), ((1.01, 4), 0.4)],
)
def test_gravity_is_lighter_only_near_the_top_of_a_held_jump(speeds, gain):
    vys = [row.vy for row in play(world(ROOM, HANG), "90 jump")]
    gains = [after - vy for vy, after in pairwise(vys) if speeds[0] < vy < speeds[1]]
    assert gains == approx([gain] * len(gains))
    assert gains


def test_a_jump_that_is_let_go_does_not_hang():
    keys = "10 jump; 60"
    assert play(world(ROOM, HANG), keys) == play(world(ROOM), keys)
