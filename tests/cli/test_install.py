"""A copy of Skid with one file gone or damaged."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.files import ASSETS, DATA

SAVE = (Path(__file__).parents[1] / "data/stored/save-1.json").read_bytes()


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    copy = tmp_path_factory.mktemp("install")
    for folder in ("game", "assets", "levels"):
        shutil.copytree(DATA / folder, copy / folder)
    return copy


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("game/config/presets.toml", None),
        ("game/config/presets.toml", b""),
        ("game/config.toml", b"[run"),
        ("game/app/pacing.py", None),
        ("assets/sprites/hero_death.png", None),
        ("assets/sprites/icon.png", b"\x89PNG"),
        ("assets/sprites/sprites.json", b"{"),
        ("assets/sounds/effects/goal.wav", None),
        ("levels/tilesets/garden.tsx", None),
        ("levels/coast.tmx", None),
        ("levels/game.toml", None),
    ],
)
def test_a_broken_install_is_named_and_touches_nothing(install, private_home, name, left):
    (private_home / "save.json").write_bytes(SAVE)
    path = install / name
    whole = path.read_bytes()
    path.unlink() if left is None else path.write_bytes(left)
    ran = subprocess.run(
        [sys.executable, "-m", "game", "garden", "--steps", "1", "--record", "keys"],
        env=os.environ | {"PYTHONPATH": str(install)},
        input="",
        capture_output=True,
        text=True,
    )
    path.write_bytes(whole)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "the install is broken" in ran.stderr
    assert path.stem in ran.stderr
    assert [each.read_bytes() for each in private_home.iterdir()] == [SAVE]
    assert list(Path().iterdir()) == []


def test_the_list_of_sounds_is_whole():
    sounds = ASSETS / "sounds"
    listed = json.loads((sounds / "sounds.json").read_bytes())
    assert {sounds / name for name in listed} == set(sounds.glob("*/*"))
