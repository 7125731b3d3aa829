import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.motion import (
    Motion,
    lengthdir_x,
    lengthdir_y,
    orbit,
    point_direction,
    point_distance,
)


def places(motion, steps):
    return [(motion.step(), (motion.x, motion.y))[1] for _ in range(steps)]


def test_speed_and_direction_set_hspeed_and_vspeed():
    motion = Motion(1, 1, speed=4, direction=330)
    assert (motion.hspeed, motion.vspeed) == (approx(3.46, abs=0.005), 2)
    assert places(motion, 2) == [(approx(4.46, abs=0.005), 3), (approx(7.93, abs=0.005), 5)]


def test_hspeed_and_vspeed_set_speed_and_direction():
    motion = Motion()
    motion.hspeed, motion.vspeed = 3.4641, 2
    assert (motion.speed, motion.direction) == (4, 330)


def test_friction_takes_speed_and_stops_at_zero():
    assert [x for x, _ in places(Motion(speed=5, friction=1), 6)] == [4, 7, 9, 10, 10, 10]


def test_negative_friction_speeds_up_only_what_moves():
    assert places(Motion(speed=1, friction=-1), 2) == [(2, 0), (5, 0)]
    assert places(Motion(friction=-1), 1) == [(0, 0)]


def test_straight_up_has_no_hspeed_at_all():
    motion = Motion(speed=3, direction=90)
    assert (motion.hspeed, motion.vspeed) == (0, -3)


def test_a_direction_survives_a_speed_of_zero():
    motion = Motion(speed=2, direction=180)
    motion.hspeed = 0
    motion.speed = 3
    assert (motion.direction, motion.hspeed) == (180, -3)


@pytest.mark.parametrize(("given", "kept"), [(-90, 270), (360, 0), (725, 5), (-1e-12, 0)])
def test_a_direction_is_from_0_to_under_360(given, kept):
    assert Motion(direction=given).direction == kept


def test_gravity_comes_after_friction_and_pulls_along_its_direction():
    assert places(Motion(gravity=1), 3) == [(0, 1), (0, 3), (0, 6)]
    assert places(Motion(gravity=2, gravity_direction=180, friction=5), 2) == [(-2, 0), (-4, 0)]


def test_lengthdir_and_the_point_functions_go_there_and_back():
    assert (lengthdir_x(10, 60), lengthdir_y(10, 30)) == (5, -5)
    assert point_distance(1, 1, 4, 5) == 5
    assert [point_direction(0, 0, *p) for p in ((1, 0), (1, -1), (-1, 0), (0, 1))] == [
        0,
        45,
        180,
        270,
    ]


def test_an_orbit_is_a_centre_plus_two_radii():
    assert [orbit(100, 50, 20, 10, a) for a in (0, 90, 180)] == [(120, 50), (100, 40), (80, 50)]
