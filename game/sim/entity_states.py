"""The states of a world's entities: only those that differ from the start, by id."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeAlias

from rpds import HashTrieMap, HashTrieSet

from game.sim.entities.entity import Entity

States: TypeAlias = "HashTrieMap[int, Any]"
REMOVED = "removed"  # the state of an entity that is collected, beaten or broken


class EntityStates(NamedTuple):
    """Never changed in place. Persistent maps share what they have in common, so that a copy of a
    world is free and a change is cheap, however many states there are.
    """

    current: States = HashTrieMap()
    lasting: States = HashTrieMap()  # those that the next checkpoint will save
    saved: States = HashTrieMap()  # those that a death goes back to
    tracked: "HashTrieSet[int]" = HashTrieSet()  # the ids that may count as progress

    def changed(self, entity: Entity, state: Hashable) -> "EntityStates":
        def put(states: States) -> States:
            return states.discard(entity.id) if state is None else states.insert(entity.id, state)

        return EntityStates(
            put(self.current),
            put(self.lasting) if entity.lasts != "life" else self.lasting,
            put(self.saved) if entity.lasts == "run" else self.saved,
            self.tracked.insert(entity.id) if entity.is_progress else self.tracked,
        )

    def only(self, is_kept: Callable[[int], bool]) -> "EntityStates":
        """Without the states of other ids."""
        current, lasting, saved = (
            HashTrieMap({id: state for id, state in states.items() if is_kept(id)})
            for states in (self.current, self.lasting, self.saved)
        )
        return EntityStates(current, lasting, saved, self.tracked)

    def at_checkpoint(self) -> "EntityStates":
        return self._replace(saved=self.lasting)

    def after_death(self) -> "EntityStates":
        return self._replace(current=self.saved, lasting=self.saved)
