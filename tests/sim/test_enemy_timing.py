"""When walkers, chasers and shots reach a player who stands still."""

import pytest

from tests.drawn import entity, events, first, play, world

FLOOR, START = 128, 80
ROAD = ["", "", "", "  S", "#" * 60]


def chaser(gap, **properties):
    return entity(9, "chaser", START + gap - 24, FLOOR - 42, 48, 40, **properties)


@pytest.mark.parametrize(("direction", "result"), [(0, ["die"]), (180, [])])
def test_a_walker_sets_off_in_its_direction(direction, result):
    level = world(["", " " * 9 + "W  S", "#" * 30], walker={"direction": direction})
    assert events(play(level, "100"), "die") == result


def test_a_cannons_delay_makes_its_shot_so_much_later():
    def steps_to_the_hit(delay):
        rows = play(world(["", "S    K", "######"], cannon={"delay": delay}), "200")
        return rows.index(first(rows, "die"))

    assert steps_to_the_hit(25) == steps_to_the_hit(0) + 25


@pytest.mark.parametrize(("gap", "result"), [(640, ["die"]), (641, [])])
def test_a_chaser_stays_awake_up_to_twice_its_range(gap, result):
    level = world(ROAD, entities=[chaser(300)])
    assert events(play(level, "1"), "chaser") == ["chaser"]
    level.put_player(START + 300 + gap, FLOOR)
    assert events(play(level, "220"), "die") == result


def test_a_chaser_pauses_for_half_a_second_after_it_has_hurt_the_player():
    ring = entity(1, "ring", START, FLOOR - 32, 32, 32)
    rules = {"hurt.safe_steps": 5, "hurt.knockback_rise": 0, "rings.life_steps": 1}
    level = world(ROAD, rules, entities=[ring, chaser(-60, speed=8)])
    rows = play(level, "150")
    assert rows.index(first(rows, "die")) - rows.index(first(rows, "hurt")) > 30
