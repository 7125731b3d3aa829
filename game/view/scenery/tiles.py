"""A tile layer's stamps."""

import math
from collections.abc import Collection, Iterator
from itertools import compress

from pygame import Surface

from game.art.pixels import Area
from game.maps.model import Layer, Map, Tile, TileLayer
from game.view.scenery.stamps import (
    MAX_ENTITY_SIDE,
    Artwork,
    Stamp,
    Treatment,
    finish_of,
    snap,
    upright_stamp,
)

_MAX_PRELOADED_SIDE = 128  # screen pixels along a side


def tile_picture(
    tile: Tile, layer: Layer, zoom: float, milliseconds: int
) -> tuple[Surface, tuple[int, int]]:
    """Its picture, not to be changed, and the screen pixels from its cell's top left to it."""
    width, height = (
        min(max(snap(side * zoom), 1), MAX_ENTITY_SIDE) for side in tile.frames[0].picture.size
    )
    art = Artwork(tile.frames, Treatment((width, height), finish_of(layer, zoom))).at(milliseconds)
    return art.picture, (snap(tile.offset[0] * zoom), snap(tile.offset[1] * zoom))


class TileStamps:
    def __init__(self, map: Map, layer: TileLayer, zoom: float, omit: Collection[int]) -> None:
        self._map = map
        self._layer = layer
        self._zoom = zoom
        self._finish = finish_of(layer, zoom)
        self._alike: dict[int, tuple[Artwork, int, int, int, int]] = {}  # with its box in a cell
        # Each picture's edges, from the top left of its cell in a layer with no offset.
        self._edges: dict[int, tuple[float, float, float, float]] = {}
        for number in layer.cells.numbers().difference(omit):
            tile = map.tiles[number]
            left, top = layer.offset[0] + tile.offset[0], layer.offset[1] + tile.offset[1]
            width, height = tile.frames[0].picture.size
            self._edges[number] = (left, top, left + width, top + height)
        lefts, tops, rights, bottoms = zip(*self._edges.values() or [(0, 0, 0, 0)], strict=True)
        self._reach = ((min(lefts), max(rights)), (min(tops), max(bottoms)))
        self._across = -1 if map.render_order.startswith("left") else 1
        self._down = -1 if map.render_order.endswith("up") else 1

    def __call__(self, area: Area) -> Iterator[Stamp]:
        columns, rows = self._within_reach(area, 0), self._within_reach(area, 1)
        if not columns:
            return
        lines = [
            (row, numbers[:: self._across])
            for row in rows[:: self._down]
            if any(numbers := self._layer.cells.row(row, columns[0], columns[-1]))
        ]
        if not lines:
            return
        step_x, step_y = (side * self._zoom for side in self._map.tile_size)
        area_x, area_y, area_width, area_height = area
        # Where cells are whole pixels, a tile looks and lies alike in all of them.
        alike = self._alike if step_x % 1 == step_y % 1 == 0 else {}
        columns = columns[:: self._across]
        xs = [snap(column * step_x) - area_x for column in columns]
        for row, numbers in lines:
            y = snap(row * step_y) - area_y
            for column, x, number in compress(zip(columns, xs, numbers, strict=True), numbers):
                if number in alike:
                    artwork, left, top, width, height = alike[number]
                    if -width < x + left < area_width and -height < y + top < area_height:
                        yield artwork, x + left, y + top
                elif number in self._edges and (stamp := self._stamp(number, column, row, area)):
                    self._remember(number, stamp, x, y)
                    yield stamp

    def preparations(self) -> Iterator[object]:
        """Make each small tile's picture, which the first chunk to hold it would wait for."""
        for number, (left, top, right, bottom) in self._edges.items():
            if max(right - left, bottom - top) * self._zoom <= _MAX_PRELOADED_SIDE:
                corner = snap(left * self._zoom), snap(top * self._zoom)
                if stamp := self._stamp(number, 0, 0, (*corner, 1, 1)):
                    self._remember(number, stamp, -corner[0], -corner[1])
                    yield stamp[0].first.premultiplied

    def _remember(self, number: int, stamp: Stamp, cell_x: int, cell_y: int) -> None:
        artwork, left, top = stamp
        if artwork.whole:
            self._alike[number] = (
                artwork,
                left - cell_x,
                top - cell_y,
                *artwork.first.picture.size,
            )

    def _stamp(self, number: int, column: int, row: int, area: Area) -> Stamp | None:
        x, y = column * self._map.tile_size[0], row * self._map.tile_size[1]
        x0, y0, x1, y1 = self._edges[number]
        left, top = snap((x + x0) * self._zoom), snap((y + y0) * self._zoom)
        width, height = snap((x + x1) * self._zoom) - left, snap((y + y1) * self._zoom) - top
        frames = self._map.tiles[number].frames
        return upright_stamp(frames, (left, top, width, height), self._finish, area)

    def _within_reach(self, area: Area, axis: int) -> range:
        """The columns or the rows whose tiles could show in `area`."""
        near, far = self._reach[axis]
        cell = self._map.tile_size[axis]
        start, end = area[axis] / self._zoom, (area[axis] + area[axis + 2]) / self._zoom
        return range(math.floor((start - far) / cell) + 1, math.ceil((end - near) / cell))
