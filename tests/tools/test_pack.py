import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game.loading.game_folder import open_game, own_game
from game.tools import pack
from game.tools.pack.contents import Contents
from game.tools.pack.licences import write_licences
from tests.drawn import write_tmx

MAIN = "import colorsys\nimport game.api\nfrom kinds import moth\nraise SystemExit('was run')\n"


@pytest.fixture
def mine(private_home):
    folder = Path("mine")
    for inner in ("sprites", "kinds", "routes"):
        (folder / inner).mkdir(parents=True)
    write_tmx(folder / "1.tmx", ["", "S  G", "####"])
    pygame.image.save(pygame.Surface((8, 8)), folder / "sprites/hero.png")
    (folder / "game.toml").write_text('title = "Moth: 2"')
    (folder / "routes/1.inputs").write_text('# skid-inputs 1\n# map "/home/jo/1.tmx"\n9 right\n')
    for name in ("diary.txt", "unused.py", "sprites/hero.aseprite", "sprites/LICENSE.txt"):
        (folder / name).write_text(name)
    return folder


def files_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_only_what_the_game_needs_is_packed_and_its_code_is_not_run(mine):
    (mine / "main.py").write_text(MAIN)
    (mine / "kinds/moth.py").write_text("from . import wing")
    (mine / "kinds/wing.py").write_text("import fractions")
    (mine / "sprites/moth.png").write_bytes((mine / "sprites/hero.png").read_bytes())
    contents = Contents(open_game(mine))
    contents.copy_into(Path("data"))
    assert files_in(Path("data/content/mine")) == [
        *("1.tmx", "game.toml", "kinds/moth.py", "kinds/wing.py", "main.py"),
        *("routes/1.inputs", "sprites/hero.png", "sprites/moth.png", "tiles.png"),
    ]
    assert Path("data/content/mine/routes/1.inputs").read_text() == "# skid-inputs 1\n9 right\n"
    assert contents.imports() >= {"colorsys", "fractions"}
    assert [path.name for path in contents.licences()] == ["LICENSE.txt"]
    assert not list(Path("data").rglob("coast.tmx"))


@pytest.mark.parametrize("link", ["../tiles.png", "{mine}/tiles.png"])
def test_a_picture_that_would_be_lost_on_the_way_is_named(mine, skid, monkeypatch, link):
    monkeypatch.setattr(pack, "find_spec", lambda name: True)
    Path("tiles.png").write_bytes((mine / "tiles.png").read_bytes())
    level = mine / "1.tmx"
    level.write_text(level.read_text().replace("tiles.png", link.format(mine=mine.resolve())))
    status, _, err = skid("pack", mine, "-o", "a.zip")
    assert (status, Path("a.zip").exists()) == (2, False)
    assert "tiles.png, which would not be in the zip" in err


def test_skids_own_game_has_all_its_levels():
    assert set(own_game().levels) <= set(Contents(own_game()).files)


def test_without_pyinstaller_it_says_how_to_get_it(mine, skid, monkeypatch):
    monkeypatch.setattr(pack, "find_spec", lambda name: None)
    status, _, err = skid("pack", mine, "-o", "a.zip")
    assert (status, '".[pack]"' in err) == (2, True)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Moth: 2?", "Moth 2"), ("../x", "x"), ("蛾", "蛾"), ("Con", "Con game"), ("*", "game")],
)
def test_the_program_is_named_after_the_game(title, name):
    assert pack.program_name(title) == name


def test_each_package_in_the_program_has_its_licence():
    write_licences(Path("out"), ["game.api", "pygame/base.so", "pytmx.pytmx", "json"], [])
    texts = {path.stem.lower(): path.read_text("utf-8") for path in Path("out").rglob("*.txt")}
    assert "LESSER GENERAL PUBLIC" in texts["pygame-ce"]
    assert "LESSER GENERAL PUBLIC" in texts["pytmx"]
    assert "Python Software Foundation" in texts["python"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["gpl-3.0"]  # which the LGPL 3 only adds to
    assert "Independent JPEG Group" in texts["ijg"]
    assert "The Skid authors" in texts["skid"]


@pytest.mark.skipif(not find_spec("PyInstaller"), reason="needs the extra `pack`")
def test_the_zip_plays_with_the_folder_gone(mine, skid):
    assert skid("pack", mine, "-o", "a.zip").status == 0
    mine.rename("gone")
    with ZipFile("a.zip") as archive:
        archive.extractall("friend")
    program = Path("friend/Moth 2", "Moth 2.exe" if sys.platform == "win32" else "Moth 2")
    program.chmod(0o755)
    bare = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    command = [program.resolve(), "--steps", "5", "--screenshot", "frame.png"]
    ran = subprocess.run(command, env=bare | {"PATH": ""}, input=b"", capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert pygame.image.load("frame.png").size == (1280, 720)
    assert Path("a.zip").stat().st_size < 50_000_000
