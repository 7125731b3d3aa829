"""At 30 px/step, reacting takes 450 px and the skid 560. The view shows 1,040 px ahead with its
usual lead, and 640 with none."""

import pytest

from game.tools.playtest.blind import blind_dangers
from tests.drawn import entity
from tests.tools.playtest.planted import found, route_on

NO_LEAD = {"camera.max_lead": "0"}
EDGE = 120 * 32
# The route leaps for a goal above the edge. Someone who only runs passes under it.
PIT = [*[" " * 200] * 4, " " * 119 + "G", "", "", "S", "#" * 120, ""]
TALL_SPIKES = [*[""] * 5, *[" " * 120 + "^"] * 2, "S" + " " * 119 + "^" + " " * 60 + "G", "#" * 200]
LEAP = "215 right; 57 right jump; 99 right"


@pytest.mark.parametrize(("picture", "name"), [(PIT, "the pit"), (TALL_SPIKES, "the hazard")])
def test_a_danger_is_blind_if_it_is_seen_too_late_to_stop_or_jump(picture, name):
    (finding,) = found(blind_dangers, route_on(picture, LEAP, NO_LEAD))
    assert finding.kind == "blind"
    assert abs(finding.x - EDGE) < 48
    assert name in finding.text


@pytest.mark.parametrize("picture", [PIT, TALL_SPIKES])
def test_the_same_danger_is_fair_when_the_view_leads(picture):
    assert not found(blind_dangers, route_on(picture, LEAP))


def test_an_enemy_is_blind_only_if_it_is_seen_too_late():
    picture = [*[""] * 7, "S" + " " * 190 + "G", "#" * 200]
    tall = [entity(9, "walker", 4160, 176, 32, 80, speed=0)]
    never_bowled = {"run.fast_threshold": "99", "run.acceleration": "0.3"}
    inputs = "157 right; 57 right jump; 99 right"
    assert not found(blind_dangers, route_on(picture, inputs, never_bowled, entities=tall))
    route = route_on(picture, inputs, never_bowled | NO_LEAD, entities=tall)
    (finding,) = found(blind_dangers, route)
    assert "the walker (object 9)" in finding.text


def shaft(depth):
    """A narrow drop onto spikes, which the route misses by keeping to the left."""
    walls = ["#" * 12 + " " * 9 + "#"] * depth
    return ["", "", "S" + " " * 20 + "#", *walls, "#" * 12 + "G" + "^" * 8 + "#", "#" * 22]


def test_spikes_are_blind_at_the_bottom_of_a_drop_that_hides_them():
    (finding,) = found(blind_dangers, route_on(shaft(40)))
    assert finding.y > 42 * 32


def test_spikes_are_fair_at_the_bottom_of_a_drop_that_shows_them():
    assert not found(blind_dangers, route_on(shaft(4)))


def test_a_long_bed_of_spikes_is_seen_when_its_start_is():
    picture = [*[""] * 5, " " * 119 + "G", "", "", "S", *["#" * 120] * 6, " " * 120 + "^" * 80]
    assert not found(blind_dangers, route_on([*picture, "#" * 200], LEAP))


def high_ledge(goal_is_below):
    """Far below the ledge's end is a short floor, and then a pit."""
    rows = [*[" " * 90] * 4, "S".ljust(45) + " G"[not goal_is_below], "#" * 40, *[""] * 24]
    return [*rows, " " * 44 + "G" * goal_is_below, " " * 40 + "#" * 12]


def test_a_pit_far_below_a_ledge_is_blind_only_if_the_way_leads_down_there():
    (finding,) = found(blind_dangers, route_on(high_ledge(goal_is_below=True)))
    assert "the pit" in finding.text
    assert not found(blind_dangers, route_on(high_ledge(goal_is_below=False)))
