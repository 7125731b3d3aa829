import math
from functools import cache
from typing import NamedTuple

import pytest

from game.config.schema import STEPS_PER_SECOND
from game.sim.world import World
from tests.levels.bundled import COURSES, NAMES, TIMED, entities, loaded, route, stage

# A medal's time is this share of the route's, rounded up to a whole second.
MEDAL_PERCENT = {"gold": 110, "silver": 140, "bronze": 200}


class Run(NamedTuple):
    world: World
    events: set[str]
    fastest: float


@cache
def replayed(name):
    world, events, fastest = World(stage(name)), set(), 0
    for keys in route(name):
        events.update(world.step(keys))
        fastest = max(fastest, abs(world.player.vx))
    return Run(world, events, fastest)


@pytest.mark.parametrize("name", NAMES)
def test_the_route_was_recorded_on_this_level(name):
    assert route(name).map_name == name
    assert route(name).level
    assert route(name).changes(stage(name)) == []


@pytest.mark.parametrize("name", NAMES)
def test_the_route_reaches_the_goal_unhurt(name):
    world, events, _ = replayed(name)
    assert world.finished
    assert not events & {"hurt", "die", "restart"}


@pytest.mark.parametrize("name", NAMES)
def test_the_hero_comes_to_rest_past_the_goal(name):
    world = replayed(name).world.copy()
    events = [event for _ in range(3 * STEPS_PER_SECOND) for event in world.step()]
    assert "bump" not in events
    assert (world.player.vx, world.player.on_ground) == (0, True)


@pytest.mark.parametrize("name", COURSES)
def test_a_good_run_takes_30_to_60_seconds(name):
    assert 30 <= replayed(name).world.clock / STEPS_PER_SECOND <= 60


@pytest.mark.parametrize("name", COURSES)
def test_a_good_run_reaches_top_speed_skids_and_collects(name):
    world, events, fastest = replayed(name)
    assert fastest >= stage(name).config.run.top_speed
    assert "skid" in events
    assert world.rings > len(entities(name, "ring")) / 2


@pytest.mark.parametrize("name", TIMED)
def test_the_route_passes_every_checkpoint(name):
    assert all(replayed(name).world.state(flag) for flag in entities(name, "checkpoint"))


@pytest.mark.parametrize("name", TIMED)
def test_medal_times_follow_from_the_route(name):
    steps, properties = replayed(name).world.clock, loaded(name).map.properties
    for medal, percent in MEDAL_PERCENT.items():
        assert properties[medal] == math.ceil(steps * percent / (100 * STEPS_PER_SECOND))


def test_the_playground_gives_no_medals():
    assert not MEDAL_PERCENT.keys() & loaded("playground").map.properties.keys()
