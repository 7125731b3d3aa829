"""Passages that look open, but are too low for the body."""

from collections.abc import Iterator

from game.loading.loader import LoadedLevel
from game.maps.findings import cell_of, cell_place
from game.sim.physics.geometry import Point, distance, edges
from game.sim.physics.hull import MAX_SLOPE, cast
from game.sim.physics.shapes import TileGrid
from game.sim.terrain import Terrain

PROBE_HEIGHT = 0.5  # px: above a floor


def low_passages(loaded: LoadedLevel, probe: Terrain) -> Iterator[str]:
    """`probe` is the terrain for a body that is a mere point."""
    height = loaded.stage.lowest_body
    for layer, grid in loaded.contents.grids.items():
        if height > grid.tile_size[1]:
            for column, row in _slot_mouths(grid, probe):
                yield (
                    f"{cell_place(layer, column, row)}: this passage is one tile high, and the "
                    f"body cannot enter: body.height makes it {height:g} px. Open it to two tiles."
                )
    for place, clearance, needed in _low_slopes(loaded, probe):
        yield (
            f"cell {cell_of(place, loaded.map)}: this sloping passage is {clearance:.0f} "
            f"px high, and on such a slope the body needs {needed:.0f}. Raise its roof."
        )


def _low_slopes(loaded: LoadedLevel, probe: Terrain) -> Iterator[tuple[Point, float, float]]:
    """The first place in each, with its height and the height that it needs.

    The body is an upright box, so on a slope it needs its height plus its width × the slope.
    """
    stage, tile = loaded.stage, loaded.map.tile_size[1]
    width, height = stage.config.body.width, stage.lowest_body
    body = stage.colliders_for(stage.config.body.width, height).terrain
    found: list[Point] = []
    for (x, y), slope in sorted(_slope_samples(loaded, tile)):
        needed, above = height + width * abs(slope), y - PROBE_HEIGHT
        walls = probe.near(x, y, needed + 2 * tile).walls
        roof = None if probe.blocked(x, above) else cast(walls, x, above, 0, -1, needed)
        if roof is None or roof.after < height / 3:
            continue
        # A passage goes on both ways. A mere corner, where a slope meets a roof, does not.
        middle = y - roof.after / 2
        goes_on = not any(cast(walls, x, middle, way, way * slope, tile) for way in (1, -1))
        if goes_on and body.blocked(x, y - width / 2 * abs(slope)):
            if all(distance(other, (x, y)) > 3 * tile for other in found[-8:]):
                yield (x, y), roof.after + PROBE_HEIGHT, needed
            found.append((x, y))


def _slope_samples(loaded: LoadedLevel, pitch: float) -> Iterator[tuple[Point, float]]:
    """Places along each sloping floor, with its slope."""
    level = loaded.stage.level
    for outline, material in level.shapes_within(level.bounds):
        for (x0, y0), (x1, y1) in edges(outline) if material != "hazard" else ():
            # Outlines run clockwise, so an edge that goes right is on top.
            if x1 > x0 and 0 < abs(slope := (y1 - y0) / (x1 - x0)) < MAX_SLOPE:
                count = min(max(round((x1 - x0) / pitch), 1), 1000)
                for part in range(count):
                    along = (x1 - x0) * (part + 0.5) / count
                    yield (x0 + along, y0 + along * slope), slope


def _slot_mouths(grid: TileGrid, probe: Terrain) -> Iterator[tuple[int, int]]:
    """The first cell of each run of free cells that has whole ones above and below."""
    (width, height), (x0, y0), whole = grid.tile_size, grid.origin, grid.whole
    previous = None
    for first, row, above in grid.cells.strips():
        last = first + len(above) - 1
        middle = grid.cells.row(row + 1, first, last)
        if whole.issuperset(middle):
            continue
        cells = zip(above, middle, grid.cells.row(row + 2, first, last), strict=True)
        for column, (roof, between, floor) in enumerate(cells, first):
            if roof in whole and floor in whole and between not in grid.shapes:
                centre = x0 + (column + 0.5) * width, y0 + (row + 1.5) * height
                if previous != (column - 1, row) and not probe.blocked(*centre):
                    yield column, row + 1
                previous = column, row
