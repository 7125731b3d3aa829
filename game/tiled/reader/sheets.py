"""Has pytmx say where each tile of a sheet lies."""

from collections.abc import Collection
from xml.etree.ElementTree import Element, SubElement

from pytmx import TiledMap

from game.tiled.reader import limits
from game.tiled.reader.attributes import integer


def sheet_areas(
    tileset: Element, image_size: tuple[int, int], ids: Collection[int]
) -> dict[int, tuple[int, int, int, int]]:
    """Left, top, width and height for each of `ids` that the image, as it is now, holds."""
    width, height = (
        integer(tileset, name, 0, 1, limits.TILE_SIDE) for name in ("tilewidth", "tileheight")
    )
    margin, spacing = integer(tileset, "margin"), integer(tileset, "spacing")
    # pytmx takes the image's size to leave out the first margin.
    inner_width, inner_height = (max(side - margin, 0) for side in image_size)
    columns = (inner_width + spacing) // (width + spacing)
    limits.SHEET_TILES.check(columns * ((inner_height + spacing) // (height + spacing)))

    root = Element("map")
    layout = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
    sheet = SubElement(root, "tileset", {name: str(value) for name, value in layout.items()})
    sheet.set("firstgid", "1")
    SubElement(sheet, "image", source="sheet", width=str(inner_width), height=str(inner_height))

    # Its default image loader gives a file name, an area and flags for each tile registered.
    tmx = TiledMap()
    tmx.filename = ""
    numbers = {tile_id: tmx.register_gid(tile_id + 1) for tile_id in ids}
    images = tmx.parse_xml(root).images
    return {tile_id: images[number][1] for tile_id, number in numbers.items() if images[number]}
