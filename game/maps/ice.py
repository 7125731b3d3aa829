"""Ice: terrain with a true property `ice`, whose `run` keys hold for whoever is on it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from game.config.layers import flatten
from game.maps.cell_boxes import painted_boxes
from game.maps.model import MapObject, Properties, Tile
from game.maps.plain_rules import bool_property
from game.sim.physics.geometry import Box, Outline, convex_hull, shifted
from game.sim.physics.shapes import Shape, TileGrid

HEADROOM = 1.5  # tiles above the ice, which take in the centre of a body even on a slope


def is_ice(each: Tile | MapObject) -> bool:
    return bool(bool_property(each.properties, "ice"))


def run_keys(each: Tile | MapObject) -> Properties:
    """Ice with none is only a picture."""
    given = flatten(each.properties) if is_ice(each) else ()
    return cast(Properties, {name: value for name, value in given if name.startswith("run.")})


def spaces_above(shapes: Sequence[Shape], tile_height: float) -> Iterator[Outline]:
    for outline, _ in shapes:
        yield convex_hull([*outline, *shifted(outline, 0, -HEADROOM * tile_height)])


def painted_ice(
    grid: TileGrid, tiles: Mapping[int, Tile]
) -> Iterator[tuple[int, int, Tile, list[Shape]]]:
    """Each stretch of slippery tiles: its first column and row, its tile, and its shapes."""
    slippery = {number for number in grid.shapes if run_keys(tiles[number])}
    if not slippery:
        return
    (width, height), (x0, y0) = grid.tile_size, grid.origin
    merging = {number: str(number) for number in slippery & grid.whole}
    for column, row, columns, rows, number in painted_boxes(grid.cells, slippery, merging):
        whole = [Shape(Box(0, 0, columns * width, rows * height).corners())]
        shapes = whole if number in merging else grid.shapes[number]
        corner = x0 + column * width, y0 + row * height
        yield column, row, tiles[number], [Shape(shifted(each, *corner)) for each, _ in shapes]
