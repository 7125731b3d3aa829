"""Under the preset acrobat, keys do what was meant."""

import pytest

from bench.keys import INTENTS, successes
from game.config.layers import presets
from tests import drawn
from tests.drawn import entity, events, play

ROAD = ["S" + " " * 99, "#" * 100]


@pytest.mark.parametrize(
    "keys",
    ["120 right; 5 right left; 6 right left jump; 20 left jump", "120 right; 5 left; 6; 26 jump"],
)
def test_keys_that_overlap_or_leave_a_gap_give_a_flip_and_under_stunts_a_jump(keys):
    moves = [
        events(play(drawn.world(ROAD, preset=preset), keys), "flip", "jump")
        for preset in ("acrobat", "stunts")
    ]
    assert moves == [["flip"], ["jump"]]


@pytest.mark.parametrize("name", INTENTS)
def test_with_50_ms_of_noise_a_move_comes_out_in_95_of_100_and_a_plain_jump_always(name):
    intent = INTENTS[name]
    assert successes(intent, "acrobat", 100) >= (100 if intent.event == "jump" else 95)


def test_acrobat_has_all_of_stunts():
    assert presets()["stunts"].items() < presets()["acrobat"].items()


def test_someone_who_jumps_with_up_can_climb_a_ladder_and_jump_off_it():
    ladder = entity(1, "ladder", 0, -400, 32, 432)
    world = drawn.world(ROAD, preset="acrobat", entities=[ladder])
    rows = play(world, "30 up jump; 5; 20 right up jump")
    assert (events(rows, "climb", "jump"), rows[-1].x > 64) == (["climb", "jump"], True)


def test_a_dive_that_comes_later_than_a_late_drop_stays_on_the_plank():
    world = drawn.world(["", "", "", "S", "-", "", "#"], preset="acrobat")
    assert events(play(world, "20 jump; 40 down"), "dive", "drop") == ["dive"]
