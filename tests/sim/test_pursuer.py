"""The machine of a chase."""

import pytest

from game.sim.stage import Stage
from tests import drawn
from tests.drawn import entity, events, play

FLOOR = 256
STRAIGHT = ((0, 0), (9000, 0))


def chase(path=STRAIGHT, settings=None, **properties):
    """It starts at x = 128, the player at 656, the switch at 720, and a checkpoint is at 3216."""
    picture = [*[" " * 400] * 7, ("S".rjust(21) + "C".rjust(80)).ljust(400), "#" * 400]
    machine = entity(8, "pursuer", 0, 64, 256, 192, path, **{"signal": "go"} | properties)
    lever = entity(9, "switch", 720, 0, 8, FLOOR, signal="go")
    world = drawn.world(picture, settings, entities=[machine, lever])
    return world, lambda: world.box_of(world.stage.entities[8]).centre[0]


def test_it_waits_for_its_signal():
    world, place = chase()
    assert (events(play(world, "300"), "pursuer"), place()) == ([], 128)


def test_with_no_signal_it_roars_at_once_then_moves_at_its_speed_and_kills_despite_rings():
    world, place = chase(signal="")
    world.rings = 5
    assert events(play(world, "90"), "pursuer") == ["pursuer"]
    assert place() == 128
    play(world, "10")
    assert place() == 128 + 10 * 6
    assert events(play(world, "60"), "hurt", "die") == ["die"]


def test_it_does_nothing_to_a_player_whom_nothing_harms():
    world, _ = chase(settings={"hurt.harmless": True}, signal="")
    assert "die" not in events(play(world, "300"))


def test_it_keeps_within_range_of_a_fast_player_and_never_catches_them():
    world, place = chase()
    assert "die" not in events(play(world, "330 right"))
    assert world.player.vx == 30
    assert 600 < world.player.x - place() < 700


def test_after_a_death_it_starts_behind_the_checkpoint_and_leaves_two_seconds():
    world, place = chase()
    play(world, "230 right")
    world.kill()
    assert "pursuer" in events(play(world, "37"))
    assert world.player.x == 3216
    assert 640 <= 3216 - place() <= 672
    assert "die" not in events(play(world, "120"))
    assert "die" in events(play(world, "60"))


def test_a_copy_and_a_reload_go_on_with_the_chase_alike():
    world, place = chase()
    play(world, "200 right")
    twins = world.copy(), world.moved_to(Stage(world.stage.level, world.stage.config))
    rows = play(world, "60 right")
    for twin in twins:
        assert play(twin, "60 right") == rows
        assert twin.box_of(twin.stage.entities[8]).centre[0] == place()


def test_on_a_path_that_doubles_back_it_still_restarts_out_of_range():
    world, place = chase(((0, 0), (3400, 0), (3400, 6), (0, 6)))
    play(world, "230 right")
    world.kill()
    play(world, "37")
    assert abs(3216 - place()) >= 640


@pytest.mark.parametrize("path", [((0, 0), (2000, 0)), ((0, 0), (2000, 0), (2000, 0))])
def test_it_crashes_at_the_end_of_its_path_and_is_then_harmless(path):
    world, place = chase(path)
    assert events(play(world, "200 right; 220 left"), "slam", "die") == ["slam"]
    assert world.player.x < place() == 2128
