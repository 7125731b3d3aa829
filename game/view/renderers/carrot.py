"""A carrot, and the row of them in the HUD."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from game.sim.entities.carrot import Carrot
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.renderers.pickup import PickupRenderer
from game.view.renderers.renderer import renderer_for
from game.view.text import text

MAX_IN_ROW = 5  # more are shown as a count


@renderer_for(Carrot)
class CarrotRenderer(PickupRenderer[Carrot]):
    hud_order = 10

    def draw(self, brush: Brush, entity: Carrot, box: Box) -> None:
        self.draw_bobbing(brush, "carrot", box)

    def hud(self, entities: Sequence[Carrot], world: World) -> Iterator[Surface]:
        """From left to right as in the level, so that a gap says where to look."""
        if len(entities) > MAX_IN_ROW:
            yield sprites.picture("carrot")
            yield text(f"{sum(map(world.is_removed, entities))}/{len(entities)}", 2, "gold")
            return
        for each in sorted(entities, key=lambda each: each.box.left):
            yield sprites.picture("carrot" if world.is_removed(each) else "empty_carrot")
