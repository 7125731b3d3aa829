"""A stomp is a fall whose feet begin the step no lower than the enemy's middle."""

import pytest

from tests.drawn import entity, events, play, world

FLOOR, ENEMY_LEFT, ENEMY_MIDDLE = 128, 128, 112
ROAD = ["", "", "", "S", "#" * 20]
OUTCOMES = "stomp", "bowl", "die"

each_enemy = pytest.mark.parametrize("kind", ["walker", "chaser"])


def facing(kind, picture=ROAD, **rules):
    """A world with one enemy, a tile in size, that stands still."""
    enemy = entity(9, kind, ENEMY_LEFT, FLOOR - 32, 32, 32, speed=0)
    return world(picture, entities=[enemy], **rules)


def met_from_the_side(kind, feet, vy):
    level = facing(kind)
    level.put_player(ENEMY_LEFT - 13, feet)
    level.player.vx, level.player.vy = 3, vy
    return events(play(level, "1 right"), *OUTCOMES)


@each_enemy
@pytest.mark.parametrize(("below_middle", "result"), [(-8, "stomp"), (0, "stomp"), (1, "die")])
def test_a_fall_into_an_enemys_side_is_a_stomp_down_to_its_middle(kind, below_middle, result):
    assert met_from_the_side(kind, ENEMY_MIDDLE + below_middle, vy=2) == [result]


@each_enemy
def test_rising_into_an_enemys_upper_half_is_no_stomp(kind):
    assert met_from_the_side(kind, ENEMY_MIDDLE - 8, vy=-2) == ["die"]


@each_enemy
def test_walking_off_a_step_into_an_enemys_upper_half_is_no_stomp(kind):
    level = facing(kind, ["", "", "S", "____", "#" * 20])
    level.put_player(16, ENEMY_MIDDLE)
    assert events(play(level, "60 right"), *OUTCOMES) == ["die"]


@each_enemy
def test_a_fall_that_passes_an_enemys_middle_in_one_step_is_a_stomp(kind):
    level = facing(kind)
    level.put_player(ENEMY_LEFT + 16, FLOOR - 33)
    level.player.vy = 30
    assert events(play(level, "1"), *OUTCOMES) == ["stomp"]


@each_enemy
@pytest.mark.parametrize(("keys", "result"), [("right down", "bowl"), ("right", "die")])
def test_a_slide_beats_an_enemy_at_a_speed_at_which_a_run_does_not(kind, keys, result):
    level = facing(kind, preset="stunts", settings={"run.top_speed": 7, "run.acceleration": 7})
    assert events(play(level, f"1 right; 20 {keys}"), *OUTCOMES) == [result]
