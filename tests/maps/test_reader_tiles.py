"""Tiles, objects and groups, in the ways that the samples leave out."""

import math
from pathlib import Path

import pytest

from game.maps.reader import MapError
from tests.map_files import (
    ACROSS,
    BLUE,
    DIAGONAL,
    DOWN,
    GREEN,
    GREY,
    RED,
    colour_of,
    layer,
    objects,
    read,
    tileset,
    write_sheet,
)

WEDGE = '<object><polygon points="0,16 16,16 16,8"/></object>'


def shaped(*shapes):
    return f'<tile id="0"><objectgroup>{"".join(shapes)}</objectgroup></tile>'


def only_object(text, tiles=None):
    return read(tiles or tileset(), objects(text)).layers[0].objects[0]


def area(outline):
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2


def extent(outline):
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def test_a_sheet_is_cut_by_its_image_as_it_is_now():
    stale = '<image source="tiles.png" width="32" height="32"/>'
    level = read(tileset(stale, source=None, columns=2, tilecount=2), layer([3, 4]))
    assert [colour_of(level.tiles[gid]) for gid in (3, 4)] == [BLUE, GREY]


def test_a_sheet_that_has_grown_does_not_take_the_next_ones_numbers():
    write_sheet(Path("other.png"), [GREEN])
    level = read(tileset(), tileset(source="other.png", firstgid=3), layer([1, 3]))
    assert [colour_of(level.tiles[gid]) for gid in (1, 3)] == [RED, GREEN]


def test_only_the_tiles_in_use_are_cut():
    assert list(read(tileset(), layer([2, 0, 2])).tiles) == [2]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([tileset(), layer([0, 0], [0, 5])], 'layer "ground", cell 1,1: it uses gid 5'),
        ([tileset(), layer([5 | ACROSS])], "it uses gid 5,"),
        ([layer([1])], "no tileset"),
        ([tileset(firstgid=9), layer([1])], "no tileset"),
        ([tileset(), objects('<object id="3" gid="5"/>')], "object 3: it uses gid 5"),
        (
            [tileset('<tile id="0"><animation><frame tileid="7"/></animation></tile>'), layer([1])],
            "its animation shows tile 7",
        ),
        (
            [
                tileset('<tile id="0" x="99"><image source="tiles.png"/></tile>', source=None),
                layer([1]),
            ],
            "outside its image",
        ),
    ],
)
def test_a_tile_that_is_not_there_is_refused_at_its_place(parts, words):
    with pytest.raises(MapError, match=words):
        read(*parts)


def test_the_hexagonal_turn_and_flips_of_no_tile_mean_nothing():
    level = read(tileset(), layer([2 | 1 << 28, ACROSS]))
    turned, nothing = level.layers[0].cells.row(0, 0, 1)
    assert (colour_of(level.tiles[turned]), nothing) == (GREEN, 0)


@pytest.mark.parametrize(
    ("fill", "size", "offset", "wedge"),
    [
        ("stretch", (32, 64), (0, 0), ((0, 64), (32, 64), (32, 32))),
        ("preserve-aspect-fit", (32, 32), (0, 16), ((0, 48), (32, 48), (32, 32))),
    ],
)
def test_a_tile_can_be_fitted_to_the_grid_with_its_shapes(fill, size, offset, wedge):
    tiles = tileset(shaped(WEDGE), tilerendersize="grid", fillmode=fill)
    tile = read(tiles, layer([1]), tilewidth=32, tileheight=64).tiles[1]
    assert (tile.frames[0].picture.size, tile.offset, tile.collision) == (size, offset, (wedge,))


def test_a_tall_tile_on_its_side_stands_on_its_cell_with_its_shapes():
    write_sheet(Path("tiles.png"), size=(16, 48))
    top = '<object width="16" height="8"/>'
    tiles = tileset('<tileoffset x="1" y="2"/>' + shaped(top), tileheight=48)
    level = read(tiles, layer([1, 1 | DIAGONAL]))
    upright, lying = level.tiles[1], level.tiles[1 | DIAGONAL]
    assert (upright.offset, extent(upright.collision[0])) == ((1, -30), (1, -30, 17, -22))
    assert (lying.offset, extent(lying.collision[0])) == ((1, 2), (1, 2, 9, 18))


def test_collision_shapes_may_be_concave_round_or_turned():
    shapes = shaped(
        '<object x="1"><polygon points="0,0 4,8 8,0 4,15"/></object>',
        '<object width="16" height="8"><ellipse/></object>',
        '<object x="8" width="4" height="2" rotation="90"/>',
        "<object><point/></object>",
    )
    arrow, ellipse, turned = read(tileset(shapes), layer([1])).tiles[1].collision
    assert arrow == ((1, 0), (5, 8), (9, 0), (5, 15))
    assert extent(ellipse) == (0, 0, 16, 8)
    assert area(ellipse) == pytest.approx(math.pi * 8 * 4, rel=0.02)
    assert turned == ((8, 0), (8, 4), (6, 4), (6, 0))


@pytest.mark.parametrize(("width", "height"), [(40, 10), (10, 40)])
def test_a_capsule_is_a_box_with_round_ends(width, height):
    entity = only_object(f'<object width="{width}" height="{height}"><capsule/></object>')
    assert extent(entity.collision[0]) == (0, 0, width, height)
    assert area(entity.collision[0]) == pytest.approx(30 * 10 + math.pi * 25, rel=0.005)


@pytest.mark.parametrize(
    "text",
    [
        '<object width="4" height="4"><point/></object>',
        '<object><polyline points="0,0 4,0 4,4"/></object>',
        '<object><polygon points="0,0 4,0"/></object>',
        '<object><polygon points=""/></object>',
        '<object width="4" height="4"><text>hello</text></object>',
        '<object width="4"/>',
        "<object><ellipse/></object>",
    ],
)
def test_what_has_no_inside_covers_nothing(text):
    assert only_object(text).collision == ()


@pytest.mark.parametrize(
    ("gid", "more", "wedge"),
    [
        (1, "", ((100, 100), (116, 100), (116, 92))),
        (1, 'width="32" height="64"', ((100, 100), (132, 100), (132, 68))),
        (1 | ACROSS, 'width="32" height="16"', ((132, 100), (100, 100), (100, 92))),
        (1 | DOWN, "", ((100, 84), (116, 84), (116, 92))),
        (1, 'rotation="90"', ((100, 100), (100, 116), (108, 116))),
    ],
)
def test_a_tile_objects_shapes_are_stretched_flipped_and_turned_with_it(gid, more, wedge):
    entity = only_object(f'<object gid="{gid}" x="100" y="100" {more}/>', tileset(shaped(WEDGE)))
    assert entity.collision == (wedge,)
    assert entity.flipped == (bool(gid & ACROSS), bool(gid & DOWN))


def test_a_tile_object_with_no_shapes_covers_its_box_though_its_picture_keeps_its_aspect():
    tiles = tileset(fillmode="preserve-aspect-fit")
    entity = only_object('<object gid="1" y="16" width="48" height="16"/>', tiles)
    assert extent(entity.collision[0]) == (0, 0, 48, 16)
    assert extent(entity.picture_corners) == (16, 0, 32, 16)


def test_groups_hand_down_all_their_values():
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    (inner,) = read(
        '<group name="far" class="hazard" parallaxx="0.5" tintcolor="#80ff8000" offsetx="0.25">'
        f'{solid}<group name="hills" visible="0" opacity="0.5">',
        layer([0], parallaxx=0.5, tintcolor="#80ffff", offsetx=1.5, opacity=0.5),
        "</group></group>",
    ).layers
    assert (inner.groups, inner.class_name) == (("far", "hills"), "hazard")
    assert (inner.offset, inner.parallax, inner.tint) == ((1.75, 0), (0.25, 1), (128, 128, 0, 128))
    assert (inner.opacity, inner.visible, inner.properties) == (0.25, False, {"solid": True})


def test_an_early_image_layer_is_placed_by_x_and_y():
    assert read('<imagelayer x="5" y="-7"/>').layers[0].offset == (5, -7)


def test_a_blend_mode_that_is_not_drawn_is_reported():
    (warning,) = read(layer([0], mode="overlay"), layer([0], name="glow", mode="add")).undrawn
    assert warning.startswith('layer "ground": the blend mode "overlay"')
