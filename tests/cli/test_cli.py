import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pygame
import pytest

from game.cli.arguments import PRESETS
from game.config.layers import presets
from tests.drawn import write_tmx

SKID = [sys.executable, "-m", "game"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


@pytest.fixture(autouse=True)
def files(private_home):
    write_tmx(Path("map.tmx"), ["", "S  G", "####"])
    Path("keys").write_text("1000000000 left")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate map.tmx --inp keys", "--inputs"),
        ("check map.tmx --js", "--js"),
        ("chekc map.tmx", "Did you mean check"),
        ("nowhere", "coast"),
        ("check map.tmx --spawn 1", "X,Y"),
        ("check map.tmx --spawn nan,1", "X,Y"),
        ("check map.tmx --set gravity", "="),
        ("check map.tmx --preset fast", "classic"),
        ("check map.tmx --config none.toml", "none.toml"),
        ("render map.tmx -o a.png --area 0,0,0,5", "width"),
        ("render map.tmx -o no/a.png", "folder"),
        ("solve map.tmx --budget 0", "seconds"),
        ("play map.tmx --steps -1", "--steps"),
        ("simulate map.tmx --inputs .", "cannot be read"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(skid, line, words):
    status, out, err = skid(*line.split())
    assert (status, out, err.count("\n"), words in err) == (2, "", 1, True)


@pytest.mark.parametrize(
    "line",
    [
        "render map.tmx -o tiles.png",
        "solve map.tmx -o ./map.tmx",
        "solve map.tmx -o both --picture both",
        "play map.tmx --replay keys --record keys",
        "measure --config skid.toml --plot skid.toml",
        "measure -o skid.toml",
    ],
)
def test_no_output_overwrites_an_input(skid, line):
    Path("skid.toml").write_text("# mine")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert skid(*line.split()).status == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_failed_write_harms_no_file_and_leaves_no_draft(skid, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("old.png").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    status, _, err = skid("render", "map.tmx", "-o", "old.png")
    assert (status, "No space" in err, Path("old.png").read_text()) == (2, True, "old")
    assert list(Path().glob(".*")) == []


def test_a_negative_spawn_is_not_taken_for_a_flag(skid):
    assert "-40,160 is outside" in skid("check", "map.tmx", "--spawn", "-40,160").out


@pytest.mark.parametrize("how", ["pipe", pytest.param("ctrl-c", marks=posix)])
def test_a_closed_pipe_and_ctrl_c_end_it_quietly(how):
    command, pipe = [*SKID, "simulate", "map.tmx", "--inputs", "keys"], subprocess.PIPE
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    first = heed if how == "ctrl-c" else None
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, preexec_fn=first
    ) as process:
        assert process.stdout.readline().startswith(b"step,")
        if how == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", 141 if how == "pipe" else 130)


def test_a_strangers_names_stay_text_in_a_pipe_that_is_not_utf8():
    write_tmx(
        Path("map.tmx"), ["", "S  G", "####"], layer='name="地面&#10;error&#155;2J" class="solid"'
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*SKID, "check", "map.tmx"], env=environment)
    assert rb'"\u5730\u9762\nerror\x9b2J"' in out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_it_says_so_and_names_simulate():
    bare = {k: v for k, v in os.environ.items() if not re.search("DISPLAY|SDL_|XDG_RUNTIME", k)}
    ran = subprocess.run([*SKID, "map.tmx"], env=bare, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert "skid simulate" in ran.stderr


def test_the_wrong_pygame_is_named(skid, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    assert "pip uninstall pygame" in skid("check", "map.tmx").err


def test_the_version_is_the_packages(skid, capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    with pytest.raises(SystemExit, match="0"):
        skid("--version")
    assert capsys.readouterr().out == f"skid {project['project']['version']}\n"


@pytest.mark.parametrize("name", [r"mine\maps\a.tmx", r"C:\Users\Jo\maps\a.tmx", "/home/jo/a.tmx"])
def test_a_recording_from_another_machine_finds_its_map(skid, name):
    Path("mine/maps").mkdir(parents=True)
    for path in ("mine/maps/a.tmx", "mine/a.tmx"):
        write_tmx(Path(path), ["", "S  G", "####"])
    Path("mine/run").write_text(f"# skid-inputs 1\n# map {json.dumps(name)}\n2 right")
    assert skid("--replay", "mine/run", "--record", "again") == (0, "", "")
    found = "mine/maps/a.tmx" if "maps" in name else "mine/a.tmx"
    assert f'# map "{found}"' in Path("again").read_text()


def test_the_help_lists_every_preset():
    assert PRESETS.replace(" or", ",").split(", ") == list(presets())
