from pathlib import Path
from shutil import copytree

import pygame
import pytest

from game.errors import SkidError
from game.loading.loader import load
from game.loading.look_folder import BUNDLED, KEYS, looks_in
from game.tools.render import render
from tests.map_files import GREEN, layer, objects, tileset, write_map, write_sheet

OWN = Path("looks/ours")
LIKE = 'like = "coast"\n'


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    OWN.mkdir(parents=True)


def level(look="ours", text=None):
    if text is not None:
        (OWN / "look.toml").write_text(text, encoding="utf-8")
    return write_map(
        f'<properties><property name="look" value="{look}"/></properties>',
        tileset(),
        layer(*[[0] * 20] * 6, *[[1] * 20] * 4, name="solid"),
        objects('<object id="1" type="spawn" x="20" y="96"/><object id="2" type="goal"/>'),
        width=20,
        height=10,
    )


def test_a_look_takes_what_it_leaves_out_from_the_one_that_it_is_like():
    write_sheet(OWN / "Turf.PNG", [GREEN], (4, 12))
    loaded = load(str(level(text='like = "canyon"\nsky = "#102030"')))
    assert (loaded.look.sky, loaded.music) == ((16, 32, 48, 255), "canyon")
    assert render(loaded, "tiles", None).get_at((150, 100)) == GREEN
    assert {OWN / "look.toml", OWN / "Turf.PNG"} <= set(loaded.files)


def test_a_copy_of_a_bundled_look_is_a_whole_look_and_comes_first():
    copytree(BUNDLED / "coast", "looks/canyon")
    assert load(str(level("canyon"))).music == "coast"


def test_a_games_looks_serve_the_maps_in_its_subfolders(monkeypatch):
    (OWN / "look.toml").write_text(LIKE + 'music = "title"')
    Path("world").mkdir()
    Path("game.toml").write_text('[[world]]\ntitle = "One"\nlevels = ["world/level.tmx"]')
    monkeypatch.chdir("world")
    assert load(str(level())).music == "title"


@pytest.mark.parametrize("size", [(1, 1), (4, 1), (64, 64)])
def test_any_pictures_within_the_limits_can_be_drawn(size):
    for name in ("rock", "back-wall", "sky", "tree"):
        write_sheet(OWN / f"{name}.png", [GREEN, (0, 0, 0, 0)], size)
    for name in ("turf", "turf-end", "near", "bush"):
        write_sheet(OWN / f"{name}.png", [(0, 0, 0, 0)], (1, 1))
    loaded = load(str(level(text=LIKE + 'mortar = ["#000000", "#111111"]')))
    assert pygame.mask.from_surface(render(loaded, "all", None)).count() == 320 * 160


def test_an_unknown_look_is_a_warning_and_the_map_is_drawn_as_it_is():
    loaded = load(str(level("canyom")))
    assert loaded.look is None
    assert 'Did you mean "canyon"?' in loaded.findings.warnings[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "look.toml: cannot be read"),
        ("", 'look.toml: mortar is missing. Add it, or add like = "coast"'),
        ("like = coast", "look.toml, line 1"),
        ('like = "cost"', 'Did you mean "coast"?'),
        ('like = "ours"', "not one of Skid's other looks"),
        (LIKE + 'skye = "#ffffff"', 'no key "skye" here. Did you mean "sky"?'),
        (LIKE + 'sky = "blue"', 'sky is "blue", but must be a colour'),
        (LIKE + "music = 3", "music is 3, but must be text"),
        (LIKE + "mortar = []", "mortar must be a list in [ ], with 1 to 8 entries"),
        (LIKE + 'mortar = ["#000000", "#000000", "#000000"]', "does not divide into 3 shades"),
        (LIKE + 'backdrop = ["sky"]', "backdrop must be a section. Write [[backdrop]]"),
        (LIKE + "[[backdrop]]\ntop = 3", "[[backdrop]] number 1: picture is missing"),
        (LIKE + '[[backdrop]]\npicture = "../moon"', "there is no picture ../moon.png"),
        (LIKE + '[[decoration]]\npictures = "tree"\nspacing = 0', "a whole number from 4 to"),
        (LIKE + '[[decoration]]\npictures = "tree"\nplace = "roof"', '"floor" or "ceiling"'),
        (LIKE + '[[decoration]]\npictures = "tree"\nframes = 2', "Remove frames"),
        (LIKE + '[[decoration]]\npictures = "sky"', "960 x 520 px, and the limit is 256 x 192"),
    ],
)
def test_a_mistake_is_named(text, said):
    with pytest.raises(SkidError) as caught:
        load(str(level(text=text)))
    assert said in str(caught.value)


def test_a_damaged_picture_is_named():
    (OWN / "rock.png").write_bytes((BUNDLED / "coast" / "rock.png").read_bytes()[:60])
    with pytest.raises(SkidError, match=r"rock\.png: the image is damaged"):
        load(str(level(text=LIKE)))


def test_the_manual_has_every_key_and_skid_has_its_five_looks():
    manual = (Path(__file__).parents[2] / "docs" / "looks.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if f"| `{key}` |" not in manual] == []
    assert {"coast", "canyon", "forest", "glacier", "cavern"} <= set(looks_in(BUNDLED))
