"""Trying again, the list of moves, and rebinding."""

import pygame
import pytest
from pygame.event import Event

from game.app.scenes.pause import moves
from game.app.scenes.title import key_help
from game.art.text import KEY
from game.config.layers import read_flags
from game.loading.loader import Options
from game.sim.keys import Input
from game.view.ui.sign_text import DEFAULT_LABELS
from tests import drawn

ROAD = ["", "", "", "", "S  C" + " " * 30 + "G", "#" * 35]


def button(name):
    number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    return Event(pygame.CONTROLLERBUTTONDOWN, button=number, instance_id=0)


@pytest.mark.parametrize("by", ["key", "button", "menu"])
def test_retry_goes_back_to_the_checkpoint_as_a_death_does(start, by):
    game = start(picture=ROAD)
    game.hold("right", 80)
    if by == "menu":
        game.press("escape")
        game.choose("Retry", wait=0)
    else:
        game.press("t") if by == "key" else game.app.handle(button("Y"))
    game.run(200)  # the button is still held, and acts once
    world = game.world
    assert (world.player.x, world.deaths, world.clock >= 280) == (3.5 * 32, 1, True)
    assert game.play.attempt.no_record_because is None


def test_retry_does_nothing_past_the_goal():
    world = drawn.world(["", "SG ", "###"])
    for _ in range(60):
        world.step(Input(right=True))
    assert (world.finished, world.step(Input(retry=True)), world.deaths) == (True, [], 0)


def test_the_pause_menu_lists_the_moves_of_this_level_in_the_players_keys(start):
    def listed(game):
        game.run(1)
        return dict(moves(game.world, game.play.view.labels))

    assert [*listed(start())] == ["Run", "Jump", "Walk", "Drop", "Retry"]
    game = start(options=Options(flags=read_flags("stunts", {})))
    game.rebind("Jump", "z")
    assert listed(game)["Flip"] == f"{KEY}Z{KEY} in a fast skid"
    assert not {"Swim", "Climb", "Air jump"} & listed(game).keys()


def bound(game, action):
    controls = game.app.controls
    return [*map(controls.name_of, controls.bindings[action])]


def test_each_of_an_actions_two_keys_is_bound_by_itself(start):
    game = start()
    game.rebind("Left", "j")
    assert bound(game, "left")[:2] == ["J", "A"]
    game.rebind("Left", "k", column=1)
    assert bound(start(), "left") == ["J", "K", "←"]
    game = start()
    game.rebind("Left", "backspace", column=1)
    assert bound(game, "left") == ["J", "←"]


def test_an_action_that_loses_its_only_key_takes_the_old_one(start):
    game = start()
    game.rebind("Retry", "r")
    assert (bound(game, "retry"), bound(game, "restart")) == (["R", "Y"], ["T", "Back"])


def test_a_button_is_rebound_and_saved_and_the_menus_keep_theirs(start):
    start().rebind("Walk", button("B"), column=2)
    game = start()
    game.app.handle(button("B"))
    game.run(1)
    assert (game.world.keys.words(), game.play.view.labels["walk"]) == (["walk"], "B")
    game.press("escape")
    game.app.handle(button("B"))
    assert game.scene == "Play"


@pytest.mark.parametrize(("walk_speed", "is_named"), [(5, True), (30, False)])
def test_the_walk_key_is_named_only_where_it_does_something(walk_speed, is_named):
    world = drawn.world(ROAD, {"run.walk_speed": walk_speed})
    assert ("Walk" in dict(moves(world, DEFAULT_LABELS))) == is_named
    assert ("{walk}" in key_help(world.rules.run, ())) == is_named
    assert "{attack}" in key_help(world.rules.run, ["attack"])
