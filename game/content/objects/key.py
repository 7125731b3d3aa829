"""Opens something for good."""

from collections.abc import Sequence
from typing import Self

from game.api import Box, Hud, WorldAccess, entity_kind
from game.content.objects.pickups import Pickup
from game.content.signals import Raiser


@entity_kind
class Key(Pickup, Raiser):
    """Is taken by touch, and raises its `signal`. It outlasts a death once a checkpoint saw it."""

    events = ("key",)
    lasts = "checkpoint"
    hud_name = "keys"

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.remove(self)
        world.emit("key", self)

    def is_raising(self, world: WorldAccess) -> bool:
        return world.is_removed(self)

    def picture(self, world: WorldAccess) -> str:
        return f"key_{self.badge(world.stage)}"

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        for key in {each.raises: each for each in entities if world.is_removed(each)}.values():
            hud.sprite(key.picture(world))
