"""A level as a grid of cells: where its walls and floors are, and where a player can rise.

It only leads the search, so it may be wrong. It knows no kind of entity: it drops a player on
one of each sort, and sees what happens.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Container, Hashable, Iterable, Iterator

from game.config.schema import TILE
from game.sim.entities.entity import Entity
from game.sim.entities.inspection import calls
from game.sim.keys import Input
from game.sim.physics.geometry import Box, Point, span_at
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.problem import search_area

MAX_CELLS = 600_000  # a larger map gets coarser cells, in which a low passage may be lost
MAX_PROBES = 200
LANDING_STEPS = 20  # for a probe that must be standing
SKY_ROWS = 4  # the top is open, so a way may lead over it
JUMP_ACROSS = 5  # tiles that a jump from a footing is taken to reach to each side

# What a cell is. The number is also the cost of crossing it.
EDGE, IN_REACH, OUT_OF_REACH, HAZARD, WALL = 0, 1, 2, 6, 200
_WITHIN_REACH = bytes.maketrans(bytes([OUT_OF_REACH]), bytes([IN_REACH]))
# What it costs to climb into a cell that is out of a jump's reach. A player may have some way up
# a shaft, or to a fair height above a floor; but hardly into the open sky.
SHAFT_CLIMB, HIGH_CLIMB, SKY_CLIMB = 5, 8, 60
HIGH, WIDEST_SHAFT = 15, 12  # tiles
_NOT_SKY = bytes.maketrans(bytes([SKY_CLIMB]), bytes([HIGH_CLIMB]))
_WALLS_ONLY = bytes(cell == WALL for cell in range(256))


class NavGrid:
    def __init__(self, stage: Stage, left_out: Container[int] = ()) -> None:
        """`left_out` are the ids of entities that are to give no footing."""
        self._config = config = stage.config
        bounds, from_above = stage.level.bounds, config.world.top_down
        self.size = size = max(
            TILE * config.scale,
            math.sqrt(bounds.width * bounds.height / MAX_CELLS),
            max(bounds.width, bounds.height) * (SKY_ROWS + 4) / MAX_CELLS,
        )
        # A border of edge cells lies all round, so that a flood needs no test of its bounds.
        self._left = bounds.left - size
        self._top = bounds.top - (1 if from_above else 1 + SKY_ROWS) * size
        self.columns = max(math.ceil(bounds.width / size), 1) + 2
        self._rows = max(math.ceil((bounds.bottom - self._top) / size), 2) + 1
        inside = [IN_REACH if from_above else OUT_OF_REACH] * (self.columns - 2)
        border = bytearray(self.columns)
        self.cells = border + bytearray([EDGE, *inside, EDGE]) * (self._rows - 2) + border
        self.climbs = bytearray([SKY_CLIMB]) * len(self.cells)
        self.entrances: dict[int, list[int]] = {}  # by the cell where they put the player
        self._floors: list[Box] = []
        self._mark_terrain(stage)
        self._find_shafts()
        if stage.level.rooms:
            self._wall_off_all_but(stage.level.rooms.frames, 0 if from_above else SKY_ROWS * size)
        self._mark_entities(stage, left_out)
        for floor in self._floors:
            self._allow_rise(floor, config.jump.speed)
        self._footholds = sorted(point for floor in self._floors for point in self._along(floor))

    def cell_at(self, x: float, y: float) -> int:
        """The cell of a body whose feet are here."""
        cell = self._row(y - self._config.body.height / 2) * self.columns + self._column(x)
        above = cell - self.columns
        return above if self.cells[cell] == WALL and EDGE < self.cells[above] < WALL else cell

    def middle_x(self, x: float) -> float:
        """Of the column that x is in."""
        return self._left + (self._column(x) + 0.5) * self.size

    def cells_under(self, box: Box) -> Iterator[range]:
        """Row by row."""
        first, last = self._column(box.left), self._column(max(box.left, box.right - 0.01))
        for row in range(self._row(box.top), self._row(max(box.top, box.bottom - 0.01)) + 1):
            yield range(row * self.columns + first, row * self.columns + last + 1)

    def cells_with(self, walls: Iterable[Box]) -> bytearray:
        """A copy of `cells` in which these are walls too."""
        cells = self.cells.copy()
        for row in (row for box in walls for row in self.cells_under(box)):
            cells[row.start : row.stop] = bytes([WALL]) * len(row)
        return cells

    def footholds_within(self, area: Box) -> list[Point]:
        first, end = (bisect_left(self._footholds, (x,)) for x in (area.left, area.right))
        return [point for point in self._footholds[first:end] if area.top < point[1] < area.bottom]

    def _column(self, x: float) -> int:
        return min(max(int((x - self._left) // self.size), 1), self.columns - 2)

    def _row(self, y: float) -> int:
        return min(max(int((y - self._top) // self.size), 1), self._rows - 2)

    def _along(self, floor: Box) -> list[Point]:
        count = max(min(round(floor.width / self.size), self.columns), 1)
        return [(floor.left + floor.width * (n + 0.5) / count, floor.top) for n in range(count)]

    def _mark_terrain(self, stage: Stage) -> None:
        level, size = stage.level, self.size
        walls_above = 0
        for row in range(1, self._rows - 1):
            top, start = self._top + row * size, row * self.columns
            band = Box(level.bounds.left, top + 0.01, level.bounds.right, top + size - 0.01)
            for outline, material in level.shapes_within(band):
                if material == "one_way":
                    box = Box.around(outline)
                    if top <= box.top < top + size:
                        self._floors.append(box._replace(bottom=box.top))
                elif span := span_at(outline, top + size * (0.5 if material == "solid" else 0.75)):
                    self._fill(start, span, WALL if material == "solid" else HAZARD)
            # One byte for each cell, in one large number, so that a row is compared at once.
            walls = int.from_bytes(self.cells[start : start + self.columns].translate(_WALLS_ONLY))
            for run in re.finditer(b"\1+", (walls & ~walls_above).to_bytes(self.columns)):
                left, right = (self._left + column * size for column in run.span())
                self._floors.append(Box(left, top, right, top))
            walls_above = walls

    def _wall_off_all_but(self, frames: list[Box], sky: float) -> None:
        cells = self.cells.translate(bytes([EDGE] + [WALL] * 255))
        for frame in frames:
            for row in self.cells_under(frame._replace(top=frame.top - sky)):
                cells[row.start : row.stop] = self.cells[row.start : row.stop]
        self.cells = cells

    def _find_shafts(self) -> None:
        widest = round(WIDEST_SHAFT * TILE * self._config.scale / self.size) or 1
        between_walls = b"(?<=%c)[^%c%c]{1,%d}(?=%c)" % (WALL, WALL, EDGE, widest, WALL)
        for shaft in re.finditer(between_walls, self.cells):
            self.climbs[shaft.start() : shaft.end()] = bytes([SHAFT_CLIMB]) * len(shaft[0])

    def _fill(self, row_start: int, span: Point, what: int) -> None:
        """The cells of a row whose middles lie in the span."""
        first, end = (math.ceil((x - self._left) / self.size - 0.5) for x in span)
        first, end = row_start + max(first, 1), row_start + min(end, self.columns - 1)
        if first < end:
            self.cells[first:end] = bytes([what]) * (end - first)

    def _mark_entities(self, stage: Stage, left_out: Container[int]) -> None:
        effects: dict[Hashable, tuple[float, Point | None]] = {}
        start = World(stage)
        for entity in (each for each in stage.entities.values() if each.id not in left_out):
            reach = search_area(stage, entity)
            if is_floor := entity.blocks and entity.fixed:
                self._floors.append(entity.box._replace(bottom=entity.box.top))
            if entity.affords or ((entity.moves or entity.sets_rules) and not is_floor):
                self._allow_rise(reach, self._config.jump.speed)  # it may carry the player
            if entity.blocks or entity.moves or entity.harmful or entity.affords:
                continue
            sort = type(entity), entity.path, *entity.settings.items()
            if sort not in effects and len(effects) < MAX_PROBES:
                effects[sort] = self._probe(start.copy(), entity)
            rise_speed, destination = effects.get(sort, (0, None))
            if rise_speed > 0:
                self._allow_rise(entity.box, rise_speed)
            if destination:
                entrances = self.entrances.setdefault(self.cell_at(*destination), [])
                entrances += [cell for row in self.cells_under(entity.box) for cell in row]

    def _probe(self, world: World, entity: Entity) -> tuple[float, Point | None]:
        """How fast using it throws the player up, and where it puts them if that is far off."""
        world.put_player(*entity.box.feet)
        world.step()
        if calls(type(entity), "interacts"):
            for _ in range(LANDING_STEPS):
                world.step()
            world.step(Input(up=True))
        place = world.player.x, world.player.y
        is_far = math.dist(place, entity.box.feet) > 3 * self.size
        return -world.player.vy, place if is_far else None

    def _allow_rise(self, footing: Box, speed: float) -> None:
        config = self._config
        rise = speed * speed / 2 / max(config.air.gravity, 1e-3) + config.body.height / 2
        reach = footing.padded(JUMP_ACROSS * TILE * config.scale, 0)
        for row in self.cells_under(reach._replace(top=footing.top - rise)):
            cells = slice(row.start, row.stop)
            self.cells[cells] = self.cells[cells].translate(_WITHIN_REACH)
        for row in self.cells_under(reach._replace(top=footing.top - HIGH * TILE * config.scale)):
            cells = slice(row.start, row.stop)
            self.climbs[cells] = self.climbs[cells].translate(_NOT_SKY)
