"""Ladders, water and tracks."""

import math

import pytest
from pytest import approx  # noqa: PT013

from game.sim.level import EntityDef
from tests.drawn import entity, events, first, play, world

FLOOR = 640
ROOM = [""] * 19 + ["  S", "#" * 120]
LADDER = entity(1, "ladder", 64, FLOOR - 160, 32, 160)


def test_up_climbs_a_ladder_to_its_top_which_is_a_floor_and_down_goes_back():
    level = world(ROOM, entities=[LADDER])
    rows = play(level, "60 up")
    assert [row.y for row in rows[:3]] == [636, 632, 628]
    assert (rows[-1].y, rows[-1].on_ground, events(rows)) == (480, True, ["climb"])
    assert play(level, "10 down; 30")[-1].y == 520
    assert (play(level, "60 down")[-1].y, level.player.on_ground) == (FLOOR, True)


def test_a_key_that_is_both_up_and_jump_climbs():
    rows = play(world(ROOM, entities=[LADDER]), "9 up jump; 3; 60 up jump")
    assert (events(rows), rows[-1].y) == (["climb"], 480)


def test_jump_lets_go_of_a_ladder_though_up_is_still_held():
    rows = play(world(ROOM, entities=[LADDER]), "10 up; 9 up jump right")
    assert (first(rows, "jump").vy, rows[-1].x > 110) == (-6.3, True)


def test_a_ladder_leads_through_a_narrow_hole_and_planks():
    picture = ["", "", "## ##", "## ##", "", "-----", "", " S", "#####"]
    level = world(picture, entities=[entity(1, "ladder", 64, 64, 32, 192)])
    level.put_player(62, 256)
    assert (play(level, "70 up")[-1].y, play(level, "70 down")[-1].y) == (64, 256)


def test_stacked_ladders_are_one():
    ladders = [LADDER, entity(2, "ladder", 64, FLOOR - 310, 32, 150)]
    level = world(ROOM, entities=ladders)
    assert (play(level, "90 up")[-1].y, play(level, "90 down")[-1].y) == (330, FLOOR)


def test_a_slide_passes_the_foot_of_a_ladder():
    level = world(ROOM, preset="stunts", entities=[LADDER])
    level.player.vx = 8.0
    assert events(play(level, "20 down")) == ["slide"]


POOL = entity(1, "water", 0, 320, 3000, 320)


def swimmer(y, vx=0.0):
    level = world(ROOM, preset="stunts", entities=[POOL])
    level.put_player(100, y)
    level.player.vx = vx
    return level


def test_water_slows_a_run_and_a_fall():
    rows = play(swimmer(200, 30.0), "110 right")
    assert (rows[-1].vx, rows[-1].vy, events(rows)) == (5, 1.5, ["splash"])


def test_each_press_is_a_stroke_and_one_at_the_surface_leaps_out():
    rows = play(swimmer(500), "3; " + "1 jump; 24;" * 4)
    assert first(rows, "stroke").vy == -3.4
    assert events(rows) == ["splash", "stroke", "stroke", "stroke", "jump", "splash"]
    assert min(row.y for row in rows) < 320 - 32


def test_there_is_no_dive_under_water():
    assert events(play(swimmer(400), "3; 20 down")) == ["splash"]


def track(*points):
    return EntityDef(1, "track", points, {}, points)


def arc(x, y, radius, start, end):
    """Anticlockwise from the bottom, in degrees."""
    angles = [math.radians(angle) for angle in range(start, end + 1, 10)]
    return [(x + radius * math.sin(a), y + radius * math.cos(a)) for a in angles]


LOOP = track((400, FLOOR), *arc(600, FLOOR - 128, 128, 0, 360), (800, FLOOR))


def at_speed(speed, x, y, *entities, picture=ROOM, **more):
    level = world(picture, entities=entities, **more)
    level.put_player(x, y)
    level.player.vx = float(speed)
    return level


@pytest.mark.parametrize(("way", "x", "keys"), [(1, 350, "right"), (-1, 850, "left")])
@pytest.mark.parametrize("speed", [18, 30, 200])
def test_a_fast_player_runs_round_a_loop_from_either_end(speed, way, x, keys):
    level = at_speed(speed * way, x, FLOOR, LOOP)
    rows, angles = [], set()
    while (level.player.x - 600) * way < 300:
        rows += play(level, f"1 {keys}")
        angles.add(round(level.player.angle / 90) % 4)
    assert (events(rows), angles, rows[-1].y) == (["track"], {0, 1, 2, 3}, FLOOR)
    assert rows[-1].vx * way >= speed * 0.98
    if speed < 200:  # at the top, the head is at the track
        assert min(row.y for row in rows) == approx(FLOOR - 256 + 44, abs=2)


def test_a_slow_player_falls_off_a_loop():
    rows = play(at_speed(10, 560, FLOOR, LOOP), "100 right")
    assert FLOOR - 200 < min(row.y for row in rows) < FLOOR - 30
    assert not all(row.on_ground for row in rows)
    assert max(row.x for row in rows) < 730


def test_gravity_pulls_along_a_track():
    free = {"run.deceleration": 0}
    rows = play(at_speed(10, 95, 100, track((100, 100), (900, 700)), settings=free), "11")
    assert [math.hypot(row.vx, row.vy) for row in rows[1:4]] == approx(
        [10, 10.24, 10.48]
    )  # 0.4 × 3/5


def test_a_player_lands_on_a_rail_keeps_their_speed_and_passes_it_from_below():
    rail = track((0, 560), (3000, 560))
    rows = play(at_speed(0, 100, FLOOR, rail, settings={"run.top_speed": 3}), "70 right jump")
    assert (events(rows), first(rows, "track").vx, rows[-1].y) == (["jump", "track"], 3, 560)


def test_jump_leaves_a_track_at_a_right_angle():
    level = at_speed(
        10,
        95,
        100,
        track((100, 100), (900, 700)),
        settings={"track.gravity": 0, "run.deceleration": 0},
    )
    row = play(level, "5; 1 jump")[-1]
    assert (row.vx, row.vy - 0.4) == approx((8 + 6.5 * 0.6, 6 - 6.5 * 0.8))


PIPE = track(*arc(1152, FLOOR - 128, 128, 0, 90), (1280, FLOOR - 200))
WALLED = [" " * 40 + "#"] * 19 + ["  S".ljust(40) + "#", "#" * 41]


def test_a_quarter_pipe_against_a_wall_throws_the_player_up_and_takes_them_back():
    level = at_speed(20, 1100, FLOOR, PIPE, picture=WALLED, settings={"run.deceleration": 0})
    rows = play(level, "200")
    # Its top is 200 px up: 20² − 2 × 0.4 × 200 is 15.5², and that rises 600 px more.
    assert min(row.y for row in rows) == approx(FLOOR - 200 - 600 + 22, abs=40)
    assert (events(rows, "track", "bump")[:2], min(row.vx for row in rows) < -15) == (
        ["track"] * 2,
        True,
    )


def test_terrain_stops_a_player_on_a_track():
    rows = play(at_speed(30, 900, 300, track((910, 300), (2000, 300)), picture=WALLED), "60 right")
    assert (events(rows), rows[-1].x) == (["track", "bump"], approx(1268, abs=12))


def test_a_dive_into_a_track_turns_the_fall_into_speed():
    level = at_speed(6, 300, 200, track((100, 100), (600, 600)), preset="stunts")
    joined = first(play(level, "20 down right"), "track")
    assert math.hypot(joined.vx, joined.vy) > (6 + 14) / math.sqrt(2)


def test_a_booster_works_on_a_track():
    level = at_speed(
        5, 95, 300, track((100, 300), (2000, 300)), entity(2, "booster", 150, 268, 64, 32)
    )
    assert (play(level, "20 right")[-1].vx, level.player.pose) == (30, "track")
