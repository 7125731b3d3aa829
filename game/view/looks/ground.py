"""Paints a block of ground or of back wall: stones, their finish at the air, and turf."""

from pygame import Color, Mask, Rect, Surface

from game.art.masks import (
    both,
    dilated,
    either,
    eroded,
    glaze,
    inverse,
    opened,
    stencil,
    swept_down,
    without,
)
from game.art.pixels import CLEAR
from game.loading.look import TerrainLook
from game.view.looks.floors import FloorLine, StripPainter, find_floors
from game.view.looks.sketch import Sketch
from game.view.looks.stones import LIGHT_REACH, stonework
from game.view.scenery.pieces import InPieces

MARGIN = 10  # pixels round a block that are painted too, since a finish depends on them
FLOOR_MARGIN = 16, 48  # across and down: a floor this far from a block may still show in it
NOTCH = 2  # pixels by which the joint between two stones cuts into a wall
ROUNDING = 2  # pixels
FINISH = 5  # pixels from a wall or a ceiling within which stones are reshaped
UNDER_TURF = 7  # pixels down from a floor, where they need not be
TUCK = 3  # pixels by which turf goes on into the foot of a wall
SUNLIGHT = Color(255, 240, 190)
SUNLIGHT_OPACITY, RIM_OPACITY, SHADOW_OPACITY = 60, 110, 70  # of 255
CAST_SHADOW = 3, 7  # by the ground on a back wall, across and down


class GroundPainter:
    def __init__(self, look: TerrainLook, sketch: Sketch) -> None:
        self._look, self._sketch = look, sketch
        self._rock, self._back_wall = stonework(look.rock), stonework(look.back_wall)
        self._turf, self._ice = StripPainter(look.turf), StripPainter(look.ice)

    def ground(self, block: Rect) -> InPieces[Surface | None]:
        sketch, area = self._sketch, block.inflate(2 * MARGIN, 2 * MARGIN)
        if not sketch.ground.count(block):
            return None
        picture = self._rock.in_the_dark(area)
        surroundings = block.inflate(2 * LIGHT_REACH, 2 * LIGHT_REACH)
        air = inverse(sketch.ground.mask(surroundings))
        if air.count():
            yield
            self._rock.light(picture, area, air, surroundings)
            yield
            yield from self._finish(picture, area)
        return picture.subsurface(MARGIN, MARGIN, *block.size)

    def back_wall(self, block: Rect) -> InPieces[Surface | None]:
        sketch, area = self._sketch, block.inflate(2 * MARGIN, 2 * MARGIN)
        wall = sketch.back_walls.mask(area)
        if not wall.count():
            return None
        # It goes on a little way behind the ground, or the sky would show through each notch.
        ground = sketch.ground.mask(area)
        wall = either(wall, both(dilated(wall, NOTCH + 1), ground))
        picture, mortar = self._back_wall.in_the_dark(area), self._look.back_wall.mortar[0]
        shown = _round_off(
            picture, either(wall, ground), self._back_wall.mask(area), ground, mortar
        )
        yield
        shadow = dilated(ground, 2)
        shadow.draw(ground, CAST_SHADOW)
        glaze(picture, shadow, self._look.outline, SHADOW_OPACITY)
        stencil(picture, inverse(both(shown, wall)), CLEAR)
        return picture.subsurface(MARGIN, MARGIN, *block.size)

    def _finish(self, picture: Surface, area: Rect) -> InPieces[None]:
        """All that happens where the rock meets the air."""
        solid, ink = self._sketch.ground.mask(area), self._look.outline
        around = area.inflate(2 * FLOOR_MARGIN[0], 2 * FLOOR_MARGIN[1])
        floors = find_floors(self._sketch.ground.mask(around), around)
        yield
        turfed = swept_down(_floor_pixels(floors, area), UNDER_TURF)
        shown = _round_off(picture, solid, self._rock.mask(area), turfed, ink)
        yield
        for floor in floors:
            self._turf.lay(picture, area.topleft, floor)
            _tuck_into_walls(picture, area, floor, self._look.turf.middle)
            _round_ledges(shown, area, floor)
        self._glaze_with_ice(picture, area, around, floors)
        stencil(picture, without(shown, eroded(shown)), ink)
        stencil(picture, inverse(shown), CLEAR)

    def _glaze_with_ice(
        self, picture: Surface, area: Rect, around: Rect, floors: list[FloorLine]
    ) -> None:
        ice = both(self._sketch.ice.mask(around), _floor_pixels(floors, around))
        if ice.count():
            for floor in find_floors(ice, around):
                self._ice.lay(picture, area.topleft, floor)


def _round_off(picture: Surface, solid: Mask, stones: Mask, spared: Mask, ink: Color) -> Mask:
    """Reshape the stones along walls and ceilings, so that none looks sliced.

    Gives what is left of `solid`, which has a notch wherever two of those stones meet.
    """
    near_air = without(without(solid, eroded(solid, FINISH)), spared)
    if not near_air.count():
        return solid
    body = opened(both(stones, eroded(solid)), ROUNDING)
    rims = both(body, near_air)
    away_from_light = without(rims, both(both(body, body, (-1, 0)), body, (-1, -2)))
    glaze(picture, away_from_light, ink, RIM_OPACITY)
    glaze(picture, without(rims, body, (1, 0)), SUNLIGHT, SUNLIGHT_OPACITY)
    stencil(picture, without(near_air, body), ink)
    notches = without(without(near_air, eroded(solid, NOTCH)), dilated(body))
    return without(solid, notches)


def _floor_pixels(floors: list[FloorLine], area: Rect) -> Mask:
    result = Mask(area.size)
    for floor in floors:
        for left, right, y in floor.spans:
            result.draw(Mask((right - left, 1), fill=True), (left - area.x, y - area.y))
    return result


def _tuck_into_walls(picture: Surface, area: Rect, floor: FloorLine, turf: Surface) -> None:
    first, last = floor.spans[0], floor.spans[-1]
    for step in range(TUCK):
        ends = (first.left - 1 - step, first.y), (last.right + step, last.y)
        for (x, y), ledge in zip(ends, floor.ledges, strict=True):
            if not ledge:
                part = x % turf.width, 1 + step, 1, 3 * (TUCK - step)
                picture.blit(turf, (x - area.x, y + 1 + step - area.y), part)


def _round_ledges(shown: Mask, area: Rect, floor: FloorLine) -> None:
    """Take three pixels off each corner."""
    ends = (floor.left, 1, floor.spans[0].y), (floor.right - 1, -1, floor.spans[-1].y)
    for (x, inwards, y), ledge in zip(ends, floor.ledges, strict=True):
        for at in ((x, y), (x + inwards, y), (x, y + 1)):
            if ledge and area.collidepoint(at):
                shown.set_at((at[0] - area.x, at[1] - area.y), 0)
