"""The game in a real window on a virtual screen, worked by real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.api import load_world
from game.replay import read_inputs
from tests.games import write_game

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
PATIENCE = 90  # seconds; it only ends a test that has failed


@pytest.fixture
def screen(private_home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        yield os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
        server.terminate()


@contextmanager
def window(screen, *words):
    """Gives a function that runs xdotool, once the game is reading keys."""

    def xdotool(line):
        command = ["xdotool", *line.split()]
        return subprocess.check_output(command, env=screen, text=True, timeout=PATIENCE)

    with subprocess.Popen([sys.executable, "-m", "game", *words], env=screen) as game:
        try:
            found = xdotool("search --sync --onlyvisible --class .").split()[-1]
            xdotool(f"windowfocus --sync {found} sleep 1")
            yield xdotool
            game.terminate()  # SDL takes this as the close button
            assert game.wait(PATIENCE) == 0
        finally:
            game.kill()


def test_arrows_and_wasd_reach_the_recording_and_move_the_player(screen):
    with window(screen, "--record", "keys") as xdotool:
        assert "922x518" in xdotool("getwindowfocus getwindowgeometry")
        for key in ("Right", "Left", "d", "a", "w", "s", "Up", "Down", "space"):
            xdotool(f"keydown {key} sleep 0.4 keyup {key} sleep 0.3")
    inputs = read_inputs(Path("keys"))
    pressed = [" ".join(keys.words()) for _, keys in inputs.holds if keys.held]
    assert pressed == [
        "right",
        "left",
        "right",
        "left",
        "up jump",
        "down",
        "up jump",
        "down",
        "jump",
    ]
    world = load_world(inputs.map_name)
    x0, y0 = world.player.x, world.player.y
    places = [(world.step(keys), world.player.x, world.player.y) for keys in inputs]
    assert max(x for _, x, _ in places) > x0 + 5
    assert min(y for _, _, y in places) < y0 - 20


def test_a_record_set_from_the_title_screen_is_kept_after_a_restart(screen, private_home):
    write_game()

    def records():
        saves = private_home.glob("games/*/save.json")
        return [each for save in saves for each in json.loads(save.read_text())["records"]]

    with window(screen, "mine") as xdotool:
        xdotool("key Return sleep 1 keydown Right")
        give_up = time.monotonic() + PATIENCE
        while not records() and time.monotonic() < give_up:
            time.sleep(0.2)
        xdotool("keyup Right sleep 1.5")
    (record,) = records()
    assert record["map"] == "1"

    # Play leads to the first level that has no time yet, so it must now be the second.
    with window(screen, "mine") as xdotool:
        xdotool("key Return sleep 3")
        assert xdotool("getwindowfocus getwindowname").strip() == "Moth - Level 2"
    assert records() == [record]
