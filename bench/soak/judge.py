"""What must hold after every step. It reads the level's own shapes, and uses no collision code."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise, product

from game.sim.entities.entity import Entity
from game.sim.level import Level
from game.sim.physics.geometry import Box, Outline, Point, convex_hull, shifted
from game.sim.physics.shapes import Shape
from game.sim.world import World
from tests.overlap import TOLERANCE, depth

BUCKET = 256  # px


class FaultError(Exception):
    """The game did what it never should."""


class Judge:
    def __init__(self, world: World) -> None:
        self._world, self._body = world, world.rules.body
        self._buckets: dict[tuple[int, int], list[tuple[Box, Outline]]] = {}
        entities = world.stage.entities.values()
        self._blocks = [each for each in entities if each.blocks and not each.one_way]
        self._last_way: list[Point] = []
        self._before = world.copy()
        self._crates = [each for each in self._blocks if each.roams]
        self._crate_boxes: dict[Entity, Box] = {}
        self._embedded = self._crate_overlaps()

    def check(self) -> None:
        world, player = self._world, self._world.player
        numbers = [player.x, player.y, player.vx, player.vy, player.platform_vx, player.slope]
        numbers += [ring.motion.x + ring.motion.y for ring in world.loose_rings]
        if not math.isfinite(sum(numbers)):
            raise FaultError(f"a number is not finite: {player}")
        here, self._body = (player.x, player.y), world.rules.body
        # The world's path may go on past a spring or a hit that turned the player back.
        cut_short = world.path[-1] != here
        way = [here] if cut_short or "respawn" in world.events else world.path
        if way != self._last_way:
            self._last_way = way
            self._check_terrain(way)
        if not (player.dead or "respawn" in world.events or "restart" in world.events):
            self._check_entities(here)
            self._check_shut_blocks(way)
        self._check_crates()
        self._before = world.copy()

    def _check_crates(self) -> None:
        """One that was placed in something may stay there, but none enters anything."""
        world = self._world
        if not self._crates or self._crate_boxes == self._boxes_of_crates():
            return
        before, self._embedded = self._embedded, self._crate_overlaps()
        if (entered := self._embedded - before) and not {"respawn", "restart"} & {*world.events}:
            raise FaultError(f"a crate has entered terrain or another crate: {entered}")

    def _boxes_of_crates(self) -> dict[Entity, Box]:
        world = self._world
        return {each: world.box_of(each) for each in self._crates if not world.is_removed(each)}

    def _crate_overlaps(self) -> set[tuple[int, object]]:
        """The id of each that is in something, with that of the other crate, or with "terrain"."""
        self._crate_boxes = boxes = self._boxes_of_crates()
        found: set[tuple[int, object]] = {
            (one.id, other.id)
            for one, other in combinations(boxes, 2)
            if boxes[one].padded(-TOLERANCE, -TOLERANCE).overlaps(boxes[other])
        }
        for crate, box in boxes.items():
            size = replace(self._body, width=box.width, height=box.height)
            if any(depth(box.feet, box.feet, size, each) > TOLERANCE for each in self._walls(box)):
                found.add((crate.id, "terrain"))
        return found

    def _walls(self, area: Box) -> Iterator[Outline]:
        level = self._world.stage.level
        for bucket in _buckets_under(area, level.bounds.padded(BUCKET, BUCKET)):
            if bucket not in self._buckets:
                self._buckets[bucket] = list(_solids_in(level, *bucket))
            yield from (outline for box, outline in self._buckets[bucket] if box.overlaps(area))

    def _check_terrain(self, way: list[Point]) -> None:
        level = self._world.stage.level
        for start, end in pairwise([way[0], *way] if len(way) == 1 else way):
            for outline in self._walls(self._swept(start, end)):
                self._check_clear(start, end, outline, "a wall")
        bounds, body = level.bounds, self._swept(way[-1], way[-1])
        if body.left < bounds.left or body.right > bounds.right:
            raise FaultError(f"the body is beyond the side of the map, at {way[-1]}")

    def _check_entities(self, here: Point) -> None:
        world, body = self._world, self._swept(here, here)
        for block in self._blocks:
            offset = world.displacement(block)[:2]
            passable = world.is_removed(block) or (world.finished and not block.fixed)
            if block.box.moved(*offset).overlaps(body) and not passable and block.is_solid(world):
                outline = convex_hull(shifted(block.outline, *offset))
                self._check_clear(here, here, outline, f"{block.kind} {block.id}")

    def _check_shut_blocks(self, way: list[Point]) -> None:
        """A gate is open while the body is in it, so ask as if the body had stayed where it was."""
        world, before = self._world, self._before
        swept = self._swept(way[0], way[0]).joined(self._swept(*Box.around(way).corners()[::2]))
        near = [each for each in self._blocks if each.fixed and each.box.overlaps(swept)]
        # A sloping belt carries across and then up, as a platform does, so that way cuts a corner.
        near = [each for each in near if not each.belt_speed]
        if not near or world.warped:
            return
        unmoved = before.copy()
        unmoved.steps, unmoved.states = world.steps, world.states
        for block in near:
            if not world.is_removed(block) and block.is_solid(before) and block.is_solid(unmoved):
                for start, end in pairwise([way[0], *way]):
                    what = f"{block.kind} {block.id}"
                    self._check_clear(start, end, convex_hull(block.outline), what)

    def _check_clear(self, start: Point, end: Point, outline: Outline, what: str) -> None:
        if (deep := depth(start, end, self._body, outline)) > TOLERANCE:
            raise FaultError(f"from {start} to {end} the body is {deep:g} px in {what}: {outline}")

    def _swept(self, start: Point, end: Point) -> Box:
        """Round the body on this way, less the tolerance."""
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        half, height = self._body.width / 2 - TOLERANCE, self._body.height - TOLERANCE
        return Box(left - half, top - height, right + half, bottom - TOLERANCE)


def _buckets_under(box: Box, limit: Box) -> Iterator[tuple[int, int]]:
    edges = *map(max, box[:2], limit[:2]), *map(min, box[2:], limit[2:])
    left, top, right, bottom = (int(edge // BUCKET) for edge in edges)
    return product(range(left, right + 1), range(top, bottom + 1))


def _solids_in(level: Level, across: int, down: int) -> Iterator[tuple[Box, Outline]]:
    area = Box(0, 0, BUCKET, BUCKET).moved(across * BUCKET, down * BUCKET)
    shapes = list(level.shapes)
    for grid in level.grids:
        (x, y), (width, height) = grid.origin, grid.tile_size
        left, top, right, bottom = area.moved(-x, -y).padded(*grid.overhang[2:])
        first, last = int(left // width), int(right // width)
        for row in range(int(top // height), int(bottom // height) + 1):
            for column, number in enumerate(grid.cells.row(row, first, last), first):
                shapes += [
                    Shape(shifted(outline, x + column * width, y + row * height), material)
                    for outline, material in grid.shapes.get(number, ())
                ]
    for outline, material in shapes:
        if material == "solid" and (box := Box.around(outline)).overlaps(area):
            yield box, outline
