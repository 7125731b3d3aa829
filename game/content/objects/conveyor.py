"""A moving floor."""

from collections.abc import Iterator
from typing import Annotated

from game.api import (
    TILE,
    Allowed,
    Box,
    Canvas,
    Effects,
    Entity,
    StageAccess,
    WorldAccess,
    entity_kind,
    is_upright_box,
)

MAX_BELT_RATE = 5  # pixels of art a step: any faster, and its cleats would seem to run backwards
ROLLER = 16  # pixels of art at each end
ARROW_PITCH, RATTLE_STEPS = 16, 15


@entity_kind
class Conveyor(Entity):
    """A block whose top carries the player at `speed`."""

    speed: Annotated[
        float, Allowed(float, -1000, 1000, scaled=True), "px/step; negative is leftwards"
    ] = 3.0

    point_size = (96, 32)
    blocks = True
    draw_order = 48

    @property
    def belt_speed(self) -> float:  # type: ignore[override]
        return self.speed

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if stage.config.world.top_down:
            yield "seen from above it is never stood on, so it is only a wall. Use another class."
        elif not self.speed:
            yield "its speed is 0, so it carries nothing. Give it a speed; negative is leftwards."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        steps, leftwards, side = world.steps, self.speed < 0, TILE * canvas.scale
        belt = box._replace(bottom=min(box.bottom, box.top + side))
        if is_upright_box(self.outline):
            if min(box.width, box.height) < side:  # too small for its round ends to reach the edges
                canvas.tiles("conveyor_fill", box)
            elif box.height > side:
                canvas.tiles("conveyor_fill", box._replace(top=belt.centre[1]))
            rate = min(MAX_BELT_RATE, abs(self.speed) / canvas.scale / 2)
            canvas.nine_slice("conveyor", belt, int(steps * rate), leftwards, ROLLER)
        else:
            canvas.fill()
            belt = box
        if self.speed and belt.height >= side:
            self._draw_arrows(canvas, steps, belt.padded(-1.2 * side, 0), leftwards)

    def _draw_arrows(self, canvas: Canvas, steps: int, room: Box, leftwards: bool) -> None:
        (x, y), pitch = room.centre, ARROW_PITCH * canvas.scale
        seen, each_way = canvas.seen, int(max(0, room.width) / 2 / pitch)
        first, last = int((seen.left - x) / pitch) - 1, int((seen.right - x) / pitch) + 1
        for i in range(max(-each_way, first), min(each_way, last) + 1):
            frame = steps // 6 + (i if leftwards else -i)
            canvas.sprite("belt_arrow", (x + i * pitch, y), frame, mirrored=leftwards)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        if self.speed and world.player.platform == self.id and world.steps % RATTLE_STEPS == 0:
            effects.sound("conveyor")
