"""Puts a block's picture together, and hands it to the scenery as a stamp."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import Rect, Surface

from game.loading.look import Look
from game.tiled.model import Frame
from game.view.dressing.decoration import Decorator, Prop
from game.view.dressing.ground import GroundPainter
from game.view.dressing.planks import LONGEST_POST, Carpenter
from game.view.dressing.raster import Block, block_area, blocks_under
from game.view.dressing.sketch import Sketch
from game.view.scenery.pixels import WHITE, Area, blank
from game.view.scenery.stamps import Figure, Finish, Stamp, Treatment, snap

KEPT_PICTURES, KEPT_PROPS = 48, 256  # blocks


class Dresser:
    """The ground with all that stands on it, hangs from it or lies in it."""

    def __init__(self, look: Look, sketch: Sketch) -> None:
        self.painter = GroundPainter(look, sketch)
        self._decorator, self._carpenter = Decorator(look, sketch), Carpenter(look, sketch)
        sizes = [picture.size for kind in look.decoration for picture in kind.pictures]
        self._widest, self._tallest = map(max, zip(look.post_top.size, *sizes, strict=True))
        self._props = lru_cache(KEPT_PROPS)(self._place_props)

    def picture(self, block: Rect) -> Surface | None:
        # A prop that shows here may belong to a block above, below or beside this one.
        reach = block.inflate(self._widest + 2, self._tallest)
        above = max(self._tallest, LONGEST_POST + 32)
        reach.update(reach.x, block.y - above, reach.width, above + block.height + self._tallest)
        props = [
            p for each in blocks_under(reach) for p in self._props(each) if block.colliderect(p.box)
        ]
        ground, planks = self.painter.ground(block), self._carpenter.planks(block)
        if not (props or planks):
            return ground
        props.sort(key=lambda prop: (prop.order, prop.box.x, prop.box.y))
        picture = blank(block.size)
        _draw_props(picture, block, [prop for prop in props if not prop.on_rock])
        self._carpenter.lay(picture, block, planks)
        if ground:
            picture.blit(ground)
        _draw_props(picture, block, [prop for prop in props if prop.on_rock])
        return picture

    def _place_props(self, block: Block) -> list[Prop]:
        area = block_area(block)
        return [*self._decorator.props(area), *self._carpenter.posts(area)]


class BlockStamps:
    """Pictures of blocks, enlarged by `zoom`, and cut off at the map's bounds."""

    def __init__(self, paint: Callable[[Rect], Surface | None], bounds: Rect, zoom: float) -> None:
        self._bounds, self._zoom = bounds, zoom
        self._picture = lru_cache(KEPT_PICTURES)(lambda block: paint(block_area(block)))
        self._finish = Finish(WHITE, 255, smooth=zoom < 1)

    def __call__(self, area: Area) -> Iterator[Stamp]:
        (x, y, width, height), zoom, bounds = area, self._zoom, self._bounds
        left, top = max(math.floor(x / zoom), bounds.left), max(math.floor(y / zoom), bounds.top)
        right = min(math.ceil((x + width) / zoom), bounds.right)
        bottom = min(math.ceil((y + height) / zoom), bounds.bottom)
        if left >= right or top >= bottom:
            return
        wanted = Rect(left, top, right - left, bottom - top)
        for block in blocks_under(wanted):
            if picture := self._picture(block):
                whole = block_area(block)
                part = whole.clip(wanted)
                piece = picture.subsurface(part.move(-whole.x, -whole.y))
                x0, y0, x1, y1 = (snap(edge * zoom) for edge in (*part.topleft, *part.bottomright))
                if x0 < x1 and y0 < y1 and piece.get_bounding_rect():
                    treatment = Treatment((x1 - x0, y1 - y0), self._finish)
                    yield Figure((Frame(piece, 0),), treatment), x0 - x, y0 - y


def _draw_props(onto: Surface, block: Rect, props: list[Prop]) -> None:
    for picture, box, _, _ in props:
        onto.blit(picture, (box.x - block.x, box.y - block.y), (0, 0, *box.size))
