"""The goal's banner, and its confetti."""

from game.sim.entities.goal import Goal
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.colours import WHITE
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Goal)
class GoalRenderer(EntityRenderer[Goal]):
    depth = 20

    def draw(self, brush: Brush, entity: Goal, box: Box) -> None:
        brush.sprite("goal", box.feet, brush.tick // 6)

    def react(self, effects: Effects, event: str, entity: Goal, world: World) -> None:
        banner = entity.box.feet[0], entity.box.bottom - 120 * effects.scale
        thrown = world.impact_velocity[0] / effects.scale * 0.7, -6
        effects.flash(WHITE)
        for colour in ("red", "gold", "blue"):
            name = f"confetti_{colour}"
            effects.add(name, banner, 130, thrown, spread=13, count=22, gravity=0.11, drag=0.94)
