"""A track, as a rail with its truss on the side that is not run on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import dist

from game.sim.entities.track import Track
from game.sim.physics.geometry import Box, Outline
from game.view import sprites
from game.view.brush import Brush
from game.view.rails import Rail
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Track)
class TrackRenderer(EntityRenderer[Track]):
    depth = 3

    def draw(self, brush: Brush, entity: Track, box: Box) -> None:
        if rail := _rail(entity.path, brush.scale):
            rail.draw(brush.onto, brush.view.to_screen(0, 0), brush.pixel)

    def paint_ahead(self, brush: Brush, entity: Track, area: Box) -> Iterator[object]:
        if rail := _rail(entity.path, brush.scale):
            in_art = Box(*(side / (sprites.PIXEL * brush.scale) for side in area))
            yield from rail.paint_ahead(in_art, brush.pixel)


@lru_cache(maxsize=256)
def _rail(path: Outline, scale: float) -> Rail | None:
    line = [point for point, _ in groupby(path)]
    segments = list(pairwise(line))
    if not segments:
        return None
    # It is run on along the top of its flatter end, or if it is closed, of its highest part.
    if line[0] == line[-1]:
        start, end = min(segments, key=lambda each: each[0][1] + each[1][1])
    else:
        start, end = min(
            segments[0], segments[-1], key=lambda each: abs(each[1][1] - each[0][1]) / dist(*each)
        )
    return Rail(line if start[0] <= end[0] else line[::-1], 1 / (sprites.PIXEL * scale))
