"""The race against the Tortoise."""

import pygame
import pytest

from game.api import Box, Input
from game.loading.loader import Options, load_unchecked
from game.sim.fingerprint import level_hash
from game.sim.world import World
from game.view.world_view import WorldView
from tests import drawn

FLOOR, END, RIVAL = 384, 19_000, 91
FIELD = [*[" " * 620] * 11, "  S".ljust(END // 32) + "G", "#" * 620]
LINE = f"200,280 6000,280 6100,{FLOOR} 6200,280 {END},280"
RAMP = '<object id="70" type="solid" x="2968" y="384"><polygon points="0,0 64,-32 64,0"/></object>'
RUN, WALK = Input(right=True), Input(right=True, walk=True)


def race(tmp_path, bronze=30, line=LINE, more="", **properties):
    given = {"machine": "balloon", "trouble": "", "path": 90} | properties
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in given.items())
    objects = f'<object id="90" x="0" y="0"><polyline points="{line}"/></object>{more}'
    objects += f'<object id="{RIVAL}" type="rival" x="200" y="280">'
    objects += f"<properties>{listed}</properties></object>"
    times = f'<property name="bronze" value="{bronze}"/>' if bronze else ""
    return load_unchecked(drawn.write_tmx(tmp_path / "m.tmx", FIELD, objects, times), Options())


def started(loaded):
    return World(loaded.stage), loaded.stage.entities[RIVAL]


def place(rival, world):
    return rival.course(world.stage).point_at(rival.sighting(world).along)


@pytest.mark.parametrize("keys", [RUN, WALK, Input()], ids=["quick", "slow", "idle"])
def test_he_reaches_the_goal_at_the_bronze_time_and_no_sooner(tmp_path, keys):
    world, rival = started(race(tmp_path, bronze=20))
    xs = []
    for _ in range(20 * 60):
        world.step(keys)
        xs.append(place(rival, world)[0])
    assert max(xs[:-1]) < xs[-1] == END
    assert xs == sorted(xs)


@pytest.mark.parametrize("keys", [RUN, WALK], ids=["quick", "slow"])
def test_he_is_in_view_for_half_of_a_run(tmp_path, keys):
    loaded = race(tmp_path)
    (world, rival), view, seen = started(loaded), WorldView(loaded), []
    for _ in range(600):
        view.update(world, world.step(keys))
        is_there = view.camera.area().overlaps(Box.around([place(rival, world)]))
        seen.append(is_there and rival.sighting(world).out < 0.5)
    assert sum(seen) > 300


def test_the_winner_is_whoever_the_bronze_medal_says(tmp_path):
    world, _ = started(race(tmp_path))
    while not world.finished:
        world.step(RUN)
    steps = world.clock
    for par, words in ((steps, "You beat the Tortoise by 0.00 s"), (steps - 30, "won by 0.50 s")):
        world, rival = started(race(tmp_path, bronze=f"{par / 60:.4f}"))
        drawn.play(world, f"{steps + 99} right")
        assert words in rival.verdict(world)[0]


def test_medal_times_his_machine_and_his_lines_change_no_hash_and_no_run(tmp_path):
    one = race(tmp_path, bronze=2, trouble="glue")
    other = race(tmp_path, bronze=90, trouble="glue", machine="mole", lines="Ha|Ho")
    assert level_hash(one.stage.level) == level_hash(other.stage.level)
    assert level_hash(one.stage.level) != level_hash(race(tmp_path).stage.level)
    runs = [drawn.play(World(each.stage), "800 right") for each in (one, other)]
    assert runs[0] == runs[1]
    assert "glue" in drawn.events(runs[0])


@pytest.mark.parametrize("keys", [RUN, WALK], ids=["quick", "slow"])
def test_trouble_is_on_its_target_half_a_second_before_the_player(tmp_path, keys):
    world, _ = started(race(tmp_path, trouble="tacks"))
    while not world.spawned.by_id:
        world.step(keys)
    (tacks,), thrown_at = world.spawned.by_id.values(), world.steps
    assert tacks.box.feet == pytest.approx((6100, FLOOR), abs=0.1)
    while "die" not in world.step(keys):
        assert world.player.x < 6200
    assert world.steps - thrown_at >= 30


@pytest.mark.parametrize(("trouble", "event"), [("glue", "glue"), ("barrel", "bowl")])
def test_a_sprinter_survives_glue_and_a_barrel(tmp_path, trouble, event):
    rows = drawn.play(started(race(tmp_path, trouble=trouble))[0], "400 right")
    assert drawn.events(rows, event, "die") == [event]
    assert drawn.first(rows, event).vx == (15 if trouble == "glue" else 30)


def test_after_a_death_he_is_just_ahead_and_throws_his_trouble_again(tmp_path):
    post = f'<object id="80" type="checkpoint" x="4000" y="{FLOOR}"><point/></object>'
    world, rival = started(race(tmp_path, trouble="tacks", more=post))
    while "respawn" not in world.step(RUN):
        pass
    assert 0 < place(rival, world)[0] - world.player.x < 400
    assert drawn.events(drawn.play(world, "200 right"), "trouble", "die") == ["trouble", "die"]


def test_his_words_never_hold_or_shield_the_player(tmp_path):
    world, rival = started(race(tmp_path, lines="Ready?|Steady"))
    world.step(Input(up=True))
    assert (rival.sighting(world).words, world.player.speech) == ("Ready?", None)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ({}, None),
        ({"machine": "baloon"}, 'no machine "baloon"'),
        ({"trouble": "Glue, nails"}, 'no trouble "nails"'),
        ({"lines": "a" * 33}, "nobody can read"),
        ({"bronze": None}, "no bronze time"),
        ({"path": 0}, "no path"),
        ({"line": f"{END},280 200,280"}, "does not end at a goal"),
        ({"line": " ".join(f"{x},{FLOOR}" for x in (*range(0, 900, 99), END))}, "on the floor"),
        ({"line": f"200,280 3000,368 {END},280", "trouble": "glue", "more": RAMP}, "on a slope"),
        ({"line": f"200,280 400,{FLOOR} {END},280", "trouble": "glue"}, "within 12 tiles"),
    ],
)
def test_a_slip_gets_one_warning_and_the_level_still_plays(tmp_path, slip, words):
    loaded = race(tmp_path, **slip)
    (world, rival), view = started(loaded), WorldView(loaded)
    assert [words in each for each in rival.warnings(loaded.stage)] == [True] * bool(words)
    for _ in range(30):
        view.update(world, world.step(RUN))
    view.draw(pygame.Surface((1280, 720), depth=32), world)


def test_another_games_rival_stays_scenery(tmp_path):
    assert RIVAL not in race(tmp_path, machine="").stage.entities
