import json
from pathlib import Path

import pytest

from game.loading.game_folder import game_of, levels_in, open_game, own_game
from game.loading.loader import find_map, load
from game.loading.medals import medal_for, medal_times, next_medal
from tests.drawn import write_tmx
from tests.games import GAME_FILE, ROAD, write_game

LEVELS = [str(Path("mine", name)) for name in ("1.tmx", "caves/2.tmx", "trial.tmx")]


def test_a_game_has_its_title_worlds_and_a_campaign_without_the_extras():
    game = open_game(write_game())
    assert (game.title, game.credits) == ("Moth", "Made in a weekend")
    assert [world.title for world in game.worlds] == ["Meadow", "Caves", "Time trials"]
    assert [game.level_after(Path(name)) for name in LEVELS] == [Path(LEVELS[1]), None, None]


def test_without_a_game_file_the_levels_are_the_maps_in_natural_order():
    Path("mine").mkdir()
    for name in ("10.tmx", "2.tmj", "b1.tmx", "A2.TMX", "._2.tmx", "notes.txt"):
        Path("mine", name).touch()
    names = [Path(name).name for name in levels_in(["mine"])]
    assert names == ["2.tmj", "10.tmx", "A2.TMX", "b1.tmx"]


def test_a_folder_stands_for_its_levels_in_check_and_solve(skid):
    write_game()
    assert [each["map"] for each in json.loads(skid("check", "mine", "--json").out)] == LEVELS
    assert "3 of 3 can be finished" in skid("solve", "mine/game.toml").out
    status, _, err = skid("render", "mine", "-o", "out.png")
    assert (status, f"Name one, such as {LEVELS[0]}" in err) == (2, True)


def test_a_bundled_name_is_not_taken_for_a_folder_of_that_name():
    Path("forest").mkdir()
    assert levels_in(["forest"]) == ["forest"]


def test_a_map_belongs_to_the_nearest_game_file_and_takes_its_constants(monkeypatch):
    write_game()
    write_game("mine/inner", 'title = "Inner"')
    Path("mine/skid.toml").write_text("air.gravity = 0.3")
    monkeypatch.chdir("mine/caves")
    assert (load("2.tmx").game.title, load("2.tmx").config.air.gravity) == ("Moth", 0.3)
    assert game_of(Path("../inner/caves/2.tmx")).title == "Inner"
    assert game_of(Path("../../loose.tmx")) is None


@pytest.mark.parametrize(
    "typed",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace('"caves/2.tmx"', "'caves\\2.tmx'"),
        lambda text: text.replace('["1.tmx"]', '" ./1.tmx "'),
        lambda text: text.replace('"Made in a weekend"', '["Made in a weekend"]'),
    ],
    ids=["as Notepad saves it", "a backslash", "one level with no list", "credits as lines"],
)
def test_a_game_file_as_people_type_it_reads_as_a_clean_one(typed):
    clean = open_game(write_game())
    Path("mine/game.toml").write_bytes(typed(GAME_FILE).encode())
    assert open_game(Path("mine")) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Moth"', "“Moth”", "line 2"),
        ('= "Moth"', '=\xa0"Moth"', "an unusual space"),
        ("[[world]]", "[[worlds]]", 'Did you mean "world"?'),
        ("levels =", "level =", 'Did you mean "levels"?'),
        ('"1.tmx"', '"1"', 'Did you mean "1.tmx"?'),
        ('"1.tmx"', "1", "must name a file"),
        ('"1.tmx"', '"1.tmx", "1.tmx"', "listed twice"),
        ('"1.tmx"', "", "has no levels"),
        ('"1.tmx"', '"../mine/1.tmx"', "not a path within the game's folder"),
        ('"1.tmx"', '"C:/1.tmx"', "not a path within the game's folder"),
        ('"1.tmx"', '"caves\\trial.tmx"', "with / and not \\"),
        ("extra = true", 'extra = "yes"', "must be true or false"),
        ("extra = true", 'credits = "Me"', "Move it to the top"),
        ('credits = "Made in a weekend"', "air.gravity = 1", "belong in skid.toml"),
        ("Moth", "M" * 81, "the limit is 80"),
        ('title = "Moth"', 'opening = [{picture = "gone.png"}]', 'no file "gone.png"'),
    ],
)
@pytest.mark.parametrize("command", [("check", "mine"), ("mine/trial.tmx", "--steps", 1)], ids=str)
def test_a_mistake_in_the_game_file_gets_one_message(skid, command, old, new, message):
    write_game(game_file=GAME_FILE.replace(old, new))
    status, _, err = skid(*command)
    assert (status, err.count("\n"), "game.toml" in err, message in err) == (2, 1, True, True)


@pytest.mark.parametrize("command", [("check", "mine"), ("mine", "--steps", 1)], ids=str)
def test_a_broken_picture_of_the_ending_is_told_at_once(skid, command):
    write_game(game_file=f'{GAME_FILE}\n[[ending]]\npicture = "end.png"')
    Path("mine/end.png").write_text("not a picture")
    status, out, err = skid(*command)
    assert (status != 0, "end.png" in out + err) == (True, True)


def test_an_empty_folder_and_a_misnamed_game_file_are_told(skid):
    Path("empty").mkdir()
    assert "there is no map in this folder" in skid("empty").err
    write_game().joinpath("game.toml").rename("mine/game.toml.txt")
    assert "Rename it to game.toml" in skid("mine").err


def test_main_py_is_never_run_and_that_is_said_unless_it_is_the_program(skid, monkeypatch):
    write_game()
    Path("mine/main.py").write_text("open('ran', 'w')")
    for command in ("mine", "--steps", 1), ("check", "mine/caves/2.tmx"):
        status, _, err = skid(*command)
        assert (status, err.count("main.py is not run"), Path("ran").exists()) == (0, 1, False)
    monkeypatch.setattr("game.program.path", Path("mine/main.py"))
    assert skid("check", "mine").err == ""


def test_a_map_in_no_game_takes_no_constants_from_above():
    Path("mine/caves").mkdir(parents=True)
    Path("mine/skid.toml").write_text("air.gravity = 0.3")
    assert load(write_tmx(Path("mine/caves/2.tmx"), ROAD)).config.air.gravity == 0.2


def test_a_medal_is_the_best_whose_time_is_met_and_the_route_must_be_beaten():
    times = medal_times({"gold": 10, "silver": "12.5", "bronze": "soon"}, route_steps=500)
    steps = 499, 500, 600, 601, 750, 751
    won = ["platinum", "gold", "gold", "silver", "silver", None]
    assert [medal_for(each, times) for each in steps] == won
    assert [next_medal(each, times) for each in (499, 500, 601, 751)] == [
        None,
        "platinum",
        "gold",
        "silver",
    ]
    assert medal_times({}, route_steps=500) == {}


def test_a_folder_of_maps_comes_before_a_bundled_level_which_the_menu_still_opens():
    ours = own_game().folder / "campaign" / "tower.tmx"
    Path("tower").mkdir()
    assert find_map("tower") == ours
    Path("tower/1.tmx").touch()
    assert find_map("tower") == Path("tower/1.tmx")
    assert find_map(own_game().name_of(ours)) == ours


def test_a_level_of_the_first_release_still_comes_before_a_folder_of_its_name():
    Path("coast").mkdir()
    Path("coast/1.tmx").touch()
    assert find_map("coast") == own_game().folder / "coast.tmx"
