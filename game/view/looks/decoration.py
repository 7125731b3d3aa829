"""Where a look's plants and stones go. All are drawn behind the entities, and none can be touched.

This is a jittered grid: each stretch of a decoration's `spacing` has one random spot. Whether that
is used, and by which picture, comes from a hash of its place. It is left out if it does not fit.
"""

import zlib
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Mask, Rect, Surface, mask

from game.art.masks import either
from game.loading.look import Decoration
from game.view.looks.noise import value_noise, white_noise
from game.view.looks.raster import KEPT_BLOCKS, Block, block_area, blocks_under, memoized
from game.view.looks.terrain import TerrainMasks

CLUSTER = 150  # pixels between lush places and bare ones
STOREY = 64  # pixels: floors this far apart in height get different plants
FOOT = 3  # rows of a picture that must rest on the ground
MAX_SINK = 32  # pixels of it that a slope may hide
ROOM_FOR_DANGER, ROOM_FOR_ENTITY = 20, 5  # pixels left bare on each side
STANDING = 3  # pixels above a floor within which an entity stands on it
UNDERGROWTH = (
    14  # pixels: anything taller keeps clear of the designer's own pictures, and of pickups
)
PICKUP = 24  # pixels along a side: an entity this small is lost against a plant
BELOW_TURF = 7  # pixels down from a floor, where what hangs over the rock begins
BURIED = 40  # pixels of rock round what is buried
KEPT_SPOTS = 1024


class Prop(NamedTuple):
    picture: Surface
    box: Rect  # it shows as much of the picture as fits


class Measured(NamedTuple):
    """A picture, with its mask and the part of it that rests on the ground."""

    picture: Surface
    shape: Mask
    foot_left: int  # from its left
    foot_width: int


class Scatterer:
    """Places one kind of decoration."""

    def __init__(self, kind: Decoration, terrain: TerrainMasks) -> None:
        self.kind, self._terrain = kind, terrain
        self._seed = zlib.crc32(f"{kind.name} {kind.place}".encode())
        self._widest = max(picture.width for picture in kind.pictures) // kind.frames
        self._tallest = max(picture.height for picture in kind.pictures)
        self._chosen_in = memoized(self._choose, KEPT_BLOCKS)
        self._chosen_ahead = deque[Block](maxlen=KEPT_BLOCKS)
        self._prop_at = memoized(self._place, KEPT_SPOTS)  # one may show in several blocks

    def choose_ahead(self, area: Rect) -> Iterator[object]:
        """Block by block, the slow part of `props`."""
        for block in blocks_under(self._spots_round(area)):
            if block not in self._chosen_ahead:
                self._chosen_ahead.append(block)
                yield self._chosen_in(block)

    def _spots_round(self, area: Rect) -> Rect:
        spots = area.inflate(self._widest + 2, 0)
        if self.kind.place in ("ceiling", "face"):
            above, below = self._tallest + BELOW_TURF, FOOT
        else:
            above, below = MAX_SINK + 1, self._tallest
        spots.update(spots.x, spots.y - above, spots.width, above + spots.height + below)
        return spots

    def props(self, area: Rect) -> list[Prop]:
        """Those that show in an area, from left to right."""
        spots = self._spots_round(area)
        shown = [
            prop
            for block in blocks_under(spots)
            for measured, x, y in self._chosen_in(block)
            if spots.collidepoint(x, y)
            if (prop := self._prop_at(measured, x, y)) and area.colliderect(prop.box)
        ]
        return sorted(shown, key=lambda prop: prop.box.topleft)

    def _choose(self, block: Block) -> list[tuple[Measured, int, int]]:
        kind, seed = self.kind, self._seed
        return [(it, x, y) for x, y in self._spots_in(block) if (it := _chosen(kind, x, y, seed))]

    def _spots_in(self, block: Block) -> list[tuple[int, int]]:
        terrain, place, spacing, seed = (
            self._terrain,
            self.kind.place,
            self.kind.spacing,
            self._seed,
        )
        area = block_area(block)
        columns = _spots(area.left, area.right, spacing, seed)
        if place == "buried":
            return [(x, y) for x in columns for y in _spots(area.y, area.bottom, spacing, seed + x)]
        if place == "bottom":
            y = terrain.bounds.bottom - 1
            return [(x, y) for x in columns] if area.top <= y < area.bottom else []
        edge = terrain.ground.edge(block, place == "ceiling")
        return [(x, y) for x in columns for y in edge.get(x, ())] if edge else []

    def _place(self, measured: Measured, x: int, y: int) -> Prop | None:
        box = self._fitted(measured, x, y)
        if not box or self._terrain.clearings.count(box):
            return None
        if self.kind.outdoors and self._terrain.back_walls.count(box):
            return None
        return Prop(measured.picture, box)

    def _fitted(self, measured: Measured, x: int, y: int) -> Rect | None:
        ground, picture = self._terrain.ground, measured.picture
        match self.kind.place:
            case "distance":
                return self._in_the_distance(measured, x, y)
            case "floor":
                return self._standing(measured, x, y)
            case "ceiling":
                return self._hanging(picture.get_rect(midtop=(x, y - FOOT)))
            case "face":
                box = picture.get_rect(midtop=(x, y + BELOW_TURF))
                on_ice = self._terrain.ice.count(Rect(x, y, 1, 1))
                return box if ground.fills(box) and not on_ice else None
        box = picture.get_rect(midbottom=(x, y + 1))
        cover = BURIED if self.kind.place == "buried" else BURIED // 2
        return box if ground.fills(box.inflate(2 * cover, 2 * cover)) else None

    def _rooted(self, measured: Measured, x: int, y: int, max_sink: int) -> Rect | None:
        """Sunk until its whole foot is in the ground, if that is no more than `max_sink`."""
        box = measured.shape.get_rect(midbottom=(x, y))
        under = Rect(box.x + measured.foot_left, y, measured.foot_width, max_sink + FOOT)
        solid, sole = self._terrain.ground.mask(under), Mask((under.width, FOOT), fill=True)
        for down in range(max_sink + 1):
            if solid.overlap_area(sole, (0, down)) == under.width * FOOT:
                return box.move(0, down + 1)
        return None

    def _in_the_distance(self, measured: Measured, x: int, y: int) -> Rect | None:
        """The ground may hide its sides, but its top stands against the sky."""
        terrain = self._terrain
        box = self._rooted(measured, x, y, min(measured.picture.height // 3, MAX_SINK))
        if not box or terrain.ground.count(Rect(x, box.y, 1, box.height // 2)):
            return None
        return None if terrain.back_walls.count(box) or terrain.has_landmark(box) else box

    def _standing(self, measured: Measured, x: int, y: int) -> Rect | None:
        """With nothing in the way of what is above the ground."""
        terrain, height = self._terrain, measured.picture.height
        max_sink = min(height * 2 // 3, MAX_SINK // 3)
        box = self._rooted(measured, x, y, max_sink)
        if not box or terrain.ice.count(Rect(box.x, box.bottom, box.width, 1)):
            return None
        head = Rect(box.x, box.y, box.width, max(box.height - max_sink - FOOT, 1))
        solid = either(terrain.ground.mask(head), terrain.planks.mask(head))
        if solid.overlap(measured.shape, (0, 0)):
            return None
        return None if self._is_busy(box) else box

    def _hanging(self, box: Rect) -> Rect | None:
        """Rooted in the ceiling, and well clear of the floor."""
        ground = self._terrain.ground
        free = Rect(box.x, box.y + 3 * FOOT, box.width, box.height + BURIED // 2)
        rooted = ground.fills(Rect(box.x, box.y - 1, box.width, 1))
        return box if rooted and not ground.count(free) and not self._is_busy(box) else None

    def _is_busy(self, box: Rect) -> bool:
        """Whether it would clutter a landmark, a hazard, a pickup, or an entity that stands."""
        if box.height > UNDERGROWTH and self._terrain.has_landmark(box):
            return True
        if self._terrain.hazards.count(box.inflate(2 * ROOM_FOR_DANGER, 2 * STANDING)):
            return True
        near = box.inflate(2 * ROOM_FOR_ENTITY, 2 * STANDING)
        for place in self._terrain.entities(near):
            if max(place.size) <= PICKUP and box.height > UNDERGROWTH and box.colliderect(place):
                return True
            if near.colliderect(place.inflate(2, 2)) and self._stands(place):
                return True
        return False

    def _stands(self, entity: Rect) -> bool:
        return bool(self._terrain.ground.count(Rect(*entity.midbottom, 1, STANDING)))


def _spots(start: int, end: int, spacing: int, seed: int) -> Iterator[int]:
    for stretch in range(start // spacing, (end - 1) // spacing + 1):
        if start <= (at := int((stretch + white_noise(stretch, seed)) * spacing // 1)) < end:
            yield at


def _chosen(kind: Decoration, x: int, y: int, seed: int) -> Measured | None:
    """All kinds share their lush places, so they grow in clusters with bare ground between."""
    roll = white_noise(x, y // STOREY, seed)
    share = kind.share
    if kind.spacing < CLUSTER:
        share += _lushness(x - x % 16) * min(share, 1 - share) * 1.4
    if roll >= share:
        return None
    return _measure(kind.pictures[int(white_noise(seed, x) * len(kind.pictures))], kind.frames)


@lru_cache(maxsize=256)
def _lushness(x: int) -> float:
    """From -1 to 1."""
    return value_noise(x / CLUSTER, 0) * 2 - 1


@lru_cache(maxsize=256)
def _measure(picture: Surface, frames: int) -> Measured:
    first = picture.subsurface(0, 0, picture.width // frames, picture.height)
    rows = min(FOOT, picture.height)
    foot = first.subsurface(0, first.height - rows, first.width, rows).get_bounding_rect()
    left, width = (foot.x, foot.width) if foot else (first.width // 2, 1)
    return Measured(picture, mask.from_surface(first), left, width)
