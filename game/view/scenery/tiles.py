"""A tile layer's stamps."""

import math
from collections.abc import Collection, Iterator

from pygame import Surface

from game.tiled.model import Layer, Map, Tile, TileLayer
from game.view.scenery.stamps import (
    LARGEST_WHOLE,
    Area,
    Figure,
    Look,
    Stamp,
    shade_of,
    snap,
    upright_stamp,
)


def tile_picture(
    tile: Tile, layer: Layer, zoom: float, milliseconds: int
) -> tuple[Surface, tuple[int, int]]:
    """Its picture, not to be changed, and the screen pixels from its cell's top left to it."""
    width, height = tile.frames[0].picture.size
    size = (max(snap(width * zoom), 1), max(snap(height * zoom), 1))
    art = Figure(tile.frames, Look(size, shade_of(layer))).at(milliseconds)
    return art.picture, (snap(tile.offset[0] * zoom), snap(tile.offset[1] * zoom))


class TileStamps:
    def __init__(self, map: Map, layer: TileLayer, zoom: float, omit: Collection[int]) -> None:
        self._map = map
        self._layer = layer
        self._zoom = zoom
        self._shade = shade_of(layer)
        self._figures: dict[tuple[int, int, int], Figure] = {}
        # Each picture's edges, from the top left of its cell in a layer with no offset.
        self._edges: dict[int, tuple[float, float, float, float]] = {}
        for number, tile in map.tiles.items():
            if number not in omit:
                left, top = layer.offset[0] + tile.offset[0], layer.offset[1] + tile.offset[1]
                width, height = tile.frames[0].picture.size
                self._edges[number] = (left, top, left + width, top + height)
        lefts, tops, rights, bottoms = zip(*self._edges.values() or [(0, 0, 0, 0)], strict=True)
        self._reach = ((min(lefts), max(rights)), (min(tops), max(bottoms)))

    def __call__(self, area: Area) -> Iterator[Stamp]:
        zoom, edges, figures = self._zoom, self._edges, self._figures
        cell_width, cell_height = self._map.tile_size
        area_x, area_y, area_width, area_height = area
        columns, rows = self._within_reach(area, 0), self._within_reach(area, 1)
        across = -1 if self._map.render_order.startswith("left") else 1
        down = -1 if self._map.render_order.endswith("up") else 1
        for row in rows[::down] if columns else ():
            numbers = self._layer.cells.row(row, columns[0], columns[-1])
            if not any(numbers):
                continue
            y = row * cell_height
            for column, number in zip(columns[::across], numbers[::across], strict=True):
                if number not in edges:
                    continue
                x = column * cell_width
                x0, y0, x1, y1 = edges[number]
                left, top = snap((x + x0) * zoom), snap((y + y0) * zoom)
                width, height = snap((x + x1) * zoom) - left, snap((y + y1) * zoom) - top
                if figure := figures.get((number, width, height)):
                    left, top = left - area_x, top - area_y
                    if -width < left < area_width and -height < top < area_height:
                        yield figure, left, top
                elif stamp := self._first_stamp(number, (left, top, width, height), area):
                    yield stamp

    def _first_stamp(self, number: int, box: Area, area: Area) -> Stamp | None:
        stamp = upright_stamp(self._map.tiles[number].frames, box, self._shade, area)
        if stamp and box[2] * box[3] <= LARGEST_WHOLE:
            self._figures[number, box[2], box[3]] = stamp[0]
        return stamp

    def _within_reach(self, area: Area, axis: int) -> range:
        """The columns or the rows whose tiles could show in `area`."""
        near, far = self._reach[axis]
        cell = self._map.tile_size[axis]
        start, end = area[axis] / self._zoom, (area[axis] + area[axis + 2]) / self._zoom
        return range(math.floor((start - far) / cell) + 1, math.ceil((end - near) / cell))
