"""Tiled's files to a `Map`.

pytmx decodes CSV cells, flip bits and booleans, and rotates objects. The rest is read here, since
pytmx refuses many ordinary maps and has no limits.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BrokenInstall
from game.files import LEVELS
from game.maps.model import DRAWN_BLENDS, Layer, Map, TileLayer
from game.maps.reader import limits
from game.maps.reader.attributes import choice, colour, flag, integer, pair, read_properties
from game.maps.reader.faults import MapError, ReadError, quoted, within
from game.maps.reader.grids import CHUNK
from game.maps.reader.layers import LayerReader, layer_place
from game.maps.reader.sources import Sources

__all__ = ["MapError", "read_map"]


_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(path: Path) -> Map:
    """Read a TMX or TMJ file, with all that it refers to, or raise MapError."""
    sources = Sources()
    try:
        with within(path):
            return _read(sources.document(path, "map"), path, sources)
    except ReadError as error:
        lost = [each for each in sources.files[1:] if not os.path.lexists(each)]
        ours = lost and path.is_relative_to(LEVELS)
        message = BrokenInstall(f"{lost[0]} is missing") if ours else error
        raise MapError(str(message), sources.files) from None


def _read(root: Element, path: Path, sources: Sources) -> Map:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ReadError(
            f"the map is {quoted(orientation)}, and Skid plays only orthogonal maps. "
            "Make one in Tiled with the orientation Orthogonal."
        )
    tile_width = integer(root, "tilewidth", 0, 1, limits.TILE_SIDE)
    tile_height = integer(root, "tileheight", 0, 1, limits.TILE_SIDE)
    infinite = flag(root, "infinite")
    frame = None if infinite else _fixed_frame(root)
    layers, tiles = LayerReader(root, path, (tile_width, tile_height), sources).read()
    left, top, right, bottom = frame or _chunk_frame(layers)
    return Map(
        path=path,
        files=sources.files,
        tile_size=(tile_width, tile_height),
        infinite=infinite,
        bounds=(left * tile_width, top * tile_height, right * tile_width, bottom * tile_height),
        render_order=choice(root, "renderorder", _RENDER_ORDERS),
        background=colour(root, "backgroundcolor"),
        parallax_origin=pair(root, "parallaxorigin"),
        properties=read_properties(root),
        tiles=tiles,
        layers=layers,
        undrawn=tuple(_undrawn(layers)),
    )


def _fixed_frame(root: Element) -> tuple[int, int, int, int]:
    width, height = integer(root, "width", low=1), integer(root, "height", low=1)
    with within(f"{width} x {height} tiles"):
        limits.CELLS.check(width * height)
    return 0, 0, width, height


def _chunk_frame(layers: tuple[Layer, ...]) -> tuple[int, int, int, int]:
    """Tiled frames an infinite map by the chunks that hold a tile."""
    chunks = {
        ((column + start) // CHUNK, row // CHUNK)
        for layer in layers
        if isinstance(layer, TileLayer)
        for column, row, strip in layer.cells.strips()
        for start in range(0, len(strip), CHUNK)
        if any(strip[start : start + CHUNK])
    }
    if not chunks:
        return 0, 0, 1, 1
    across, down = zip(*chunks, strict=True)
    return (
        min(across) * CHUNK,
        min(down) * CHUNK,
        (max(across) + 1) * CHUNK,
        (max(down) + 1) * CHUNK,
    )


def _undrawn(layers: tuple[Layer, ...]) -> Iterator[str]:
    for layer in layers:
        if layer.visible and layer.blend not in DRAWN_BLENDS:
            yield (
                f"{layer_place(layer.name)}: the blend mode {quoted(layer.blend)} is drawn as "
                f"normal. The game draws these: {', '.join(DRAWN_BLENDS)}."
            )
