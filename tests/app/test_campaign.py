"""A game from its title to its credits."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from game.api import Entity, entity_kind
from game.app.preview import LevelFacts, encoded_facts, stored_paths
from game.config.layers import read_flags
from game.loading.game_folder import open_game, own_game
from game.loading.loader import Options
from game.sim.entities import KINDS
from game.sim.world import World
from tests.drawn import write_tmx
from tests.games import GAME_FILE, ROAD, write_game

STORY = '[[opening]]\ntext = "Once"\n[[opening]]\ntext = "Twice"\n[[ending]]\ntext = "At last"\n'
# The body's right edge must go 164 px to touch the goal, which 0.1 px/step² does in 57 steps.
ROAD_STEPS = 57


@pytest.fixture
def folder():
    return write_game(game_file=GAME_FILE + STORY)


def level_name(game):
    return game.play.attempt.loaded.map.path.stem


def finish(game):
    game.hold("right", 70)
    game.run(80)


def chosen_card(game):
    """Once its level has been loaded."""
    select = game.app.scene
    game.until(lambda: select.card(select.chosen).carrots)
    return select.card(select.chosen)


def test_play_leads_through_the_opening_each_level_the_ending_and_the_credits(start, folder):
    game = start("mine", waits=True)
    assert (game.scene, game.app.screen.window.title) == ("TitleScene", "Moth")
    game.choose("Play")
    assert game.scene == "Story"
    game.run(200)
    assert (game.scene, level_name(game)) == ("Play", "1")
    finish(game)
    game.choose("Next level")
    assert level_name(game) == "2"
    finish(game)
    game.choose("The end")
    assert game.scene == "Story"
    game.run(200)
    assert (game.scene, game.app.scene.total_steps) == ("Credits", 2 * ROAD_STEPS)
    game.press("return return")
    assert game.scene == "TitleScene"


@pytest.mark.parametrize(
    "event",
    [
        Event(pygame.KEYDOWN, scancode=pygame.KSCAN_Q, key=pygame.K_q, mod=0),
        Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y, instance_id=0),
    ],
    ids=["key", "button"],
)
def test_any_key_skips_the_opening(start, folder, event):
    game = start("mine")
    game.press("return")
    game.run(20)
    game.app.handle(event)
    game.run(20)
    assert game.scene == "Play"


def test_a_key_only_turns_a_page_of_the_ending(start):
    write_game(game_file=GAME_FILE + STORY + '[[ending]]\ntext = "And after"')
    finish(start("mine/1.tmx"))
    game = start("mine/caves/2.tmx")
    finish(game)
    game.choose("The end", wait=60)
    game.press("space space space")
    game.run(20)
    assert (game.scene, game.app.scene.page) == ("Story", 1)


def menu(game):
    return [item.label for item in game.app.scene._menu.items]


def test_the_ending_waits_for_every_level_and_follows_whichever_is_finished_last(start, folder):
    game = start("mine/caves/2.tmx")
    finish(game)
    assert "The end" not in menu(game)
    game.choose("Next level")
    assert level_name(game) == "1"
    finish(game)
    assert "Next level" not in menu(game)
    game.choose("The end", wait=240)
    assert (game.scene, game.totals()[1:3]) == ("Credits", (2, 4))


def test_after_the_ending_only_the_last_level_leads_to_it_again(start, folder):
    for level in "1", "caves/2":
        finish(start(f"mine/{level}.tmx"))
    for level, way_on in ("1", "Next level"), ("caves/2", "The end"), ("trial", "Try again"):
        finish(game := start(f"mine/{level}.tmx"))
        assert menu(game)[0] == way_on


def test_an_unsaved_finish_still_leads_to_an_ending_that_counts_every_carrot(start, folder):
    game = start("mine/1.tmx", waits=True)
    game.hold("right", 10)
    game.press("backspace")
    finish(game)
    game.choose("Next level")
    finish(game)
    game.choose("The end", wait=240)
    assert (game.app.saves.progress("1"), game.totals()[1:3]) == (None, (1, 4))


def test_a_bonus_is_on_its_worlds_tab_and_says_what_it_needs_and_when_it_opens(start):
    bonus = '[[world]]\ntitle = "Caves"\nextra = true\ncarrots = 1\nlevels = ["trial.tmx"]'
    folder = write_game(game_file=GAME_FILE.rpartition("[[world]]")[0] + bonus)
    game = start("mine")
    game.choose("Levels")
    game.press("down right")
    select = game.app.scene
    assert select.world.levels == tuple(folder / n for n in ("caves/2.tmx", "trial.tmx"))
    game.until(lambda: chosen_card(game).opens_at)
    assert (chosen_card(game).label, chosen_card(game).opens_at) == ("Bonus", 1)
    game.press("down return")
    game.run(40)
    finish(game)
    game.choose("Next level")
    assert game.app.notices.passing == "Your carrots have opened Level l."


def test_skids_own_game_locks_only_its_bonus_levels_and_its_carrots_can_open_them_all():
    game = own_game()
    locked = [world for world in game.worlds if world.carrots]
    assert [world.title for world in locked] == ["Skid", "Kick", "Slide", "Finish"]
    for world in locked:
        before = game.worlds[game.worlds.index(world) - 1]
        assert (world.extra, before.extra, world.title) == (True, False, before.title)
        assert len(world.levels) == 1
        assert world.carrots <= 33


def test_progress_and_records_are_the_games_own_and_follow_its_folder(start, folder):
    finish(start("mine/1.tmx"))
    folder.rename("moved")
    game = start("moved")
    game.choose("Continue")
    assert (game.scene, level_name(game)) == ("Play", "2")
    assert start("moved/1.tmx").play.attempt.best.steps == ROAD_STEPS
    write_game("other", GAME_FILE.replace("Moth", "Wasp"))
    assert start("other/1.tmx").play.attempt.best is None


def test_a_level_that_a_users_own_kind_ends_sets_a_record(start):
    with patch.dict(KINDS):

        @entity_kind
        class Bell(Entity):
            """Ends the level."""

            def touch(self, world, box):
                world.finish()

        bell = '<object id="50" type="bell" x="192" y="128" width="32" height="32"/>'
        write_tmx(Path("map.tmx"), ["", "", "", "", "S", "############"], bell)
        finish(start("map.tmx"))
        assert start("map.tmx").play.attempt.best.steps == ROAD_STEPS


def test_an_id_keeps_the_saves_through_a_change_of_title(start, folder):
    finish(start("mine/1.tmx"))
    Path("mine/game.toml").write_text('id = "Moth"\n' + GAME_FILE.replace("Moth", "Wasp"))
    assert start("mine/1.tmx").play.attempt.best


def full_run(game, slower=False):
    game.choose("Full run")
    if slower:
        game.press("left")
    for _ in range(2):
        finish(game)
        game.run(40)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_a_folder_keeps_its_records_carrots_and_full_run_when_it_gains_a_game_file(start):
    write_game(game_file=None)
    full_run(start("mine", waits=True))
    Path("mine/game.toml").write_text('title = "Moth"')
    assert start("mine/1.tmx").play.attempt.best.steps == ROAD_STEPS
    game = start("mine")
    assert (game.hints()["Full run"], game.totals().carrots_taken) == ("Best 0:01.90", 2)


def test_folders_with_no_game_file_each_have_their_own_full_run(start):
    for name in "mine", "twin":
        write_game(name, game_file=None)
    full_run(start("mine", waits=True))
    assert start("twin").totals().best_full_run is None
    game = start("twin", waits=True)
    full_run(game, slower=True)
    assert game.app.scene.totals() == [("New record!", "green")]
    assert game.totals().best_full_run.steps > 2 * ROAD_STEPS
    assert start("mine").hints()["Full run"] == "Best 0:01.90"


def test_an_edited_level_stays_finished_but_its_old_time_counts_only_once_it_is_undone(
    start, folder
):
    full_run(start("mine", waits=True))
    edit("mine/1.tmx", 'y="16"', 'y="8"')
    game = start("mine", waits=True)
    assert (game.hints()["Play"], game.hints()["Full run"]) == ("", "Every level, on one clock")
    assert game.totals() == ([ROAD_STEPS], 2, 4, None)
    game = start("mine/caves/2.tmx", waits=True)
    finish(game)
    game.choose("The end", wait=240)
    credits = game.app.scene
    assert (credits.total_steps, credits.totals()) == (ROAD_STEPS, [("1 of 2 levels", "white")])
    game = start("mine", waits=True)
    full_run(game, slower=True)
    assert game.totals().times[0] > ROAD_STEPS
    edit("mine/1.tmx", 'y="8"', 'y="16"')
    hints = start("mine").hints()
    assert (hints["Play"], hints["Full run"]) == ("Total 0:01.90", "Best 0:01.90")


def test_a_carrot_that_an_edit_removed_counts_only_once_it_is_back(start, folder):
    finish(start("mine/1.tmx"))
    whole = Path("mine/1.tmx").read_text()
    edit("mine/1.tmx", 'id="50" type="carrot"', 'id="50" type="ring"')
    game = start("mine/1.tmx")
    assert game.totals()[1:3] == (0, 3)
    finish(game)
    Path("mine/1.tmx").write_text(whole)
    assert start("mine").totals()[1:3] == (1, 4)


def test_an_assist_sets_no_record_but_the_campaign_goes_on(start, folder):
    game = start("mine/1.tmx", waits=True)
    game.app.saves.settings.no_damage = True
    finish(game)
    assert (game.app.scene.medal, start("mine/1.tmx").play.attempt.best) == (None, None)
    game = start("mine")
    game.choose("Continue")
    assert level_name(game) == "2"


def test_carrots_are_saved_at_the_goal_and_add_up_over_runs(start, folder):
    game = start("mine/1.tmx", waits=True)
    game.hold("space", 70)
    assert game.world.carrots == {51}
    game.press("r")
    finish(game)
    assert game.app.saves.progress("1").carrots == [50]
    game.choose("Try again")
    game.hold("space", 70)
    finish(game)
    game = start("mine")
    game.choose("Levels")
    assert chosen_card(game).carrots == (False, False)
    game.press("left")
    assert chosen_card(game).carrots == (True, True)


@pytest.mark.parametrize(
    ("constants_in", "medal"), [("mine/skid.toml", "gold"), ("--config", None), ("--set", None)]
)
def test_medals_count_under_the_games_own_constants_alone(start, folder, constants_in, medal):
    Path(constants_in.removeprefix("--")).write_text("air.gravity = 0.3")
    options = {
        "--config": Options(config=Path("config")),
        "--set": Options(flags=read_flags(None, {"air.gravity": 0.3})),
    }
    game = start("mine/caves/2.tmx", waits=True, options=options.get(constants_in))
    finish(game)
    said = "No medals with changed rules" in dict(game.app.scene.remarks())
    assert (game.app.scene.medal, said) == (medal, medal is None)


def test_a_run_from_another_spawn_earns_nothing_and_says_so_from_the_start(start, folder):
    game = start("mine/1.tmx", waits=True, options=Options(spawn=(150, 160)))
    assert game.play.attempt.no_record_because == "--spawn"
    finish(game)
    assert (game.app.scene.medal, game.app.saves.progress("1")) == (None, None)


@pytest.mark.parametrize(("delay", "medal"), [(1, "platinum"), (0, "gold")])
def test_beating_the_route_earns_a_fourth_medal_and_it_can_be_raced(start, folder, delay, medal):
    Path("mine/routes").mkdir()
    Path("mine/routes/1.inputs").write_text(f"{delay}\n{ROAD_STEPS} right\n")
    game = start("mine/1.tmx", waits=True)
    finish(game)
    assert game.app.scene.medal == medal
    game.choose("Race the fastest")
    assert (game.scene, game.play.attempt.ghost.run.steps) == ("Play", ROAD_STEPS + delay)


def test_a_route_that_misses_the_goal_gives_no_fourth_medal(start, folder):
    Path("mine/routes").mkdir()
    Path("mine/routes/1.inputs").write_text("500 left\n")
    assert list(start("mine/1.tmx").play.attempt.race.medals) == ["gold", "silver", "bronze"]


def test_a_full_run_has_one_clock_that_goes_on_through_a_restart(start, folder):
    game = start("mine", waits=True)
    game.choose("Full run")
    game.hold("right", 10)
    game.press("r")
    game.run(30)
    for name in "12":
        assert (game.scene, level_name(game)) == ("Play", name)
        finish(game)
        game.run(40)
    game.run(200)
    total = 11 + 2 * ROAD_STEPS
    assert (game.scene, game.app.scene.total_steps) == ("Credits", total)
    assert start("mine").totals().best_full_run.steps == total


def test_a_rewind_voids_a_full_run_though_the_level_is_restarted(start, folder):
    game = start("mine", waits=True)
    game.choose("Full run")
    game.hold("right", 10)
    game.press("backspace r")
    for _ in range(2):
        finish(game)
        game.run(40)
    game.run(200)
    assert game.app.scene.totals() == [("No record: a rewind", "grey")]
    assert game.totals().best_full_run is None


def test_the_level_select_moves_by_level_and_by_world_and_shows_time_and_medal(start, folder):
    game = start("mine/1.tmx", waits=True)
    finish(game)
    game.choose("Levels")
    shown = chosen_card(game)
    assert (shown.title, shown.steps, shown.medal) == ("Level 1", ROAD_STEPS, "gold")
    game.press("right down return")
    game.run(40)
    assert level_name(game) == "trial"
    finish(game)
    assert [item.label for item in game.app.scene._menu.items] == ["Try again", "Share", "Levels"]


def test_the_title_menu_is_come_back_to_on_the_item_that_was_chosen(start, folder):
    game = start("mine")
    for label, scene in ("Levels", "LevelSelect"), ("Credits", "Credits"):
        game.choose(label, wait=0)
        game.press("escape return")
        assert game.scene == scene
        game.press("escape")


def test_a_stored_preview_is_shown_at_once_unless_its_level_has_changed(start, folder):
    level, game_folder = folder / "1.tmx", open_game(folder)
    picture, facts = stored_paths(game_folder, level)
    picture.parent.mkdir()
    pygame.image.save(pygame.Surface((8, 8)), picture)
    facts.write_bytes(encoded_facts(game_folder, level, LevelFacts(("1", "", ""), {}, [7])))
    game = start("mine")
    game.press("down return")
    assert game.app.scene.card(level).carrots == (False,)
    level.write_bytes(level.read_bytes() + b"\n")
    game = start("mine")
    game.press("down return")
    assert chosen_card(game).carrots == (False, False)


def test_flags_that_explain_maps_hold_for_every_level_of_a_folder(start):
    write_game(game_file=None)
    for level in Path("mine").glob("*.tmx"):
        level.write_text(level.read_text().replace('"goal"', '"burrow"'))
    game = start("mine", options=Options(names={"burrow": "goal"}))
    for label in ("Play", "Next level"):
        game.choose(label)
        finish(game)
    assert (level_name(game), game.play.attempt.new_record) == ("trial", True)


def test_a_level_that_cannot_be_opened_is_told_and_the_menu_stays(start, folder):
    game = start("mine/1.tmx", waits=True)
    finish(game)
    Path("mine/caves/2.tmx").write_text("<map")
    game.choose("Next level")
    assert (game.scene, "2.tmx" in game.told[0]) == ("Results", True)


def test_skids_own_play_starts_its_first_level(start):
    game = start(None, waits=True)
    game.choose("Play")
    game.press("space")
    game.run(40)
    assert game.play.attempt.loaded.map.path == (own_game().campaign or own_game().levels)[0]


def test_a_game_plays_without_the_workshop_and_never_imports_it(folder, private_home):
    program = """
import sys, pygame
from game.app.launch import Launch, Request
from game.loading.loader import Options
launch = Launch(Request("mine/1.tmx", workshop=False), Options(), print)
app = launch.open()
for key in pygame.KSCAN_F3, pygame.KSCAN_RIGHT:
    app.handle(pygame.event.Event(pygame.KEYDOWN, scancode=key, mod=0))
for _ in range(70):
    app.step()
app.draw()
launch.close()
unwanted = "workshop", "pygame_gui", "watchfiles"
sys.exit(any(word in name for word in unwanted for name in sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
    (save,) = private_home.glob("games/moth-*/save.json")
    assert json.loads(save.read_text())["records"][0]["steps"] == ROAD_STEPS


def test_a_long_route_is_replayed_a_little_in_each_step_and_holds_up_no_screen(start, folder):
    write_tmx(Path("mine/1.tmx"), ROAD)  # with no medals, nothing needs the route's time
    Path("mine/routes").mkdir()
    Path("mine/routes/1.inputs").write_text(f"30000\n{ROAD_STEPS} right\n")
    with (
        patch("game.app.app.MAX_PRELOAD_SECONDS", 0),
        patch.object(World, "step", autospec=True, side_effect=World.step) as step,
    ):
        game = start("mine/1.tmx", waits=True)
        finish(game)
        game.choose("Race the fastest")
    assert step.call_count < 3000
    assert game.play.attempt.ghost.run.steps == 30000 + ROAD_STEPS
