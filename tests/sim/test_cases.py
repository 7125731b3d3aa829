"""Small maps on which Skid once went wrong. Each stands for its whole kind."""

import ast
from pathlib import Path

import pytest
from pytest import approx  # noqa: PT013

from game.api import load_world
from game.files import PACKAGE
from game.loading.loader import Options
from game.sim.physics.shapes import Shape
from game.tools.check import check
from tests.drawn import entity, events, first, play, world, write_tmx

CASES = Path(__file__).parents[1] / "data" / "physics"


def played(name):
    return play(load_world(CASES / f"{name}.tmx"), (CASES / f"{name}.inputs").read_text())


def warnings(path):
    return [each for each in check(str(path), Options()).warnings if "no goal" not in each]


def test_a_jump_up_a_steep_hill_leaves_the_ground():
    assert not any(row.on_ground for row in played("hill-jump")[170:180])


def test_the_crest_of_a_hill_throws_a_hop_no_higher_than_a_jump_from_a_ramp():
    hill = Shape(((0, 3000), (900, 2100), (3000, 2100), (3000, 3000)))
    level = world(["S"] + [""] * 93 + ["#" * 94], shapes=[hill])
    level.put_player(88, 2900)
    level.player.vx = 30.0
    rows = play(level, "1 right; 150 right jump")
    assert min(row.vy for row in rows) == approx(-6.5 - 12 + 0.2)


@pytest.mark.parametrize("name", ["seam-crush", "seam-scrape"])
def test_a_seam_is_unbroken_ground(name):
    rows = played(name)
    assert (events(rows), all(row.on_ground for row in rows), rows[-1].x > 256) == ([], True, True)


def test_a_sinking_plank_is_dropped_through():
    assert events(played("drop-sinking")) == ["drop"]


def test_a_breakable_gives_way_from_above_but_not_to_a_slow_fall():
    assert (events(played("break-floor")), played("break-floor")[-1].y) == (["break", "land"], 800)
    assert events(play(world(["S", "", "X", "", "#"]), "60")) == ["land"]


def test_a_breakable_gives_way_from_below():
    assert "break" in events(play(world(["", "X", "", "S", "#"], {"jump.speed": 12}), "20 jump"))


def test_seen_from_above_a_platform_drags_nobody():
    assert {row.x for row in played("topdown-glue")} == {352}


def test_play_resumes_on_safe_ground_and_check_warns_of_a_checkpoint_over_a_pit():
    assert events(played("checkpoint-pit"), "die", "goal") == ["die", "goal"]
    (warning,) = warnings(CASES / "checkpoint-pit.tmx")
    assert "object 3 (checkpoint): the checkpoint is over a pit" in warning


@pytest.mark.parametrize("preset", ["default", "topdown"])
def test_play_does_not_resume_in_spikes(preset):
    flag = entity(9, "checkpoint", 160, 0, 32, 96)
    level = world(["", "", "S   ^^^    ", "###########"], preset=preset, entities=[flag])
    level.put_player(176, 50)
    play(level, "1")
    level.kill()
    assert events(play(level, "300"), "respawn", "die") == ["respawn"]


def test_a_checkpoint_in_the_air_over_firm_ground_stays_where_it_is():
    level = world(["C", "", "", " S", "##"])
    assert level.stage.respawn_point(1) == (16, 32)


def test_check_warns_of_a_sloping_passage_that_is_too_low():
    (warning,) = warnings(CASES / "slope-tunnel.tmx")
    assert "is 64 px high, and on such a slope the body needs 68" in warning  # 44 + 24 × 1


@pytest.mark.parametrize(("height", "count"), [(67, 1), (69, 0)])
def test_a_sloping_passage_of_polygons_is_warned_of_only_if_it_is_too_low(height, count):
    def wedge(number, points):
        return (
            f'<object id="{number}" type="solid" x="0" y="0"><polygon points="{points}"/></object>'
        )

    roof = f"200,{540 - height} 500,{240 - height} 200,100"
    objects = wedge(8, "100,640 600,140 600,640") + wedge(9, roof)
    assert len(warnings(write_tmx(Path("map.tmx"), [""] * 19 + ["S", "#" * 20], objects))) == count


def test_a_diagonal_spring_keeps_the_run_unless_keep_is_0():
    assert first(played("diagonal-spring"), "spring").vy > 0
    level = world(["", "S J", "#####"], spring={"direction": 45.0, "keep": 0.0})
    level.player.vx = 25.0
    sprung = first(play(level, "3 right"), "spring")
    assert (sprung.vx, sprung.vy) == approx((12 / 2**0.5, -12 / 2**0.5))


@pytest.mark.parametrize(("speed", "more", "count"), [(30, "", 0), (31, "", 1), (31, "booster", 0)])
def test_check_warns_of_a_breakable_that_nothing_can_break(speed, more, count):
    def placed(number, kind, x, speed):
        given = f'<properties><property name="speed" value="{speed}"/></properties>'
        return f'<object id="{number}" type="{kind}" x="{x}" y="96">{given}</object>'

    objects = placed(8, "breakable", 200, speed) + (more and placed(9, more, 100, 35))
    assert len(warnings(write_tmx(Path("map.tmx"), ["", "", "S", "#" * 9], objects))) == count


def test_a_body_that_rounding_has_left_just_beyond_the_edge_of_the_map_still_falls():
    level = world(["S", "", "", "##"])
    level.put_player(12 - 5e-6, 32)
    assert play(level, "40")[-1].y == 96


def test_the_simulation_uses_no_arithmetic_that_differs_between_machines():
    """`**` calls the platform's library, and `hypot` has changed between Pythons."""
    found = []
    for path in (PACKAGE / "sim").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            power = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
            called = ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) else ""
            if (power and ast.unparse(node) != "2 ** 52") or called in ("pow", "hypot", "dist"):
                found.append(f"{path.name}: {ast.unparse(node)}")
    assert found == []
