"""Random levels, constants and keys."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

from bench.maps import SCENERY, TILES, Object, write_map
from game.config.layers import ConfigLayer, defaults, presets
from game.config.schema import KEYS
from game.config.values import Allowed, Value
from game.maps.entities import constants_of
from game.maps.plain_rules import MATERIALS
from game.sim.entities import KINDS
from game.sim.entities.properties import properties_of
from game.sim.keys import Input
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.world import World

TILE_SIZES = [(32, 32)] * 4 + [(16, 16), (8, 8), (18, 18), (64, 64), (70, 70), (32, 16), (24, 40)]
HELD_SHARES = {"left": 0.4, "right": 0.55, "up": 0.3, "down": 0.15, "jump": 0.4, "walk": 0.1}
HELD_SHARES |= {"restart": 0.002, "attack": 0.3, "dash": 0.2}
ACTION_GAME = {"hurt.hearts": 3, "shoot.speed": 10.0, "strike.reach": 48.0, "dash.speed": 13.0}


def random_value(chance: Random, allowed: Allowed, usual: Value) -> Value:
    """An end of its range, anywhere in it, or near the usual value."""
    if allowed.kind is bool:
        return chance.random() < 0.5
    if allowed.kind is str:
        return chance.choice(allowed.words or ("", "Run!", "Run!", "red", "word " * 200))
    low, high = allowed.low, allowed.high
    near = (1 if isinstance(usual, str) else usual or 1) * 4 ** chance.uniform(-1, 1)
    near = min(max(near, low), high)
    ends = [low, high, *[math.inf] * allowed.unlimited]
    value = chance.choice([*ends, chance.uniform(low, high), near, near, near])
    return allowed.check(round(value) if allowed.kind is int else value, "a random value")


def random_constants(chance: Random) -> ConfigLayer:
    values = _random_settings(chance, KEYS, chance.choice([0, 0.05, 0.15, 0.4, 1]))
    if chance.random() < 0.3:
        values = ACTION_GAME | values
    if chance.random() < 0.1:
        values["world.top_down"] = True
    return ConfigLayer(values, chance.choice([None, None, *presets()]))


def _random_settings(chance: Random, keys: Mapping[str, Allowed], share: float) -> dict[str, Value]:
    return {
        key: random_value(chance, allowed, defaults()[key])
        for key, allowed in keys.items()
        if chance.random() < share
    }


def write_random_map(chance: Random, path: Path) -> str:
    """Rolling ground under a scatter of tiles, polygons and things of every kind."""
    columns, rows = chance.randint(12, 90), chance.randint(10, 30)
    tile = width, height = chance.choice(TILE_SIZES)
    letters, fill = chance.sample(list(TILES), chance.randint(1, 6)), chance.uniform(0, 0.2)
    ground, cells = rows - 3, []
    for _ in range(columns):
        top = chance.choice("####//``-^ ") if 4 < ground < rows - 1 else "#"
        ground += (ground <= 4) - (ground >= rows - 1) - (top == "/")
        above = (chance.choice(letters) if chance.random() < fill else " " for _ in range(ground))
        cells.append(("".join(above) + top).ljust(rows, top if top in " -" else "#"))
        ground += top == "`"
    start = chance.randrange(1, columns - 1)
    for column in range(start - 1, start + 2):
        cells[column] = "    #" + cells[column][5:]

    def somewhere() -> Point:
        x, y = chance.uniform(0, columns), chance.uniform(2, rows)
        return (
            (x * width, y * height) if chance.random() < 0.5 else (x // 1 * width, y // 1 * height)
        )

    kinds = [*KINDS, *MATERIALS, SCENERY, "ring", "ring", "platform", "solid", *["crate"] * 3]
    kinds = chance.sample(kinds, chance.randint(1, len(kinds)))
    objects = [Object("spawn", (((start + 0.5) * width, 4 * height),))]
    for kind in chance.choices(kinds, k=chance.choice([0, 8, 25, 60])):
        outline = _random_outline(chance, somewhere(), height)
        if kind == "crate":  # it must be a box, and is of most interest beside others
            near = chance.choice(objects).outline[0]
            outline = Box.standing(*near, *[height * chance.choice([0.5, 1, 1, 2])] * 2).corners()
        has_link = kind in KINDS and KINDS[kind].link is not None
        track = tuple(somewhere() for _ in range(chance.choice([0, 2, 2, 4]) * has_link))
        objects.append(Object(kind, outline, _random_properties(chance, kind), track))
    return write_map(path, ["".join(row) for row in zip(*cells, strict=True)], objects, tile)


def _random_outline(chance: Random, at: Point, tile: float) -> Outline:
    """A point, a box, or a polygon that may be concave or cross itself."""
    (x, y), far = at, tile * chance.choice([0.1, 1, 2, 5])
    box = Box(x, y, x + far * chance.randint(1, 3), y + far).corners()
    corners = range(chance.randint(3, 8))
    odd = tuple((x + chance.uniform(-far, far), y + chance.uniform(-far, far)) for _ in corners)
    return chance.choice([(at,), box, box, odd, odd])


def _random_properties(chance: Random, kind: str) -> dict[str, Value]:
    if kind not in KINDS:
        return {}
    known = properties_of(KINDS[kind])
    return _random_settings(chance, constants_of(kind), 0.2) | {
        name: random_value(chance, allowed, 90 if name.startswith("radius") else default)
        for name, (allowed, _, default) in known.items()
        if chance.random() < (0.9 if allowed.kind is str else 0.4)  # so that signals often match
    }


def random_keys(chance: Random, world: World) -> Iterator[Input]:
    """Spells of any keys at all, and spells of pushing and jumping at whatever is in the way."""
    while True:
        keys = Input.of(name for name in world.stage.actions if chance.random() < HELD_SHARES[name])
        if world.finished:
            yield from (keys.changed(restart=step == 40) for step in range(41))
        elif world.player.against_wall and chance.random() < 0.7:
            way, beat = world.player.facing, chance.choice([1, 2, 7, 30])
            for step in range(chance.randint(5, 90)):
                yield keys.changed(left=way < 0, right=way > 0, jump=step // beat % 2 == 0)
        else:
            yield from [keys] * chance.choice([1, 2, 9, 25, 80])
