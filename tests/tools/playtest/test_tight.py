"""At a steady 7.5 px/step a jump of 57 steps covers 427 px, and the body's width adds 24. So a gap
of 14 tiles (448 px) leaves a step or two of room with no coyote time, and one of 12 leaves nine."""

from game.tools.playtest.session import Session
from game.tools.playtest.tight import Press, tight_presses
from game.tools.solve import Budget
from tests.tools.playtest.planted import found, route_on

STEADY = {"run.model": "constant", "run.top_speed": "7.5", "jump.coyote_steps": "0"}
JUMP_AT_THE_EDGE = "37 right; 57 right jump; 90 right"  # the edge is at x = 288


def gap(tiles, *below):
    return [*[""] * 5, "S" + " " * (tiles + 17) + "G", "#" * 9 + " " * tiles + "#" * 10, *below]


def test_a_jump_that_only_just_clears_a_pit_is_tight():
    (finding,) = found(tight_presses, route_on(gap(14), JUMP_AT_THE_EDGE, STEADY))
    assert (finding.kind, finding.y) == ("tight", 192)
    assert 270 < finding.x < 300
    assert "press of jump" in finding.text


def test_a_jump_at_the_last_moment_is_not_tight_if_an_earlier_one_will_do():
    assert not found(tight_presses, route_on(gap(12), JUMP_AT_THE_EDGE, STEADY))


def test_coyote_time_counts_as_room():
    kind = STEADY | {"jump.coyote_steps": "6"}
    assert not found(tight_presses, route_on(gap(14), JUMP_AT_THE_EDGE, kind))


def test_a_tight_short_cut_is_not_reported_when_a_miss_only_costs_time():
    low_road = gap(14, "#" * 9 + " " * 11 + "#" * 13, "#" * 33)
    assert not found(tight_presses, route_on(low_road, JUMP_AT_THE_EDGE, STEADY))


def test_a_jump_is_tight_even_if_a_miss_is_safe_when_the_only_way_on_is_to_try_again():
    steps_back_up = ["#" * (9 + row) + " " * (14 - row) + "#" * 10 for row in (0, 1, 1, 2, 2)]
    picture = gap(14, *steps_back_up, "#" * 33)
    findings = found(tight_presses, route_on(picture, JUMP_AT_THE_EDGE, STEADY))
    assert [finding.kind for finding in findings] == ["tight"]


def test_a_press_that_a_longer_run_up_makes_easy_is_not_tight():
    """The route walks, and so only just clears the spikes."""
    picture = [*[""] * 5, "S" + " " * 19 + "^" * 7 + " " * 10 + "G", "#" * 38]
    route = route_on(picture, "142 right walk; 57 right jump walk; 99 right", {"air.control": "0"})
    assert Press(route, 142, Session(Budget())).room() < 6
    assert not found(tight_presses, route)


def test_a_hop_that_lands_on_the_edge_does_not_hide_a_tight_jump():
    hop = "15 right; 1 right jump; 18 right; 60 right jump; 90 right"
    assert len(found(tight_presses, route_on(gap(14), hop, STEADY))) == 1
