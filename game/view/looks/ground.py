"""Paints a block of ground or of back wall: stones, their finish at the air, and turf."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Color, Mask, Rect, Surface, draw, mask

from game.art.masks import (
    both,
    cropped,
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
from game.art.pixels import CLEAR, blank
from game.loading.look import Masonry, TerrainLook
from game.view.looks.floors import FloorLine, StripPainter, find_floors
from game.view.looks.noise import white_noise
from game.view.looks.terrain import TerrainMasks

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

MAX_STONE_SIZE = 48  # pixels along a side; a larger one stays in the deepest shade
MORTAR = 2  # pixels round a stone that take its shade
LIT_DEPTH = 62  # pixels below a floor, at which the last light is gone
UNEVENNESS = 3  # sets of probes, of slightly different sizes; each stone picks one
LIGHT_REACH = LIT_DEPTH + 16 + MAX_STONE_SIZE // 2  # from any pixel of a stone


class GroundPainter:
    def __init__(self, look: TerrainLook, terrain: TerrainMasks) -> None:
        self._look, self._terrain = look, terrain
        self._rock, self._back_wall = stonework(look.rock), stonework(look.back_wall)
        self._turf, self._ice = StripPainter(look.turf), StripPainter(look.ice)

    def ground(self, block: Rect) -> Iterator[Surface | None]:
        terrain, area = self._terrain, block.inflate(2 * MARGIN, 2 * MARGIN)
        yield None
        if not terrain.ground.count(block):
            return
        picture = self._rock.in_the_dark(area)
        surroundings = block.inflate(2 * LIGHT_REACH, 2 * LIGHT_REACH)
        air = inverse(terrain.ground.mask(surroundings))
        if air.count():
            yield None
            self._rock.light(picture, area, air, surroundings)
            yield None
            self._finish(picture, area)
        yield picture.subsurface(MARGIN, MARGIN, *block.size)

    def back_wall(self, block: Rect) -> Iterator[Surface]:
        terrain, area = self._terrain, block.inflate(2 * MARGIN, 2 * MARGIN)
        wall = terrain.back_walls.mask(area)
        if not wall.count():
            return
        # It goes on a little way behind the ground, or the sky would show through each notch.
        ground = terrain.ground.mask(area)
        wall = either(wall, both(dilated(wall, NOTCH + 1), ground))
        picture, mortar = self._back_wall.in_the_dark(area), self._look.back_wall.mortar[0]
        shown = _round_off(
            picture, either(wall, ground), self._back_wall.mask(area), ground, mortar
        )
        shadow = dilated(ground, 2)
        shadow.draw(ground, CAST_SHADOW)
        glaze(picture, shadow, self._look.outline, SHADOW_OPACITY)
        stencil(picture, inverse(both(shown, wall)), CLEAR)
        yield picture.subsurface(MARGIN, MARGIN, *block.size)

    def _finish(self, picture: Surface, area: Rect) -> None:
        """All that happens where the rock meets the air."""
        solid, ink = self._terrain.ground.mask(area), self._look.outline
        around = area.inflate(2 * FLOOR_MARGIN[0], 2 * FLOOR_MARGIN[1])
        floors = find_floors(self._terrain.ground.mask(around), around)
        turfed = swept_down(_floor_pixels(floors, area), UNDER_TURF)
        shown = _round_off(picture, solid, self._rock.mask(area), turfed, ink)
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
        ice = both(self._terrain.ice.mask(around), _floor_pixels(floors, around))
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


class Stone(NamedTuple):
    box: Rect  # in the pattern, with its mortar
    shades: list[Surface]


class Probe(NamedTuple):
    """A stone takes a shade if there is air within that shade's probe."""

    shape: Mask
    left: int  # from the stone's centre
    top: int


class Stonework:
    """Fills an area with stones, each shaded as a whole by how far it is from the air."""

    def __init__(self, picture: Surface, mortar: list[Color]) -> None:
        self._size = width, height = picture.width // len(mortar), picture.height
        patterns = [picture.subsurface(i * width, 0, width, height) for i in range(len(mortar))]
        self._deepest = blank(self._size)
        self._deepest.fill(mortar[-1])
        self._deepest.blit(patterns[-1])
        self._mask = mask.from_surface(patterns[0])
        self._stones = list(self._cut(patterns[:-1], mortar)) if len(mortar) > 1 else []
        self._boxes = [stone.box for stone in self._stones]
        lit = len(mortar) - 1
        self._probes = [
            [_probe(LIT_DEPTH * (shade + 1.2) / (lit + 0.8) + extra * 6) for shade in range(lit)]
            for extra in range(UNEVENNESS)
        ]

    def mask(self, area: Rect) -> Mask:
        """Where there is stone, and not mortar."""
        result = Mask(area.size)
        for corner in self._repeats(area):
            result.draw(self._mask, corner)
        return result

    def in_the_dark(self, area: Rect) -> Surface:
        picture = blank(area.size)
        picture.fblits([(self._deepest, corner) for corner in self._repeats(area)])
        return picture

    def light(self, onto: Surface, area: Rect, air: Mask, air_area: Rect) -> None:
        """Redraw the stones that are near the air, which is known for LIGHT_REACH round."""
        lit, view = [], onto.get_rect()
        for x0, y0 in self._repeats(area, MAX_STONE_SIZE):
            for index in view.move(-x0, -y0).collidelistall(self._boxes):
                box, shades = self._stones[index]
                x, y = area.x + x0 + box.centerx, area.y + y0 + box.centery
                across, down = x - air_area.x, y - air_area.y
                widest, left, top = self._probes[-1][-1]
                if not air.overlap(widest, (across + left, down + top)):
                    continue
                probes = self._probes[int(white_noise(x, y) * UNEVENNESS)]
                for picture, (shape, left, top) in zip(shades, probes, strict=True):
                    if air.overlap(shape, (across + left, down + top)):
                        lit.append((picture, (x0 + box.x, y0 + box.y)))
                        break
        onto.fblits(lit)

    def _repeats(self, area: Rect, margin: int = 0) -> Iterator[tuple[int, int]]:
        """The top left of each repeat of the pattern that meets the area, from the area's."""
        width, height = self._size
        return product(
            range(-((area.x - margin) % width) - margin, area.width + margin, width),
            range(-((area.y - margin) % height) - margin, area.height + margin, height),
        )

    def _cut(self, patterns: list[Surface], mortar: list[Color]) -> Iterator[Stone]:
        """The pattern wraps round, so a stone is looked for a little beyond its edges."""
        own = Rect((0, 0), self._size)
        area = own.inflate(2 * MAX_STONE_SIZE, 2 * MAX_STONE_SIZE)
        stones = self.mask(area)
        sheets = [blank(area.size) for _ in patterns]
        for sheet, pattern, colour in zip(sheets, patterns, mortar, strict=False):
            sheet.fill(colour)
            sheet.fblits([(pattern, corner) for corner in self._repeats(area)])
        cores = eroded(stones)  # this separates two stones that touch at a corner
        for found in cores.get_bounding_rects():
            box = found.inflate(2 * MORTAR + 2, 2 * MORTAR + 2)
            middle = found.move(area.topleft).center
            if max(found.size) > MAX_STONE_SIZE or not own.collidepoint(middle):
                continue
            near, core = cropped(cores, box), Mask(box.size)
            core.draw(cropped(cores, found).connected_component(), (MORTAR + 1, MORTAR + 1))
            shape = without(dilated(core, MORTAR + 1), dilated(without(near, core)))
            shades = [
                shape.to_surface(setsurface=sheet.subsurface(box), unsetcolor=None)
                for sheet in sheets
            ]
            yield Stone(box.move(area.topleft), shades)


def stonework(masonry: Masonry) -> Stonework:
    """Cut once, and kept for as long as reloads find the same picture."""
    return _stonework(masonry.picture, tuple(map(int, masonry.mortar)))


@lru_cache(maxsize=4)
def _stonework(picture: Surface, mortar: tuple[int, ...]) -> Stonework:
    return Stonework(picture, [Color(each) for each in mortar])


def _probe(depth: float) -> Probe:
    """Egg-shaped, since light comes from above, less from the sides, and least from below."""
    up, side, down = round(depth), round(depth * 0.72), round(depth * 0.5)
    picture = blank((2 * side, up + down))
    for half, reach in (((0, 0, 2 * side, up), up), ((0, up, 2 * side, down), down)):
        picture.set_clip(half)
        draw.ellipse(picture, "white", (0, up - reach, 2 * side, 2 * reach))
    return Probe(mask.from_surface(picture), -side, -up)
