"""The constants that a level was designed for. Its medals and its route hold under these alone."""

from contextlib import suppress

from game.config.layers import ConfigLayer, read_file
from game.errors import SkidError
from game.loading.loader import LoadedLevel, retuned, rules_file_for


def designed_layers(loaded: LoadedLevel) -> tuple[ConfigLayer, ConfigLayer]:
    """Its game's skid.toml and its own properties, but not the player's menu, file or flags."""
    own_file = rules_file_for(loaded.map.path, loaded.game)
    if own_file == loaded.user_file:
        return loaded.layers.user, loaded.layers.map
    with suppress(SkidError):  # it need not exist, and --config may stand in for a broken one
        return read_file(own_file), loaded.layers.map
    return ConfigLayer(), loaded.layers.map


def as_designed(loaded: LoadedLevel) -> LoadedLevel:
    return retuned(loaded, *designed_layers(loaded))
