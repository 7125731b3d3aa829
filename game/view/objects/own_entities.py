"""Entities that have a game's own art: a sprite named after their class, or a tile."""

from collections.abc import Iterable, Mapping

from pygame import Surface, transform

from game.art import own_art, skin, sprites
from game.art.animation import Animation, Sheet
from game.config.schema import STEPS_PER_SECOND
from game.maps.level_builder import Source
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, shifted
from game.sim.physics.motion import lengthdir_x
from game.view.objects import own_fills
from game.view.objects.bare_terrain import wants_sprite
from game.view.objects.brush import Brush, milliseconds, tile_art

RUBBLE = "debris", "pebble", "clod"  # the particles that a block breaks into


def sheet_of(entity: Entity) -> Sheet | None:
    return None if entity.is_line else skin.current().sheets.get(entity.kind)


def is_own_place(entity: Entity) -> bool:
    """Whether the game has its own art for a place. Our overlay, such as ripples, is left out."""
    return bool(entity.affords and sheet_of(entity))


class OwnEntities:
    def __init__(self, entities: Iterable[Entity], sources: Mapping[int, Source]) -> None:
        self._sources = sources
        # Of each kind, the one that was last met, or else the map's first.
        self._latest = {entity.kind: entity for entity in reversed(list(entities))}
        self._tiles: dict[int, Sheet] = {}
        self._headings: dict[int, tuple[float, bool]] = {}  # where each was, and if it faced left

    def draw(self, brush: Brush, entity: Entity, sheet: Sheet, box: Box, aim: int | None) -> None:
        """`aim` is the direction that the art points in, for a kind that turns to its own."""
        frame, view = _frame(brush, entity, sheet), brush.view
        if frame is None:
            return
        if entity.blocks or entity.sets_rules or entity.affords:
            outline = shifted(entity.outline, box.left - entity.box.left, box.top - entity.box.top)
            own_fills.tile(brush.onto, frame, view.zoom, tuple(view.to_screen(*p) for p in outline))
            return
        direction = getattr(entity, "direction", 0)
        feet, mirrored = view.to_screen(*box.feet), lengthdir_x(1, direction) < 0
        if aim is None:
            said = entity.is_mirrored(brush.world)
            mirrored = self._faces_left(entity, box, mirrored) if said is None else said
        elif turn := ((180 - direction if mirrored else direction) - aim) % 360:
            frame = _turned(frame, turn)
            x, y = box.centre
            feet = view.to_screen(x, y + frame.height / 2)
        sprites.draw_own(brush.onto, frame, feet, view.zoom, mirrored=mirrored)

    def _faces_left(self, entity: Entity, box: Box, at_first: bool) -> bool:
        """The way that it last moved, which needs no help from its kind."""
        before, left = self._headings.get(entity.id, (box.left, at_first))
        left = left if box.left == before else box.left < before
        self._headings[entity.id] = box.left, left
        return left

    def art_of(self, entity: Entity) -> Sheet | None:
        """Its tile, else its class's sprite, in map pixels; or None if it is drawn as ours."""
        source = self._sources.get(entity.id)
        if source is None or wants_sprite(source.tile):
            return sheet_of(entity)
        if entity.id not in self._tiles and (found := tile_art(source, 1, 0)):
            self._tiles[entity.id] = Sheet(Animation([found[0]]))
        return self._tiles.get(entity.id)

    def art_by_kind(self) -> dict[str, Sheet]:
        """By kind, the art that stands for it in the HUD and when it is scattered."""
        arts = ((kind, self.art_of(entity)) for kind, entity in self._latest.items())
        return {**skin.current().sheets, **{kind: sheet for kind, sheet in arts if sheet}}

    def particles(self, entity: Entity) -> dict[str, Animation]:
        """What stands in for the particles that would show a piece of our art."""
        sheet, self._latest[entity.kind] = self.art_of(entity), entity
        if sheet is None:
            return {}
        first, beaten = sheet.plain.frames[0], sheet.nearest("beaten")
        if beaten is sheet.plain:
            beaten = Animation([own_art.scaled(first, 1, upturned=True)])
        side = max(1, min(*first.size, 48) // 3)
        piece = first.subsurface((first.width - side) // 2, (first.height - side) // 2, side, side)
        return {f"{entity.kind}_beaten": beaten, **dict.fromkeys(RUBBLE, Animation([piece]))}


def _frame(brush: Brush, entity: Entity, sheet: Sheet) -> Surface | None:
    """None for a block that is not there at present, and has no pose for that."""
    world = brush.world
    for event in entity.events:
        steps, once = brush.steps_since(event), sheet.poses.get(event)
        if once and steps is not None and (time := steps * 1000 / STEPS_PER_SECOND) < once.length:
            return once.at(time)
    if entity.blocks and not entity.is_solid(world):
        return sheet.poses["open"].at(milliseconds(world)) if "open" in sheet.poses else None
    return sheet.poses.get(entity.sprite_tag(world) or "", sheet.plain).at(milliseconds(world))


@skin.cached(256)
def _turned(frame: Surface, degrees: float) -> Surface:
    return transform.rotate(frame, degrees)
