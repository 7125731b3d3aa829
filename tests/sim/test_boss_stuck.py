"""The tortoise's second round: what each way of meeting him, or his waves, comes to."""

import pytest

from tests.drawn import entity, events, first, play, world

FLOOR, MIDDLE = 384, 960
ARENA = [*[""] * 11, " " * 30 + "S", "#" * 60]
HULL_REACH = 52 + 12  # from his middle to that of a player who just touches his hull
OUTCOMES = "boss_hit", "clank", "die"


def play_until(level, event, keys=""):
    assert any(event in play(level, f"1 {keys}")[0].events for _ in range(300)), event


def stuck(steps):
    """He has landed in the middle this many steps ago, and the player is out of his way."""
    boss = entity(9, "boss", MIDDLE - 56, FLOOR - 96, 112, 96)
    level = world(ARENA, {"run.top_speed": 8, "run.acceleration": 8}, "stunts", entities=[boss])
    play_until(level, "charge")
    play(level, "1 left")
    play_until(level, "boss_hit", "down")
    level.put_player(MIDDLE, FLOOR)
    level.player.vx = 0
    play_until(level, "charge")  # he hops onto where the player is now
    level.put_player(100, FLOOR)
    play_until(level, "slam")
    play(level, str(steps))
    return level


@pytest.mark.parametrize(
    ("gap", "keys", "result"),
    [(12, "right jump", []), (4, "right jump", ["die"]), (12, "right", ["die"])],
    ids=["already rising", "still on the floor", "no jump"],
)
def test_a_jump_that_grazes_him_on_its_way_up_is_forgiven(gap, keys, result):
    level = stuck(70)
    level.put_player(MIDDLE - HULL_REACH - gap, FLOOR)
    assert events(play(level, f"25 {keys}"), *OUTCOMES) == result


def test_a_stomp_on_his_dome_bounces_the_player_up():
    level = stuck(30)
    level.put_player(MIDDLE, FLOOR - 80)
    rows = play(level, "20")
    assert events(rows, *OUTCOMES) == ["clank"]
    assert rows[-1].y < first(rows, "clank").y - 32


@pytest.mark.parametrize(
    ("steps", "height", "inputs"),
    [(33, 0, "9 jump"), (36, 26, "9"), (36, 26, "1; 8 down")],
    ids=["late jump", "stomp", "dive"],
)
def test_a_wave_hurts_however_it_is_met(steps, height, inputs):
    level = stuck(steps)
    level.put_player(MIDDLE + 252, FLOOR - height)  # a wave is here from step 35 to step 45
    assert events(play(level, inputs), *OUTCOMES) == ["die"]
