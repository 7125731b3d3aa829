"""Files as people and other systems really save them, and files that are not what they seem."""

import os
import struct
import unicodedata
import zlib
from base64 import b64encode
from pathlib import Path

import pygame
import pytest

from game.maps.reader import MapError, read_map
from game.maps.reader.images import image_size
from tests.map_files import (
    BLUE,
    GREEN,
    MAPS,
    RED,
    colour_of,
    image_layer,
    layer,
    objects,
    read,
    tileset,
    write_json_map,
    write_map,
    write_sheet,
)

JSON_TILESET = {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}
JSON_LAYER = {"type": "tilelayer", "name": "ground", "width": 2, "height": 1, "data": [1, 2]}


def refusal(path):
    with pytest.raises(MapError) as caught:
        read_map(path)
    return str(caught.value)


@pytest.mark.parametrize(
    ("on_disk", "in_map"),
    [
        ("Art/Tiles.PNG", "art/tiles.png"),
        ("art/tiles.png", "ART\\Tiles.png"),
        ("art/tiles.png", "art\\..\\gone\\..\\art\\tiles.png"),
        (unicodedata.normalize("NFD", "Été/é.png"), "été/é.png"),
        ("été/é.png", unicodedata.normalize("NFD", "été/é.png")),
    ],
)
def test_a_file_is_found_however_its_name_is_spelt(on_disk, in_map):
    write_sheet(Path(on_disk), [BLUE])
    level = read(tileset(source=in_map), layer([1]))
    assert colour_of(level.tiles[1]) == BLUE
    assert level.files[-1].samefile(on_disk)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("form", ["tmx", "tmj"])
def test_encodings_and_line_ends_change_nothing(form, encoding, ending):
    if form == "tmx":
        path = write_map(tileset(), layer([1], [2], name="Größe"))
    else:
        path = write_json_map(tilesets=[JSON_TILESET], layers=[JSON_LAYER | {"name": "Größe"}])
    path.write_bytes((path.read_text("utf-8") + "\n").replace("\n", ending).encode(encoding))
    (ground,) = read_map(path).layers
    assert (ground.name, ground.cells.numbers()) == ("Größe", {1, 2})


def test_json_before_tiled_1_2_keeps_its_tables():
    shape = {"objects": [{"x": 0, "y": 8, "width": 16, "height": 8}]}
    old = JSON_TILESET | {
        "tiles": {
            "0": {"type": "ice", "objectgroup": shape, "animation": [{"tileid": 2, "duration": 50}]}
        },
        "tileproperties": {"1": {"bounce": 2}},
        "tilepropertytypes": {"1": {"bounce": "float"}},
    }
    level = read_map(
        write_json_map(
            version=1,
            tilesets=[old],
            layers=[JSON_LAYER],
            properties={"lives": 3, "name": "Hill", "dark": True},
            propertytypes={"lives": "int"},
        )
    )
    assert level.properties == {"lives": 3, "name": "Hill", "dark": True}
    ice, bouncy = level.tiles[1], level.tiles[2]
    assert (ice.class_name, colour_of(ice)) == ("ice", BLUE)
    assert ice.collision == (((0, 8), (16, 8), (16, 16), (0, 16)),)
    assert repr(bouncy.properties["bounce"]) == "2.0"


def test_json_has_groups_chunks_shapes_and_nested_properties():
    cells = b64encode(zlib.compress(struct.pack("<2I", 0, 2))).decode()
    chunked = {
        "type": "tilelayer",
        "encoding": "base64",
        "compression": "zlib",
        "chunks": [{"x": -2, "y": -1, "width": 2, "height": 1, "data": cells}],
    }
    entities = [
        {"x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 3.5, "y": 4}]},
        {"width": 9, "height": 9, "text": {"text": "a\nb", "wrap": True, "color": "#ff0000"}},
        {"width": 9, "height": 9, "ellipse": True, "class": "pond"},
    ]
    group = {
        "type": "group",
        "offsetx": 0.5,
        "layers": [{"type": "objectgroup", "objects": entities}],
    }
    properties = [
        {"name": "stops", "type": "list", "value": [{"type": "int", "value": 4}]},
        {"name": "body", "type": "class", "value": {"size": {"x": 1.5}, "rolls": False}},
    ]
    level = read_map(
        write_json_map(
            infinite=True, tilesets=[JSON_TILESET], layers=[chunked, group], properties=properties
        )
    )
    assert list(level.layers[0].cells.row(-1, -2, 0)) == [0, 2, 0]
    route, hint, pond = level.layers[1].objects
    assert route.points == ((1.5, 2), (5, 6))
    assert (hint.text, hint.text_style.wrap, hint.text_style.colour) == (
        "a\nb",
        True,
        (255, 0, 0, 255),
    )
    assert (pond.form, pond.class_name) == ("ellipse", "pond")
    assert level.properties == {"stops": [4], "body": {"size": {"x": 1.5}, "rolls": False}}


def test_a_json_template_brings_a_tileset_that_the_map_does_not_list():
    write_sheet(Path("kit/other.png"), [RED, GREEN])
    Path("kit/other.tsx").write_text(tileset('<tile id="1" type="ring"/>', source="other.png"))
    Path("kit/ring.tj").write_text(
        '{"type": "template", "tileset": {"firstgid": 1, "source": "other.tsx"},'
        ' "object": {"gid": 2, "width": 8, "height": 8, "visible": false, "rotation": 90}}'
    )
    inherits, overrides = (
        read(
            tileset(),
            objects(
                '<object template="kit/ring.tj" x="8" y="8"/>'
                '<object template="kit/ring.tj" gid="3" visible="1" rotation="0" y="8"/>'
            ),
        )
        .layers[0]
        .objects
    )
    assert (inherits.class_name, colour_of(inherits.tile), inherits.visible) == (
        "ring",
        GREEN,
        False,
    )
    assert inherits.points == ((16, 8), (16, 16), (8, 16), (8, 8))
    assert (overrides.class_name, colour_of(overrides.tile), overrides.visible) == ("", BLUE, True)
    assert overrides.points == ((0, 0), (8, 0), (8, 8), (0, 8))


def test_an_image_can_be_embedded():
    write_sheet(Path("inside.png"), [GREEN])
    data = b64encode(Path("inside.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">\n{data}\n</data></image>'
    assert colour_of(read(tileset(image, source=None), layer([1])).tiles[1]) == GREEN


IMAGES = sorted((MAPS / "images").iterdir())


@pytest.mark.parametrize("image", IMAGES, ids=lambda path: path.name)
def test_an_image_of_any_format_is_measured_from_its_header(image):
    assert image_size(image.read_bytes()) == (21, 13)
    picture = read(image_layer(image.as_posix())).layers[0].picture
    assert picture.size == (21, 13)
    assert picture.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
    assert picture.get_at((20, 6)) == pytest.approx((128, 128, 128, 255), abs=2)
    assert picture.get_at((0, 0)).a == (0 if "clear" in image.name else 255)


def test_a_bmp_with_the_short_header_of_os2_is_read():
    header = struct.pack("<2sI4xIIHHHH", b"BM", 50, 26, 12, 4, 2, 1, 24)
    Path("sky.bmp").write_bytes(header + bytes(24))
    assert read(image_layer("sky.bmp")).layers[0].picture.size == (4, 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'<svg width="8" height="8"/>', "is not a PNG"),
        (b"qoif\0\0", "cut short"),
        (b"version https://git-lfs", "is not a PNG"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "cut short"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1", "damaged"),
        (b"", "empty"),
    ],
)
def test_a_bad_image_is_named(content, words):
    Path("sky.png").write_bytes(content)
    message = refusal(write_map(image_layer("sky.png")))
    assert "sky.png" in message
    assert words in message


def test_a_folder_is_not_a_file():
    Path("sky.png").mkdir()
    assert "sky.png: is a folder" in refusal(write_map(image_layer("sky.png")))


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_or_a_device_is_never_opened():
    os.mkfifo("sky.png")
    for source in ("sky.png", os.devnull):
        assert "a device or a pipe" in refusal(write_map(image_layer(source)))


def test_a_missing_file_is_among_those_to_watch():
    with pytest.raises(MapError) as caught:
        read(tileset(source="art/new.png"), layer([1]))
    assert caught.value.files == (Path("level.tmx"), Path("art/new.png"))


def test_what_is_never_shown_may_be_missing():
    idle = '<tileset firstgid="9" source=":/automap-tiles.tsx"/>'
    level = read(tileset(), idle, image_layer("sketch.png", visible=0), layer([1]))
    assert level.layers[0].picture is None
    assert list(level.tiles) == [1]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<tileset/>", 'holds a "tileset", not a Tiled map'),
        (b'{"type": "world"}', 'holds a "world", not a Tiled map'),
        (b"[]", "not a Tiled map"),
        (b"<map/>", "tilewidth is missing"),
        (b'{\n"layers": [', "line 2"),
        (b'{\n"name": "\xe9"}', "line 2: the text is not UTF-8"),
        (b'{"layers": 3}', '"layers" should be a list'),
        (b'{"width": ' + b"9" * 5000 + b"}", "digits"),
        (b'<?xml version="1.0" encoding="klingon"?><map/>', "encoding"),
        (b'<map orientation="hexagonal"/>', "hexagonal"),
        (b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "DOCTYPE"),
        (b"\x89PNG", "line 1"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_is_refused_with_the_cause(content, words):
    Path("level.tmx").write_bytes(content)
    assert words in refusal(Path("level.tmx"))


def test_the_doctype_of_early_tiled_is_harmless():
    path = write_map(tileset(), layer([1]))
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + path.read_text())
    assert list(read_map(path).tiles) == [1]


@pytest.mark.parametrize("value", ["nan", "inf", "-inf", "1e300", "1,5", "far"])
@pytest.mark.parametrize(
    ("part", "place"),
    [
        (objects('<object id="7" x="{}"/>'), 'layer "things", object 7: x is'),
        (objects('<object id="7" rotation="{}"/>'), "object 7: rotation is"),
        (objects('<object id="7"><polygon points="0,0 1,{}"/></object>'), "object 7: its points"),
        (layer([1], opacity="{}"), 'layer "ground": opacity is'),
        (layer(["{}"]), 'layer "ground": '),
        ('<properties><property name="n" type="int" value="{}"/></properties>', 'property "n"'),
    ],
)
def test_a_wild_number_is_refused_at_its_place(part, place, value):
    assert place in refusal(write_map(tileset(), part.format(value)))


def test_a_name_cannot_steer_the_terminal_or_flood_it():
    path = write_json_map(layers=[JSON_LAYER | {"name": "\x1b[2J\ud800" + "x" * 9999}])
    message = refusal(path)
    assert message.isprintable()
    assert len(message) < 400


@pytest.mark.parametrize(("typed", "shown"), [("1\xa0000", r"1\xa0000"), ("1\u200b0", r"1\u200b0")])
def test_an_unseen_character_in_a_number_is_spelt_out(typed, shown):
    path = write_json_map(layers=[JSON_LAYER | {"offsetx": typed}])
    assert f'offsetx is "{shown}"' in refusal(path)
