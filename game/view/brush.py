"""The three ways to draw an entity: a sprite, a fill of its shape, or its own tile."""

from collections.abc import Mapping
from functools import lru_cache

from pygame import Surface, transform

from game.config.schema import STEPS_PER_SECOND
from game.sim.entities.enemies import Walker
from game.sim.entities.entity import Entity
from game.sim.motion import lengthdir_x
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Outline, Point, shifted
from game.sim.world import World
from game.tiled.contents import Source
from game.view import sprites
from game.view.camera import Viewpoint
from game.view.fills import Fill
from game.view.scenery import object_picture, tile_picture

NOMINAL = 32  # px at scale 1: the height of the box that most sprites are drawn for


def milliseconds(world: World) -> int:
    return world.steps * 1000 // STEPS_PER_SECOND


class Brush:
    """Draws for one frame. Places are map pixels."""

    def __init__(
        self, onto: Surface, view: Viewpoint, world: World, sprung_at: Mapping[int, int]
    ) -> None:
        self.onto, self.view, self.world = onto, view, world
        self.sprung_at = sprung_at  # a spring's id: the step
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

    def fill(self, entity: Entity, box: Box) -> None:
        shape = shifted(entity.outline, -entity.box.left, -entity.box.top)
        _fill(entity.kind, shape, self.scale).draw(
            self.onto, self.view.to_screen(*box[:2]), self.pixel
        )

    def own_tile(self, entity: Entity, source: Source, box: Box) -> None:
        view, time, found = self.view, milliseconds(self.world), None
        if source.map_object:
            found = object_picture(source.map_object, source.layer, view.zoom, time)
        elif source.tile:
            found = tile_picture(source.tile, source.layer, view.zoom, time)
        moved = box.left - entity.box.left, box.top - entity.box.top
        origin = view.to_screen(source.corner[0] + moved[0], source.corner[1] + moved[1])
        if found:
            picture, (x, y) = found
            if (
                isinstance(entity, Walker)
                and self.heading(entity) * lengthdir_x(1, entity.direction) < 0
            ):
                picture = transform.flip(picture, True, False)
            self.onto.blit(picture, (origin[0] + x, origin[1] + y))

    def heading(self, walker: Walker) -> int:
        stage, step = self.world.stage, self.world.steps
        moved = walker.box_at(stage, step + 1).left - walker.box_at(stage, step).left
        return sign(moved) or sign(lengthdir_x(1, walker.direction))


@lru_cache(maxsize=256)
def _fill(kind: str, shape: Outline, scale: float) -> Fill:
    return Fill(kind, [shape], 1 / (sprites.PIXEL * scale))
