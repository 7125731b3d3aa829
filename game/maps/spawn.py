"""Where play starts."""

from collections.abc import Callable, Iterator
from itertools import islice

from game.config.schema import TILE
from game.maps.cell_boxes import painted_boxes
from game.maps.findings import Findings, cell_place
from game.maps.model import Map, MapObject, ObjectLayer, TileLayer
from game.maps.plain_rules import kind_of, words
from game.maps.roles import Legend, Marker, Piece, Role, point_object
from game.sim.footing import standing_spots
from game.sim.physics.geometry import Box, Point
from game.sim.stage import Stage

START_WORDS = "player", "hero", "start", "spawn"  # the surest first
FARTHEST_SHIFT = 3  # tiles
MAX_STRETCHES = 5000  # of terrain searched for standing room, so that a hopeless map fails fast


def find_marker(tiled: Map, legend: Legend, findings: Findings) -> Marker | None:
    """What the user calls a spawn, else an object of that class, else a word for the player."""
    for piece, role in legend.roles.items():
        if role.kind == "spawn" and role.is_told:
            return marker_at(tiled, piece)
    layers = [layer for layer in tiled.layers if isinstance(layer, ObjectLayer)]
    markers = [
        Marker(layer, each)
        for layer in layers
        for each in layer.objects
        if legend.roles.get(Piece(layer, each), Role("spawn")).kind == "spawn"
    ]
    spawns = [marker for marker in markers if words(marker.map_object.class_name) == ("spawn",)]
    # Another map of a world may have its own, for trying that room alone.
    for extra in (each for each in spawns[1:] if each.layer.map_name == spawns[0].layer.map_name):
        findings.warnings.append(
            f"{extra.place}: is not used, since object {spawns[0].map_object.id} is "
            "the spawn. Delete one of them."
        )
    by_word = (
        marker
        for word in START_WORDS
        for marker in markers
        if word in words(marker.map_object.class_name) + words(marker.map_object.name)
        and kind_of(marker.map_object) in (None, "spawn")
    )
    return spawns[0] if spawns else next(by_word, None)


def marker_at(tiled: Map, piece: Piece, keeps_picture: bool = False) -> Marker:
    """At an object, or at the first cell that holds a tile. The hero replaces its picture."""
    marker = next(markers_at(tiled, piece))
    return Marker(piece.layer, point_object(marker.feet), marker.place) if keeps_picture else marker


def markers_at(tiled: Map, piece: Piece) -> Iterator[Marker]:
    layer, source = piece.layer, piece.source
    if isinstance(source, MapObject):
        yield Marker(layer, source)
    elif isinstance(layer, TileLayer):
        (width, height), (x0, y0) = tiled.map_of(layer).tile_size, layer.offset
        for column, row, *_ in painted_boxes(layer.cells, {piece.number}, {}):
            feet = x0 + (column + 0.5) * width, y0 + (row + 1) * height
            yield Marker(layer, point_object(feet), cell_place(layer, column, row))


def with_room(stage: Stage, marker: Marker, findings: Findings) -> Point | None:
    """Another game's hero may be smaller, or be placed by his middle. None if there is no room."""
    tile, bottom = TILE * stage.config.scale, stage.level.bounds.bottom
    for tiles in 1, FARTHEST_SHIFT:
        place = stage.room_near(*marker.feet, tiles * tile)
        if place and place[1] <= bottom:
            if tiles > 1:
                findings.warnings.append(f"{marker.place}: has no room, so play starts near it.")
            return place
    findings.warnings.append(
        f"{marker.place}: is not the start, since the hero does not fit there."
    )
    return None


def checked_start(
    stage: Stage,
    wanted: Point | None,
    place: str | None,
    findings: Findings,
    is_in_play: Callable[[Point], bool],
    origin: Point = (0, 0),
) -> Point | None:
    """A message counts from `origin`."""
    level = stage.level
    painted = (shape for grid in level.grids for shapes in grid.shapes.values() for shape in shapes)
    blocking = any(entity.blocks for entity in stage.entities.values())
    if not blocking and all(shape.material == "hazard" for shape in (*painted, *level.shapes)):
        findings.errors.append(
            'nothing is solid. Paint the ground on a tile layer named "solid", '
            "or pass --solid LAYER."
        )
        return wanted
    if wanted is None:
        spawn = _leftmost_footing(stage, is_in_play) or _leftmost_footing(stage, lambda _: True)
        advice = 'Add a point object of class "spawn", or pass --spawn X,Y.'
        if spawn:
            findings.warnings.append(f"there is no spawn, so the start is guessed. {advice}")
        else:
            findings.errors.append(f"there is no spawn, and no safe place to stand. {advice}")
        return spawn
    spawn = stage.room_near(*wanted)
    at = f"{wanted[0] - origin[0]:.10g},{wanted[1] - origin[1]:.10g}"
    inside = level.bounds.left <= wanted[0] <= level.bounds.right
    if spawn and spawn[1] <= level.bottom_at(*spawn):
        return spawn
    cause = "inside something solid" if inside and wanted[1] <= level.bottom_at(*wanted) else None
    findings.errors.append(
        f"{place}: the spawn at {at} is {cause or 'outside the map'}. Move it to open space."
    )
    return None


def _leftmost_footing(stage: Stage, is_in_play: Callable[[Point], bool]) -> Point | None:
    """The leftmost place in the map where the body can stand unhurt; of several, the highest."""
    best = None
    for stretch in islice(sorted(_stretches(stage)), MAX_STRETCHES):
        if best and stretch.left > best[0]:
            break
        for place in sorted(_footings(stage, stretch)):
            if (best is None or place < best) and is_in_play(place) and _safe(stage, *place):
                best = place
    return best


def _stretches(stage: Stage) -> Iterator[Box]:
    for grid in stage.level.grids:
        width, height = grid.tile_size
        for column, row, cells in grid.cells.strips():
            box = Box(
                column * width, row * height, (column + len(cells)) * width, (row + 1) * height
            )
            yield box.moved(*grid.origin)
    yield from (Box.around(shape.outline) for shape in stage.level.shapes)


def _footings(stage: Stage, stretch: Box) -> Iterator[Point]:
    width = stage.config.body.width
    area = stretch._replace(left=max(stretch.left, stage.level.bounds.left + width / 2))
    return standing_spots(stage.terrain.within(stretch).walls, area, width)


def _safe(stage: Stage, x: float, y: float) -> bool:
    body, bounds = stage.config.body, stage.level.bounds
    hazards = stage.terrain.near(x, y).hazards
    return (
        bounds.top + body.height <= y <= bounds.bottom
        and not stage.terrain.blocked(x, y)
        and stage.room_near(x, y) == (x, y)
        and not any(hazard.contains(x, y) for hazard in hazards)
    )
