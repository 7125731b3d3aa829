"""Where play resumes after a death."""

from collections.abc import Iterator

from game.sim.entities.entity import Entity, KnownAs, StageAccess, WorldAccess, entity_kind
from game.sim.physics.geometry import Box


@entity_kind
class Checkpoint(Entity):
    """After a death, play resumes at the bottom middle of the last one touched."""

    events = ("checkpoint",)
    point_size = (32, 128)
    lasts = "run"
    respawns = found_by_name = True
    is_progress = False
    may_be_buried = True  # `errors` reports that, so the usual warning is left out
    known_as = KnownAs(60, "checkpoint respawn savepoint")

    def is_lit(self, world: WorldAccess) -> bool:
        return world.state(self) is not None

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
