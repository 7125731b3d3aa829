"""What a game.toml adds: actions, variables, the HUD, and what goes from level to level."""

import csv
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.app.saves.store import Saves
from game.app.scenes.pause import moves
from game.art import sprites
from game.art.text import KEY, text
from game.errors import SkidError
from game.loading.bindings import default_bindings, label
from game.loading.game_folder import open_game
from game.loading.loader import load
from game.replay import parse_inputs, read_inputs
from game.sim.keys import BASIC_ACTIONS
from game.sim.level import Carried, Variable
from game.sim.player.state import pages_of
from game.view.ui import hud
from game.view.ui.sign_text import spelt_out
from tests.games import GAME_FILE, write_game

GEMS = GAME_FILE + '[vars]\nGems = { start = 1, lasts = "game" }\nscore = 5\n'
BOMB = GAME_FILE + '[actions]\nbomb = ["c", "pad y", "pad rt"]\njump = ["Z", "Up"]\n'


def held_by(game, event):
    game.app.handle(event)
    game.run(1)
    return " ".join(game.world.keys.words())


def key(name):
    return Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{name}"), key=0, mod=0)


def button(name):
    number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    return Event(pygame.CONTROLLERBUTTONDOWN, button=number, instance_id=0)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (key("C"), "bomb"),
        (button("Y"), "bomb"),
        (Event(pygame.CONTROLLERAXISMOTION, axis=5, value=30_000, instance_id=0), "bomb"),
        (key("Z"), "jump"),
        (key("UP"), "up jump"),
        (key("SPACE"), ""),
        (button("A"), "jump"),
        (key("X"), ""),
    ],
)
def test_a_games_keys_replace_ours_and_leave_the_rest(start, event, words):
    write_game("mine", BOMB)
    assert held_by(start("mine/1.tmx"), event) == words


def test_attack_and_dash_take_their_buttons_from_walk_only_when_they_are_in_use():
    def walk(*more):
        return [*map(label, default_bindings((*BASIC_ACTIONS, *more), {})["walk"])][3:]

    assert (walk(), walk("attack"), walk("attack", "dash")) == (
        ["X", "LB", "RB"],
        ["LB", "RB"],
        ["LB"],
    )


def test_a_saved_binding_beats_a_default_that_came_later(start):
    write_game("mine")
    start("mine/1.tmx").rebind("Walk", "z")
    Path("mine/game.toml").write_text(BOMB)
    assert held_by(start("mine/1.tmx"), key("Z")) == "walk"


def test_a_games_action_is_rebound_saved_and_named_on_signs(start):
    write_game("mine", BOMB)
    start("mine/1.tmx").rebind("Bomb", "b")
    game = start("mine/1.tmx")
    assert spelt_out("{bomb} {attack}", game.play.view.labels) == f"{KEY}B{KEY} {{attack}}"
    assert held_by(game, key("B")) == "bomb"


def test_an_inputs_file_may_hold_its_games_actions_and_no_others(skid):
    write_game("mine", BOMB)
    Path("keys").write_text("2 right bomb")
    assert skid("simulate", "mine/1.tmx", "--inputs", "keys").status == 0
    Path("keys").write_text("2 right\n1 bmob")
    for command in ("simulate", "--inputs"), ("play", "--replay"), ("solve", "--hint"):
        status, out, err = skid(command[0], "mine/1.tmx", command[1], "keys")
        assert (status, out, "line 2" in err, '"bomb"?' in err) == (2, "", True, True)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('[actions]\nbomb = ["Spcae"]', 'Did you mean "space"'),
        ('[actions]\nbomb = ["F1"]', "Skid keeps"),
        ("[actions]\nbomb = []", "has no key"),
        ('[actions]\n"drop bomb" = "V"', "cannot be called"),
        ('[actions]\nwords = "V"', "cannot be called"),
        ('[actions]\nbomb = "V"\nhook = "v"', "bomb and hook both"),
        ('actions = ["bomb"]', "must be a section"),
        ('[vars]\ngems = { lasts = "ever" }', '"life" or'),
        ("[vars]\ngems = { strat = 1 }", '"start"'),
        ("[vars]\ngems = 1.5", "whole number"),
        ("[vars]\nRings = 1", "HUD's own"),
        ("[vars]\ngems = 1\nGems = 2", "twice"),
        ('[vars]\nhud = ["gems"]', "top of the file"),
        ('hud = ["heart"]', 'Did you mean "hearts"'),
        ('hud = "hearts, gems"', "must be a list"),
        ('[[world]]\nlevels = "1.tmx"\ncarrots = -1', "whole number from 0"),
    ],
)
def test_a_mistake_in_game_toml_is_named(lines, words):
    with pytest.raises(SkidError, match=rf"game\.toml.*{words}"):
        open_game(write_game("mine", lines))


def test_a_level_has_its_games_variables():
    level = load(str(write_game("mine", GEMS) / "1.tmx")).stage.level
    assert level.variables == {"gems": Variable(1, "game"), "score": Variable(5, "checkpoint")}


def finish(game, gems=0):
    game.world.set_var("gems", game.world.var("gems") + gems)
    game.world.set_var("score", 99)
    game.hold("right", 90)
    game.run(90)
    assert game.scene == "Results"


def test_what_lasts_the_game_starts_the_next_level_and_never_counts_twice(start):
    write_game("mine", GEMS)
    for _ in range(2):
        game = start("mine/1.tmx")
        game.world.grant({"jump.speed": 9.0}, keep=True)
        finish(game, gems=2)
        game.choose("Next level")
        assert game.world.variables == {"gems": 3, "score": 5}
        finish(game, gems=10)
    world = start("mine/caves/2.tmx").world
    assert (world.var("gems"), world.rules.jump.speed) == (3, 9)
    assert start("mine/trial.tmx").world.var("gems") == 1


def test_a_record_counts_only_against_runs_that_carried_the_same(start):
    write_game("mine", GEMS)
    finish(start("mine/caves/2.tmx"))
    finish(start("mine/1.tmx"), gems=2)
    game = start("mine/caves/2.tmx")
    assert game.play.attempt.best is None
    finish(game)
    assert game.app.scene.medal
    assert start("mine/caves/2.tmx").play.attempt.ghost.world.var("gems") == 3
    finish(start("mine/1.tmx"))
    assert start("mine/caves/2.tmx").play.attempt.ghost.world.var("gems") == 1


def test_a_recording_replays_with_what_it_carried_whatever_has_been_saved_since(start, skid):
    write_game("mine", GEMS)
    game = start("mine/1.tmx")
    game.world.grant({"hurt.hearts": 4, "track.max_launch_speed": float("inf")}, keep=True)
    finish(game, gems=2)
    start("mine/caves/2.tmx", record=Path("keys")).hold("right", 5)
    finish(start("mine/1.tmx"))
    world = start(None, replay=read_inputs(Path("keys"))).world
    assert (world.var("gems"), world.hearts) == (3, 4)
    _, out, err = skid("simulate", "mine/caves/2.tmx", "--inputs", "keys")
    last = [*csv.DictReader(out.splitlines())][-1]
    assert (last["hearts"], last["vars"], err) == ("4", "gems=3 score=5", "")


def test_a_damaged_line_of_what_was_carried_is_refused_and_a_persons_comment_is_not():
    assert parse_inputs("# skid-inputs 1\n# carried away", "keys").carried == Carried()
    with pytest.raises(SkidError, match="line 2"):
        parse_inputs('# skid-inputs 1\n# carried {"vars": {"gems": "x"}}', "keys")


def test_a_variables_name_stays_in_its_cell_of_the_trace(skid):
    write_game("mine", '[vars]\n"=a, b" = 1')
    Path("keys").write_text("1")
    assert skid("simulate", "mine/1.tmx", "--inputs", "keys").out.endswith(",0,%3Da%2C%20b=1\n")


def test_of_two_open_copies_the_later_finish_is_carried(private_home):
    first, second = Saves(pytest.fail), Saves(pytest.fail)
    for saves, gems in (first, 1), (second, 2):
        saves.note_finish("1", "hash", 60, [], 0, Carried((("gems", gems),)))
        saves.write()
    first.write()
    assert Saves(pytest.fail).progress("1").carried_on == Carried((("gems", 2),))


def test_a_world_opens_at_its_count_of_carrots_from_any_level(start):
    write_game("mine", GAME_FILE.replace('"Caves"', '"Caves"\ncarrots = 2'))
    game = start("mine/1.tmx")
    finish(game)
    game.choose("Next level")
    game.until(lambda: game.app.scene.card(Path("mine/caves/2.tmx").resolve()).opens_at == 2)
    game.press("return")
    game.run(40)
    assert game.scene == "LevelSelect"
    game = start("mine")
    for item in "Continue", "Full run":
        game.choose(item)
        assert game.scene == "TitleScene"
    finish(start("mine/trial.tmx"))
    game = start("mine")
    game.choose("Continue")
    assert game.play.attempt.loaded.map.path.name == "2.tmx"


def test_the_hud_shows_what_is_listed_and_a_variable_with_its_sprite_or_its_name(start):
    folder = write_game("mine", 'hud = ["keys", "GEMS", "score"]' + GEMS)
    (folder / "sprites").mkdir()
    pygame.image.save(pygame.Surface((16, 16)), folder / "sprites/gems.png")
    game = start("mine/1.tmx")
    game.world.set_var("keys", 7)
    shown = hud.row(game.world, game.launch.game.hud)
    gems, score = text("1 ", 2, "gold"), text("5 ", 2, "gold")
    assert shown == [sprites.picture("gems"), gems, text("SCORE"), score]


def hud_picture(world, names=None, backdrop="white"):
    frame = pygame.Surface((1280, 720))
    frame.fill(backdrop)
    hud.Hud().draw(frame, world, names)
    return pygame.image.tobytes(frame, "RGB")


def test_hearts_take_the_place_of_rings_while_they_are_on(start):
    world = start().world
    assert hud_picture(world) == hud_picture(world, ["clock", "hearts", "rings", "speed"])
    world.grant({"hurt.hearts": 3})
    full = hud_picture(world)
    assert full == hud_picture(world, ["clock", "hearts", "speed"])
    world.player.hearts = 2
    assert (hud_picture(world) != full, set(hud_picture(world, []))) == (True, {255})


@pytest.mark.parametrize("words", ["Mind the gap. " * 90, "長" * 700, "a\n" * 30, "W" * 240])
def test_a_long_page_is_cut_into_several_with_nothing_lost(words):
    pages = pages_of(words)
    assert "".join("".join(pages).split()) == "".join(words.split())
    assert [page for page in pages if len(page) > 240 or page.count("\n") > 3] == []


def test_blank_lines_part_pages_and_a_cut_falls_after_a_sentence():
    assert pages_of(" One\r\ntwo\n \n\nThree ") == ("One\ntwo", "Three")
    assert {page[-4:] for page in pages_of("Mind the wide gap. " * 30)} == {"gap."}


@pytest.mark.parametrize("row", [2, 6, 12, 20])
def test_speech_hides_neither_the_hero_nor_the_speaker(start, row):
    picture = [""] * row + [" " * 19 + "SC" + " " * 19, "#" * 40] + [""] * (20 - row)
    game = start(picture=picture)
    speaker = game.world.stage.checkpoints[0]
    game.world.say("WWWW " * 48, speaker)
    game.run(2)
    view, frame = game.play.view, game.app.screen.frame
    (box,) = view.draw_words(frame, game.world)
    assert frame.get_rect().contains(box)
    assert not box.colliderect(game.play.hero_area())
    assert not box.collidepoint(view.camera.to_screen(*speaker.box.centre))


def test_a_games_action_has_a_line_in_the_pause_menu(start):
    write_game("mine", BOMB)
    game = start("mine/1.tmx")
    assert dict(moves(game.world, game.play.view.labels))["Bomb"] == f"{KEY}C{KEY}"
