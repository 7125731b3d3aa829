"""A level under one set of constants: the key of its records, its route and its medals."""

from functools import cached_property

from game.app.ghost import StoredRun
from game.app.saves.format import RecordKey, key_carrying, rules_hash
from game.app.saves.store import record_name
from game.config.layers import resolve
from game.config.schema import Config
from game.errors import SkidError
from game.loading.catalogue import route_file
from game.loading.designed import designed_layers
from game.loading.loader import LoadedLevel, rules_file_for
from game.loading.medals import medal_times
from game.replay import Inputs, read_inputs
from game.sim.fingerprint import level_hash


def stored_route(loaded: LoadedLevel) -> Inputs:
    """The level's file in its game's routes/. It is empty if there is none that can be read."""
    try:
        return read_inputs(route_file(loaded.game, loaded.map.path)) if loaded.game else Inputs()
    except SkidError:
        return Inputs()


class LevelRecords:
    """Each fact is worked out when first needed, since tuning makes a new one each frame."""

    def __init__(self, loaded: LoadedLevel) -> None:
        self.loaded = loaded

    @cached_property
    def name(self) -> str:
        return record_name(self.loaded.map.path, self.loaded.game)

    @cached_property
    def key(self) -> RecordKey:
        level = self.loaded.stage.level
        return key_carrying((self.name, level_hash(level), self._rules_hash), level.carried)

    @cached_property
    def _rules_hash(self) -> str:
        """The no-damage assist sets no records, so it is shown those of play without it."""
        harmless = self._designed.hurt.harmless
        return rules_hash(self.loaded.config.changed({"hurt.harmless": harmless}))

    @cached_property
    def _designed(self) -> Config:
        return resolve(*designed_layers(self.loaded))

    @cached_property
    def assisted(self) -> bool:
        return self.loaded.config.hurt.harmless and not self._designed.hurt.harmless

    @property
    def map_is_changed(self) -> bool:
        """By a flag such as --spawn, or by the [names] of a file that is not the level's own."""
        loaded = self.loaded
        is_own_file = loaded.user_file == rules_file_for(loaded.map.path, loaded.game)
        is_renamed = bool(loaded.legend.names_found) and not is_own_file
        return is_renamed or loaded.options != loaded.options.rules_only()

    @cached_property
    def as_designed(self) -> bool:
        return self._rules_hash == rules_hash(self._designed) and not self.map_is_changed

    @cached_property
    def route(self) -> StoredRun | None:
        """The fastest way known."""
        inputs = stored_route(self.loaded) if self.as_designed else Inputs()
        return StoredRun(self.loaded.stage, inputs) if inputs.holds else None

    @cached_property
    def medals(self) -> dict[str, int]:
        properties = self.loaded.map.properties
        if not (self.as_designed and medal_times(properties)):
            return {}
        return medal_times(properties, self.route.steps if self.route else None)

    @property
    def medals_withheld(self) -> bool:
        return not self.as_designed and bool(medal_times(self.loaded.map.properties))
