"""What the renderers of enemies have in common."""

from typing import TypeVar

from game.sim.entities.enemy import Enemy
from game.sim.entities.patroller import Patroller
from game.sim.physics.geometry import Box, Point
from game.sim.physics.motion import lengthdir_x
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer

Kind = TypeVar("Kind", bound=Enemy)
JOLTS = {"bowl": 5, "stomp": 3}  # screen pixels


class EnemyRenderer(EntityRenderer[Kind]):
    """When it is beaten, its sprite `KIND_beaten` tumbles away."""

    depth = 100

    def react(self, effects: Effects, event: str, entity: Kind, world: World) -> None:
        if event not in JOLTS:
            return
        centre, vx = self.beaten_at(entity, world), world.impact_velocity[0] / effects.scale
        thrown = (vx * 1.1, -9) if event == "bowl" else (vx / 4, -3)
        effects.jolt(JOLTS[event])
        effects.add(f"{entity.kind}_beaten", centre, 70, thrown, gravity=0.45, mirrored=vx > 0)
        effects.add("dust", centre, 20, spread=3, count=4, drag=0.88)
        effects.add("impact", centre, 15)

    def beaten_at(self, entity: Kind, world: World) -> Point:
        return world.box_of(entity).centre


class PatrollerRenderer(EnemyRenderer[Patroller]):
    """Its sprite `KIND` walks to the right."""

    def draw(self, brush: Brush, entity: Patroller, box: Box) -> None:
        world = brush.world
        paces = int(world.steps * min(0.5, entity.speed / brush.scale / 7))
        brush.sprite(
            entity.kind, box.feet, paces, box, mirrored=entity.heading(world.stage, world.steps) < 0
        )

    def is_tile_mirrored(self, brush: Brush, entity: Patroller) -> bool:
        heading = entity.heading(brush.world.stage, brush.world.steps)
        return heading * lengthdir_x(1, entity.direction) < 0
