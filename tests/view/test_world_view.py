from itertools import pairwise

import pytest
from pygame import Rect, Surface, image

from game.art.pixels import blank
from game.files import LEVELS
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.keys import Input
from game.sim.world import World
from game.view.objects.brush import Brush
from game.view.objects.entities import EntityView, draw_entities
from game.view.ui.hud import split_text
from game.view.ui.speedometer import lit_cells
from tests.view.parade import FLOOR, Show, ground_with, open_ground, pixels

MAGENTA = (255, 0, 255, 255)


def things_picture(path, area):
    onto = blank(area[2:])
    draw_entities(onto, Show(path).loaded, area[:2])
    return onto


def test_watching_a_run_never_changes_it():
    show, unwatched = Show(), World(Show().loaded.stage)
    seen = set()
    for events in show.steps(520, "right"):
        if events or show.world.steps % 20 == 0:
            show.frame(ghost=show.world)
        seen.update(unwatched.step(Input(right=True)))
        for name in ("player", "steps", "rings", "states", "events", "finished_at"):
            assert getattr(show.world, name) == getattr(unwatched, name)
    assert seen >= {"ring", "checkpoint", "bowl", "break", "boost", "spring", "hurt", "goal"}


def test_the_same_run_gives_the_same_picture():
    first, second = Show(), Show()
    first.play(170, "right")
    second.play(170, "right")
    assert pixels(first.frame()) == pixels(second.frame())


DRAWN = sorted({*KINDS, *PLAIN_KINDS} - {"spawn", "room"})
BOX, TRIANGLE = 'width="64" height="32">', '><polygon points="0,32 32,0 64,32"/>'


@pytest.mark.parametrize(
    ("kind", "shape"),  # a crate that is no box is refused
    [*((kind, BOX) for kind in DRAWN), *((kind, TRIANGLE) for kind in DRAWN if kind != "crate")],
)
def test_every_kind_is_drawn_where_it_is(tmp_path, kind, shape):
    path = ground_with(tmp_path, kind, f'x="400" y="1968" {shape}')
    drawn = things_picture(path, (0, 1700, 800, 300)).get_bounding_rect().move(0, 1700)
    assert drawn.colliderect(400, 1968, 64, 32)
    assert Rect(360, 1830, 144, 170).contains(drawn)


def test_a_room_is_not_drawn(tmp_path):
    path = ground_with(tmp_path, "room", 'x="400" y="1800" width="64" height="32">')
    assert Show(path).world.stage.entities[1].holds_camera
    assert things_picture(path, (0, 1700, 800, 300)).get_bounding_rect().size == (0, 0)


def test_a_hidden_object_is_not_drawn(tmp_path):
    ring = '<object id="1" type="ring" x="400" y="1900" visible="0"><point/></object>'
    picture = things_picture(open_ground(tmp_path, FLOOR + ring), (0, 1700, 800, 300))
    assert picture.get_bounding_rect().size == (0, 0)


def test_a_vast_polygon_is_filled_exactly_to_its_edge(tmp_path):
    wedge = (
        '<object id="1" type="solid" x="100" y="100"><polygon points="0,0 1e8,0 1e8,1e8"/></object>'
    )
    picture = things_picture(open_ground(tmp_path, wedge, spawn=(20, 2000)), (0, 0, 900, 900))
    for along in range(120, 880, 7):
        assert picture.get_at((along + 4, along)).a == picture.get_at((along, 100)).a == 255
        assert picture.get_at((along - 4, along)).a == picture.get_at((along, 99)).a == 0


def test_a_thing_with_a_tile_of_its_own_shows_it_until_it_is_taken(tmp_path):
    gem = Surface((32, 32))
    gem.fill(MAGENTA)
    image.save(gem, tmp_path / "gem.png")
    tileset = (
        '<tileset firstgid="1" name="gems" tilewidth="32" tileheight="32" tilecount="1" '
        'columns="1"><image source="gem.png" width="32" height="32"/></tileset>'
    )
    ring = '<object id="1" type="ring" gid="1" x="16100" y="2000" width="32" height="32"/>'
    show = Show(open_ground(tmp_path, FLOOR + ring, head=tileset))
    assert show.frame().get_at(show.camera.to_screen(16100, 1968)) == MAGENTA
    assert "ring" in show.play(80, "right")
    assert show.frame().get_at(show.camera.to_screen(16100, 1968)) != MAGENTA


def test_our_own_tiles_give_way_to_sprites(tmp_path):
    plain = Show(
        open_ground(
            tmp_path,
            FLOOR + '<object id="1" type="ring" x="16100" y="1968" width="32" height="32"/>',
        )
    )
    tileset = f'<tileset firstgid="1" source="{(LEVELS / "tilesets/things.tsx").as_posix()}"/>'
    ring = '<object id="1" gid="4" x="16100" y="2000" width="32" height="32"/>'
    tiled = Show(open_ground(tmp_path, FLOOR + ring, head=tileset))
    assert pixels(tiled.frame()) == pixels(plain.frame())


def test_the_hero_changes_gait_with_speed_and_skids_and_lands(tmp_path):
    show, poses = Show(open_ground(tmp_path)), []
    for count, keys in ((1, ""), (110, "right"), (12, "left"), (30, ""), (70, "jump")):
        for _ in show.steps(count, keys):
            if show.view.hero.pose not in poses[-1:]:
                poses.append(show.view.hero.pose)
    assert " ".join(poses) == "idle walk run sprint skid walk idle jump fall land idle"


def test_the_hero_is_drawn_on_the_slope_and_not_at_its_corner(tmp_path):
    slope = '<polygon points="0,0 400,-200 400,0"/>'
    ramp = f'<object id="1" type="solid" x="16050" y="2000">{slope}</object>'
    show = Show(open_ground(tmp_path, FLOOR + ramp))
    show.play(60, "right")
    player = show.world.player
    assert player.y + show.view.hero.sink == pytest.approx(2000 - (player.x - 16050) / 2)
    assert show.view.hero.sink == pytest.approx(24 / 2 / 2)


def test_the_hero_does_not_sink_beside_a_low_step(tmp_path):
    step = '<object id="1" type="solid" x="16005" y="1992" width="64" height="8"/>'
    show = Show(open_ground(tmp_path, FLOOR + step, spawn=(16000, 1992)))
    show.play(5)
    assert (show.world.player.y, show.view.hero.sink) == (1992, 0)


@pytest.mark.parametrize("calm", [False, True])
def test_calm_turns_shake_and_flashes_off(calm):
    show = Show(calm=calm)
    next(events for events in show.steps(600, "right") if "hurt" in events)
    cover = Surface((8, 8), depth=32)
    show.view.effects.draw_cover(cover, show.world)
    shakes = {show.view.effects.shake for _ in show.steps(6)}
    assert (cover.get_at((0, 0))[:3] == (0, 0, 0)) == calm
    assert (shakes == {(0, 0)}) == calm


def test_a_respawn_puts_the_camera_back_and_clears_the_effects():
    show = Show()
    start = show.camera.left, show.camera.top
    show.world.put_player(6700, 768)
    show.view.snap(show.world)
    next(events for events in show.steps(200, "right") if "respawn" in events)
    assert (show.camera.left, show.camera.top) == start
    assert not show.view.effects.particles


def test_at_top_speed_a_sign_shows_well_before_it_is_passed_and_for_two_seconds(tmp_path):
    sign = (
        '<object id="1" type="sign" x="22000" y="2000"><properties>'
        '<property name="text" value="Skid before the wall!"/></properties><point/></object>'
    )
    show = Show(open_ground(tmp_path, FLOOR + sign))
    places = [show.world.player.x for _ in show.steps(500, "right") if show.view.signs.showing]
    assert places[0] < 22000 - 32 * 32
    assert len(places) >= 120
    assert show.view.signs.showing is None


def test_a_sign_that_was_read_shows_again_only_to_a_player_who_slows_beside_it(tmp_path):
    sign = (
        '<object id="1" type="sign" x="22000" y="2000"><properties>'
        '<property name="text" value="Fetch the key"/></properties><point/></object>'
    )
    show = Show(open_ground(tmp_path, FLOOR + sign))
    signs = show.view.signs
    assert sum(1 for _ in show.steps(500, "right") if signs.showing) > 0
    assert not any(signs.showing for _ in show.steps(500, "left"))
    assert show.world.player.x < 21000
    show.world.player.x, show.world.player.vx = 21900, 0
    show.play(1)
    assert signs.showing.text == "Fetch the key"


@pytest.mark.parametrize(
    ("speed", "cells"), [(0, 0), (0.1, 1), (9.9, 5), (10, 6), (29.9, 13), (30, 14), (90, 14)]
)
def test_the_speedometer_turns_at_the_threshold_and_fills_at_top_speed(speed, cells):
    assert lit_cells(speed, Show().loaded.config.run) == cells


def test_a_run_with_no_second_stage_fills_only_the_first():
    assert lit_cells(2, Show(preset="classic").loaded.config.run) == 5


def test_time_gained_on_the_ghost_is_a_minus():
    assert (split_text(30), split_text(-75)) == ("-0.50", "+1.25")


def test_the_opening_curtain_leaves_nothing_of_the_last_frame_to_show():
    show = Show()
    show.play(100, "right")
    show.play(1, "restart")
    for _ in show.steps(14):
        frames = [Surface((1280, 720), depth=32) for _ in range(2)]
        frames[1].fill(MAGENTA)
        for frame in frames:
            show.view.draw(frame, show.world)
        assert pixels(frames[0]) == pixels(frames[1])


@pytest.mark.parametrize(("distance", "is_hidden"), [(96, False), (6400, True)])
def test_a_far_teleport_uncovers_the_new_view_a_little_at_a_time(tmp_path, distance, is_hidden):
    teleport = (
        '<object id="1" type="teleport" x="16040" y="2000"><point/><properties>'
        '<property name="to" type="object" value="2"/></properties></object>'
        f'<object id="2" x="{16000 + distance}" y="2000"><point/></object>'
    )
    show, frame = Show(open_ground(tmp_path, FLOOR + teleport)), Surface((1280, 720))
    assert any("teleport" in events for events in show.steps(120, "right"))
    shares = []
    for _ in range(14):
        drawn = show.view.effects.uncovered(frame, show.world)
        shares.append(drawn.width * drawn.height / (1280 * 720))
        show.play(1)
    growth = [after - before for before, after in pairwise([0, *shares])]
    assert shares[-1] == 1
    assert max(growth) < 0.2 if is_hidden else shares[0] == 1


def test_things_are_drawn_alike_however_the_view_came_to_them():
    show = Show()
    entities = EntityView(show.loaded)
    for step, _ in enumerate(show.steps(400, "right")):
        watched = blank((1280, 720))
        entities.draw(Brush(watched, show.camera, show.world, {}))
        if step % 25 == 0:
            fresh = blank((1280, 720))
            EntityView(show.loaded).draw(Brush(fresh, show.camera, show.world, {}))
            assert pixels(watched) == pixels(fresh)


def test_the_speedometer_shows_the_speed_along_a_track_and_none_at_a_wall(tmp_path):
    def meter(show):
        frame = Surface((1280, 720), depth=32)
        show.view.hud.draw(frame, show.world)
        return pixels(frame.subsurface(1000, 0, 280, 70))

    ramp = '<object id="1" type="track" x="16020" y="2000"><polyline points="0,0 40,0 900,-2000"/>'
    flat, steep = (
        Show(open_ground(tmp_path)),
        Show(open_ground(tmp_path, f"{FLOOR}{ramp}</object>")),
    )
    at_rest = meter(flat)
    for show in flat, steep:
        show.world.player.vx = 40.0
        show.play(9)
    assert (steep.world.player.vx < 20, meter(steep)) == (True, meter(flat))
    flat.world.put_player(12, 2000)
    flat.world.player.vx = 0.0
    flat.play(3, "left")
    assert meter(flat) == at_rest
