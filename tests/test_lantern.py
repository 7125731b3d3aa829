"""Lantern, the second game, as `skid new --from lantern` hands it to a user."""

import ast
import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import api
from game.files import LEVELS, PACKAGE
from game.loading.game_folder import bundled_levels, open_game
from tests.released_game import run_main

LANTERN = LEVELS / "lantern"
ROUTES = Path(__file__).parent / "data" / "routes"


@pytest.fixture
def mine(skid):
    assert skid("new", "mine", "--from", "lantern").status == 0
    return Path("mine")


def test_a_copy_is_clean_and_has_saves_of_its_own(mine):
    assert "0 errors, 0 warnings" in run_main("check").stdout
    assert open_game(mine).title == "Lantern"
    assert open_game(mine).id != open_game(LANTERN).id
    project = json.loads((mine / "skid.tiled-project").read_bytes())
    assert {"flame", "pale_stone", "moth"} <= {each["name"] for each in project["propertyTypes"]}


@pytest.mark.parametrize(
    ("route", "fireflies"),
    [("mine/routes/lantern.inputs", 0), (ROUTES / "lantern-fireflies.inputs", 12)],
    ids=["stored", "every secret"],
)
def test_a_route_takes_the_three_flames_and_reaches_the_lamp_with_no_death(mine, route, fireflies):
    played = run_main("simulate", mine / "lantern.world", "--inputs", route)
    assert played.returncode == 0, played.stderr
    rows = csv.DictReader(played.stdout.splitlines())
    events = [each for row in rows for each in row["events"].split()]
    assert (events.count("powerup"), events.count("die"), events.count("goal")) == (3, 0, 1)
    placed = sum(each.read_text().count('"firefly"') for each in mine.glob("rooms/*.tmx"))
    assert fireflies <= events.count("item") <= placed == 12


def test_a_game_that_is_not_there_is_refused_by_name(skid):
    refused = skid("new", "mine", "--from", "lanturn")
    assert refused.status != 0
    assert "lantern" in refused.err
    assert not Path("mine").exists()


def test_a_copy_never_overwrites_a_game(mine, skid):
    (mine / "main.py").write_text("# my own")
    assert skid("new", mine, "--from", "lantern", "--add", "coast").status != 0
    assert (mine / "main.py").read_text() == "# my own"


def test_it_is_no_part_of_skids_own_game():
    assert not any(path.is_relative_to(LANTERN) for path in bundled_levels().values())


def test_its_program_is_under_200_lines_on_documented_names():
    text = (LANTERN / "main.py").read_text(encoding="utf-8")
    assert len(text.splitlines()) < 200
    nodes = list(ast.walk(ast.parse(text)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {node.module for node in imports} <= {"game.api", *sys.stdlib_module_names}
    names = {each.name for node in imports if node.module == "game.api" for each in node.names}
    assert names <= set(api.__all__)
    pages = (PACKAGE.parent / "docs" / page for page in ("api.md", "api-reference.md"))
    code = re.findall(r"`([^`\n]+)`", "".join(page.read_text(encoding="utf-8") for page in pages))
    documented = set(re.findall(r"\w+", " ".join(code)))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {node.target.id for node in nodes if isinstance(node, ast.AnnAssign)}
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert used - own - set(dir(dict)) - documented == set()


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs the Tiled editor")
def test_tiled_draws_every_room_of_its_world(tmp_path):
    plain = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(tmp_path)}
    command = ["tmxrasterizer", "--scale", "0.25", LANTERN / "lantern.world", "world.png"]
    drawn = subprocess.run(command, env=plain, check=True, capture_output=True, text=True)
    assert "Error" not in drawn.stderr
    picture, maps = (
        pygame.image.load("world.png"),
        json.loads((LANTERN / "lantern.world").read_bytes())["maps"],
    )
    top = min(each["y"] for each in maps)
    assert len(maps) >= 12
    for each in maps:
        place = [side // 4 for side in (each["x"], each["y"] - top, each["width"], each["height"])]
        assert picture.subsurface(place).get_bounding_rect(), each["fileName"]
