"""What must hold of every level that levels/game.toml lists."""

import pytest

from game.loading.catalogue import route_path
from game.loading.game_folder import bundled_levels, own_game
from game.loading.loader import load
from game.replay import read_inputs
from game.tools.simulate import play_out


def test_no_two_levels_have_one_name():
    assert list(bundled_levels().values()) == own_game().levels


@pytest.mark.parametrize("name", bundled_levels())
def test_a_level_opens_by_its_bare_name_and_its_route_reaches_the_goal(name):
    assert play_out(load(name).stage, read_inputs(route_path(name))).finished
