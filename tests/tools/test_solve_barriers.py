"""What the solver takes to be within the player's reach, when it ranks a world's objectives."""

from game.sim.world import World
from game.tools.solve.distance_field import BARRIER, OutwardField
from game.tools.solve.progress import objectives_of
from tests.tools.sketching import Sketch


def hall():
    return Sketch(60, 20).fill(0, 0, 60, 1).start(2, 1)


def is_barred(sketch, x, y):
    world = World(sketch.stage())
    shut = tuple(each.box for each in world.stage.entities.values() if each.kind == "gate")
    return OutwardField(world, shut).at(32 * x, 32 * (20 - y)) > BARRIER


def test_a_long_walk_is_no_barrier_but_a_shut_gate_is():
    assert not is_barred(hall(), 58, 1)
    assert is_barred(hall().put("gate", 5, 1, 1, 12, signal="out"), 7, 1)


def test_a_cliff_is_a_barrier_unless_it_has_a_ladder():
    assert is_barred(hall().fill(10, 1, 5, 12), 12, 13)
    assert not is_barred(hall().fill(10, 1, 5, 12).put("ladder", 9, 1, 1, 12), 12, 13)


def test_a_power_up_is_an_objective_unless_it_is_optional():
    sketch, power = hall(), {"jump.air_jumps": 1}
    sketch.put("powerup", 5, 1, **power).put("powerup", 9, 1, optional=True, **power)
    assert [each.id for each in objectives_of(sketch.stage()).placed] == [1]
