import math

import pytest
from pytest import approx  # noqa: PT013

from tests.drawn import entity, events, first, play, world

SKY = [""] * 9 + [" " * 10 + "S" + " " * 29] + [""] * 20  # the feet start at (336, 320)
FEET = 336, 320


def platform(number=1, left=272, top=320, to=None, width=128, **properties):
    path = ((0, 0), to) if to else ()
    return entity(number, "platform", left, top, width, 16, path, **properties)


@pytest.mark.parametrize("speed", [0.3, 2, 25])
@pytest.mark.parametrize("to", [(0, -200), (0, 200), (300, 0), (-160, 120)])
def test_a_platform_carries_to_and_fro_without_shiver_or_slip(to, speed):
    rows, length = play(world(SKY, entities=[platform(to=to, speed=speed)]), "400"), math.hypot(*to)
    for step, row in enumerate(rows, 1):
        share = 1 - abs(speed * step / length % 2 - 1)
        assert (row.x, row.y) == approx((336 + to[0] * share, 320 + to[1] * share), abs=1e-6)
        assert (row.on_ground, row.events) == (True, [])


def test_a_platform_carries_round_an_orbit():
    orbiting = platform(left=172, radius_x=100, radius_y=50, speed=4)
    for step, row in enumerate(play(world(SKY, entities=[orbiting]), "400"), 1):
        angle = 4 * step / 100
        assert (row.x, row.y) == approx(
            (236 + 100 * math.cos(angle), 320 - 50 * math.sin(angle)), abs=2e-4
        )
        assert (row.on_ground, row.events) == (True, [])


def test_a_platform_goes_round_a_polygon():
    square = ((0, 0), (60, 0), (60, 60), (0, 60), (0, 0))
    rows = play(world(SKY, entities=[entity(1, "platform", 272, 320, 128, 16, square)]), "150")
    assert [(row.x - 336, row.y - 320) for row in rows[29::30]] == [*square[1:], (60, 0)]


@pytest.mark.parametrize("to", [(0, -200), (0, 200), (200, 0), (-100, 100)])
@pytest.mark.parametrize(("key", "way"), [("right", 1), ("left", -1)])
def test_the_seam_between_two_platforms_is_walked_like_one(to, key, way):
    pair = [platform(to=to), platform(2, 272 + 128 * way, to=to)]
    rows = play(world(SKY, {"body.seam_height": 0}, "classic", entities=pair), f"70 {key}")
    assert (events(rows), all(row.on_ground for row in rows)) == ([], True)
    assert rows[-1].x == approx(336 + 140 * way + to[0] * 140 / math.hypot(*to))


def test_walking_from_a_platform_onto_still_ground_has_no_hop_and_no_drag():
    shore = [*SKY[:10], " " * 13 + "#" * 27, *SKY[11:]]
    rows = play(
        world(shore, preset="classic", entities=[platform(to=(16, 0), speed=0.5)]), "60 right; 40"
    )
    assert (events(rows), all(row.on_ground for row in rows)) == ([], True)
    assert len({row.x for row in rows[60:]}) == 1


def test_a_platform_that_sinks_past_the_ground_leaves_the_player_on_it():
    rows = play(world([*SKY[:12], "#" * 40], entities=[platform(to=(0, 200))]), "90")
    assert (rows[-1].y, events(rows)) == (384, [])


def test_jumping_off_keeps_the_platforms_speed_so_a_jump_in_place_lands_in_place():
    rows = play(world(SKY, entities=[platform(to=(600, 0), speed=3)]), "5; 70 jump")
    assert rows[20].vx == 3
    assert (rows[-1].x, rows[-1].on_ground) == (approx(336 + 3 * 75), True)


def test_a_rising_platform_adds_its_speed_to_a_jump():
    rows = play(world(SKY, entities=[platform(to=(0, -300), speed=3)]), "5; 1 jump")
    assert rows[-1].vy == -9.3


@pytest.mark.parametrize("speed", [2, 150])
def test_a_platform_pushes_and_never_passes_through(speed):
    ram = entity(1, "platform", 200, 280, 8, 40, ((0, 0), (600, 0)), speed=speed)
    rows = play(world([*SKY[:10], "#" * 40], entities=[ram]), f"{600 // speed}")
    assert (rows[-1].x, events(rows)) == (approx(808 + 12), [])


@pytest.mark.parametrize(
    ("picture", "mover"),
    [
        ([*SKY[:5], "#" * 40, *SKY[6:]], platform(to=(0, -300))),
        ([*SKY[:10], "#" * 40], platform(top=200, to=(0, 120))),
        ([*SKY[:9], " " * 10 + "S #", "#" * 40], platform(left=150, top=290, to=(200, 0))),
    ],
    ids=["against a ceiling", "against a floor", "against a wall"],
)
def test_being_squeezed_is_a_crush_even_with_rings_and_never_a_warp(picture, mover):
    level = world(picture, entities=[mover])
    level.rings = 9
    rows = play(level, "80")
    alive = rows[: rows.index(first(rows, "die")) + 1]
    places = [FEET] + [(row.x, row.y) for row in alive]
    assert max(map(math.dist, places, places[1:])) <= 2 + 1e-6


def test_a_one_way_platform_lifts_from_below_the_feet_and_never_crushes():
    lift = platform(to=(0, -300), one_way=True)
    rows = play(world([*SKY[:5], "#" * 40, *SKY[6:]], entities=[lift]), "50")
    assert (min(row.y for row in rows), events(rows, "die")) == (192 + 44, [])


def test_a_wall_scrapes_a_rider_off_without_harm():
    rows = play(
        world([*SKY[:9], " " * 10 + "S  #", *SKY[10:]], entities=[platform(to=(400, 0))]), "90"
    )
    assert (max(row.x for row in rows), rows[-1].on_ground, events(rows, "die")) == (404, False, [])


@pytest.mark.parametrize("way", [(-300, 0), (0, -300)])
def test_being_turned_back_never_undoes_a_platform_s_push_so_is_no_crush(way):
    """One pushes the player left onto spikes, and one lifts them up into spikes."""
    left, top = (150, 96) if way[0] else (96, 128)
    platform = entity(9, "platform", left, top, 64, 32, ((0, 0), way), speed=3)
    picture = ["        ", "   ^    ", "        ", " ^ S    ", "### ####" if way[1] else "########"]
    level = world(picture, entities=[platform])
    level.rings = 1
    for _ in range(60):
        if "hurt" in level.step():
            break
    box, player = level.stage.entities[9].box_at(level.stage, level.steps), level.player
    assert level.events == ["hurt"]
    assert player.y == box.top if way[1] else player.x + 12 == box.left
