"""A lamp post, which lights when it is passed."""

from game.sim.entities.checkpoint import Checkpoint
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Checkpoint)
class CheckpointRenderer(EntityRenderer[Checkpoint]):
    depth = 30

    def draw(self, brush: Brush, entity: Checkpoint, box: Box) -> None:
        name = "checkpoint_lit" if entity.is_lit(brush.world) else "checkpoint"
        brush.sprite(name, box.feet, brush.world.steps // 5)

    def react(self, effects: Effects, event: str, entity: Checkpoint, world: World) -> None:
        lamp = entity.box.feet[0], entity.box.bottom - 88 * effects.scale
        vx = world.impact_velocity[0] / effects.scale
        effects.add("sparkle", lamp, 30, (vx / 3, 0), spread=5, count=8, drag=0.92)
