from pathlib import Path

import pygame
import pytest

from game.replay import read_inputs
from tests.drawn import write_tmx

FLAT = ["", "", "S" + " " * 98 + "G", "#" * 100]


@pytest.fixture
def game(start):
    write_tmx(Path("flat.tmx"), FLAT)
    Path("skid.toml").write_text("[run]\nrun_key = true")
    return start("flat.tmx", waits=True, record=Path("run.inputs"))


def test_with_a_run_key_the_player_walks_unless_it_is_held(game):
    game.run(60)
    assert game.world.steps == 0
    game.key("right", pygame.KEYDOWN)
    game.run(80)
    assert game.world.player.vx == 5
    game.hold("c", 20)
    assert game.world.player.vx == pytest.approx(7)


def test_what_is_recorded_with_a_run_key_plays_the_same_without_it(game, skid):
    game.run(60)
    game.hold("right", 80)
    x = game.world.player.x
    game.close()
    Path("skid.toml").unlink()
    assert read_inputs(Path("run.inputs")).steps == 80
    _, out, err = skid("simulate", "flat.tmx", "--inputs", "run.inputs")
    assert (float(out.splitlines()[-1].split(",")[1]), err) == (x, "")
