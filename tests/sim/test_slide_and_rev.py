"""When a slide starts and goes on, and which way a rev leaves."""

import pytest

from tests.drawn import events, first, play, world


def running_at(speed, picture):
    return world(picture, {"run.top_speed": speed, "run.acceleration": speed}, "stunts")


@pytest.mark.parametrize(("speed", "result"), [(5, []), (5.1, ["slide"])])
def test_a_slide_starts_only_above_walk_speed(speed, result):
    level = running_at(speed, ["", "S", "#" * 9])
    assert events(play(level, "1 right; 1 right down"), "slide") == result


def test_a_slide_stays_low_past_a_ledge_and_slides_on_after_landing():
    level = running_at(15, ["", "S", "###", "#" * 30])
    rows = play(level, "1 right; 40 down")
    assert events(rows, "slide", "land") == ["slide", "land"]
    assert rows[-2].vx - rows[-1].vx == pytest.approx(0.05)


@pytest.mark.parametrize(("steering", "vx"), [("", 12), ("left", -12)])
def test_a_rev_leaves_the_way_that_is_steered_as_down_is_let_go(steering, vx):
    level = world(["", "    S", "#" * 9], preset="stunts")
    assert first(play(level, f"30 down; 1 {steering}"), "rev").vx == vx
