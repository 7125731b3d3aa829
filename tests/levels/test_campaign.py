"""What must hold of each level of the campaign. `python -m bench campaign` checks the rest."""

from itertools import groupby

import pytest

from game.config.schema import STEPS_PER_SECOND
from game.files import ASSETS
from game.loading.medals import MEDALS, medal_for, medal_times
from game.sim.world import World
from game.tools.playtest.mindless import mindless_steps
from game.tools.playtest.route import Route
from game.tools.playtest.session import Session
from game.tools.simulate import play_out
from game.tools.solve import Budget
from tests.levels.campaign import (
    BOSS_LEVEL,
    NAMES,
    OWN_MOVE,
    carrot_route,
    carrot_run,
    fastest_run,
    loaded,
    report,
    route,
    stage,
    without_own_move,
)

pytestmark = pytest.mark.parametrize("name", NAMES)


def medals(name):
    return medal_times(loaded(name).map.properties)


def test_check_finds_nothing(name):
    assert (report(name).errors, report(name).warnings) == ([], [])


def test_it_is_a_sketch_with_a_look_under_acrobat(name):
    level = loaded(name)
    assert level.look
    assert level.map.properties["preset"] == "acrobat"
    terrain = [tile for tile in level.map.tiles.values() if tile.collision]
    assert {tile.tileset for tile in terrain} <= {"sketch", "things"}


def test_it_has_a_title_and_its_worlds_tune(name):
    level = loaded(name)
    own_tunes = {"chase": "chase", BOSS_LEVEL: "boss"}
    tune = own_tunes.get(name) or level.game.world_of(level.map.path).title.lower()
    assert level.map.properties["title"].strip()
    assert level.music == tune
    assert (ASSETS / "sounds" / "music" / f"{tune}.ogg").is_file()


def test_the_route_was_recorded_on_the_level_as_it_is(name):
    assert route(name).map_name == name
    assert route(name).level
    assert route(name).changes(stage(name)) == []


def test_the_route_reaches_the_goal_in_45_to_75_seconds_with_no_death(name):
    run = fastest_run(name)
    assert run.world.finished
    assert not run.events & {"die", "restart"}
    assert 45 <= run.world.clock / STEPS_PER_SECOND <= 75


def test_someone_who_jumps_with_up_can_play_the_route(name):
    either = ((keys, keys.up or keys.jump) for keys in route(name))
    world = play_out(stage(name), (keys.changed(up=held, jump=held) for keys, held in either))
    assert (world.finished, world.deaths) == (True, 0)


def test_the_route_holds_no_keys_for_over_four_seconds(name):
    longest = max(len(list(hold)) for _, hold in groupby(route(name)))
    assert longest <= 4 * STEPS_PER_SECOND


def test_the_route_uses_the_levels_own_move_and_fails_without_it(name):
    assert OWN_MOVE[name] in fastest_run(name).events
    world = World(without_own_move(name))
    for keys in route(name):
        world.step(keys)
    assert not world.finished


def test_a_stored_route_takes_all_three_carrots_but_the_boss_has_none(name):
    if name == BOSS_LEVEL:
        assert not stage(name).carrots
        return
    run = carrot_run(name)
    assert len(stage(name).carrots) == 3
    assert carrot_route(name).changes(stage(name)) == []
    assert run.world.finished
    assert not run.events & {"die", "restart"}
    assert set(run.world.carrots) == stage(name).carrots


def test_the_carrots_lie_off_the_fastest_route(name):
    assert not fastest_run(name).world.carrots


def test_the_hero_comes_to_rest_in_full_view(name):
    world, bounds = fastest_run(name).world.copy(), stage(name).level.bounds
    for _ in range(5 * STEPS_PER_SECOND):
        world.step()
    assert bounds.left + 64 < world.player.x < bounds.right - 64


def test_the_medals_are_in_order_and_the_route_is_inside_gold(name):
    gold, silver, bronze = (medals(name)[medal] for medal in MEDALS)
    assert fastest_run(name).world.clock < gold < silver < bronze


def test_holding_forward_and_jumping_at_random_earns_no_medal(name):
    way = Route([World(stage(name))], route(name))
    steps = mindless_steps(way, Session(Budget()))
    assert steps is None or not medal_for(steps, medals(name))
