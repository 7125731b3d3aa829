"""A floor that gives way."""

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import Annotated

from game.api import (
    STEPS,
    TILE,
    Box,
    Canvas,
    Effects,
    Entity,
    Point,
    StageAccess,
    WorldAccess,
    entity_kind,
    is_upright_box,
)

MIN_STEPS = 6  # a smaller `steps` was probably meant as seconds
WARNING_STEPS = 36  # before it is back
MAX_FALLING = 24  # clods


@entity_kind
class Crumble(Entity):
    """A floor that goes `delay` steps after it is first stood on, and is back `steps` later."""

    delay: Annotated[int, STEPS, "steps"] = 30
    steps: Annotated[int, STEPS, "steps; 0 means that it stays away"] = 180

    events = ("crack",)
    point_size = (96, 32)
    blocks = moves = True
    opens_way = False
    draw_order = 42

    def age(self, world: WorldAccess) -> int | None:
        """Steps since it was stood on, or None if it is whole. Its state is that step."""
        if (stood_at := world.state(self)) is None:
            return None
        age: int = world.steps - stood_at
        return None if self.steps and age >= self.delay + self.steps else age

    def is_solid(self, world: WorldAccess) -> bool:
        age = self.age(world)
        return (age is None or age < self.delay) and not world.overlaps_player(self)

    def stand(self, world: WorldAccess) -> None:
        if self.age(world) is None:
            world.set_state(self, world.steps)
            world.emit("crack", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if stage.config.world.top_down:
            yield "seen from above it is never stood on, so it is only a wall. Use another class."
        elif 0 < self.steps < MIN_STEPS:
            yield f"it is back after {self.steps} steps, too soon to fall. A second is 60 steps."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        age = self.age(world)
        if not self.is_solid(world):
            steps_left = 0 if age is None else self.delay + self.steps - age
            if steps_left >= 0 and (self.steps or age is None):
                is_near = steps_left < WARNING_STEPS and world.steps // 4 % 2
                canvas.nine_slice("doorway_white" if is_near else "doorway_brown", box)
            return
        if not is_upright_box(self.outline):
            canvas.fill()
            return
        seen, name = canvas.seen, _clod(box, canvas.scale)
        with canvas.clipped(box.padded(2 * canvas.scale, 4 * canvas.scale)):
            for number, (x, y) in _clods(box, seen, canvas.scale):
                shake = 0 if age is None else (age // 2 + number) % 3 - 1
                canvas.sprite(name, (x, y + 2 * shake * canvas.scale), number)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        for middle in _middles(self.box, world):
            effects.add("pebble", middle, 32, (0, 1), spread=1.2, gravity=0.3)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        if self.age(world) == max(self.delay, 1):
            for middle in _middles(self.box, world):
                effects.add("clod", middle, 44, (0, 0.6), spread=0.8, gravity=0.4)
                effects.add("dust_small", middle, 20, spread=1.5, drag=0.9)
            effects.sound("crumble")


def _middles(box: Box, world: WorldAccess) -> list[Point]:
    """The middles of its clods. A vast crumble gives only some, near the player."""
    scale = world.stage.config.scale
    side = TILE * scale
    near = world.player_box.padded(MAX_FALLING * side, MAX_FALLING * side)
    clods = islice(_clods(box, near, scale), MAX_FALLING)
    return [(x + side / 2, y + side / 2) for _, (x, y) in clods]


def _clod(box: Box, scale: float) -> str:
    return "crumble" if box.height > TILE * scale * 0.75 else "crumble_thin"


def _clods(box: Box, seen: Box, scale: float) -> Iterator[tuple[int, Point]]:
    """A number and the top left of each that shows. They overlap to fit a box of any size."""
    side = TILE * scale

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
