"""A persistent map from ids: a change makes a new map, which shares nearly all of the old one."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

BUCKETS = 61  # a prime, so that ids in any pattern spread evenly
_EMPTY: tuple[dict[int, Any], ...] = ({},) * BUCKETS


class IdMap(Mapping[int, Any]):
    """A change copies one bucket, so thousands of worlds with thousands of states stay small."""

    __slots__ = ("_buckets",)

    def __init__(self, items: Iterable[tuple[int, Any]] = ()) -> None:
        self._buckets = _EMPTY
        for id, value in items:
            self._buckets = self.with_value(id, value)._buckets

    def with_value(self, id: int, value: object) -> "IdMap":
        """A value of None takes the id out."""
        buckets = list(self._buckets)
        bucket = buckets[id % BUCKETS] = {**buckets[id % BUCKETS], id: value}
        if value is None:
            del bucket[id]
        changed = IdMap()
        changed._buckets = tuple(buckets)
        return changed

    def get(self, id: int, default: Any = None) -> Any:
        return self._buckets[id % BUCKETS].get(id, default)

    def __getitem__(self, id: int) -> Any:
        return self._buckets[id % BUCKETS][id]

    def __iter__(self) -> Iterator[int]:
        return (id for bucket in self._buckets if bucket for id in bucket)

    def __len__(self) -> int:
        return sum(map(len, self._buckets))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IdMap) and self._buckets == other._buckets
