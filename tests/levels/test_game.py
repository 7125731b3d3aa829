"""What must hold of every level that levels/game.toml lists."""

import pytest

from game.app.preview import LevelFacts, stored_facts
from game.app.saves.records import LevelRecords
from game.app.scenes.story import duration
from game.config.schema import STEPS_PER_SECOND
from game.loading.catalogue import route_path
from game.loading.game_folder import bundled_levels, own_game
from game.loading.loader import load
from game.replay import read_inputs
from game.tools.simulate import play_out
from game.view.ui.story_pictures import check_story


def test_no_two_levels_have_one_name():
    assert list(bundled_levels().values()) == own_game().levels


@pytest.mark.parametrize("name", bundled_levels())
def test_a_level_opens_by_its_name_and_its_route_and_its_preview_hold(name):
    loaded = load(name)
    assert play_out(loaded.stage, read_inputs(route_path(name))).finished
    assert stored_facts(own_game(), loaded.map.path) in (None, LevelFacts.of(LevelRecords(loaded)))


def test_the_storys_pictures_open_and_the_opening_takes_a_few_seconds():
    check_story(own_game())
    assert 3 <= sum(map(duration, own_game().opening)) / STEPS_PER_SECOND <= 8
