"""A whole `World.step` beside the update of Arcade's platformer engine."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import arcade

from bench.courses import write_obstacles
from bench.figures import Row, at_least, noted, race, seconds_for
from game.loading.loader import load
from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.simulate import play_out

TILES, STEPS, ROUNDS = 850, 3000, 15


class Moment(NamedTuple):
    keys: Input
    feet: tuple[float, float]  # before the step
    velocity: tuple[float, float]


def rows(folder: Path) -> Iterator[Row]:
    stage = load(write_obstacles(folder, TILES, pits=False)).stage
    moments = _run_and_jump(stage)
    keys, peer = [moment.keys for moment in moments], partial(_arcade, _engine(stage), moments)
    known = race(lambda: seconds_for(lambda: play_out(stage, keys)), peer, ROUNDS)
    new = race(
        lambda: seconds_for(lambda: play_out(Stage(stage.level, stage.config), keys)), peer, ROUNDS
    )
    yield at_least("World.step, rate over Arcade's", known.ratio, 10)
    yield noted("  the same on new ground, making the hulls as it goes", new.ratio, "×")
    yield noted("  a step of Skid", known.first / STEPS * 1e6, "µs")
    yield noted("  an update of Arcade", known.second / STEPS * 1e6, "µs")


def _run_and_jump(stage: Stage) -> list[Moment]:
    world, moments = World(stage), []
    for step in range(STEPS):
        keys, feet = Input(right=True, jump=step % 80 > 45), (world.player.x, world.player.y)
        world.step(keys)
        moments.append(Moment(keys, feet, world.impact_velocity))
    return moments


def _engine(stage: Stage) -> "arcade.PhysicsEnginePlatformer":
    """One sprite for each tile, as Arcade's own map loader makes them. Its y grows upwards."""
    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for first, row, numbers in stage.level.grids[0].cells.strips():
        for column, number in enumerate(numbers, first):
            if number:
                walls.append(arcade.SpriteSolidColor(32, 32, column * 32 + 16, -row * 32 - 16))
    body = stage.config.body
    player = arcade.SpriteSolidColor(int(body.width), int(body.height))
    return arcade.PhysicsEnginePlatformer(
        player, walls=walls, gravity_constant=stage.config.air.gravity
    )


def _arcade(engine: "arcade.PhysicsEnginePlatformer", moments: list[Moment]) -> float:
    """Each update starts where Skid's step did, at its velocity. Only `update` is timed."""
    player, seconds = engine.player_sprite, 0.0
    for _, (x, y), (vx, vy) in moments:
        player.position, player.velocity = (x, player.height / 2 - y), (vx, -vy)
        started = time.perf_counter()
        engine.update()
        seconds += time.perf_counter() - started
    return seconds
