"""An object is a door, an item or the like only if it has what that kind needs."""

import pytest

from game.config.layers import read_flags
from game.loading.loader import Options, load
from tests.drawn import write_tmx

WITH_GOAL = [" " * 30] * 5 + ["S" + " " * 28 + "G", "#" * 30]
NO_GOAL = [row.replace("G", " ") for row in WITH_GOAL]


def thing(kind, properties=None, number=50, x=400):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in (properties or {}).items())
    listed = listed.replace('name="to"', 'name="to" type="object"')
    place = f'x="{x}" y="160" width="32" height="32"'
    return f'<object id="{number}" type="{kind}" {place}><properties>{listed}</properties></object>'


def loaded(tmp_path, objects, picture=WITH_GOAL, settings=None, names=None, **more):
    path = write_tmx(tmp_path / "map.tmx", picture, objects, **more)
    return load(path, Options(flags=read_flags(None, settings or {}), names=names or {}))


def kind_of(level):
    return getattr(level.stage.entities.get(50), "kind", None)


@pytest.mark.parametrize(
    ("kind", "needs", "guess"),
    [
        ("door", {"to": 1}, "goal"),
        ("npc", {"text": "Hi."}, None),
        ("item", {"variable": "gems"}, "ring"),
        ("powerup", {"dash.speed": 9}, "ring"),
        ("PowerUp", {"hurt.hearts": 4}, "ring"),
    ],
)
def test_without_what_it_needs_it_is_scenery_or_what_it_is_guessed_to_be(
    tmp_path, kind, needs, guess
):
    for picture, otherwise in ((WITH_GOAL, None), (NO_GOAL, guess)):
        meant = loaded(tmp_path, thing(kind, needs), picture)
        assert kind_of(meant) == kind.lower()
        assert not [each for each in meant.findings.warnings if "object 50" in each]
        assert kind_of(loaded(tmp_path, thing(kind, {"colour": "red"}), picture)) == otherwise


def test_a_heart_needs_hearts_from_the_constants_or_from_a_power_up(tmp_path):
    heart, power = thing("heart"), thing("powerup", {"hurt.hearts": 3}, 51, 200)
    assert kind_of(loaded(tmp_path, heart)) is None
    assert kind_of(loaded(tmp_path, heart, NO_GOAL)) == "ring"
    assert kind_of(loaded(tmp_path, heart, settings={"hurt.hearts": 3})) == "heart"
    assert kind_of(loaded(tmp_path, heart + power)) == "heart"


@pytest.mark.parametrize("kind", ["crate", "room"])
def test_a_names_line_keeps_a_crate_or_a_room_as_scenery(tmp_path, kind):
    assert kind_of(loaded(tmp_path, thing(kind))) == kind
    assert kind_of(loaded(tmp_path, thing(kind), names={kind: "scenery"})) is None


def test_a_crate_on_a_solid_layer_stays_terrain(tmp_path):
    layer = f'<objectgroup id="7" name="solid">{thing("crate")}</objectgroup>'
    level = loaded(tmp_path, "", more_layers=layer)
    assert (kind_of(level), len(level.stage.level.shapes)) == (None, 1)


@pytest.mark.parametrize(
    ("kind", "properties", "meaning"),
    [("door", {"to": 1}, "teleport"), ("crate", {}, None), ("crate", {"sprite": "true"}, "crate")],
)
def test_another_games_doors_and_crates_are_not_ours(tmp_path, kind, properties, meaning):
    assert kind_of(loaded(tmp_path, thing(kind, properties), layer='name="ground"')) == meaning


def test_one_from_a_template_says_what_it_still_needs(tmp_path):
    (warning,) = loaded(tmp_path, thing("npc", {"sprite": "true"})).findings.warnings
    assert warning.endswith("is no npc yet. Give it a text.")


def test_a_zone_cannot_set_the_hearts(tmp_path):
    level = loaded(tmp_path, thing("zone", {"hurt.hearts": 3, "shoot.speed": 9}))
    assert level.stage.entities[50].settings == {"shoot.speed": 9}
