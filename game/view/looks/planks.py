"""One-way floors, as planks on posts."""

import math
from collections.abc import Iterator

from pygame import Rect, Surface, transform

from game.art.masks import either, without
from game.loading.look import TerrainLook
from game.view.looks.decoration import Prop
from game.view.looks.floors import FloorLine, StripPainter, find_floors
from game.view.looks.terrain import TerrainMasks

POST_INSET = 8  # pixels from a plank's end
POST_SPACING = 96
MIN_POST_GAP = 32
MAX_POST_LENGTH = 224  # where the ground is farther than this, a plank has only its brackets
FLOOR_MARGIN = POST_INSET + MIN_POST_GAP + 8, 24  # across and down


class PlankPainter:
    def __init__(self, look: TerrainLook, terrain: TerrainMasks) -> None:
        self._terrain, self._post = terrain, look.post
        self._plank, self._thickness = StripPainter(look.plank), look.plank.middle.height
        self._brackets = look.post_top, transform.flip(look.post_top, True, False)

    def planks(self, block: Rect) -> list[FloorLine]:
        """Those in a block or near it."""
        area = block.inflate(2 * FLOOR_MARGIN[0], 2 * FLOOR_MARGIN[1])
        planks = self._terrain.planks.mask(area)
        if not planks.count():
            return []
        return find_floors(without(planks, self._terrain.ground.mask(area)), area)

    def lay(self, onto: Surface, block: Rect, planks: list[FloorLine]) -> None:
        for plank in planks:
            self._plank.lay(onto, block.topleft, plank)

    def posts(self, block: Rect) -> Iterator[Prop]:
        """Those that may show in a block."""
        tops = block.inflate(self._brackets[0].width + self._post.width, 0)
        above = MAX_POST_LENGTH + 2 * self._thickness + self._post.width
        tops.update(tops.x, tops.y - above, tops.width, above + tops.height)
        for plank in self.planks(tops):
            for x, bracket in self._post_places(plank):
                if tops.collidepoint(x, y := plank.y_at(x)):
                    top = y + self._thickness - 1
                    yield from self._post_down(x, top)
                    if bracket:
                        yield Prop(bracket, bracket.get_rect(midtop=(x, top)))

    def _post_places(self, plank: FloorLine) -> Iterator[tuple[int, Surface | None]]:
        """One at each end, with a bracket. The others keep to a grid, wherever the ends are."""
        first, last = plank.left + POST_INSET, plank.right - POST_INSET
        if last - first < POST_INSET:
            yield from (((plank.left + plank.right) // 2, each) for each in self._brackets)
            return
        yield from zip((first, last), self._brackets, strict=True)
        start = math.ceil((first + MIN_POST_GAP) / POST_SPACING) * POST_SPACING
        for x in range(start, last - MIN_POST_GAP + 1, POST_SPACING):
            yield x, None

    def _post_down(self, x: int, top: int) -> Iterator[Prop]:
        """To the ground, to another plank, or out of the bottom of the map."""
        terrain, post = self._terrain, self._post
        start = top + self._thickness  # clear of its own plank
        shaft = Rect(x, start, 1, MAX_POST_LENGTH)
        below = either(terrain.ground.mask(shaft), terrain.planks.mask(shaft))
        if hit := below.overlap(below, (0, 0)):
            foot = start + hit[1] + post.width  # far enough in for a slope to hide its end
        elif shaft.bottom >= terrain.bounds.bottom:
            foot = terrain.bounds.bottom
        else:
            return
        for y in range(top, foot, post.height):
            yield Prop(post, Rect(x - post.width // 2, y, post.width, min(post.height, foot - y)))
