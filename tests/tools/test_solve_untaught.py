"""The solver finds uses for kinds and moves that did not exist when it was written."""

import re
from pathlib import Path

import pytest

from game.sim.entities import KINDS
from game.sim.entities.entity import Entity, entity_kind
from game.sim.player.ability import ABILITIES, Ability, ability
from game.sim.world import World
from game.tools import solve as package
from game.tools.solve import Budget, finish, search
from tests.tools.puzzles import corridor
from tests.tools.sketching import Sketch


def is_solved(sketch, steps):
    stage = sketch.stage()
    return search([World(stage)], finish(stage), Budget(steps)).route is not None


@pytest.fixture
def bell():
    @entity_kind
    class Bell(Entity):
        """Raises its signal when it has been rung three times."""

        signal = "rung"

        def touch(self, world, box):
            if world.just_touched(self):
                world.set_state(self, min((world.state(self) or 0) + 1, 3))

        def is_raising(self, world):
            return world.state(self) == 3

    yield
    del KINDS["bell"]


@pytest.fixture
def propeller():
    @ability
    class Propeller(Ability):
        """Up, in the air, lifts the player."""

        def fall(self, world):
            if world.keys.up and not world.player.on_ground:
                world.player.vy = -3.0
                return True
            return False

    yield
    del ABILITIES["propeller"]


@pytest.mark.parametrize(("x", "possible"), [(5, True), (35, False)])
def test_it_rings_a_bell_three_times_to_open_a_gate(bell, x, possible):
    sketch = corridor(40).start(20, 1).put("bell", x, 3).put("gate", 30, 1, 1, 4, signal="rung")
    assert is_solved(sketch, 60_000 if possible else 5000) == possible


def cliff():
    return Sketch(20, 24).fill(0, 0, 20).fill(14, 1, 6, 18).start(2, 1).goal(18, 19)


def test_it_flies_up_a_cliff_on_a_propeller(propeller):
    assert is_solved(cliff(), 60_000)


def test_with_no_propeller_it_does_not():
    assert not is_solved(cliff(), 5000)


def test_its_code_names_no_kind_and_no_ability():
    code = "".join(path.read_text("utf-8") for path in Path(package.__file__).parent.glob("*.py"))
    named = set(re.findall(r'"(\w+)"', code)) & {*KINDS, *ABILITIES}
    imported = set(re.findall(r"game\.sim\.(?:entities|player\.abilities)\.(\w+)", code))
    assert (named, imported) == (set(), {"entity", "inspection"})
