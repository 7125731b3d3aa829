"""The sample level of objects that have state: its route, and what each of them must survive."""

from functools import cache

import pytest

from game.files import LEVELS
from game.loading.loader import Options, load_unchecked
from game.replay import read_inputs
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.check import check

MAP = str(LEVELS / "samples" / "machines.tmx")
KINDS = [
    "key",
    "switch",
    "gate",
    "crumble",
    "conveyor",
    "teleport",
    "carrot",
    "flyer",
    "spiky",
    "chaser",
]


@cache
def run():
    """The route's keys, and the world before each step and after the last."""
    route = list(read_inputs(LEVELS / "routes" / "machines.inputs"))
    worlds = [World(load_unchecked(MAP, Options()).stage)]
    for keys in route:
        worlds.append(worlds[-1].copy())
        worlds[-1].step(keys)
    return route, worlds


def kinds_met(world):
    ridden = world.stage.entities.get(world.player.platform)
    return {each.kind for each in (ridden, *(event.entity for event in world.events)) if each}


def first_meeting(kind):
    return next(step for step, world in enumerate(run()[1]) if kind in kinds_met(world))


def summary(world):
    return world.player, world.events, dict(world.states.current.items()), world.signals


def assert_goes_on_alike(world, step):
    route, worlds = run()
    for keys, expected in zip(route[step : step + 200], worlds[step + 1 :], strict=False):
        world.step(keys)
        assert summary(world) == summary(expected)


def test_check_finds_nothing():
    report = check(MAP, Options())
    assert (report.errors, report.warnings) == ([], [])


def test_the_route_meets_every_kind_and_takes_every_carrot_to_the_goal():
    end = run()[1][-1]
    assert read_inputs(LEVELS / "routes" / "machines.inputs").changes(end.stage) == []
    assert set().union(*map(kinds_met, run()[1])) >= set(KINDS)
    assert (end.finished, end.deaths, len(end.carrots)) == (True, 0, 3)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("offset", [-5, 5])
def test_a_rewind_to_either_side_of_meeting_it_plays_on_alike(kind, offset):
    step = first_meeting(kind) + offset
    assert_goes_on_alike(run()[1][step].copy(), step)


@pytest.mark.parametrize("kind", KINDS)
def test_a_reload_after_meeting_it_keeps_every_state(kind):
    world = run()[1][first_meeting(kind) + 5]
    reloaded = world.moved_to(Stage(world.stage.level, world.stage.config))
    assert summary(reloaded)[2:] == summary(world)[2:]
    for entity in world.stage.entities.values():
        assert reloaded.box_of(reloaded.stage.entities[entity.id]) == world.box_of(entity)
    reloaded.step()
    assert "die" not in reloaded.events


def test_a_replay_on_a_freshly_loaded_level_is_alike_at_every_step():
    route, worlds = run()
    world = World(load_unchecked(MAP, Options()).stage)
    for keys, expected in zip(route, worlds[1:], strict=True):
        world.step(keys)
        assert summary(world) == summary(expected)


@pytest.mark.parametrize("kind", KINDS)
def test_a_death_after_meeting_it_keeps_only_carrots_and_what_the_checkpoint_saw(kind):
    worlds = run()[1][: first_meeting(kind) + 6]
    at_checkpoint = next((w for w in reversed(worlds) if "checkpoint" in w.events), worlds[0])
    world = worlds[-1].copy()
    world.kill()
    while "respawn" not in world.step():
        pass
    assert world.carrots == worlds[-1].carrots
    for entity in world.stage.entities.values():
        if entity.kind == "key" or (entity.kind == "switch" and not entity.steps):
            assert world.state(entity) == at_checkpoint.state(entity)
        elif entity.kind in KINDS and entity.kind != "carrot":
            assert world.state(entity) is None
