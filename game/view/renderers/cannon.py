"""A cannon and its shots."""

from collections.abc import Iterable

from game.sim.entities.cannon import Cannon
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import skin, sprites
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.own_entities import draw_centred
from game.view.renderers.renderer import EntityRenderer, renderer_for

RECOIL_STEPS = 7


@renderer_for(Cannon)
class CannonRenderer(EntityRenderer[Cannon]):
    depth, own_art_points = 90, 0

    def draw(self, brush: Brush, entity: Cannon, box: Box) -> None:
        ages = entity.shot_ages(brush.world.stage, brush.world.steps)
        name = "cannon_recoil" if ages and ages[0] < RECOIL_STEPS else "cannon"
        aim = round(entity.direction / 360 * sprites.strips()[name].frames)
        brush.sprite(name, box.centre, aim, box)

    def draw_parts(self, brush: Brush, entity: Cannon) -> None:
        stage = brush.world.stage
        for age in entity.shot_ages(stage, brush.world.steps):
            centre = entity.shot_at(stage, age).centre
            if entity.box.padded(-1, -1).overlaps(Box(*centre, *centre)):  # still in the barrel
                continue
            if own := skin.current().sheets.get("shot"):
                draw_centred(brush, own, centre, age)
            else:
                brush.sprite("shot", centre, age // 4)

    def watch(self, effects: Effects, entity: Cannon, world: World) -> Iterable[str]:
        return ["shot"] if 0 in entity.shot_ages(world.stage, world.steps) else []
