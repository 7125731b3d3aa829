"""A booster's running arrows."""

from game.sim.entities.booster import Booster
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import NOMINAL, Brush
from game.view.effects import Effects
from game.view.player_effects import shock_wave
from game.view.renderers.renderer import EntityRenderer, nearest_eighth, renderer_for


@renderer_for(Booster)
class BoosterRenderer(EntityRenderer[Booster]):
    depth, own_art_points = 60, 0

    def draw(self, brush: Brush, entity: Booster, box: Box) -> None:
        facing = nearest_eighth(entity.direction)
        y = box.centre[1] if facing % 180 else box.bottom - NOMINAL / 2 * brush.scale
        brush.sprite(f"booster_{facing}", (box.centre[0], y), brush.tick // 4)

    def react(self, effects: Effects, event: str, entity: Booster, world: World) -> None:
        if world.player.vx:
            shock_wave(effects, world)
