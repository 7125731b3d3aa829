"""Crumbles, conveyors, teleports and carrots."""

import pytest

from tests import drawn
from tests.drawn import entity, events, first, play

FLOOR = 160
ROOM = [*[" " * 60] * 4, "  S".ljust(60), "#" * 60]
OVER_A_CELLAR = [" " * 9, " " * 9, "  S", " " * 9, " " * 9, " " * 9, "#" * 9]


def on_a_crumble(**properties):
    return drawn.world(OVER_A_CELLAR, entities=[entity(9, "crumble", 32, 96, 96, 32, **properties)])


@pytest.mark.parametrize("delay", [1, 30, 75])
def test_a_crumble_goes_its_delay_after_it_is_first_stood_on(delay):
    rows = play(on_a_crumble(delay=delay), "120")
    assert [row.on_ground for row in rows[: delay + 1]] == [True] * delay + [False]
    assert "crack" in rows[0].events
    assert events(rows, "crack") == ["crack"]


@pytest.mark.parametrize(("steps", "waited", "back"), [(100, 109, 0), (100, 111, 1), (0, 900, 0)])
def test_a_crumble_is_back_after_its_steps_or_never(steps, waited, back):
    world = on_a_crumble(delay=10, steps=steps)
    play(world, str(waited))
    assert world.stage.entities[9].is_solid(world) == back


def test_a_crumble_does_not_come_back_round_the_player():
    picture = [" " * 9, " " * 9, "  S", " " * 9, "#" * 9]
    world = drawn.world(picture, entities=[entity(9, "crumble", 32, 96, 96, 32, steps=40)])
    rows = play(world, "200")
    assert (rows[-1].y, events(rows, "die")) == (128, [])
    assert play(world, "60 right; 90 left")[-1].x == 128 + 12


def test_a_death_puts_a_crumble_back():
    world = on_a_crumble(steps=0)
    play(world, "90")
    world.kill()
    assert play(world, "40")[-1].y == 96


@pytest.mark.parametrize("speed", [3, -2])
def test_a_conveyor_carries_at_its_speed(speed):
    belt = entity(9, "conveyor", 0, 96, 288, 32, speed=speed)
    rows = play(drawn.world(OVER_A_CELLAR, entities=[belt]), "21")
    assert rows[-1].x - rows[0].x == 20 * speed


def test_a_teleport_moves_the_player_and_keeps_the_velocity():
    door = entity(9, "teleport", 400, 80, 56, 80, ((1200, FLOOR),))
    through, past = (play(drawn.world(ROOM, entities=e), "90 right") for e in ([door], []))
    arrival = first(through, "teleport")
    assert (arrival.x, arrival.y) == (1200, FLOOR)
    assert [row.vx for row in through] == [row.vx for row in past]


def test_a_pair_of_teleports_sends_the_player_back_only_after_they_have_left():
    there = entity(9, "teleport", 52, 80, 56, 80, ((1028, FLOOR),))
    back = entity(10, "teleport", 1000, 80, 56, 80, ((80, FLOOR),))
    world = drawn.world(ROOM, entities=[there, back])
    assert events(play(world, "60"), "teleport") == ["teleport"]
    assert first(play(world, "40 right; 70 left"), "teleport").x == 80


def test_a_carrot_is_kept_through_a_death_but_not_a_restart():
    world = drawn.world(ROOM, entities=[entity(9, "carrot", 200, 112, 32, 48)])
    play(world, "70 right")
    world.kill()
    assert events(play(world, "40; 70 right"), "carrot", "respawn") == ["respawn"]
    assert world.carrots == {9}
    play(world, "1 restart")
    assert not world.carrots
