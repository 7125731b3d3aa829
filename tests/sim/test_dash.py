import math

import pytest

from tests.drawn import events, play, world

FIELD = [" " * 80] * 29 + [" " * 30 + "S".ljust(50), "#" * 80]
DASH = {"dash.speed": 12}


def in_the_air(settings=DASH, preset=None):
    played = world(FIELD, settings, preset)
    played.put_player(976, 300)
    return played


@pytest.mark.parametrize("across", [-1, 0, 1])
@pytest.mark.parametrize("down", [-1, 0, 1])
def test_a_dash_goes_the_same_length_in_each_of_eight_directions(across, down):
    keys = f"{['', 'right', 'left'][across]} {['', 'down', 'up'][down]}"
    last = play(in_the_air(preset="stunts"), f"1 dash {keys};9")[-1]
    across = across or (0 if down else 1)  # with no key, the way that he faces
    share = 120 / math.hypot(across, down)
    assert (last.x - 976, last.y - 300) == pytest.approx((across * share, down * share), abs=0.01)


def test_there_is_one_dash_between_landings():
    played = in_the_air()
    assert events(play(played, "1 dash;30;1 dash;5"), "dash", "land") == ["dash"]
    assert events(play(played, "60;1 dash"), "dash", "land") == ["land", "dash"]


def test_on_the_ground_the_cooldown_parts_two_dashes():
    rows = play(world(FIELD, DASH), "1 dash;1;" * 20 + "1")
    assert [step for step, row in enumerate(rows) if "dash" in row.events] == [0, 24]


@pytest.mark.parametrize(("running", "during", "after"), [(0, 12, 4.8), (9, 12, 9), (25, 25, 25)])
def test_a_dash_never_slows_a_runner(running, during, after):
    played = world(FIELD, DASH)
    played.player.vx = running
    rows = play(played, "1 right dash;9 right")
    assert [row.vx for row in rows] == pytest.approx([during] * 9 + [after])


def test_a_jump_out_of_a_dash_along_the_ground_keeps_its_speed():
    last = play(world(FIELD, DASH), "1 right dash;3 right;10 right jump")[-1]
    assert last.vx >= 12
    assert not last.on_ground


def test_the_up_key_which_is_also_jump_aims_a_dash_and_does_not_jump():
    rows = play(world(FIELD, DASH), "10 up jump dash")
    assert (events(rows), rows[-1].y) == (["dash"], 960 - 120)
