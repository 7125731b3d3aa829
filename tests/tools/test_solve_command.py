import re
from pathlib import Path

import pygame
import pytest

from game.tools.solve import Budget, explore, suggestions
from tests.drawn import write_tmx

FLAT = ["", "", "S     G", "#######"]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    """These maps are tiny, so a search that is to fail may do so soon."""
    monkeypatch.setattr(explore, "MIN_PATIENCE", 3000)
    monkeypatch.setattr(explore, "PATIENCE_PER_CELL", 0)
    monkeypatch.setattr(suggestions, "STEPS_PER_TRY", (3000,))


def carrot(x, y):
    return (
        f'<object id="{900 + x}" type="carrot" x="{x * 32}" y="{y * 32}" width="32" height="32"/>'
    )


def steps_in(out):
    return int(re.search(r"\((\d+) steps\)", out)[1])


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
        "solve", flat, wall, "--config", "heavy.toml", "--budget", 60, "-o", "routes"
    )
    lines = out.splitlines()
    assert (status, [path.name for path in Path("routes").iterdir()]) == (1, ["flat.inputs"])
    assert re.fullmatch(r"wall.tmx: no route found in [\d.]+ s\. .* 84,96 \(cell 2,2\)\.", lines[1])
    assert lines[2] == "1 of 2 can be finished; no route found for wall.tmx"


def test_all_takes_the_carrots_behind_the_start_and_overhead(skid):
    rows = [*[""] * 6, " " * 12 + "S      G", "#" * 20]
    name = write_tmx(Path("map.tmx"), rows, carrot(0, 6) + carrot(15, 2))
    status, out, _ = skid("solve", name, "--all", "-o", "route")
    assert (status, "with every carrot (2)" in out) == (0, True)
    trace = skid("simulate", name, "--inputs", "route").out
    assert (trace.count("carrot"), "goal" in trace.splitlines()[-1]) == (2, True)


def test_all_names_the_carrot_that_it_missed(skid):
    rows = [*[""] * 12, "  S G", "#####"]
    name = write_tmx(Path("map.tmx"), rows, carrot(0, 12) + carrot(1, 0))
    status, out, _ = skid("solve", name, "--all", "--budget", 60)
    assert (status, out.endswith("took 1 of 2 carrots, and missed: 48,16 (cell 1,0).\n")) == (
        1,
        True,
    )


def test_a_hint_that_finishes_is_kept_and_fastest_shortens_it(skid):
    name = write_tmx(Path("map.tmx"), FLAT)
    Path("slow.inputs").write_text("100\n200 right")
    quickest = steps_in(skid("solve", name).out)
    assert steps_in(skid("solve", name, "--hint", "slow.inputs").out) == quickest + 100
    fastest = skid("solve", name, "--hint", "slow.inputs", "--fastest", "--budget", 1.5)
    assert steps_in(fastest.out) < quickest + 100


def test_a_folder_of_hints_may_lack_some_and_may_be_written_to(skid):
    names = [write_tmx(Path(name), FLAT) for name in ("a.tmx", "b.tmx")]
    Path("routes").mkdir()
    Path("routes/b.inputs").write_text("100\n200 right")
    first, second, _ = skid("solve", *names, "--hint", "routes", "-o", "routes").out.splitlines()
    assert steps_in(second) == steps_in(first) + 100


def test_a_missing_hint_is_named(skid):
    status, _, err = skid("solve", write_tmx(Path("map.tmx"), FLAT), "--hint", "lost.inputs")
    assert (status, "lost.inputs" in err) == (2, True)


def test_suggest_prints_a_flag_that_gives_a_route_and_still_says_no(skid):
    """The wall is 128 px. A jump rises 109 and the feet pop up 8, so 2% more is too little."""
    name = write_tmx(Path("map.tmx"), ["", "", "", *["   #"] * 3, "S  # G", "######"])
    status, out, _ = skid("solve", name, "--suggest", "--budget", 120)
    assert (status, "--set jump.speed=6.83 (5% more than 6.5)" in out) == (1, True)
    assert skid("solve", name, "--set", "jump.speed=6.83").status == 0


def test_suggest_pairs_a_higher_jump_with_a_lower_body_where_neither_is_enough(skid):
    picture = ["#######", *["    ###"] * 2, "      G", "   ####", *["   #"] * 3, "S  #", "####"]
    name = write_tmx(Path("map.tmx"), picture)
    out = skid("solve", name, "--suggest", "--budget", 120).out
    flags = out[out.index("--set") : out.rindex(" (")].split()
    assert [flag.partition("=")[0] for flag in flags[1::2]] == ["jump.speed", "body.height"]
    assert skid("solve", name, *flags).status == 0


@pytest.mark.parametrize("kind", ["gate", "crumble", "conveyor"])
def test_the_picture_shows_an_object_that_is_drawn_as_a_box(skid, kind):
    signal = '<properties><property name="signal" value="red"/></properties>'
    box = f'<object id="9" type="{kind}" x="64" y="0" width="64" height="32">{signal}</object>'
    corners = []
    for objects in ("", box):
        skid("solve", write_tmx(Path("map.tmx"), ["", "", *FLAT], objects), "--picture", "map.png")
        corners.append(
            pygame.image.tobytes(pygame.image.load("map.png").subsurface(64, 0, 64, 32), "RGB")
        )
    assert corners[0] != corners[1]


def test_the_picture_of_a_sketch_shows_its_polygons(skid):
    hill = '<objectgroup name="solid"><object id="9"><polygon points="96,0 200,0 200,40"/></object>'
    look = '<property name="look" value="coast"/>'
    write_tmx(Path("map.tmx"), FLAT, properties=look, more_layers=f"{hill}</objectgroup>")
    assert skid("solve", "map.tmx", "--picture", "map.png").status == 0
    drawn = pygame.image.load("map.png")
    assert drawn.get_at((190, 10)) != drawn.get_at((60, 10))


def test_a_part_of_a_budget_keeps_time_by_the_same_clock():
    now = [0.0]
    part = Budget(clock=lambda: now[0]).part(10)
    now[0] = 7.0
    assert part.elapsed == 7
