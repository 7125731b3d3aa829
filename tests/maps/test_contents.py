import json
from pathlib import Path

import pygame
import pytest

from game.api import load_world
from game.maps.plain_rules import words
from tests.drawn import events, play, write_tmx

MAPS = Path(__file__).parents[1] / "data" / "maps"
MAP = Path("map.tmx")
ROOM = ["      ", "      ", "  S  G", "######"]
EMPTY = ["      ", "      ", "      ", "######"]


def checked(skid, *flags, picture=ROOM, **parts):
    return json.loads(skid("check", write_tmx(MAP, picture, **parts), "--json", *flags).out)[0]


def layer(attributes, tiles=1, inside=""):
    cells = ",".join(["1"] * tiles + ["0"] * (24 - tiles))
    data = f'<data encoding="csv">{cells}</data>'
    return f'<layer {attributes} width="6" height="4">{inside}{data}</layer>'


def placed(number, kind, x, y, size='width="32" height="32"', **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    where = f'x="{x}" y="{y}" {size}'
    return f'<object id="{number}" type="{kind}" {where}><properties>{listed}</properties></object>'


@pytest.mark.parametrize("case", sorted((MAPS / "ordinary").iterdir()), ids=lambda path: path.name)
def test_every_ordinary_map_passes_check_and_has_tileds_solids_and_picture(skid, case):
    wanted, name = json.loads((case / "expected.json").read_bytes()), next(case.glob("level.tm?"))
    status, out, _ = skid("check", name, "--json")
    assert (status, json.loads(out)[0]["spawn"]) == (0, wanted["spawn"])

    tileds = pygame.image.load(case.with_name(wanted.get("looks_like", case.name)) / "expected.png")
    skid("render", name, "--show", "tiles", "-o", "tiles.png")
    ours = pygame.image.load("tiles.png")
    assert ours.size == tileds.size
    pairs = zip(*(pygame.image.tobytes(each, "RGBA") for each in (ours, tileds)), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 2

    (x0, y0), (width, height), (dx, dy) = (
        wanted[k] for k in ("origin", "tile_size", "solid_offset")
    )
    area = f"{x0},{y0},{tileds.width},{tileds.height}"
    skid("render", name, "--show", "solids", "--area", area, "-o", "solids.png")
    solids = pygame.Surface(tileds.size)
    for column, row in wanted["solid_cells"]:
        solids.fill("white", (column * width + dx - x0, row * height + dy - y0, width, height))
    assert pygame.image.tobytes(pygame.image.load("solids.png"), "RGB") == pygame.image.tobytes(
        solids, "RGB"
    )


def test_flipped_collision_shapes_block_where_tiled_draws_them(skid):
    case = MAPS / "ordinary" / "colliders-flipped"
    skid("render", case / "level.tmx", "--solid", "shapes", "--show", "solids", "-o", "solids.png")
    picture = pygame.image.load("solids.png")
    for cell, outline in json.loads((case / "expected.json").read_bytes())["colliders"].items():
        column, row = map(int, cell.split(","))
        sides = list(zip(outline, outline[1:] + outline[:1], strict=True))
        for x, y in ((x, y) for x in range(16) for y in range(16)):
            turns = {
                (b[0] - a[0]) * (y + 0.5 - a[1]) > (b[1] - a[1]) * (x + 0.5 - a[0])
                for a, b in sides
            }
            assert picture.get_at((column * 16 + x, row * 16 + y)).r == 255 * (len(turns) == 1)


@pytest.mark.parametrize(
    "command", ["check", "play", "solve", "simulate --inputs keys", "render -o out.png"]
)
@pytest.mark.parametrize("case", sorted((MAPS / "broken").iterdir()), ids=lambda path: path.name)
def test_every_broken_map_gets_its_message_from_every_command(skid, case, command):
    Path("keys").write_text("1")
    status, out, err = skid(*command.split(), case / "level.tmx")
    said = (out + err).replace(str(case), "").lower()
    assert [
        word for word in (case / "expected.txt").read_text().lower().split() if word not in said
    ] == []
    readable = {"check": 1, "render -o out.png": 0} if case.name == "spawn-in-wall" else {}
    assert status == readable.get(command, 2)


def test_names_split_into_words():
    assert words("mainPlatforms2_BGLayer-OneWay") == ("main", "platform", "bg", "layer", "oneway")


@pytest.mark.parametrize(
    ("main", "others", "solid", "guessed"),
    [
        ('name="Solid" visible="0"', layer('name="ground"'), ["Solid"], False),
        ('name="a" class="solid"', layer('name="ground"'), ["a"], False),
        (
            'name="ground"',
            layer(
                'name="b"',
                1,
                '<properties><property name="solid" type="bool" value="true"/></properties>',
            ),
            ["b"],
            False,
        ),
        (
            'name="MainPlatforms"',
            layer('name="Walls 2"') + layer('name="trees"'),
            ["MainPlatforms", "Walls 2"],
            False,
        ),
        (
            'name="floor"',
            layer('name="back wall"') + layer('name="walls" parallaxx="0.5"'),
            ["floor"],
            False,
        ),
        (
            'name="a"',
            '<objectgroup name="Collisions"><object id="9" y="96" width="192" height="32"/>'
            '</objectgroup><objectgroup name="platforms"/>',
            ["Collisions"],
            False,
        ),
        ('name="a"', layer('name="b"', 2) + layer('name="Background"', 12), ["a"], True),
    ],
)
def test_solid_layers_are_found_by_the_first_rule_that_finds_any(
    skid, main, others, solid, guessed
):
    report = checked(skid, layer=main, more_layers=others)
    assert report["solid_layers"] == solid
    assert any("--solid" in warning for warning in report["warnings"]) is guessed


def test_the_solid_flag_beats_all_and_a_wrong_one_lists_the_layers(skid):
    assert checked(skid, "--solid", "b", more_layers=layer('name="b"'))["solid_layers"] == ["b"]
    assert '"solid", "b", "things"' in skid("check", MAP, "--solid", "c").err


@pytest.mark.parametrize(
    ("name", "event"),
    [("Lava", "die"), ("coins", "ring"), ("Exit", "goal"), ("lava background", None)],
)
def test_a_layers_name_gives_its_tiles_their_kind(name, event):
    write_tmx(MAP, EMPTY, more_layers=layer(f'name="{name}"'))
    rows = play(load_world(MAP, spawn=(16, 50)), "1")
    assert events(rows) == ([event] if event else [])


def test_a_tile_with_a_false_property_never_blocks():
    write_tmx(MAP, ["  S", "  #", "  _"])
    never = '<property name="collides" type="bool" value="false"/>'
    ghostly = f'<tile id="0"><properties>{never}</properties></tile>'
    MAP.write_text(MAP.read_text().replace("</tileset>", ghostly + "</tileset>"))
    assert play(load_world(MAP), "40")[-1].y == 80


def test_a_polygon_object_blocks_where_it_is_drawn():
    polygon = '<polygon points="0,0 96,48 192,0 192,64 0,64"/>'
    valley = f'<object id="9" type="solid" x="0" y="32">{polygon}</object>'
    write_tmx(MAP, EMPTY, valley)
    assert play(load_world(MAP, spawn=(96, 0)), "60")[-1].y == 74


@pytest.mark.parametrize(
    ("objects", "spawn"),
    [
        (
            '<object id="1" name="start" x="20" y="96"/>'
            '<object id="2" name="Player1" x="40" y="64" width="20" height="32"/>',
            [50, 96],
        ),
        (
            '<object id="1" name="player" x="20" y="96"/>'
            '<object id="2" class="spawn" x="70" y="96"/>',
            [70, 96],
        ),
        ('<object id="1" type="spawn" x="70" y="110"/>', [70, 96]),
        ("", [12, 96]),
    ],
)
def test_the_start_is_found_by_class_then_by_word_then_leftmost(skid, objects, spawn):
    report = checked(skid, picture=EMPTY, objects=objects)
    assert report["spawn"] == spawn
    assert any("guessed" in warning for warning in report["warnings"]) is (not objects)


def test_a_guessed_start_is_clear_of_walls_and_spikes(skid):
    assert checked(skid, picture=["#     ", "#     ", "#^^   ", "######"])["spawn"] == [108, 96]


def test_a_spring_points_the_way_its_object_is_turned_unless_it_says():
    turned = 'width="32" height="32" rotation="90"'
    write_tmx(
        MAP,
        ROOM,
        placed(8, "spring", 32, 0, turned) + placed(9, "spring", 64, 0, turned, direction=45),
    )
    entities = load_world(MAP).stage.entities
    assert (entities[8].direction, entities[9].direction) == (0, 45)


def test_check_reports_all_that_it_finds_each_with_its_place(skid):
    picture = ["      ", "   ###", "S     ", "######", "######"]
    objects = [
        placed(11, "cannon", 0, 0, period=0),
        placed(12, "platform", 0, 0, path=99),
        placed(13, "platform", 0, 0, path=14),
        '<object id="14" x="5" y="5"><polyline points="0,0 0,0"/></object>',
        placed(15, "checkpoint", 100, 100),
        placed(16, "sprnig", 0, 0),
        placed(17, "spring", 0, 0, sped=3),
        placed(18, "ring", 64, 110),
        placed(19, "zone", 0, 0, gravity=1),
    ]
    gravity = '<property name="air.gravty" value="1"/>'
    report = checked(skid, picture=picture, objects="".join(objects), properties=gravity)
    errors = [
        ("object 11", "period"),
        ("object 12", "missing"),
        ("object 13", "no length"),
        ("object 15", "inside"),
    ]
    warnings = [
        ("object 16", '"spring"'),
        ("object 17", '"speed"'),
        ("object 18", "buried"),
        ("object 19", "air.gravity"),
    ]
    warnings += [
        ("no goal", "goal"),
        ('layer "solid", cell 3,2', "body.height"),
        ("air.gravty", "air.gravity"),
    ]
    for found, wanted in ((report["errors"], errors), (report["warnings"], warnings)):
        assert [
            pair for pair in wanted if not any(all(w in line for w in pair) for line in found)
        ] == []
        assert len(found) == len(wanted)
    assert all('layer "things"' in error for error in report["errors"])


def test_nothing_solid_is_an_error_but_the_map_is_still_drawn(skid):
    name = write_tmx(MAP, ["S G"])
    status, out, _ = skid("check", name)
    assert (status, "nothing is solid" in out) == (1, True)
    assert (skid("render", name, "-o", "out.png").status, pygame.image.load("out.png").size) == (
        0,
        (96, 32),
    )


def test_a_picture_too_large_to_make_points_to_area(skid):
    name = write_tmx(MAP, ["S", "#" * 3000])
    status, _, err = skid("render", name, "-o", "out.png")
    assert (status, "--area" in err, Path("out.png").exists()) == (2, True, False)


def test_the_picture_of_solids_has_only_a_ladders_top_and_no_gate_that_is_open(skid):
    objects = placed(7, "ladder", 0, 32, 'width="32" height="64"')
    objects += placed(8, "gate", 96, 0, signal="red")
    objects += placed(9, "gate", 128, 0, signal="red", inverted="true")
    skid("render", write_tmx(MAP, ROOM, objects), "--show", "solids", "-o", "solids.png")
    picture = pygame.image.load("solids.png")
    spots = {"top": (16, 32), "rungs": (16, 64), "shut": (112, 16), "open": (144, 16)}
    assert [name for name, spot in spots.items() if picture.get_at(spot).r] == ["top", "shut"]
