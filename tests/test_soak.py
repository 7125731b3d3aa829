"""A short part of `make soak`, and proof that its judge can find fault."""

import math
from unittest.mock import patch

import pytest

from bench.soak.judge import FaultError, Judge
from bench.soak.trial import Trial
from game.sim.keys import Input
from game.sim.physics import placing
from game.sim.physics.geometry import Box
from game.sim.physics.hull import grow
from game.sim.physics.shapes import TileGrid
from game.sim.world import World
from tests import drawn


@pytest.mark.parametrize("seed", range(30))
def test_random_play_under_random_constants_finds_no_fault(seed, tmp_path):
    Trial(seed, tmp_path).run(steps=200)


@pytest.mark.parametrize(
    ("way", "fault"),
    [
        ([(48, 32)], "in a wall"),
        ([(16, 32), (80, 32)], "in a wall"),
        ([(112, 32)], "in breakable"),
        ([(5, 32)], "beyond the side"),
        ([(math.nan, 32)], "not finite"),
    ],
)
def test_the_judge_sees_a_body_where_none_may_be(way, fault):
    world = drawn.world(["S| X ", "#####"])
    judge = Judge(world)
    judge.check()
    world.path, (world.player.x, world.player.y) = way, way[-1]
    with pytest.raises(FaultError, match=fault):
        judge.check()


@pytest.mark.parametrize("way", [[(16, 32), (70, 32)], [(16, 32), (120, 32)]])
def test_the_judge_sees_a_body_go_into_or_through_a_shut_gate(way):
    gate = drawn.entity(1, "gate", 64, 0, 8, 32, signal="a")
    world = drawn.world(["S    ", "#####"], entities=[gate])
    world.step()
    judge = Judge(world)
    world.path, (world.player.x, world.player.y) = way, way[-1]
    with pytest.raises(FaultError, match="in gate"):
        judge.check()


def test_large_shots_under_a_large_scale_do_not_make_the_same_hulls_over_and_over():
    level = drawn.world(["#" * 200] * 3 + [" " * 200] * 60 + ["S".ljust(200)], {"world.scale": 32})
    near = level.stage.obstacles(448, 448, level.stage.level.bounds).near
    with patch.object(TileGrid, "within", return_value=()) as reading:
        for x in range(0, 6400, 50):
            near(x, 500, 50)
    assert reading.call_count <= 4


def test_a_deeply_buried_body_looks_for_room_in_straight_lines_only():
    hulls = [grow(Box(x, 0, x + 1, 1).corners(), 2000, 2000) for x in range(300)]
    with patch.object(placing, "_way_out", wraps=placing._way_out) as looking:
        assert placing.free_place(hulls, 150, 10, 2000) == (150, 0)
    assert looking.call_count == 4


def test_a_replay_that_differs_is_a_fault(tmp_path):
    trial, step, worlds = Trial(1, tmp_path), World.step, []

    def deaf_in_the_replay(world, keys):
        worlds.append(world)
        return step(world, keys if world is worlds[0] else Input(walk=not keys.walk))

    with (
        patch.object(World, "step", deaf_in_the_replay),
        pytest.raises(FaultError, match="differs"),
    ):
        trial.run(steps=20)


@pytest.mark.parametrize(("dx", "dy"), [(0, 2), (40, 0)])
def test_the_judge_sees_a_crate_enter_the_floor_or_another_crate(dx, dy):
    crates = [drawn.entity(n, "crate", 64 * n, 0, 32, 32) for n in (1, 2)]
    world = drawn.world(["S     ", "######"], entities=crates)
    world.step()
    judge = Judge(world)
    place = world.states.current["place", 1]
    moved = place._replace(box=place.box.moved(dx, dy))
    world.states = world.states.changed(("place", 1), moved, "life", None)
    with pytest.raises(FaultError, match="a crate has entered"):
        judge.check()
