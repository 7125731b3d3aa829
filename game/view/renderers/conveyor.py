"""A belt on two rollers, with arrows that show its way."""

from collections.abc import Iterator

from game.sim.entities.conveyor import Conveyor
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import patterns, sprites
from game.view.brush import NOMINAL, Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for

MAX_BELT_RATE = 5  # pixels of art a step: any faster, and its cleats would seem to run backwards
ROLLER = 16  # pixels of art at each end
ARROW_PITCH, RATTLE_STEPS = 16, 15


@renderer_for(Conveyor)
class ConveyorRenderer(EntityRenderer[Conveyor]):
    depth = 48

    def draw(self, brush: Brush, entity: Conveyor, box: Box) -> None:
        steps, leftwards, side = brush.world.steps, entity.speed < 0, NOMINAL * brush.scale
        belt = box._replace(bottom=min(box.bottom, box.top + side))
        if patterns.is_upright_box(entity.outline):
            if min(box.width, box.height) < side:  # too small for its round ends to reach the edges
                brush.tiles("conveyor_fill", box)
            elif box.height > side:
                brush.tiles("conveyor_fill", box._replace(top=belt.centre[1]))
            rate = min(MAX_BELT_RATE, abs(entity.speed) / brush.scale / sprites.PIXEL)
            brush.nine_slice("conveyor", belt, int(steps * rate), leftwards, ROLLER)
        else:
            brush.fill(entity, box)
            belt = box
        if entity.speed and belt.height >= side:
            self._draw_arrows(brush, belt.padded(-1.2 * side, 0), leftwards)

    def _draw_arrows(self, brush: Brush, room: Box, leftwards: bool) -> None:
        (x, y), pitch = room.centre, ARROW_PITCH * brush.scale
        seen, each_way = brush.view.area(*brush.onto.size), int(max(0, room.width) / 2 / pitch)
        first, last = int((seen.left - x) / pitch) - 1, int((seen.right - x) / pitch) + 1
        for i in range(max(-each_way, first), min(each_way, last) + 1):
            frame = brush.world.steps // 6 + (i if leftwards else -i)
            brush.sprite("belt_arrow", (x + i * pitch, y), frame, mirrored=leftwards)

    def watch(self, effects: Effects, entity: Conveyor, world: World) -> Iterator[str]:
        if entity.speed and world.player.platform == entity.id and world.steps % RATTLE_STEPS == 0:
            yield "conveyor"
