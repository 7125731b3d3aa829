import pytest

from game.config.schema import TILE
from game.loading.loader import load
from game.sim.physics.geometry import Box
from game.sim.world import World
from tests.levels import novice
from tests.levels.bundled import COURSES, stage, starting_at

# Column and row of the ground under the start of each high road. A novice who is thrown onto
# the high road by luck proves nothing about the low one, so it also starts from these.
LOW_ROADS = {
    "canyon": [(174, 42), (616, 42)],
    "forest": [(62, 43), (662, 42), (972, 21)],
    "glacier": [(122, 42), (617, 49), (1100, 38)],
    "cavern": [(202, 32), (432, 42)],
}


def test_the_novice_finishes_the_first_level_nine_times_in_ten_without_dying():
    runs = [novice.play(stage("coast"), seed) for seed in range(20)]
    assert sum(world.finished and not world.deaths for world in runs) >= 18


@pytest.mark.parametrize("name", COURSES[1:])
@pytest.mark.parametrize("seed", range(3))
def test_the_novice_finishes_a_later_level(name, seed):
    assert novice.play(stage(name), seed).finished


@pytest.mark.parametrize(
    ("name", "column", "row"), [(name, *at) for name, roads in LOW_ROADS.items() for at in roads]
)
def test_the_novice_finishes_from_a_low_road(name, column, row):
    start = starting_at(name, column, row)
    assert World(start).player.on_ground
    assert novice.play(start, seed=column).finished


def pit_course(folder, edge, width):
    """Flat ground with one pit. Both measures are in tiles."""
    near, far = edge * TILE, (edge + width) * TILE
    path = folder / "pit.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="300" height="24" tilewidth="32" tileheight="32">'
        '<objectgroup name="things"><object id="1" type="spawn" x="64" y="512"><point/></object>'
        f'<object id="2" type="solid" x="0" y="512" width="{near}" height="256"/>'
        f'<object id="3" type="solid" x="{far}" y="512" width="{9600 - far}" height="256"/>'
        '<object id="4" type="goal" x="8800" y="0" width="32" height="512"/></objectgroup></map>',
        encoding="utf-8",
    )
    return load(str(path)).stage


def test_the_novice_jumps_a_fair_pit(tmp_path):
    course = pit_course(tmp_path, edge=18, width=14)
    assert [novice.play(course, seed, seconds=10).deaths for seed in range(5)] == [0] * 5


def test_the_novice_often_fails_a_pit_that_needs_exact_timing(tmp_path):
    """A jump at top speed covers 53 tiles, and the last coyote step adds five."""
    course = pit_course(tmp_path, edge=100, width=56)
    assert sum(novice.play(course, seed, seconds=6).deaths > 0 for seed in range(10)) >= 5


def test_the_novice_sees_nothing_beyond_the_screen(tmp_path):
    world = World(pit_course(tmp_path, edge=18, width=4))
    assert novice.look(novice.Screen(world, Box(0, 0, 20 * TILE, 720)), 1).kind == "edge"
    assert novice.look(novice.Screen(world, Box(0, 0, 17 * TILE, 720)), 1) is None


def test_the_novice_takes_a_quarter_second_to_react(tmp_path):
    at_the_edge = novice.Screen(World(pit_course(tmp_path, edge=2, width=4)), Box(0, 0, 1280, 720))
    for seed in range(10):
        player = novice.Novice(seed)
        jumps = [player.keys(at_the_edge).jump for _ in range(60)]
        assert jumps.index(True) >= 15
