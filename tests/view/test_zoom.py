"""The view zooms out with speed, and stays inside rooms."""

from itertools import pairwise

import pygame
import pytest
from pygame import Rect

from game.api import Entity, entity_kind
from game.sim.entities import KINDS
from game.view.camera import Camera
from game.view.lens import Lens
from tests.map_files import difference
from tests.view.parade import FLOOR, Show, open_ground

WALL = '<object id="1" type="solid" x="20000" y="1000" width="64" height="1000"/>'
DEEP_FLOOR = '<object id="90" type="solid" x="0" y="2000" width="32000" height="2000"/>'
COAST = '<properties><property name="look" value="coast"/></properties>'


def widths(show, count, keys=""):
    return [show.camera.area().width for _ in show.steps(count, keys)]


@pytest.mark.parametrize(("key", "column"), [("right", 256), ("left", 1024)])
@pytest.mark.parametrize("scale", [1, 0.5])
def test_at_top_speed_the_hero_is_a_fifth_in_and_sees_three_quarters_of_a_second(
    tmp_path, key, column, scale
):
    show = Show(open_ground(tmp_path), settings={"world.scale": scale})
    show.play(260, key)
    assert {show.feet[0] for _ in show.steps(30, key)} == {column}
    player, seen = show.world.player, show.camera.area()
    assert max(seen.right - player.x, player.x - seen.left) >= 0.75 * 60 * 30 * scale


def test_the_zoom_takes_over_a_second_and_starts_and_ends_gently(tmp_path):
    show = Show(open_ground(tmp_path))
    growth = [b - a for a, b in pairwise(widths(show, 260, "right")) if b - a > 1e-6]
    assert sum(growth) == pytest.approx(1707 - 1280, abs=1)
    assert len(growth) > 60
    assert max(abs(b - a) for a, b in pairwise([0, *growth, 0])) < 1.5


def test_neither_a_jump_nor_a_turn_zooms_in_but_standing_still_does(tmp_path):
    show = Show(open_ground(tmp_path))
    show.play(220, "right")
    seen = widths(show, 60, "right jump") + widths(show, 60, "left")
    assert {round(each) for each in seen} == {1707}
    assert widths(show, 300)[-1] == 1280


def test_a_fall_does_not_zoom_out(tmp_path):
    assert set(widths(Show(open_ground(tmp_path, spawn=(16000, 100))), 140)) == {1280}


@pytest.mark.parametrize("off", [{"settings": {"camera.zoom_out": 1}}, {"calm": True}])
def test_the_zoom_can_be_turned_off(tmp_path, off):
    assert set(widths(Show(open_ground(tmp_path), **off), 240, "right")) == {1280}


def test_the_zoom_stops_short_of_showing_what_is_beyond_the_map(tmp_path):
    floor = '<object id="1" type="solid" x="0" y="768" width="32000" height="32"/>'
    show = Show(open_ground(tmp_path, floor, spawn=(100, 768), tiles=(1000, 25)))
    show.play(260, "right")
    assert show.camera.area()[1::2] == pytest.approx((0, 800))


def test_zoomed_out_no_pixel_of_the_ground_changes_as_it_scrolls(tmp_path):
    show = Show(open_ground(tmp_path, DEEP_FLOOR, head=COAST), settings={"run.top_speed": 23.7})
    show.play(240, "right")
    frames = [(show.frame(hud=False), show.camera.left) for _ in show.steps(5, "right")]
    for (before, was), (after, now) in pairwise(frames):
        rock = Rect(0, 560, 1200, 160)
        assert difference(before.subsurface(rock.move(now - was, 0)), after.subsurface(rock)) <= 2


def test_while_the_view_zooms_in_on_a_still_hero_nothing_moves_to_and_fro(tmp_path):
    show = Show(open_ground(tmp_path, FLOOR + WALL))
    while "bump" not in show.play(1, "right"):
        pass
    places = [show.camera.to_screen(19700.3, 1900.6) for _ in show.steps(220)]
    assert places[0][0] < places[-1][0] - 100
    rows = [y for _, y in places[20:]]
    assert rows[0] > rows[-1] + 50
    assert all(after <= before for before, after in pairwise(rows))


def test_no_seam_opens_in_the_ground_during_a_zoom(tmp_path):
    show = Show(open_ground(tmp_path, DEEP_FLOOR, head=COAST))
    show.play(110, "right")
    frame = pygame.Surface((1280, 720), depth=32)
    for _ in range(10):
        show.play(7, "right")
        frame.fill("green")
        show.view.draw(frame, show.world, hud=False)
        assert 0.75 < show.camera.zoom < 1
        assert not pygame.mask.from_threshold(frame, "green", (9, 9, 9)).count()


def test_the_hud_does_not_zoom(tmp_path):
    near, far = Show(open_ground(tmp_path), calm=True), Show(open_ground(tmp_path))
    clocks = []
    for show in near, far:
        show.play(240, "right")
        clocks.append(show.frame().subsurface(56, 16, 150, 28))
    assert difference(*clocks) <= 40  # its plate lets a little of the sky through


@pytest.fixture
def cells(tmp_path):
    """Plays on open ground with a kind that holds the camera, in these boxes."""

    @entity_kind
    class Cell(Entity):
        holds_camera = True

    def show(*boxes):
        placed = "".join(
            f'<object id="{id}" type="cell" x="{x}" y="{y}" width="{width}" height="{height}"/>'
            for id, (x, y, width, height) in enumerate(boxes, 1)
        )
        return Show(open_ground(tmp_path, FLOOR + placed))

    yield show
    del KINDS["cell"]


def test_the_view_stays_in_a_room_and_zooms_no_farther_than_fits(cells):
    show = cells((15900, 1250, 5000, 800))
    while show.world.player.x < 20850:
        left, top, right, bottom = show.camera.area()
        assert 15899 <= left < right <= 20901
        assert 1249 <= top < bottom <= 2051
        show.play(1, "right")
    assert show.camera.area().height == pytest.approx(800)


def test_a_room_that_is_smaller_than_the_view_is_centred(cells):
    show = cells((15900, 1700, 600, 400))
    assert {show.camera.to_screen(16200, 1900) for _ in show.steps(60, "right")} == {(640, 360)}


def test_the_view_slides_to_the_next_room_with_the_hero_always_in_it(cells):
    show = cells((15000, 1400, 1280, 720), (16280, 1400, 1280, 720))
    seen = [(show.camera.left, show.feet[0]) for _ in show.steps(125, "right")]
    assert (seen[0][0], seen[-1][0]) == (15000, 16280)
    assert all(0 <= after - before < 60 for (before, _), (after, _) in pairwise(seen))
    assert all(0 <= column <= 1280 for _, column in seen)
    assert Camera(show.world).area() == (16280, 1400, 17560, 2120)


@pytest.mark.parametrize(("key", "way"), [("right", 1), ("left", -1)])
def test_at_top_speed_the_slide_gains_on_the_hero_as_fast_as_he_comes_in(cells, key, way):
    show = cells(*((left, 1400, 1280, 720) for left in range(0, 32000, 1280)))
    show.play(220, key)
    assert show.world.player.vx == 30 * way
    for _ in show.steps(130, key):
        into_room = show.world.player.x * way % 1280
        shown_ahead = 640 + (640 - show.feet[0]) * way
        assert shown_ahead >= min(into_room, 1280 - into_room) - 1


def test_the_smallest_room_round_the_hero_holds_the_view_and_with_none_it_is_free(cells):
    show = cells((15000, 1000, 1300, 1100), (15500, 1400, 700, 700))
    assert show.camera.area().centre == (15850, 1750)
    show.play(300, "right")
    assert show.feet[0] == 256


def test_a_fast_zoom_s_pictures_are_averaged_a_few_in_a_frame_once_it_ends():
    stripes, frame = pygame.Surface((16, 16), depth=32), pygame.Surface((400, 8), depth=32)
    for x in range(0, 16, 2):
        stripes.fill("white", (x, 0, 1, 16))
    pictures = [stripes.copy() for _ in range(24)]

    def averaged(lens):
        for number, picture in enumerate(pictures):
            lens.blit(frame, picture, (0, 0), (16 * number, 0))
        return sum(100 < frame.get_at((8 * number + 4, 4)).r < 156 for number in range(24))

    assert averaged(Lens(0.5, zooming=True, hurried=True)) == 0
    counts = [averaged(Lens(0.5)) for _ in range(20)]
    assert 0 < counts[0] <= 8
    assert counts == sorted(counts)
    assert counts[-1] == 24


@pytest.mark.parametrize("hurried", [False, True])
def test_while_zooming_a_picture_larger_than_the_view_fills_it_and_keeps_its_place(hurried):
    picture, frame = pygame.Surface((900, 900), depth=32), pygame.Surface((100, 100), depth=32)
    picture.fill("blue")
    picture.fill("red", (400, 0, 500, 900))
    frame.fill("green")
    Lens(0.8, zooming=True, hurried=hurried).blit(frame, picture, (-310.4, -200.7), (50, 0))
    blue, red = (pygame.mask.from_threshold(frame, each, (9, 9, 9)) for each in ("blue", "red"))
    (left,), (right,) = blue.get_bounding_rects(), red.get_bounding_rects()
    assert left.union(right) == frame.get_rect()
    assert (left.right, right.left) == pytest.approx([-310.4 + 450 * 0.8] * 2, abs=1)
