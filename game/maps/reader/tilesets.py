"""One tileset: the pictures, animations, shapes and properties of the tiles in use."""

import math
from collections.abc import Collection
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from game.maps.model import Frame, Tile
from game.maps.reader import limits
from game.maps.reader.attributes import choice, class_name, inherit, integer, pair, read_properties
from game.maps.reader.faults import ReadError, quoted, within
from game.maps.reader.flips import Fit, Flips
from game.maps.reader.images import Image, Images
from game.maps.reader.shapes import ObjectShape, point_count, read_shape
from game.maps.reader.templates import Templates
from game.sim.physics.geometry import Outline, Point, shifted

# Where a tile object's position lies in its box, as parts of its width and height.
_ALIGNMENTS = {
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
}
_PLAIN_TILE = Element("tile")


class Boxed(NamedTuple):
    """A tile that is fitted into a box, measured from the box's top left."""

    picture: tuple[float, float, float, float]  # left, top, width and height
    collision: tuple[Outline, ...]


class Tileset:
    def __init__(
        self, root: Element, file: Path, images: Images, templates: Templates, quota: limits.Quota
    ) -> None:
        self.name = root.get("name", "")
        self.alignment: Point = _ALIGNMENTS[choice(root, "objectalignment", _ALIGNMENTS)]
        self._place = f"tileset {quoted(self.name)}"
        self._root = root
        self._file = file
        self._images = images
        self._templates = templates
        self._quota = quota
        offset = root.find("tileoffset")
        self._offset = (0, 0) if offset is None else pair(offset, "")
        self._elements = {integer(tile, "id"): tile for tile in root.findall("tile")}
        self._pictures: dict[int, Surface] = {}
        self._flipped: dict[tuple[int, Flips, tuple[int, int] | None], Surface] = {}
        self._drawn_shapes: dict[int, list[ObjectShape]] = {}
        self._collisions: dict[int, tuple[Outline, ...]] = {}
        self._in_boxes: dict[tuple[int, Flips, Point], Boxed] = {}
        self._sheet = images.open(root, file)
        self._wanted: dict[int, Image | None] = {}  # each with its own image, in a collection

    def want(self, ids: Collection[int]) -> None:
        """Mark tiles as in use. Call this and then `cut`, before any other method."""
        for tile_id in ids:
            with self._at(tile_id):
                frames = [frame_id for frame_id, _ in self._animation(tile_id)]
                limits.TILES.check(len(self._wanted) + len(frames))
            for each in {tile_id, *frames}.difference(self._wanted):
                with self._at(each):
                    element = self._elements.get(each, _PLAIN_TILE)
                    self._wanted[each] = self._images.open(element, self._file)

    def cut(self) -> None:
        if self._sheet:
            with within(self._place):
                uncut = self._wanted.keys() - self._pictures.keys()
                self._pictures |= _cut_sheet(self._root, self._sheet.picture, uncut)
        for tile_id, image in self._wanted.items():
            if image:
                with self._at(tile_id):
                    self._pictures[tile_id] = _own_part(self._elements[tile_id], image.picture)

    def has(self, tile_id: int) -> bool:
        return tile_id in self._pictures

    def size(self, tile_id: int) -> tuple[int, int]:
        return self._pictures[tile_id].size

    def boxed(self, tile_id: int, flips: Flips, box: Point) -> Boxed:
        with self._at(tile_id):
            if tile_id not in self._collisions:
                self._collisions[tile_id] = tuple(
                    each for shape in self._shapes(tile_id) for each in shape.collision()
                )
            if outlines := self._collisions[tile_id]:
                self._quota.spend(limits.POINTS, sum(map(len, outlines)))
        key = tile_id, flips, box
        if key not in self._in_boxes:
            fit = self._fit(tile_id, flips, box)
            self._in_boxes[key] = Boxed(fit.area(), tuple(map(fit.outline, outlines)))
        return self._in_boxes[key]

    def _fit(self, tile_id: int, flips: Flips, box: Point) -> Fit:
        keep_aspect = self._root.get("fillmode") == "preserve-aspect-fit"
        return Fit(self.size(tile_id), box, flips, self._offset, keep_aspect)

    def tile(self, tile_id: int, flips: Flips, cell: tuple[int, int]) -> Tile:
        box = cell if self._root.get("tilerendersize") == "grid" else self.size(tile_id)
        (left, top, width, height), collision = self.boxed(tile_id, flips, box)
        drop = cell[1] - box[1]  # a tile stands on the bottom of its cell
        size = (max(math.floor(width + 0.5), 1), max(math.floor(height + 0.5), 1))
        element = self._elements.get(tile_id, _PLAIN_TILE)
        with self._at(tile_id):
            properties = inherit(self._quota, read_properties(element))
            lines = [each.points() for each in self._shapes(tile_id) if each.form == "polyline"]
            self._quota.spend(limits.POINTS, sum(map(len, lines)))
        fit = self._fit(tile_id, flips, box)
        return Tile(
            tileset=self.name,
            id=tile_id,
            class_name=class_name(element),
            properties=properties,
            frames=self.frames(tile_id, flips, size),
            offset=(left, top + drop),
            collision=tuple(shifted(outline, 0, drop) for outline in collision),
            lines=tuple(shifted(fit.outline(line), 0, drop) for line in lines),
        )

    def frames(
        self, tile_id: int, flips: Flips, size: tuple[int, int] | None = None
    ) -> tuple[Frame, ...]:
        with self._at(tile_id):
            animation = self._animation(tile_id) or [(tile_id, 0)]
            self._quota.spend(limits.TILES, len(animation))
            return tuple(Frame(self._picture(each, flips, size), time) for each, time in animation)

    def _shapes(self, tile_id: int) -> list[ObjectShape]:
        if tile_id not in self._drawn_shapes:
            shapes = self._drawn_shapes[tile_id] = []
            for group in self._elements.get(tile_id, _PLAIN_TILE).findall("objectgroup"):
                for each in group.findall("object"):
                    element = self._templates.apply(each, self._file).element
                    self._quota.spend(limits.POINTS, point_count(element))
                    shapes.append(read_shape(element, pair(group, "offset")))
        return self._drawn_shapes[tile_id]

    def _animation(self, tile_id: int) -> list[tuple[int, int]]:
        frames = self._elements.get(tile_id, _PLAIN_TILE).findall("animation/frame")
        return [(integer(frame, "tileid"), integer(frame, "duration")) for frame in frames]

    def _picture(self, tile_id: int, flips: Flips, size: tuple[int, int] | None) -> Surface:
        if not self.has(tile_id):
            raise ReadError(
                f"its animation shows tile {tile_id}, which the tileset does not have. "
                "Remove that frame in Tiled."
            )
        key = (tile_id, flips, size)
        if key not in self._flipped:
            picture = self._pictures[tile_id]
            if any(flips):
                self._quota.spend(limits.ALL_PIXELS, picture.width * picture.height)
                picture = flips.picture(picture)
            if size and size != picture.size:
                self._quota.spend(limits.ALL_PIXELS, size[0] * size[1])
                picture = pygame.transform.scale(picture, size)
            self._flipped[key] = picture
        return self._flipped[key]

    def _at(self, tile_id: int) -> AbstractContextManager[None]:
        return within(f"{self._place}, tile {tile_id}")


def _cut_sheet(tileset: Element, sheet: Surface, ids: Collection[int]) -> dict[int, Surface]:
    """Those of `ids` that the image holds as it is now, whatever size the tileset remembers."""
    width = integer(tileset, "tilewidth", 0, 1, limits.TILE_SIDE)
    height = integer(tileset, "tileheight", 0, 1, limits.TILE_SIDE)
    margin, spacing = integer(tileset, "margin"), integer(tileset, "spacing")
    lefts = range(margin, sheet.width - width + 1, width + spacing)
    tops = range(margin, sheet.height - height + 1, height + spacing)
    limits.SHEET_TILES.check(count := len(lefts) * len(tops))
    return {
        n: sheet.subsurface(lefts[n % len(lefts)], tops[n // len(lefts)], width, height)
        for n in ids
        if n < count
    }


def _own_part(tile: Element, picture: Surface) -> Surface:
    size = (integer(tile, "width") or picture.width, integer(tile, "height") or picture.height)
    area = picture.get_rect().clip((integer(tile, "x"), integer(tile, "y")), size)
    if not area:
        raise ReadError("its rectangle lies outside its image. Set it again in Tiled.")
    return picture.subsurface(area)
