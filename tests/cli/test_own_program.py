"""A game's main.py, run as its maker runs it."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from assets.guide import make_it_moth
from game import program
from game.api import Entity, entity_kind
from game.app.workshop.background_solver import BackgroundSolver
from game.loading.loader import load
from game.sim.entities import KINDS
from tests.drawn import write_tmx

MAIN = """
from game.api import Entity, Scaled, entity_kind, main

print("hello")

@entity_kind
class UpDraught(Entity):
    lift: Scaled = 12

    def touch(self, world, box):
        {touch}

if __name__ == "__main__":
    main()
"""
LIFT = 'world.player.take_off(-self.lift); world.emit("gust", self)'
CLIFF = [*[""] * 3, "       G  ", *["      ####"] * 6, "S     ####", "##########"]
DRAUGHT = '<object id="90" type="up_draught" x="160" y="320" width="32" height="32"/>'


def write_game(touch=LIFT):
    Path("mine").mkdir(exist_ok=True)
    level = Path("mine/1.tmx")
    write_tmx(level, CLIFF)
    level.write_text(
        level.read_text().replace("</map>", f"<objectgroup>{DRAUGHT}</objectgroup></map>")
    )
    Path("mine/game.toml").touch()
    Path("mine/main.py").write_text(MAIN.format(touch=touch))
    Path("keys").write_text("200 right")


def run(*words):
    command = [sys.executable, "mine/main.py", *words]
    return subprocess.run(command, input="", capture_output=True, text=True)


def test_its_kind_is_solved_with_and_replayed_and_plain_skid_does_without(skid):
    write_game()
    assert run("solve", "-o", "route").returncode == 0
    trace = run("simulate", "1.tmx", "--inputs", "route").stdout
    assert ("gust" in trace, "goal" in trace) == (True, True)
    _, out, err = skid("simulate", "mine/1.tmx", "--inputs", "route")
    assert ("goal" in out, "hello" in out, "main.py is not run" in err) == (False, False, True)


def test_check_knows_its_properties():
    write_game()
    level = Path("mine/1.tmx")
    bad = DRAUGHT[:-2] + '><properties><property name="lift" value="high"/></properties></object>'
    level.write_text(level.read_text().replace(DRAUGHT, bad))
    ran = run("check")
    assert (ran.returncode, 'lift is "high", but must be a number' in ran.stdout) == (1, True)


def test_its_kind_joins_the_tiled_project_and_the_designers_own_entries_stay(skid):
    skid("new", "mine")
    path = Path("mine/skid.tiled-project")
    project = json.loads(path.read_bytes())
    project["propertyTypes"].append({"id": 500, "name": "mood", "type": "enum", "values": ["calm"]})
    path.write_text(json.dumps(project))
    write_game()
    assert "now has your classes" in run("check", "1.tmx").stderr
    classes = {each["name"]: each for each in json.loads(path.read_bytes())["propertyTypes"]}
    assert classes["up_draught"]["members"] == [{"name": "lift", "type": "float", "value": 12}]
    assert classes["mood"]["values"] == ["calm"]
    assert (
        ElementTree.parse("mine/objecttypes.xml").find("*[@name='up_draught']/property") is not None
    )
    assert Path("mine/templates/up_draught.tx").is_file()
    assert "now has" not in run("check", "1.tmx").stderr


@pytest.mark.parametrize(
    ("mistake", "error"), [("1 / 0", "ZeroDivisionError"), ("open('none')", "FileNotFoundError")]
)
def test_an_error_shows_their_traceback_and_loses_no_save(private_home, mistake, error):
    write_game(mistake)
    save = private_home / "save.json"
    save.write_bytes(before := (Path(__file__).parents[1] / "data/stored/save-1.json").read_bytes())
    Path("keys").write_text("200 right")
    ran = run("--replay", "keys", "--record", "again", "--set", "run.acceleration=5")
    assert (ran.returncode, ran.stderr.splitlines()[-1].startswith(error)) == (1, True)
    assert 'main.py", line 11, in touch' in ran.stderr
    assert (save.read_bytes(), "right" in Path("again").read_text()) == (before, True)


@pytest.mark.parametrize("touch", [LIFT, "1 / 0"])
def test_the_live_solver_runs_their_code(monkeypatch, capsys, touch):
    write_game(touch)
    monkeypatch.setattr(program, "path", Path("mine/main.py"))
    exec(MAIN.format(touch=touch), {"__name__": __name__})
    solver = BackgroundSolver()
    try:
        solver.ask(load("mine/1.tmx").stage)
        solver._answer.exception()
        solver.poll()
    finally:
        solver.close()
        del KINDS["up_draught"]
    if touch == LIFT:
        assert solver.outcome.route
    else:
        assert ("your code" in solver.failure, "in touch" in capsys.readouterr().err) == (
            True,
            True,
        )


def test_a_kind_that_moves_is_told_that_it_needs_a_reach():
    class Drifter(Entity):
        def box_at(self, stage, step):
            return self.box.moved(step, 0)

    with pytest.raises(TypeError, match="needs a method reach"):
        entity_kind(Drifter)


def test_the_guides_game_is_clean_and_can_be_finished(skid):
    skid("new", "mine")
    make_it_moth(Path("mine"))
    assert "0 errors, 0 warnings" in run("check").stdout
    assert Path("mine/templates/16px/hopper.tx").is_file()
    Path("keys").write_text("900")
    assert "die" in run("simulate", "cellar.tmx", "--inputs", "keys", "--spawn", "380,304").stdout
    assert run("solve").returncode == 0
