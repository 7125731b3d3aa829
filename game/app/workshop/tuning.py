"""The tuner's unsaved changes: one more layer of constants, above all the others."""

from collections.abc import Mapping

from game.config.layers import ConfigLayer, chosen_preset, resolve, save_changes
from game.config.values import Value
from game.loading.loader import LoadedLevel, retuned


class Tuning:
    def __init__(self, loaded: LoadedLevel) -> None:
        self.base = loaded  # as the files have it
        self.edits: dict[str, Value] = {}
        self.preset: str | None = None

    def _layers(self) -> tuple[ConfigLayer, ...]:
        return *self.base.layers, ConfigLayer(self.edits, self.preset)

    def loaded(self) -> LoadedLevel:
        return retuned(self.base, *self._layers())

    def values(self) -> Mapping[str, Value]:
        return resolve(*self._layers()).values

    def preset_in_use(self) -> str:
        return chosen_preset(*self._layers())

    def rebase(self, loaded: LoadedLevel) -> None:
        """A key that has since been changed in the file follows the file."""
        old, new = self.base.layers.user, loaded.layers.user
        self.edits = {
            key: value
            for key, value in self.edits.items()
            if new.values.get(key) in (old.values.get(key), value)
        }
        self.preset = self.preset if new.preset in (old.preset, self.preset) else None
        self.base = loaded

    def reset(self) -> None:
        self.edits, self.preset = {}, None

    def save(self) -> str:
        """Returns what to tell the tuner."""
        if not (self.edits or self.preset):
            return "Nothing has been changed."
        path, layers = self.base.user_file, self.base.layers
        save_changes(path, self.edits, self.preset)
        overridden = [
            key for key in self.edits if key in layers.map.values or key in layers.flags.values
        ]
        if self.preset and (layers.map.preset or layers.flags.preset):
            overridden.append("the preset")
        caution = f" The map or a flag overrides {', '.join(overridden)}." if overridden else ""
        return f"Saved to {path.resolve()}.{caution}"
