"""Writes pictures, doubled, and the tileset files that tell Tiled about them."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pygame import Color, Surface, image

from ..pixels import TILE, canvas
from .shapes import Shape

ZOOM = 2
FRAME_MS = 90


class Tile(NamedTuple):
    art: Surface
    name: str = ""
    shape: Shape | None = None
    kind: str = ""
    box: tuple[int, int, int, int] | None = None
    solid: bool = True
    terrain: str = ""  # the terrain set that knows it, by the joins of its shape
    probability: float = 1
    frames: int = 0  # it and the tiles after it make an animation of this length
    properties: Mapping[str, bool | float] = {}


def save(art: Surface, path: Path, zoom: int = ZOOM, **notes: int) -> None:
    """As an indexed PNG with exactly the colours that were drawn."""
    pixels = memoryview(image.tobytes(art, "RGBA")).cast("I")
    index = {colour: i for i, colour in enumerate(dict.fromkeys(pixels))}
    picture = Image.frombytes("P", art.size, bytes(map(index.__getitem__, pixels)))
    colours = b"".join(colour.to_bytes(4, sys.byteorder) for colour in index)
    picture.putpalette(colours, "RGBA" if 0 in colours[3::4] else "RGBX")
    info = PngInfo()
    for key, value in notes.items():
        info.add_text(key, str(value * zoom))
    path.parent.mkdir(parents=True, exist_ok=True)
    zoomed = picture.resize((art.width * zoom, art.height * zoom), Image.Resampling.NEAREST)
    zoomed.save(path, pnginfo=info, optimize=True)


def write_sheet(
    path: Path, tiles: Sequence[Tile | None], columns: int, terrains: dict[str, Color]
) -> None:
    rows = -(-len(tiles) // columns)
    sheet = canvas(columns * TILE, rows * TILE)
    root = _tileset(path, TILE, TILE, columns * rows, columns)
    _picture(root, sheet, f"{path.stem}/tiles.png")
    placed = {i: tile for i, tile in enumerate(tiles) if tile}
    for i, tile in placed.items():
        sheet.blit(tile.art, (i % columns * TILE, i // columns * TILE))
        node = _describe(i, tile)
        if len(node) or len(node.attrib) > 1:
            root.append(node)
    sets = _add(root, "wangsets") if terrains else root
    for name, colour in terrains.items():
        members = {i: t.shape for i, t in placed.items() if t.terrain == name and t.shape}
        wangset = _add(sets, "wangset", name=name, type="mixed", tile=min(members))
        _add(wangset, "wangcolor", name=name, color=colour.hex[:7], tile=-1, probability=1)
        for i, shape in members.items():
            if any(shape.joins):  # Tiled has no way to say "a lone cell"
                _add(
                    wangset, "wangtile", tileid=i, wangid=",".join(str(int(j)) for j in shape.joins)
                )
    save(sheet, path.with_suffix("") / "tiles.png")
    _write(root, path)


def write_collection(path: Path, folder: str, tiles: Sequence[Tile]) -> None:
    """One picture to a tile, named as the tile is."""
    width, height = max(t.art.width for t in tiles), max(t.art.height for t in tiles)
    root = _tileset(path, width, height, len(tiles), 0)
    _add(root, "grid", orientation="orthogonal", width=1, height=1)
    for i, tile in enumerate(tiles):
        source = f"{folder}/{tile.name}.png"
        node = _describe(i, tile._replace(solid=bool(tile.kind)))
        _picture(node, tile.art, source)
        root.append(node)
        save(tile.art, path.parent / source)
    _write(root, path)


def _describe(number: int, tile: Tile) -> Element:
    node = Element("tile", id=str(number))
    if tile.kind:
        node.set("type", tile.kind)
    if tile.probability != 1:
        node.set("probability", f"{tile.probability:g}")
    if properties := {**tile.properties, **({} if tile.solid else {"solid": False})}:
        listed = _add(node, "properties")
        for name, value in properties.items():
            _add(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())
    if tile.solid and tile.box:
        x, y, width, height = (n * ZOOM for n in tile.box)
        shapes = _add(node, "objectgroup", draworder="index")
        _add(shapes, "object", id=1, x=x, y=y, width=width, height=height)
    elif tile.solid and tile.shape and tile.shape.polygon:
        points = " ".join(f"{x * ZOOM},{y * ZOOM}" for x, y in tile.shape.polygon)
        shapes = _add(node, "objectgroup", draworder="index")
        _add(_add(shapes, "object", id=1, x=0, y=0), "polygon", points=points)
    if tile.frames:
        animation = _add(node, "animation")
        for i in range(tile.frames):
            _add(animation, "frame", tileid=number + i, duration=FRAME_MS)
    return node


def _tileset(path: Path, width: int, height: int, count: int, columns: int) -> Element:
    return Element(
        "tileset",
        version="1.8",
        name=path.stem,
        tilewidth=str(width * ZOOM),
        tileheight=str(height * ZOOM),
        tilecount=str(count),
        columns=str(columns),
    )


def _picture(parent: Element, art: Surface, source: str) -> None:
    _add(parent, "image", source=source, width=art.width * ZOOM, height=art.height * ZOOM)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _write(root: Element, path: Path) -> None:
    indent(root, " ")
    path.write_bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")
