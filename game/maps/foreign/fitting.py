"""Gives a piece the shape, the path and the properties that its new kind needs."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import pygame

from game.config.schema import TILE
from game.maps.findings import Findings, layer_place, object_place
from game.maps.foreign import vocabulary
from game.maps.foreign.clues import has_word, kind_in, layer_says, leads_to_another_map
from game.maps.foreign.vocabulary import DOOR, LEDGE, MOVER, TELEPORT
from game.maps.model import Map, MapObject, Properties, Tile
from game.maps.name_overrides import layer_names, own_names
from game.maps.plain_rules import MATERIALS, plain_kind, words
from game.maps.roles import SCENERY, Legend, Piece, Role, all_pieces
from game.sim.entities import KINDS
from game.sim.physics.geometry import Box, Outline, Point, convex_hull, distance, shifted

LINE_DEPTH = 1 / 8  # tiles: how thick a polyline is made
WIDEST_ENEMY = 2  # tiles: a wider box marks where it patrols

Targets = Mapping[object, MapObject]  # by id and by name


def fit_roles(tiled: Map, legend: Legend, findings: Findings) -> None:
    by_map = {each.name: _targets(each) for each in tiled.maps}  # since ids repeat in a world
    # A game that calls its walls "platform" means nothing but ground by the word.
    walls = {
        (piece.layer, role.clue)
        for piece, role in legend.roles.items()
        if role.kind == LEDGE and _is_wall(tiled, piece)
    }
    for piece, role in legend.roles.items():
        layer, source = piece.layer, piece.source
        part, targets = tiled.map_of(layer), by_map[layer.map_name]
        if isinstance(source, Tile):
            fitted = _fitted_tile(part, piece, source, role)
        elif role.kind in (SCENERY, "spawn"):
            continue
        else:
            fitted = _fitted_object(part, source, role, targets)
            if fitted.kind == "one_way" and (layer, role.clue) in walls:
                fitted = fitted._replace(kind="solid")
            if fitted.path:
                links = f"{vocabulary.DESTINATION_WORDS} {vocabulary.PATH_WORDS}"
                legend.linked.update(_linked(source, targets, links))
        legend.roles[piece] = fitted
        if role.kind == MOVER and not fitted.path:
            _warn_that_it_is_still(piece, findings)


def _targets(tiled: Map) -> Targets:
    objects = [piece.source for piece in all_pieces(tiled) if isinstance(piece.source, MapObject)]
    return {key: each for each in objects for key in (each.id, each.name) if key}


def _is_wall(tiled: Map, piece: Piece) -> bool:
    if not isinstance(piece.source, MapObject) or not piece.source.collision:
        return False
    box = Box.around(piece.source.points)
    return layer_says(piece.layer, "wall") or box.height > max(box.width, tiled.tile_size[1])


def _warn_that_it_is_still(piece: Piece, findings: Findings) -> None:
    layer, source, _ = piece
    place = object_place(layer, source) if isinstance(source, MapObject) else layer_place(layer)
    warning = (
        f"{place}: will not move, since Skid cannot tell where it goes. A moving platform is an "
        "object whose property path picks a polyline."
    )
    if isinstance(source, MapObject) or warning not in findings.warnings:
        findings.warnings.append(warning)


def _fitted_tile(tiled: Map, piece: Piece, tile: Tile, role: Role) -> Role:
    if role.kind in MATERIALS:
        return role._replace(outlines=tile_outlines(tiled, piece, tile, role.kind))
    if role.kind == MOVER:
        return role._replace(kind="one_way")  # a painted tile has no path to move along
    return role if role.is_told else role._replace(properties={})


def _fitted_object(tiled: Map, source: MapObject, role: Role, targets: Targets) -> Role:
    box, (_, tile) = Box.around(source.points), tiled.tile_size
    if role.kind in (DOOR, TELEPORT) and (place := _destination(source, targets)):
        return role._replace(kind=TELEPORT, path=(place,), properties={})
    if role.kind in (LEDGE, MOVER):
        if moving := _moving(tiled, source, role._replace(kind=MOVER), targets):
            return moving
        is_thin = box.height <= tile or source.form == "polyline"
        role = role._replace(kind="one_way" if is_thin else "solid")
    if role.kind in MATERIALS:
        return role._replace(outlines=object_outlines(tiled, source, role.kind))
    if role.kind not in KINDS or role.kind == plain_kind(source):
        return role
    if source.form == "polyline" and not (role.is_told or KINDS[role.kind].affords):
        return Role(SCENERY)  # an "enemy" line is where one walks
    if KINDS[role.kind].harmful and not source.tile and box.width > WIDEST_ENEMY * tile:
        role = role._replace(outlines=((box.feet,),))
    # Another game's `speed` is in its own units.
    return role if role.is_told else role._replace(properties={})


# Terrain.


def object_outlines(tiled: Map, source: MapObject, material: str) -> tuple[Outline, ...]:
    """Also for a line, and for a hazard that is only a point."""
    if source.collision:
        return source.collision
    box = Box.around(source.points)
    if box.width or box.height:
        line = source.points if source.form == "polyline" else (box[:2], box[2:])
        return tuple(_along(line, tiled.tile_size[1] * LINE_DEPTH))
    return (Box.standing(*box.feet, *tiled.tile_size).corners(),) if material == "hazard" else ()


def _along(line: Outline, depth: float) -> Iterator[Outline]:
    """A closed line is a polygon. An open one is a thin slab under each of its stretches."""
    if len(line) > 3 and distance(line[0], line[-1]) <= depth:
        yield line[:-1]
        return
    for start, end in pairwise(line):
        is_upright = abs(end[0] - start[0]) < abs(end[1] - start[1]) / 4
        thickness = (depth / 4, 0) if is_upright else (0, depth)
        if start != end:
            yield convex_hull([start, end, *shifted((start, end), *thickness)])


def tile_outlines(tiled: Map, piece: Piece, tile: Tile, material: str) -> tuple[Outline, ...]:
    """Empty where the plain rule will do: its collision shapes, else its whole cell."""
    if tile.collision:
        return ()
    width, height = tiled.tile_size
    if tile.lines:
        return tuple(each for line in tile.lines for each in _along(line, height * LINE_DEPTH))
    if material == "hazard":  # spikes seldom fill their cell
        drawn = tile.frames[0].picture.get_bounding_rect()
        box = Box(drawn.left, drawn.top, drawn.right, drawn.bottom).moved(*tile.offset)
        return (box.corners(),) if drawn else ()
    heights = _slope_heights(piece, tile, height)
    if not heights or not any(heights):
        return ()
    left, right = (height - min(max(each, 0), height) for each in heights)
    return (convex_hull([(0, left), (width, right), (width, height), (0, height)]),)


def _slope_heights(piece: Piece, tile: Tile, height: float) -> Point | None:
    """At the left and the right. A tile that only says "slope" is measured from its picture."""
    numbers = _numbers(tile.properties)
    for left_key, right_key, upwards in vocabulary.SLOPE_PROPERTIES:
        pair = [n for key in (left_key, right_key) for name, n in numbers if name.endswith(key)]
        if len(pair) == 2:
            left, right = pair if upwards else (height - each for each in pair)
            drawn_left, drawn_right = _drawn_heights(tile, height)
            is_flipped = (drawn_right - drawn_left) * (right - left) < 0
            return (right, left) if is_flipped else (left, right)
    flags = [key for key, value in tile.properties.items() if value not in (False, "false")]
    names = *own_names(tile), *layer_names(piece.layer), *flags
    is_slope = any(has_word(name, vocabulary.SLOPE_WORDS) for name in names)
    return _drawn_heights(tile, height) if is_slope else None


def _drawn_heights(tile: Tile, height: float) -> Point:
    """To the nearest quarter of the cell, so that neighbours meet."""
    picture = tile.frames[0].picture
    columns = (picture.subsurface(x, 0, 1, picture.height) for x in (0, picture.width - 1))
    left, right = (pygame.mask.from_surface(each).count() / picture.height for each in columns)
    return round(left * 4) * height / 4, round(right * 4) * height / 4


def _numbers(properties: Properties) -> list[tuple[str, float]]:
    """Those that are numbers, whatever their type, by their names as one word."""
    found = []
    for key, value in properties.items():
        try:
            number = float(str(value))
        except ValueError:
            continue
        if abs(number) < 1e6:
            found.append(("".join(words(key)), number))
    return found


# What moves, and what leads elsewhere.


def _linked(source: MapObject, targets: Targets, row: str) -> Iterator[MapObject]:
    for key, value in source.properties.items():
        if has_word(key, row) and type(value) in (int, str):
            target = targets.get(value)
            if target and target is not source:
                yield target


def _destination(source: MapObject, targets: Targets) -> Point | None:
    # A door into another map also names the door at which the player arrives there.
    leaves = leads_to_another_map(source)
    target = None if leaves else next(_linked(source, targets, vocabulary.DESTINATION_WORDS), None)
    return Box.around(target.points).feet if target else None


def _moving(tiled: Map, source: MapObject, role: Role, targets: Targets) -> Role | None:
    """A platform that has a way to go: its own line, a linked one, or bounds."""
    lines = (each for each in _linked(source, targets, vocabulary.PATH_WORDS) if not each.tile)
    linked = next((each for each in lines if each.form in ("polyline", "polygon")), None)
    properties = source.properties if role.is_told else {}
    if source.form == "polyline" and kind_in(role.clue) != LEDGE:
        role, path = role._replace(outlines=(source.points[:1],)), source.points
    elif linked:
        path = (*linked.points, linked.points[0]) if linked.form == "polygon" else linked.points
    else:
        path, speed = _between_bounds(tiled, source)
        properties = {"speed": min(speed * TILE / tiled.tile_size[1], TILE)}
    if len(set(path)) < 2:
        return None
    return role._replace(path=path, properties={"one_way": True, **properties})


def _between_bounds(tiled: Map, source: MapObject) -> tuple[Outline, float]:
    """As in the Arcade library: `change_x` px a step, between `boundary_left` and `boundary_right`.

    Returns the round trip and the speed. Its y counts up from the bottom of the map.
    """
    given = dict(_numbers(source.properties))
    box, floor = Box.around(source.points), tiled.bounds[3]
    dx, dy = given.get("changex", 0), -given.get("changey", 0)
    if dx and {"boundaryleft", "boundaryright"} <= given.keys():
        ends = (given["boundaryleft"] - box.left, 0.0), (given["boundaryright"] - box.right, 0.0)
    elif dy and {"boundarytop", "boundarybottom"} <= given.keys():
        top, bottom = floor - given["boundarytop"], floor - given["boundarybottom"]
        dx, ends = 0, ((0.0, top - box.top), (0.0, bottom - box.bottom))
    else:
        return (), 0
    second, first = ends if (dx or dy) > 0 else ends[::-1]
    return shifted(((0, 0), first, second, (0, 0)), *box.feet), abs(dx or dy)
