"""How the moves, ladders, water and tracks are shown."""

from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import pytest
from pygame import SRCALPHA, Surface, mask, transform

from game.art import sprites
from game.audio.sound import recordings
from game.files import LEVELS
from game.replay import read_inputs
from game.sim.foresight import move_ahead
from game.sim.keys import Input
from game.view.camera import Viewpoint
from game.view.objects.rails import Rail
from tests.view.parade import FLOOR, Show, open_ground, pixels

PRACTICE = LEVELS / "samples" / "practice.tmx"
POSES = ["flip", "windup", "turn", "rev", "wall_slide", "kick", "slide", "dive", "air_jump"]
POSES += ["climb", "swim", "track"]


def box(kind, x, y, width, height, number=1):
    return (
        f'<object id="{number}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>'
    )


def placed(template, x):
    path = (LEVELS / "templates" / f"{template}.tx").as_posix()
    return f'<object id="1" template="{path}" x="{x}" y="2000"/>'


def stunts(folder, objects="", **more):
    return Show(open_ground(folder, FLOOR + objects, **more), "stunts")


def until(show, event, keys):
    assert any(event in events for events in show.steps(600, keys))


@cache
def practised():
    """What is seen and heard in each step of the route."""
    heard, rows = [], []
    show = Show(PRACTICE, sound=SimpleNamespace(play=heard.append))
    for keys in read_inputs(LEVELS / "routes" / "practice.inputs"):
        heard.clear()
        show.view.update(show.world, show.world.step(keys))
        fresh = {each.sprite for each in show.view.effects.particles if each.age <= 1}
        rows.append(
            SimpleNamespace(
                pose=show.world.player.pose,
                frames=show.view.hero.pose,
                particles=fresh,
                sounds=set(heard),
                feet=show.feet,
            )
        )
    assert show.world.finished
    return rows


@pytest.mark.parametrize("pose", POSES)
def test_the_practice_route_shows_each_move_with_its_frames_a_sound_and_an_effect(pose):
    rows = [row for row in practised() if row.pose == pose]
    assert pose == "track" or pose in {row.frames for row in rows}
    sounds = set().union(*(row.sounds for row in rows)) - {"ring", "bump", "jump"}
    assert sounds & recordings("effects").keys()
    assert set().union(*(row.particles for row in rows)) - {"sparkle", "trail"}


def test_the_hero_never_nears_an_edge_on_the_practice_route():
    assert all(120 <= x <= 1160 and 140 <= y <= 590 for x, y in (row.feet for row in practised()))


def test_a_flip_of_15_tiles_shows_its_top_half_a_second_before_it_and_the_ground_in_time(tmp_path):
    show = stunts(tmp_path)
    show.play(220, "right")
    until(show, "flip", "left jump")
    flight = []
    while not show.world.player.on_ground:
        show.play(1)
        flight.append((show.world.player.y, show.camera.area()))
    top, peak = min((y, step) for step, (y, _) in enumerate(flight))
    assert top < 2000 - 15 * 32
    assert all(view.top < y - 80 and y < view.bottom - 100 for y, view in flight)
    assert all(view.top < top - 4 * 32 for _, view in flight[peak - 30 : peak])
    assert all(view.bottom > 2000 for _, view in flight[-20:])
    assert max(abs(b.top - a.top) for (_, a), (_, b) in pairwise(flight)) <= 32


def test_in_a_shaft_the_view_shows_ten_tiles_above_and_hardly_sways(tmp_path):
    walls = box("solid", 15900, 0, 36, 2000) + box("solid", 16064, 0, 36, 2000, 2)
    show = stunts(tmp_path, walls)
    until(show, "bump", "right jump")
    rows, lefts = [], []
    for key in ("left", "right") * 4:
        show.play(1)
        until(show, "kick", f"{key} jump")
        while "bump" not in show.play(1, f"{key} jump"):
            rows.append(show.feet[1])
            lefts.append(show.camera.left)
    assert min(rows) > 10 * 32 + 44
    assert max(lefts) - min(lefts) <= 128  # the shaft's own width
    assert show.world.player.y < 2000 - 16 * 32


def test_a_dive_shows_the_ground_a_quarter_of_a_second_before_it_lands(tmp_path):
    show = stunts(tmp_path, spawn=(16000, 1200))
    show.play(5)
    until(show, "dive", "down")
    bottoms = []
    while not show.world.player.on_ground:
        show.play(1, "down")
        bottoms.append(show.camera.area().bottom)
    assert min(bottoms[-15:]) > 2000 + 32


@pytest.mark.parametrize(("key", "back", "way"), [("right", "left", -1), ("left", "right", 1)])
def test_after_a_turn_at_full_speed_most_of_the_view_is_ahead(tmp_path, key, back, way):
    show = stunts(tmp_path)
    show.play(220, key)
    until(show, "turn", back)
    ahead = [(640 + (640 - show.feet[0]) * way) / show.camera.zoom for _ in show.steps(40, back)]
    assert min(ahead) >= 600
    assert min(ahead[20:]) >= 0.8 * 1280


@pytest.mark.parametrize(("key", "start"), [("right", 13000), ("left", 19000)])
def test_the_loop_template_is_run_round_with_the_view_all_but_still(tmp_path, key, start):
    show = stunts(tmp_path, placed("loop", 16000), spawn=(start, 2000))
    until(show, "track", key)
    overhead = []
    while show.world.player.pose == "track":
        show.play(1, key)
        view, player = show.camera.area(), show.world.player
        assert 120 <= show.feet[0] <= 1160
        if player.y < 2000 - 100:
            overhead.append((player.y, view))
            assert view.top < 2000 - 288
            assert view.bottom > 2000
    assert min(y for y, _ in overhead) == pytest.approx(2000 - 288 + 44, abs=3)
    lefts = [view.left for _, view in overhead]
    assert max(lefts) - min(lefts) < 288 * 0.6


@pytest.mark.parametrize(
    ("name", "key", "start"),
    [("quarter_pipe", "right", 15000), ("quarter_pipe_left", "left", 17000)],
)
def test_the_quarter_pipe_template_throws_the_player_straight_up(tmp_path, name, key, start):
    show = stunts(tmp_path, placed(name, 16000), spawn=(start, 2000))
    until(show, "track", key)
    while show.world.player.pose == "track":
        show.play(1, key)
    assert (show.world.player.vx, show.world.player.vy < -8) == (0, True)


def hero_picture(show, angle, facing):
    player = show.world.player
    player.pose, player.angle, player.facing, player.vx = "track", angle, facing, 20
    show.view.hero.reset()
    show.view.hero.follow(show.world, ())
    onto = Surface((200, 200), SRCALPHA)
    show.view.hero.draw(onto, Viewpoint(1, 16000 - 100, 2000 - 22 - 100), show.world)
    return onto


@pytest.mark.parametrize("angle", [22.5, 45, 90, 160, 250, 340])
def test_a_turned_hero_going_left_mirrors_one_going_right(tmp_path, angle):
    show = stunts(tmp_path)
    right, left = hero_picture(show, angle, 1), hero_picture(show, 360 - angle, -1)
    assert pixels(transform.flip(left, True, False)) == pixels(right)
    assert pixels(right) != pixels(hero_picture(show, 0, 1))


def test_upside_down_the_hero_hangs_from_the_top_of_his_box(tmp_path):
    drawn = hero_picture(stunts(tmp_path), 180, 1).get_bounding_rect()
    assert drawn.top == pytest.approx(100 - 22, abs=6)


def test_a_rail_lies_under_its_line_with_no_gap_between_its_squares():
    onto = Surface((1280, 200), SRCALPHA)
    Rail([(20, 100), (1200, 100)], 0.5).draw(onto, (0, 0), 2)
    assert onto.get_bounding_rect().top == 100
    assert len(mask.from_surface(onto.subsurface(0, 100, 1280, 8)).connected_components()) == 1


@pytest.mark.parametrize("points", ["0,0 400,0", "400,0 0,0"])
def test_a_rail_is_drawn_alike_from_either_end(tmp_path, points):
    rail = f'<object id="1" type="track" x="16100" y="1900"><polyline points="{points}"/></object>'
    show, bare = stunts(tmp_path, rail), stunts(tmp_path)
    x, y = show.camera.to_screen(16300, 1900)
    assert show.frame().get_at((x, y + 4)) != bare.frame().get_at((x, y + 4))
    assert show.frame().get_at((x, y - 4)) == bare.frame().get_at((x, y - 4))


def test_two_boxes_of_water_look_like_one(tmp_path):
    whole = stunts(tmp_path, box("water", 16100, 1800, 300, 200))
    parts = stunts(
        tmp_path, box("water", 16100, 1800, 300, 90) + box("water", 16100, 1890, 300, 110, 2)
    )
    assert pixels(whole.frame()) == pixels(parts.frame()) != pixels(stunts(tmp_path).frame())


def test_a_pool_of_any_shape_has_ripples_on_its_level_top_and_no_rim(tmp_path):
    pond = (  # at a corner of the water's pattern, which repeats every 256 px
        '<object id="1" type="water" x="16128" y="1792">'
        '<polygon points="0,0 300,0 200,100 100,100"/></object>'
    )
    shaped, boxed = stunts(tmp_path, pond), stunts(tmp_path, box("water", 16128, 1792, 300, 100))
    left, top = shaped.camera.to_screen(16228, 1792)
    crests, deep = (left, top - 4, 100, 4), (left, top, 100, 100)
    for part in crests, deep:
        one, other, dry = (
            pixels(each.frame().subsurface(part)) for each in (shaped, boxed, stunts(tmp_path))
        )
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) <= 2  # SDL's rounding
        assert one != dry


def test_a_pose_with_no_frames_of_its_own_gets_the_plain_ones(tmp_path):
    show = stunts(tmp_path)
    show.world.player.pose = "moonwalk"
    show.view.hero.follow(show.world, ())
    assert sprites.exists(f"hero_{show.view.hero.pose}")


def test_the_overlay_foresees_the_flip_that_then_happens(tmp_path):
    show = stunts(tmp_path)
    show.play(220, "right")
    name, way = move_ahead(show.world)
    show.play(1, "left")
    show.play(1, "left jump")
    until(show, "land", "right")
    assert (name, way[-1]) == ("flip", (show.world.player.x, 2000))


def test_the_overlay_foresees_a_kick_from_the_wall_ahead(tmp_path):
    show = stunts(tmp_path, box("solid", 16100, 0, 32, 2000))
    show.play(10, "right jump")
    name, way = move_ahead(show.world)
    until(show, "bump", "right jump")
    show.world.player.held = Input(right=True)
    show.play(1, "right jump")
    until(show, "land", "left jump")
    assert (name, way[-1]) == ("kick", (show.world.player.x, 2000))


def test_under_the_plain_rules_the_overlay_foresees_no_move(tmp_path):
    show = Show(open_ground(tmp_path))
    show.play(220, "right")
    assert move_ahead(show.world) == ("", [])
