from itertools import pairwise

import pytest

from game.art.colours import INK
from tests.view.parade import FLOOR, Show, open_ground

NO_ZOOM = {"camera.zoom_out": 1}


def middle(show):
    return show.camera.area().centre[0]


@pytest.mark.parametrize(("key", "way"), [("right", 1), ("left", -1)])
@pytest.mark.parametrize(("settings", "lead"), [({}, 384 * 1.25), ({"camera.jump_lead": 0}, 384)])
def test_at_top_speed_a_view_with_no_zoom_leads_by_its_most(tmp_path, key, way, settings, lead):
    show = Show(open_ground(tmp_path), settings=settings | NO_ZOOM)
    show.play(300, key)
    assert show.feet[0] == 640 - way * lead


@pytest.mark.parametrize("run_up", range(0, 106, 15))
def test_a_jump_of_up_to_32_tiles_lands_where_the_view_showed_at_take_off(tmp_path, run_up):
    show = Show(open_ground(tmp_path))
    show.play(run_up, "right")
    start, shown = show.world.player.x, show.camera.area()
    while "land" not in show.play(1, "right jump"):
        pass
    assert show.world.player.x < start + 32 * 32
    assert show.world.player.x < shown.right


def test_the_lead_is_14_times_the_speed_and_the_hero_does_not_shiver(tmp_path):
    show = Show(open_ground(tmp_path), settings={"run.top_speed": 7.3})
    show.play(200, "right")
    assert {show.feet[0] for _ in show.steps(60, "right")} == {640 - round(14 * 7.3)}


@pytest.mark.parametrize("run_up", [20, 70, 130, 260])
@pytest.mark.parametrize(("key", "back", "way"), [("right", "left", 1), ("left", "right", -1)])
@pytest.mark.parametrize("braking", [True, False])
def test_the_view_never_scrolls_backwards_in_a_skid_or_a_coast(
    tmp_path, run_up, key, back, way, braking
):
    show = Show(open_ground(tmp_path))
    show.play(run_up, key)
    middles = [middle(show)]
    while show.world.player.vx * way > 0:
        show.play(1, back * braking)
        middles.append(middle(show))
    # At the end of a zoom it settles on a whole pixel.
    assert all((after - before) * way > -1 for before, after in pairwise(middles[:-1]))


def test_after_a_crash_the_lead_changes_by_at_most_4_px_a_step(tmp_path):
    wall = '<object id="1" type="solid" x="20000" y="1000" width="64" height="1000"/>'
    show = Show(open_ground(tmp_path, FLOOR + wall))
    while "bump" not in show.play(1, "right"):
        pass
    columns = [show.feet[0] for _ in show.steps(200, "right")]
    assert max(abs(after - before) for before, after in pairwise(columns)) == 4
    assert columns[-1] == 640


def test_a_plain_jump_does_not_move_the_view(tmp_path):
    show = Show(open_ground(tmp_path))
    top = show.camera.top
    assert {show.camera.top for _ in show.steps(70, "jump")} == {top}


def test_a_long_fall_shows_more_below_than_above(tmp_path):
    show = Show(open_ground(tmp_path, spawn=(16000, 100)))
    show.play(100)
    assert show.world.player.vy == 16
    assert 100 < show.feet[1] < 360


def test_no_speed_outruns_the_view(tmp_path):
    settings = {"run.top_speed": 150, "run.fast_acceleration": 10, "jump.speed": 25}
    show = Show(open_ground(tmp_path, spawn=(700, 2000)), settings=settings)
    for _ in show.steps(260, "right jump"):
        assert 640 - 384 * 1.25 <= show.feet[0] <= 640
        assert 100 < show.feet[1] < 620


def test_the_view_stays_inside_the_map_even_when_it_shakes():
    show = Show()
    for _ in show.steps(600, "right"):
        left, top, right, bottom = map(round, show.camera.area())
        assert 0 <= left < right <= 260 * 32
        assert 0 <= top < bottom <= 30 * 32


@pytest.mark.parametrize("rows", [10, 22, 125])
def test_a_hero_on_a_wall_at_the_top_of_the_map_stays_in_view(tmp_path, rows):
    wall = '<object id="1" type="solid" x="0" y="0" width="3200" height="320"/>'
    show = Show(open_ground(tmp_path, wall, spawn=(100, 0), tiles=(100, rows)))
    for _ in show.steps(70, "right jump"):
        assert 80 <= show.feet[1] <= 720  # he is 80 px tall with his ears


def test_above_a_tall_map_is_sky(tmp_path):
    wall = '<object id="1" type="solid" x="0" y="0" width="3200" height="320"/>'
    show = Show(open_ground(tmp_path, wall, spawn=(100, 0)))
    assert show.frame(hud=False).get_at((640, 10))[:3] != INK


def test_a_small_map_is_centred(tmp_path):
    floor = '<object id="1" type="solid" x="0" y="288" width="640" height="32"/>'
    show = Show(open_ground(tmp_path, floor, spawn=(50, 288), tiles=(20, 10)))
    show.play(60, "right")
    assert show.camera.to_screen(320, 160) == (640, 360)


def test_seen_from_above_the_view_leads_up_and_down(tmp_path):
    show = Show(open_ground(tmp_path), "topdown")
    assert show.feet == (640, 360 + 44 // 2)
    show.play(90, "up")
    assert show.feet[1] > 360 + 44 // 2 + 10


def test_a_map_at_half_scale_plays_and_looks_alike(tmp_path):
    whole, half = (Show(open_ground(tmp_path), settings={"world.scale": s}) for s in (1, 0.5))
    whole.play(250, "right")
    half.play(250, "right")
    assert half.camera.zoom == 2 * whole.camera.zoom
    assert half.feet == whole.feet
    assert half.camera.to_screen(*half.camera.to_map(100, 200)) == (100, 200)
