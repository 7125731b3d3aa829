"""What `skid check` says of each likely mistake with the objects that have state."""

from itertools import count

import pytest

from game.loading.loader import Options
from game.tools.check import check
from tests.drawn import write_tmx

ROOM = [*[" " * 60] * 19, " S" + " " * 56 + "G", "#" * 60, "#" * 60, "#" * 60]
PATH = '<object id="90" x="0" y="0"><polyline points="0,0 900,0"/></object>'
OPEN_PLACE = '<object id="91" x="900" y="640"><point/></object>'
IN_THE_GROUND = '<object id="92" x="900" y="720"><point/></object>'


def findings(tmp_path, objects, preset="default"):
    ids = count(10)

    def placed(kind, x=600, y=640, **properties):
        listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
        head = f'<object id="{next(ids)}" type="{kind}" x="{x}" y="{y}">'
        return f"{head}<properties>{listed}</properties><point/></object>"

    text = "".join(placed(kind, **more) for kind, more in objects)
    rules = f'<property name="preset" value="{preset}"/>'
    path = write_tmx(tmp_path / "m.tmx", ROOM, text + PATH + OPEN_PLACE + IN_THE_GROUND, rules)
    report = check(path, Options())
    return report.errors, report.warnings


GATE, KEY = ("gate", {"signal": "a", "x": 1500}), ("key", {"signal": "a"})
MISTAKES = {
    "so it does nothing": [("gate", {})],
    'nothing raises its signal "a"': [GATE],
    'nothing waits for its signal "a"': [KEY],
    "so it opens nothing": [("switch", {})],
    "its 3 steps are too few": [GATE, ("switch", {"signal": "a", "steps": 3})],
    "back after 3 steps": [("crumble", {"steps": 3})],
    "carries nothing": [("conveyor", {"speed": 0})],
    "leads nowhere": [("teleport", {})],
    "leads to itself": [("teleport", {"to": 10})],
    "exactly on object 10": [("carrot", {}), ("carrot", {})],
    "buried": [("carrot", {"y": 720})],
    "a speed but no path": [("flyer", {"speed": 3})],
    "a path, but its speed is 0": [("flyer", {"speed": 0, "path": 90})],
    "no ground under it": [("spiky", {"y": 100})],
    "never wakes": [("chaser", {"range": 8})],
    "never comes": [("chaser", {"speed": 0})],
    "partly in a wall": [("chaser", {"y": 650})],
    "it has no path": [("pursuer", {})],
    "as fast as the player": [("pursuer", {"path": 90, "speed": 99})],
    "no escape": [("pursuer", {"path": 90, "range": 20})],
    "ends the chase": [
        ("pursuer", {"path": 90, "signal": "a"}),
        ("switch", {"signal": "a", "steps": 60}),
    ],
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_likely_mistake_gets_one_warning_that_names_the_object(tmp_path, words):
    errors, (warning,) = findings(tmp_path, MISTAKES[words])
    assert not errors
    assert words in warning
    assert "object 1" in warning


@pytest.mark.parametrize("kind", ["crumble", "conveyor"])
def test_a_floor_means_nothing_from_above(tmp_path, kind):
    _, (warning,) = findings(tmp_path, [(kind, {})], "topdown")
    assert "only a wall" in warning


@pytest.mark.parametrize(
    ("preset", "place", "words"),
    [
        ("default", {}, "cannot be beaten"),
        ("stunts", {"x": 200}, "needs a level floor"),
        ("stunts", {"y": 600}, "needs a level floor"),
    ],
)
def test_a_boss_needs_the_moves_and_a_floor(tmp_path, preset, place, words):
    _, (warning,) = findings(tmp_path, [GATE, ("boss", {"signal": "a", **place})], preset)
    assert words in warning


def test_a_teleport_into_a_wall_is_an_error(tmp_path):
    (error,), _ = findings(tmp_path, [("teleport", {"to": 92})])
    assert "leads into a wall" in error


def test_a_teleport_excuses_a_short_timer(tmp_path):
    objects = [GATE, ("switch", {"signal": "a", "steps": 9}), ("teleport", {"to": 91, "x": 680})]
    assert findings(tmp_path, objects) == ([], [])


def test_the_defaults_are_no_mistake(tmp_path):
    plain = [(kind, {}) for kind in ("crumble", "conveyor", "carrot", "flyer", "spiky")]
    objects = [GATE, KEY, *plain, ("chaser", {"y": 400}), ("pursuer", {"path": 90})]
    assert findings(tmp_path, objects) == ([], [])
