from pathlib import Path

import pytest

from game.api import load_world
from game.config.layers import defaults, notes, read_file, read_flags, save_changes
from game.config.schema import KEYS
from game.errors import SkidError
from game.files import PACKAGE
from tests.drawn import play, write_tmx

FILE = Path("skid.toml")


def values(properties="", **options):
    name = write_tmx(Path("map.tmx"), ["", "S", "###"], properties=properties)
    return load_world(name, **options).stage.config.values


def test_every_key_has_a_default_a_unit_and_a_comment():
    assert set(defaults()) == set(notes()) == set(KEYS)


def test_later_layers_win():
    gravity = '<property name="air.gravity" type="float" value="0.7"/>'
    assert values()["air.gravity"] == 0.2
    assert values(preset="classic")["air.fall_multiplier"] == 1
    FILE.write_text("air.gravity = 0.6\nair.fall_multiplier = 5")
    assert values(preset="classic")["air.fall_multiplier"] == 5
    assert values(preset="precise")["run.top_speed"] == 12
    assert values(gravity)["air.gravity"] == 0.7
    assert values(gravity, settings={"air.gravity": 0.8})["air.gravity"] == 0.8


def test_the_flags_preset_beats_the_maps_which_beats_the_files():
    FILE.write_text('preset = "precise"')
    classic = '<property name="preset" value="classic"/>'
    speeds = values(), values(classic), values(classic, preset="default")
    assert [each["run.top_speed"] for each in speeds] == [12, 2, 30]


def test_the_users_file_is_beside_the_map_or_for_a_bundled_level_here(skid):
    Path("maps").mkdir()
    name = write_tmx(Path("maps/map.tmx"), ["", "S", "###"])
    for path, speed in ((FILE, 7), ("maps" / FILE, 8), (Path("other.toml"), 9)):
        path.write_text(f"[run]\ntop_speed = {speed}")
    worlds = load_world("coast"), load_world(name), load_world(name, config="other.toml")
    assert [world.stage.config.run.top_speed for world in worlds] == [7, 8, 9]
    assert str("maps" / FILE) in skid("check", name).err


def test_lengths_and_speeds_scale_but_factors_and_counts_do_not():
    name = write_tmx(Path("map.tmx"), ["", "S", "#" * 99])
    half = load_world(name, settings={"world.scale": 0.5})
    config = half.stage.config
    assert (config.body.width, config.air.fall_multiplier, config.jump.coyote_steps) == (12, 2, 6)
    assert play(half, "100 right")[-1].x == 16 + 505 / 2


def test_a_bom_crlf_and_whole_numbers_are_no_error():
    FILE.write_bytes(b"\xef\xbb\xbf[run]\r\ntop_speed = 10\r\n[jump]\r\ncoyote_steps = 4.0\r\n")
    assert read_file(FILE).values == {"run.top_speed": 10.0, "jump.coyote_steps": 4}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"[run]\naceleration = 1", ["run.aceleration", "run.acceleration?"]),
        (b"[run]\ngravity = 1", ["air.gravity?"]),
        (b"top_sped = 1", ["run.top_speed?"]),
        (b"[rum]\nbrake = 1", ["run.brake?"]),
        (b"[run]\rbrake = 1\r", ["bare CR", "LF or CRLF"]),
        (b"run = 3", ["run", "section"]),
        (b'[run]\nbrake = "hard"', ["run.brake", "a number from 0 to 1000"]),
        (b"[run]\nbrake = true", ["run.brake", "a number"]),
        (b"[run]\nbrake = [1]", ["run.brake", "a number"]),
        (b"[run]\nbrake = -1", ["run.brake", "-1", "from 0"]),
        (b"[run]\nbrake = nan", ["run.brake", "nan"]),
        (b"[run]\ntop_speed = inf", ["run.top_speed", "inf"]),
        (b"[body]\nwidth = 0", ["body.width", "from 1"]),
        (b"[jump]\ncoyote_steps = 1.5", ["jump.coyote_steps", "whole"]),
        (b'[run]\nmodel = "fast"', ['"momentum" or "constant"']),
        (b"[run]\n\nbrake = 0,1 # soft", ["line 3", "decimal point", "0.1"]),
        (b'[run]\nbrake = "0,1"', ["decimal point"]),
        (b"[run]\nbrake = 1\nbrake = 2\n", ["line 3", "once"]),
        (b'preset = "sonic"', ["preset", "classic"]),
        ("# größe\n".encode("cp1252"), ["line 1", "UTF-8"]),
        pytest.param(b"a = " + b"[" * 5000, ["nested"], id="deep"),
        pytest.param(b"#" * 2_000_000, ["too large"], id="large"),
    ],
)
def test_a_bad_file_gets_its_name_the_place_and_what_is_allowed(text, words):
    FILE.write_bytes(text)
    with pytest.raises(SkidError) as refusal:
        read_file(FILE)
    assert [word for word in ["skid.toml", *words] if word not in str(refusal.value)] == []


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("air.gravty", "1", "air.gravity"),
        ("air.gravity", "0,1", "decimal point"),
        ("air.gravity", "nan", "from 0"),
    ],
)
def test_a_bad_setting_is_refused_likewise(key, value, words):
    with pytest.raises(SkidError, match=words):
        read_flags(None, {key: value})


@pytest.mark.parametrize(
    "before",
    [
        "# mine\n[run]\nbrake = 1 # hard\n",
        "# mine\r\n[run]\r\nbrake = 1 # hard\r\n",
        "\ufeff# mine\nrun.brake = 1 # hard",
        '# mine\n"run.brake" = 1 # hard\n',
        "# mine\nrun = { brake = 1 } # hard\n",
    ],
)
def test_saving_sets_only_what_changed_and_keeps_the_comments(before):
    FILE.write_bytes(before.encode())
    changes = {"run.brake": 2.5, "run.walk_speed": float("inf"), "air.gravity": 1.0}
    save_changes(FILE, changes, "precise")
    after = FILE.read_bytes().decode()
    assert (read_file(FILE).values, read_file(FILE).preset) == (changes, "precise")
    assert ("# mine" in after, "# hard" in after, "\r" in after) == (True, True, "\r" in before)


def test_saving_leaves_the_package_and_a_broken_file_alone():
    with pytest.raises(SkidError, match="part of Skid"):
        save_changes(PACKAGE / "skid.toml", {"air.gravity": 1})
    FILE.write_text("[run")
    with pytest.raises(SkidError, match="line 1"):
        save_changes(FILE, {"air.gravity": 1})
    assert FILE.read_text() == "[run"
