import json
from pathlib import Path

import pygame
import pytest
from pytest import approx  # noqa: PT013

from game.sim.physics.geometry import Box
from game.sim.physics.shapes import Shape
from tests.drawn import events, play, world


def measured(skid, *flags):
    return json.loads(skid("measure", "--json", *flags).out)


def test_the_figures_are_those_of_the_rules(skid):
    steps = {
        "time_to_threshold": 100,
        "time_to_top_speed": 200,
        "coast_time": 150,
        "skid_time": 38,
        "time_to_apex": 33,
        "jump_time": 57,
    }
    pixels = {
        "distance_to_threshold": 505,
        "distance_to_top_speed": 2515,
        "coast_distance": 2235,
        "skid_distance": 547.6,
    }
    pixels |= {"jump_height": 108.9, "tap_height": 6.5 + 11, "jump_length_at_top_speed": 57 * 30}
    wanted = {name: n / 60 for name, n in steps.items()} | {
        name: n / 32 for name, n in pixels.items()
    }
    wanted["top_speed"] = 30 * 60 / 32
    figures = measured(skid)
    assert {name: figures[name] for name in wanted} == approx(wanted, abs=1e-4)


@pytest.mark.parametrize(("more", "crossed"), [(-0.5, True), (0.5, False)])
def test_the_widest_gap_is_crossed_and_a_wider_one_is_not(skid, more, crossed):
    gap = measured(skid)["gap_standing"] * 32 + more
    banks = [
        Shape(Box(*sides).corners()) for sides in ((0, 32, 4.001, 300), (4 + gap, 32, 640, 300))
    ]
    rows = play(world(["S" + " " * 19, *[""] * 9], shapes=banks), "70 right jump")
    assert events(rows, "jump", "land") == ["jump", "land"][: 1 + crossed]


@pytest.mark.parametrize(
    "wants",
    [
        {"jump_height": 4, "time_to_top_speed": 2},
        {"jump_height": 3, "jump_time": 0.6, "skid_distance": 9},
        {"top_speed": 20, "jump_height": 3, "time_to_apex": 0.4, "jump_time": 0.65},
    ],
)
def test_want_prints_a_config_that_gives_those_results(skid, wants):
    status, out, _ = skid("measure", *(f"--want={name}={value}" for name, value in wants.items()))
    Path("wanted.toml").write_text(out)
    figures = measured(skid, "--config", "wanted.toml")
    assert (status, {name: figures[name] for name in wants}) == (0, approx(wants, rel=0.01))


def test_what_cannot_be_had_is_said_and_a_misspelt_figure_gets_the_nearest(skid):
    status, _, err = skid("measure", "--want", "tap_height=9")
    assert (status, "no constants were found" in err) == (1, True)
    assert "jump_height?" in skid("measure", "--want", "jump_hieght=4").err


@pytest.mark.parametrize(
    ("flags", "never"),
    [
        ("--preset=topdown", "jump_height"),
        ("--set=run.deceleration=0", "coast_time"),
        ("--set=air.gravity=0", "gap_standing"),
    ],
)
def test_what_never_happens_is_null_and_the_plot_is_still_drawn(skid, flags, never):
    assert measured(skid, flags, "--plot", "plot.png")[never] is None
    assert pygame.image.load("plot.png").size == (1280, 960)


@pytest.mark.parametrize("flag", ["--set=run.top_speed=5.2", "--preset=precise", "--config=a.toml"])
def test_what_want_prints_stands_alone_and_o_writes_the_same(skid, flag):
    Path("a.toml").write_text("run.top_speed = 12\nrun.walk_speed = inf")
    out = skid("measure", flag, "--want", "time_to_top_speed=0.9", "-o", "wanted.toml").out
    assert Path("wanted.toml").read_bytes() == out.encode()
    assert measured(skid, "--config", "wanted.toml")["time_to_top_speed"] == approx(0.9, abs=0.01)


def test_a_moves_figures_are_given_only_while_it_is_on(skid):
    assert "flip_height_at_top_speed" not in measured(skid)
    figures = measured(skid, "--preset=stunts", "--set=jump.air_jumps=1")
    # A rise from a speed v under a gravity of 0.2 is v (v + 0.2) / 0.4 px.
    rises = {"flip_height_at_threshold": 9, "flip_height_at_top_speed": 14, "kick_height": 6.5}
    wanted = {name: v * (v + 0.2) / 0.4 / 32 for name, v in rises.items()}
    wanted["air_jump_height"] = 2 * wanted["kick_height"]
    wanted["slide_distance"] = (30**2 - 5**2) / (2 * 0.05) / 32
    wanted["rev_time_to_top_speed"] = (24 + 2 + (30 - 12) / 0.2) / 60
    assert {name: figures[name] for name in wanted} == approx(wanted, rel=0.005)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("flip_height_at_top_speed", 12),
        ("turn_time", 2.1),
        ("rev_time_to_top_speed", 1.5),
        ("kick_height", 5),
        ("slide_speed_downhill", 25),
        ("dive_length", 41),
    ],
)
def test_want_takes_a_moves_figure(skid, name, value):
    assert skid("measure", "--preset=stunts", f"--want={name}={value}", "-o", "w.toml").status == 0
    assert measured(skid, "--config", "w.toml")[name] == approx(value, rel=0.012)


def test_wanting_a_figure_of_a_move_that_is_off_names_its_key(skid):
    status, _, err = skid("measure", "--want", "kick_height=4")
    assert (status, "wall.jump_speed is 0" in err) == (2, True)


def test_a_dash_reaches_as_far_as_its_speed_and_its_steps_say(skid):
    figures = measured(skid, "--set=dash.speed=16", "--set=dash.steps=8", "--set=dash.keep=0")
    assert figures["dash_reach"] == 16 * 8 / 32
    assert figures["dash_height"] == approx((108.9 + 16 * 8) / 32, abs=0.02)
    assert "dash_reach" not in measured(skid)
