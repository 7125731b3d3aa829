"""Writes made-up levels as Tiled maps, so that they are loaded and drawn like any other."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement

import pygame

from game.config.values import Value, unquoted
from game.sim.entities import KINDS
from game.sim.physics.geometry import Box, Outline

# A letter for each tile, with its class and its shape in a cell of side 1.
TILES: dict[str, tuple[str, Outline]] = {
    "#": ("", Box(0, 0, 1, 1).corners()),
    "/": ("", ((0, 1), (1, 0), (1, 1))),
    "`": ("", ((0, 0), (1, 1), (0, 1))),
    "a": ("", ((0, 1), (1, 0.5), (1, 1))),
    "b": ("", ((0, 0.5), (1, 0), (1, 1), (0, 1))),
    "v": ("", ((0, 0), (1, 0), (0.5, 1))),
    "u": ("", ((0, 0), (0.5, 0.7), (1, 0), (1, 1), (0, 1))),
    "|": ("", Box(0.47, 0, 0.5, 1).corners()),
    "_": ("", Box(0, 0.5, 1, 1).corners()),
    "-": ("one_way", Box(0, 0, 1, 0.25).corners()),
    "^": ("hazard", Box(0, 0.5, 1, 1).corners()),
}
SCENERY = "scenery"  # the kind of an object that only shows a tile


class Object(NamedTuple):
    kind: str
    outline: Outline  # of one point for a point
    properties: Mapping[str, Value] = {}
    path: Outline = ()


def write_map(
    path: Path, rows: Sequence[str], objects: Iterable[Object], tile: tuple[int, int] = (32, 32)
) -> str:
    """`rows` has a letter of TILES, or a space, for each cell."""
    size = {"width": len(rows[0]), "height": len(rows)}
    root = _add(Element("file"), "map", **size, tilewidth=tile[0], tileheight=tile[1])
    _add_tileset(root, path.with_suffix(".png"), tile)
    gids = {letter: str(gid) for gid, letter in enumerate([" ", *TILES])}
    data = _add(_add(root, "layer", name="solid", **size), "data", encoding="csv")
    data.text = ",".join(gids[letter] for row in rows for letter in row)
    group = _add(root, "objectgroup", name="things")
    for each in objects:
        _add_object(group, each)
    ElementTree(root).write(path)
    return str(path)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_points(parent: Element, tag: str, points: Iterable[tuple[float, float]]) -> None:
    _add(parent, tag, points=" ".join(f"{x},{y}" for x, y in points))


def _add_tileset(root: Element, image: Path, tile: tuple[int, int]) -> None:
    width, height = tile
    tileset = _add(root, "tileset", firstgid=1, name="tiles", tilewidth=width, tileheight=height)
    _add(tileset, "image", source=image.name)
    sheet = pygame.Surface((width * len(TILES), height), pygame.SRCALPHA)
    for number, (kind, outline) in enumerate(TILES.values()):
        points = [(x * width, y * height) for x, y in outline]
        pygame.draw.polygon(sheet.subsurface((number * width, 0), tile), "sienna", points)
        shapes = _add(_add(tileset, "tile", id=number, type=kind), "objectgroup")
        _add_points(_add(shapes, "object", id=1, x=0, y=0), "polygon", points)
    pygame.image.save(sheet, image)


def _add_object(group: Element, source: Object) -> None:
    kind, outline, properties, path = source
    if path:
        _add_points(_add(group, "object", id=len(group) + 1, x=0, y=0), "polyline", path)
        link = KINDS[kind].link
        properties = {**properties, link.name if link else "path": len(group)}
    box, number = Box.around(outline), len(group) + 1
    if kind == SCENERY:
        size = {"width": box.width, "height": box.height}
        _add(group, "object", id=number, gid=2, x=box.left, y=box.bottom, **size)
        return
    element = _add(group, "object", id=number, type=kind, x=box.left, y=box.top)
    listed = _add(element, "properties")
    for name, value in properties.items():
        _add(listed, "property", name=name, value=unquoted(value))
    if len(outline) == 1:
        _add(element, "point")
    else:
        _add_points(element, "polygon", [(x - box.left, y - box.top) for x, y in outline])
