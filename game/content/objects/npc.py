"""Someone to talk to."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from game.api import Canvas, StageAccess, WorldAccess, entity_kind
from game.content.signals import Raiser


@entity_kind
class Npc(Raiser):
    """Up starts its `text`, and turns the pages. At the end it raises its `signal`."""

    text: Annotated[str, "what it says; a blank line starts a new page"] = ""

    point_size = (80, 56)  # wider than its picture, so that the hero can stand beside it
    lasts = "checkpoint"
    draw_order = 28

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Give it a text."""
        return bool(str(properties.get("text", "")).strip())

    def update(self, world: WorldAccess) -> None:
        if world.interacts(self):
            world.player.vx = 0.0
            world.say(self.text, self)

    def heard_out(self, world: WorldAccess) -> None:
        if self.has_signal:
            world.set_state(self, "heard")

    def is_raising(self, world: WorldAccess) -> bool:
        return world.state(self) is not None

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        return super().warnings(stage) if self.has_signal else iter(())

    def _is_talking(self, world: WorldAccess) -> bool:
        return world.player.speech is not None and world.player.speech.speaker == self.id

    def sprite_tag(self, world: WorldAccess) -> str | None:
        return "talk" if self._is_talking(world) else super().sprite_tag(world)

    def is_mirrored(self, world: WorldAccess) -> bool:
        return world.player.x < self.box.centre[0]

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        name, pace = ("npc_talking", 7) if self._is_talking(world) else ("npc", 16)
        canvas.sprite(name, canvas.box.feet, canvas.tick // pace, mirrored=self.is_mirrored(world))

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        if world.can_interact(self) and not self._is_talking(world):
            canvas.text("{up}", (self.box.centre[0], self.box.top - 12 * canvas.scale))
