"""The enemy that needs a slide."""

from collections.abc import Iterator

from game.sim.entities.entity import StageAccess, WorldAccess, entity_kind
from game.sim.entities.patroller import Patroller
from game.sim.physics.geometry import Box
from game.sim.physics.hull import cast


@entity_kind
class Spiky(Patroller):
    """A walker that neither a sprint nor a stomp beats. A slide does."""

    events = ("spiky",)
    point_size = (48, 52)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        if world.player.attack == "low":
            self.beat(world, "spiky")
            return False
        return world.hurt(self, box)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        box = self.box_at(stage, 0)
        walls = stage.walls_for(box.width / 2, box.height, box.padded(1, 1))(*box.feet, 1)
        if not (stage.config.world.top_down or cast(walls, *box.feet, 0, 1, 1)):
            yield "it has no ground under it, so it hangs in the air. Move it onto a floor."
