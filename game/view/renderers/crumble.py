"""Loose clods, which shake, fall, and blink before they are back."""

import math
from collections.abc import Iterator
from itertools import islice, product

from game.sim.entities.crumble import Crumble
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view import patterns
from game.view.brush import NOMINAL, Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for

WARNING_STEPS = 36  # before it is back
MAX_FALLING = 24  # clods


@renderer_for(Crumble)
class CrumbleRenderer(EntityRenderer[Crumble]):
    depth = 42

    def draw(self, brush: Brush, entity: Crumble, box: Box) -> None:
        world, age = brush.world, entity.age(brush.world)
        if not entity.is_solid(world):
            steps_left = 0 if age is None else entity.delay + entity.steps - age
            if steps_left >= 0 and (entity.steps or age is None):
                is_near = steps_left < WARNING_STEPS and world.steps // 4 % 2
                brush.nine_slice("doorway_white" if is_near else "doorway_brown", box)
            return
        if not patterns.is_upright_box(entity.outline):
            brush.fill(entity, box)
            return
        seen, name = brush.view.area(*brush.onto.size), _clod(box, brush.scale)
        with brush.clipped(box.padded(2 * brush.scale, 4 * brush.scale)):
            for number, (x, y) in _clods(box, seen, brush.scale):
                shake = 0 if age is None else (age // 2 + number) % 3 - 1
                brush.sprite(name, (x, y + 2 * shake * brush.scale), number)

    def react(self, effects: Effects, event: str, entity: Crumble, world: World) -> None:
        for middle in _middles(entity.box, world):
            effects.add("pebble", middle, 32, (0, 1), spread=1.2, gravity=0.3)

    def watch(self, effects: Effects, entity: Crumble, world: World) -> Iterator[str]:
        if entity.age(world) == max(entity.delay, 1):
            for middle in _middles(entity.box, world):
                effects.add("clod", middle, 44, (0, 0.6), spread=0.8, gravity=0.4)
                effects.add("dust_small", middle, 20, spread=1.5, drag=0.9)
            yield "crumble"


def _middles(box: Box, world: World) -> list[Point]:
    """The middles of its clods. A vast crumble gives only some, near the player."""
    scale = world.stage.config.scale
    side = NOMINAL * scale
    near = world.player_box.padded(MAX_FALLING * side, MAX_FALLING * side)
    clods = islice(_clods(box, near, scale), MAX_FALLING)
    return [(x + side / 2, y + side / 2) for _, (x, y) in clods]


def _clod(box: Box, scale: float) -> str:
    return "crumble" if box.height > NOMINAL * scale * 0.75 else "crumble_thin"


def _clods(box: Box, seen: Box, scale: float) -> Iterator[tuple[int, Point]]:
    """A number and the top left of each that shows. They overlap to fit a box of any size."""
    side = NOMINAL * scale

    def starts(
        low: float, high: float, first: float, last: float, size: float
    ) -> list[tuple[int, float]]:
        count = max(1, math.ceil((high - low) / size - 0.1))
        pitch = (high - low - size) / (count - 1) if count > 1 else size
        showing = range(
            max(0, int((first - low) / pitch) - 2), min(count, int((last - low) / pitch) + 1)
        )
        return [(i, low + i * pitch) for i in showing]

    height = side if _clod(box, scale) == "crumble" else side / 2
    rows = starts(box.top, box.bottom, seen.top, seen.bottom, height)
    columns = starts(box.left, box.right, seen.left, seen.right, side)
    for (row, y), (column, x) in product(rows, columns):
        yield int(box.left // side) + column + row, (x, y)
