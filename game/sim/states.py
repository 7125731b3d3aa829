"""All that has happened to a level, in maps that copies of a world share."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

# What a death does to a value: "life" resets it, "checkpoint" puts it back as it was at the last
# checkpoint, and "run" keeps it. "game" keeps it too, and it also starts the next level.
Lasts = Literal["life", "checkpoint", "run", "game"]

REMOVED = "removed"  # the state of an entity that is collected, beaten or broken
BUCKETS = 61  # a prime, so that ids in any pattern spread evenly
_EMPTY: tuple[dict[Any, Any], ...] = ({},) * BUCKETS


class PersistentMap(Mapping[Any, Any]):
    """A change makes a new map, and copies only one bucket of the old one.

    So thousands of worlds with thousands of states stay small.
    """

    __slots__ = ("_buckets",)

    def __init__(self, items: Iterable[tuple[Hashable, Any]] = ()) -> None:
        self._buckets = _EMPTY
        for key, value in items:
            self._buckets = self.with_value(key, value)._buckets

    def with_value(self, key: Hashable, value: object) -> "PersistentMap":
        """A value of None takes the key out."""
        buckets, number = list(self._buckets), hash(key) % BUCKETS
        bucket = buckets[number] = {**buckets[number], key: value}
        if value is None:
            del bucket[key]
        changed = PersistentMap.__new__(PersistentMap)
        changed._buckets = tuple(buckets)
        return changed

    def get(self, key: Hashable, default: Any = None) -> Any:
        return self._buckets[hash(key) % BUCKETS].get(key, default)

    def __getitem__(self, key: Hashable) -> Any:
        return self._buckets[hash(key) % BUCKETS][key]

    def __iter__(self) -> Iterator[Any]:
        return (key for bucket in self._buckets if bucket for key in bucket)

    def __len__(self) -> int:
        return sum(map(len, self._buckets))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PersistentMap) and self._buckets == other._buckets


class States(NamedTuple):
    """Only what differs from the start. It is never changed in place.

    An entity's state is under its id. Anything else is under a pair: ("place", id),
    ("damage", id), ("var", name) or ("powers", lasts).
    """

    current: PersistentMap = PersistentMap()
    lasting: PersistentMap = PersistentMap()  # what the next checkpoint will save
    saved: PersistentMap = PersistentMap()  # what a death goes back to
    tracked: frozenset[int] = frozenset()  # the ids of changed entities that may open a way

    def changed(self, key: Hashable, value: object, lasts: Lasts, track: int | None) -> "States":
        current, lasting, saved, tracked = self
        return States(
            current.with_value(key, value),
            lasting if lasts == "life" else lasting.with_value(key, value),
            saved.with_value(key, value) if lasts in ("run", "game") else saved,
            tracked if track is None or track in tracked else tracked | {track},
        )

    def only(self, is_kept: Callable[[int], bool]) -> "States":
        """Without anything of the entities that have other ids."""

        def stays(key: int | tuple[str, int | str]) -> bool:
            owner = key[1] if isinstance(key, tuple) else key
            return isinstance(owner, str) or is_kept(owner)

        current, lasting, saved = (
            PersistentMap(item for item in each.items() if stays(item[0])) for each in self[:3]
        )
        return States(current, lasting, saved, frozenset(filter(is_kept, self.tracked)))

    def at_checkpoint(self) -> "States":
        return self._replace(saved=self.lasting)

    def after_death(self) -> "States":
        saved = self.saved
        owners = {key[1] if isinstance(key, tuple) else key for key in saved}
        return States(saved, saved, saved, self.tracked & owners)


def copier(cls: type, names: Iterable[str]) -> Callable[[Any], Any]:
    """A function that makes a shallow copy of these attributes.

    A search copies millions of worlds, and a loop takes five times as long as the assignments
    written out. So they are written out here, as `dataclasses` writes an `__init__`.
    """
    lines = "".join(f"    new.{name} = old.{name}\n" for name in names)
    scope: dict[str, Any] = {"make": object.__new__, "cls": cls}
    exec(f"def copy(old):\n    new = make(cls)\n{lines}    return new", scope)
    return scope["copy"]  # type: ignore[no-any-return]
