"""The fight on the move."""

import pytest

from game.api import Input
from tests import drawn
from tests.drawn import entity

FLOOR, START, LAP = 640, 400, 5000
END = START + 2 * LAP + 2000
FIELD = [*[" " * 480] * 19, " " * 12 + "S", "#" * 480]
# Each move, and how far before the place where he is met it is begun.
MOVES = {
    "slide": (800, "36 right down"),
    "dive": (950, "26 right jump; 12 right down"),
    "flip": (190, "5 left; 30 jump"),
}


def fight(move, preset="acrobat", others=(), **properties):
    given = {"move": move, "hits": 1, "chances": 2, "trouble": ""} | properties
    ship = entity(50, "flagship", 600, 300, 256, 128, ((START, FLOOR), (END, FLOOR)), **given)
    world = drawn.world(FIELD, preset=preset, entities=(ship, *others))
    return world, world.stage.entities[50]


def run_to(world, x):
    events = []
    while world.player.x < x and not world.player.dead:
        events += world.step(Input(right=True))
    return events


def attempt(world, move, lap=0):
    early, keys = MOVES[move]
    run_to(world, START + (lap + 0.86) * LAP - early)
    return drawn.events(drawn.play(world, keys))


@pytest.mark.parametrize("weakness", MOVES)
@pytest.mark.parametrize("move", MOVES)
def test_only_the_move_that_he_is_open_to_hits_him(weakness, move):
    assert ("boss_hit" in attempt(fight(weakness)[0], move)) == (move == weakness)


def test_he_closes_before_a_walker_reaches_him():
    world, _ = fight("slide")
    events = drawn.events(drawn.play(world, "1100 right walk"))
    assert "alarm" in events
    assert not {"boss_hit", "hurt", "die"} & {*events}


def test_a_miss_leaves_the_next_chance_and_then_the_road_is_open():
    world, _ = fight("flip", last=True)
    assert "boss_hit" in attempt(world, "flip", lap=1)
    assert "boss_beaten" in run_to(world, END + 1000)
    assert not world.deaths


def test_running_out_of_chances_loses_and_his_wounds_outlast_that():
    world, ship = fight("slide", hits=2, others=[entity(51, "ring", 9000, FLOOR - 32, 32, 32)])
    attempt(world, "slide")
    assert [e for e in run_to(world, END + 1000) if e in ("ray", "die")] == ["ray", "die"]
    drawn.play(world, "40")
    assert (ship.fight(world).hits, ship.fight(world).opened) == (1, 0)
    attempt(world, "slide")
    assert "die" not in run_to(world, END + 1000)


def test_a_miss_that_leaves_too_few_chances_loses_at_once():
    world, _ = fight("flip", hits=2)
    assert "die" in run_to(world, START + 1.5 * LAP)


def test_he_throws_more_trouble_in_each_lap():
    world, _ = fight("flip", trouble="barrel")
    assert [run_to(world, START + n * LAP).count("bowl") for n in (0.8, 1.8)] == [1, 2]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ({"move": "Dive "}, None),
        ({"move": "stomp"}, 'no move "stomp"'),
        ({"move": "flip", "preset": "default"}, "without the flip"),
        ({"move": "dive", "hits": 3}, "more hits"),
        ({"move": "dive", "chances": 3}, "16400 px wide"),
        ({"move": "dive", "trouble": "nails"}, 'no trouble "nails"'),
    ],
)
def test_a_slip_gets_one_warning(slip, words):
    world, ship = fight(**slip)
    assert [words in each for each in ship.warnings(world.stage)] == [True] * bool(words)
