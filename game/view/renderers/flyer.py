"""A winged robot with a gold cap, which dips and sees stars when it is struck."""

from game.sim.entities.flyer import DAZED_STEPS, Flyer
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.enemy import EnemyRenderer
from game.view.renderers.renderer import renderer_for

DIP = (10, 16, 16, 12, 8, 4, 0, -2, -2)  # px at scale 1, every two steps after it is struck
WAKING_STEPS = 16


@renderer_for(Flyer)
class FlyerRenderer(EnemyRenderer[Flyer]):
    def draw(self, brush: Brush, entity: Flyer, box: Box) -> None:
        world, (x, y), name = brush.world, box.centre, "flyer"
        if (age := entity.dazed_for(world)) is not None:
            y += DIP[age // 2] * brush.scale if age // 2 < len(DIP) else 0
            if age < DAZED_STEPS - WAKING_STEPS or age // 2 % 2:
                name = "flyer_dazed"
        brush.sprite(name, (x, y), world.steps // 3, box, self.is_tile_mirrored(brush, entity))

    def is_tile_mirrored(self, brush: Brush, entity: Flyer) -> bool:
        stage, step = brush.world.stage, brush.world.steps
        return entity.box_at(stage, step + 1).left < entity.box_at(stage, step).left

    def react(self, effects: Effects, event: str, entity: Flyer, world: World) -> None:
        if event == "flyer":
            box = entity.where(world)
            effects.jolt(3)
            effects.add("impact", (box.centre[0], box.top), 13)
            effects.add("sparkle", box.centre, 24, spread=4, count=4, drag=0.9)
