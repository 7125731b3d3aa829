"""The three ways to draw an entity: a sprite, a fill of its shape, or its own tile."""

from collections.abc import Mapping
from functools import lru_cache

from pygame import Surface, transform

from game.config.schema import STEPS_PER_SECOND
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, Outline, Point, shifted
from game.sim.world import World
from game.tiled.contents import Source
from game.view import sprites
from game.view.camera import Viewpoint
from game.view.fills import Fill
from game.view.patterns import Painter, paint
from game.view.scenery import object_picture, tile_picture

NOMINAL = 32  # px at scale 1: the height of the box that most sprites are drawn for


def milliseconds(world: World) -> int:
    return world.steps * 1000 // STEPS_PER_SECOND


class Brush:
    """Draws for one frame. Places are map pixels."""

    def __init__(
        self,
        onto: Surface,
        view: Viewpoint,
        world: World,
        event_steps: Mapping[tuple[int, str], int],
    ) -> None:
        self.onto, self.view, self.world = onto, view, world
        self._event_steps = event_steps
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

    def steps_since(self, event: str, entity: Entity) -> int | None:
        """Since the entity's latest event of this name, or None if there has been none."""
        step = self._event_steps.get((entity.id, event))
        return None if step is None else self.world.steps - step

    def fill(
        self, entity: Entity, box: Box, painter: Painter = paint, uniform: bool = False
    ) -> None:
        """Its outline, by default as a block with the pattern of the sprite `KIND_fill`."""
        shape = shifted(entity.outline, -entity.box.left, -entity.box.top)
        _fill(entity.kind, shape, self.scale, painter, uniform).draw(
            self.onto, self.view.to_screen(*box[:2]), self.pixel
        )

    def own_tile(self, entity: Entity, source: Source, box: Box, mirrored: bool) -> None:
        view, time, found = self.view, milliseconds(self.world), None
        if source.map_object:
            found = object_picture(source.map_object, source.layer, view.zoom, time)
        elif source.tile:
            found = tile_picture(source.tile, source.layer, view.zoom, time)
        moved = box.left - entity.box.left, box.top - entity.box.top
        origin = view.to_screen(source.corner[0] + moved[0], source.corner[1] + moved[1])
        if found:
            picture, (x, y) = found
            if mirrored:
                picture = transform.flip(picture, True, False)
            self.onto.blit(picture, (origin[0] + x, origin[1] + y))


@lru_cache(maxsize=256)
def _fill(kind: str, shape: Outline, scale: float, painter: Painter, uniform: bool) -> Fill:
    return Fill(kind, [shape], 1 / (sprites.PIXEL * scale), painter, uniform)
