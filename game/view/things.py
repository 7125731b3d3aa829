"""Finds the things that are in view, and has each drawn."""

from collections.abc import Iterator
from functools import cache

from pygame import Surface

from game.sim.geometry import Box
from game.sim.tally import Tally
from game.sim.things.enemies import Cannon
from game.sim.things.thing import Thing
from game.sim.world import World
from game.tiled.loading import Loaded
from game.tiled.meaning import Source, kind_of
from game.tiled.model import MapObject, ObjectLayer
from game.view.bare_terrain import stretched_spikes, terrain_fills, wants_sprite
from game.view.brush import Brush
from game.view.camera import Viewpoint
from game.view.looks import DEPTH, LOOKS, draw_loose_rings, draw_shots

OVERHANG = 176  # px at scale 1 by which a sprite may reach beyond its thing's box


def replaced_objects(loaded: Loaded) -> list[MapObject]:
    """The objects that are drawn here or as the hero, so not as scenery."""
    layers = [layer for layer in loaded.map.layers if isinstance(layer, ObjectLayer)]
    spawns = [each for layer in layers for each in layer.objects if kind_of(each) == "spawn"]
    live = [source.map_object for source in loaded.meaning.sources.values()]
    start = loaded.marker and loaded.marker.map_object
    return [each for each in (*live, *spawns, start, *stretched_spikes(loaded)) if each]


class Things:
    def __init__(self, loaded: Loaded) -> None:
        self._stage, self._sources = loaded.stage, loaded.meaning.sources
        self._terrain = terrain_fills(loaded)
        self._wants_sprite = cache(wants_sprite)
        self._surveyed = Box(0, 0, -1, -1)
        self._near: list[tuple[Thing, Box]] = []  # back to front, each with all that it can cover

    def draw(self, brush: Brush) -> None:
        gone, area = brush.world.gone, brush.view.area(*brush.onto.size)
        if not self._surveyed.holds(area):
            self._survey(area.padded(area.width / 4, area.height / 4))
        for fill in self._terrain:
            fill.draw(brush.onto, brush.view.to_screen(0, 0), brush.pixel)
        left, top, right, bottom = area
        for thing, (x0, y0, x1, y1) in self._near:
            if x0 <= right and left <= x1 and y0 <= bottom and top <= y1 and thing.id not in gone:
                self._draw_one(brush, thing)
        draw_loose_rings(brush)

    def rehearse(self, onto: Surface, world: World, zoom: float) -> Iterator[object]:
        """Draw one thing after another, which plots its way and paints its fill."""
        brush = Brush(onto, Viewpoint(zoom), world, {})
        for thing in self._stage.things.values():
            if thing.kind != "ring" and is_visible(self._sources[thing.id]):
                left, top, _, _ = thing.box_at(self._stage, world.steps)
                brush.view = Viewpoint(zoom, *Viewpoint(zoom).to_screen(left, top))
                self._draw_one(brush, thing)
                yield thing
        for fill in self._terrain:
            yield from fill.paint_ahead(brush.pixel)

    def _draw_one(self, brush: Brush, thing: Thing) -> None:
        source, box = self._sources[thing.id], thing.box_at(self._stage, brush.world.steps)
        if self._wants_sprite(source.tile):
            LOOKS[thing.kind](brush, thing, box)
        else:
            brush.own_tile(thing, source, box)
        if isinstance(thing, Cannon):
            draw_shots(brush, thing)

    def _survey(self, area: Box) -> None:
        """List what may show in this area, which serves until the view leaves it."""
        config = self._stage.config
        spare = OVERHANG * config.scale
        near = self._stage.things_within(area.padded(spare, spare))
        shown = (thing for thing in near if is_visible(self._sources[thing.id]))
        self._surveyed = area
        self._near = [
            (thing, thing.reach(config).padded(spare, spare))
            for thing in sorted(shown, key=lambda thing: DEPTH[thing.kind])
        ]


def draw_things(onto: Surface, loaded: Loaded, area: tuple[int, int, int, int]) -> None:
    """Those with no tile to show, as at step 0. `area` is left, top, width and height."""
    world = World(loaded.stage)
    world.gone = Tally(id for id, source in loaded.meaning.sources.items() if source.tile)
    Things(loaded).draw(Brush(onto, Viewpoint(1, area[0], area[1]), world, {}))


def is_visible(source: Source) -> bool:
    return source.layer.visible and (source.map_object is None or source.map_object.visible)
