from itertools import groupby
from pathlib import Path
from random import Random

import pytest

from game.loading.loader import load
from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.simulate import play_out
from game.tools.solve import Budget, Target, archive, finish, prize, search, shorten, solve, solver
from game.tools.solve.beam import beam_search
from game.tools.solve.macros import Guidance, Macros
from game.tools.solve.rollout import Node
from game.tools.solve.smoothing import smooth
from tests.drawn import config, entity, level
from tests.tools import puzzles
from tests.tools.sketching import Sketch

AMPLE, BRIEF = 150_000, 10_000  # steps
RIGHT = Input(right=True)


def found(stage, steps=AMPLE):
    return search([World(stage)], finish(stage), Budget(steps)).route


def run_up(possible):
    """The gap is 26 tiles, and the start is at its brink. The twin has a wall behind it."""
    return level(
        [
            *[" " * 30 + (" " if possible else "#")] * 6,
            " " * 32 + "S" + " " * 30 + "G",
            "#" * 33 + " " * 26 + "#" * 6,
        ]
    )


def climb(possible):
    rows = [
        "G",
        "##",
        "",
        "",
        "      --",
        "",
        "",
        "##" if possible else "",
        "",
        "",
        "      ###",
        "",
        "   S",
        "#########",
    ]
    return level(["", "", *rows])


def spring(possible):
    return level(
        [
            "",
            "",
            "         G",
            *["       ###"] * 8,
            f" {'J' if possible else ' '}   S ###",
            "#" * 10,
        ]
    )


def ride(possible):
    ferry = entity(
        9,
        "platform",
        600,
        128,
        128,
        16,
        ((0, 0), (-480 if possible else 1, 0), (500 if possible else 2, 0)),
    )
    return level(["", "", "", "S" + " " * 41 + "G", "###" + " " * 37 + "###"], entities=[ferry])


def slow_lift(possible):
    """It is first at the bottom after 13 seconds."""
    lift = entity(
        9, "platform", 128, 96, 96, 16, ((0, 0), (0, 400 if possible else 100)), speed=0.5
    )
    return level(
        ["", "", "        G", *["       ###"] * 12, " S     ###", "#" * 10], entities=[lift]
    )


def switchback(possible):
    """The way over the tower looks shorter, but it cannot be climbed."""
    tower, foot = " " * 64 + "####", " " if possible else "#"
    upper = [*[tower] * 8, "S" + tower[1:], "#" * 60 + "    ####", *[tower] * 3]
    return level(
        [*upper, " " * 20 + "#" * 48, *[" " * 64 + foot] * 2, " " * 64 + foot + "    G", "#" * 70]
    )


def breakable(possible):
    roof, row = "#" * 30, " " * 21 + "S X   G"
    return level([roof, " " * 23 + "X", row, roof], breakable={} if possible else {"speed": 25})


def maze(possible):
    rows = ["S #   #G", "# # # # ", "#   #   " if possible else "#   # # ", "# ##### ", "#   #   "]
    doubled = [
        "".join(letter + letter.replace("S", " ").replace("G", " ") for letter in row)
        for row in rows
    ]
    return level([line for row in doubled for line in (row.replace("S", " "), row)])


PUZZLES = [run_up, climb, spring, ride, slow_lift, switchback, breakable, maze]
PUZZLES += puzzles.PUZZLES


def stage_of(puzzle, possible):
    if puzzle in puzzles.PUZZLES:
        return puzzle(possible).stage()
    return Stage(puzzle(possible), config("topdown" if puzzle is maze else None))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_finds_a_route_that_plays_to_the_goal(puzzle):
    world = play_out(stage_of(puzzle, True), found(stage_of(puzzle, True)))
    assert (world.finished, world.deaths) == (True, 0)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_does_not_claim_the_impossible_twin(puzzle):
    assert found(stage_of(puzzle, False), BRIEF) is None


def test_the_last_route_is_tried_first_and_mended_if_it_fails():
    stage = Stage(level(["", "", "S    G", "######"]), config())
    dawdle = [Input()] * 99 + [Input(right=True, walk=True)] * 99
    assert solve(stage, 0, dawdle).route[:100] == dawdle[:100]
    assert play_out(stage, solve(stage, Budget(AMPLE), dawdle[:120]).route).finished


@pytest.mark.parametrize(
    "name", ["drop-down", "slow-door", "spiked-short-cut", "step-far-back", "tower"]
)
def test_it_solves_the_maps_that_once_gave_false_alarms(name):
    stage = load(str(Path(__file__).parents[1] / "data" / "solver" / f"{name}.tmx")).stage
    assert play_out(stage, found(stage)).finished


@pytest.mark.parametrize(
    "false_route", [[RIGHT] * 9, [Input(left=True)] * 99 + [Input()] * 50 + [RIGHT] * 200]
)
def test_a_route_that_stops_short_or_dies_in_the_replay_is_not_claimed(monkeypatch, false_route):
    stage = Stage(level(["", "", "  S   G", " ######"]), config())
    assert solve(stage, Budget(2000)).route
    monkeypatch.setattr(solver, "polish", lambda *arguments: false_route)
    assert solve(stage, Budget(2000)).route is None


def test_the_same_level_gives_the_same_route_whatever_was_searched_before():
    used = stage_of(ride, True)
    search([World(used)], finish(used), Budget(3000), seed=5)
    routes = [solve(stage, Budget(9000)).route for stage in (used, stage_of(ride, True))]
    assert routes[0] == routes[1] is not None


def test_the_clock_does_not_change_a_route_that_has_been_found():
    stage, budget = stage_of(climb, True), Budget()

    def run_out_of_time(status):
        if status.progress == 1:
            budget.seconds = 0

    assert solve(stage, budget, watch=run_out_of_time).route == solve(stage, Budget()).route


def test_a_reported_route_has_a_hands_pace():
    holds = [len(list(hold)) for _, hold in groupby(solve(stage_of(climb, True), Budget()).route)]
    assert sum(holds) / len(holds) >= 10
    assert sum(steps < 4 for steps in holds) <= len(holds) / 4


def test_smoothing_drops_twitches_and_idle_keys_but_not_a_tap_that_is_needed():
    stage = Sketch(30, 8).fill(0, 0, 30).carve(15, 0, 5).start(1, 1).goal(28, 1).stage()
    tap = [Input(right=True, jump=True)] * 4
    twitchy = [RIGHT] * 20 + [Input(right=True, up=True)] * 30 + [Input()] + [RIGHT] * 42 + tap
    route = twitchy + [RIGHT] * (play_out(stage, twitchy + [RIGHT] * 99).finished_at - len(twitchy))
    smoother = smooth(stage, route, finish(stage), Budget())
    assert [keys for keys, _ in groupby(smoother)] == [RIGHT, tap[0], RIGHT]


def test_shortening_cuts_out_a_wait_a_detour_and_needless_jumps():
    stage = Sketch(40, 8).fill(0, 0, 40).start(10, 1).goal(38, 1).stage()
    hops = ([Input(right=True, jump=True, walk=True)] * 9 + [Input(right=True, walk=True)] * 9) * 30
    rough = [Input()] * 99 + [Input(left=True)] * 50 + hops
    straight = play_out(stage, [RIGHT] * 999).steps
    assert shorten(stage, rough, Budget(8000)) == [RIGHT] * straight


def test_shortening_keeps_the_run_up_that_a_jump_needs():
    stage = stage_of(run_up, True)
    route = [Input()] * 200 + found(stage)
    shorter = shorten(stage, route, Budget(30_000))
    assert play_out(stage, shorter).finished
    assert len(shorter) < len(route)


def test_a_search_starts_anywhere_and_leaves_its_starts_as_they_were():
    stage = puzzles.key_behind_the_start(True).stage()
    key = next(each for each in stage.entities.values() if each.raises)
    start = play_out(stage, [RIGHT] * 60)
    outcome = search([start], prize(stage, key), Budget(AMPLE))
    assert start.steps == 60
    assert play_out(stage, [RIGHT] * 60 + outcome.route).signals == {"door"}


def test_a_search_with_nothing_to_find_gives_the_places_that_it_reached_and_stops():
    stage = Sketch(12, 9).fill(0, 0, 12).fill(6, 1, 1, 8).start(1, 1).stage()
    outcome = search([World(stage)], Target(lambda world: False), Budget(AMPLE), patience=1500)
    assert outcome.exhausted
    assert {x // 64 for x, _ in outcome.visited} == {0, 1, 2}


def test_worlds_that_hold_many_states_fill_the_archive_sooner(monkeypatch):
    monkeypatch.setattr(archive, "MIN_BYTES", 10 * archive.WORLD_BYTES)
    monkeypatch.setattr(archive, "MAX_BYTES", 0)
    count = archive.WORLD_BYTES // archive.BYTES_PER_STATE  # these double a world's size
    rings = [entity(number, "ring", 0, 0, 8, 8) for number in range(1, count + 1)]
    stage = Stage(level(["S" + " " * 99, "#" * 100], entities=rings), config())

    def kept(collected):
        worlds, world = archive.Archive(stage, Random(0)), World(stage)
        for ring in collected:
            world.remove(ring)
        for column in range(2, 100, 4):
            world.put_player(32 * column, 32)
            worlds.offer(Node.first(world, finish(stage)))
        return worlds.cell_count

    assert (kept([]), kept(stage.entities.values())) == (10, 5)


def test_a_search_keeps_out_of_what_it_is_told_to_avoid():
    stage = Sketch(20, 8).fill(0, 0, 20).fill(9, 1).start(1, 1).goal(18, 1).stage()
    outcome = search([World(stage)], finish(stage), Budget(3000), lambda w: w.player.vy < 0)
    assert (outcome.route, bool(found(stage))) == (None, True)


def test_beam_search_jumps_a_hurdle_and_a_pit_with_no_loss_of_speed():
    flat = Sketch(90, 8).fill(0, 0, 90).start(1, 1).goal(88, 1)
    quickest = play_out(flat.stage(), [RIGHT] * 999).steps
    stage = flat.fill(12, 1).carve(45, 0, 9).stage()
    route = beam_search(stage, finish(stage), Budget(), 999, lambda: None)
    assert play_out(stage, route).finished_at == quickest


@pytest.mark.parametrize("seed", range(4))
def test_a_macro_keeps_holding_back_through_the_wind_up_of_a_turn(seed):
    world = World(Sketch(200, 10, "stunts").fill(0, 0, 200).start(2, 1).goal(198, 1).stage())
    for _ in range(150):
        world.step(RIGHT)
    macros = Macros(world, Guidance(1, 0, lambda: None), Random(seed))
    events = [event for keys in macros.double_back() for event in world.step(keys)]
    assert "turn" in events
    assert world.player.vx < -world.rules.run.fast_threshold
