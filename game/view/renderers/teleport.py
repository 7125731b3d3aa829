"""A whirl in a hoop."""

from game.sim.entities.teleport import Teleport
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.colours import RAMPS
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Teleport)
class TeleportRenderer(EntityRenderer[Teleport]):
    depth = 25

    def draw(self, brush: Brush, entity: Teleport, box: Box) -> None:
        brush.sprite("teleport", box.feet, brush.world.steps // 4)

    def react(self, effects: Effects, event: str, entity: Teleport, world: World) -> None:
        """At both ends, since both may be in view."""
        effects.flash(RAMPS["blue"][0])
        for place in (entity.box.centre, world.player_box.centre):
            effects.add("warp", place, 20)
            effects.add("sparkle", place, 26, (0, -1), spread=5, count=6, drag=0.9)
