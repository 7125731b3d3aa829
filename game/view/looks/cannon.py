"""A cannon and its shots."""

from collections.abc import Iterable

from game.sim.entities.cannon import Cannon
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.looks.look import Look, look_for

RECOIL_STEPS = 7


@look_for(Cannon)
class CannonLook(Look[Cannon]):
    depth = 90

    def draw(self, brush: Brush, entity: Cannon, box: Box) -> None:
        ages = entity.shot_ages(brush.world.stage, brush.world.steps)
        name = "cannon_recoil" if ages and ages[0] < RECOIL_STEPS else "cannon"
        aim = round(entity.direction / 360 * sprites.strips()[name].frames)
        brush.sprite(name, box.centre, aim, box)

    def draw_parts(self, brush: Brush, entity: Cannon) -> None:
        stage = brush.world.stage
        for age in entity.shot_ages(stage, brush.world.steps):
            centre = entity.shot_at(stage, age).centre
            if not entity.box.padded(-1, -1).overlaps(Box(*centre, *centre)):  # out of the barrel
                brush.sprite("shot", centre, age // 4)

    def watch(self, effects: Effects, entity: Cannon, world: World) -> Iterable[str]:
        return ["shot"] if 0 in entity.shot_ages(world.stage, world.steps) else []
