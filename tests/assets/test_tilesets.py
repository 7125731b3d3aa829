"""The baked land, read as Tiled reads it: from the .tsx files and their pictures alone."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

TILESETS = Path(__file__).parents[2] / "levels" / "tilesets"
LOOKS = ["coast", "canyon", "glacier", "forest", "cavern"]
SIDE_ON = [*LOOKS, "playground"]
BACKDROPS = list(product(SIDE_ON, ["sky", "haze", "far", "mid", "near"]))
CELL = 32


@cache
def tileset(name):
    return ElementTree.parse(TILESETS / f"{name}.tsx").getroot()


@cache
def picture(source):
    """As 32-bit pixels, whatever the file holds."""
    loaded = pygame.image.load(TILESETS / source)
    out = pygame.Surface(loaded.size, pygame.SRCALPHA)
    out.blit(loaded)
    return out


def art(name, number):
    row, column = divmod(int(number), int(tileset(name).get("columns")))
    sheet = picture(tileset(name).find("image").get("source"))
    return sheet.subsurface(column * CELL, row * CELL, CELL, CELL)


def brush(name, wangset):
    """The tiles that the terrain brush may choose, by wangid."""
    never = {t.get("id") for t in tileset(name).findall("tile[@probability='0']")}
    choices = defaultdict(list)
    for tile in wangset.findall("wangtile"):
        if tile.get("tileid") not in never:
            choices[tuple(map(int, tile.get("wangid").split(",")))].append(tile.get("tileid"))
    return choices


def slopes(name):
    """Each tile with a polygon, and the polygon's top and bottom at the cell's two sides."""
    for tile in tileset(name).findall("tile/objectgroup/object/polygon/../../.."):
        text = tile.find(".//polygon").get("points")
        points = [tuple(map(int, point.split(","))) for point in text.split()]
        sides = [[y for x, y in points if x == side] for side in (0, CELL)]
        yield tile.get("id"), tuple(map(min, sides)), tuple(map(max, sides))


def height(line, x):
    return line[0] + (line[1] - line[0]) * (x + 0.5) / CELL


def opaque_rows(tile, x):
    return [y for y in range(CELL) if tile.get_at((x, y)).a]


@pytest.mark.parametrize("name", [*SIDE_ON, "garden"])
def test_the_brush_has_several_tiles_for_every_neighbourhood(name):
    # A corner counts only between two joined sides. All zeros is Tiled's "no terrain".
    needed = {
        wangid
        for wangid in product((0, 1), repeat=8)
        if any(wangid)
        and all(wangid[i] <= wangid[i - 1] * wangid[(i + 1) % 8] for i in (1, 3, 5, 7))
    }
    wangsets = tileset(name).findall("wangsets/wangset")
    assert wangsets
    for wangset in wangsets:
        choices = brush(name, wangset)
        assert choices.keys() == needed
        assert min(map(len, choices.values())) >= 3


@pytest.mark.parametrize("name", SIDE_ON)
def test_square_ground_fills_its_cell_up_to_the_top(name):
    for tile in tileset(name).iter("wangtile"):
        joins = [int(n) for n in tile.get("wangid").split(",")]
        mask = pygame.mask.from_surface(art(name, tile.get("tileid")))
        # Walls and ceilings may be bumpy, by three drawn pixels.
        margin = 0 if all(joins) else 6
        core = pygame.Mask((CELL - margin * 2, CELL - margin), fill=True)
        assert mask.overlap_area(core, (margin, 0)) == core.count(), tile.attrib


@pytest.mark.parametrize("name", SIDE_ON)
def test_there_are_slopes_of_three_gradients_each_way(name):
    tops = {top for _, top, _ in slopes(name)}
    for run in (1, 2, 4):
        for left, right in pairwise(range(0, CELL + 1, CELL // run)):
            assert {(left, right), (right, left)} <= tops


@pytest.mark.parametrize("name", SIDE_ON)
def test_a_slope_is_drawn_where_it_blocks(name):
    for number, top, bottom in slopes(name):
        tile = art(name, number)
        for x in range(4, CELL - 4):  # the very end of a ramp is rounded off
            rows, upper, lower = opaque_rows(tile, x), height(top, x), height(bottom, x)
            if top != (0, 0):
                assert abs(min(rows, default=CELL) - upper) <= 1.5, (number, x)
            else:  # a ceiling is bumpy, but never reaches past its polygon
                assert -7 <= max(rows, default=-1) + 1 - lower <= 1.5, (number, x)


@pytest.mark.parametrize("name", SIDE_ON)
def test_planks_begin_at_their_box_and_spikes_are_larger_than_theirs(name):
    planks, spikes = (tileset(name).findall(f"tile[@type='{t}']") for t in ("one_way", "hazard"))
    assert (len(planks), len(spikes)) == (4, 2)
    for tile in planks + spikes:
        box = pygame.Rect(
            [int(tile.find(".//object").get(k)) for k in ("x", "y", "width", "height")]
        )
        drawn = art(name, tile.get("id")).get_bounding_rect()
        assert drawn.contains(box)
        if tile in planks:
            assert (box.top, drawn.top, box.width) == (0, 0, CELL)
        else:
            assert box.width < drawn.width
            assert box.height < drawn.height


@pytest.mark.parametrize("name", LOOKS[1:])
def test_a_level_can_swap_looks(name):
    def meaning(look):
        ground = [ElementTree.tostring(tile) for tile in tileset(look).findall("tile")]
        terrain = [tile.attrib for tile in tileset(look).iter("wangtile")]
        decor = [Path(image.get("source")).name for image in tileset(f"{look}-decor").iter("image")]
        return ground, terrain, decor

    assert meaning(name) == meaning(LOOKS[0])


@pytest.mark.parametrize("name", [*SIDE_ON, "garden", *(f"{n}-decor" for n in [*LOOKS, "garden"])])
def test_pictures_are_the_size_that_the_tileset_says(name):
    for image in tileset(name).iter("image"):
        assert picture(image.get("source")).size == (
            int(image.get("width")),
            int(image.get("height")),
        )


@pytest.mark.parametrize(("name", "layer"), BACKDROPS)
def test_a_backdrop_changes_no_more_where_it_wraps_than_elsewhere(name, layer):
    image = picture(f"{name}/{layer}.png")
    columns = [
        memoryview(pygame.image.tobytes(image.subsurface(x, 0, 1, image.height), "RGBA")).cast("I")
        for x in range(0, image.width, 2)
    ]
    *within, seam = (
        sum(a != b for a, b in zip(left, right, strict=True))
        for left, right in pairwise([*columns, columns[0]])
    )
    assert seam <= sorted(within)[len(within) * 98 // 100]


@pytest.mark.parametrize(("name", "layer"), BACKDROPS)
def test_the_sky_is_opaque_and_the_other_layers_are_cropped_cutouts(name, layer):
    image = picture(f"{name}/{layer}.png")
    alphas = set(pygame.image.tobytes(image, "RGBA")[3::4])
    assert alphas == ({255} if layer == "sky" else {0, 255})
    assert image.get_bounding_rect().height == image.height
