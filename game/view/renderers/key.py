"""A key, whose bow is its signal's badge."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from game.sim.entities.key import Key
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.renderers.badges import badge_of
from game.view.renderers.pickup import PickupRenderer
from game.view.renderers.renderer import renderer_for


@renderer_for(Key)
class KeyRenderer(PickupRenderer[Key]):
    hud_order = 20

    def draw(self, brush: Brush, entity: Key, box: Box) -> None:
        self.draw_bobbing(brush, f"key_{badge_of(entity, brush.world)}", box)

    def hud(self, entities: Sequence[Key], world: World) -> Iterator[Surface]:
        held = {each.signals: each for each in entities if world.is_removed(each)}
        for each in held.values():
            yield sprites.picture(f"key_{badge_of(each, world)}")
