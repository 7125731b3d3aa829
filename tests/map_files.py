"""Small Tiled files written on the spot, and ways to compare pictures."""

import json
from pathlib import Path

import pygame

from game.maps.reader import read_map

MAPS = Path(__file__).parent / "data" / "maps"
ORDINARY = sorted(path.name for path in (MAPS / "ordinary").iterdir())

RED, GREEN, BLUE, GREY = (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255), (99, 99, 99, 255)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def sample(name):
    """An ordinary sample's map and its expected values."""
    folder = MAPS / "ordinary" / name
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return read_map(next(folder.rglob("level.tm?"))), expected


def write_sheet(path, colours=(RED, GREEN, BLUE, GREY), size=(16, 16)):
    """A row of plain tiles."""
    sheet = pygame.Surface((size[0] * len(colours), size[1]), pygame.SRCALPHA)
    for index, colour in enumerate(colours):
        sheet.fill(colour, ((index * size[0], 0), size))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)


def attributes(values):
    return " ".join(f'{name}="{value}"' for name, value in values.items())


def tileset(inside="", source="tiles.png", **values):
    values = {"firstgid": 1, "name": "tiles", "tilewidth": 16, "tileheight": 16} | values
    image = f'<image source="{source}"/>' if source else ""
    return f"<tileset {attributes(values)}>{image}{inside}</tileset>"


def layer(*rows, **values):
    values = {"name": "ground", "width": len(rows[0]), "height": len(rows)} | values
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    return f'<layer {attributes(values)}><data encoding="csv">\n{cells}\n</data></layer>'


def objects(inside, **values):
    return f"<objectgroup {attributes({'name': 'things'} | values)}>{inside}</objectgroup>"


def image_layer(source, **values):
    values = {"name": "sky"} | values
    return f'<imagelayer {attributes(values)}><image source="{source}"/></imagelayer>'


def write_map(*parts, **values):
    """level.tmx in the current folder, beside a tiles.png of four colours unless there is one."""
    if not Path("tiles.png").exists():
        write_sheet(Path("tiles.png"))
    size = {"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16}
    path = Path("level.tmx")
    path.write_text(f"<map {attributes(size | values)}>{''.join(parts)}</map>", encoding="utf-8")
    return path


def read(*parts, **values):
    return read_map(write_map(*parts, **values))


def write_json_map(**fields):
    write_sheet(Path("tiles.png"))
    path = Path("level.tmj")
    path.write_text(
        json.dumps({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16} | fields)
    )
    return path


def colour_of(tile):
    return tuple(tile.frames[0].picture.get_at((0, 0)))


def difference(one, other):
    """The most by which any channel differs, but for the colour of clear pixels."""
    assert one.size == other.size
    first, second = (
        memoryview(pygame.image.tobytes(each, "RGBA")).cast("I") for each in (one, other)
    )
    most = 0
    for pixels in set(zip(first, second, strict=True)):
        a, b = (pixel.to_bytes(4, "little") for pixel in pixels)
        if a[3] or b[3]:
            most = max(most, *(abs(x - y) for x, y in zip(a, b, strict=True)))
    return most


def laid_on(colour, picture):
    backed = pygame.Surface(picture.size)
    backed.fill(colour)
    backed.blit(picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA)))
    return backed
