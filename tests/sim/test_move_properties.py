"""What holds on any terrain with every move on, among ladders, water and tracks."""

import math
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from game.sim.keys import Input
from game.sim.level import EntityDef
from game.sim.physics.geometry import convex_hull
from game.sim.physics.shapes import Shape
from game.sim.stage import Stage
from game.sim.world import World
from tests import drawn
from tests.overlap import TOLERANCE, depth
from tests.sim.test_properties import (
    COLUMNS,
    TERRAINS,
    all_shapes,
    assert_clear_way,
    box_of,
    cave,
    random_keys,
    seeds,
)

WIDTH = COLUMNS * 32


def places(rng):
    def somewhere():
        return rng.uniform(0, WIDTH), rng.uniform(32, 416)

    placed = []
    for number in range(50, 56):
        (x, y), kind = somewhere(), rng.choice(["ladder", "water", "track", "track"])
        if kind == "track":
            radius, turns = rng.uniform(40, 150), rng.randint(3, 30)
            arc = [
                (x + radius * math.sin(n / 4), y + radius * math.cos(n / 4)) for n in range(turns)
            ]
            line = tuple(rng.choice([arc, [somewhere() for _ in range(3)]]))
            placed.append(EntityDef(number, kind, line, {}, line))
        else:
            placed.append(drawn.entity(number, kind, x, y, rng.choice([32, 150]), 150))
    return placed


def every_move(rng):
    top = rng.choice([12, 30, 200])
    settings = {
        "run.top_speed": top,
        "run.acceleration": top / rng.choice([2, 9]),
        "run.brake": top / 4,
        "jump.air_jumps": rng.choice([0, 1]),
        "skid.windup_steps": 2,
        "skid.rev_steps": 5,
        "slide.height": rng.choice([22, 9, 31]),
        "slide.top_speed": rng.choice([40, 200]),
        "dive.speed": rng.choice([14, 200]),
        "wall.climb": rng.random() < 0.5,
    }
    return drawn.config("stunts", settings)


def playground(rng, terrain, **more):
    level = cave(rng, **TERRAINS[terrain], **more)
    return replace(level, entities=(*level.entities, *places(rng)))


def busy_keys(rng, steps=240):
    """With down held more than usual, since it starts three of the moves."""
    keys = random_keys(rng, steps)
    for start in range(40, steps - 12, 60):  # a dash, and hard back
        way = rng.random() < 0.5
        keys[start : start + 14] = [Input(left=way, right=not way)] * 3 + [
            Input(left=not way, right=way)
        ] * 11
    return [each.changed(down=each.down or n // 20 % 3 == 1) for n, each in enumerate(keys)]


@pytest.mark.parametrize("terrain", TERRAINS)
@given(seed=seeds)
def test_no_move_takes_the_body_inside_or_through_a_wall(terrain, seed):
    rng = Random(seed)
    level = playground(rng, terrain, platforms=rng.choice([0, 3]))
    world, shapes = World(Stage(level, every_move(rng))), all_shapes(level)
    for keys in busy_keys(rng):
        before = world.rules
        if "die" in world.step(keys):
            break
        here, now = (world.player.x, world.player.y), world.rules
        box = world.player_box
        near = (s.outline for s in shapes if s.material == "solid" and box_of(s).overlaps(box))
        assert all(depth(here, here, now.body, outline) < TOLERANCE for outline in near)
        # A body that stood up at the end of its way was still low along it.
        low = world.stage.with_height(now, now.slide.height)
        was_low = "slide" in world.events or before.body.height < 44
        world.rules = low if was_low else now
        assert_clear_way(world, shapes)
        world.rules = now


@pytest.mark.parametrize("terrain", TERRAINS)
@given(seed=seeds)
def test_with_every_move_left_mirrors_right(terrain, seed):
    rng = Random(seed)
    level, config = playground(rng, terrain), every_move(rng)

    def mirrored(points):
        return tuple((WIDTH - x, y) for x, y in points)

    shapes = tuple(Shape(convex_hull(mirrored(o)), material) for o, material in all_shapes(level))
    entities = tuple(
        e._replace(outline=mirrored(e.outline), path=mirrored(e.path)) for e in level.entities
    )
    (spawn,) = mirrored([level.spawn])
    world = World(Stage(level, config))
    twin = World(
        Stage(replace(level, grids=(), shapes=shapes, entities=entities, spawn=spawn), config)
    )
    twin.player.facing = -1
    for keys in busy_keys(rng):
        assert world.step(keys) == twin.step(keys.changed(left=keys.right, right=keys.left))
        one, other = world.player, twin.player
        expected = WIDTH - other.x, other.y, -other.vx, other.vy
        assert (one.x, one.y, one.vx, one.vy) == pytest.approx(expected, abs=1e-3)


@given(seed=seeds)
def test_with_every_move_a_copy_and_a_replay_are_exact(seed):
    rng = Random(seed)
    level, config, keys = playground(rng, "odd shapes"), every_move(rng), busy_keys(rng)

    def trace(world, keys):
        return [
            (world.step(each), world.player.x, world.player.y, world.player.pose) for each in keys
        ]

    world = World(Stage(level, config))
    start = trace(world, keys[:99])
    rest = trace(world.copy(), keys[99:])
    assert trace(world, keys[99:]) == rest
    assert trace(World(Stage(level, config)), keys) == start + rest


@given(seed=seeds)
def test_nobody_is_ever_stuck_under_a_roof(seed):
    """A tunnel of rolling floor, too low to stand in, between two open rooms."""
    rng = Random(seed)
    heights = [320 + rng.uniform(-20, 20) for _ in range(7)]
    floor = [
        (0, 320),
        (200, 320),
        *((264 + 64 * n, y) for n, y in enumerate(heights)),
        (712, 320),
        (960, 320),
    ]
    shapes = []
    for (x0, y0), (x1, y1) in zip(floor, floor[1:], strict=False):  # noqa: RUF007
        shapes.append(Shape(((x0, y0), (x1, y1), (x1, 400), (x0, 400))))
        if x0 >= 200 and x1 <= 712:
            shapes.append(Shape(((x0, 0), (x1, 0), (x1, y1 - 42), (x0, y0 - 42))))
    world = drawn.world([""] * 9 + ["S".ljust(30), "", "", ""], preset="stunts", shapes=shapes)
    world.player.vx = rng.uniform(8, 14)
    drawn.play(world, "25 down")
    assert world.rules.body.height == 22
    for keys in busy_keys(rng, 60):
        world.step(keys)
    drawn.play(world, f"400 {rng.choice(['left', 'right'])}")
    assert (world.rules.body.height, 200 < world.player.x < 712) == (44, False)


def test_the_random_play_above_uses_every_move():
    seen = set()
    for seed in range(40):
        rng = Random(seed)
        world = World(Stage(playground(rng, "walls"), every_move(rng)))
        for keys in busy_keys(rng):
            seen.update(world.step(keys))
    assert seen >= {"flip", "turn", "rev", "kick", "slide", "dive", "climb", "stroke", "track"}
