"""Which layers say that they are solid, and what a layer's name makes of its tiles."""

from collections.abc import Mapping, Sequence

from game.config.values import SWITCH_WORDS
from game.errors import SkidError
from game.tiled.model import ImageLayer, Layer, Map
from game.tiled.words import says, tile_kind, words

SCENERY_WORDS = "background", "back", "bg", "decor", "foreground", "fore", "fg"
_SWITCH_WORDS = SWITCH_WORDS | {"1": True, "0": False}


def declared_layers(tiled: Map) -> list[Layer]:
    return [each for each in tiled.layers if not isinstance(each, ImageLayer) and _declared(each)]


def is_scenery(layer: Layer) -> bool:
    return layer.parallax != (1, 1) or says(SCENERY_WORDS, layer.name, layer.class_name)


def layer_kind(layer: Layer) -> str | None:
    """What a layer makes of the tiles in it that do not say. "Lava background" does not hurt."""
    return tile_kind(layer.class_name) or (None if is_scenery(layer) else tile_kind(layer.name))


def bool_property(properties: Mapping[str, object], name: str) -> bool | None:
    """A true or false property, whichever type it was given in Tiled."""
    for key, value in properties.items():
        if key.lower() == name:
            return as_bool(value)
    return None


def as_bool(value: object) -> bool | None:
    return _SWITCH_WORDS.get(str(value).strip().lower())


def _declared(layer: Layer) -> bool:
    names = words(layer.name), words(layer.class_name)
    stated = bool_property(layer.properties, "solid")
    return ("solid",) in names if stated is None else stated


def named_layers(tiled: Map, named: Sequence[str]) -> list[Layer]:
    """Those that --solid names."""
    layers = [layer for layer in tiled.layers if not isinstance(layer, ImageLayer)]
    chosen: set[Layer] = set()
    for name in named:
        found = [layer for layer in layers if layer.name == name] or [
            layer for layer in layers if name.lower() in map(str.lower, (layer.name, *layer.groups))
        ]
        if not found:
            there = ", ".join(f'"{layer.name}"' for layer in layers) or "none"
            raise SkidError(
                f'{tiled.path}: --solid names "{name}", which is not a tile or object layer. '
                f"Choose from: {there}."
            )
        chosen.update(found)
    return [layer for layer in layers if layer in chosen]
