"""Glints, and a wash that fades inwards: over a whole screen it would dull the level."""

from collections.abc import Iterator

from pygame import Surface

from game.sim.entities.zone import Zone
from game.sim.physics.geometry import Box, Outline
from game.view import masks, patterns, sprites
from game.view.brush import Brush
from game.view.colours import RAMPS
from game.view.renderers.renderer import EntityRenderer, renderer_for

GLOW = (  # down to each depth
    (1, (*RAMPS["blue"][0], 170)),
    (5, (*RAMPS["blue"][1], 90)),
    (10, (*RAMPS["blue"][1], 60)),
    (patterns.REACH, (*RAMPS["blue"][1], 30)),
)


@renderer_for(Zone)
class ZoneRenderer(EntityRenderer[Zone]):
    depth = 0

    def draw(self, brush: Brush, entity: Zone, box: Box) -> None:
        brush.fill(entity, box, _paint, uniform=True)

    def paint_ahead(self, brush: Brush, entity: Zone, area: Box) -> Iterator[object]:
        return brush.fill_ahead(entity, area, _paint, uniform=True)


def _paint(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    outer = inside = patterns.mask_of(art.size, shapes)
    patterns.paint_pattern(art, sprites.sheet(f"{kind}_fill"), inside, corner)
    for depth, colour in GLOW:
        inner = patterns.core(inside, depth)
        masks.stencil(art, masks.without(outer, inner), colour)
        outer = inner
