from pytest import approx  # noqa: PT013

from tests.drawn import events, play, world

TRACK = [" " * 200 + "S", "#" * 400]
START = 200 * 32 + 16


def test_the_two_stages_reach_10_at_step_100_and_30_at_step_200():
    rows = play(world(TRACK), "210 right")
    assert (rows[99].vx, rows[99].x - START) == (10, 505)
    assert (rows[199].vx, rows[199].x - START) == (30, 2515)
    assert (rows[209].vx, events(rows)) == (30, ["sprint"])


def test_a_coast_from_top_speed_takes_150_steps():
    rows = play(world(TRACK), "200 right; 150")
    assert (rows[-2].vx, rows[-1].vx, rows[-1].x - rows[199].x) == (0.2, 0, approx(2235))


def test_a_skid_from_top_speed_takes_38_steps_and_only_then_turns_the_player():
    track = world(TRACK)
    x = play(track, "200 right")[-1].x
    assert events(play(track, "37 left")) == ["skid"]
    assert (track.player.facing, track.player.skidding) == (1, True)
    last = play(track, "1 left")[0]
    assert (last.vx, last.x - x, track.player.facing) == (0, approx(547.6), -1)


def test_with_both_keys_the_first_held_wins_unless_the_config_says_last():
    assert play(world(TRACK), "10 right; 1 right left")[-1].vx == 1.1
    assert play(world(TRACK, {"run.both_keys": "last"}), "10 right; 1 right left")[-1].vx == 0.2


def test_two_keys_that_go_down_together_cancel():
    assert play(world(TRACK), "5 left right")[-1].x == START


def test_the_walk_key_limits_the_run_and_slows_a_faster_one():
    assert play(world(TRACK), "90 right walk")[-1].vx == 5
    assert [row.vx for row in play(world(TRACK), "55 right; 4 right walk")[-4:]] == [5.3, 5.1, 5, 5]


def test_air_control_multiplies_the_rules_in_the_air():
    assert play(world(TRACK, {"air.control": 0.5}), "1 jump; 10 right jump")[-1].vx == 0.5


def test_classic_is_at_speed_at_once():
    assert [row.vx for row in play(world(TRACK, preset="classic"), "1 right; 1; 1 left")] == [
        2,
        0,
        -2,
    ]


def test_precise_starts_and_stops_within_a_quarter_second():
    rows = play(world(TRACK, preset="precise"), "15 right; 15")
    assert (rows[14].vx, rows[-1].vx) == (12, 0)


def test_topdown_steers_on_both_axes_with_no_gravity_and_four_walls():
    room = world(["    ", "    ", " S  ", "    "], preset="topdown")
    assert (play(room, "10 jump")[-1].y, play(room, "3 up right")[-1].y) == (96, 90)
    assert [play(room, f"99 {keys}")[-1].y for keys in ("up", "down")] == [44, 128]
    assert [play(room, f"99 {keys}")[-1].x for keys in ("left", "right")] == [12, 116]


def test_a_wall_stops_the_player_flush_with_one_bump_however_thin():
    rows = play(
        world(
            [" " * 20 + "|", "S" + " " * 19 + "|", "#" * 30],
            {"run.acceleration": 200, "run.top_speed": 200},
        ),
        "9 right",
    )
    assert (rows[-1].x, rows[-1].vx, events(rows, "bump")) == (20 * 32 + 15 - 12, 0, ["bump"])
