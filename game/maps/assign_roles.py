"""Works out a map's legend: the user's names first, then the plain rules or the wider guesses."""

from collections.abc import Mapping, Sequence

from game.config.layers import flatten
from game.config.schema import Config
from game.maps.findings import Findings, object_place
from game.maps.foreign import art, clues, ends, fitting, ground
from game.maps.foreign.trial import Grid
from game.maps.model import Map, MapObject, Tile
from game.maps.name_overrides import apply_names
from game.maps.plain_rules import (
    GOAL,
    bool_property,
    declared_layers,
    is_conditional,
    layer_kind,
    plain_kind,
    spelt_kind,
)
from game.maps.roles import SCENERY, Legend, Piece, Role, all_pieces
from game.maps.spawn import find_marker
from game.sim.entities.entity import KINDS, Entity
from game.sim.physics.geometry import Point

# In another game's map, nothing about one of these shows that Skid's is meant.
OTHER_GAMES_CLASSES = "crate", "door", "room"


def read_legend(
    tiled: Map,
    names: Mapping[str, str],
    named_solid: Sequence[str],
    goal: Point | None,
    findings: Findings,
    config: Config,
) -> Legend:
    legend = Legend(goal=goal)
    apply_names(tiled, names, legend)
    _assign_plain_or_guessed(tiled, legend, named_solid, findings)
    _assign_conditional(tiled, legend, config, findings)
    return legend


def _assign_plain_or_guessed(
    tiled: Map, legend: Legend, named_solid: Sequence[str], findings: Findings
) -> None:
    if says_what_it_means(tiled):
        legend.solid = ground.solid_layers(tiled, legend, named_solid, findings)
        legend.marker = find_marker(tiled, legend, findings)
        fitting.fit_roles(tiled, legend, findings)
        return
    legend.is_foreign = not declared_layers(tiled)
    clues.guess_roles(tiled, legend)
    ends.choose_start(tiled, legend, findings)
    ground.choose_ground(tiled, legend, named_solid, findings)
    fitting.fit_roles(tiled, legend, findings)
    ends.choose_exit(tiled, legend)
    for part in tiled.maps:
        art.respect_art(Grid(part), legend)


def _assign_conditional(tiled: Map, legend: Legend, config: Config, findings: Findings) -> None:
    """The kinds with an `is_meant`. They come last, so whatever is not one keeps its meaning."""
    found = [
        (piece, kind, {name.strip().lower(): v for name, v in flatten(piece.source.properties)})
        for piece in all_pieces(tiled)
        if (kind := _conditional_kind(piece, legend))
    ]
    constants: dict[str, object] = dict(config.values)
    for _, kind, given in found:  # a power-up may be what gives the hearts
        if kind.sets_rules:
            constants |= {key: value for key, value in given.items() if key in constants and value}
    for piece, kind, given in found:
        source = piece.source
        if isinstance(source, MapObject) and source.text:
            given.setdefault("text", source.text)
        if kind.is_meant(given, constants):
            legend.roles[piece] = Role(kind.kind)
        elif isinstance(source, MapObject) and _is_from_template(piece):
            findings.warnings.append(
                f"{object_place(piece.layer, source)}: is no {kind.kind} yet. "
                f"{kind.is_meant.__doc__ or ''}"
            )


def _conditional_kind(piece: Piece, legend: Legend) -> type[Entity] | None:
    kind = KINDS.get(spelt_kind(piece.source.class_name) or "")
    if not (kind and is_conditional(kind)) or piece.layer.parallax != (1, 1):
        return None
    role = legend.roles.get(piece)
    if role and role.is_told and (not role.by_layer or role.kind == SCENERY):
        return None
    is_terrain = kind.blocks and (piece.layer in legend.solid or layer_kind(piece.layer))
    is_others = legend.is_foreign and kind.kind in OTHER_GAMES_CLASSES
    keeps_meaning = isinstance(piece.source, Tile) or is_terrain or is_others
    return None if keeps_meaning and not _is_from_template(piece) else kind


def _is_from_template(piece: Piece) -> bool:
    return bool(bool_property(piece.source.properties, "sprite"))


def says_what_it_means(tiled: Map) -> bool:
    """It has a solid layer, a spawn and a goal. Nothing about such a map is guessed."""
    if not declared_layers(tiled):
        return False
    kinds = {plain_kind(each.source) or layer_kind(each.layer) for each in all_pieces(tiled)}
    return {"spawn", GOAL} <= kinds
