"""Where a look's plants and stones go. All are drawn behind the entities, and none can be touched.

The map is cut into stretches of a decoration's `spacing`, and each has one spot. Whether the spot
is used, and by which picture, is a matter of `chance`. Whether that fits is up to the terrain.
"""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Mask, Rect, Surface, mask

from game.loading.look import Decoration, Look
from game.view.dressing.chance import chance, value_noise
from game.view.dressing.masks import cropped, either, set_bits, without
from game.view.dressing.sketch import Sketch

CLUSTER = 150  # pixels between lush places and bare ones
STOREY = 64  # pixels: floors this far apart in height get different plants
FOOT = 3  # rows of a picture that must rest on the ground
MAX_SINK = 0.3  # of its height, which a slope may hide
ROOM_FOR_DANGER, ROOM_FOR_ENTITY = 20, 5  # pixels left bare on each side
STANDING = 3  # pixels above a floor within which an entity stands on it
UNDERGROWTH = 14  # pixels: anything taller keeps clear of the designer's own pictures
BELOW_TURF = 7  # pixels down from a floor, where what hangs over the rock begins
BURIED = 40  # pixels of rock round what is buried


class Prop(NamedTuple):
    picture: Surface
    box: Rect  # it shows as much of the picture as fits
    order: int = 0  # greater is nearer
    on_rock: bool = False  # in front of the ground


class Figure(NamedTuple):
    """A picture, measured."""

    picture: Surface
    shape: Mask
    foot_left: int  # from its left
    foot_width: int


class Decorator:
    def __init__(self, look: Look, sketch: Sketch) -> None:
        self._sketch = sketch
        self._kinds = look.decoration if sketch.decorated else ()
        self._seeds = [zlib.crc32(f"{kind.name} {kind.place}".encode()) for kind in self._kinds]

    def props(self, block: Rect) -> Iterator[Prop]:
        """Those whose spots are in a block."""
        rows = block.inflate(0, 2)
        solid = self._sketch.ground.mask(rows)
        if not solid.count():
            return
        floors, ceilings = (without(solid, solid, (0, side)) for side in (1, -1))
        edges = {"floor": floors, "face": floors, "ceiling": ceilings}
        for edge in floors, ceilings:  # the rows above and below the block are only for comparing
            for y in 0, rows.height - 1:
                edge.erase(Mask((rows.width, 1), fill=True), (0, y))
        for index, (kind, seed) in enumerate(zip(self._kinds, self._seeds, strict=True)):
            edge_of_kind = edges.get(kind.place)
            if edge_of_kind and not edge_of_kind.count():
                continue
            for x in _spots(block.left, block.right, kind.spacing, seed):
                if edge_of_kind:
                    column = cropped(edge_of_kind, Rect(x - rows.x, 0, 1, rows.height))
                    heights = [rows.y + y for _, y in set_bits(column)]
                else:
                    heights = self._heights_within_rock(block, kind, x, seed)
                for y in heights:
                    if (figure := _chosen(kind, x, y, seed)) and (
                        box := self._fitted(kind.place, figure, x, y)
                    ):
                        on_rock = kind.place not in ("floor", "ceiling")
                        yield Prop(figure.picture, box, index - len(self._kinds), on_rock)

    def _heights_within_rock(self, block: Rect, kind: Decoration, x: int, seed: int) -> list[int]:
        if kind.place == "buried":
            return list(_spots(block.top, block.bottom, kind.spacing, seed + x))
        last_row = self._sketch.bounds.bottom - 1
        return [last_row] if block.top <= last_row < block.bottom else []

    def _fitted(self, place: str, figure: Figure, x: int, y: int) -> Rect | None:
        ground, picture = self._sketch.ground, figure.picture
        if place == "floor":
            box = self._standing(figure, x, y)
        elif place == "ceiling":
            box = self._hanging(picture.get_rect(midtop=(x, y - FOOT)))
        elif place == "face":
            box = picture.get_rect(midtop=(x, y + BELOW_TURF))
            on_ice = self._sketch.ice.count(Rect(x, y, 1, 1))
            box = box if ground.fills(box) and not on_ice else None
        else:
            box = picture.get_rect(midbottom=(x, y + 1))
            cover = BURIED if place == "buried" else BURIED // 2
            box = box if ground.fills(box.inflate(2 * cover, 2 * cover)) else None
        return None if not box or self._sketch.clearings.count(box) else box

    def _standing(self, figure: Figure, x: int, y: int) -> Rect | None:
        """Sunk until its whole foot is in the ground, with nothing in the way of the rest."""
        sketch, box = self._sketch, figure.picture.get_rect(midbottom=(x, y))
        deepest = int(min(box.height * MAX_SINK, 16))
        under = Rect(box.x + figure.foot_left, y, figure.foot_width, deepest + FOOT)
        solid, sole = sketch.ground.mask(under), Mask((under.width, FOOT), fill=True)
        full = under.width * FOOT
        sinks = (down for down in range(deepest + 1) if solid.overlap_area(sole, (0, down)) == full)
        if (sink := next(sinks, None)) is None or sketch.ice.count(under):
            return None
        box.y += sink + 1
        head = Rect(box.x, box.y, box.width, max(box.height - deepest - FOOT, 1))
        if either(sketch.ground.mask(head), sketch.planks.mask(head)).overlap(figure.shape, (0, 0)):
            return None
        return None if self._is_busy(box) else box

    def _hanging(self, box: Rect) -> Rect | None:
        """Rooted in the ceiling, and well clear of the floor."""
        ground = self._sketch.ground
        free = Rect(box.x, box.y + 3 * FOOT, box.width, box.height + BURIED // 2)
        rooted = ground.fills(Rect(box.x, box.y - 1, box.width, 1))
        return box if rooted and not ground.count(free) and not self._is_busy(box) else None

    def _is_busy(self, box: Rect) -> bool:
        """Whether it would clutter a landmark, a hazard, or an entity that stands on the ground."""
        if box.height > UNDERGROWTH and self._sketch.has_landmark(box):
            return True
        danger = box.inflate(2 * ROOM_FOR_DANGER, 2 * STANDING)
        if any(danger.colliderect(hazard) for hazard in self._sketch.hazards(danger)):
            return True
        near = box.inflate(2 * ROOM_FOR_ENTITY, 2 * STANDING)
        for entity in self._sketch.entities(near):
            if near.colliderect(entity.inflate(2, 2)) and self._stands(entity):
                return True
        return False

    def _stands(self, entity: Rect) -> bool:
        return bool(self._sketch.ground.count(Rect(*entity.midbottom, 1, STANDING)))


def _spots(start: int, end: int, spacing: int, seed: int) -> Iterator[int]:
    for stretch in range(start // spacing, (end - 1) // spacing + 1):
        if start <= (at := int((stretch + chance(stretch, seed)) * spacing // 1)) < end:
            yield at


def _chosen(kind: Decoration, x: int, y: int, seed: int) -> Figure | None:
    """All kinds share their lush places, so they grow in clusters with bare ground between."""
    roll = chance(x, y // STOREY, seed)
    share = kind.share
    if kind.spacing < CLUSTER:
        lushness = value_noise(x / CLUSTER, 0) * 2 - 1
        share += lushness * min(share, 1 - share) * 1.8
    if roll >= share:
        return None
    return _measured(kind.pictures[int(chance(seed, x) * len(kind.pictures))])


@lru_cache(maxsize=256)
def _measured(picture: Surface) -> Figure:
    rows = min(FOOT, picture.height)
    foot = picture.subsurface(0, picture.height - rows, picture.width, rows).get_bounding_rect()
    left, width = (foot.x, foot.width) if foot else (picture.width // 2, 1)
    return Figure(picture, mask.from_surface(picture), left, width)
