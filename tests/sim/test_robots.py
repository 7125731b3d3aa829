"""The flyer, the spiky and the chaser."""

import pytest

from tests import drawn
from tests.drawn import entity, events, first, play

FLOOR = 384
ROOM = [*[" " * 120] * 11, "  S".ljust(120), "#" * 120]


def room(*entities, picture=ROOM):
    return drawn.world(picture, preset="stunts", entities=entities)


def thrown(world, x, y, vx=0, vy=0):
    world.put_player(x, y)
    world.player.take_off(vy)
    world.player.vx = vx
    return world


def flyer(top=200, path=(), **properties):
    return entity(9, "flyer", 400, top, 48, 36, path, **properties)


def test_a_flyer_goes_to_and_fro_on_its_path():
    stage = room(flyer(path=((0, 0), (60, 80)), speed=2)).stage
    places = [stage.entities[9].box_at(stage, step)[:2] for step in (0, 25, 50, 75, 100)]
    assert places == [(400, 200), (430, 240), (460, 280), (430, 240), (400, 200)]


def test_a_stomp_bounces_off_a_flyer_and_keeps_the_speed():
    bounce = first(play(thrown(room(flyer()), 330, 190, 30, 5), "9 right"), "flyer")
    assert (bounce.vx, bounce.vy) == (30, -8)


def test_a_flyer_stays_to_be_bounced_on_again():
    rows = play(thrown(room(flyer()), 424, 180), "200")
    assert events(rows, "flyer", "die") == ["flyer"] * 3


@pytest.mark.parametrize(("speed", "result"), [(3, "die"), (20, "flyer")])
def test_a_flyer_hurts_from_the_side_unless_the_player_sprints(speed, result):
    world = thrown(room(flyer(FLOOR - 40)), 340, FLOOR, speed)
    assert events(play(world, "20 right"), "flyer", "die") == [result]


def test_a_dazed_flyer_hurts_again_after_a_second():
    world = thrown(room(flyer(FLOOR - 40)), 380, FLOOR, 20)
    play(world, "1 right")
    rows = play(thrown(world, 424, FLOOR), "60")
    assert [step for step, row in enumerate(rows, 1) if "die" in row.events] == [60]


@pytest.mark.parametrize(
    ("start", "inputs", "result"),
    [
        ((80, FLOOR), "200 right", "die"),
        ((1024, 200), "60", "die"),
        ((1024, 200), "5; 40 down", "die"),
        ((80, FLOOR), "110 right; 60 right down", "spiky"),
    ],
    ids=["sprint", "stomp", "dive", "slide"],
)
def test_only_a_slide_beats_a_spiky(start, inputs, result):
    world = room(entity(9, "spiky", 1000, FLOOR - 52, 48, 52, speed=0))
    world.put_player(*start)
    assert events(play(world, inputs), "die", "spiky", "stomp", "bowl") == [result]


def chaser_room(x=1000, picture=ROOM, **properties):
    world = room(entity(9, "chaser", x - 24, FLOOR - 42, 48, 40, **properties), picture=picture)
    return world, lambda: world.box_of(world.stage.entities[9]).centre[0]


@pytest.mark.parametrize(("gap", "wakes"), [(321, False), (320, True)])
def test_a_chaser_wakes_within_its_range(gap, wakes):
    world, place = chaser_room(80 + gap)
    assert ("chaser" in events(play(world, "60"))) == wakes
    assert (place() < 80 + gap) == wakes


def test_a_chaser_gives_half_a_second_of_warning_and_then_comes_at_its_speed():
    world, place = chaser_room(900, range=900, speed=5)
    play(world, "30")
    assert place() == 900
    play(world, "30")
    before = place()
    play(world, "10")
    assert before - place() == pytest.approx(50)
    assert "die" in events(play(world, "130"))


def test_a_wall_stops_a_chaser():
    picture = [row[:6] + "#" + row[7:] for row in ROOM]
    world, place = chaser_room(380, picture)
    assert "die" not in events(play(world, "200"))
    assert place() == 7 * 32 + 24


def test_a_chaser_that_is_outrun_sleeps_where_it_is_and_a_death_sends_it_home():
    world, place = chaser_room(1000)
    world.put_player(1200, FLOOR)
    play(world, "45; 150 right")
    asleep_at = place()
    play(world, "30")
    assert 1000 < asleep_at == place()
    world.kill()
    play(world, "40")
    assert place() == 1000


def test_a_stomp_beats_a_chaser():
    world, _ = chaser_room(1000)
    assert events(play(thrown(world, 1000, FLOOR - 60), "30"), "stomp", "die") == ["stomp"]
