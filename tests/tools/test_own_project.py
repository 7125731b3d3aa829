"""What a run of main.py does to the Tiled project, in a folder that the release made."""

import json
import math
from pathlib import Path
from unittest.mock import patch
from xml.etree import ElementTree

import pygame
import pytest

from game.api import Entity, entity_kind, load_world
from game.sim.entities import KINDS
from game.tools.own_project import update_project
from tests.released_game import STORED, run_main, unpack_released_game

MAIN, PROJECT, TYPES = map(
    Path, ("mine/main.py", "mine/skid.tiled-project", "mine/objecttypes.xml")
)


@pytest.fixture(autouse=True)
def mine():
    with patch.dict(KINDS):

        @entity_kind
        class Balloon(Entity):
            lift: float = 11
            mood: str = "calm"
            ceiling: float = math.inf

        yield unpack_released_game()


def strict_project():
    return json.loads(PROJECT.read_bytes(), parse_constant=pytest.fail)


def balloons(project):
    return [each for each in project["propertyTypes"] if each["name"] == "balloon"]


def contents(folder):
    return {path.as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_released_folder_checks_clean_and_only_its_classes_are_rewritten(mine):
    before = contents(mine)
    ran = run_main("check")
    assert (len(before), ran.returncode, ran.stdout.count("0 errors, 0 warnings")) == (450, 0, 2)
    after = contents(mine)
    assert {Path(name) for name in before if after[name] != before[name]} == {PROJECT, TYPES}
    mended = before[PROJECT.as_posix()].replace(b"Infinity", b'"inf"')
    for each in (expected := json.loads(mended))["propertyTypes"]:
        for member in (member for member in each["members"] if member["value"] == "inf"):
            member["type"] = "string"
    assert strict_project() == expected


@pytest.mark.parametrize(
    ("level", "last_step"),
    [
        ("level", "214,3129.637359369,672,30,0,1,1,5,goal,0,"),
        ("level-2", "376,3875.2,262.2,24.6,-7.6,1,0,11,goal,0,"),
    ],
)
def test_the_released_folder_plays_as_it_did(level, last_step):
    ran = run_main("simulate", f"{level}.tmx", "--inputs", STORED / f"{level}.inputs")
    assert (ran.stdout.splitlines()[-1], "warning" in ran.stderr) == (last_step, False)


def test_the_released_folder_opens_in_a_window():
    assert run_main("--steps", 2, "--screenshot", "frame.png").returncode == 0
    assert pygame.image.load("frame.png").size == (1280, 720)


def test_a_member_that_is_text_for_the_sake_of_inf_still_takes_a_number(mine):
    zone = (
        '<objectgroup><object id="900" type="zone" x="0" y="0" width="9" height="9"><properties>'
        '<property name="track.max_launch_speed" value="7.5"/></properties></object></objectgroup>'
    )
    level = mine / "level.tmx"
    level.write_text(level.read_text().replace("</map>", f"{zone}</map>"))
    assert load_world(level).stage.entities[900].settings == {"track.max_launch_speed": 7.5}


def test_what_the_designer_added_to_a_declared_class_stays():
    added = {"name": "author", "type": "string", "value": "Jo"}
    enum = {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"}
    project = json.loads(PROJECT.read_bytes())
    for each in balloons(project):
        each["members"][:0] = added, enum
    PROJECT.write_text(json.dumps(project))
    types = ElementTree.parse(TYPES)
    balloon = types.find("*[@name='balloon']")
    balloon.set("color", "#123456")
    ElementTree.SubElement(balloon, "property", name="author", type="string", default="Jo")
    types.write(TYPES)

    assert update_project(MAIN)
    lift = {"name": "lift", "type": "float", "value": 11}
    ceiling = {"name": "ceiling", "type": "string", "value": "inf"}
    members = [each["members"] for each in balloons(strict_project())]
    assert members == [[added, enum, lift, ceiling]] * 2
    balloon = ElementTree.parse(TYPES).find("*[@name='balloon']")
    defaults = {each.get("name"): each.get("default") for each in balloon}
    assert defaults == {"lift": "11", "author": "Jo", "mood": "calm", "ceiling": "inf"}
    assert balloon.get("color") == "#123456"


def test_a_project_that_tiled_has_saved_again_is_left_alone():
    """Tiled sorts the members, and 1.8 drops each class's uses."""
    update_project(MAIN)
    project = strict_project()
    for each in project["propertyTypes"]:
        each["members"].sort(key=lambda member: member["name"])
        del each["useAs"]
    PROJECT.write_text(json.dumps(project))
    assert not update_project(MAIN)


def test_a_template_is_written_only_where_there_is_none(mine):
    path = mine / "templates/balloon.tx"
    released = path.read_bytes()
    update_project(MAIN)
    assert path.read_bytes() == released
    path.unlink()
    update_project(MAIN)
    assert ElementTree.parse(path).find("object").get("gid") == "1"


def test_a_kinds_tile_follows_its_sprite_and_is_a_box_without_one(mine):
    sprite, tile = pygame.Surface((32, 32)), mine / "tilesets/kinds/balloon.png"
    sprite.fill("cyan")
    pygame.image.save(sprite, mine / "sprites/balloon.png")
    update_project(MAIN)
    assert pygame.image.load(tile).get_at((16, 16)) == pygame.Color("cyan")
    (mine / "sprites/balloon.png").unlink()
    update_project(MAIN)
    assert pygame.image.load(tile).get_at((16, 16)) == pygame.Color("#ffcb35")
