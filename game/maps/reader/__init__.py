"""Tiled's files to a `Map`.

pytmx decodes CSV cells, flip bits and booleans, and rotates objects. The rest is read here, since
pytmx refuses many ordinary maps and has no limits.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BrokenInstall
from game.files import LEVELS
from game.maps.model import DRAWN_BLENDS, Layer, Map, Tile, TileLayer
from game.maps.reader import limits
from game.maps.reader.attributes import choice, colour, flag, integer, pair, read_properties
from game.maps.reader.faults import MapError, ReadError, quoted, revealed, within
from game.maps.reader.grids import CHUNK
from game.maps.reader.layers import LayerReader, layer_place
from game.maps.reader.palette import Library
from game.maps.reader.world_file import is_world, placements
from game.sim.physics.geometry import shifted

__all__ = ["MapError", "read_map"]


_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(path: Path) -> Map:
    """Read a TMX, TMJ or world file, with all that it refers to, or raise MapError."""
    library = Library()
    sources = library.sources
    try:
        with within(path):
            return _read_world(path, library) if is_world(path) else _read(path, library)
    except ReadError as error:
        lost = [each for each in sources.files[1:] if not os.path.lexists(each)]
        ours = lost and path.is_relative_to(LEVELS)
        message = BrokenInstall(f"{lost[0]} is missing") if ours else error
        raise MapError(str(message), sources.files) from None


def _read_world(path: Path, library: Library) -> Map:
    """One map with the layers of all. Their tiles are numbered anew, since gids repeat."""
    numbers: dict[Tile, int] = {}
    tiles: dict[int, Tile] = {}
    parts = []
    for file, origin in placements(path, library.sources):
        name = revealed(_name_beside(file, path))
        library.sources.quota.begin_map()
        with within(name):
            part = _read(file, library, name, origin)
        anew = {gid: numbers.setdefault(tile, len(numbers) + 1) for gid, tile in part.tiles.items()}
        layers = tuple(
            replace(each, cells=each.cells.renumbered(anew))
            if isinstance(each, TileLayer)
            else each
            for each in part.layers
        )
        parts.append(replace(part, tiles=tiles, layers=layers))
    tiles.update(enumerate(numbers, 1))
    lefts, tops, rights, bottoms = zip(*(part.bounds for part in parts), strict=True)
    return replace(
        parts[0],
        path=path,
        files=library.sources.files,
        bounds=(min(lefts), min(tops), max(rights), max(bottoms)),
        layers=tuple(layer for part in parts for layer in part.layers),
        undrawn=tuple(f"{part.name}, {each}" for part in parts for each in part.undrawn),
        parts=tuple(parts),
    )


def _name_beside(file: Path, world: Path) -> str:
    """The same wherever the game's folder is, and on any system."""
    try:
        return Path(os.path.relpath(file, world.parent)).as_posix()
    except ValueError:  # it is on another drive
        return file.as_posix()


def _read(path: Path, library: Library, name: str = "", origin: tuple[int, int] = (0, 0)) -> Map:
    root, (x, y) = library.sources.document(path, "map"), origin
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ReadError(
            f"the map is {quoted(orientation)}, and Skid plays only orthogonal maps. "
            "Make one in Tiled with the orientation Orthogonal."
        )
    tile_width = integer(root, "tilewidth", 0, 1, limits.TILE_SIDE)
    tile_height = integer(root, "tileheight", 0, 1, limits.TILE_SIDE)
    infinite = flag(root, "infinite")
    frame = None if infinite else _fixed_frame(root)
    layers, tiles = LayerReader(root, path, (tile_width, tile_height), library, name, origin).read()
    left, top, right, bottom = frame or _chunk_frame(layers)
    return Map(
        path=path,
        files=() if name else library.sources.files,
        tile_size=(tile_width, tile_height),
        infinite=infinite,
        bounds=(
            x + left * tile_width,
            y + top * tile_height,
            x + right * tile_width,
            y + bottom * tile_height,
        ),
        render_order=choice(root, "renderorder", _RENDER_ORDERS),
        background=colour(root, "backgroundcolor"),
        parallax_origin=shifted((pair(root, "parallaxorigin"),), x, y)[0],
        properties=read_properties(root),
        tiles=tiles,
        layers=layers,
        undrawn=tuple(_undrawn(layers)),
        name=name,
        origin=origin,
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
