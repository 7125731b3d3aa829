"""The chase, and the scenery that it brings down."""

import pytest

from game.api import Input, load_world
from game.loading.catalogue import route_path
from game.loading.loader import load
from game.replay import read_inputs
from game.view.world_view import WorldView
from tests import drawn
from tests.drawn import entity

FLOOR, END = 640, 12_000
FIELD = [*[" " * 500] * 19, " " * 25 + "S", "#" * 500]


def chase(*others, **properties):
    drill = entity(50, "big_drill", 76, FLOOR - 260, 440, 260, ((END, FLOOR),), **properties)
    world = drawn.world(FIELD, preset="acrobat", entities=(drill, *others))
    return world, world.stage.entities[50]


def test_it_keeps_up_with_a_sprinter_and_never_catches_him():
    world, drill = chase()
    for _ in range(400):
        assert "die" not in world.step(Input(right=True))
        assert world.player.x - world.box_of(drill).right <= 300 + 30  # its range, and one step


@pytest.mark.parametrize("keys", ["290", "440 right walk", "220 right; 180 left"])
def test_slowing_down_loses(keys):
    assert "die" in drawn.events(drawn.play(chase()[0], keys))


def test_someone_who_stands_still_has_four_seconds():
    assert "die" not in drawn.events(drawn.play(chase()[0], "240"))


def test_it_cannot_be_jumped():
    spring = entity(51, "spring", 800, FLOOR - 32, 32, 32, speed=20)
    assert "die" in drawn.events(drawn.play(chase(spring)[0], "300 left"))


def test_after_a_death_it_starts_its_range_behind_the_checkpoint():
    world, drill = chase(entity(51, "checkpoint", 3000, 0, 32, FLOOR))
    drawn.play(world, "220 right")
    while "respawn" not in world.step():
        pass
    assert world.player.x - world.box_of(drill).right == 300


def test_it_smashes_what_it_reaches_and_nothing_ahead():
    props = [entity(n, "drill_fodder", x, 440, 200, 200) for n, x in ((51, 2000), (52, 9000))]
    world, _ = chase(*props)
    drawn.play(world, "300 right")
    assert [world.is_removed(world.stage.entities[n]) for n in (51, 52)] == [True, False]


def test_a_flip_at_its_end_wrecks_it_and_the_blast_throws_the_player_on():
    world, drill = chase()
    while world.player.x < END - 600:
        world.step(Input(right=True))
    rows = drawn.play(world, "4 left; 10 left jump; 80")
    assert drawn.events(rows, "die", "boss_beaten") == ["boss_beaten"]
    assert drawn.first(rows, "boss_beaten").vx > 20
    assert drill.is_wrecked(world)


def test_a_rockfall_waits_for_the_player_and_then_is_a_wall():
    rock = entity(51, "rockfall", 3000, 0, 64, 128, drop=512, range=1000, from_sky=True)
    world = drawn.world(FIELD, entities=(rock,))
    rows = drawn.play(world, "260 right")
    assert 2000 - 12 <= drawn.first(rows, "crack").x < 2000 + 60
    assert rows[-1].x == 3000 - 12


def test_slips_are_warned_of():
    world, drill = chase(speed=50)
    assert ["any speed" in each for each in drill.warnings(world.stage)] == [True]
    stage = drawn.world(FIELD, entities=(entity(50, "big_drill", 0, 0, 440, 260),)).stage
    assert ["nowhere" in each for each in stage.entities[50].warnings(stage)] == [True]


def test_it_is_in_view_all_along_the_campaigns_chase():
    world, view = load_world("chase"), WorldView(load("chase"))
    (drill,) = (each for each in world.stage.entities.values() if each.kind == "big_drill")
    for keys in read_inputs(route_path("chase")):
        world.step(keys)
        view.camera.follow(world)
        if not drill.is_wrecked(world):
            assert view.camera.area().padded(-100, 0).overlaps(world.box_of(drill))
    assert drill.is_wrecked(world)
