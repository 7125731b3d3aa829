"""Tiled itself opens each kind of file that we write for it."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pygame
import pytest

from game.files import LEVELS
from tests.released_game import run_main, unpack_released_game

pytestmark = pytest.mark.skipif(not shutil.which("tiled"), reason="needs the Tiled editor")
needs_screen = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
PATIENCE = 30  # seconds; it only ends a test that has failed
PROJECT = Path("mine/skid.tiled-project")
OFFLINE = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


@pytest.fixture
def environment(tmp_path):
    settings = tmp_path / "mapeditor.org" / "tiled.conf"
    settings.parent.mkdir()
    settings.write_text(OFFLINE)
    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
    plain = {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    return os.environ | dict.fromkeys(homes, str(tmp_path)) | plain


@pytest.fixture
def screen(environment):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield environment | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
        }
        server.terminate()


def opens(screen, project):
    """Through the menu, since Tiled 1.8 says nothing of a broken project on its command line."""

    def xdotool(*words):
        command = ["xdotool", *words]
        return subprocess.run(command, env=screen, capture_output=True, text=True).stdout

    def window(pattern):
        """Waits for a window with such a title, gives it the keys, and returns the title."""
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            for each in xdotool("search", "--onlyvisible", "--class", ".").split():
                if re.search(pattern, title := xdotool("getwindowname", each)):
                    xdotool("windowfocus", "--sync", each, "sleep", "0.5")
                    return title
            time.sleep(0.1)
        pytest.fail(f"Tiled showed no window like {pattern}")

    with subprocess.Popen(["tiled", "--new-instance"], env=screen) as tiled:
        try:
            window("Tiled")
            xdotool("key", "alt+p", "sleep", "0.5", "key", "o")
            window("^Open Project")
            xdotool("type", project.resolve())
            xdotool("key", "Return")
            return "Error" not in window(r"Error|\(skid\)")
        finally:
            tiled.kill()


@needs_screen
def test_tiled_refuses_the_released_project_until_main_py_has_mended_it(screen):
    unpack_released_game()
    assert not opens(screen, PROJECT)
    run_main("check", "level.tmx")
    assert opens(screen, PROJECT)


@needs_screen
def test_tiled_opens_the_released_project_once_it_is_mended_as_the_changelog_says(screen):
    unpack_released_game()
    PROJECT.write_text(PROJECT.read_text().replace("Infinity", '"inf"'))
    assert opens(screen, PROJECT)


@needs_screen
def test_tiled_opens_a_new_games_project(screen, skid):
    skid("new", "mine")
    assert opens(screen, PROJECT)


@needs_screen
def test_tiled_opens_the_bundled_project(screen):
    assert opens(screen, Path(shutil.copy(LEVELS / PROJECT.name, ".")))


def exported(environment, path, *flags):
    command = ["tiled", *flags, "--export-map", "json", path, "exported.json"]
    subprocess.run(command, env=environment, check=True, timeout=PATIENCE)
    return json.loads(Path("exported.json").read_bytes())


def write_map(inside):
    Path("mine/all.tmx").write_text(
        '<map version="1.8" orientation="orthogonal" width="2" height="2" tilewidth="32" '
        f'tileheight="32">{inside}</map>'
    )
    return "mine/all.tmx"


def test_tiled_places_each_template(environment, skid):
    skid("new", "mine")
    paths = sorted(path.relative_to("mine") for path in Path("mine").rglob("*.tx"))
    placed = "".join(f'<object template="{path.as_posix()}" x="0" y="0"/>' for path in paths)
    path = write_map(f"<objectgroup>{placed}</objectgroup>")
    objects = exported(environment, path, "--detach-templates")["layers"][0]["objects"]
    assert len(objects) == len(paths) > 70
    for path, each in zip(paths, objects, strict=True):
        kind = each.get("type") or each.get("class")
        assert kind == ("track" if path.stem.startswith(("loop", "quarter_pipe")) else path.stem)
        assert each["width"] or each["polyline"]


def test_tiled_draws_a_users_kind_as_its_sprite_and_anchors_it_as_it_does_ours(environment, skid):
    skid("new", "mine")
    drawn = {}
    for kind in ("balloon", "ring"):
        placed = f'<object template="templates/{kind}.tx" x="0" y="32"/>'
        path = write_map(f"<objectgroup>{placed}</objectgroup>")
        exported(environment, path, "--detach-templates")  # tmxrasterizer reads no templates
        subprocess.run(["tmxrasterizer", "exported.json", "map.png"], env=environment, check=True)
        drawn[kind] = pygame.image.load("map.png")
        assert pygame.Rect(0, 0, 32, 32).contains(drawn[kind].get_bounding_rect())
    sprite = pygame.image.load("mine/sprites/balloon.png")
    shown, meant = (
        pygame.transform.average_color(each, consider_alpha=True)[:3]
        for each in (drawn["balloon"], sprite)
    )
    assert shown == pytest.approx(meant, abs=24)


def test_tiled_draws_each_piece_of_an_action_game_with_its_own_picture(environment, skid):
    skid("new", "mine")
    kinds = "heart", "item", "powerup", "crate", "door", "npc"
    drawn = set()
    for kind in kinds:
        placed = f'<object template="templates/{kind}.tx" x="0" y="64"/>'
        path = write_map(f"<objectgroup>{placed}</objectgroup>")
        assert exported(environment, path, "--detach-templates")["layers"][0]["objects"][0]["gid"]
        subprocess.run(["tmxrasterizer", "exported.json", "map.png"], env=environment, check=True)
        picture = pygame.image.load("map.png")
        assert min(picture.get_bounding_rect().size) >= 16, kind
        drawn.add(pygame.image.tobytes(picture, "RGBA"))
    assert len(drawn) == len(kinds)


def test_tiled_reads_each_tileset_with_its_pictures(environment, skid):
    skid("new", "mine")
    paths = sorted(path.relative_to("mine") for path in Path("mine").rglob("*.tsx"))
    sets = (
        f'<tileset firstgid="{n}0001" source="{each.as_posix()}"/>' for n, each in enumerate(paths)
    )
    tilesets = exported(environment, write_map("".join(sets)), "--embed-tilesets")["tilesets"]
    assert [each["name"] for each in tilesets] == [path.stem for path in paths]
    for each in tilesets:
        pictures = [each["image"]] if "image" in each else [tile["image"] for tile in each["tiles"]]
        assert each["tilecount"]
        assert all(Path(picture).is_file() for picture in pictures)


@pytest.mark.parametrize("name", ["level.tmx", "level-2.tmx"])
def test_tiled_opens_a_new_games_maps_with_their_tilesets(environment, skid, name):
    skid("new", "mine")
    tilesets = exported(environment, f"mine/{name}", "--embed-tilesets")["tilesets"]
    assert {each["name"] for each in tilesets if each["tilecount"]} >= {"sketch", "things"}


def test_tiled_takes_the_defaults_from_the_object_types(environment, skid, tmp_path):
    skid("new", "mine")
    # An export opens no project, so it is given the file as the user's own object types.
    (tmp_path / "tiled").mkdir()
    shutil.copy("mine/objecttypes.xml", tmp_path / "tiled")
    placed = "".join(f'<object type="{kind}" x="0" y="0"/>' for kind in ("balloon", "zone"))
    path = write_map(f"<objectgroup>{placed}</objectgroup>")
    objects = exported(environment, path, "--resolve-types-and-properties")["layers"][0]["objects"]
    values = {each["name"]: each["value"] for one in objects for each in one["properties"]}
    assert (values["lift"], values["track.max_launch_speed"]) == (10, "inf")
