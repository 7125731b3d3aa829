"""What a hit, a death, a restart and the goal each do to a run."""

import pytest

from tests.drawn import entity, events, first, play, world

AIR = ["", "", ""]
FLOOR = "#" * 20
BRISK = {"run.top_speed": 4, "run.acceleration": 4, "run.deceleration": 4}


@pytest.mark.parametrize(("column", "direction", "vx"), [(7, 0, 4), (11, 180, -4)])
def test_a_hit_throws_a_still_player_away_from_what_hit_them(column, direction, vx):
    walker = entity(1, "walker", column * 32, 96, 32, 32, direction=direction)
    ring = entity(2, "ring", 288, 96, 32, 32)
    level = world([*AIR, " " * 9 + "S", FLOOR], entities=[walker, ring])
    assert first(play(level, "60"), "hurt").vx == vx


def test_the_keys_do_nothing_for_20_steps_after_a_hit():
    rows = play(world([*AIR, "      So ^", FLOOR]), "90 right")
    after = rows[rows.index(first(rows, "hurt")) + 1 :]
    assert [row.vx for row in after[:21]] == [-4] * 20 + [-3.2]


def test_with_harmless_on_spikes_and_enemies_do_nothing_and_a_pit_still_kills():
    level = world([*AIR, "S ^ W o", "########    "], {"hurt.harmless": True}, walker={"speed": 0})
    assert events(play(level, "130 right"), "hurt", "ring", "die") == ["ring", "die"]


def test_scattered_rings_are_gone_after_a_death():
    rules = {"hurt.safe_steps": 1, "hurt.knockback_speed": 0, "rings.scatter_speed": 0}
    level = world([*AIR, "So^", FLOOR], {**rules, "rings.catch_steps": 60, **BRISK})
    rows = play(level, "50 right; 40")
    assert events(rows, "hurt", "die", "respawn") == ["hurt", "die", "respawn"]
    assert play(level, "8 right; 1")[-1].rings == 1  # the one that the death put back


def test_a_fall_kills_once_the_whole_body_is_below_the_map():
    rows = play(world(["S ", "", "", " #"], {"air.max_fall_speed": 1}), "200")
    assert first(rows, "die").y - 44 == pytest.approx(128.5, abs=0.5)


def test_a_goal_that_is_touched_in_the_step_of_falling_off_the_map_is_no_death():
    goal = entity(1, "goal", 0, 128 + 44, 64, 32)
    level = world(["S ", "", "", " #"], entities=[goal])
    assert events(play(level, "90"), "goal", "die") == ["goal"]


@pytest.mark.parametrize(("road", "key"), [("S o C G o^   ", "right"), ("   ^o G C o S", "left")])
def test_one_step_touches_things_in_their_order_either_way_and_none_past_the_goal(road, key):
    level = world([*AIR, road, FLOOR], {"run.top_speed": 340, "run.acceleration": 340})
    touched = events(play(level, f"1 {key}"), "ring", "checkpoint", "goal", "hurt", "die")
    assert touched == ["ring", "checkpoint", "goal"]


@pytest.mark.parametrize(("way_back", "finishes"), [("20 left; 20 right", True), ("40", False)])
def test_going_back_to_a_checkpoint_saves_a_key_that_was_taken_since(way_back, finishes):
    key = entity(8, "key", 256, 96, 32, 32, signal="door")
    gate = entity(9, "gate", 64, 0, 32, 128, signal="door")
    level = world([*AIR, "G   S C    ^", FLOOR], BRISK, entities=[key, gate])
    rows = play(level, f"30 right; {way_back}; 25 right; 40; 60 left")
    assert events(rows, "key", "die") == ["key", "die"]
    assert level.finished == finishes


def test_a_restart_forgets_the_deaths():
    level = world([*AIR, "S^", FLOOR])
    play(level, "20 right")
    assert level.deaths == 1
    play(level, "1 restart")
    assert level.deaths == 0
