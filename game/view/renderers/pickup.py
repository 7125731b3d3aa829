"""What the renderers of pickups have in common."""

import math
from typing import TypeVar

from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer

Kind = TypeVar("Kind", bound=Entity)


class PickupRenderer(EntityRenderer[Kind]):
    depth, is_costly = 85, False

    def draw_bobbing(self, brush: Brush, name: str, box: Box) -> None:
        steps, (x, y) = brush.world.steps, box.centre
        bob = round(1.6 * math.sin(steps / 14)) * 2 * brush.scale
        brush.sprite(name, (x, y + bob), steps // 5)

    def react(self, effects: Effects, event: str, entity: Kind, world: World) -> None:
        centre, vx = entity.box.centre, world.impact_velocity[0] / effects.scale
        effects.add("impact", centre, 15)
        effects.add("sparkle", centre, 32, (vx / 3, -1), spread=6, count=10, drag=0.9)
