from game.sim.world import World
from game.tools.playtest.checkpoints import deadly_checkpoints
from game.tools.playtest.route import Route
from game.tools.playtest.traps import traps
from tests.drawn import entity
from tests.levels import bundled
from tests.tools.playtest.planted import found, route_on

OVER_THE_WELL = "60 right; 57 right jump; 120 right"


def well(depth, floor="    "):
    """A jump rises 3.4 tiles."""
    walls = ["#" * 9 + "    " + "#" * 20] * (depth - 1)
    return [*[""] * 4, "S" + " " * 30 + "G", *walls, "#" * 9 + floor + "#" * 20, "#" * 33]


def test_a_well_too_deep_to_jump_out_of_is_one_trap():
    (finding,) = found(traps, route_on(well(5), OVER_THE_WELL))
    assert (finding.kind, finding.y) == ("trap", 320)
    assert 9 * 32 < finding.x < 13 * 32


def test_a_well_that_can_be_jumped_out_of_is_no_trap():
    assert not found(traps, route_on(well(3), OVER_THE_WELL))


def test_a_well_with_a_spring_is_no_trap():
    assert not found(traps, route_on(well(5, "   J"), OVER_THE_WELL))


def test_a_well_with_spikes_to_die_on_is_no_trap():
    assert not found(traps, route_on(well(5, "   ^"), OVER_THE_WELL))


def behind_a_drop(key_column):
    picture = ["", "", " S", *["#" * 12] * 6, "#" * 12 + " " * 12 + "G", "#" * 26]
    row = 2 if key_column < 12 else 9
    key = entity(8, "key", key_column * 32, row * 32 - 96, 32, 32, signal="door")
    gate = entity(9, "gate", 22 * 32, -320, 32, 640, signal="door")
    return route_on(picture, entities=[key, gate])


def test_a_drop_that_can_be_taken_without_the_key_is_a_trap():
    (finding,) = found(traps, behind_a_drop(key_column=5))
    assert finding.y == 320


def test_the_drop_is_no_trap_if_the_key_lies_below_it():
    assert not found(traps, behind_a_drop(key_column=18))


def spikes_after_a_checkpoint(tiles):
    """Two seconds from a standstill cover 23 tiles."""
    row = "S    C" + " " * tiles + "^"
    return [*[""] * 4, row.ljust(50) + "G", "#" * 52]


def test_a_checkpoint_that_kills_someone_who_holds_forward_is_a_trap():
    (finding,) = found(deadly_checkpoints, route_on(spikes_after_a_checkpoint(15)))
    assert (finding.kind, finding.x, finding.y) == ("trap", 176, 160)
    assert "holds right" in finding.text


def test_a_checkpoint_with_two_seconds_of_safe_ground_is_no_trap():
    assert not found(deadly_checkpoints, route_on(spikes_after_a_checkpoint(28)))


def test_forward_is_the_way_that_the_route_goes():
    mirrored = [row.ljust(52)[::-1] for row in spikes_after_a_checkpoint(15)]
    (finding,) = found(deadly_checkpoints, route_on(mirrored))
    assert "holds left" in finding.text
    spikes_behind = [*[""] * 4, "G" + " " * 35 + "C  S  ^", "#" * 44]
    assert not found(deadly_checkpoints, route_on(spikes_behind))


def test_a_checkpoint_in_a_cannons_line_of_fire_kills_someone_who_stands_still():
    picture = [*[""] * 4, "S   C    K    G", "#" * 16]
    (finding,) = found(deadly_checkpoints, route_on(picture, cannon={"direction": 180}))
    assert "stands still is killed by the cannon" in finding.text


def test_the_walker_after_canyons_third_checkpoint_is_passed_in_the_safety_of_the_respawn():
    stage = bundled.stage("canyon")
    third = sorted(each.box.feet for each in stage.checkpoints)[2]
    findings = found(deadly_checkpoints, Route([World(stage)], bundled.route("canyon")))
    assert [each.text for each in findings if (each.x, each.y) == third] == []
