import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.geometry import Box
from game.sim.physics.shapes import Shape
from tests.drawn import events, first, play, world

FLAT = ["", "", "", "", "", "   S", "########"]
FLOOR = 192
LEDGE = ["S", "##" + " " * 30, *[""] * 20]


def block(left, top, right, bottom):
    return [Shape(Box(left, top, right, bottom).corners())]


def test_a_held_jump_rises_109_px_lasts_57_steps_and_never_repeats():
    rows = play(world(FLAT), "200 jump")
    assert FLOOR - min(row.y for row in rows) == approx(108.9)
    assert (rows.index(first(rows, "land")) + 1, events(rows)) == (57, ["jump", "land"])


def test_letting_go_cuts_the_rise_unless_that_is_turned_off():
    assert play(world(FLAT), "2 jump; 1")[-1].vy == -1.8
    assert play(world(FLAT, {"jump.cut_speed": "inf"}), "2 jump; 1")[-1].vy == -5.9


@pytest.mark.parametrize(("allowed", "late", "works"), [(6, 6, True), (6, 7, False), (0, 1, False)])
def test_a_jump_still_works_just_after_a_ledge(allowed, late, works):
    cliff = world(LEDGE, {"jump.coyote_steps": allowed})
    while cliff.player.on_ground:
        play(cliff, "1 right")
    assert ("jump" in events(play(cliff, f"{late - 1}; 1 jump"))) is works


def test_there_is_no_second_jump_in_the_air():
    assert events(play(world(FLAT), "1 jump; 1; 1 jump"), "jump") == ["jump"]


@pytest.mark.parametrize(("allowed", "early", "kept"), [(6, 6, True), (6, 7, False), (0, 0, False)])
def test_a_jump_pressed_just_before_landing_is_kept(allowed, early, kept):
    landing = 57
    inputs = f"40 jump; {landing - early - 41}; 20 jump"
    rows = play(world(FLAT, {"jump.buffer_steps": allowed}), inputs)
    assert ("jump" in rows[landing].events) is kept


def test_a_fall_doubles_gravity_up_to_the_fastest_fall():
    speeds = [row.vy for row in play(world(["S", *[""] * 60]), "60")]
    assert (speeds[:3], max(speeds)) == ([0.2, 0.6, 1], 16)


@pytest.mark.parametrize(("overlap", "slides"), [(8, True), (8.5, False)])
def test_a_head_that_clips_a_corner_slides_past(overlap, slides):
    rows = play(world(FLAT, shapes=block(124 - overlap, 64, 200, 96)), "30 jump")
    assert rows[-1].x == (112 - overlap if slides else 112)
    assert events(rows, "bump") == ([] if slides else ["bump"])


@pytest.mark.parametrize(
    ("height", "correction", "pops"), [(8, 8, True), (8.5, 8, False), (4, 0, False), (2, 0, True)]
)
def test_feet_that_clip_a_ledge_pop_onto_it(height, correction, pops):
    step = block(140, FLOOR - height, 256, FLOOR)
    last = play(world(FLAT, {"body.corner_correction": correction}, shapes=step), "30 right")[-1]
    assert (last.x, last.y) == ((158.5, FLOOR - height) if pops else (128, FLOOR))


def test_a_fall_below_the_map_is_a_death_and_play_resumes_within_a_second():
    rows = play(world(["S", "##   "]), "50 right; 90")
    died, resumed = (rows.index(first(rows, event)) for event in ("die", "respawn"))
    assert 0 < resumed - died < 60
    assert (rows[resumed].x, rows[resumed].y, rows[resumed].on_ground) == (16, 32, True)


def test_restart_begins_the_level_anew_once_for_each_press():
    level = world(["S o", "####"])
    play(level, "40 right")
    rows = play(level, "3 restart")
    assert (events(rows), rows[0].x, rows[0].rings, level.clock) == (["restart"], 16, 0, 2)
