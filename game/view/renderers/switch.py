"""A lever, whose knob is its signal's badge. A timed one shows and ticks its time away."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import Surface, transform

from game.sim.entities.switch import Switch
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.colours import RAMPS
from game.view.effects import Effects
from game.view.renderers.badges import LATE_STEPS, badge_of, draw_dial
from game.view.renderers.renderer import EntityRenderer, renderer_for
from game.view.scenery.pixels import blank

THROW_STEPS = 2  # to a frame
BAR = 64  # pixels of art
TICK_STEPS, LATE_TICK_STEPS = 30, 10


@renderer_for(Switch)
class SwitchRenderer(EntityRenderer[Switch]):
    depth, hud_order = 35, 30

    def draw(self, brush: Brush, entity: Switch, box: Box) -> None:
        world = brush.world
        name = f"switch_{badge_of(entity, world)}"
        last, frame = sprites.strips()[name].frames - 1, 0
        if entity.is_on(world):
            since = brush.steps_since("switch", entity)
            frame = last if since is None else min(last, 1 + since // THROW_STEPS)
        elif (since := brush.steps_since("switch_off", entity)) is not None:
            frame = max(0, last // 2 - since // THROW_STEPS)
        brush.sprite(name, box.feet, frame)

    def draw_parts(self, brush: Brush, entity: Switch) -> None:
        if entity.steps:
            at = entity.box.centre[0], entity.box.top - 28 * brush.scale
            brush.sprite("watch", at)
            if left := entity.steps_left(brush.world):
                draw_dial(brush, at, left, entity.steps)

    def react(self, effects: Effects, event: str, entity: Switch, world: World) -> None:
        if event == "switch":
            effects.add("sparkle", entity.box.centre, 22, spread=4, count=6, drag=0.9)

    def hud(self, entities: Sequence[Switch], world: World) -> Iterator[Surface]:
        for each in _running(entities, world):
            left = each.steps_left(world)
            yield sprites.picture(f"badge_{badge_of(each, world)}")
            yield _bar(math.ceil(BAR * left / each.steps), "gold" if left > LATE_STEPS else "red")

    def hud_sounds(self, entities: Sequence[Switch], world: World) -> Iterator[str]:
        for each in _running(entities, world):
            left = each.steps_left(world)
            if left == each.steps:  # it is being pressed
                continue
            if left == 1:
                yield "switch_off"
            elif left % (TICK_STEPS if left > LATE_STEPS else LATE_TICK_STEPS) == 0:
                yield "tick"


def _running(switches: Sequence[Switch], world: World) -> list[Switch]:
    """For each signal, the one that will keep it raised longest."""
    running = [each for each in switches if each.steps_left(world) and not world.finished]
    running.sort(key=lambda each: each.steps_left(world))
    return list({each.signals: each for each in running}.values())


@lru_cache(maxsize=2 * BAR)
def _bar(length: int, colour: str) -> Surface:
    bar = blank((BAR, 7))
    for ramp, width in ((RAMPS["slate"], BAR), (RAMPS[colour], length)):
        for tone, top in zip(ramp, (0, 2, 5), strict=True):
            bar.fill(tone, (0, top, width, 7))
    return transform.scale_by(sprites.outlined(bar), sprites.PIXEL)
