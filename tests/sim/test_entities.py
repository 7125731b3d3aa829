from unittest.mock import patch

import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.geometry import Box
from tests.drawn import entity, events, first, play, world

STILL = {"speed": 0.0}


def at_speed(speed):
    return {"run.top_speed": speed, "run.acceleration": 200, "run.fast_acceleration": 0}


def road(row, sky=3):
    return [""] * sky + [row, "#" * max(len(row), 40)]


@pytest.mark.parametrize("speed", [1.5, 30, 200])
def test_at_any_speed_everything_on_the_path_is_touched_in_order(speed):
    rows = play(world(road("S ooCoG o"), at_speed(speed)), "200 right")
    assert events(rows, "ring", "checkpoint", "goal") == [
        "ring",
        "ring",
        "checkpoint",
        "ring",
        "goal",
    ]


@pytest.mark.parametrize(("letter", "event"), [("^", "die"), ("J", "spring"), ("B", "boost")])
def test_at_200_px_a_step_no_spike_or_spring_is_missed(letter, event):
    assert event in events(play(world(road(f"S  {letter}"), at_speed(200)), "1 right"))


def test_nothing_behind_a_wall_is_touched():
    assert events(play(world(["   |", "S  |oG^J", "########"], at_speed(200)), "5 right")) == [
        "sprint",
        "bump",
    ]


def test_a_hit_scatters_the_rings_knocks_back_and_gives_two_seconds_of_safety():
    level = world(road("      Sooo^^"))
    while "hurt" not in (row := play(level, "1 right")[0]).events:
        pass
    assert (row.rings, len(level.loose_rings), row.vx, row.vy) == (0, 3, -4, -4)
    level.loose_rings = ()
    for steps in range(1, 122):
        level.put_player(352, 128)
        assert ("die" in level.step()) == (steps == 120)


def test_scattered_rings_bounce_can_be_caught_again_and_do_not_last():
    box = ["#####", "#   #", "#   #", "#   #", "# S #", "#####"]
    level = world(box, {"hurt.knockback_speed": 0})
    level.rings = 5
    level.hurt(None, level.stage.level.bounds)
    rows = play(level, "29; 50 left; 80 right; 80 left")
    assert (rows[28].rings, rows[-1].rings) == (0, 5)
    level.player.safe_steps_left = 0
    level.hurt(None, level.stage.level.bounds)
    level.put_player(80, -3000)
    level.player.vy = -900
    rises = set()
    for _ in range(300):
        level.step()
        assert all(32 < ring.motion.x < 128 and ring.motion.y <= 160 for ring in level.loose_rings)
        rises.add((level.steps > 330, level.loose_rings[0].motion.vspeed < 0))
    assert (True, True) in rises
    level.step()
    assert level.loose_rings == ()


def test_scattered_rings_are_capped():
    level = world(road("S"))
    level.rings = 500
    level.hurt(None, level.stage.level.bounds)
    assert len(level.loose_rings) == 16


def test_a_hit_with_no_rings_is_a_death_and_play_resumes_at_the_last_checkpoint():
    level = world(road("S C C  ^"))
    rows = play(level, "70 right; 50")
    assert (first(rows, "respawn").x, level.deaths, level.clock) == (4 * 32 + 16, 1, 120)


def test_a_stomp_beats_a_walker_and_bounces():
    rows = play(world(["S", "", "", "W", "###"], walker=STILL), "90")
    assert (first(rows, "stomp").vy, events(rows, "stomp", "die")) == (-5, ["stomp"])


@pytest.mark.parametrize(("speed", "event"), [(10, "bowl"), (9.9, "die")])
def test_the_second_stage_bowls_a_walker_over(speed, event):
    rows = play(world(road("S   W"), at_speed(speed), walker=STILL), "20 right")
    assert events(rows, "bowl", "die") == [event]


def test_a_walker_turns_at_a_wall_and_at_a_ledge_and_follows_a_slope():
    stage = world(["S  #      ", "#  #`  W ", "#########    "]).stage
    boxes = [stage.entities[1].box_at(stage, step) for step in range(600)]
    assert 128 <= min(box.left for box in boxes) < 136
    assert 280 < max(box.right for box in boxes) <= 290
    assert max(box.bottom for box in boxes) == 64 > min(box.bottom for box in boxes) + 16


@pytest.mark.parametrize("speed", [0.0, 1.0, 7.5, 200.0])
def test_a_walker_can_be_touched_at_its_very_ends_wherever_it_has_got_to(speed):
    level = world(road("S" + " " * 20 + "W"), walker={"speed": speed})
    walker = level.stage.entities[1]
    for level.steps in range(1, 600):
        left, top, right, bottom = walker.where(level)
        for x in (left, right):
            assert walker.hitboxes(level, Box(x, top, x, bottom))


def test_a_walker_is_not_plotted_until_it_could_have_reached_the_player():
    level = world(road("S       W"))
    with patch.object(level.stage, "cached", wraps=level.stage.cached) as plotting:
        play(level, "100")
        assert not plotting.called
        assert events(play(level, "130"), "die") == ["die"]


@pytest.mark.parametrize(
    ("speed", "given", "breaks"),
    [(10, {}, True), (9.9, {}, False), (19, {"speed": 20}, False), (200, {"speed": 20}, True)],
)
def test_a_breakable_wall_gives_way_at_its_speed_and_takes_none_of_it(speed, given, breaks):
    rows = play(
        world(road("S  XX"), at_speed(speed), breakable=given), f"{500 // int(speed)} right"
    )
    assert events(rows, "break") == ["break"] * 2 * breaks
    assert rows[-1].x == (approx(16 + speed * len(rows)) if breaks else 84)


def test_running_over_a_breakable_does_not_break_it():
    assert events(play(world(["", "S", "##XX####"], at_speed(20)), "9 right")) == ["sprint"]


def test_an_upright_spring_does_not_stop_a_run_and_is_never_cut():
    rows = play(world(road("S  J"), at_speed(7)), "20 right")
    sprung = rows.index(first(rows, "spring"))
    assert [(row.vx, row.vy) for row in rows[sprung : sprung + 2]] == [(7, -12), (7, -11.8)]
    assert events(rows, "spring") == ["spring"]


def test_a_spring_that_faces_the_player_sends_them_back_from_where_they_met_it():
    rows = play(world(road("S  J^"), at_speed(200), spring={"direction": 180}), "1 right")
    assert (rows[0].x, rows[0].vx, events(rows, "die")) == (approx(84), -12, [])


@pytest.mark.parametrize("preset", ["default", "classic"])
def test_a_booster_may_exceed_top_speed_and_the_excess_decays(preset):
    level = world(["SB", "#" * 200], {"run.top_speed": 30}, preset, booster={"speed": 40})
    speeds = [row.vx for row in play(level, "90 right")]
    peak = speeds.index(40)
    assert (speeds[peak + 1], speeds[peak + 50], speeds[-1]) == (39.8, 30, 30)


def test_a_zone_acts_while_the_centre_is_inside_and_the_later_of_two_wins():
    zones = [
        entity(1, "zone", 100, 0, 300, 128, **{"run.top_speed": 4, "run.deceleration": 9}),
        entity(2, "zone", 200, 0, 100, 128, **{"run.top_speed": 2}),
    ]
    rows = play(world(road("S"), at_speed(8), entities=zones), "130 right")
    for before, row in zip(rows, rows[1:], strict=False):  # noqa: RUF007
        x = before.x
        assert row.vx == (2 if 200 <= x < 300 else 4 if 100 <= x < 400 else 8)


def test_a_cannon_fires_every_period_and_its_shots_end_at_a_wall():
    stage = world(["S#       K", "##########"], cannon={"period": 50, "speed": 4}).stage
    cannon = stage.entities[1]
    assert [list(cannon.shot_ages(stage, step)) for step in (49, 50, 101, 112)] == [
        [],
        [0],
        [1, 51],
        [12],
    ]
    assert cannon.shot_at(stage, 10).centre == (304 - 40, 16)


def test_a_shot_is_a_motion_with_gravity_and_friction():
    given = {"speed": 5, "direction": 90, "gravity": 1, "friction": 1}
    stage = world(road("S K"), cannon=given).stage
    assert [stage.entities[1].shot_at(stage, age).centre[1] for age in range(3)] == [112, 109, 108]


@pytest.mark.parametrize("speed", [3, 200])
def test_a_shot_of_any_speed_hurts(speed):
    assert "die" in events(play(world(road("S        K"), cannon={"speed": speed}), "220"))


def test_a_fast_shot_on_a_diagonal_hurts_only_along_its_line():
    cannon = {"speed": 200, "direction": 135, "period": 1}
    beside, in_line = ["", "", "", "", " S  K", "#####"], ["", "  S", "  -", "    K", "#####"]
    rows = [play(world(picture, cannon=cannon), "5") for picture in (beside, in_line)]
    assert [events(each, "die") for each in rows] == [[], ["die"]]


def test_shots_are_capped():
    stage = world(road("S" + " " * 30 + "K"), cannon={"period": 1, "speed": 1}).stage
    assert len(stage.entities[1].shot_ages(stage, 5000)) == 12


def test_past_the_goal_the_clock_stops_and_the_player_skids_to_rest_unharmed():
    level = world(road("S  G ^^^"), at_speed(20))
    rows = play(level, "200 right")
    assert (level.clock, rows[-1].vx, level.deaths) == (4, 0, 0)


def test_a_step_and_a_copy_meet_only_what_is_near():
    far = [entity(n, "ring", 1000 + n, 0, 32, 32) for n in range(10, 5000)]
    level = world(road("So"), entities=far)
    assert [near.id for near, _ in level.stage.near(16, 128).triggers] == [1]
    play(level, "30 right")
    twin = level.copy()
    assert (set(twin.states.current), twin.states is level.states, twin.stage is level.stage) == (
        {1},
        True,
        True,
    )


def test_a_vast_area_costs_only_the_cells_that_are_there():
    level = world(["S/", "##"]).stage.level
    everywhere = level.bounds.padded(1e9, 1e9)
    assert sorted(level.shapes_within(everywhere)) == sorted(level.shapes_within(level.bounds))
