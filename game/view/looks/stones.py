"""Fills an area with a look's stones, each shaded as a whole by how far it is from the air."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Color, Mask, Rect, Surface, draw, mask

from game.art.masks import cropped, dilated, eroded, without
from game.art.pixels import blank
from game.loading.look import Masonry
from game.view.looks.noise import white_noise

MAX_STONE_SIZE = 48  # pixels along a side; a larger one stays in the deepest shade
MORTAR = 2  # pixels round a stone that take its shade
LIT_DEPTH = 62  # pixels below a floor, at which the last light is gone
UNEVENNESS = 3  # sets of probes, of slightly different sizes; each stone picks one
LIGHT_REACH = LIT_DEPTH + 16 + MAX_STONE_SIZE // 2  # from any pixel of a stone


class Stone(NamedTuple):
    box: Rect  # in the pattern, with its mortar
    shades: list[Surface]


class Probe(NamedTuple):
    """A stone takes a shade if there is air within that shade's probe."""

    shape: Mask
    left: int  # from the stone's centre
    top: int


class Stonework:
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
