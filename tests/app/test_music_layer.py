"""The layer that joins a tune in the second stage of speed."""

from pathlib import Path

import pytest
from pygame import mixer

from tests.drawn import write_tmx
from tests.view.own_files import write_wav

ROAD = ["", "", "", "", "S", "#" * 400]
MUSIC = '<property name="music" value="theme.wav"/>'


@pytest.fixture(autouse=True)
def level():
    write_tmx(Path("map.tmx"), ROAD, "", MUSIC)
    write_wav(Path("theme.wav"), 1)


def layer_volume():
    return mixer.Channel(0).get_sound().get_volume() / mixer.music.get_volume()


def test_a_layer_loops_unheard_until_the_second_stage_and_fades_after_it(start):
    write_wav(Path("Theme-Fast.wav"), 1)
    game = start()
    game.hold("right", 95)  # the second stage begins at step 100
    assert (mixer.Channel(0).get_busy(), layer_volume()) == (True, 0)
    game.hold("right", 25)
    assert layer_volume() == 1
    game.run(40)
    assert layer_volume() == 1
    game.run(100)
    assert (mixer.Channel(0).get_busy(), layer_volume()) == (True, 0)


def test_a_tune_with_no_layer_plays_alone_even_in_the_place_of_one_of_ours(start):
    write_wav(Path("sounds/music/skid.wav"), 1)
    sound = start().app.sound
    for name, has_layer in ("kick", True), ("skid", False):
        sound.music(name)
        assert (mixer.music.get_busy(), mixer.Channel(0).get_busy()) == (True, has_layer)


def test_a_layer_that_is_saved_during_play_is_used(start):
    sound = start().app.sound
    sound.reload({write_wav(Path("theme-fast.wav"), 1)})
    assert mixer.Channel(0).get_busy()


def test_a_broken_layer_is_named_by_check_and_by_the_game(start, skid):
    Path("theme-fast.ogg").write_text("no sound")
    assert "theme-fast.ogg: this cannot be played" in skid("check", "map.tmx").out
    game = start()
    assert "theme-fast.ogg: this cannot be played" in game.app.notices.passing
    assert mixer.music.get_busy()
