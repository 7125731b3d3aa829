"""The moves that spend speed. Each expected figure is worked out from docs/movement.md."""

import math

import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.geometry import Box
from game.sim.physics.shapes import Shape
from tests.drawn import entity, events, first, play, world

FLOOR = 20 * 32
OPEN = [""] * 19 + [" " * 150 + "S", "#" * 400]
MOVES = "flip", "windup", "turn", "rev", "kick", "slide", "dive", "jump", "drop"


def running(speed, picture=OPEN, settings=None, preset="stunts", **more):
    level = world(picture, settings, preset, **more)
    level.player.vx = float(speed)
    return level


def moves(rows):
    return events(rows, *MOVES)


def test_no_move_is_on_by_default():
    keys = "10 left; 1 left jump; 9 down; 90 left; 200; 40 down; 5"
    assert moves(play(running(20, preset=None), keys)) == ["jump"]


@pytest.mark.parametrize(("speed", "tiles"), [(10, 6.5), (20, 10.5), (30, 15.5)])
def test_a_flip_turns_the_speed_at_which_the_skid_began_into_height(speed, tiles):
    rows = play(running(speed), "8 left; 1 left jump; 120")
    assert (rows[8].vx, rows[8].vy, moves(rows)) == (0, approx(0.2 - 6.5 - speed / 4), ["flip"])
    assert (FLOOR - min(row.y for row in rows)) / 32 == approx(tiles, abs=0.1)


@pytest.mark.parametrize(
    ("speed", "keys", "expected"),
    [
        (9.9, "3 left; 1 left jump", ["jump"]),
        (20, "1 left jump", ["flip"]),
        (20, "4 right jump; 1 left jump", ["jump", "flip"]),  # early
        (20, "5 right jump; 9 left jump", ["jump"]),
        (20, "6 left; 3; 1 jump", ["flip"]),  # late
        (20, "6 left; 4; 1 jump", ["jump"]),
        (20, "2 left; 1 right; 1 right jump", ["jump"]),  # a touch of the brake
        (20, "30 left; 1 left jump", ["windup", "flip"]),
    ],
)
def test_a_flip_forgives_a_few_steps_and_never_comes_unasked(speed, keys, expected):
    assert moves(play(running(speed), keys)) == expected


def test_a_turn_leaves_the_other_way_after_its_wind_up():
    level = running(20)
    rows = play(level, "31 left")  # 25 steps of skid, and half of the wind-up
    assert (level.player.pose, level.player.charge, level.player.facing) == ("windup", 0.5, -1)
    rows += play(level, "7 left")
    assert [row.vx for row in rows[24:]] == [0] * 13 + [-16]
    assert moves(rows) == ["windup", "turn"]


@pytest.mark.parametrize(
    ("speed", "keys"), [(20, "36 left; 1; 20 left"), (20, "50 left walk"), (9.9, "40 left")]
)
def test_a_skid_can_still_just_stop(speed, keys):
    rows = play(running(speed), keys)
    assert ("turn" in moves(rows), min(row.vx for row in rows) > -3) == (False, True)


@pytest.mark.parametrize(
    ("keys", "step"),
    [
        ("24 down; 1", 24),
        ("90 down; 1", 90),
        ("20 down; 9", 24),
        ("30 down; 3 down right; 1 right", 33),
    ],
)
def test_a_rev_leaves_at_its_speed_when_down_is_let_go(keys, step):
    rows = play(running(0), keys)
    assert ([row.vx for row in rows[step - 1 : step + 1]], moves(rows)) == ([0, 12], ["rev"])


@pytest.mark.parametrize("keys", ["19 down; 30", "40 down right; 1", "30 down; 9 down right; 1"])
def test_a_rev_needs_down_alone_for_long_enough(keys):
    assert moves(play(running(0), keys)) == []


def test_down_can_be_held_for_a_plank():
    rows = play(running(0, ["S", "-", "", "", "####"]), "60 down; 1 down jump; 60")
    assert (moves(rows), rows[-1].x, rows[-1].y) == (["drop"], 16, 128)


def shaft(width, rows=40):
    return [f"#{' ' * width}#"] * rows + [f"#{'S'.ljust(width)}#", "#" * (width + 2)]


def into_a_wall(speed, **more):
    level = running(speed, shaft(4), **more)
    level.put_player(148 - speed / 2, 400)
    return level


@pytest.mark.parametrize(
    ("speed", "keys", "away"),
    [
        (20, "1 right; 1 jump", 0.8 * 20.2),
        (20, "8 right; 1 jump", 0.8 * 20.2),
        (20, "9 right; 1 jump", 5),
        (20, "1 right jump; 1 right", 0.8 * 20.2),  # early
        (3, "1 right; 1 jump", 5),
        (3, "1 right; 7 left; 1 jump", 5),  # late
    ],
)
def test_a_kick_gives_back_most_of_the_speed_of_the_hit(speed, keys, away):
    kick = first(play(into_a_wall(speed), keys), "kick")
    assert (kick.vx, kick.vy) == (approx(-away), -6.3)


def test_steering_waits_after_a_kick():
    rows = play(into_a_wall(3), "1 right; 14 right jump")
    assert [row.vx for row in rows[1:]] == [-5] * 13 + [-4.2]


@pytest.mark.parametrize(("climb", "kicks"), [(False, 1), (True, 2)])
def test_two_kicks_from_one_side_need_climb(climb, kicks):
    level = into_a_wall(3, settings={"wall.climb": climb, "wall.lock_steps": 0})
    assert moves(play(level, "1 right; 1 right jump; 40 right; 1 right jump")) == ["kick"] * kicks


def test_pressing_into_a_wall_slows_a_fall_but_the_edge_of_the_map_does_not_count():
    assert play(into_a_wall(3), "60 right")[-1].vy == 4
    edge = running(0, ["S   "] + [""] * 60 + ["####"])
    rows = play(edge, "50 left; 1 left jump")
    assert (rows[-1].vy, moves(rows)) == (16, [])


def test_each_kick_gains_two_tiles_and_more_in_a_shaft():
    level, way, heights = running(0, shaft(3)), "right", []
    play(level, "20 right; 1 right jump")
    for _ in range(6):
        while not level.player.against_wall:
            play(level, f"1 {way}")
        heights.append(level.player.y)
        way = "left" if way == "right" else "right"
        play(level, f"1 {way}; 1 {way} jump")
    assert (heights[1] - heights[5]) / 4 / 32 == approx(2.4, abs=0.25)


def test_a_jump_that_is_pressed_just_before_landing_is_no_kick():
    level = into_a_wall(3)
    level.put_player(148, 41 * 32 - 10)
    level.player.vy = 4.0
    assert moves(play(level, "9 right jump")) == ["jump"]


def hill(run_per_rise, speed, keys, steps=400):
    """Down 30 tiles of slope, which starts under the player."""
    top, end = (12, 64), (12 + 960, 64 + 960 / run_per_rise)
    shapes = [Shape(((0, 64), top, end, (0, end[1])))]
    level = running(speed, ["", "S"] + [""] * 30 + ["#" * 200], shapes=shapes)
    while level.player.x < end[0] and level.steps < steps:
        play(level, f"1 {keys}")
    return level


@pytest.mark.parametrize(
    ("slope", "speed", "end"), [(4, 11, 22), (2, 11, 30), (1, 11, 37), (4, 30, 35), (1, 30, 40)]
)
def test_a_slide_gains_speed_downhill(slope, speed, end):
    assert hill(slope, speed, "down right").player.vx == approx(end, abs=0.8)


def test_on_the_flat_a_slide_loses_a_little_and_forward_adds_nothing():
    level = running(20)
    rows = play(level, "20 down right")
    assert (rows[-1].vx, moves(rows), level.rules.body.height) == (19, ["slide"], 22)
    play(level, "1 right")
    assert level.rules.body.height == 44


LOW_ROOF = ["     " + "#" * 20, "     " + "#" * 20, "S", "#" * 60]


@pytest.mark.parametrize("keys", ["14 down", "17 right; 3 down"], ids=["in time", "late"])
def test_a_slide_passes_under_a_roof_and_stays_low_there(keys):
    level = running(10, LOW_ROOF)
    play(level, keys + "; 10")
    assert (level.player.x > 200, level.rules.body.height) == (True, 22)


def test_a_hit_during_a_jump_from_under_a_roof_leaves_nobody_standing_in_the_roof():
    roof_end = 25 * 32
    spikes = Shape(Box(roof_end + 20, 88, roof_end + 28, 96).corners(), "hazard")
    level = running(10, LOW_ROOF, shapes=[spikes])
    play(level, "14 down")
    level.player.x, level.player.vx, level.rings = roof_end + 5.0, 10.0, 1
    assert events(play(level, "1 jump"), "jump", "hurt") == ["jump", "hurt"]
    assert (level.player.x, level.rules.body.height) == (approx(roof_end + 8), 22)


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_player_who_stops_under_a_roof_crawls_out(way):
    level = running(10, LOW_ROOF)
    play(level, "16 down; 9 left; 60")
    assert (level.player.pose, level.player.vx) == ("crawl", 0)
    play(level, f"250 {way}")
    assert level.rules.body.height == 44


@pytest.mark.parametrize("wait", ["", "30; "])
def test_a_player_whom_a_low_roof_has_stopped_crawls_in(wait):
    level = running(10, LOW_ROOF)
    play(level, "60 right")
    stopped_at = level.player.x
    play(level, wait + "20 right down")
    assert (level.player.pose, level.player.vx) == ("crawl", 3)
    assert level.player.x > stopped_at + 32


def test_a_zone_that_turns_the_slide_off_still_lets_the_player_out():
    level = running(
        10, LOW_ROOF, entities=[entity(9, "zone", 200, 0, 999, 99, **{"slide.height": 0})]
    )
    play(level, "30 down; 300 right")
    assert (level.player.x > 25 * 32, level.rules.body.height) == (True, 44)


def test_a_zone_can_turn_a_move_on():
    zone = entity(9, "zone", 4900, 0, 999, FLOOR, **{"skid.flip": 0.5})
    assert first(play(running(20, preset=None, entities=[zone]), "9; 1 left jump"), "flip").vy < -15


def test_a_dive_falls_at_once_and_breaks_a_floor():
    rows = play(running(0, ["S", "", "", "", "X", "", "", "#"]), "2; 30 down")
    assert (rows[2].vy, events(rows, "dive", "break"), rows[-1].y) == (14.4, ["dive", "break"], 224)


@pytest.mark.parametrize(
    ("speed", "gain"), [(6, 14 / math.sqrt(2)), (0, 14 / math.sqrt(2)), (-2, 0)]
)
def test_a_dive_onto_a_downward_slope_adds_to_the_run(speed, gain):
    slope = Shape(((0, 0), (900, 900), (0, 900)))
    level = running(speed, ["S"] + [""] * 30 + ["#" * 60], {"run.deceleration": 0}, shapes=[slope])
    level.put_player(412, 396)
    assert first(play(level, "1 down"), "land").vx == approx(speed + gain)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_there_are_so_many_air_jumps_between_landings(count):
    level, flight = running(0, settings={"jump.air_jumps": count}, preset=None), "4 jump; 1;" * 4
    for _ in range(2):
        rows = play(level, flight + "200")
        assert [row.vy for row in rows if "jump" in row.events] == [-6.3] * (1 + count)


@pytest.mark.parametrize(
    ("speed", "keys", "chain"),
    [
        (20, "38 left; 5 down", ["windup", "turn", "slide"]),
        (0, "24 down; 1; 5 down", ["rev", "slide"]),
        (20, "5 down; 3 down left; 1 left jump", ["slide", "flip"]),
        (20, "5 down; 20 down jump", ["slide", "jump"]),
        (20, "1 left jump; 9; 1 down", ["flip", "dive"]),
        (20, "9 right jump; 20 right down", ["jump", "dive", "slide"]),
    ],
)
def test_moves_chain(speed, keys, chain):
    assert moves(play(running(speed), keys)) == chain


def test_a_kick_keeps_the_faster_rise_of_a_flip():
    level = running(30, [" " * 8 + "#"] * 19 + ["       S#", "#" * 9])
    level.put_player(243, FLOOR)
    rows = play(level, "1 left jump; 1; 1 jump")
    assert (moves(rows), rows[-1].vy) == (["flip", "kick"], approx(-14 + 0.6))


def test_past_the_goal_the_player_comes_to_rest_with_no_move():
    rows = play(running(30, ["", "S G", "#" * 99]), "300 right down")
    assert (rows[-1].vx, set(moves(rows))) == (0, {"slide"})


def test_forward_and_down_end_a_slide_in_a_crawl_and_start_no_other():
    level = world(["S" + " " * 99, "#" * 100], preset="stunts")
    rows = play(level, "55 right; 200 right down")
    assert (events(rows, "slide"), level.player.pose, rows[-1].vx) == (["slide"], "crawl", 3)
    play(level, "1 right")
    assert (level.player.pose, level.player_box.height) == (None, 44)
