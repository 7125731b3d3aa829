"""What must hold of the campaign as a whole."""

import pytest

from game.loading.game_folder import own_game
from game.loading.medals import medal_times
from game.maps.model import ObjectLayer
from game.maps.plain_rules import kind_of
from game.sim.entities import KINDS
from tests.levels.bundled import COURSES
from tests.levels.campaign import (
    BOSS_LEVEL,
    NAMES,
    OWN_MOVE,
    carrot_run,
    fastest_run,
    loaded,
    report,
    route,
    stage,
)

MOVES = {"flip", "turn", "rev", "kick", "slide", "dive", "climb", "stroke", "track"}


def objects(level):
    layers = [layer for layer in level.map.layers if isinstance(layer, ObjectLayer)]
    return [each for layer in layers for each in layer.objects]


def kinds(name):
    return {entity.kind for entity in stage(name).entities.values()}


def landmarks(name):
    tiles = [each.tile for each in objects(loaded(name)) if each.tile]
    return {tile.id for tile in tiles if tile.tileset == "landmarks"}


def test_twelve_levels_in_four_worlds_end_with_a_chase_and_a_boss():
    worlds = [world for world in own_game().worlds if not world.extra]
    assert [len(world.levels) for world in worlds] == [3, 3, 3, 3]
    assert list(OWN_MOVE) == NAMES
    assert "big_drill" in kinds(NAMES[-2])
    assert NAMES[-1] == BOSS_LEVEL
    assert "flagship" in kinds(BOSS_LEVEL)


def test_the_twelve_routes_take_at_least_eleven_minutes():
    assert sum(fastest_run(name).world.clock for name in NAMES) >= 11 * 60 * 60


def test_the_tortoise_races_in_every_level():
    assert [name for name in NAMES if "rival" not in kinds(name)] == []


def test_the_routes_use_every_move():
    runs = [*map(fastest_run, NAMES), *(carrot_run(name) for name in NAMES if name != BOSS_LEVEL)]
    assert MOVES - set().union(*(run.events for run in runs)) == set()
    assert any(run.air_jumps for run in runs)


def test_the_levels_and_the_action_sample_use_every_class_but_the_two_kept_for_makers():
    used = set().union(*map(kinds, [*NAMES, "action"]))
    used |= {kind_of(each) for name in NAMES for each in objects(loaded(name))}
    used |= {tile.class_name for name in NAMES for tile in loaded(name).map.tiles.values()}
    assert {*KINDS, "one_way", "hazard"} - used == {"boss", "pursuer"}


def test_half_of_the_routes_go_left_for_a_fifth_of_their_way():
    leftward = [name for name in NAMES if fastest_run(name).left_share >= 1 / 5]
    assert len(leftward) >= len(NAMES) / 2


def test_two_looks_are_the_campaigns_own():
    looks = {loaded(name).map.properties["look"] for name in NAMES}
    assert len(looks - set(COURSES)) >= 2


def test_each_level_has_a_landmark_that_no_other_has():
    for name in NAMES:
        others = set().union(*(landmarks(other) for other in NAMES if other != name))
        assert landmarks(name) - others, name


@pytest.mark.parametrize("name", ["brakes", "fangs", "freewheel", "treadmill"])
def test_a_bonus_level_is_clean_and_its_route_earns_gold_with_no_death(name):
    assert (report(name).errors, report(name).warnings) == ([], [])
    assert route(name).changes(stage(name)) == []
    world = fastest_run(name).world
    assert (world.finished, world.deaths) == (True, 0)
    assert world.clock < medal_times(loaded(name).map.properties)["gold"]
