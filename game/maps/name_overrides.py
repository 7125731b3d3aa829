"""What the user says that a map's names mean, with `--as` or `[names]`."""

from collections.abc import Iterable, Mapping

from game.errors import SkidError, nearest
from game.maps.model import ImageLayer, Layer, Map, MapObject, Properties, Tile
from game.maps.plain_rules import class_names, plain_kind, words
from game.maps.roles import SCENERY, Legend, Piece, Role, pieces_of

# Older maps, and many engines, give a class as the text of a property.
CLASS_PROPERTIES = words("class type kind name tag entity id collision")


def checked_names(given: Iterable[tuple[str, str]], place: str) -> dict[str, str]:
    """Kinds by folded name. `place` is where they were given."""
    known, names = [*class_names(), SCENERY], {}
    for name, typed in given:
        kind = typed.strip().lower()
        if kind not in known:
            meant = nearest(kind, known)
            advice = f"Did you mean {meant}?" if meant else f"Choose from: {', '.join(known)}."
            raise SkidError(f'{place} {name[:80]}: there is no kind "{typed[:80]}". {advice}')
        names[folded(name)] = kind
    return names


def folded(name: str) -> str:
    return name.strip().casefold()


def own_names(source: Tile | MapObject) -> list[str]:
    """All that a tile or an object is called, the most telling first."""
    name = source.name if isinstance(source, MapObject) else ""
    return [each for each in (source.class_name, name, *_classes(source.properties)) if each]


def layer_names(layer: Layer) -> list[str]:
    names = layer.class_name, layer.name, *_classes(layer.properties), *reversed(layer.groups)
    return [name for name in names if name]


def _classes(properties: Properties) -> list[str]:
    return [
        value
        for key, value in properties.items()
        if isinstance(value, str) and words(key) and words(key)[-1] in CLASS_PROPERTIES
    ]


def apply_names(tiled: Map, names: Mapping[str, str], legend: Legend) -> None:
    """Give each piece the kind of its own name, else of its layer's."""

    def role_for(called: list[str]) -> Role | None:
        listed = [name for name in called if folded(name) in names]
        legend.names_found.update(map(folded, listed))
        return Role(names[folded(listed[0])], listed[0], is_told=True) if listed else None

    for layer in tiled.layers if names else ():
        shared = role_for(layer_names(layer))
        if shared and not isinstance(layer, ImageLayer):
            legend.told_layers[layer] = shared.kind
        for piece in pieces_of(tiled, layer):
            if own := role_for(_handles(piece)):
                legend.roles[piece] = own
            elif shared and (shared.kind == SCENERY or not plain_kind(piece.source)):
                legend.roles[piece] = shared._replace(by_layer=True)


def _handles(piece: Piece) -> list[str]:
    """A tile need have no name, so `terrain#12` picks it by its tileset and its id."""
    source = piece.source
    tile = source if isinstance(source, Tile) else source.tile
    flags = [key for key, value in source.properties.items() if value in (True, "true", "yes", "")]
    return [*own_names(source), *([f"{tile.tileset}#{tile.id}"] if tile else []), *flags]
