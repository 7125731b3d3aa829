import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pygame import KSCAN_SPACE, KSCAN_Z

from game.config.layers import defaults, read_file
from game.files import LEVELS
from game.loading.catalogue import route_path
from game.loading.game_folder import open_game
from game.loading.loader import bundled_names, find_map, load
from game.maps.plain_rules import class_names
from game.sim.physics.geometry import Box
from game.tools.project import PORTABLE_PYTHON, project_files

FOLDER = Path("my levels")
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="needs the Tiled editor")


def test_the_starter_game_is_clean_and_the_projects_commands_work_on_it(skid):
    assert skid("new", FOLDER).status == 0
    game = open_game(FOLDER)
    assert (game.title, len(game.campaign)) == ("my levels", 2)
    assert skid("check", FOLDER).out.count("0 errors, 0 warnings") == 2
    project = json.loads((FOLDER / "skid.tiled-project").read_bytes())
    assert "balloon" in [each["name"] for each in project["propertyTypes"]]
    assert "balloon" not in class_names()
    assert {command["command"] for command in project["commands"]} == {sys.executable}
    said = []
    for command, more in zip(project["commands"], (["--steps", "1"], [], ["--all"]), strict=False):
        words = shlex.split(command["arguments"].replace("%mapfile", "level-2.tmx"))
        said.append(subprocess.check_output([sys.executable, *words, *more], cwd=FOLDER, text=True))
    assert ("0 errors, 0 warnings" in said[1], "every carrot" in said[2]) == (True, True)


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_each_picture_and_tileset_that_it_writes_is_used(skid):
    skid("new", FOLDER)
    texts = (path for path in files_in(FOLDER) if path.suffix in (".tmx", ".tx", ".tsx"))
    named = {
        (path.parent / source).resolve()
        for path in texts
        for source in re.findall(r'source="(.+?)"', path.read_text())
    }
    assert {path.resolve() for path in files_in(FOLDER / "tilesets")} == named


def test_a_look_is_added_to_a_game_and_what_the_maker_has_changed_stays(skid):
    skid("new", FOLDER, "--add", "landmarks")
    assert (FOLDER / "tilesets/landmarks.tsx").is_file()
    assert "looks/forest" in skid("new", FOLDER, "--add", "Forest").out
    assert (FOLDER / "tilesets/forest/decor/bush-1.png").is_file()
    own = FOLDER / "looks/forest/look.toml"
    assert own.resolve() in {path.resolve() for path in load(str(FOLDER / "level-2.tmx")).files}
    assert skid("check", FOLDER).out.count("0 errors, 0 warnings") == 2
    own.write_text("# mine")
    assert (skid("new", FOLDER, "--add", "forest").status, own.read_text()) == (0, "# mine")


def test_a_misspelt_look_gets_the_nearest_and_nothing_is_written(skid):
    status, _, err = skid("new", FOLDER, "--add", "forrest")
    assert (status, "forest" in err, FOLDER.exists()) == (2, True, False)


def test_its_default_keys_work_once_they_are_uncommented(skid):
    skid("new", FOLDER)
    path = FOLDER / "game.toml"
    path.write_bytes(re.sub(rb"(?m)^# (?=\w+ = )", b"", path.read_bytes()))
    assert list(open_game(FOLDER).actions["jump"]) == [KSCAN_Z, KSCAN_SPACE, "pad a"]


def test_its_config_has_every_key_commented_out(skid):
    skid("new", FOLDER)
    path = FOLDER / "skid.toml"
    assert read_file(path).values == {}
    path.write_bytes(re.sub(rb"(?m)^# (?=\w+ = )", b"", path.read_bytes()))
    assert read_file(path).values == defaults()


def test_each_class_has_a_template_that_places_it(skid):
    skid("new", FOLDER)
    path = FOLDER / "level.tmx"
    placed = [
        f'<object id="{900 + n}" template="templates/{kind}.tx" x="160" y="{-200 * n}"/>'
        for n, kind in enumerate(class_names())
    ]
    path.write_text(
        path.read_text().replace("</map>", f"<objectgroup>{''.join(placed)}</objectgroup></map>")
    )
    assert [each.class_name for each in load(str(path)).map.layers[-1].objects] == class_names()


def test_each_template_has_a_twin_of_half_its_size_for_16_px_tiles(skid):
    skid("new", FOLDER)
    path = FOLDER / "level.tmx"
    placed = [
        f'<object id="{900 + n}" template="templates/{name}.tx" x="160" y="200"/>'
        for n, name in enumerate(["ring", "16px/ring", "16px/balloon"])
    ]
    path.write_text(
        path.read_text().replace("</map>", f"<objectgroup>{''.join(placed)}</objectgroup></map>")
    )
    objects = load(str(path)).map.layers[-1].objects
    assert [Box.around(each.points).width for each in objects] == [32, 16, 16]


def test_it_never_overwrites_and_a_failure_leaves_nothing(skid):
    FOLDER.mkdir()
    (FOLDER / "skid.toml").write_text("# mine")
    assert (skid("new", FOLDER).status, (FOLDER / "skid.toml").read_text()) == (2, "# mine")
    (FOLDER / "skid.toml").rename(FOLDER / "tilesets")
    assert (skid("new", FOLDER).status, [path.name for path in FOLDER.iterdir()]) == (
        2,
        ["tilesets"],
    )


def test_the_bundled_project_is_in_step_with_the_classes():
    for path, data in project_files(PORTABLE_PYTHON).items():
        assert (LEVELS / path).read_bytes() == data, "run: python -m game.tools.project"


def test_layers_keep_their_classes_when_tiled_imports_the_object_types():
    """It replaces each class of the same name whose uses overlap those of an object type."""
    classes = json.loads((LEVELS / "skid.tiled-project").read_bytes())["propertyTypes"]
    kept = [each for each in classes if not {"object", "tile"} & {*each["useAs"]}]
    assert [each["name"] for each in kept if "layer" in each["useAs"]] == class_names()
    assert len({each["id"] for each in classes}) == len(classes)


def test_the_defaults_that_tiled_does_not_save_never_change():
    classes = json.loads((LEVELS / "skid.tiled-project").read_bytes())["propertyTypes"]
    now = {c["name"]: {m["name"]: m["value"] for m in c["members"]} for c in classes}
    released = {
        "sign": {"text": ""},
        "spring": {"speed": 12, "direction": 90, "keep": 1},
        "booster": {"speed": 30, "direction": 0},
        "platform": {
            "speed": 2,
            "radius_x": 0,
            "radius_y": 0,
            "clockwise": False,
            "phase": 0,
            "one_way": False,
        },
        "breakable": {"speed": -1},
        "walker": {"speed": 1, "direction": 180, "range": 256},
        "cannon": {
            "period": 120,
            "delay": 0,
            "speed": 5,
            "direction": 180,
            "gravity": 0,
            "friction": 0,
        },
    }
    assert {
        kind: {name: now[kind][name] for name in names} for kind, names in released.items()
    } == released


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "json"])
@pytest.mark.parametrize("name", ["starter/level", "starter/level-2", *bundled_names()])
def test_a_map_plays_the_same_after_tiled_has_saved_it_again(skid, name, form):
    original, saved, route = (
        find_map(name) if name in bundled_names() else LEVELS / f"{name}.tmx",
        Path(f"saved.{form}").resolve(),
        route_path(name),
    )
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(Path.cwd())}
    subprocess.run(["tiled", "--export-map", form, original, saved], env=environment, check=True)
    if not route.exists():
        skid("solve", original, "-o", route := "route")
    before, after = (skid("simulate", path, "--inputs", route) for path in (original, saved))
    assert "goal" in before.out
    assert after == before


def test_a_new_game_has_a_folder_to_record_its_routes_in(skid):
    skid("new", "mine")
    assert skid("mine/level.tmx", "--record", "mine/routes/level.inputs", "--steps", 1).status == 0
