"""Water behind whatever is in it, so that all stays easy to see, and its ripples in front."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.sim.entities.water import Water
from game.sim.physics.geometry import Box, Outline, edges, encloses
from game.sim.stage import Stage
from game.view import masks, patterns, sprites
from game.view.brush import Brush
from game.view.colours import RAMPS
from game.view.renderers.renderer import EntityRenderer, renderer_for
from game.view.scenery.pixels import CLEAR

RIPPLE_STEPS = 5
CREST, TROUGH = 4, 12  # px at scale 1: how far the ripples' picture reaches above and below
Stretch = tuple[float, float, float, bool]  # left, right, y, and whether it is open to the air


@renderer_for(Water)
class WaterRenderer(EntityRenderer[Water]):
    depth = 2
    is_costly = False

    def draw(self, brush: Brush, entity: Water, box: Box) -> None:
        is_box = patterns.is_upright_box(entity.outline)
        if not is_box:
            brush.fill(entity, box, _paint)
        for left, right, y, is_open in _cached_stretches(entity, brush.world.stage):
            trough = min(y + TROUGH * brush.scale, box.bottom)
            top = trough if is_open else y  # the ripples tint the strip that they cover
            bottom = box.bottom if is_box else trough  # another shape is painted from there down
            if top < bottom:
                _cover(brush, "water", 0, Box(left, top, right, bottom), 0)

    def paint_ahead(self, brush: Brush, entity: Water, area: Box) -> Iterator[object]:
        if not patterns.is_upright_box(entity.outline):
            yield from brush.fill_ahead(entity, area, _paint)

    def draw_in_front(self, brush: Brush, entity: Water) -> None:
        frame = brush.tick // RIPPLE_STEPS
        for left, right, y, is_open in _cached_stretches(entity, brush.world.stage):
            if is_open:
                top, bottom = y - CREST * brush.scale, y + TROUGH * brush.scale
                ripples = Box(left, top, right, min(bottom, entity.box.bottom))
                _cover(brush, "water_surface", frame, ripples, top)


def _cached_stretches(water: Water, stage: Stage) -> list[Stretch]:
    return stage.cached(
        water, lambda _: [each for top in _tops(water.outline) for each in _stretches(top, stage)]
    )


def _tops(outline: Outline) -> list[Box]:
    """Its level edges that have water beneath them."""
    return [
        Box.around((start, end))
        for start, end in edges(outline)
        if start[1] == end[1] and encloses(outline, (start[0] + end[0]) / 2, start[1] + 0.01)
    ]


def _cover(brush: Brush, name: str, frame: int, box: Box, first_row: float) -> None:
    """The pattern starts at the map's left edge, so that neighbouring pools join up."""
    if not box.overlaps(brush.view.area(*brush.onto.size)):
        return
    cycle, _, _ = sprites.anchored(name, brush.pixel, False)
    art = cycle[frame % len(cycle)]
    x, y = brush.view.to_screen(0, first_row)
    with brush.clipped(box):
        left, top, width, height = brush.onto.get_clip()
        columns = range(left - (left - x) % art.width, left + width, art.width)
        rows = range(top - (top - y) % art.height, top + height, art.height)
        brush.onto.fblits([(art, (column, row)) for column in columns for row in rows])


def _stretches(box: Box, stage: Stage) -> list[Stretch]:
    """A top edge, cut into parts that are open to the air and parts under water or rock."""
    above = Box(box.left, box.top - 1, box.right, box.top - 0.5)
    near = [
        each.box
        for each in stage.entities_within(above)
        if isinstance(each, Water) and patterns.is_upright_box(each.outline)
    ]
    shapes = stage.level.shapes_within(above)
    near += [
        Box.around(each.outline)
        for each in shapes
        if each.material == "solid" and patterns.is_upright_box(each.outline)
    ]
    covers = sorted(
        (max(each.left, box.left), min(each.right, box.right))
        for each in near
        if each.overlaps(above)
    )

    def parts() -> Iterator[tuple[float, float, bool]]:
        reached = box.left
        for left, right in covers:
            yield reached, left, True
            yield max(left, reached), right, False
            reached = max(reached, right)
        yield reached, box.right, True

    return [(left, right, box.top, is_open) for left, right, is_open in parts() if left < right]


def _paint(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    """A pool that is no box. With no level top for ripples, it has a still, bright rim."""
    inside = patterns.mask_of(art.size, shapes)
    patterns.paint_pattern(art, sprites.sheet("water"), inside, corner)
    tops = [top for shape in shapes for top in _tops(shape)]
    for top in tops:  # left for the ripples, which have the water's tint in them
        strip = Rect(top.left, top.top, top.width, TROUGH // sprites.PIXEL)
        art.fill(CLEAR, strip.clip(art.get_rect()))
    if not tops:
        rim = masks.without(inside, patterns.core(inside, 1))
        masks.stencil(art, rim, (*RAMPS["blue"][0], 220))
