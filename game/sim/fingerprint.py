"""A hash of all in a level that a run depends on, to tell later whether any of it has changed."""

from array import array
from hashlib import sha256

from game.config.values import Value
from game.sim.entities import KINDS
from game.sim.entities.properties import properties_of
from game.sim.level import EntityDef, Level
from game.sim.physics.geometry import Outline
from game.sim.physics.shapes import Shape

# Saves and replays hold hashes, so none may ever change. These properties count even at their
# defaults, and all others only when they are set otherwise: a new property then changes no hash.
ALWAYS_HASHED = {
    "booster": ("speed", "direction"),
    "breakable": ("speed",),
    "cannon": ("period", "delay", "speed", "direction", "gravity", "friction"),
    "platform": ("speed", "radius_x", "radius_y", "clockwise", "phase", "one_way"),
    "spring": ("speed", "direction"),
    "walker": ("speed", "direction", "range"),
}
NEVER_HASHED = "sign", "room"  # these change no run


def level_hash(level: Level) -> str:
    """The same after a change of art, of file format or of a sign's text."""
    digest = sha256(repr([_rounded((level.bounds[:2], level.bounds[2:], level.spawn))]).encode())
    for grid in level.grids:
        # Tile numbers change with the tileset, so each is replaced by the rank of its shapes' text.
        spelt = {shapes: repr([*map(_shape, shapes)]) for shapes in set(grid.shapes.values())}
        texts = {number: spelt[shapes] for number, shapes in grid.shapes.items()}
        ranks = {text: rank for rank, text in enumerate(sorted(set(texts.values())), 1)}
        by_number = dict.fromkeys({0, *grid.cells.numbers()}, 0)
        by_number.update({number: ranks[text] for number, text in texts.items()})
        digest.update(repr((_rounded((grid.origin, grid.tile_size)), ranks)).encode())
        for column, row, cells in grid.cells.strips():
            if any(ranked := array("I", map(by_number.__getitem__, cells))):
                digest.update(f"{column},{row}".encode() + ranked.tobytes())
    digest.update(repr([*map(_shape, level.shapes)]).encode())
    for entity in level.entities:
        if entity.kind not in NEVER_HASHED:
            facts = entity.kind, _rounded(entity.outline), _rounded(entity.path), _values(entity)
            digest.update(repr(facts).encode())
    if level.rooms:
        digest.update(repr([_rounded((f[:2], f[2:])) for f in level.rooms.frames]).encode())
    if level.variables:
        digest.update(repr(sorted((k, *v) for k, v in level.variables.items())).encode())
    return digest.hexdigest()[:16]


def _values(entity: EntityDef) -> list[tuple[str, Value]]:
    kind = KINDS[entity.kind]
    defaults = {name: each.default for name, each in properties_of(kind).items()}
    values = defaults | dict(entity.properties)
    return sorted(
        (name, value)
        for name, value in values.items()
        if name not in kind.cosmetic
        if name in ALWAYS_HASHED.get(entity.kind, ()) or value != defaults.get(name)
    )


def _shape(shape: Shape) -> tuple[str, Outline]:
    return shape.material, _rounded(shape.outline)


def _rounded(points: Outline) -> Outline:
    return tuple((round(x, 6) + 0.0, round(y, 6) + 0.0) for x, y in points)
