"""The ways to draw an entity: a sprite, a stretched sprite, a fill of its shape, or its tile."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from pygame import Rect, Surface, transform

from game.config.schema import STEPS_PER_SECOND
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, Outline, Point, shifted
from game.sim.world import World
from game.tiled.contents import Source
from game.view import sprites
from game.view.camera import Viewpoint
from game.view.fills import Fill
from game.view.panels import repeat, stretch
from game.view.patterns import Painter, paint
from game.view.scenery import object_picture, tile_picture

NOMINAL = 32  # px at scale 1: the height of the box that most sprites are drawn for
CORNER = 8  # pixels of art that a nine-slice keeps at each edge


def milliseconds(world: World, idle_steps: int = 0) -> int:
    return (world.steps + idle_steps) * 1000 // STEPS_PER_SECOND


class Brush:
    """Draws for one frame. Places are map pixels."""

    def __init__(
        self,
        onto: Surface,
        view: Viewpoint,
        world: World,
        event_steps: Mapping[tuple[int, str], int],
        idle_steps: int = 0,
    ) -> None:
        self.onto, self.view, self.world = onto, view, world
        self._event_steps = event_steps
        self.tick = world.steps + idle_steps  # for loops that go on while a run waits to begin
        self.scale = world.stage.config.scale
        self.pixel = round(sprites.PIXEL * self.scale * view.zoom, 6)

    def sprite(
        self, name: str, at: Point, frame: int = 0, fit: Box | None = None, mirrored: bool = False
    ) -> None:
        """A sprite grows by whole steps to `fit` a box that the designer has enlarged."""
        times = 1
        if fit and fit.right - fit.left > NOMINAL * self.scale:
            times = max(1, min(8, int(min(fit.width, fit.height) / self.scale / NOMINAL + 0.25)))
        place = self.view.to_screen(*at)
        sprites.draw(self.onto, name, place, frame, mirrored=mirrored, pixel=self.pixel * times)

    def nine_slice(
        self, name: str, box: Box, frame: int = 0, mirrored: bool = False, kept: int = CORNER
    ) -> None:
        """Fill a box with a sprite, keeping its corners and repeating what lies between them."""
        cycle, _, _ = sprites.anchored(name, self.pixel, mirrored)
        art, edge = cycle[frame % len(cycle)], round(kept * self.pixel)
        corner = min(edge, (art.width - 1) // 2), min(edge, (art.height - 1) // 2)
        stretch(self.onto, art, self._rect(box), corner)

    def tiles(self, name: str, box: Box) -> None:
        cycle, _, _ = sprites.anchored(name, self.pixel, False)
        repeat(self.onto, cycle[0], self._rect(box))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.onto.get_clip()
        self.onto.set_clip(self._rect(box).clip(before))
        yield
        self.onto.set_clip(before)

    def mark_if_unseen(self, name: str, box: Box) -> None:
        """If the box is out of view, draw a sprite at the nearest edge."""
        seen, inset = self.view.area(*self.onto.size), NOMINAL * self.scale
        if not seen.overlaps(box):
            (x, y), room = box.centre, seen.padded(-inset, -3 * inset)
            at = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
            self.sprite(name, at, self.world.steps // 8, mirrored=x > room.right)

    def _rect(self, box: Box) -> Rect:
        (left, top), (right, bottom) = self.view.to_screen(*box[:2]), self.view.to_screen(*box[2:])
        return Rect(left, top, right - left, bottom - top)

    def steps_since(self, event: str, entity: Entity) -> int | None:
        """Since the entity's latest event of this name, or None if there has been none."""
        step = self._event_steps.get((entity.id, event))
        return None if step is None else self.world.steps - step

    def fill(
        self, entity: Entity, box: Box, painter: Painter = paint, uniform: bool = False
    ) -> None:
        """Its outline, by default as a block with the pattern of the sprite `KIND_fill`."""
        fill = self._fill_of(entity, painter, uniform)
        fill.draw(self.onto, self.view.to_screen(*box[:2]), self.pixel)

    def fill_ahead(
        self, entity: Entity, area: Box, painter: Painter, uniform: bool = False
    ) -> Iterator[object]:
        """Piece by piece, paint what `fill` would show in an area. For one that stays put."""
        from_corner = area.moved(-entity.box.left, -entity.box.top)
        return self._fill_of(entity, painter, uniform).paint_within(from_corner, self.pixel)

    def _fill_of(self, entity: Entity, painter: Painter, uniform: bool) -> Fill:
        shape = shifted(entity.outline, -entity.box.left, -entity.box.top)
        return _fill(entity.kind, shape, self.scale, painter, uniform)

    def own_tile(self, entity: Entity, source: Source, box: Box, mirrored: bool) -> None:
        view, found = self.view, tile_art(source, self.view.zoom, milliseconds(self.world))
        moved = box.left - entity.box.left, box.top - entity.box.top
        origin = view.to_screen(source.corner[0] + moved[0], source.corner[1] + moved[1])
        if found:
            picture, (x, y) = found
            if mirrored:
                picture = transform.flip(picture, True, False)
            self.onto.blit(picture, (origin[0] + x, origin[1] + y))


def tile_art(source: Source, zoom: float, time: int) -> tuple[Surface, tuple[int, int]] | None:
    """The picture of an entity's tile, and its place from the source's corner."""
    if source.map_object:
        return object_picture(source.map_object, source.layer, zoom, time)
    return tile_picture(source.tile, source.layer, zoom, time) if source.tile else None


@lru_cache(maxsize=256)
def _fill(kind: str, shape: Outline, scale: float, painter: Painter, uniform: bool) -> Fill:
    return Fill(kind, [shape], 1 / (sprites.PIXEL * scale), painter, uniform)
