"""A set of ids that never changes, yet gains one at a cost that does not grow with its size."""

from collections.abc import Iterable, Iterator, Set
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


class IdSet(Set[int]):
    """The first so many entries of a record that it shares with the tallies made from it."""

    __slots__ = ("_count", "_order")

    def __init__(self, ids: Iterable[int] = ()) -> None:
        self._order = {each: place for place, each in enumerate(dict.fromkeys(ids))}
        self._count = len(self._order)

    def plus(self, new: int) -> "IdSet":
        if new in self:
            return self
        # After a rewind, or in a search, another tally may have gone on in another way.
        if len(self._order) > self._count != self._order.get(new):
            return IdSet([*self, new])
        self._order[new] = self._count
        longer = IdSet()
        longer._order, longer._count = self._order, self._count + 1
        return longer

    def __contains__(self, each: object) -> bool:
        return each in self._order and self._order[each] < self._count

    def __iter__(self) -> Iterator[int]:
        return iter(list(islice(self._order, self._count)))

    def __len__(self) -> int:
        return self._count

    @classmethod
    def _from_iterable(cls, items: Iterable[Item]) -> frozenset[Item]:
        """What `&` and the like give."""
        return frozenset(items)
