"""Where on its trip a platform or a flyer starts, and which way an orbit goes."""

import pytest

from tests.drawn import entity, events, play, world

SKY = ["", "", "", "", " " * 9 + "S", *[""] * 9, "#" * 20]  # the feet start at (304, 160)


@pytest.mark.parametrize(("clockwise", "way"), [(True, 1), (False, -1)])
def test_from_the_right_of_its_orbit_a_clockwise_platform_goes_down(clockwise, way):
    orbit = {"radius_x": 64, "radius_y": 64, "clockwise": clockwise}
    platform = entity(1, "platform", 208, 160, 64, 16, **orbit)
    quarter_round = play(world(SKY, entities=[platform]), "50")[-1]
    assert (quarter_round.x, quarter_round.y) == pytest.approx((240, 160 + way * 64), abs=1)


def test_a_platform_with_a_phase_of_a_half_starts_at_the_far_end_and_comes_back():
    platform = entity(1, "platform", 72, 160, 64, 16, ((0, 0), (200, 0)), phase=0.5)
    row = play(world(SKY, entities=[platform]), "20")[-1]
    assert (row.x, row.y) == (304 - 20 * 2, 160)


@pytest.mark.parametrize(("phase", "result"), [(0.5, ["flyer"]), (0, [])])
def test_a_flyer_with_a_phase_of_a_half_starts_at_the_far_end(phase, result):
    flyer = entity(1, "flyer", 80, 170, 48, 36, ((0, 0), (200, 0)), phase=phase)
    assert events(play(world(SKY, entities=[flyer]), "20"), "flyer", "die") == result
