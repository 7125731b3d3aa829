"""A picture of a route, or of where a search got to."""

import math

from pygame import Rect, Surface, draw

from game.loading.loader import LoadedLevel
from game.sim.physics.geometry import Point
from game.sim.world import World
from game.tools.render import fill_convex
from game.tools.solve.explore import Outcome
from game.view.objects.entities import draw_entities
from game.view.scenery import Scenery

MAX_PIXELS = 16_000_000
LONGEST_SIDE = 16_000
MIN_ZOOM = 0.1  # below this the art cannot be made out, and there is too much of it to draw
SKY, GROUND, INK = "#7dcbf4", "#854548", "#1d1430"
ROUTE, TRIED, NEAREST, GOAL = "#ffcb35", "white", "#f5483f", "#86d843"


def picture(loaded: LoadedLevel, outcome: Outcome) -> Surface:
    """The map, shrunk if it is large."""
    bounds = loaded.stage.level.bounds
    width, height = max(bounds.width, 1), max(bounds.height, 1)
    zoom = min(1, math.sqrt(MAX_PIXELS / width / height), LONGEST_SIDE / max(width, height))
    out = Surface((math.ceil(width * zoom), math.ceil(height * zoom)))
    out.fill(SKY)
    corner = round(bounds.left * zoom), round(bounds.top * zoom)
    _draw_map(out, loaded, zoom, corner)

    def spot(x: float, y: float) -> Point:
        return x * zoom - corner[0], (y - loaded.config.body.height / 2) * zoom - corner[1]

    for goal in (each.box for each in loaded.stage.goals):
        frame = Rect(goal.left * zoom, goal.top * zoom, goal.width * zoom, goal.height * zoom)
        draw.rect(out, GOAL, frame.move(-corner[0], -corner[1]).inflate(8, 8), 4)
    if outcome.route:
        world = World(loaded.stage)
        lines = [[spot(*loaded.stage.level.spawn)] * 2]
        for keys in outcome.route:
            world.step(keys)
            place = spot(world.player.x, world.player.y)
            if world.warped:
                lines.append([place])
            lines[-1].append(place)
        for colour, thickness in ((INK, 7), (ROUTE, 3)):
            for line in lines:
                draw.lines(out, colour, False, line, thickness)
    else:
        for colour, radius in ((INK, 4), (TRIED, 2)):
            for place in outcome.visited:
                draw.circle(out, colour, spot(*place), radius)
        draw.circle(out, INK, spot(*outcome.nearest), 26, 10)
        draw.circle(out, NEAREST, spot(*outcome.nearest), 24, 6)
    return out


def _draw_map(out: Surface, loaded: LoadedLevel, zoom: float, corner: tuple[int, int]) -> None:
    level, area = loaded.stage.level, Rect(corner, out.size)
    # A sketch's polygons have no tiles to show them.
    bare = level.shapes if any(loaded.looks.values()) else loaded.contents.bare_terrain
    for outline, material in level.shapes_within(level.bounds) if zoom < MIN_ZOOM else bare:
        shrunk = tuple((x * zoom, y * zoom) for x, y in outline)
        fill_convex(out, NEAREST if material == "hazard" else GROUND, shrunk, area)
    if zoom >= MIN_ZOOM:
        for part in loaded.map.maps:
            scenery = Scenery(part, zoom)
            if part.name:
                left, top, right, bottom = (round(edge * zoom) for edge in part.bounds)
                out.set_clip((left - area.x, top - area.y, right - left, bottom - top))
            for number, layer in enumerate(part.layers):
                if layer.parallax == (1, 1):
                    scenery.draw(out, corner, 0, range(number, number + 1))
        out.set_clip(None)
        draw_entities(out, loaded, corner, zoom)
