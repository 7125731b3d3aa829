"""What is only there for speed gives the same answers as the plain way."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.level_state import LevelState
from game.sim.physics.exact import quantize
from game.sim.physics.shapes import TileGrid
from game.sim.player import movement
from game.sim.stage import Stage
from game.sim.states import PersistentMap
from game.sim.world import World
from tests import drawn
from tests.sim.test_properties import cave, random_keys, seeds, tuning


@given(value=st.floats(-2e6, 2e6))
def test_quantize_rounds_to_nine_places_and_leaves_no_negative_zero(value):
    assert repr(quantize(value)) == repr(round(value * 1e9) / 1e9)


@pytest.mark.parametrize("letters", ["#", "###/`abcd_|--^XJ"])
@given(seed=seeds)
def test_moving_freely_ends_where_the_full_moves_do(letters, seed):
    rng = Random(seed)
    stage, keys = Stage(cave(rng, letters, platforms=2), tuning(rng)), random_keys(rng)

    def played():
        world = World(stage)
        return [(world.step(each), world.player.copy()) for each in keys]

    with patch.object(movement, "move_freely", return_value=False):
        in_full = played()
    assert played() == in_full


def test_a_long_move_reads_the_map_once_and_not_at_every_step():
    settings = {"run.top_speed": 1000, "run.acceleration": 1000}
    world = drawn.world(["S   #", "#####"], settings)
    drawn.play(world, "2 right")
    with patch.object(TileGrid, "within", side_effect=AssertionError):
        assert drawn.play(world, "20 right")[-1].x == 4 * 32 - 12


def test_a_copy_has_every_field_of_the_world():
    world = drawn.world(["So", "##"])
    drawn.play(world, "20 right")
    twin = world.copy()
    assert [
        name
        for name in (*World.__slots__, *LevelState.__slots__)
        if getattr(twin, name) != getattr(world, name)
    ] == []


@given(
    choices=st.lists(
        st.tuples(st.integers(0, 99), st.integers(-70, 70), st.sampled_from([None, 1, 2]))
    )
)
def test_a_persistent_map_is_a_dict_that_no_later_map_changes(choices):
    maps, dicts = [PersistentMap()], [{}]
    for which, id, value in choices:
        maps.append(maps[which % len(dicts)].with_value(id, value))
        changed = dicts[which % len(dicts)] | {id: value}
        dicts.append({key: value for key, value in changed.items() if value})
    for each, expected in zip(maps, dicts, strict=True):
        assert (dict(each), len(each), each) == (
            expected,
            len(expected),
            PersistentMap(expected.items()),
        )
