"""Findings that depend on a key or a power-up."""

import pytest

from game.api import Entity
from game.sim.entities import KINDS
from game.tools.playtest.skips import skips
from game.tools.playtest.traps import traps
from tests.drawn import entity
from tests.tools.playtest.planted import found, route_on


class Boots(Entity):
    """With them a jump rises 7.8 tiles, and without them 3.4."""

    optional: bool = False

    def touch(self, world, box):
        world.remove(self)
        world.grant({"jump.speed": 10.0})


@pytest.fixture(autouse=True)
def boots_are_a_kind(monkeypatch):
    monkeypatch.setitem(KINDS, "boots", Boots)


def wall(height, **properties):
    rows = [*[""] * (9 - height), *[" " * 8 + "#"] * (height - 1), "S       #   G", "#" * 14]
    return route_on(rows, entities=[entity(9, "boots", 64, 0, 32, 288, **properties)])


def test_a_power_up_is_a_skip_only_if_the_goal_is_reached_without_it():
    (finding,) = found(skips, wall(2))
    assert (finding.kind, finding.x) == ("skip", 80)
    assert "the boots (object 9)" in finding.text
    assert not found(skips, wall(6))


def test_an_optional_power_up_is_no_skip():
    assert not found(skips, wall(2, optional=True))


@pytest.mark.parametrize(("gate_height", "findings"), [(64, 1), (640, 0)])
def test_a_key_is_a_skip_if_its_gate_can_be_jumped(gate_height, findings):
    key = entity(8, "key", 64, 128, 32, 32, signal="door")
    gate = entity(9, "gate", 256, 160 - gate_height, 32, gate_height, signal="door")
    route = route_on([*[""] * 4, "S           G", "#" * 14], "200 right", entities=[key, gate])
    assert len(found(skips, route)) == findings


def test_a_well_is_a_trap_for_someone_who_has_passed_by_the_power_up_that_gets_out_of_it():
    well = [*[""] * 9, "S".ljust(30) + "G", *["#" * 9 + " " * 12 + "#" * 11] * 5, "#" * 32]

    def findings(top, height):
        return found(traps, route_on(well, entities=[entity(9, "boots", 128, top, 8, height)]))

    (finding,) = findings(312, 8)
    assert "without the boots (object 9)" in finding.text
    assert not findings(0, 320)
