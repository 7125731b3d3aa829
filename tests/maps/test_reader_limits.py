"""Past each limit a map is refused, with the limit named and without taking the memory."""

import struct
import tracemalloc
import zlib
from base64 import b64encode
from pathlib import Path
from unittest.mock import patch

import pytest
import zstandard

from game.maps.reader import MapError, limits, read_map
from tests.map_files import (
    MAPS,
    image_layer,
    layer,
    objects,
    read,
    tileset,
    write_json_map,
    write_map,
    write_sheet,
)

LIMITS = {name: each for name, each in vars(limits).items() if isinstance(each, limits.Limit)}


def png_header(name, width, height):
    header = struct.pack(">IIBB3x", width, height, 8, 6)
    Path(name).write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + header)
    return image_layer(name)


def packed_layer(data, compression, width, height):
    return (
        f'<layer width="{width}" height="{height}"><data encoding="base64" '
        f'compression="{compression}">{b64encode(data).decode()}</data></layer>'
    )


def chunks(*places):
    inside = "".join(f'<chunk x="{x}" y="{y}" width="1" height="1">1</chunk>' for x, y in places)
    return f'<layer><data encoding="csv">{inside}</data></layer>'


def huge_file():
    with Path("level.tmx").open("wb") as file:
        file.truncate(limits.FILE_BYTES.maximum + 1)
    return Path("level.tmx")


def many_instances(inside):
    Path("big.tx").write_text(f"<template><object>{inside}</object></template>")
    return write_map(objects('<object template="big.tx"/>' * 1001))


def fine_sheet():
    write_sheet(Path("tiles.png"), size=(200, 400))
    return write_map(tileset(tilewidth=1, tileheight=1), layer([1]))


def many_files():
    for index in range(6):
        listed = "".join(f'<tileset source="{index}/{each}.tsx"/>' for each in range(1000))
        Path(f"{index}.tx").write_text(f"<template>{listed}<object/></template>")
    return write_map(objects("".join(f'<object template="{index}.tx"/>' for index in range(6))))


def raw(name, text):
    Path(name).write_text(text)
    return Path(name)


def nested(opening, closing, depth):
    return opening * depth + closing * depth


PROPERTIES = "".join(f'<property name="{name}"/>' for name in range(1000))
TOO_LARGE = [
    ("FILE_BYTES", huge_file),
    ("ELEMENTS", lambda: write_map("<a/>" * 500_001)),
    ("ELEMENTS", lambda: write_json_map(extra=[{}] * 500_001)),
    ("NESTING", lambda: write_map(nested("<group>", "</group>", 52))),
    ("NESTING", lambda: write_map(nested("<group>", "</group>", 50_000))),
    (
        "NESTING",
        lambda: write_map(
            nested('<properties><property type="class">', "</property></properties>", 52)
        ),
    ),
    ("NESTING", lambda: raw("level.tmj", nested('{"layers": [', "]}", 60))),
    ("IMAGE_SIDE", lambda: write_map(png_header("a.png", 40_000, 1))),
    ("IMAGE_PIXELS", lambda: write_map(png_header("a.png", 20_000, 20_000))),
    ("ALL_PIXELS", lambda: write_map(*(png_header(f"{n}.png", 8000, 8000) for n in "abc"))),
    ("SHEET_TILES", fine_sheet),
    ("TILE_REACH", lambda: write_map(tileset('<tileoffset x="-9000"/>'), layer([1]))),
    ("PATH_LENGTH", lambda: write_map(image_layer("a/" * 600))),
    ("FILES", many_files),
    ("TILESETS", lambda: write_map(tileset() * 1001)),
    ("LAYERS", lambda: write_map("<group/>" * 1001)),
    ("CELLS", lambda: write_map(width=10_000, height=10_000)),
    ("CELLS", lambda: write_map(layer([0], width=10_000, height=500) * 9)),
    ("CELLS", lambda: write_map(layer([0], width=1, height=1_000_000))),
    ("CHUNKS", lambda: write_map(f"<layer><data>{'<chunk/>' * 100_001}</data></layer>")),
    ("TILES", lambda: write_map(layer(range(1, 100_002)))),
    ("OBJECTS", lambda: write_map(objects('<object id="1"/>' * 100_001))),
    ("OBJECTS", lambda: write_json_map(layers=[{"objects": [{}] * 50_001}] * 2)),
    ("POINTS", lambda: many_instances(f'<polygon points="{"0,0 " * 1000}"/>')),
    ("PROPERTIES", lambda: many_instances(f"<properties>{PROPERTIES}</properties>")),
]


def peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def assert_refused_cheaply(path, words):
    def refuse():
        with pytest.raises(MapError, match="too large") as caught:
            read_map(path)
        assert words in str(caught.value)

    assert peak_megabytes(refuse) < 32


@pytest.mark.parametrize(("name", "write"), TOO_LARGE, ids=[name for name, _ in TOO_LARGE])
def test_a_map_past_a_limit_is_refused(name, write):
    assert_refused_cheaply(write(), f"{LIMITS[name].of}, and the limit is {LIMITS[name].maximum:,}")


def test_a_tiles_points_are_counted_before_they_are_fitted_to_a_box(monkeypatch):
    shape = '<objectgroup><object><polygon points="0,0 9,0 0,9"/></object></objectgroup>'
    path = write_map(tileset(f'<tile id="0">{shape}</tile>'), layer([1]))
    monkeypatch.setattr(limits, "POINTS", limits.POINTS._replace(maximum=2))
    with patch("game.maps.reader.tilesets.Fit", side_effect=AssertionError):
        assert_refused_cheaply(path, limits.POINTS.of)


def test_all_files_together_have_a_limit(monkeypatch):
    path = write_map(tileset(), layer([1]))
    monkeypatch.setattr(limits, "ALL_BYTES", limits.ALL_BYTES._replace(maximum=path.stat().st_size))
    assert_refused_cheaply(path, limits.ALL_BYTES.of)


def test_every_limit_is_tested_and_documented():
    assert {name for name, _ in TOO_LARGE} | {"ALL_BYTES", "WORLD_BYTES", "MAPS"} == LIMITS.keys()
    manual = (MAPS.parents[2] / "docs" / "map-files.md").read_text(encoding="utf-8")
    for limit in LIMITS.values():
        assert f"| {limit.of} | {limit.maximum:,} |" in manual


def test_json_nested_past_what_python_can_parse_is_refused():
    assert_refused_cheaply(raw("level.tmj", nested("[", "]", 100_000)), "nesting")


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_a_compression_bomb_is_not_unpacked(compression):
    compress = {"zlib": zlib.compress, "zstd": zstandard.compress}[compression]
    path = write_map(packed_layer(compress(bytes(64 * 2**20)), compression, 4, 2))
    assert_refused_cheaply(path, "more than 4 x 2 cells")


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_compressed_data_that_is_cut_short_is_refused(compression):
    compress = {"zlib": zlib.compress, "zstd": zstandard.compress}[compression]
    with pytest.raises(MapError, match=r"damaged|data holds"):
        read(packed_layer(compress(bytes(32))[:-3], compression, 4, 2))


def test_groups_may_nest_up_to_the_limit():
    depth = limits.NESTING.maximum
    assert len(read("<group>" * depth, layer([0]), "</group>" * depth).layers[0].groups) == depth


def test_a_map_of_10000_by_500_is_within_the_limits():
    cells = bytes(4 * 10_000 * 499) + struct.pack("<I", 1) * 10_000
    ground = packed_layer(zlib.compress(cells, 1), "zlib", 10_000, 500)
    level = read(tileset(), ground * 4, width=10_000, height=500)
    assert [each.cells.count() for each in level.layers] == [10_000] * 4


def test_chunks_a_million_tiles_apart_cost_no_more_than_neighbours():
    path = write_map(tileset(), chunks((-1, 0), (1_000_000, 1_000_000)), infinite=1)
    assert peak_megabytes(lambda: read_map(path)) < 1
    assert read_map(path).bounds == (-256, 0, 16_000_256, 16_000_256)
