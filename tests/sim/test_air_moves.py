"""How air jumps, dives, kicks and falls meet each other and the terrain."""

import pytest

from game.sim.physics.shapes import Shape
from tests.drawn import entity, events, first, play, world

AIR_JUMP = {"jump.air_jumps": 1}
FIELD = [*[""] * 15, "S", "#" * 9]
CLIFF = ["S#", *[" #"] * 40, "##"]


def test_no_air_jump_is_used_while_the_rise_is_faster_than_a_jumps():
    level = world(FIELD, AIR_JUMP, entities=[entity(1, "spring", 0, 480, 32, 32)])
    assert events(play(level, "5; 1 jump; 40"), "spring", "jump") == ["spring"]
    assert events(play(level, "1 jump"), "jump") == ["jump"]


def test_letting_go_cuts_an_air_jump_as_it_does_a_jump():
    rows = play(world(FIELD, AIR_JUMP), "20 jump; 1; 1 jump; 1")
    assert [row.vy for row in rows[-2:]] == [-6.3, -1.8]


def test_a_press_just_before_landing_is_kept_for_the_ground_and_is_no_air_jump():
    rows = play(world(FIELD, AIR_JUMP), "54 jump; 1; 10 jump")
    assert events(rows, "jump", "land") == ["jump", "land", "jump"]


def test_a_dive_does_not_slow_a_faster_fall():
    rows = play(world(CLIFF, preset="stunts"), "50; 1 down")
    assert ("dive" in rows[-1].events, rows[-2].vy, rows[-1].vy) == (True, 16, 16)


@pytest.mark.parametrize(("keys", "vy"), [("right", 4), ("right down", 16)])
def test_a_wall_slows_a_fall_but_not_a_dive(keys, vy):
    assert play(world(CLIFF, preset="stunts"), f"20 right; 20 {keys}")[-1].vy == vy


def test_a_dive_onto_a_slope_gives_no_more_than_a_slides_top_speed():
    level = world(["S", "", "", "", "`", "#`", "##`", "######"], {"slide.top_speed": 6}, "stunts")
    assert first(play(level, "1; 20 down"), "land").vx == 6


def test_a_landing_allows_another_kick_from_the_same_side():
    level = world([*["         #"] * 12, "        S#", "#" * 10], preset="stunts")
    kick_and_land = "90 right; 12 right jump; 1 right; 1 right jump; 90"
    assert events(play(level, f"{kick_and_land}; {kick_and_land}"), "kick") == ["kick"] * 2


def test_a_fall_that_is_faster_than_the_top_speed_eases_down_to_it():
    spring = entity(1, "spring", 0, 0, 32, 32, direction=270, speed=40)
    speeds = [row.vy for row in play(world(CLIFF, entities=[spring]), "20")]
    assert 40 == speeds[0] > speeds[1] > speeds[2] > speeds[-1] == 16


def test_a_sinking_platform_takes_nothing_from_a_jump():
    lift = entity(1, "platform", 0, 96, 64, 16, ((0, 0), (0, 200)))
    level = world(["", "", "S", *[""] * 9, "###"], entities=[lift])
    assert first(play(level, "10; 1 jump"), "jump").vy == -6.3


def test_a_conveyors_speed_wears_off_like_a_runs_after_a_landing_on_still_ground():
    belt = entity(1, "conveyor", 0, 192, 96, 32)
    level = world([*[""] * 5, "S", "   " + "#" * 12], entities=[belt])
    rows = play(level, "5; 80 jump")
    landed = rows.index(first(rows, "land"))
    assert [row.vx for row in rows[landed - 1 : landed + 3]] == [3, 3, 2.8, 2.6]


@pytest.mark.parametrize(("headroom", "passes"), [(6, True), (5, False)])
def test_feet_pop_onto_a_ledge_only_if_the_head_has_room(headroom, passes):
    underside = 128 - 44 - headroom
    roof = Shape(((0, 0), (90, 0), (90, underside), (0, underside)))
    ledge = Shape(((100, 122), (300, 122), (300, 128), (100, 128)))
    rows = play(world(["", "", "", "S", "#" * 10], shapes=[roof, ledge]), "60 right")
    assert (rows[-1].y, rows[-1].x > 88) == (122 if passes else 128, passes)
