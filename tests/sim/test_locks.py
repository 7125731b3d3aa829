"""Keys, switches and gates."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.keys import Input
from tests import drawn
from tests.drawn import entity, events, play

FLOOR = 160
ROOM = [*[" " * 40] * 4, "  S".ljust(40), "#" * 40]
SHUT_AT = 640 - 12  # the feet of a player who is stopped by the gate


def gate(number=20, left=640, **properties):
    return entity(number, "gate", left, 0, 32, FLOOR, **{"signal": "a"} | properties)


def raiser(kind, number=21, left=200, **properties):
    return entity(number, kind, left, FLOOR - 48, 32, 48, **{"signal": "a"} | properties)


def room(*entities, picture=ROOM):
    return drawn.world(picture, entities=entities)


def die(world):
    world.kill()
    assert "respawn" in events(play(world, "36"))


@pytest.mark.parametrize(
    ("entities", "passes"),
    [
        ([gate()], False),
        ([gate(), raiser("key")], True),
        ([gate(), raiser("key", signal=" A ")], True),
        ([gate(), raiser("key", signal="b")], False),
        ([gate(), raiser("switch")], True),
        ([gate(signal="")], True),
        ([gate(signal="", inverted=True)], True),
        ([gate(inverted=True)], True),
        ([gate(inverted=True), raiser("key")], False),
        ([gate(), raiser("switch", steps=20)], False),
        ([gate(), raiser("switch", steps=90)], True),
    ],
)
def test_a_gate_follows_its_signal(entities, passes):
    x = play(room(*entities), "200 right")[-1].x
    assert x > 672 if passes else x == SHUT_AT


def test_a_key_is_taken_once_and_its_gate_is_heard_once():
    rows = play(room(gate(), raiser("key")), "70 right; 120 left")
    assert events(rows, "key", "gate") == ["key", "gate"]


def test_a_timed_switch_holds_for_its_steps_after_the_last_touch():
    world = room(gate(), raiser("switch", left=64, steps=50))
    play(world, "100")
    world.put_player(300, FLOOR)
    play(world, "49")
    assert world.signals == {"a"}
    play(world, "1")
    assert not world.signals


def test_each_touch_of_any_toggle_flips_the_signal_once():
    world = room(gate(), raiser("switch", toggle=True), raiser("switch", 22, 400, toggle=True))
    seen = []
    for x in (216, 300, 216, 300, 216, 416):
        world.put_player(x, FLOOR)
        play(world, "10")
        seen.append(world.is_raised("a"))
    assert seen == [True, True, False, False, True, False]


def test_a_gate_waits_for_the_player_to_leave_before_it_shuts():
    world = room(gate(), raiser("switch", left=64, steps=5))
    play(world, "1")
    world.put_player(656, FLOOR)
    assert "die" not in events(play(world, "60"))
    assert (world.player.x, world.player.y) == (656, FLOOR)
    assert play(world, "40 left; 90 right")[-1].x == SHUT_AT


@pytest.mark.parametrize(
    ("kind", "properties", "left", "kept"),
    [
        ("key", {}, 100, True),
        ("key", {}, 300, False),
        ("switch", {}, 100, True),
        ("switch", {}, 300, False),
        ("switch", {"toggle": True}, 100, True),
        ("switch", {"steps": 9000}, 100, False),
    ],
)
def test_a_death_keeps_what_lasts_if_the_checkpoint_saw_it(kind, properties, left, kept):
    picture = [*ROOM[:4], "  S   C".ljust(40), ROOM[5]]
    world = room(gate(), raiser(kind, left=left, **properties), picture=picture)
    play(world, "90 right")
    assert world.is_raised("a")
    die(world)
    assert world.is_raised("a") == kept


@given(seed=st.integers(0, 2**32))
def test_the_body_never_enters_or_crosses_a_shut_gate(seed):
    """Whether it is shut is worked out here from the signal, without asking the gate."""
    rng = Random(seed)
    width, inverted = rng.choice([1, 32, 90]), rng.random() < 0.5
    door = entity(20, "gate", 400, -4000, width, 4000 + FLOOR, signal="a", inverted=inverted)
    timing = rng.choice([{"steps": 3}, {"steps": 25}, {"toggle": True}])
    levers = [raiser("switch", 21 + i, x, **timing) for i, x in enumerate((200, 560))]
    belt = entity(30, "conveyor", 300, FLOOR, 240, 32, speed=rng.choice([-40, 0, 3, 40]))
    ram = entity(31, "platform", 120, 100, 32, 40, ((0, 0), (600, 0)), speed=rng.choice([0, 9]))
    top = rng.choice([5, 30, 200])
    settings = {"run.top_speed": top, "run.acceleration": top / rng.choice([1, 20])}
    world = drawn.world(ROOM, settings, "stunts", entities=[door, *levers, belt, ram])

    def side():
        x = world.player.x
        return (x >= 400 + width + 12 - 0.01) - (x <= 400 - 12 + 0.01)

    for _ in range(25):
        keys = Input(*(rng.random() < chance for chance in (0.35, 0.6, 0.1, 0.2, 0.3)))
        for _ in range(rng.choice([1, 9, 25])):
            before, was_shut = side(), world.is_raised("a") == inverted
            happened = world.step(keys)
            stayed_shut = was_shut and world.is_raised("a") == inverted
            if before and stayed_shut and not {"respawn", "switch", "switch_off"} & set(happened):
                assert side() == before
