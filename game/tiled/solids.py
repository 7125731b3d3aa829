"""Which layers are solid."""

from collections.abc import Mapping, Sequence

from game.config.values import SWITCH_WORDS
from game.errors import SkidError
from game.tiled.findings import Findings
from game.tiled.model import ImageLayer, Layer, Map, ObjectLayer, TileLayer
from game.tiled.words import says, tile_kind, words

CHOOSE_ANOTHER = 'To choose another, name it "solid" in Tiled, or pass --solid LAYER.'
_SWITCH_WORDS = SWITCH_WORDS | {"1": True, "0": False}


def solid_layers(
    tiled: Map, named: Sequence[str], findings: Findings, told: Mapping[Layer, str]
) -> list[Layer]:
    """`told` has the kinds that the user has given to layers."""
    layers = [layer for layer in tiled.layers if not isinstance(layer, ImageLayer)]
    untold = [layer for layer in layers if layer not in told]
    found = _named(tiled, layers, named) if named else _by_rule(untold, findings)
    return [layer for layer in layers if layer in found or told.get(layer) == "solid"]


def declared_layers(tiled: Map) -> list[Layer]:
    return [each for each in tiled.layers if not isinstance(each, ImageLayer) and _declared(each)]


def _by_rule(layers: list[Layer], findings: Findings) -> list[Layer]:
    """The layers declared solid, else those named like ground, else the fullest one."""
    if declared := [layer for layer in layers if _declared(layer)]:
        return declared
    possible = [
        layer
        for layer in layers
        if not is_scenery(layer)
        and layer_kind(layer) is None
        and bool_property(layer.properties, "solid") is not False
    ]
    if by_word := [layer for layer in possible if _sounds_solid(layer)]:
        return by_word
    painted = [layer for layer in possible if isinstance(layer, TileLayer) and layer.cells.count()]
    if not painted:
        return _ground_of_objects(possible, findings)
    fullest = max(painted, key=lambda layer: layer.cells.count())
    findings.warnings.append(
        f'layer "{fullest.name}": guessed to be solid, as the fullest tile layer. {CHOOSE_ANOTHER}'
    )
    return [fullest]


def is_scenery(layer: Layer) -> bool:
    return layer.parallax != (1, 1) or says("scenery", layer.name, layer.class_name)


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


def _sounds_solid(layer: Layer) -> bool:
    meaning = "solid tile layer" if isinstance(layer, TileLayer) else "solid object layer"
    return says(meaning, layer.name, layer.class_name)


def _ground_of_objects(possible: list[Layer], findings: Findings) -> list[Layer]:
    """The last resort, for a map that is built of tile objects alone."""
    layers: list[Layer] = [
        layer
        for layer in possible
        if isinstance(layer, ObjectLayer)
        and says("solid tile layer", layer.name, layer.class_name)
        and any(each.tile and not each.class_name for each in layer.objects)
    ]
    findings.warnings += [
        f'layer "{layer.name}": guessed to be solid, by its name. {CHOOSE_ANOTHER}'
        for layer in layers
    ]
    return layers


def _named(tiled: Map, layers: list[Layer], named: Sequence[str]) -> list[Layer]:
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
