"""A spinning ring."""

from game.sim.entities.ring import Ring
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Ring)
class RingRenderer(EntityRenderer[Ring]):
    depth, is_costly = 80, False
    rising_sounds = Ring.events

    def draw(self, brush: Brush, entity: Ring, box: Box) -> None:
        """Each is a little behind its neighbour, so that a turn ripples along a row."""
        behind = int(box.left / brush.scale // 48)
        brush.sprite("ring", box.centre, brush.tick // 5 - behind, box)

    def react(self, effects: Effects, event: str, entity: Ring, world: World) -> None:
        centre, vx = entity.box.centre, world.impact_velocity[0] / effects.scale
        effects.add("sparkle", centre, 20, (vx / 4, -1), drag=0.9)
        effects.add("sparkle", centre, 13, (vx / 3, 0), spread=3.5, count=2, drag=0.9)
