"""The tortoise: each round has one move that hits him, and a route beats him."""

from functools import cache
from itertools import groupby
from pathlib import Path

import pytest
from pygame import Surface

from game.art import sprites
from game.loading.loader import Options, load_unchecked
from game.replay import read_inputs
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.check import check
from game.view.ui import hud
from game.view.world_view import WorldView
from tests.drawn import events, play

ARENA = Path(__file__).parents[1] / "data" / "arena" / "arena.tmx"
FLOOR, MIDDLE = 576, 864
OUTCOMES = "boss_hit", "boss_beaten", "clank", "hurt", "die"


@cache
def run():
    """The world after each step of the stored route."""
    worlds = [World(load_unchecked(str(ARENA), Options()).stage)]
    for keys in read_inputs(ARENA.with_suffix(".inputs")):
        worlds.append(worlds[-1].copy())
        worlds[-1].step(keys)
    return worlds


def boss(world):
    return next(each for each in world.stage.entities.values() if each.kind == "boss")


def fight(world):
    return boss(world).fight(world)


def during(move, age=0):
    """A world that far into his first move of this name, and where he is."""
    start = next(each for each in run() if fight(each).move == move).copy()
    start.put_player(100, FLOOR)
    start.player.vx = 0
    if age:
        play(start, str(age))
    return start, boss(start).where(start).centre[0]


def outcome(world, x, y, vx, inputs):
    world.put_player(x, y)
    world.player.vx, world.player.vy, world.rings = vx, 0, 0
    return events(play(world, inputs), *OUTCOMES)[:1]


def inwards(x):
    return (1, "right", "left") if x < MIDDLE else (-1, "left", "right")


def test_check_finds_nothing_in_the_arena():
    report = check(str(ARENA), Options())
    assert (report.errors, report.warnings) == ([], [])


def test_the_route_hits_him_with_three_different_moves_and_finishes():
    hits = [i for i, world in enumerate(run()) if {"boss_hit", "boss_beaten"} & {*world.events}]
    poses = [run()[i - 1].player.pose or run()[i].player.pose for i in hits]
    assert poses[:2] == ["slide", "dive"]
    assert {"flip", "kick"} & {each for world in run()[hits[1] : hits[2]] for each in world.events}
    assert (run()[-1].finished, run()[-1].deaths) == (True, 0)


def test_his_signal_is_raised_only_once_he_has_fallen():
    raised = [bool(world.signals) for world in run()]
    last_hit = next(i for i, world in enumerate(run()) if "boss_beaten" in world.events)
    assert raised.index(True) == last_hit + 130
    assert all(raised[last_hit + 130 :])


def test_he_waits_until_the_player_comes():
    world = run()[0].copy()
    assert events(play(world, "400"), "alarm") == []


@pytest.mark.parametrize(("keys", "result"), [(" down", "boss_hit"), ("", "die")])
def test_a_slide_hits_him_as_he_rams_and_a_sprint_does_not(keys, result):
    world, x = during("ram")
    way, _, towards = inwards(x)
    assert outcome(world, x + way * 400, FLOOR, -way * 12, f"30 {towards}{keys}") == [result]


def test_a_slide_passes_under_him_as_he_winds_up():
    world, x = during("aim")
    way, _, towards = inwards(x)
    assert outcome(world, x + way * 100, FLOOR, -way * 12, f"15 {towards} down") == []


def test_a_dive_onto_his_points_hurts():
    world, x = during("aim")
    assert outcome(world, x, FLOOR - 200, 0, "1; 20 down") == ["die"]


@pytest.mark.parametrize(("inputs", "result"), [("1; 20 down", "boss_hit"), ("30", "clank")])
def test_a_dive_hits_him_while_he_is_stuck_and_a_stomp_bounces(inputs, result):
    world, x = during("stuck", 10)
    assert outcome(world, x, FLOOR - 109, 0, inputs) == [result]


@pytest.mark.parametrize(("inputs", "result"), [("60", ["die"]), ("15; 45 jump", [])])
def test_his_landing_sends_a_wave_that_must_be_jumped(inputs, result):
    world, x = during("stuck")
    assert outcome(world, x + inwards(x)[0] * 220, FLOOR, 0, inputs) == result


def test_his_bombs_hurt():
    world, x = during("sweep")
    assert outcome(world, x + inwards(x)[0] * 96, FLOOR, 0, "90") == ["die"]


def test_a_jump_does_not_reach_him_as_he_gloats_and_a_flip_does():
    world, x = during("hover")
    way, back, towards = inwards(x)
    assert outcome(world.copy(), x, FLOOR, 0, "60 jump") == []
    flip = f"3 {back}; 50 jump"
    assert outcome(world, x + way * 40, FLOOR, -way * 11, f"1 {towards}; {flip}") == ["boss_beaten"]


@pytest.mark.parametrize(("move", "hits"), [("ram", 0), ("hop", 1), ("sweep", 2)])
def test_after_a_death_he_waits_again_and_keeps_his_hits(move, hits):
    world, _ = during(move, 5)
    world.kill()
    play(world, "40")
    assert (fight(world).move, fight(world).hits) == ("wait", hits)
    assert "respawn" not in events(play(world, "60 right"))
    assert (fight(world).move, fight(world).hits) == ("retreat", hits)


def test_a_death_as_he_falls_does_not_take_the_win_away():
    world, _ = during("fall")
    world.kill()
    play(world, "140")
    assert world.signals == {"beaten"}


def test_a_reload_leaves_the_fight_as_it_was():
    world, _ = during("hop", 20)
    reloaded = world.moved_to(Stage(world.stage.level, world.stage.config))
    assert fight(reloaded) == fight(world)
    assert play(reloaded, "100") == play(world, "100")


def test_a_search_has_few_states_of_his_to_tell_apart():
    assert len({world.progress() for world in run()}) <= 9


def test_the_hud_counts_his_hits_and_the_whole_fight_can_be_drawn():
    view, frame, rows = (
        WorldView(load_unchecked(str(ARENA), Options())),
        Surface((1280, 720), depth=32),
        [],
    )
    for world in run()[1:]:
        view.update(world, world.events)
        if world.steps % 20 == 0:
            view.draw(frame, world)
            rows.append(hud.row(world).count(sprites.picture("shell")))
    assert [shells for shells, _ in groupby(rows)] == [0, 3, 2, 1, 0]
