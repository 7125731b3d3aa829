"""Works out a map's legend: the user's names first, then the plain rules or the wider guesses."""

from collections.abc import Mapping, Sequence

from game.maps.findings import Findings
from game.maps.foreign import art, clues, ends, fitting, ground
from game.maps.foreign.trial import Grid
from game.maps.model import Map
from game.maps.name_overrides import apply_names
from game.maps.plain_rules import GOAL, declared_layers, layer_kind, plain_kind
from game.maps.roles import Legend, all_pieces
from game.maps.spawn import find_marker
from game.sim.physics.geometry import Point


def read_legend(
    tiled: Map,
    names: Mapping[str, str],
    named_solid: Sequence[str],
    goal: Point | None,
    findings: Findings,
) -> Legend:
    legend = Legend(goal=goal)
    apply_names(tiled, names, legend)
    if says_what_it_means(tiled):
        legend.solid = ground.solid_layers(tiled, legend, named_solid, findings)
        legend.marker = find_marker(tiled, legend, findings)
        fitting.fit_roles(tiled, legend, findings)
        return legend
    legend.is_foreign = not declared_layers(tiled)
    grid = Grid(tiled)
    clues.guess_roles(tiled, legend)
    ends.choose_start(grid, legend, findings)
    ground.choose_ground(grid, legend, named_solid, findings)
    fitting.fit_roles(tiled, legend, findings)
    ends.choose_exit(grid, legend)
    art.respect_art(grid, legend)
    return legend


def says_what_it_means(tiled: Map) -> bool:
    """It has a solid layer, a spawn and a goal. Nothing about such a map is guessed."""
    if not declared_layers(tiled):
        return False
    kinds = {plain_kind(each.source) or layer_kind(each.layer) for each in all_pieces(tiled)}
    return {"spawn", GOAL} <= kinds
