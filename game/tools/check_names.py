"""The part of `skid check` that says what each name in a map was taken for."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

import tomlkit

from game.loading.loader import LoadedLevel
from game.maps.model import MapObject, TileLayer
from game.maps.plain_rules import is_dressing_mark, layer_kind, plain_kind, tile_kind
from game.maps.roles import SCENERY, Piece, all_pieces

MAX_LISTED = 40  # names


class NameReport:
    def __init__(self, loaded: LoadedLevel) -> None:
        self.taken: dict[str, Counter[str]] = defaultdict(Counter)  # the kinds of each name
        self.told: set[str] = set()  # names that the user has given a kind already
        self.ignored: Counter[str] = Counter()
        self.not_solid: Counter[str] = Counter()  # would be ignored under a solid layer's name
        solid_names = {layer.name for layer in loaded.solid_layers}
        self._is_foreign = loaded.legend.is_foreign
        contents, tile_counts = loaded.contents, cache(_tile_counts)
        live = (source.map_object for source in contents.sources.values())
        used = {*live, *contents.terrain_objects, *loaded.legend.linked}
        used.add(loaded.marker and loaded.marker.map_object)
        meaningful = {*loaded.solid_layers, *(each.layer for each in contents.sources.values())}
        art_layers = [
            layer.name
            for layer in loaded.map.layers
            if isinstance(layer, TileLayer) and layer.cells.numbers()
            if layer not in meaningful and layer not in contents.grids
            if layer not in loaded.legend.masks
        ]
        self.art_layers = [*dict.fromkeys(art_layers)] if loaded.map.parts else art_layers
        for piece in all_pieces(loaded.map):
            layer, source, number = piece
            role = loaded.legend.roles.get(piece)
            if (
                loaded.looks[layer.map_name]
                and is_dressing_mark(source)
                and not (role and role.is_told)
            ):
                continue
            if role and role.clue:
                name, kind = role.clue, role.kind
                if role.is_told:
                    self.told.add(name)
            elif kind := plain_kind(source) or "":
                name = source.class_name or getattr(source, "name", "")
                name = "" if name == kind else name
            elif (kind := layer_kind(layer) or "") and (number or source in used):
                name = layer.class_name if tile_kind(layer.class_name) else layer.name
            else:
                name = "" if source in used else _name_of(piece)
            if name:
                count = tile_counts(layer)[number] if isinstance(layer, TileLayer) else 1
                if kind:
                    self.taken[name][kind] += count
                elif name not in solid_names:
                    self.ignored[name] += count
                elif not (number and layer in loaded.solid_layers):
                    self.not_solid[name] += count

    def lines(self) -> Iterator[str]:
        for name, kinds in list(self.taken.items())[:MAX_LISTED]:
            meanings = " and ".join(f"{kind} ({count})" for kind, count in kinds.items())
            yield f'took "{name}" for {meanings}' + (", as told" if name in self.told else "")
        if self._is_foreign and self.art_layers:
            yield "only drawn: layers " + ", ".join(f'"{name}"' for name in self.art_layers)
        for name, count in self.not_solid.items():
            yield f'under the name "{name}", {count} of the tiles or objects are not ground'
        if self.ignored:
            listed = self.ignored.most_common(MAX_LISTED)
            more = len(self.ignored) - len(listed)
            names = ", ".join(f'"{name}" ({count})' for name, count in listed)
            yield f"ignored: {names}" + (f", and {more} more" if more else "")
        if table := list(self._table())[: 2 * MAX_LISTED]:
            yield "To change one, pass --as NAME=KIND, or paste this into skid.toml and edit it:"
            yield from (f"  {line}" for line in ("[names]", *table))

    def _table(self) -> Iterator[str]:
        """Pasted as it is, it changes nothing: what is unsure is a comment."""
        for name, kinds in self.taken.items() if self._is_foreign else ():
            if name not in self.told:
                comment = "# " if len(kinds) > 1 else ""
                yield comment + _entry(name, kinds.most_common(1)[0][0])
        yield from ("# " + _entry(name, SCENERY) for name in self.ignored)


def _entry(name: str, kind: str) -> str:
    return tomlkit.dumps({name: kind}).strip()


def _name_of(piece: Piece) -> str:
    """A shape with no name and no picture goes by its layer's name."""
    source = piece.source
    if not isinstance(source, MapObject):
        return source.class_name
    is_picture = source.tile or source.text
    return source.class_name or source.name or ("" if is_picture else piece.layer.name)


def _tile_counts(layer: TileLayer) -> Counter[int]:
    counts: Counter[int] = Counter()
    for _, _, numbers in layer.cells.strips():
        counts.update(numbers)
    return counts
