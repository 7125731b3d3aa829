"""The level as a diagram: the route coloured by speed, a heat map, and the findings numbered.

A long level is cut into rows and a tall one into columns, so that either fits one screen.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pygame import SRCALPHA, Color, Rect, Surface, Vector2, draw, font, transform

from game.config.schema import STEPS_PER_SECOND
from game.loading.loader import LoadedLevel
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.tools.playtest.findings import Finding, PlaytestReport, Run
from game.tools.playtest.route import Route
from game.tools.playtest.wording import finding_line, summary_lines

WIDTH, MAP_HEIGHT = 1920, 1300  # the map is fitted into about this
MARGIN, GAP, RULER = 44, 22, 20
LARGEST_ZOOM = 1
PAPER, SKY, INK, FAINT = "#14101f", "#221d36", "#fffaf0", "#8689b0"
TERRAIN = {"solid": "#4d4a70", "one_way": "#9ca2c4", "hazard": "#f5483f"}
BLOCK, PRIZE, FLAG, OTHER = "#b08a5e", "#ff9d2e", "#86d843", "#7773a3"
SPEEDS = "#3d6bff", "#35d6e8", "#b6f56b", "#fff23d", "#ffffff"  # from a standstill to top speed
KINDS = {
    "hard": "#ffcb35",
    "slog": "#ffa066",
    "wedge": "#c9a2ff",
    "skip": "#b6f56b",
    "blind": "#ff7ad9",
    "trap": "#ff6a5c",
    "unreached": "#9af0ee",
}
HEAT, DEATH = "#d946ef", "#ff2e63"
HEAT_SQUARE = 8  # px of the picture
FULL_HEAT = 6  # steps that the average run loses in one square
TIME_MARK_STEPS = 5 * STEPS_PER_SECOND


def picture(loaded: LoadedLevel, report: PlaytestReport) -> Surface:
    route = Route([World(loaded.stage)], report.route or ())
    bounds = loaded.stage.level.bounds
    highest = min(world.player.y for world in route.worlds) - 2 * loaded.config.body.height
    bounds = bounds._replace(top=min(bounds.top, highest))  # a route may fly over the map's top
    zoom, parts, columns = _layout(bounds)
    panels = [_Panel(loaded, part, zoom).drawn(route, report) for part in parts]
    heading = [_words(loaded.title, 44), *(_words(line) for line in summary_lines(loaded, report))]
    notes = list(_notes(loaded, report.findings))
    grid = [_side_by_side(panels[at : at + columns]) for at in range(0, len(panels), columns)]
    rows = [*heading, _legend(loaded), *grid, *_order_of_taking(route), *notes]
    out = Surface((WIDTH, sum(row.height + 6 for row in rows) + 2 * GAP))
    out.fill(PAPER)
    y = GAP
    for row in rows:
        out.blit(row, (GAP, y))
        y += row.height + 6
    return out


def taken_in_order(route: Route) -> list[Entity]:
    """The keys and power-ups that the route takes."""
    placed, taken = route.stage.entities.values(), []
    left = [each for each in placed if each.pickup and (each.is_raiser or each.sets_rules)]
    for world in route.worlds:
        taken += [each for each in left if world.events and world.is_removed(each)]
        left = [each for each in left if each not in taken]
    return taken


def _order_of_taking(route: Route) -> Iterator[Surface]:
    """Each one's number is on the map too."""
    if taken := taken_in_order(route):
        spell = route.stage.level.spell
        listed = (f"#{n} {each.kind} at {spell(*each.box.feet)}" for n, each in enumerate(taken, 1))
        yield _words(f"Taken in this order: {'; '.join(listed)}.", colour=PRIZE)


def _layout(bounds: Box) -> tuple[float, list[Box], int]:
    """The cut that draws the map largest: its zoom, its parts, and how many are side by side."""
    width, height = max(bounds.width, 1), max(bounds.height, 1)

    def zoom(cut: tuple[int, int]) -> float:
        rows, columns = cut
        across = (WIDTH - 2 * GAP - columns * MARGIN) / (width / rows * columns)
        down = (MAP_HEIGHT - rows * RULER) / (height / columns * rows)
        return min(across, down, LARGEST_ZOOM)

    cuts = [cut for count in range(1, 13) for cut in ((count, 1), (1, count))]
    # A cut makes a map harder to follow, so it has to gain a good deal.
    rows, columns = best = max(cuts, key=lambda cut: zoom(cut) * (1.5 if cut == (1, 1) else 1))
    part = Box(0, -height / columns, width / rows, 0).moved(bounds.left, bounds.bottom)
    # Columns run from the bottom of the map to its top, as a tower is climbed.
    parts = [
        part.moved(row * part.width, -column * part.height)
        for row in range(rows)
        for column in range(columns)
    ]
    return zoom(best), parts, columns


class _Panel:
    """One part of the map, with rulers that count cells as Tiled does."""

    def __init__(self, loaded: LoadedLevel, area: Box, zoom: float) -> None:
        self._loaded, self._area, self._zoom = loaded, area, zoom
        self._map = Surface((math.ceil(area.width * zoom), math.ceil(area.height * zoom)))

    def drawn(self, route: Route, report: PlaytestReport) -> Surface:
        stage = self._loaded.stage
        rooms = [(part.name, self._frame(part.frame)) for part in self._loaded.map.parts]
        self._map.fill(PAPER if rooms else SKY)
        for _, frame in rooms:
            self._map.fill(SKY, frame)
        for outline, material in stage.level.shapes_within(self._area):
            corners = [self._spot(*point) for point in outline]
            draw.lines(self._map, TERRAIN[material], True, corners, 1 if material == "solid" else 2)
            if len(corners) > 2:
                draw.polygon(self._map, TERRAIN[material], corners)
        for entity in stage.entities_within(self._area):
            self._draw_entity(entity)
        for name, frame in rooms:
            self._map.blit(_words(name, 20), frame.move(5, 4), Rect(0, 0, frame.w - 8, frame.h))
        runs = [run for runs in report.runs.values() for run in runs]
        self._draw_heat(runs)
        self._draw_route(route)
        for number, entity in enumerate(taken_in_order(route), 1):
            self._label(_tag(f"#{number}", PRIZE), self._spot(*entity.box.centre), -46)
        for run in runs:
            for place in run.deaths:
                self._draw_death(*place)
        for number, finding in enumerate(report.findings, 1):
            earlier = report.findings[: number - 1]
            self._draw_finding(number, finding, sum(each[1:3] == finding[1:3] for each in earlier))
        return self._with_rulers()

    def _spot(self, x: float, y: float) -> Vector2:
        return Vector2(x - self._area.left, y - self._area.top) * self._zoom

    def _frame(self, box: Box) -> Rect:
        return Rect(self._spot(box.left, box.top), Vector2(box.width, box.height) * self._zoom)

    def _draw_entity(self, entity: Entity) -> None:
        frame = self._frame(entity.box)
        frame = frame.inflate(max(4 - frame.w, 0), max(4 - frame.h, 0))
        if len(entity.path) > 1:
            draw.lines(self._map, OTHER, False, [self._spot(*point) for point in entity.path])
        if entity.pickup:
            draw.circle(self._map, PRIZE, frame.center, max(frame.w / 2, 7))
        elif entity.finishes or entity.respawns:
            draw.rect(self._map, FLAG, frame, 0 if entity.finishes else 2)
        elif entity.harmful or entity.blocks:
            draw.rect(self._map, TERRAIN["hazard"] if entity.harmful else BLOCK, frame)
        elif len(entity.path) < 2:
            draw.rect(self._map, OTHER, frame, 1)

    def _draw_heat(self, runs: Sequence[Run]) -> None:
        """Where time is lost: a coarse grid, smoothed as it is scaled up."""
        lost = defaultdict[tuple[int, int], float](float)
        for run in runs:
            for place, steps in run.delays:
                column, row = self._spot(*place) // HEAT_SQUARE
                for across, down in product((-1, 0, 1), repeat=2):
                    share = 1 / (1 + 2 * (across * across + down * down))
                    lost[int(column) + across, int(row) + down] += share * steps / len(runs)
        size = Vector2(self._map.size) // HEAT_SQUARE + (1, 1)
        grid, colour = Surface(size, SRCALPHA), Color(HEAT)
        grid.fill((*colour[:3], 0))
        for square, steps in lost.items():
            grid.set_at(square, (*colour[:3], int(230 * min(steps / FULL_HEAT, 1) ** 0.7)))
        self._map.blit(transform.smoothscale(grid, size * HEAT_SQUARE))

    def _draw_death(self, x: float, y: float) -> None:
        spot = self._spot(x, min(y, self._loaded.stage.level.bounds.bottom)) - (0, 7)
        for colour, width in ((PAPER, 6), (DEATH, 3)):
            for arm in (Vector2(5, 5), Vector2(5, -5)):
                draw.line(self._map, colour, spot - arm, spot + arm, width)

    def _draw_route(self, route: Route) -> None:
        config = self._loaded.config
        rise = config.body.height / 2
        spots = [self._spot(world.player.x, world.player.y - rise) for world in route.worlds]
        for world, (start, end) in zip(route.worlds[1:], pairwise(spots), strict=True):
            if world.warped:
                draw.line(self._map, FAINT, start, end)
            else:
                speed = math.hypot(world.player.vx, world.player.vy)
                colour = _speed_colour(speed / config.run.top_speed)
                draw.aaline(self._map, colour, start, end, 3)
                draw.circle(self._map, colour, end, 1.5)
        for step in range(0, len(spots), TIME_MARK_STEPS):
            label = _words(f"{step // STEPS_PER_SECOND} s" if step else "start", 20)
            draw.circle(self._map, INK, spots[step], 5)
            self._label(label, spots[step], 8)

    def _draw_finding(self, number: int, finding: Finding, others_here: int) -> None:
        bounds, colour = self._loaded.stage.level.bounds, KINDS[finding.kind]
        spot = self._spot(finding.x, min(finding.y, bounds.bottom) - 1)
        draw.circle(self._map, PAPER, spot, 21, 8)
        draw.circle(self._map, colour, spot, 19, 4)
        self._label(_tag(f"{number} {finding.kind}", colour), spot, 22 + 26 * others_here)

    def _label(self, label: Surface, spot: Vector2, above: int) -> None:
        frame = self._map.get_rect()
        if frame.collidepoint(spot):
            self._map.blit(label, label.get_rect(midbottom=spot - (0, above)).clamp(frame))

    def _with_rulers(self) -> Surface:
        out = Surface((self._map.width + MARGIN, self._map.height + RULER))
        out.fill(PAPER)
        out.blit(self._map, (MARGIN, 0))
        if self._loaded.map.parts:  # each map counts its cells from its own corner
            return out
        area, (tile_width, tile_height) = self._area, self._loaded.map.tile_size
        for column in self._ticks(area.left, area.right, tile_width):
            x = MARGIN + self._spot(column * tile_width, 0).x
            draw.line(out, FAINT, (x, self._map.height), (x, self._map.height + 10))
            out.blit(_words(str(column), 18, FAINT), (x + 4, self._map.height + 3))
        for row in self._ticks(area.top, area.bottom, tile_height):
            label, y = _words(str(row), 18, FAINT), self._spot(0, row * tile_height).y
            draw.line(out, FAINT, (MARGIN - 8, y), (MARGIN, y))
            out.blit(label, label.get_rect(topright=(MARGIN - 10, y)))
        return out

    def _ticks(self, low: float, high: float, tile: float) -> range:
        """Round numbers of cells, far enough apart to be read."""
        rounds = (first * 10**power for power in range(12) for first in (1, 2, 5))
        every = next(cells for cells in rounds if cells * tile * self._zoom >= 60)
        return range(math.ceil(low / tile / every) * every, math.ceil(high / tile), every)


def _speed_colour(share: float) -> Color:
    along = min(share, 1) * (len(SPEEDS) - 1)
    below = min(int(along), len(SPEEDS) - 2)
    return Color(SPEEDS[below]).lerp(SPEEDS[below + 1], along - below)


def _legend(loaded: LoadedLevel) -> Surface:
    ramp = Surface((200, 14))
    for x in range(ramp.width):
        ramp.fill(_speed_colour(x / ramp.width), (x, 0, 1, ramp.height))
    top_speed = f"{loaded.config.run.top_speed:g} px/step"
    parts = [_words("speed 0", 22, FAINT), ramp, _words(top_speed, 22, FAINT)]
    for name, colour in (
        ("time lost", HEAT),
        ("deaths", DEATH),
        ("hurts", TERRAIN["hazard"]),
        ("blocks", BLOCK),
        ("key or carrot", PRIZE),
        ("checkpoint, goal", FLAG),
        ("other objects", OTHER),
    ):
        swatch = Surface((14, 14))
        swatch.fill(colour)
        parts += [_words("   "), swatch, _words(name, 22, FAINT)]
    return _side_by_side(parts, gap=8)


def _notes(loaded: LoadedLevel, findings: Sequence[Finding]) -> Iterator[Surface]:
    for number, finding in enumerate(findings, 1):
        tag = _tag(f"{number} {finding.kind}", KINDS[finding.kind])
        yield _side_by_side([tag, _words(finding_line(loaded, finding))], gap=10)


def _side_by_side(parts: Sequence[Surface], gap: int = 0) -> Surface:
    out = Surface((sum(part.width + gap for part in parts), max(part.height for part in parts)))
    out.fill(PAPER)
    x = 0
    for part in parts:
        out.blit(part, (x, (out.height - part.height) // 2))
        x += part.width + gap
    return out


def _tag(words: str, colour: str) -> Surface:
    label = _words(words, 26, PAPER)
    out = Surface((label.width + 12, label.height + 6))
    out.fill(colour)
    out.blit(label, (6, 4))
    return out


def _words(words: str, size: int = 26, colour: str = INK) -> Surface:
    drawable = "".join(each if each.isprintable() else " " for each in words[:600])
    return _font(size).render(drawable, True, colour, wraplength=WIDTH - 220)


def _font(size: int) -> font.Font:
    font.init()
    return font.Font(None, size)
