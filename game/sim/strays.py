"""The entities that the stage's index cannot find: those that were spawned, or have been moved.

Both classes are replaced and never changed, so copies of a world share them and their caches.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import inf
from typing import TypeVar

from game.sim.colliders import Filed, Nearby, hooks_of
from game.sim.entities.entity import FIRST_SPAWNED, Entity
from game.sim.physics.geometry import Box

Kind = TypeVar("Kind", bound=Entity)

MAX_SPAWNED = 1000  # at once
SLACK = 64  # px at scale 1 that a stray may move before it is filed again (a "fat" bounding box)
EVERYWHERE = Box(-inf, -inf, inf, inf)


class Spawned:
    def __init__(self, by_id: Mapping[int, Entity], next_id: int = FIRST_SPAWNED) -> None:
        self.by_id, self.next_id = by_id, next_id  # the oldest first
        self._by_kind: dict[type, list[Entity]] = {}

    def plus(self, entity: Entity) -> "Spawned":
        return Spawned({**self.by_id, entity.id: entity}, entity.id + 1)

    def without(self, ids: Iterable[int]) -> "Spawned":
        gone = set(ids)
        return Spawned({k: v for k, v in self.by_id.items() if k not in gone}, self.next_id)

    def of_kind(self, kind: type[Kind]) -> list[Kind]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [each for each in self.by_id.values() if isinstance(each, kind)]
        return self._by_kind[kind]  # type: ignore[return-value]

    @cached_property
    def triggers(self) -> list[tuple[Entity, Box]]:
        touchable = (each for each in self.by_id.values() if "touch" in hooks_of(type(each)))  # type: ignore[arg-type]
        return [(each, EVERYWHERE) for each in touchable]


class Strays:
    """Placed entities that have been moved, and spawned blocks, each filed by where it is."""

    def __init__(self, filed: Mapping[int, Filed]) -> None:
        self.filed = filed
        self._merged: dict[Nearby, Nearby] = {}

    def at(self, entity: Entity, box: Box, scale: float) -> "Strays":
        before = self.filed.get(entity.id)
        if before and before.extent.contains(box):
            return self
        slack = SLACK * scale
        extent = EVERYWHERE if entity.has_own_place else box.padded(slack, slack)
        return Strays({**self.filed, entity.id: Filed.at(entity, extent, scale)})

    def without(self, ids: Iterable[int]) -> "Strays":
        gone = self.filed.keys() & ids
        return Strays({k: v for k, v in self.filed.items() if k not in gone}) if gone else self

    def merged(self, nearby: Nearby) -> Nearby:
        """What is nearby, with each stray where it is and not where it was placed."""
        if nearby not in self._merged:
            if len(self._merged) > MAX_SPAWNED:
                self._merged.clear()
            placed = [each for each in nearby.placed if each.entity.id not in self.filed]
            strays = (each for each in self.filed.values() if each.range.overlaps(nearby.area))
            self._merged[nearby] = Nearby(nearby.walls, nearby.hazards, nearby.area, placed, strays)
        return self._merged[nearby]
