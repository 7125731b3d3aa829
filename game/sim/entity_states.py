"""The states of a world's entities: only those that differ from the start, by id."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.sim.entities.entity import Entity
from game.sim.id_map import IdMap

REMOVED = "removed"  # the state of an entity that is collected, beaten or broken


class EntityStates(NamedTuple):
    """Never changed in place, so that copies of a world can share it."""

    current: IdMap = IdMap()
    lasting: IdMap = IdMap()  # those that the next checkpoint will save
    saved: IdMap = IdMap()  # those that a death goes back to
    tracked: frozenset[int] = frozenset()  # the ids that may count as progress

    def changed(self, entity: Entity, state: Hashable) -> "EntityStates":
        id, is_new_progress = entity.id, entity.is_progress and entity.id not in self.tracked
        return EntityStates(
            self.current.with_value(id, state),
            self.lasting.with_value(id, state) if entity.lasts != "life" else self.lasting,
            self.saved.with_value(id, state) if entity.lasts == "run" else self.saved,
            self.tracked | {id} if is_new_progress else self.tracked,
        )

    def only(self, is_kept: Callable[[int], bool]) -> "EntityStates":
        """Without the states of other ids."""
        current, lasting, saved = (
            IdMap((id, state) for id, state in states.items() if is_kept(id))
            for states in (self.current, self.lasting, self.saved)
        )
        return EntityStates(current, lasting, saved, self.tracked)

    def at_checkpoint(self) -> "EntityStates":
        return self._replace(saved=self.lasting)

    def after_death(self) -> "EntityStates":
        return self._replace(current=self.saved, lasting=self.saved)
