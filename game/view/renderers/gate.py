"""Bars in the colour of their signal. They slide away, and leave a dashed line where they were."""

from game.sim.entities.gate import Gate
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import patterns
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.badges import badge_of, draw_dial
from game.view.renderers.renderer import EntityRenderer, renderer_for

OPENING_STEPS, SHUTTING_STEPS = 12, 4  # it blocks at once, so it must look shut at once


@renderer_for(Gate)
class GateRenderer(EntityRenderer[Gate]):
    depth = 45

    def draw(self, brush: Brush, entity: Gate, box: Box) -> None:
        world, shut = brush.world, _share_shut(entity, brush.world)
        badge = badge_of(entity, world)
        if shut < 1:
            brush.nine_slice(f"doorway_{badge}", box)
        if not patterns.is_upright_box(entity.outline):
            if shut > 0.5:
                brush.fill(entity, box)
        elif shut > 0:
            dx, dy = (0, box.height) if box.height >= box.width else (box.width, 0)
            with brush.clipped(box):
                brush.nine_slice(f"gate_{badge}", box.moved(dx * (shut - 1), dy * (shut - 1)))
        if shut == 1:
            raisers = world.stage.raisers_of(entity.signals[0])
            has_keyhole = any(each.pickup for each in raisers)
            brush.sprite(f"badge_{badge}", box.centre, frame=1 if has_keyhole else 0)

    def draw_parts(self, brush: Brush, entity: Gate) -> None:
        """The time that its signal has left, unless something raises it for good."""
        world = brush.world
        raisers = (each for signal in entity.signals for each in world.stage.raisers_of(signal))
        timers = [each.timer(world) for each in raisers if each.is_raising(world)]
        if timers and all(timers):
            (x, y), top = entity.box.centre, entity.box.top  # over the way through, not in it
            at = (x, top) if entity.box.height >= entity.box.width else (x, y)
            brush.sprite(f"badge_{badge_of(entity, world)}", at)
            draw_dial(brush, at, *max(filter(None, timers)))

    def react(self, effects: Effects, event: str, entity: Gate, world: World) -> None:
        effects.add("dust_small", entity.box.feet, 18, (0, -0.5), spread=3, count=5, drag=0.88)


def _share_shut(gate: Gate, world: World) -> float:
    is_shut, age = gate.blocks and gate.is_solid(world), gate.steps_since_moving(world)
    if age is None:
        return float(is_shut)
    return min(1, (age + 1) / SHUTTING_STEPS) if is_shut else max(0, 1 - (age + 1) / OPENING_STEPS)
