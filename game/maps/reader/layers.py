"""A map's layers, with their groups flattened, and the tiles that they use."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.maps.model import ImageLayer, Layer, ObjectLayer, Tile, TileLayer
from game.maps.reader import limits
from game.maps.reader.attributes import colour, flag, inherit, opacity, pair, read_properties
from game.maps.reader.faults import ReadError, quoted, within
from game.maps.reader.grids import Block, find_blocks, first_cell, read_cells
from game.maps.reader.images import Image
from game.maps.reader.objects import object_place, read_object
from game.maps.reader.palette import Library, Palette
from game.maps.reader.shapes import point_count
from game.maps.reader.templates import Instance
from game.sim.physics.cells import Cells
from game.sim.physics.geometry import shifted

_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_WHITE = (255, 255, 255, 255)
_TOP = Layer("", "", {}, (), offset=(0, 0), opacity=1, visible=True, tint=_WHITE, parallax=(1, 1))


class LayerReader:
    def __init__(
        self,
        root: Element,
        file: Path,
        cell: tuple[int, int],
        library: Library,
        name: str,
        origin: tuple[int, int],
    ) -> None:
        """`name` and `origin` are the map's in a world."""
        self._file = file
        self._cell = cell
        self._quota = library.sources.quota
        self._palette = Palette(root, file, cell, library)
        self._layers = [
            (element, replace(layer, map_name=name, offset=shifted((layer.offset,), *origin)[0]))
            for element, layer in _flatten(root, self._quota)
        ]
        self._blocks: dict[Layer, list[Block]] = {}
        self._instances: dict[Layer, list[Instance]] = {}
        self._backdrops: dict[Layer, Image | None] = {}
        self._cells: dict[Layer, Cells] = {}
        self._tiles: dict[int, Tile] = {}

    def read(self) -> tuple[tuple[Layer, ...], dict[int, Tile]]:
        # All sizes are checked before the slow work starts, so that a refusal is quick.
        for element, layer in self._layers:
            with within(layer_place(layer.name)):
                self._survey(element, layer)
        for layer, blocks in self._blocks.items():
            with within(layer_place(layer.name)):
                self._cells[layer] = read_cells(blocks)
        self._palette.cut(
            [(gid, None) for cells in self._cells.values() for gid in sorted(cells.numbers())]
            + [(each.gid, each.numbered_by) for some in self._instances.values() for each in some]
        )
        layers = []
        for element, layer in self._layers:
            with within(layer_place(layer.name)):
                layers.append(self._build(element, layer))
        return tuple(layers), self._tiles

    def _survey(self, element: Element, layer: Layer) -> None:
        if element.tag == "layer":
            self._blocks[layer] = find_blocks(element, self._quota)
        elif element.tag == "objectgroup":
            objects = element.findall("object")
            self._quota.spend(limits.OBJECTS, len(objects))
            self._instances[layer] = []
            for each in objects:
                with within(object_place(each)):
                    instance = self._palette.templates.apply(each, self._file)
                    self._quota.spend(limits.POINTS, point_count(instance.element))
                    self._quota.spend(limits.PROPERTIES, len(instance.inherited))
                self._instances[layer].append(instance)
        elif layer.visible:  # the file of a hidden one is often left behind when a map is shared
            self._backdrops[layer] = self._palette.images.open(element, self._file)

    def _build(self, element: Element, layer: Layer) -> Layer:
        if element.tag == "layer":
            self._add_tiles(layer)
            return TileLayer(**vars(layer), cells=self._cells[layer])
        if element.tag == "objectgroup":
            objects = []
            for each in self._instances[layer]:
                with within(object_place(each.element)):
                    objects.append(read_object(each, layer.offset, self._palette, self._quota))
            by_y = element.get("draworder") != "index"
            return ObjectLayer(**vars(layer), objects=tuple(objects), sorted_by_y=by_y)
        image = self._backdrops.get(layer)
        return ImageLayer(
            **vars(layer),
            picture=image.picture if image else None,
            repeat=(flag(element, "repeatx"), flag(element, "repeaty")),
        )

    def _add_tiles(self, layer: Layer) -> None:
        for gid in sorted(self._cells[layer].numbers()):
            try:
                tile = self._tiles[gid] = self._palette.tile(self._palette.pick(gid))
                sides = zip(tile.offset, tile.frames[0].picture.size, self._cell, strict=True)
                reach = max(max(-start, start + side) / cell for start, side, cell in sides)
                limits.TILE_REACH.check(int(reach))
            except ReadError as error:  # finding the cell is too slow to do beforehand
                error.places.insert(0, first_cell(self._cells[layer], gid))
                raise


def layer_place(name: str) -> str:
    return f"layer {quoted(name)}"


def _flatten(
    parent: Element, quota: limits.Quota, group: Layer = _TOP
) -> Iterator[tuple[Element, Layer]]:
    """Each layer's element and what it has from its groups, back to front."""
    for element in parent:
        if element.tag not in _TAGS:
            continue
        quota.spend(limits.LAYERS)
        with within(layer_place(element.get("name", ""))):
            layer = _inside(group, element, quota)
        if element.tag == "group":
            yield from _flatten(element, quota, layer)
        else:
            yield element, layer


def _inside(group: Layer, element: Element, quota: limits.Quota) -> Layer:
    groups = () if group is _TOP else (*group.groups, group.name)
    limits.NESTING.check(len(groups))
    # Early versions of Tiled placed an image layer by x and y.
    placed_by_xy = element.tag == "imagelayer" and "offsetx" not in element.attrib
    x, y = pair(element, "offset")
    if placed_by_xy and not y:
        x, y = pair(element, "")
    factor_x, factor_y = pair(element, "parallax", 1)
    parallax = (group.parallax[0] * factor_x, group.parallax[1] * factor_y)
    if max(map(abs, parallax)) > limits.FARTHEST:
        raise ReadError("with its groups', its parallax factor is too large. Lower it in Tiled.")
    tint = colour(element, "tintcolor") or _WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, group.tint, strict=True))
    return Layer(
        name=element.get("name", ""),
        class_name=element.get("class") or group.class_name,
        properties=inherit(quota, group.properties, read_properties(element)),
        groups=groups,
        offset=(group.offset[0] + x, group.offset[1] + y),
        opacity=group.opacity * opacity(element),
        visible=group.visible and flag(element, "visible", True),
        tint=(red, green, blue, alpha),
        parallax=parallax,
        blend=element.get("mode") or "normal",
    )
