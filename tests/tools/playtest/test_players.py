"""At top speed a jump covers 53 tiles, and 59 with coyote time: a tile is about a step of room."""

import re
from pathlib import Path
from random import Random
from statistics import mean, stdev

import pygame
import pytest

from game.loading.loader import Options, load
from game.replay import parse_inputs, read_inputs
from game.sim.keys import NO_KEYS, Input
from game.sim.world import World
from game.tools.playtest.hands import NOVICE, as_played
from game.tools.playtest.picture import DEATH, picture
from game.tools.playtest.planning import Planner
from game.tools.playtest.players import try_once
from game.tools.playtest.playtest import playtest, playtest_novice
from game.tools.playtest.route import Route
from game.tools.playtest.session import Session
from game.tools.playtest.ways import Ways
from game.tools.playtest.wedges import wedges
from game.tools.solve import Budget
from tests.drawn import world, write_tmx
from tests.tools.playtest.planted import found, route_on

RELEASED = Path(__file__).parents[2] / "data" / "playtest"
LEAP = "223 right; 57 right jump; 99 right"  # at the edge, which is at x = 3200
RIGHT, LEFT = Input(right=True), Input(left=True)


def keys(inputs):
    return list(parse_inputs(inputs.replace(";", "\n"), "test"))


def released(name):
    path = RELEASED / f"{name}.tmx"
    return load(str(path), Options()).stage, read_inputs(path.with_suffix(".inputs"))


def gap(tiles, *below):
    return [*[""] * 6, "S".ljust(tiles + 128) + "G", "#" * 100 + " " * tiles + "#" * 30, *below]


def of_kind(kind, report):
    return [finding for finding in report.findings if finding.kind == kind]


def test_a_press_is_made_with_the_stated_error_and_keys_overlap():
    rng, meant = Random(0), [RIGHT] * 30 + [LEFT] * 30
    tries = [as_played(NOVICE, RIGHT, meant, 40, rng)[0] for _ in range(300)]
    presses = [next(n for n, each in enumerate(played) if each.left) for played in tries]
    assert mean(presses) == pytest.approx(30, abs=1)
    assert stdev(presses) == pytest.approx(5.2, abs=0.7)
    assert sum(any(each.left and each.right for each in played) for played in tries) > 150


def test_the_next_plan_is_made_no_sooner_than_a_reaction_time_after_a_press():
    for seed in range(20):
        played, _ = as_played(NOVICE, NO_KEYS, [NO_KEYS] * 20 + [RIGHT] * 60, 30, Random(seed))
        assert played.count(RIGHT) == NOVICE.reaction


def test_hands_press_any_action_of_a_level():
    played, _ = as_played(NOVICE, NO_KEYS, [Input(bomb=True)] + [NO_KEYS] * 30, 20, Random(0))
    assert sum(each.bomb for each in played) >= 4


def test_a_flat_floor_has_no_finding():
    stage = world(["", "", "S".ljust(150) + "G", "#" * 152]).stage
    report = playtest(stage, 600, keys("400 right"))
    assert report.findings == report.unfinished == []


def test_a_gap_of_55_tiles_is_hard_and_its_deaths_are_drawn(tmp_path):
    loaded = load(write_tmx(tmp_path / "gap.tmx", gap(55)), Options())
    report = playtest_novice(loaded.stage, keys(LEAP))
    (finding,) = of_kind("hard", report)
    assert abs(finding.x - 3200) < 8 * 32
    assert "falls into the pit" in finding.text
    assert report.figures("novice")["deaths"] > 0
    crosses = [
        pygame.mask.from_threshold(picture(loaded, each), DEATH, (1, 1, 1)).count()
        for each in (report, type(report)(report.route))
    ]
    assert crosses[0] > crosses[1] + 100


def test_a_gap_of_40_tiles_is_not_hard_even_if_the_route_jumps_at_the_last_moment():
    report = playtest_novice(world(gap(40)).stage, keys("227 right; 57 right jump; 99 right"))
    assert report.findings == []


@pytest.mark.parametrize(("lead", "is_hurt"), [(0, True), (600, False)])
def test_nobody_jumps_for_spikes_before_the_camera_has_shown_them(lead, is_hurt):
    """Rising over this wall takes 12 steps, or 360 px, and reacting takes 600 px more."""
    wall = " " * 200 + "^"
    rows = [*[""] * 5, wall, "S" + wall[1:] + " " * 59 + "G", "#" * 262]
    view = {"camera.max_lead": lead, "camera.zoom_out": 1}  # 640 px ahead, and the lead
    report = playtest_novice(world(rows, view).stage, keys("305 right; 57 right jump; 99 right"))
    assert [bool(run.misses) for run in report.runs["novice"]] == [is_hurt] * 8


def test_a_miss_that_lands_on_a_road_that_leads_on_is_no_failure():
    low_road = gap(55, "#" * 185)
    assert not of_kind("hard", playtest_novice(world(low_road).stage, keys(LEAP), runs=4))


def test_a_death_is_a_slog_only_if_the_checkpoint_is_far_back():
    def slogs(letter):
        rows = [" " * 300 + row if row else row for row in gap(55)]
        rows[6] = "S".ljust(300) + letter + rows[6][301:]
        rows[7] = "#" * 300 + rows[7][300:]
        inputs = keys("543 right; 57 right jump; 99 right")
        return of_kind("slog", playtest_novice(world(rows).stage, inputs, runs=3))

    (finding,) = slogs(" ")
    assert "Put a checkpoint" in finding.text
    assert not slogs("C")


def test_a_timed_signal_is_no_longer_needed_beyond_its_gate():
    objects = """
    <object id="50" type="switch" x="96" y="32" width="32" height="32">
      <properties>
        <property name="signal" value="a"/><property name="steps" value="200"/>
      </properties>
    </object>
    <object id="51" type="gate" x="320" y="0" width="32" height="64">
      <properties><property name="signal" value="a"/></properties>
    </object>"""
    path = write_tmx(Path("gate.tmx"), ["", "S".ljust(200) + "G", "#" * 202], objects)
    route = Route([World(load(path, Options()).stage)], keys("400 right"))
    needing = [point.player.x for point in Ways(route).route if "a" in point.needs]
    assert min(needing) < 128
    assert 352 < max(needing) < 400


def test_the_players_are_seeded():
    first, second = (playtest_novice(world(gap(52)).stage, keys(LEAP), runs=2) for _ in range(2))
    times = [[run.steps for run in each.runs["novice"]] for each in (first, second)]
    assert times[0] == times[1]


def tunnel(tiles):
    """The route jumps onto a roof. Under it, a lower floor ends at a wall."""
    roof = " " * 34 + "#" * (tiles + 12)
    floor = "#" * 12 + " " * 22 + " " * tiles + "#" * 12
    return [
        *[""] * 5,
        "S".ljust(tiles + 44) + "G",
        "#" * 12 + roof[12:],
        *[" " * 12 + floor[12:]] * 2,
        "#" * (tiles + 46),
    ]


def test_a_dead_end_is_a_wedge_only_if_it_is_deep():
    (finding,) = found(wedges, route_on(tunnel(12)))
    assert (finding.kind, finding.x, finding.y) == ("wedge", 46 * 32 - 12, 9 * 32)
    assert not found(wedges, route_on(tunnel(1)))


def test_a_locked_gate_is_no_wedge():
    objects = """
    <object id="50" type="gate" x="1440" y="224" width="32" height="64">
      <properties><property name="signal" value="a"/></properties>
    </object>"""
    stage = load(write_tmx(Path("gate.tmx"), tunnel(12), objects), Options()).stage
    assert not found(wedges, Route([World(stage)], route_on(tunnel(12)).keys))


def test_holding_right_from_a_checkpoint_of_the_released_chase_is_a_wedge():
    stage, route = released("chase")
    (finding,) = found(wedges, Route([World(stage)], route))
    assert (round(finding.x), round(finding.y)) == (9084, 1228)
    assert "holds right from 7424,1152" in finding.text


@pytest.fixture(scope="module")
def slogs_of_the_released_fair():
    return [each.text for each in of_kind("slog", playtest_novice(*released("fair")))]


def test_a_fall_into_the_water_of_the_released_fair_is_a_slog(slogs_of_the_released_fair):
    assert any("falls into the water" in text for text in slogs_of_the_released_fair)


@pytest.mark.xfail(strict=True, reason="the novice is slow to find a way back, and loses 13 s")
def test_that_fall_costs_8_to_12_seconds(slogs_of_the_released_fair):
    (text,) = (each for each in slogs_of_the_released_fair if "falls into the water" in each)
    assert 8 <= int(re.search(r"loses (\d+) s", text)[1]) <= 12


def test_the_novice_gets_up_the_shaft_of_the_released_gorge_less_often_than_over_its_spikes():
    """The spikes leave 50 steps of room for one jump. The shaft takes eight kicks in a row."""
    stage, route = released("gorge")
    planner = Planner(Route([World(stage)], route), Session(Budget()))
    spikes, shaft = (
        sum(try_once(NOVICE, planner, step, seed) for seed in range(6)) for step in (160, 945)
    )
    assert shaft < 3 < spikes


def test_a_step_on_a_long_low_road_is_no_wedge():
    high = "#" * 12 + " " * 22 + "#" * 200
    low = [*[""] * 5, *[" " * 60 + "#" * 3] * 2, "#" * 240]
    route = route_on(
        [*[""] * 5, "S".ljust(230) + "G", high, *low], "85 right; 57 right jump; 400 right"
    )
    assert not found(wedges, route)
