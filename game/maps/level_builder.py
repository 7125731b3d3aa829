"""What each tile and object of a map is to the game: terrain, an entity, or only scenery."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple, cast

from game.errors import nearest
from game.maps import entities, ice
from game.maps.cell_boxes import painted_boxes
from game.maps.findings import Findings, cell_place, layer_place, object_place
from game.maps.model import Layer, Map, MapObject, ObjectLayer, Properties, Tile, TileLayer
from game.maps.plain_rules import (
    GOAL,
    MATERIALS,
    ROOM,
    ZONE,
    bool_property,
    class_names,
    is_dressing_mark,
    kind_of,
    layer_kind,
    painted_kind,
    spelt_kind,
)
from game.maps.roles import SCENERY, Legend, Piece, Role, point_object
from game.sim.entities import KINDS
from game.sim.level import EntityDef
from game.sim.physics.geometry import Box, Outline, Point, convex_pieces, shifted
from game.sim.physics.shapes import Material, Shape, TileGrid

MAX_PAINTED_ENTITIES = 100_000
SKETCH_TILESET = "sketch"


class Source(NamedTuple):
    """Where in the map an entity came from."""

    layer: Layer
    place: str
    tile: Tile | None
    map_object: MapObject | None = None
    corner: Point = (0, 0)  # the top left of its cell, if it is painted on a tile layer
    is_scenery: bool = False  # its tiles are drawn with the rest of their layer
    is_shown: bool = False  # even if it is hidden in Tiled, as another game's markers often are


def _id_base(part: Map) -> int:
    """Added to a map's ids in a world. Saves go by id, so it follows from the map's name alone."""
    if not part.name:
        return 0
    return -(int.from_bytes(sha256(part.name.encode()).digest()[:6], "big") + 1) << 80


class MapContents:
    def __init__(self, tiled: Map, legend: Legend, findings: Findings) -> None:
        self.grids: dict[TileLayer, TileGrid] = {}
        self.shapes: list[Shape] = []
        self.entities: list[EntityDef] = []
        self.sources: dict[int, Source] = {}  # by the entity's id
        self.live_tiles: set[tuple[TileLayer, int]] = set()  # not drawn with their layer
        self.bare_terrain: list[Shape] = []  # visible terrain objects that have no tile to show
        self.terrain_objects: dict[MapObject, Material] = {}
        self.overlays: set[str] = set()  # a world's maps that only decorate an earlier one
        self._legend, self._findings = legend, findings
        self._pieces = lru_cache(maxsize=256)(convex_pieces)  # many tiles have one shape

        object_layers = [layer for layer in tiled.layers if isinstance(layer, ObjectLayer)]
        self._targets = entities.LinkTargets(tiled)
        paths = [self._path_of(layer, each) for layer in object_layers for each in layer.objects]
        markers = {legend.marker and legend.marker.map_object, *paths}
        solid = set(legend.solid)
        for part in tiled.maps:
            self._map, self._id_base = part, _id_base(part)
            self._spare_ids = count(self._id_base - 1, -1)
            if tiled.parts:
                self._add_room(tiled, has_ground=not solid.isdisjoint(part.layers))
            for layer in part.layers:
                if isinstance(layer, TileLayer):
                    self._add_tiles(layer, layer in solid)
                elif isinstance(layer, ObjectLayer):
                    for each in layer.objects:
                        if each not in markers:
                            self._add_object(layer, each, layer in solid)
        if legend.goal:
            self._add_unplaced(GOAL, (legend.goal,), "--goal")

    def _add_room(self, world: Map, has_ground: bool) -> None:
        frame = self._map.frame
        lowest = next(each for each in world.parts_within(frame) if each.frame.contains(frame))
        if lowest is not self._map and not has_ground:
            self.overlays.add(self._map.name)
        elif KINDS[ROOM].holds_camera:  # a game's own kind of that name may be anything
            self._add_unplaced(ROOM, frame.corners(), self._map.name)

    def _add_unplaced(self, kind: str, outline: Outline, place: str) -> None:
        """An entity that is in no layer of the map."""
        layer = ObjectLayer("", "", {}, (), (0, 0), 1, True, (255,) * 4, (1, 1), (), False)
        number = next(self._spare_ids)
        self.entities.append(EntityDef(number, kind, outline))
        self.sources[number] = Source(layer, place, None, point_object(outline[0], kind))

    def leave_out(self, ids: Collection[int]) -> None:
        self.entities = [each for each in self.entities if each.id not in ids]
        self.sources = {id: source for id, source in self.sources.items() if id not in ids}

    def _path_of(self, layer: Layer, source: MapObject) -> MapObject | None:
        role = self._legend.roles.get(Piece(layer, source))
        kind = KINDS.get(role.kind if role and not role.clue else kind_of(source) or "")
        link = kind.link if kind else None
        target = link and next(iter(self._targets.find(layer, source, link).values()), None)
        self._legend.linked.update([target] if target else [])
        return target if link and link.is_path else None

    def _add_tiles(self, layer: TileLayer, solid: bool) -> None:
        by_layer = layer_kind(layer)
        is_in_play = solid or by_layer or (layer.visible and layer.parallax == (1, 1))
        whole_cell = Box(0, 0, *self._map.tile_size).corners()
        shapes, live = {}, {}
        for number in sorted(layer.cells.numbers()):
            tile = self._map.tiles[number]
            role = self._legend.roles.get(Piece(layer, tile, number))
            if not (role or is_in_play):
                continue
            if self._only_dresses(tile, role):
                continue
            role = role or Role(painted_kind(tile) or by_layer or ("solid" if solid else SCENERY))
            outlines = role.outlines or tile.collision or (whole_cell,)
            if role.kind in KINDS:
                live[number] = role
            elif made := self._terrain(role, outlines, tile.properties):
                shapes[number] = tuple(made)
            if role.kind == "spawn" or layer in self._legend.masks:
                self.live_tiles.add((layer, number))
            if tile.class_name and not (role.clue or painted_kind(tile)):
                place = f'{layer_place(layer)}, tile {tile.id} of tileset "{tile.tileset}"'
                self._doubt_class(tile.class_name, place)
        decorative = (
            self._map.tiles[number] for number in layer.cells.numbers() - {*shapes, *live}
        )
        if is_in_play and any(
            tile.tileset == SKETCH_TILESET and not tile.class_name for tile in decorative
        ):
            self._findings.warnings.append(
                f"{layer_place(layer)}: has sketch blocks, but is not solid, so they neither block "
                'nor get a look. Paint them on the layer "solid".'
            )
        if shapes:
            self.grids[layer] = TileGrid(layer.cells, layer.offset, self._map.tile_size, shapes)
            for column, row, tile, placed in ice.painted_ice(self.grids[layer], self._map.tiles):
                self._add_ice(layer, cell_place(layer, column, row), tile, placed)
        if live:
            self._add_painted_entities(layer, live)

    def _add_painted_entities(self, layer: TileLayer, roles: dict[int, Role]) -> None:
        (width, height), (x0, y0) = self._map.tile_size, layer.offset
        depth = self._map.layers.index(layer) + 1
        kinds = {number: role.kind for number, role in roles.items()}
        merging = {number: kind for number, kind in kinds.items() if KINDS[kind].merges}
        # Another tileset's ladder or water stays part of the scenery, which draws it.
        as_scenery = {
            n for n in merging if not bool_property(self._map.tiles[n].properties, "sprite")
        }
        self.live_tiles.update((layer, number) for number in kinds.keys() - as_scenery)
        # A mask's tiles are no pictures, so Skid's own stand in. A wall of exits is one goal.
        is_mask = layer in self._legend.masks or (self._legend.is_foreign and not layer.visible)
        merging |= {n: kind for n, kind in kinds.items() if is_mask and kind == GOAL}
        for column, row, columns, rows, number in painted_boxes(layer.cells, kinds, merging):
            place, tile = cell_place(layer, column, row), self._map.tiles[number]
            if len(self.entities) >= MAX_PAINTED_ENTITIES:
                self._findings.errors.append(
                    f"{place}: too many things; the limit is {MAX_PAINTED_ENTITIES:,}. "
                    "Paint fewer, or rename the layer."
                )
                return
            corner = x0 + column * width, y0 + row * height
            box = Box(0, 0, *tile.frames[0].picture.size).moved(*tile.offset)
            if number in merging:
                box = Box(0, 0, columns * width, rows * height)
            given = tile.properties if (own := roles[number].properties) is None else own
            values = entities.read_properties(kinds[number], given, place, Findings())
            # An id made of its place stays the same when the map is edited elsewhere.
            cell_id = self._id_base - ((depth << 64) + (column << 32) + row)
            entity = EntityDef(cell_id, kinds[number], shifted(box.corners(), *corner), values)
            self.entities.append(entity)
            self.sources[entity.id] = Source(
                layer, place, None if is_mask else tile, None, corner, number in as_scenery, is_mask
            )

    def _add_object(self, layer: ObjectLayer, source: MapObject, solid: bool) -> None:
        place, kind = object_place(layer, source), kind_of(source)
        role = self._legend.roles.get(Piece(layer, source))
        if self._only_dresses(source, role):
            return
        if kind is None and not (role and role.clue):
            self._doubt_class(source.class_name, place)
        if role is None and kind is None and source.collision:
            role = Role(layer_kind(layer) or ("solid" if solid else SCENERY))
        elif role is None and kind and layer.parallax != (1, 1):
            self._findings.warnings.append(
                f"{place}: is only scenery, since its layer has parallax. Move it to another layer."
            )
            return
        role = role or Role(kind or SCENERY)
        if role.kind in KINDS:
            self._add_entity(layer, source, role, place)
        elif role.kind in MATERIALS:
            self._add_terrain(layer, source, role, place)

    def _only_dresses(self, source: Tile | MapObject, role: Role | None) -> bool:
        """Even on a solid layer. In a map with no look, a "BackWall" may well be a real wall."""
        has_look, is_overruled = self._map.properties.get("look"), role and role.is_told
        return bool(has_look and not is_overruled) and is_dressing_mark(source)

    def _add_entity(self, layer: ObjectLayer, source: MapObject, role: Role, place: str) -> None:
        number = self._id_base + source.id
        if source.id <= 0 or number in self.sources:
            number = next(self._spare_ids)
        fitted = source
        if role.properties is not None:
            fitted = replace(fitted, properties=role.properties)
        if role.outlines:
            fitted = replace(fitted, points=role.outlines[0], form="polygon")
        findings = self._findings.forgiving() if self._legend.is_foreign else self._findings
        link = KINDS[role.kind].link
        targets = self._targets.find(layer, fitted, link) if link else {}
        entity = entities.entity_def(number, role.kind, fitted, targets, place, findings)
        self.entities.append(entity._replace(path=role.path or entity.path))
        is_shown = self._legend.is_foreign and bool(role.clue)
        self.sources[number] = Source(
            layer, place, source.tile, source, is_scenery=bool(role.has_art), is_shown=is_shown
        )

    def _add_terrain(self, layer: ObjectLayer, source: MapObject, role: Role, place: str) -> None:
        outlines = role.outlines or source.collision
        made = self._terrain(role, outlines, source.properties)
        self.shapes += made
        if made:
            self.terrain_objects[source] = made[0].material
            self._add_ice(layer, place, source, made)
        wants_art = source.class_name or role.clue if role.has_art is None else not role.has_art
        if wants_art and source.visible and layer.visible and not source.tile:
            self.bare_terrain += made
        if not outlines and (kind_of(source) or role.is_told):
            self._findings.warnings.append(
                f"{place}: has no area, so it does nothing. Draw it as a box or a polygon."
            )

    def _add_ice(
        self, layer: Layer, place: str, source: Tile | MapObject, shapes: list[Shape]
    ) -> None:
        """Ice works by an invisible region above each shape, which sets its `run` keys."""
        if not (given := ice.run_keys(source)) or len(self.entities) >= MAX_PAINTED_ENTITIES:
            return
        values = entities.read_properties(ZONE, given, place, self._findings)
        for outline in ice.spaces_above(shapes, self._map.tile_size[1]):
            number = next(self._spare_ids)
            self.entities.append(EntityDef(number, ZONE, outline, values))
            self.sources[number] = Source(layer, place, None, is_scenery=True)

    def _terrain(self, role: Role, outlines: Collection[Outline], given: Properties) -> list[Shape]:
        never_blocks = False in (bool_property(given, "solid"), bool_property(given, "collides"))
        is_overruled = role.kind == "hazard" or bool(role.clue and not role.by_layer)
        if role.kind not in MATERIALS or (never_blocks and not is_overruled):
            return []
        material = cast(Material, role.kind)
        return [Shape(piece, material) for outline in outlines for piece in self._pieces(outline)]

    def _doubt_class(self, name: str, place: str) -> None:
        if name and not spelt_kind(name) and (meant := nearest(name, class_names())):
            self._findings.warnings.append(
                f'{place}: the class "{name}" is unknown. Did you mean "{meant}"?'
            )
