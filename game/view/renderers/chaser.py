"""Jaws on a rocket: asleep, startled, then biting."""

from game.sim.entities.chaser import STARTLED_STEPS, Chaser
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view.brush import Brush
from game.view.renderers.enemy import EnemyRenderer
from game.view.renderers.renderer import renderer_for


@renderer_for(Chaser)
class ChaserRenderer(EnemyRenderer[Chaser]):
    def draw(self, brush: Brush, entity: Chaser, box: Box) -> None:
        world, woke_at = brush.world, entity.flight(brush.world).woke_at
        if woke_at is None:
            name, frame, faces_left = "chaser_asleep", world.steps // 14, True
        else:
            name = "chaser_startled" if world.steps - woke_at < STARTLED_STEPS else "chaser"
            frame, faces_left = world.steps // 4, world.player.x < box.centre[0]
        brush.sprite(name, box.centre, frame, box, faces_left)

    def beaten_at(self, entity: Chaser, world: World) -> Point:
        """Its position was its state, which is now removed. But it was touching the player."""
        return world.player.x, world.player.y
