"""A track. The running along it is in player/abilities/ride_track.py."""

from collections.abc import Iterator

from game.config.schema import Config
from game.sim.entities.entity import Entity, StageAccess, entity_kind
from game.sim.physics.geometry import Box


@entity_kind
class Track(Entity):
    """A polyline that the player runs along at any angle: a loop, a quarter pipe or a rail."""

    affords = "ride"
    is_line = may_be_buried = True

    def reach(self, config: Config) -> Box:
        return self.box.padded(config.track.reach, config.track.reach)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if len(set(self.path)) < 2:
            yield "it has no length, so it does nothing. Draw it with the polygon tool."
