"""Levels drawn in ASCII, one letter for each 32 px cell, and ways to play them."""

from dataclasses import dataclass
from textwrap import dedent

from game.config.layers import read_flags, resolve
from game.replay import parse_inputs
from game.sim.level import EntityDef, Level
from game.sim.physics.cells import Cells
from game.sim.physics.geometry import Box
from game.sim.physics.shapes import Shape, TileGrid
from game.sim.stage import Stage
from game.sim.world import World

TERRAIN = {
    "#": Shape(((0, 0), (32, 0), (32, 32), (0, 32))),
    "/": Shape(((0, 32), (32, 0), (32, 32))),
    "`": Shape(((0, 0), (32, 32), (0, 32))),
    "a": Shape(((0, 32), (32, 16), (32, 32))),  # "ab" rises a tile in two, and "cd" falls
    "b": Shape(((0, 16), (32, 0), (32, 32), (0, 32))),
    "c": Shape(((0, 0), (32, 16), (32, 32), (0, 32))),
    "d": Shape(((0, 16), (32, 32), (0, 32))),
    "_": Shape(((0, 16), (32, 16), (32, 32), (0, 32))),
    "|": Shape(((15, 0), (16, 0), (16, 32), (15, 32))),
    "-": Shape(((0, 0), (32, 0), (32, 8), (0, 8)), "one_way"),
    "^": Shape(((0, 16), (32, 16), (32, 32), (0, 32)), "hazard"),
}
THINGS = {
    "G": "goal",
    "C": "checkpoint",
    "o": "ring",
    "J": "spring",
    "B": "booster",
    "X": "breakable",
    "W": "walker",
    "K": "cannon",
}


def rows_of(picture):
    return dedent(picture).strip("\n").splitlines() if isinstance(picture, str) else picture


def level(picture, shapes=(), entities=(), **properties):
    """`S` is the start. `spring={"speed": 9}` gives properties to each drawn thing of a kind."""
    rows, cells, drawn, spawn = rows_of(picture), Cells(), [], None
    for row, letters in enumerate(rows):
        cells.put(0, row, [ord(letter) * (letter in TERRAIN) for letter in letters])
        for column, letter in enumerate(letters):
            box = Box(0, 0, 32, 32).moved(column * 32, row * 32)
            spawn = box.feet if letter == "S" else spawn
            if kind := THINGS.get(letter):
                drawn.append(
                    EntityDef(len(drawn) + 1, kind, box.corners(), properties.get(kind, {}))
                )
    grid = TileGrid(cells, (0, 0), (32, 32), {ord(k): (shape,) for k, shape in TERRAIN.items()})
    bounds = Box(0, 0, 32 * max(map(len, rows)), 32 * len(rows))
    return Level(bounds, spawn, (grid,), tuple(shapes), (*drawn, *entities))


def entity(number, kind, left, top, width, height, path=(), **properties):
    return EntityDef(
        number, kind, Box(left, top, left + width, top + height).corners(), properties, path
    )


def config(preset=None, settings=None):
    return resolve(read_flags(preset, settings or {}))


def world(picture, settings=None, preset=None, **more):
    return World(Stage(level(picture, **more), config(preset, settings)))


@dataclass
class Row:
    x: float
    y: float
    vx: float
    vy: float
    on_ground: bool
    rings: int
    events: list


def play(world, inputs):
    """`inputs` is as in an inputs file, with semicolons between the lines."""
    rows = []
    for keys in parse_inputs(inputs.replace(";", "\n"), "test"):
        events, player = world.step(keys), world.player
        vx = player.vx + player.platform_vx
        rows.append(Row(player.x, player.y, vx, player.vy, player.on_ground, world.rings, events))
    return rows


def events(rows, *among):
    return [event for row in rows for event in row.events if not among or event in among]


def first(rows, event):
    return next(row for row in rows if event in row.events)


def write_tmx(path, picture, objects="", properties="", layer='name="solid"', more_layers=""):
    """The same picture as a Tiled map, with a tileset whose tiles have these shapes."""
    import pygame

    rows = rows_of(picture)
    width, numbers = max(map(len, rows)), {letter: n for n, letter in enumerate(TERRAIN, 1)}
    sheet = pygame.Surface((32 * len(TERRAIN), 32))
    sheet.fill("brown")
    pygame.image.save(sheet, path.parent / "tiles.png")
    tiles = ""
    for number, (outline, material) in list(enumerate(TERRAIN.values()))[1:]:
        points = " ".join(f"{x},{y}" for x, y in outline)
        kind = "" if material == "solid" else material
        shape = f'<object id="1" x="0" y="0"><polygon points="{points}"/></object>'
        tiles += f'<tile id="{number}" type="{kind}"><objectgroup>{shape}</objectgroup></tile>'
    cells = ",".join(str(numbers.get(letter, 0)) for row in rows for letter in row.ljust(width))
    drawn = [
        f'type="{THINGS.get(letter, "spawn")}" x="{x * 32}" y="{y * 32}" width="32" height="32"'
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in ("S", *THINGS)
    ]
    objects += "".join(f'<object id="{n}" {each}/>' for n, each in enumerate(drawn, 1))
    size, tile = f'width="{width}" height="{len(rows)}"', 'tilewidth="32" tileheight="32"'
    path.write_text(
        f"""<map version="1.8" orientation="orthogonal" {size} {tile}>
 <properties>{properties}</properties>
 <tileset firstgid="1" name="tiles" {tile}><image source="tiles.png"/>{tiles}</tileset>
 <layer id="1" {layer} {size}><data encoding="csv">{cells}</data></layer>
 {more_layers}
 <objectgroup id="2" name="things">{objects}</objectgroup>
</map>""",
        encoding="utf-8",
    )
    return str(path)
