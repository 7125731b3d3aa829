"""Where swimming begins, and what a stroke leaves alone."""

import pytest

from tests.drawn import entity, events, play, world


@pytest.mark.parametrize(("depth", "swims"), [(21, False), (23, True)])
def test_the_player_swims_only_with_the_bodys_centre_in_the_water(depth, swims):
    puddle = entity(1, "water", 64, 64 - depth, 1200, depth)
    rows = play(world(["", "S", "#" * 40], entities=[puddle]), "80 right")
    assert ("splash" in events(rows), rows[-1].vx) == (swims, 5 if swims else 8)


def test_a_stroke_does_not_slow_a_faster_rise():
    things = [entity(1, "water", 0, 0, 64, 640), entity(2, "spring", 0, 608, 32, 32)]
    level = world([*[""] * 19, "S", "##"], entities=things)
    play(level, "3")
    drifting, stroking = play(level.copy(), "1")[0], play(level, "1 jump")[0]
    assert "stroke" in stroking.events
    assert stroking.vy == drifting.vy < -11
