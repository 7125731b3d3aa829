"""Tests a guess at the ground by its result, on a grid as coarse as the map's tiles."""

import math
from collections.abc import Collection, Iterable
from functools import cached_property

from game.maps.foreign.fitting import object_outlines
from game.maps.model import Layer, Map, MapObject, TileLayer
from game.maps.roles import Cell, Piece, all_pieces
from game.sim.physics.geometry import Box, Outline, Point, encloses

MAX_CELLS = 300_000  # a larger map is judged by its names alone, so that it still loads quickly
MIN_AIR = 12  # cells that the start must have to move in
FILLED = 0.8  # a layer with more of the map than this has its sky painted in


class Grid:
    """Where each piece of a map lies, in cells."""

    def __init__(self, tiled: Map) -> None:
        self.map = tiled
        (width, height), (left, top, right, bottom) = tiled.tile_size, tiled.bounds
        self.columns = range(left // width, math.ceil(right / width))
        self.rows = range(top // height, math.ceil(bottom / height))
        self.size = len(self.columns) * len(self.rows)
        self._painted: dict[Layer, dict[int, list[Cell]]] = {}
        self._covered: dict[MapObject, tuple[set[Cell], set[Cell]]] = {}

    @cached_property
    def is_too_large(self) -> bool:
        sources = (piece.source for piece in all_pieces(self.map))
        boxes = [Box.around(each.points) for each in sources if isinstance(each, MapObject)]
        covered = sum(math.prod(map(len, self._spans(box))) for box in boxes)
        painted = sum(each.cells.count() for each in self.map.layers if isinstance(each, TileLayer))
        return max(self.size, covered, painted / 2) > MAX_CELLS

    def cell_at(self, x: float, y: float) -> Cell:
        return int(x // self.map.tile_size[0]), int(y // self.map.tile_size[1])

    def cell_above(self, feet: Point) -> Cell:
        """The one that holds the legs of whoever stands there."""
        return self.cell_at(feet[0], feet[1] - self.map.tile_size[1] / 2)

    def cells_in(self, box: Box) -> list[Cell]:
        columns, rows = self._spans(box)
        return [(column, row) for column in columns for row in rows]

    def _spans(self, box: Box) -> tuple[range, range]:
        left, top = self.cell_at(box.left, box.top)
        right, bottom = self.cell_at(box.right - 0.01, box.bottom - 0.01)
        return (
            range(max(left, self.columns.start), min(max(left, right) + 1, self.columns.stop)),
            range(max(top, self.rows.start), min(max(top, bottom) + 1, self.rows.stop)),
        )

    def painted(self, layer: TileLayer) -> dict[int, list[Cell]]:
        """By tile number."""
        if layer not in self._painted:
            width, height = self.map.tile_size
            across, down = round(layer.offset[0] / width), round(layer.offset[1] / height)
            found = self._painted[layer] = {number: [] for number in layer.cells.numbers()}
            for first, row, numbers in layer.cells.strips():
                for column, number in enumerate(numbers, first + across):
                    if number:
                        found[number].append((column, row + down))
        return self._painted[layer]

    def cells_of(self, piece: Piece) -> tuple[Collection[Cell], Collection[Cell]]:
        """Those that it touches, and those whose middle it covers."""
        source, layer = piece.source, piece.layer
        if isinstance(layer, TileLayer):
            cells = self.painted(layer)[piece.number]
            middle = Box(0, 0, *self.map.tile_size).centre
            fills = not source.collision or any(encloses(o, *middle) for o in source.collision)
            return cells, cells if fills else ()
        assert isinstance(source, MapObject)
        if source not in self._covered:
            touched, covered = self._covered[source] = set(), set()
            for outline in object_outlines(self.map, source, "solid"):
                near = self.cells_in(Box.around(outline))
                inside = {cell for cell in near if self._covers(outline, cell)}
                covered |= inside
                touched |= inside or set(near)
        return self._covered[source]

    def _covers(self, outline: Outline, cell: Cell) -> bool:
        width, height = self.map.tile_size
        return encloses(outline, (cell[0] + 0.5) * width, (cell[1] + 0.5) * height)

    def is_filled(self, layer: Layer) -> bool:
        return isinstance(layer, TileLayer) and layer.cells.count() > FILLED * self.size

    def sky_of(self, layer: TileLayer, start: Point | None) -> set[int]:
        """In a filled layer, the tiles that are only air: the start's, else the commonest."""
        if not self.is_filled(layer):
            return set()
        painted = self.painted(layer)
        if start:
            legs = self.cell_above(start)
            if found := {number for number, cells in painted.items() if legs in cells}:
                return found
        return {max(painted, key=lambda number: len(painted[number]))}


class Trial:
    """The level that one guess would give."""

    def __init__(self, grid: Grid, solid: Iterable[Piece], ledges: Iterable[Piece] = ()) -> None:
        self._grid = grid
        self.walls: set[Cell] = set()
        self.ground: set[Cell] = set()  # also what is thin, or blocks only from above
        for piece in solid:
            touched, covered = grid.cells_of(piece)
            self.ground.update(touched)
            self.walls.update(covered)
        for piece in ledges:
            self.ground.update(grid.cells_of(piece)[0])

    @cached_property
    def floors(self) -> set[Cell]:
        """Ground with air above it, inside the map."""
        top = self._grid.rows.start
        return {(x, y) for x, y in self.ground if y > top and (x, y - 1) not in self.walls}

    @property
    def breadth(self) -> int:
        """How many columns have somewhere to stand."""
        return len({column for column, _ in self.floors})

    def has_air(self, feet: Point) -> bool:
        """A start that is sunk into the floor by a tile is forgiven."""
        column, row = self._grid.cell_above(feet)
        row = max(row, self._grid.rows.start)
        enough = min(MIN_AIR, self._grid.size // 4)
        return any(len(self.air_from((column, row - up), enough)) >= enough for up in (0, 1))

    def catches(self, feet: Point) -> bool:
        """Whether there is ground to fall on, within a column to either side."""
        column, row = self._grid.cell_above(feet)
        below = range(max(row, self._grid.rows.start), self._grid.rows.stop)
        return any((column + aside, y) in self.ground for y in below for aside in (0, -1, 1))

    def support(self, places: Iterable[Point]) -> int:
        """How many of these feet stand on it, less how many are buried in it."""
        legs = [self._grid.cell_above(feet) for feet in places]
        buried = sum((x, y) in self.walls for x, y in legs)
        standing = sum((x, y) not in self.walls and (x, y + 1) in self.ground for x, y in legs)
        return standing - buried

    def air_from(self, start: Cell, limit: float = math.inf) -> set[Cell]:
        """A flood fill."""
        columns, rows = self._grid.columns, self._grid.rows
        air, edge = set[Cell](), [start]
        while edge and len(air) < limit:
            x, y = cell = edge.pop()
            if cell not in air and cell not in self.walls and x in columns and y in rows:
                air.add(cell)
                edge += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        return air

    def playfield(self, places: Collection[Point]) -> frozenset[Cell]:
        """Of the separate spaces, the one with the most of these places, else the most floor."""
        standing = {(x, y - 1) for x, y in self.floors}
        wanted = {self._grid.cell_above(feet) for feet in places}
        spaces, seen = [], set[Cell]()
        for cell in sorted(standing):
            if cell not in seen:
                spaces.append(self.air_from(cell))
                seen |= spaces[-1]
        if len(spaces) < 2:
            return frozenset()
        return frozenset(max(spaces, key=lambda air: (len(air & wanted), len(air & standing))))
