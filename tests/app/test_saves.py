import errno
import json
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.app.saves.format import Progress, Record, SaveData
from game.app.saves.store import Saves
from game.errors import BrokenInstall
from game.files import write_whole

RECORD = Record("coast", "level", "rules", 2000, "2000 right\n", {"7": 900})
STORED = Path(__file__).parents[1] / "data" / "stored"


def saved(record=RECORD):
    saves = Saves(pytest.fail)
    saves.offer(record)
    saves.write()
    return saves.path


def test_only_a_better_time_replaces_a_record_and_two_games_do_not_undo_each_other():
    other = Saves(pytest.fail)
    saved()
    other.offer(Record("coast", "level", "rules", 2001, "", {}))
    other.offer(slow := Record("coast", "level", "other rules", 9999, "", {}))
    other.write()
    again = Saves(pytest.fail)
    assert (again.best(*RECORD.key), again.best(*slow.key)) == (RECORD, slow)


def test_a_version_1_save_opens_whole(private_home):
    shutil.copy(STORED / "save-1.json", private_home / "save.json")
    saves = Saves(pytest.fail)
    assert (saves.best(*RECORD.key), saves.settings.music, saves.settings.keys) == (
        RECORD,
        3,
        {"jump": [13]},
    )


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda text: text[:90], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace("2000,", '"soon",'), "damaged"),
        (lambda text: text.replace('"music": 7', '"music": 70'), "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_set_aside_and_the_player_is_told(private_home, harm, words):
    for number in (1, 2):
        path, told = saved(), []
        path.write_text(bad := harm(path.read_text()))
        Saves(told.append).write()
        assert (len(told), words in told[0]) == (1, True)
        assert (private_home / f"save-set-aside-{number}.json").read_text() == bad
        assert json.loads(path.read_text())["records"] == []


def test_a_disk_that_cannot_be_written_is_told_and_the_record_holds_for_now(monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("SKID_HOME", "file/skid")
    saves = Saves((told := []).append)
    saves.offer(RECORD)
    saves.write()
    assert (len(told), saves.best(*RECORD.key)) == (1, RECORD)


def test_a_game_killed_in_the_middle_of_a_save_leaves_the_old_records_whole():
    saved()
    dying = """
import os
from game.app.saves.store import Record, Saves
saves = Saves(print)
saves.offer(Record("coast", "level", "rules", 5, "", {}))
os.fsync = lambda file: (os.ftruncate(file, 50), os._exit(9))
saves.write()
"""
    assert subprocess.run([sys.executable, "-c", dying], env=os.environ).returncode == 9
    assert Saves(pytest.fail).best(*RECORD.key) == RECORD


def test_two_games_keep_each_others_options_and_carrots():
    saved()
    first, second = Saves(pytest.fail), Saves(pytest.fail)
    first.settings.music, first.settings.keys["jump"] = 2, [29]
    first.note_finish("one", "level", 90, {1}, of=3)
    first.write()
    second.settings.calm, second.settings.keys["walk"] = True, [27]
    second.note_finish("one", "level", 99, {3}, of=3)
    for each in second, second, first:
        each.write()
    again = Saves(pytest.fail)
    assert (again.settings.music, again.settings.calm) == (2, True)
    assert again.settings.keys == {"jump": [29], "walk": [27]}
    assert again.progress("one") == Progress({"level": 90}, [1, 3], 3)
    first.settings.keys.clear()
    first.write()
    assert Saves(pytest.fail).settings.keys == {"walk": [27]}


def test_a_broken_install_is_not_taken_for_a_damaged_save(monkeypatch):
    path = saved()
    monkeypatch.setattr("game.config.layers.presets", Mock(side_effect=BrokenInstall("gone")))
    with pytest.raises(BrokenInstall):
        Saves(pytest.fail)
    assert list(path.parent.iterdir()) == [path]


def test_a_save_that_failed_is_tried_again_at_quitting(start, monkeypatch):
    Path("home").touch()
    monkeypatch.setenv("SKID_HOME", "home/skid")
    game = start()
    game.hold("right", 70)
    assert "Nothing is saved" in game.told[0]
    Path("home").unlink()
    clock = game.world.clock
    game.close()
    assert start().play.attempt.best.steps == clock


def test_quitting_writes_nothing_when_nothing_is_unsaved(start, private_home):
    start().close()
    assert list(private_home.iterdir()) == []


@pytest.mark.parametrize("code", [errno.EACCES, errno.EIO])
def test_a_save_that_cannot_be_read_is_left_alone_and_merged_once_it_can(monkeypatch, code):
    path, told, really_open = saved(), [], Path.open
    before = path.read_bytes()

    def refuse(self, *arguments):  # a mode would not stop root, nor Windows
        if self == path:
            raise OSError(code, os.strerror(code))
        return really_open(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        saves = Saves(told.append)
        saves.offer(new := Record("canyon", "level", "rules", 5, "", {}))
        saves.write()
    assert (os.strerror(code) in told[0], "damaged" in " ".join(told)) == (True, False)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]
    saves.close()
    again = Saves(pytest.fail)
    assert (again.best(*RECORD.key), again.best(*new.key)) == (RECORD, new)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_file_that_is_written_again_keeps_its_mode(mode):
    path = Path("file")
    path.touch()
    path.chmod(mode)
    write_whole(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", mode)


def test_a_save_is_strict_json():
    with pytest.raises(ValueError, match="JSON"):
        SaveData(progress={"one": Progress({"level": math.inf}, [])}).encoded()
