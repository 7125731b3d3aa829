"""What holds on any terrain, under any keys, at any speed."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.keys import Input
from game.sim.physics.geometry import Box, convex_hull, shifted
from game.sim.physics.shapes import Shape
from game.sim.stage import Stage
from game.sim.world import World
from tests import drawn
from tests.overlap import TOLERANCE, depth

seeds = st.integers(0, 2**32)
COLUMNS, ROWS = 24, 12


def cave(rng, letters, odd_shapes=0, platforms=0):
    """A sealed room of random cells, with a clear place to start."""
    fill = rng.uniform(0.03, 0.3)
    rows = [
        [rng.choice(letters) if rng.random() < fill else " " for _ in range(COLUMNS)]
        for _ in range(ROWS)
    ]
    rows[4][12], rows[5][12] = " ", "S"
    picture = ["#" * COLUMNS, *map("".join, rows), "#" * COLUMNS]
    shapes = []
    for _ in range(odd_shapes):
        x, y = rng.uniform(0, COLUMNS * 32), rng.uniform(64, ROWS * 32)
        points = [
            (x + rng.uniform(-70, 70), y + rng.uniform(-70, 70)) for _ in range(rng.randint(3, 6))
        ]
        if not Box.around(points).overlaps(Box(384, 160, 416, 224)):
            shapes.append(Shape(convex_hull(points), rng.choice(["solid"] * 4 + ["one_way"])))
    entities = []
    for number in range(1, platforms + 1):
        x, y = rng.choice([0, 64, 128, 512, 576]), rng.randrange(64, ROWS * 32, 16)
        reach = rng.choice([(300, 0), (-300, 0), (0, 200), (0, -200), (260, -120), None])
        motion = {"path": ((0, 0), reach)} if reach else {"radius_x": 90, "radius_y": 60}
        speed, one_way = rng.choice([0.7, 2, 5, 40]), rng.random() < 0.2
        entities.append(
            drawn.entity(number, "platform", x, y, 128, 16, speed=speed, one_way=one_way, **motion)
        )
    return drawn.level(picture, shapes, entities)


def tuning(rng):
    top = rng.choice([3, 30, 200])
    settings = {
        "run.top_speed": top,
        "run.acceleration": top / rng.choice([1, 7, 40]),
        "run.fast_acceleration": top / 9,
        "run.brake": top / 3,
        "jump.speed": rng.choice([6.5, 13, 200]),
        "air.gravity": rng.choice([0.2, 1.3, 30]),
        "air.max_fall_speed": rng.choice([16, 200]),
        "body.width": rng.choice([24, 9.5, 32]),
        "body.height": rng.choice([44, 12, 32]),
        "body.corner_correction": rng.choice([0, 8]),
        "world.top_down": rng.random() < 0.1,
    }
    return drawn.config(None, settings)


def random_keys(rng, steps=160):
    keys = []
    while len(keys) < steps:
        held = Input(*(rng.random() < chance for chance in (0.45, 0.45, 0.3, 0.15, 0.4, 0.1)))
        keys += [held] * rng.choice([1, 2, 9, 25])
    return keys


def all_shapes(level):
    return list(level.shapes_within(level.bounds))


@lru_cache(maxsize=1000)
def box_of(shape):
    return Box.around(shape.outline)


def assert_clear_way(world, shapes):
    player, body, path = world.player, world.rules.body, world.path
    assert path[-1] == pytest.approx((player.x, player.y), abs=0.011)
    area = Box.around(path).padded(body.width, body.height)
    near = [s.outline for s in shapes if s.material == "solid" and box_of(s).overlaps(area)]
    for start, end in set(pairwise([*path, (player.x, player.y)])):
        assert all(depth(start, end, body, outline) < TOLERANCE for outline in near)
    assert body.width / 2 - TOLERANCE < player.x < COLUMNS * 32 - body.width / 2 + TOLERANCE
    assert 32 < player.y < (ROWS + 1) * 32 + TOLERANCE


def assert_flush(world, shapes):
    player, body = world.player, world.rules.body
    if player.on_ground and not world.rules.world.top_down:
        here = player.x, player.y
        feet = Box.standing(*here, body.width, body.height).padded(1, 1)
        near = (shape.outline for shape in shapes if box_of(shape).overlaps(feet))
        assert any(depth(here, here, body, outline) > -TOLERANCE for outline in near)


TERRAINS = {
    "walls": {"letters": "#"},
    "slopes and part tiles": {"letters": "###/`abcd_|--"},
    "odd shapes": {"letters": "#/`", "odd_shapes": 14},
}


@pytest.mark.parametrize("terrain", TERRAINS)
@given(seed=seeds)
def test_the_body_is_never_inside_or_beyond_a_wall_and_rests_flush(terrain, seed):
    rng = Random(seed)
    level = cave(rng, **TERRAINS[terrain])
    world, shapes = World(Stage(level, tuning(rng))), all_shapes(level)
    for keys in random_keys(rng):
        world.step(keys)
        assert_clear_way(world, shapes)
        assert_flush(world, shapes)


@pytest.mark.parametrize("terrain", TERRAINS)
@given(seed=seeds)
def test_a_mirrored_level_with_mirrored_keys_gives_the_mirrored_path(terrain, seed):
    rng = Random(seed)
    level, config, width = cave(rng, **TERRAINS[terrain]), tuning(rng), COLUMNS * 32
    shapes = [Shape(convex_hull((width - x, y) for x, y in o), m) for o, m in all_shapes(level)]
    rng.shuffle(shapes)
    spawn = width - level.spawn[0], level.spawn[1]
    twin = World(Stage(replace(level, grids=(), shapes=tuple(shapes), spawn=spawn), config))
    world = World(Stage(level, config))
    for keys in random_keys(rng):
        assert world.step(keys) == twin.step(keys.changed(left=keys.right, right=keys.left))
        one, other = world.player, twin.player
        mirrored = width - other.x, other.y, -other.vx, other.vy
        assert (one.x, one.y, one.vx, one.vy) == pytest.approx(mirrored, abs=1e-5)


@pytest.mark.parametrize("terrain", TERRAINS)
@given(seed=seeds)
def test_a_body_that_is_left_alone_comes_to_stand_so_is_never_stuck(terrain, seed):
    rng = Random(seed)
    world = World(Stage(cave(rng, **TERRAINS[terrain]), tuning(rng)))
    for keys in random_keys(rng):
        world.step(keys)
    world.player.vx = 0
    assert drawn.play(world, "300")[-1].on_ground


@given(seed=seeds)
def test_platforms_never_leave_the_living_body_inside_anything_or_warp_it(seed):
    rng = Random(seed)
    level = cave(rng, "##/`-", platforms=5)
    world, shapes = World(Stage(level, tuning(rng))), all_shapes(level)
    for keys in random_keys(rng):
        if "die" in world.step(keys):
            break
        assert_clear_way(world, shapes)
        here, moved = (world.player.x, world.player.y), []
        for platform in world.stage.entities.values():
            moved.append(Shape(shifted(platform.outline, *platform.offset_at(world.steps))))
            assert (
                platform.one_way
                or depth(here, here, world.rules.body, moved[-1].outline) < TOLERANCE
            )
        assert_flush(world, shapes + moved)


@given(seed=seeds, speed=st.floats(0.3, 200), way=st.sampled_from([1, -1]))
def test_hills_are_run_with_no_snag_and_no_hop_at_any_speed(seed, speed, way):
    rng, height, columns = Random(seed), 20, []
    for part in (
        ["#"] * 3 + [rng.choice(["#", "/", "`", "ab", "cd", "-"]) for _ in range(16)] + ["#"] * 9
    ):
        height += part in ("/", "ab")
        under = " " if part == "-" else "#"
        columns += [(" " * (40 - height) + letter).ljust(41, under) for letter in part]
        height -= part in ("`", "cd")
    start = 1 if way > 0 else len(columns) - 7
    columns[start] = columns[start].replace(" #", "S#", 1)
    columns = [columns[0]] * 7 + columns
    settings = {"run.top_speed": speed, "run.acceleration": 200, "run.slope_pull": 0}
    settings |= {"body.corner_correction": 0, "body.seam_height": 0}
    world = drawn.world(["".join(row) for row in zip(*columns, strict=True)], settings)
    x0, steps = world.player.x, int((len(columns) - 16) * 32 / speed)
    rows = drawn.play(world, f"{steps} {'right' if way > 0 else 'left'}")
    assert all(row.on_ground for row in rows)
    assert drawn.events(rows, "bump", "land") == []
    assert world.player.x == pytest.approx(x0 + way * speed * steps, abs=1e-4)


@given(seed=seeds)
def test_a_copy_plays_on_alike_and_leaves_the_first_alone(seed):
    rng = Random(seed)
    world = World(Stage(cave(rng, "##oooooWJXK^C"), drawn.config()))
    keys = random_keys(rng, 240)
    for each in keys[:80]:
        world.step(each)
    twin = world.copy()
    ahead = [(twin.step(each), twin.player.copy(), twin.rings) for each in keys[80:]]
    assert [(world.step(each), world.player.copy(), world.rings) for each in keys[80:]] == ahead


@given(seed=seeds, way=st.sampled_from([1, -1]))
def test_a_jump_from_any_hill_at_any_speed_leaves_the_ground_for_ten_steps(seed, way):
    rng = Random(seed)
    slope, speed = rng.uniform(0.05, 1.05), rng.uniform(0, 45)
    hill = [(-200 * way, 0), (4000 * way, -4200 * slope), (4000 * way, 0)]
    shape = Shape(convex_hull(shifted(hill, 4800, 4800)))
    world = drawn.world([""] * 149 + [" " * 150 + "S", "#" * 300], shapes=[shape])
    world.put_player(4800, 4800 - 212 * slope)
    world.player.vx, forward = speed * way, "right" if way > 0 else "left"
    held = rng.choice([1, 3, 10])
    rows = drawn.play(world, f"2 {forward}; {held} {forward} jump; {10 - held} {forward}")
    assert [row.on_ground for row in rows] == [True] * 2 + [False] * 10
    above_hill = [4800 - ((row.x - 4800) * way + 212) * slope - row.y for row in rows]
    assert max(above_hill) > 4


@pytest.mark.parametrize("how", ["pushed", "ferried", "on a belt"])
@given(seed=seeds)
def test_a_seam_is_unbroken_ground_whatever_moves_the_player(how, seed):
    rng = Random(seed)
    speed, seam, way = rng.choice([0.7, 2, 5]), rng.uniform(0.1, 2), rng.choice([1, -1])

    def box(left, top, width, height):
        return (left if way > 0 else 960 - left - width), top, width, height

    def played(seam):
        ledge = Shape(Box(0, 0, 400, 32).moved(*box(256, 256 - seam, 400, 32)[:2]).corners())
        trip = {"path": ((0, 0), (600 * way, 0)), "speed": speed}
        mover = {
            "pushed": drawn.entity(1, "platform", *box(0, 192, 64, 64), **trip),
            "ferried": drawn.entity(1, "platform", *box(32, 256, 128, 24), **trip),
            "on a belt": drawn.entity(1, "conveyor", *box(32, 256, 224, 24), speed=speed * way),
        }[how]
        floor = "#" * 30 if how == "pushed" else " " * 30
        world = drawn.world([""] * 7 + ["S", floor], shapes=[ledge], entities=[mover])
        world.put_player(96 if way > 0 else 864, 256)
        return drawn.play(world, f"{int(350 / speed)}")

    rows = played(seam)
    assert all(row.on_ground and not row.events for row in rows)
    assert [row.x for row in rows] == pytest.approx([row.x for row in played(0)], abs=1e-4)


@given(seed=seeds)
def test_down_and_jump_drops_through_a_plank_however_it_moves(seed):
    rng = Random(seed)
    reach = rng.choice([(0, 900), (0, -300), (500, 500), None])
    motion = {"path": ((0, 0), reach)} if reach else {"radius_x": 200, "radius_y": 200}
    speed = rng.choice([0.5, 2, 7, 20])
    plank = drawn.entity(1, "platform", 400, 400, 128, 16, one_way=True, speed=speed, **motion)
    world = drawn.world(["S"] + [""] * 98 + [" " * 60], entities=[plank])
    world.put_player(*world.box_of(world.stage.entities[1])._replace(bottom=400).feet)
    rows = drawn.play(world, f"{rng.randint(1, 150)}; 1 down jump; 40 down")
    assert drawn.events(rows, "drop", "land") == ["drop"]
