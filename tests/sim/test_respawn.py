"""A respawn is a fresh start, and other faults that were met in play."""

from pathlib import Path
from unittest.mock import patch

import pytest

from game.api import load_world
from game.content.objects.key import Key
from tests import drawn
from tests.drawn import entity, events, play

CASES = Path(__file__).parents[1] / "data" / "play"


def case(name):
    world = load_world(CASES / f"{name}.tmx")
    return world, (CASES / f"{name}.inputs").read_text()


def test_a_respawn_beside_an_enemy_can_be_walked_away_from_and_check_warns(skid):
    world, keys = case("respawn-in-enemy")
    play(world, keys)
    assert world.deaths == 1
    assert "play resumes beside object 4" in skid("check", CASES / "respawn-in-enemy.tmx").out


def test_the_safety_of_a_respawn_lasts_as_long_as_that_of_a_hit():
    world = drawn.world([" S W ", "#####"], walker={"speed": 0})
    world.kill()
    play(world, "36")
    world.put_player(112, 32)
    assert events(play(world, "120"), "die") == []
    assert events(play(world, "1"), "die") == ["die"]


def test_a_respawn_is_not_safe_from_spikes():
    world = drawn.world([" S^", "###"])
    world.kill()
    assert events(play(world, "36; 30 right"), "respawn", "die") == ["respawn", "die"]


def test_a_respawn_in_a_teleport_stays_there():
    world, keys = case("respawn-in-teleport")
    rows = play(world, keys)
    after = rows[rows.index(drawn.first(rows, "respawn")) :]
    assert (events(after, "teleport"), after[-1].x) == ([], 928)


def test_a_respawn_in_water_swims_from_its_first_step_with_no_splash():
    world = drawn.world(["", "", " S ", "###"], entities=[entity(9, "water", 0, -200, 96, 296)])
    world.kill()
    assert events(play(world, "36; 1 jump")) == ["respawn", "stroke"]


def test_a_swimmer_who_taps_jump_towards_a_low_bank_gets_out():
    world, keys = case("tapping-out-of-a-pool")
    rows = play(world, keys)
    assert events(rows, "kick") == []
    assert events(rows, "goal") == ["goal"]


def test_a_swimmer_still_kicks_off_a_wall_that_the_leap_cannot_clear():
    shaft = ["#  #"] * 12 + ["# S#", "####"]
    world = drawn.world(shaft, preset="stunts", entities=[entity(9, "water", 32, 352, 64, 64)])
    assert "kick" in events(play(world, "; ".join(["6 right jump; 6 right"] * 6)))


@pytest.mark.parametrize("ground", [[], [entity(9, "breakable", 0, 560, 1280, 32)]])
def test_a_walker_rides_the_platform_that_it_stands_on(ground):
    loaded, _ = case("walker-on-platform")
    level = loaded.stage.level
    level = drawn.Level(level.bounds, level.spawn, (), level.shapes, (*level.entities, *ground))
    world = drawn.World(drawn.Stage(level, loaded.stage.config))
    platform, walker = world.stage.entities[3], world.stage.entities[4]
    along = set()
    for _ in range(400):
        world.step()
        deck, body = world.box_of(platform), world.box_of(walker)
        assert (body.bottom, deck.left <= body.left, body.right <= deck.right) == (400, True, True)
        assert walker in world.overlapping(body)
        along.add(round(body.left - deck.left))
    assert len(along) > 50


def test_a_gate_asks_none_of_the_keys_that_share_its_signal():
    keys = [entity(10 + n, "key", 32, 0, 32, 32, signal="a") for n in range(625)]
    gate = entity(9, "gate", 96, 0, 32, 32, signal="a", count=625)
    world = drawn.world(["S     G", "#######"], entities=[gate, *keys])
    with patch.object(Key, "is_raising", side_effect=AssertionError):
        assert events(play(world, "90 right"), "goal") == ["goal"]
