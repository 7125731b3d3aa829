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


def edited(name, pattern, replacement, count=1):
    for picture in CASES.glob("*.png"):
        shutil.copy(picture, picture.name)
    text, changes = re.subn(pattern, replacement, case(name).read_text(), count=count)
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


def ends(path):
    stage = load_world(path).stage
    return stage.level.spawn, [each.box.feet for each in stage.goals]


def warnings(path):
    return load(str(path)).findings.warnings


@pytest.mark.parametrize(
    ("name", "is_drawn"),
    [("constraints", False), ("enemy_constraints", False), ("Markers", False), ("crates", True)],
)
def test_a_layer_of_marks_for_the_other_games_code_is_not_drawn(name, is_drawn):
    path = edited("constraints-drawn", "constraints", name)
    loaded = load(path)
    _, row, cells = next(loaded.map.layers[2].cells.strips())
    red = pygame.image.load(CASES / "b.png").get_at((8, 8))
    assert (seen_at(path, list(cells).index(4) * 16 + 8, row * 16 + 8) == red) == is_drawn
    assert sorted(each.kind for each in loaded.stage.entities.values()) == ["goal", "walker"]


def test_markers_that_hurt_are_still_drawn():
    assert load(edited("constraints-drawn", "constraints", "lava markers")).legend.masks == []


@pytest.mark.parametrize("name", ["doors-to-other-maps", "start-and-end-layer", "yes-properties"])
def test_pasting_checks_table_keeps_the_start_and_the_goal(skid, name):
    path = edited(name, "<map", "<map")
    before, lines = ends(path), skid("check", path).out.splitlines()
    Path("skid.toml").write_text("\n".join(line for line in lines if line.startswith("    ")))
    assert ends(path) == before


def test_of_two_doors_to_other_maps_the_left_is_the_start_and_the_right_the_goal():
    assert ends(case("doors-to-other-maps")) == ((72, 160), [(448, 160)])


def test_a_lone_door_to_another_map_is_the_goal():
    assert ends(edited("doors-to-other-maps", '<object id="1".*', ""))[1] == [(448, 160)]


def test_boxes_thinner_than_a_pixel_block():
    world = load_world(case("hairline-boxes"))
    assert play(world, "60")[-1].y == pytest.approx(119.9, abs=0.01)
    assert play(world, "120 right")[-1].x == pytest.approx(194.55, abs=0.01)


def test_boxes_thinner_than_a_pixel_show_among_the_solids(skid):
    skid("render", case("hairline-boxes"), "--show", "solids", "-o", "solids.png")
    picture = pygame.image.load("solids.png")
    assert [picture.get_at((50, y)).r for y in (119, 120, 121)] == [0, 255, 0]
    assert [picture.get_at((x, 130)).r for x in (199, 200, 201)] == [0, 255, 0]


def test_money_is_a_ring():
    assert load_world(case("money")).stage.entities[1].kind == "ring"


def test_a_moving_platform_with_no_known_way_is_warned_of():
    (warning,) = warnings(case("moving-platform-dist"))
    assert warning.startswith('layer "o", object 1 (MovingPlatform): will not move')
    assert warnings(case("moving-platform-by-bounds")) == []


def test_painted_moving_platforms_are_warned_of_once():
    (warning,) = warnings(edited("start-and-end-layer", "player_startend", "Lifts"))[:-1]
    assert warning.startswith('layer "Lifts": will not move')


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [("walls", "walls"), ('<object id="3".*', ""), ("walls", "Collision")],
)
def test_a_platform_among_walls_blocks_from_all_sides(pattern, replacement):
    world = load_world(edited("platform-ceiling", pattern, replacement))
    assert play(world, "30; 40 jump; 60")[-1].y == 160


@pytest.mark.parametrize("name", ["player_startend", "Start and Exit", "entry/finish"])
def test_a_layer_that_is_named_for_both_ends_has_the_start_at_its_left(name):
    assert ends(edited("start-and-end-layer", "player_startend", name)) == ((24, 144), [(456, 160)])


def test_one_tile_that_marks_both_ends_gives_no_goal_at_the_start():
    assert ends(edited("start-and-end-layer", ",3,", ",2,")) == ((24, 144), [])


@pytest.mark.parametrize("value", ["yes", "Yes", "true"])
def test_a_property_that_says_yes_gives_the_start_an_enemy_or_the_goal(value):
    path = edited("yes-properties", "yes", value, count=3)
    assert ends(path) == ((408, 160), [(40, 160)])
    assert load_world(path).stage.entities[2].kind == "walker"


def test_a_property_that_says_no_gives_nothing():
    assert ends(edited("yes-properties", "yes", "no", count=3)) == ((6, 160), [])


@pytest.mark.parametrize("name", AS_RELEASED["traces"])
def test_a_map_that_says_what_it_means_plays_as_released(name):
    """Each case with its first layer named "solid". The traces are the first release's."""
    path = edited(name, r'<layer name="\w+"', '<layer name="solid"')
    rows = play(load_world(path), AS_RELEASED["keys"])
    trace = [[round(row.x, 6), round(row.y, 6)] for row in rows[9::10]]
    assert [trace, events(rows)] == AS_RELEASED["traces"][name]
    legend = load(path).legend
    assert (legend.roles, legend.masks) == ({}, [])
