import math

import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.geometry import convex_pieces, encloses
from game.sim.physics.shapes import Shape
from tests.drawn import events, first, play, world

STEADY = {"run.acceleration": 200, "run.fast_acceleration": 0, "run.slope_pull": 0}
HILL = [" " * (12 - n) + "/" + "#" * (n + 8) for n in range(9)] + ["S  /" + "#" * 17, "#" * 21]
RAMP = ["", "", "S     /", "#######" + " " * 60, *[""] * 9]
DECK = ["", "", "", "", "-----", "", "  S", "#####"]


def wedge(degrees):
    return [
        Shape(
            ((96, 320), (96 + 200 / math.tan(math.radians(degrees)), 120), (640, 120), (640, 320))
        )
    ]


@pytest.mark.parametrize(
    ("degrees", "walked"), [(30, True), (46.9, True), (47.5, False), (80, False)]
)
def test_ground_up_to_47_degrees_is_walked_and_steeper_is_a_wall(degrees, walked):
    last = play(world([""] * 9 + ["S", "#" * 20], shapes=wedge(degrees)), "130 right walk")[-1]
    assert last.y == (120 if walked else 320)
    assert walked or last.x == 84


def test_a_body_slides_off_a_steep_face_to_the_ground():
    last = play(world(["     S"] + [""] * 9 + ["#" * 20], shapes=wedge(60)), "120")[-1]
    assert (last.x, last.y, last.on_ground) == (approx(84), 320, True)


def test_nobody_slides_and_a_slope_is_climbed_from_rest_as_briskly_as_the_flat():
    hill = world(HILL)
    hill.put_player(*hill.stage.room_near(200, 216))
    assert {(row.x, row.y) for row in play(hill, "30")} == {(200, 204)}
    assert play(hill, "40 right")[-1].vx == 4


@pytest.mark.parametrize(("key", "way"), [("right", 1), ("left", -1)])
def test_above_walk_speed_the_slope_pulls_downhill(key, way):
    hill = world(HILL)
    hill.put_player(200, 204)
    hill.player.vx = 8 * way
    assert play(hill, f"1 {key}")[0].vx == approx(8.1 * way - 0.125 * math.sqrt(0.5))


@pytest.mark.parametrize(("speed", "launch"), [(8, 8), (11, 11), (30, 12), (200, 12)])
def test_a_ramp_that_ends_throws_the_player_up_and_letting_go_cuts_nothing(speed, launch):
    rows = play(world(RAMP, STEADY | {"run.top_speed": speed}), f"{240 // speed + 3} right")
    flying = [row.vy for row in rows if not row.on_ground]
    assert flying[:2] == [approx(0.2 - launch), approx(0.4 - launch)]


def test_a_jump_on_a_rising_slope_adds_its_rise_which_is_not_cut():
    hill = world(HILL, STEADY | {"run.top_speed": 4})
    play(hill, "40 right")
    assert [row.vy for row in play(hill, "1 right jump; 1 right")] == [-10.3, -5.8]


def test_a_body_in_the_air_lands_on_a_slope_and_keeps_vx():
    rows = play(world(HILL, STEADY | {"run.top_speed": 20}), "1 right jump; 12 right jump")
    assert (first(rows, "land").vx, events(rows, "bump")) == (20, [])


def test_a_one_way_floor_is_jumped_through_and_stood_on():
    rows = play(world(DECK), "70 jump")
    assert (rows[-1].y, events(rows)) == (128, ["jump", "land"])


def test_a_one_way_floor_catches_the_fastest_fall():
    fast = {"air.gravity": 100, "air.max_fall_speed": 200}
    assert play(world(["S", *[""] * 30, "-", "", "#"], fast), "20")[-1].y == 31 * 32


def test_down_and_jump_drops_through_a_one_way_floor_but_jumps_from_a_solid_one():
    deck = world(DECK)
    play(deck, "70 jump; 1")
    rows = play(deck, "40 down jump")
    assert (rows[-1].y, events(rows)) == (224, ["drop", "land"])
    assert events(play(deck, "1; 1 down jump")) == ["jump"]


def test_a_one_way_floor_is_no_wall():
    assert play(world(["", "S --", "######"]), "60 right")[-1].x == 180


def test_ground_drawn_a_pixel_out_of_true_is_still_one_floor():
    slabs = [
        Shape(((x, top), (x + 64, top), (x + 64, 96), (x, 96)))
        for x, top in zip(range(0, 640, 64), [64, 63.2, 64.9, 63.5, 65] * 2, strict=True)
    ]
    rows = play(world(["", "S" + " " * 19, ""], preset="classic", shapes=slabs), "280 right")
    assert (events(rows), all(row.on_ground for row in rows)) == ([], True)


@pytest.mark.parametrize(
    ("outline", "area", "inside", "outside"),
    [
        (((0, 0), (4, 0), (4, 6), (8, 6), (8, 0), (12, 0), (12, 9), (0, 9)), 84, (2, 3), (6, 3)),
        (((0, 0), (10, 10), (10, 0), (0, 10)), 50, (1, 5), (5, 1)),
    ],
)
def test_a_concave_or_crossed_polygon_is_cut_into_pieces_that_cover_just_it(
    outline, area, inside, outside
):
    pieces = convex_pieces(outline)
    doubled = sum(
        p[i - 1][0] * p[i][1] - p[i][0] * p[i - 1][1] for p in pieces for i in range(len(p))
    )
    assert doubled / 2 == approx(area)
    assert [any(encloses(p, *spot) for p in pieces) for spot in (inside, outside)] == [True, False]
