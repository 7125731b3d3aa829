import math
from itertools import pairwise

import pytest

from game.config.schema import TILE
from game.files import ASSETS
from game.loading.loader import bundled_names
from game.maps.model import ObjectLayer
from game.maps.plain_rules import kind_of
from game.sim.entities import PLAIN_KINDS
from game.sim.keys import Input
from game.sim.world import World
from game.tools.simulate import play_out
from game.tools.solve import solve
from tests.levels.bundled import COURSES, NAMES, entities, loaded, report, stage, starting_at


def classes_in(name):
    layers = [layer for layer in loaded(name).map.layers if isinstance(layer, ObjectLayer)]
    return {kind_of(each) for layer in layers for each in layer.objects} - {None}


def test_the_released_levels_keep_their_names_and_numbers():
    assert set(NAMES) <= set(bundled_names())
    assert [loaded(name).map.properties["number"] for name in NAMES] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("name", NAMES)
def test_a_level_has_a_title_and_a_tune(name):
    properties = loaded(name).map.properties
    assert properties["title"].strip()
    assert (ASSETS / "sounds" / "music" / f"{properties['music']}.ogg").is_file()


@pytest.mark.parametrize("name", NAMES)
def test_check_finds_nothing(name):
    assert (report(name).errors, report(name).warnings) == ([], [])


@pytest.mark.parametrize("name", NAMES)
def test_solve_finishes_the_level(name):
    found = solve(stage(name), budget=120).route
    assert found
    assert play_out(stage(name), found).finished


@pytest.mark.parametrize("names", [COURSES, ["playground"]], ids=["courses", "playground"])
def test_every_class_of_the_first_release_is_used(names):
    kinds = "goal checkpoint ring sign spring booster platform breakable walker cannon zone"
    assert set().union(*map(classes_in, names)) == {*kinds.split(), *PLAIN_KINDS}


def test_only_the_garden_is_seen_from_above():
    assert [name for name in NAMES if stage(name).config.world.top_down] == ["garden"]


@pytest.mark.parametrize("name", COURSES)
def test_a_death_costs_less_than_half_of_the_level(name):
    flags = sorted(flag.box.left for flag in entities(name, "checkpoint"))
    start, goal = stage(name).level.spawn[0], entities(name, "goal")[0].box.left
    assert max(b - a for a, b in pairwise([start, *flags, goal])) < (goal - start) / 2


@pytest.mark.parametrize("name", COURSES)
def test_play_resumes_unhurt_at_each_checkpoint(name):
    for flag in entities(name, "checkpoint"):
        world = World(starting_at(name, flag.box.feet[0] / TILE, flag.box.bottom / TILE))
        for _ in range(300):
            world.step()
        assert (world.deaths, world.player.y) == (0, flag.box.bottom)


@pytest.fixture
def gate():
    """The canyon's last breakable wall."""
    return max(entities("canyon", "breakable"), key=lambda wall: wall.box.left)


@pytest.mark.parametrize(("top_speed", "passes"), [(30, True), (28, False)])
def test_the_canyons_last_gate_needs_top_speed(gate, top_speed, passes):
    run_up = starting_at(
        "canyon", gate.box.left / TILE - 140, gate.box.bottom / TILE, {"run.top_speed": top_speed}
    )
    world = play_out(run_up, [Input(right=True)] * 600)
    assert (world.player.x > gate.box.right) == passes
    assert world.deaths == 0


def test_there_is_no_way_round_the_gate(gate):
    canyon, box = stage("canyon"), gate.box
    rock = [*range(1, int(box.top)), *range(int(box.bottom) + 1, int(canyon.level.bounds.bottom))]
    assert all(canyon.terrain.blocked(box.centre[0], y) for y in rock)


def test_no_booster_lends_the_speed_for_the_gate(gate):
    """What it adds beyond a lower top speed has worn off before the gate."""
    slowing = stage("canyon").config.run.deceleration
    for booster in entities("canyon", "booster"):
        if booster.box.left < gate.box.left:
            lost = 2 * slowing * (gate.box.left - booster.box.right)
            assert math.sqrt(max(booster.speed**2 - lost, 0)) < gate.speed
