"""Finds the entities that are in view, and has each drawn."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cache

from pygame import Surface

from game.art import skin, sprites
from game.art.animation import CENTRE, Sheet
from game.config.schema import STEPS_PER_SECOND
from game.loading.loader import LoadedLevel
from game.maps.level_builder import Source
from game.maps.model import MapObject, ObjectLayer
from game.maps.plain_rules import kind_of
from game.sim.entities.entity import Entity
from game.sim.entities.inspection import overrides
from game.sim.physics.geometry import Box, shifted
from game.sim.physics.motion import lengthdir_x
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.objects.bare_terrain import stretched_spikes, terrain_fills, wants_sprite
from game.view.objects.brush import Brush, tile_art
from game.view.objects.fills import tile
from game.view.scenery.time_slicing import SPARE_BUDGET, work_for

OVERHANG = 176  # px at scale 1 by which a sprite may reach beyond its entity's box
FADING_STEPS = 60  # of a loose ring
RECOIL = (6, 8, 8, 6, 5, 4, 2, 1)  # screen pixels, in each step after a hit
WHITE_STEPS = 5  # of those
RUBBLE = "debris", "pebble", "clod"  # the particles that a block breaks into


def replaced_objects(loaded: LoadedLevel) -> list[MapObject]:
    """The objects that are drawn here or as the hero, so not as scenery."""
    layers = [layer for layer in loaded.map.layers if isinstance(layer, ObjectLayer)]
    renamed = {piece.source for piece, role in loaded.legend.roles.items() if role.kind != "spawn"}
    objects = (each for layer in layers for each in layer.objects if each not in renamed)
    spawns = [each for each in objects if kind_of(each) == "spawn"]
    live = [source.map_object for source in loaded.contents.sources.values()]
    start = loaded.marker and loaded.marker.map_object
    return [each for each in (*live, *spawns, start, *stretched_spikes(loaded)) if each]


class EntityView:
    def __init__(self, loaded: LoadedLevel, left_out: Container[int] = ()) -> None:
        self._left_out = left_out
        self._stage, self._sources = loaded.stage, loaded.contents.sources
        self._terrain = terrain_fills(loaded)
        self._wants_sprite = cache(wants_sprite)
        # Of each kind, the one that was last met, or else the map's first.
        self._latest = {each.kind: each for each in reversed(list(self._stage.entities.values()))}
        self._tiles: dict[int, Sheet] = {}
        self._headings: dict[int, tuple[float, bool]] = {}  # where each was, and if it faced left
        self._listed_area = Box(0, 0, -1, -1)
        self._near: list[tuple[Entity, Box]] = []  # back to front, each with all that it can cover
        self._shown: list[Entity] = []  # in the latest frame
        self._painting: Iterator[object] = iter(())

    def draw(self, brush: Brush, calm: bool = False) -> None:
        world, area = brush.world, brush.seen
        if not self._listed_area.contains(area):
            self._list_near(area.padded(area.width / 4, area.height / 4))
            ahead = area.padded(area.width / 2, area.height / 2)
            soon = self._stage.entities_within(ahead)
            self._painting = (piece for each in soon for piece in brush.paint_ahead(each, ahead))
        for fill in self._terrain:
            fill.draw(brush.onto, brush.view.origin(0, 0), brush.pixel, brush.view.lens)
        left, top, right, bottom = area
        self._shown = [
            entity
            for entity, (x0, y0, x1, y1) in self._with_strays(world)
            if x0 <= right and left <= x1 and y0 <= bottom and top <= y1
            if not world.is_removed(entity)
        ]
        for entity in self._shown:
            steps = brush.of(entity).steps_since("hit")
            if steps is None or not 0 <= steps < len(RECOIL):
                self._draw_body(brush, entity)
            else:
                away = -1 if brush.box.centre[0] < world.player.x else 1
                room = brush.box.padded(OVERHANG * brush.scale, OVERHANG * brush.scale)
                with brush.struck(room, away * RECOIL[steps], steps < WHITE_STEPS and not calm):
                    self._draw_body(brush, entity)
            entity.draw_parts(brush, world)
        if world.loose_rings:
            self._draw_loose_rings(brush)

    def _with_strays(self, world: World) -> list[tuple[Entity, Box]]:
        """Those that were listed, and those that have been moved or spawned."""
        moved, spare = world.strays.filed, OVERHANG * self._stage.config.scale
        if not (moved or world.spawned.by_id):
            return self._near
        placed = (each.entity for id, each in moved.items() if self._is_drawn(id))
        near = [pair for pair in self._near if pair[0].id not in moved]
        for entity in (*placed, *world.spawned.by_id.values()):
            near.append((entity, world.box_of(entity).padded(spare, spare)))
        return sorted(near, key=lambda pair: pair[0].draw_order)

    def _is_drawn(self, id: int) -> bool:
        return id in self._sources and id not in self._left_out and is_drawn(self._sources[id])

    def _draw_loose_rings(self, brush: Brush) -> None:
        """They blink before they vanish."""
        tuning, own = self._stage.config.rings, self.tiles_by_kind().get("ring")
        if own is None and sprites.is_own("ring"):
            own = sprites.find("ring")
        for motion, age in brush.world.loose_rings:
            if age < tuning.life_steps - FADING_STEPS or age // 4 % 2:
                centre = motion.x, motion.y - tuning.size / 2
                if own:
                    brush.frame(own, own.plain.after(age), centre)
                else:
                    brush.sprite("ring", centre, age // 2)

    def paint_ahead(self) -> None:
        """After drawing: a little work on the pictures of those that are nearly in view."""
        work_for(SPARE_BUDGET, self._painting)

    def warm_cache(self, onto: Surface, world: World, zoom: float) -> Iterator[object]:
        """Draw one entity after another, which plots its way and paints its fill."""
        for entity in self._stage.entities.values():
            if (entity.blocks or entity.moves or entity.sets_rules) and self._is_drawn(entity.id):
                corner = Viewpoint(zoom).to_screen(*world.box_of(entity)[:2])
                brush = Brush(onto, Viewpoint(zoom, *corner), world, {})
                self._draw_body(brush.of(entity), entity)
                yield entity
        for fill in self._terrain:
            yield from fill.paint_ahead(Brush(onto, Viewpoint(zoom), world, {}).pixel)

    def draw_in_front(self, brush: Brush) -> None:
        """What covers the hero. A game's own picture of a place has none of our ripples."""
        for entity in self._shown:
            if _has_front(type(entity)) and not (entity.affords and sheet_of(entity)):  # type: ignore[arg-type]
                entity.draw_in_front(brush.of(entity), brush.world)

    def _draw_body(self, brush: Brush, entity: Entity) -> None:
        source, world = self._sources.get(entity.id), brush.world
        if source and not self._wants_sprite(source.tile):
            if not entity.blocks or entity.is_solid(world):
                # A tile is drawn as it was placed, facing the entity's `direction`.
                was_mirrored = lengthdir_x(1, getattr(entity, "direction", 0)) < 0
                is_turned = entity.is_mirrored(world) not in (None, was_mirrored)
                brush.tile(entity, source, brush.box, is_turned)
        elif sheet := sheet_of(entity):
            self._draw_sheet(brush, entity, sheet)
        else:
            entity.draw(brush, world)

    def _draw_sheet(self, brush: Brush, entity: Entity, sheet: Sheet) -> None:
        """A game's sprite that is named after the entity's class."""
        frame, view, box = _frame(brush, entity, sheet), brush.view, brush.box
        if frame is None:
            return
        if entity.blocks or entity.affords or (entity.sets_rules and not entity.pickup):
            outline = shifted(entity.outline, box.left - entity.box.left, box.top - entity.box.top)
            corners = tuple(view.to_screen(*corner) for corner in outline)
            tile(brush.onto, sprites.scaled(frame, view.base_zoom), corners, view.lens)
            return
        direction, aim = getattr(entity, "direction", 0), entity.sprite_points
        feet, mirrored = box.feet, lengthdir_x(1, direction) < 0
        if aim is None:
            said = entity.is_mirrored(brush.world)
            mirrored = self._faces_left(entity, box, mirrored) if said is None else said
        elif turn := ((180 - direction if mirrored else direction) - aim) % 360:
            frame = sprites.turned(frame, turn)
            feet = box.centre[0], box.centre[1] + frame.height / 2
        brush.frame(sheet, frame, feet, mirrored)

    def _faces_left(self, entity: Entity, box: Box, at_first: bool) -> bool:
        """The way that it last moved, which needs no help from its kind."""
        before, left = self._headings.get(entity.id, (box.left, at_first))
        left = left if box.left == before else box.left < before
        self._headings[entity.id] = box.left, left
        return left

    def _tile_of(self, entity: Entity) -> Sheet | None:
        source = self._sources.get(entity.id)
        is_new = source and entity.id not in self._tiles and not self._wants_sprite(source.tile)
        if source and is_new and (found := tile_art(source, 1, 0)):
            self._tiles[entity.id] = Sheet.still(found[0], CENTRE)
        return self._tiles.get(entity.id)

    def tiles_by_kind(self) -> dict[str, Sheet]:
        """The tiles that stand for their kinds in the HUD, and when they are scattered."""
        tiles = {kind: self._tile_of(entity) for kind, entity in self._latest.items()}
        return {kind: sheet for kind, sheet in tiles.items() if sheet}

    def particles(self, entity: Entity) -> dict[str, Sheet]:
        """What stands in for the particles that would show a piece of our art."""
        sheet, self._latest[entity.kind] = self._tile_of(entity) or sheet_of(entity), entity
        if sheet is None:
            return {}
        first, beaten = sheet.frame(0), sheet.nearest("beaten")
        fallen = replace(sheet, plain=beaten, anchor=CENTRE)
        if beaten is sheet.plain:
            fallen = Sheet.still(sprites.turned(first, upside_down=True), CENTRE)
        side = max(1, min(*first.size, 48) // 3)
        piece = first.subsurface((first.width - side) // 2, (first.height - side) // 2, side, side)
        pieces = dict.fromkeys(RUBBLE, Sheet.still(piece, CENTRE))
        return {f"{entity.kind}_beaten": fallen, **pieces}

    def _list_near(self, area: Box) -> None:
        """Culling: list what may show in this area. The list serves until the view leaves it."""
        stage, spare = self._stage, OVERHANG * self._stage.config.scale
        near = stage.entities_within(area.padded(spare, spare))
        self._listed_area = area
        self._near = [
            (entity, stage.extent_of(entity).padded(spare, spare))
            for entity in sorted(near, key=lambda entity: entity.draw_order)
            if self._is_drawn(entity.id)
        ]


def sheet_of(entity: Entity) -> Sheet | None:
    return None if entity.is_line else skin.games_sheet(entity.kind)


def _frame(brush: Brush, entity: Entity, sheet: Sheet) -> Surface | None:
    """None for a block that is not there at present, and has no pose for that."""
    world = brush.world
    for event in entity.events:
        steps, once = brush.steps_since(event), sheet.tagged(event)
        if once and steps is not None and steps * 1000 / STEPS_PER_SECOND < once.length:
            return once.after(steps)
    if entity.blocks and not entity.is_solid(world):
        return sheet.poses["open"].after(world.steps) if "open" in sheet.poses else None
    tag = entity.sprite_tag(world)
    return ((tag and sheet.tagged(tag)) or sheet.plain).after(world.steps)


@cache
def _has_front(kind: type[Entity]) -> bool:
    return overrides(kind, Entity, "draw_in_front")


def draw_entities(
    onto: Surface, loaded: LoadedLevel, corner: tuple[int, int], zoom: float = 1
) -> None:
    """Those with no tile to show, as at step 0. `corner` is the top left, in zoomed pixels."""
    tiled = {
        id
        for id, source in loaded.contents.sources.items()
        if source.tile and not (source.map_object is None and loaded.stage.entities[id].merges)
    }
    view = EntityView(loaded, left_out=tiled)
    brush = Brush(onto, Viewpoint(zoom, *corner), World(loaded.stage), {})
    view.draw(brush)
    view.draw_in_front(brush)


def is_drawn(source: Source) -> bool:
    return is_visible(source) and not source.is_scenery


def is_visible(source: Source) -> bool:
    is_hidden = not source.layer.visible or (source.map_object and not source.map_object.visible)
    return source.is_shown or not is_hidden
