"""From the names and the properties of a tile or an object to a kind."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from game.maps.foreign import vocabulary
from game.maps.foreign.vocabulary import COLLISION_WORDS, DOOR, KIND_WORDS, LEDGE, NEGATIONS
from game.maps.model import Layer, Map, MapObject, Properties, Tile
from game.maps.name_overrides import layer_names, own_names
from game.maps.plain_rules import GOAL, RING, as_bool, bool_property, layer_kind, plain_kind, words
from game.maps.roles import SCENERY, Legend, Piece, Role, pieces_of
from game.sim.entities import KINDS

GROUND = "solid", LEDGE
MAX_NAME_LENGTH = 100  # letters that are looked at


def guess_roles(tiled: Map, legend: Legend) -> None:
    """A piece's own names say more than its layer's. What is ground is decided later."""
    for layer in tiled.layers:
        if layer.parallax != (1, 1):
            continue
        shared = _first_role([*layer_names(layer), *_flags(layer.properties)])
        for piece in pieces_of(tiled, layer):
            told = legend.roles.get(piece)
            if told and (not told.by_layer or told.kind == SCENERY):
                continue
            if role := _own_role(piece, shared, legend) or told or _layer_role(piece, shared):
                legend.roles[piece] = role


def _own_role(piece: Piece, shared: Role | None, legend: Legend) -> Role | None:
    source = piece.source
    if kind := plain_kind(source):
        return _reinterpreted(piece, kind, legend)
    if isinstance(source, MapObject) and source.form == "text":
        return None
    role = _stated_role(piece)
    if role is None or (role.kind == SCENERY and marks_collision(piece.layer) and _is_box(source)):
        return None
    if role.kind in GROUND and not legend.is_foreign:
        return None  # the map has stated what its ground is
    if shared and role.kind in GROUND and shared.kind not in GROUND:
        return None  # a "block" among the hazards is a hazard
    if isinstance(source, Tile):
        # Tiles are used again as a backdrop, where only a ladder or water is likely to be meant.
        is_used = role.kind in KINDS and KINDS[role.kind].affords
        if role.kind == LEDGE and role.clue in source.properties:
            return role._replace(kind="one_way")  # a flag sets it apart from plain ground
        if role.kind in GROUND or (shared and shared.kind == SCENERY and not is_used):
            return None
    return role


def _stated_role(piece: Piece) -> Role | None:
    """A flag is more exact than some names: a "Platform" may be `oneway`, and a "BGGate" `win`."""
    source, names = piece.source, own_names(piece.source)
    flags = _flags(source.properties)
    if any(kind_in(flag) not in (None, *GROUND) for flag in flags):
        names = [name for name in names if not has_word(name, vocabulary.DISTANT_WORDS)]
    roles = [Role(kind, name) for name in (*names, *flags) if (kind := kind_in(name))]
    if not roles and isinstance(source, MapObject) and not marks_collision(piece.layer):
        # On anything else, `player` says whom it affects. So does `hurts_player`.
        flags = [key for key in _switched_on(source.properties) if len(words(key)) == 1]
        roles = [Role("spawn", flag) for flag in flags if kind_in(flag) == "spawn"]
    return min(roles, key=lambda role: role.kind in GROUND, default=None)


def _reinterpreted(piece: Piece, kind: str, legend: Legend) -> Role | None:
    """Skid's own classes keep their meaning, but for those that other games use otherwise."""
    source = piece.source
    if isinstance(source, Tile) or bool_property(source.properties, "sprite"):
        return None
    clue = source.class_name or source.name
    if kind_in(clue) == LEDGE and (legend.is_foreign or marks_collision(piece.layer)):
        has_own_way = any(key.startswith(("path", "radius")) for key in source.properties)
        return None if has_own_way else Role(LEDGE, clue)
    if kind == "spawn" and legend.is_foreign:  # it may spawn an item, or an enemy
        other = _first_role([source.name])
        return other if other and other.kind in KINDS else None
    return None


def _layer_role(piece: Piece, shared: Role | None) -> Role | None:
    if shared is None or plain_kind(piece.source) or shared.kind in (*GROUND, SCENERY):
        return None
    if isinstance(piece.source, Tile):
        is_plain = layer_kind(piece.layer) and shared.kind != DOOR  # "start and exit" is no goal
        return None if is_plain else shared._replace(by_layer=True)
    is_terrain = shared.kind in ("hazard", "one_way")
    if piece.source.form == "text" or (piece.source.form == "polyline" and not is_terrain):
        return None
    return shared._replace(by_layer=True)


def _is_box(source: Tile | MapObject) -> bool:
    return isinstance(source, MapObject) and source.tile is None and bool(source.collision)


def _first_role(names: list[str]) -> Role | None:
    return next((Role(kind, name) for name in names if (kind := kind_in(name))), None)


def _flags(properties: Properties) -> list[str]:
    return [key for key in _switched_on(properties) if kind_in(key) not in ("spawn", DOOR)]


def _switched_on(properties: Properties) -> list[str]:
    return [key for key, value in properties.items() if _is_on(value)]


def _is_on(value: object) -> bool | None:
    """Some engines go by a property's being there at all, and some by "yes"."""
    return value == "" or vocabulary.ANSWERS.get(str(value).strip().lower(), as_bool(value))


@lru_cache(maxsize=1024)
def kind_in(name: str) -> str | None:
    """The kind that the words of a name point to."""
    kinds = [kind for kind, row in KIND_WORDS.items() if has_word(name, row)]
    if not kinds:
        return None
    is_collider = has_word(name, COLLISION_WORDS)
    if has_word(name, NEGATIONS) and (is_collider or kinds[0] not in KINDS):
        return SCENERY
    if kinds[0] == SCENERY and is_collider:  # "foreground collision"
        kinds.pop(0)
    if kinds[-1] in GROUND and has_word(name, "end start"):  # the "end" of a platform
        return kinds[-1]
    if kinds[0] == GOAL and has_word(name, vocabulary.WAY_IN_WORDS):
        return DOOR  # "start and end": its place says which
    # In English the last word is the thing itself.
    if (last := _last_kind(name)) in GROUND:
        if kinds[0] in vocabulary.ENEMIES:
            return SCENERY  # an "enemy wall" is no wall to the player
        if kinds[0] == RING and not is_collider:
            return last  # a "coin block" is a block
    return kinds[0]


def _last_kind(name: str) -> str | None:
    rows = KIND_WORDS.items()
    kinds = (kind for word in reversed(_split(name)) for kind, row in rows if word in _set(row))
    return next(kinds, None)


def has_word(name: str, row: str) -> bool:
    """Two neighbours count as one word too, as in "jump through"."""
    split = _split(name)
    return not _set(row).isdisjoint([*split, *map("".join, pairwise(split))])


@lru_cache(maxsize=1024)
def _split(name: str) -> tuple[str, ...]:
    """Its words in the singular. Two known words that are written as one come apart."""
    found: list[str] = []
    for word in map(_singular, words(name[:MAX_NAME_LENGTH])):
        cuts = () if word in _known() else range(2, len(word) - 1)
        halves = ((_singular(word[:cut].removesuffix("s")), word[cut:]) for cut in cuts)
        found += next(filter(_known().issuperset, halves), [word])
    return tuple(found)


def _singular(word: str) -> str:
    """`words` has taken the s off "enemies" and "boxes"."""
    return re.sub(r"(?<=x|h|o)e$", "", re.sub(r"ie$", "y", word))


@cache
def _set(row: str) -> frozenset[str]:
    return frozenset(_singular(word.removesuffix("s")) for word in row.split())


@cache
def _known() -> frozenset[str]:
    return _set(" ".join([*KIND_WORDS.values(), vocabulary.FILLER_WORDS, NEGATIONS]))


def collides(source: Tile | MapObject | Layer) -> bool | None:
    """Whether it says that it collides, or that it does not."""
    for key, value in source.properties.items():
        is_telling = has_word(key, COLLISION_WORDS) and not has_word(key, NEGATIONS)
        if is_telling and (stated := _is_on(value)) is not None:
            return stated
    names = layer_names(source) if isinstance(source, Layer) else own_names(source)
    telling = [name for name in names if has_word(name, COLLISION_WORDS)]
    return kind_in(telling[0]) in GROUND if telling else None


def leads_to_another_map(source: Tile | MapObject) -> bool:
    return any(
        has_word(key, vocabulary.OTHER_MAP_WORDS)
        or str(value).lower().endswith(vocabulary.MAP_SUFFIXES)
        for key, value in source.properties.items()
    )


def marks_collision(layer: Layer) -> bool:
    return collides(layer) is True


def layer_says(layer: Layer, row: str) -> bool:
    return any(has_word(name, row) for name in layer_names(layer))


def kind_of_layer(layer: Layer) -> str | None:
    role = _first_role(layer_names(layer))
    return role.kind if role else None
