"""Finds the entities that are in view, and has each drawn."""

from collections.abc import Container, Iterator
from functools import cache

from pygame import Surface

from game.loading.loader import LoadedLevel
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.tiled.contents import Source
from game.tiled.kinds import kind_of
from game.tiled.model import MapObject, ObjectLayer
from game.view.bare_terrain import stretched_spikes, terrain_fills, wants_sprite
from game.view.brush import Brush
from game.view.camera import Viewpoint
from game.view.loose_rings import draw_loose_rings
from game.view.own_entities import OwnEntities, is_own_place, sheet_of
from game.view.renderers import renderer_of
from game.view.scenery.pieces import SPARE_BUDGET, work_for

OVERHANG = 176  # px at scale 1 by which a sprite may reach beyond its entity's box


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
        self.own = OwnEntities(self._stage.entities.values(), self._sources)
        self._listed_area = Box(0, 0, -1, -1)
        self._near: list[tuple[Entity, Box]] = []  # back to front, each with all that it can cover
        self._painting: Iterator[object] = iter(())

    def draw(self, brush: Brush) -> None:
        is_removed, area = brush.world.is_removed, brush.view.area(*brush.onto.size)
        if not self._listed_area.contains(area):
            self._list_near(area.padded(area.width / 4, area.height / 4))
            ahead = area.padded(area.width / 2, area.height / 2)
            self._painting = _paint_ahead(brush, self._stage.entities_within(ahead), ahead)
        for fill in self._terrain:
            fill.draw(brush.onto, brush.view.to_screen(0, 0), brush.pixel)
        left, top, right, bottom = area
        for entity, (x0, y0, x1, y1) in self._near:
            if x0 <= right and left <= x1 and y0 <= bottom and top <= y1 and not is_removed(entity):
                self._draw_one(brush, entity)
        if brush.world.loose_rings:
            draw_loose_rings(brush, self.own.art_by_kind())

    def paint_ahead(self) -> None:
        """After drawing: a little work on the pictures of those that are nearly in view."""
        work_for(SPARE_BUDGET, self._painting)

    def warm_cache(self, onto: Surface, world: World, zoom: float) -> Iterator[object]:
        """Draw one entity after another, which plots its way and paints its fill."""
        brush = Brush(onto, Viewpoint(zoom), world, {})
        for entity in self._stage.entities.values():
            if renderer_of(entity).is_costly and is_drawn(self._sources[entity.id]):
                left, top, _, _ = world.box_of(entity)
                brush.view = Viewpoint(zoom, *Viewpoint(zoom).to_screen(left, top))
                self._draw_one(brush, entity)
                yield entity
        for fill in self._terrain:
            yield from fill.paint_ahead(brush.pixel)

    def draw_in_front(self, brush: Brush) -> None:
        """What covers the hero."""
        for entity, _ in self._near:
            renderer = renderer_of(entity)
            if renderer.has_front and not (brush.world.is_removed(entity) or is_own_place(entity)):
                renderer.draw_in_front(brush, entity)

    def _draw_one(self, brush: Brush, entity: Entity) -> None:
        source, box, renderer = (
            self._sources[entity.id],
            entity.where(brush.world),
            renderer_of(entity),
        )
        if not self._wants_sprite(source.tile):
            if not entity.blocks or entity.is_solid(brush.world):
                brush.own_tile(entity, source, box, renderer.is_tile_mirrored(brush, entity))
        elif sheet := sheet_of(entity):
            self.own.draw(brush, entity, sheet, box, renderer.own_art_points)
        else:
            renderer.draw(brush, entity, box)
        renderer.draw_parts(brush, entity)

    def _list_near(self, area: Box) -> None:
        """Culling: list what may show in this area. The list serves until the view leaves it."""
        config = self._stage.config
        spare = OVERHANG * config.scale
        near = self._stage.entities_within(area.padded(spare, spare))
        wanted = (entity for entity in near if entity.id not in self._left_out)
        shown = (entity for entity in wanted if is_drawn(self._sources[entity.id]))
        self._listed_area = area
        self._near = [
            (entity, entity.reach(config).padded(spare, spare))
            for entity in sorted(shown, key=lambda entity: renderer_of(entity).depth)
        ]


def _paint_ahead(brush: Brush, entities: list[Entity], area: Box) -> Iterator[object]:
    for entity in entities:
        yield from renderer_of(entity).paint_ahead(brush, entity, area)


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
