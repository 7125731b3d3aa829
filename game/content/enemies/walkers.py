"""The enemies that walk to and fro."""

from collections.abc import Iterator

from game.api import Box, Canvas, Effects, Patroller, StageAccess, WorldAccess, entity_kind


@entity_kind
class Walker(Patroller):
    """Walks to and fro, turning at walls and ledges. A stomp or the second stage beats it."""

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        self.draw_walking(canvas, world)


@entity_kind
class Spiky(Walker):
    """A walker that neither a sprint nor a stomp beats. A slide does."""

    events = ("spiky", "hit", "beaten")
    point_size = (48, 52)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if world.player.attack == "low":
            self.bowl(world, "spiky")
            return False
        return world.hurt(self, box)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        box = self.box_at(stage, 0)
        walls = stage.obstacles(box.width / 2, box.height, box.padded(1, 1))
        is_supported = stage.carrier_of(self) or walls.cast(*box.feet, 0, 1) is not None
        if not (stage.config.world.top_down or is_supported):
            yield "it has no ground under it, so it hangs in the air. Move it onto a floor."

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        super().show_event(effects, world, "bowl" if event == "spiky" else event)
