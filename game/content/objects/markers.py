"""The posts along the way: signs, checkpoints and the goal."""

from collections.abc import Iterator
from typing import Annotated

from game.api import TILE, Box, Canvas, Effects, Entity, StageAccess, WorldAccess, entity_kind


@entity_kind
class Sign(Entity):
    """Shows its text when the player is near."""

    text: Annotated[str, "what it says"] = ""

    draw_order = 10

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.sprite("sign", canvas.box.feet)


@entity_kind
class Checkpoint(Entity):
    """After a death, play resumes at the bottom middle of the last one touched."""

    events = ("checkpoint",)
    point_size = (32, 128)
    lasts = "run"
    opens_way = False
    draw_order = 30

    def touch(self, world: WorldAccess, box: Box) -> None:
        if world.save_progress(self):
            world.set_state(self, "lit")
            world.emit("checkpoint", self)

    def errors(self, stage: StageAccess) -> Iterator[str]:
        if stage.room_near(*self.box.feet) is None:
            yield (
                "the checkpoint is inside a solid wall, where play cannot resume. "
                "Move it to open space."
            )

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        place = stage.room_near(*self.box.feet)
        if place and not stage.is_safe_start(*place):
            yield (
                "the checkpoint is over a pit or a hazard, so play resumes on the nearest safe "
                "ground. Move its bottom middle onto firm ground."
            )
        elif place:
            size = stage.config.body
            body = Box.standing(*place, size.width, size.height)
            beside = body.padded(TILE * stage.config.scale, 0)
            for enemy in (each for each in stage.entities_within(body) if each.harmful):
                if all(enemy.box_at(stage, step).overlaps(beside) for step in range(0, 600, 20)):
                    yield f"play resumes beside object {enemy.id}, which hurts. Move them apart."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        name = "checkpoint_lit" if world.state(self) else "checkpoint"
        canvas.sprite(name, box.feet, world.steps // 5)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        lamp = self.box.feet[0], self.box.bottom - 88 * effects.scale
        vx = world.impact_velocity[0] / effects.scale
        effects.add("sparkle", lamp, 30, (vx / 3, 0), spread=5, count=8, drag=0.92)


@entity_kind
class Goal(Entity):
    """Ends the run."""

    events = ("goal",)
    point_size = (32, 128)
    draw_order = 20

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.finish()
        world.emit("goal", self)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        canvas.sprite("goal", box.feet, canvas.tick // 6)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        banner = self.box.feet[0], self.box.bottom - 120 * effects.scale
        thrown = world.impact_velocity[0] / effects.scale * 0.7, -6
        effects.flash()
        for colour in ("red", "gold", "blue"):
            name = f"confetti_{colour}"
            effects.add(name, banner, 130, thrown, spread=13, count=22, gravity=0.11, drag=0.94)
