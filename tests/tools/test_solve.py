import re
from pathlib import Path

import pygame
import pytest

from game.sim.keys import Input
from game.sim.stage import Stage
from game.tools.simulate import play_out
from game.tools.solve import Budget, solve
from tests.drawn import config, entity, level, write_tmx

AMPLE, BRIEF = 120, 10_000  # seconds, and steps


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


def stage_of(puzzle, possible):
    return Stage(puzzle(possible), config("topdown" if puzzle is maze else None))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_finds_a_route_that_plays_to_the_goal(puzzle):
    world = play_out(stage_of(puzzle, True), solve(stage_of(puzzle, True), AMPLE).route)
    assert (world.finished, world.deaths) == (True, 0)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_does_not_claim_the_impossible_twin(puzzle):
    assert solve(stage_of(puzzle, False), Budget(BRIEF)).route is None


def test_the_last_route_is_tried_first_and_mended_if_it_fails():
    stage = Stage(level(["", "", "S    G", "######"]), config())
    dawdle = [Input()] * 99 + [Input(right=True, walk=True)] * 99
    assert solve(stage, 0, dawdle).route[:100] == dawdle[:100]
    assert play_out(stage, solve(stage, AMPLE, dawdle[:120]).route).finished


def test_the_command_writes_a_replay_and_a_picture(skid):
    name = write_tmx(Path("map.tmx"), ["", "", "S  #  G", "#######"])
    status, out, _ = skid("solve", name, "-o", "route", "--picture", "route.png")
    assert (status, "finishable in" in out, pygame.image.load("route.png").size) == (
        0,
        True,
        (224, 128),
    )
    _, trace, warnings = skid("simulate", name, "--inputs", "route")
    assert ("goal" in trace.splitlines()[-1], warnings) == (True, "")


def test_it_lists_which_levels_a_tuning_breaks_and_where(skid):
    flat = write_tmx(Path("flat.tmx"), ["", "", "S     G", "#######"])
    wall = write_tmx(Path("wall.tmx"), ["", "   #", "S  #  G", "#######"])
    Path("heavy.toml").write_text("air.gravity = 2")
    Path("routes").mkdir()
    status, out, _ = skid(
        "solve", flat, wall, "--config", "heavy.toml", "--budget", 5, "-o", "routes"
    )
    lines = out.splitlines()
    assert (status, [path.name for path in Path("routes").iterdir()]) == (1, ["flat.inputs"])
    assert re.fullmatch(r"wall.tmx: no route found in [\d.]+ s\. .* 84,96 \(cell 2,2\)\.", lines[1])
    assert lines[2] == "1 of 2 can be finished; no route found for wall.tmx"
