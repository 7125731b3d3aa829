"""Other games' conventions, each as a small map of our own in tests/data/strangers."""

import json
import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.api import load_world
from game.loading.loader import load
from game.sim.world import World
from game.view.world_view import WorldView
from tests.drawn import events, play

CASES = Path(__file__).parents[1] / "data" / "strangers"
AS_RELEASED = json.loads((CASES / "as-released.json").read_bytes())


def case(name):
    return CASES / f"{name}.tmx"


def edited(name, pattern, replacement):
    shutil.copy(CASES / "tiles.png", "tiles.png")
    text, changes = re.subn(pattern, replacement, case(name).read_text(), count=1)
    assert changes
    Path("map.tmx").write_text(text)
    return "map.tmx"


def seen_at(path, x, y):
    loaded, frame = load(str(path)), pygame.Surface((1280, 720))
    view = WorldView(loaded)
    view.draw(frame, World(loaded.stage), hud=False)
    return frame.get_at(view.camera.to_screen(x, y))


def colour_of_tile(gid):
    return pygame.image.load(CASES / "tiles.png").get_at((32 * gid - 16, 4))


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("art-beside-colliders", 288),
        ("door-is-exit", 288),
        ("ground-as-object-boxes", 288),
        ("ground-drawn-as-polyline", 256),
        ("only-collide-true-blocks", 288),
        ("only-layer-is-background", 288),
        ("slope-by-properties", 256),
        ("teleport-door", 288),
        ("tile-ramp-drawn-as-polyline", 256),
    ],
)
def test_holding_right_reaches_the_goal(name, floor):
    world = load_world(case(name))
    assert (play(world, "150 right")[-1].y, world.finished) == (floor, True)


@pytest.mark.parametrize(
    ("name", "word", "other"),
    [("ground-as-object-boxes", "Ground", "Platforms"), ("door-is-exit", "Door", "Portal")],
)
def test_another_usual_word_does_as_well(name, word, other):
    assert "goal" in events(play(load_world(edited(name, word, other)), "150 right"))


def test_a_breakable_block_stops_a_slow_player():
    world = load_world(case("breakable-block-class"))
    assert (play(world, "60 right")[-1].x, world.stage.entities[105].kind) == (188, "breakable")


def test_a_collision_layer_over_art_blocks_and_is_not_drawn():
    path = case("collision-layer-over-art")
    assert load(str(path)).solid_layers[0].name == "collision"
    assert seen_at(path, 304, 292) == colour_of_tile(1) != colour_of_tile(10)


def test_a_collision_layer_that_is_the_only_art_is_drawn():
    path = edited("collision-layer-over-art", r'(?s)<layer name="art".*?</layer>', "")
    assert seen_at(path, 304, 292) == colour_of_tile(10)


def test_compound_names_are_understood_and_not_taken_for_slips(skid):
    stage = load_world(case("compound-names")).stage
    kinds = [stage.entities[id].kind for id in (115, 116, 117, 118, 121, 122)]
    assert kinds == ["ring", "ring", "ring", "checkpoint", "walker", "spring"]
    hazards = [min(each.outline)[0] for each in stage.level.shapes if each.material == "hazard"]
    assert hazards == [260, 300, 470]
    (report,) = json.loads(skid("check", case("compound-names"), "--json").out)
    assert (report["warnings"], report["ignored"]) == ([], {})


def test_an_items_spawner_is_not_the_start_but_the_main_door_is():
    assert load_world(case("item-spawner-is-not-start")).stage.level.spawn == (48, 288)


def test_tiles_on_a_layer_of_ladders_are_climbed():
    assert "goal" in events(play(load_world(case("ladder")), "200 up; 80 right"))


def test_a_platform_with_bounds_carries_the_player_to_each_of_them():
    world = load_world(case("moving-platform-by-bounds"))
    rows, platform = play(world, "300"), world.stage.entities[124]
    boxes = [platform.box_at(world.stage, step) for step in range(300)]
    assert (min(box.left for box in boxes), max(box.right for box in boxes)) == (128, 512)
    assert (rows[51].x - rows[50].x, rows[-1].y, world.deaths) == (2, 288, 0)


def test_upright_bounds_count_from_the_bottom_of_the_map():
    values = {"change_y": 1, "boundary_top": 200, "boundary_bottom": 0}
    upright = "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
    path = edited("moving-platform-by-bounds", "(?<=<properties>).*(?=</properties>)", upright)
    stage = load_world(path).stage
    assert [stage.entities[124].box_at(stage, n).top for n in (1, 168, 336)] == [287, 120, 288]


@pytest.mark.parametrize("name", ["platform-box-is-one-way", "tile-property-oneway"])
def test_a_ledge_is_jumped_through_and_keeps_its_own_picture(name):
    assert play(load_world(case(name)), "40 jump; 40")[-1].y == 192
    assert seen_at(case(name), 112, 196) == colour_of_tile(5)


def test_nezs_word_for_a_ledge_counts_too():
    path = edited("tile-property-oneway", '"oneway"', '"nez:isOneWayPlatform"')
    assert play(load_world(path), "40 jump; 40")[-1].y == 192


def test_a_hero_who_climbs_over_the_top_of_the_map_stays_in_sight():
    loaded = load(str(case("walk-above-the-map")))
    world, view = World(loaded.stage), WorldView(loaded)
    for keys in ["1 right"] * 20 + ["1 right jump"] * 40 + ["1 right"] * 20:
        view.update(world, play(world, keys)[0].events)
        assert view.camera.area().contains(world.player_box)
    assert world.player.y == 0


@pytest.mark.parametrize("name", AS_RELEASED["traces"])
def test_a_map_that_says_what_it_means_plays_as_released(name):
    """Each case with its first layer named "solid". The traces are the first release's."""
    path = edited(name, r'<layer name="\w+"', '<layer name="solid"')
    rows = play(load_world(path), AS_RELEASED["keys"])
    trace = [[round(row.x, 6), round(row.y, 6)] for row in rows[9::10]]
    assert [trace, events(rows)] == AS_RELEASED["traces"][name]
    legend = load(path).legend
    assert (legend.roles, legend.masks) == ({}, [])
