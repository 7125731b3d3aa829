"""A cracked wall, and its debris."""

from game.sim.entities.breakable import Breakable
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.looks.look import Look, look_for

DEBRIS_REACH = 160  # px at scale 1: of a vast wall, only the part near the player flies apart


@look_for(Breakable)
class BreakableLook(Look[Breakable]):
    depth = 40

    def draw(self, brush: Brush, entity: Breakable, box: Box) -> None:
        brush.fill(entity, box)

    def react(self, effects: Effects, event: str, entity: Breakable, world: World) -> None:
        player, box, reach = world.player, entity.box, DEBRIS_REACH * effects.scale
        near = Box(player.x, player.y, player.x, player.y).padded(reach, reach)
        seen = Box(*map(max, box[:2], near[:2]), *map(min, box[2:], near[2:]))
        vx = world.impact_velocity[0] / effects.scale
        effects.jolt(9)
        for _ in range(9):
            effects.add("dust", effects.somewhere_in(seen), 26, (vx / 4, 0), spread=2, drag=0.9)
            at, thrown = effects.somewhere_in(seen), (vx * 0.8, -4)
            effects.add("debris", at, 60, thrown, spread=5, count=2, gravity=0.45, drag=0.99)
