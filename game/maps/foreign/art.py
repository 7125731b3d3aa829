"""A map from another game keeps its look: no collision mask or art of Skid's is drawn on it."""

from game.maps.foreign.clues import layer_says, marks_collision
from game.maps.foreign.ground import kind_of_piece
from game.maps.foreign.trial import Grid, Trial
from game.maps.foreign.vocabulary import DISTANT_WORDS, MARKER_WORDS
from game.maps.model import ImageLayer, Layer, MapObject, ObjectLayer, TileLayer
from game.maps.plain_rules import MATERIALS
from game.maps.roles import SCENERY, Cell, Legend, Role, all_pieces, pieces_of
from game.sim.entities import KINDS
from game.sim.physics.geometry import Box

MAX_MASK_TILES = 16  # a layer with more different tiles is art


def respect_art(grid: Grid, legend: Legend) -> None:
    if not legend.is_foreign or grid.is_too_large:
        return
    shown = [layer for layer in grid.map.layers if layer.visible and layer.parallax == (1, 1)]
    legend.masks += [
        layer
        for layer in shown
        if _is_mask(grid, layer, shown) or _holds_markers(grid, layer, legend)
    ]
    art = [layer for layer in shown if layer not in legend.masks]
    painted = _painted(grid, art)
    # The level may be one large picture, in which nothing can be told apart.
    is_one_picture = not painted and any(isinstance(each, ImageLayer) for each in art)
    for piece in all_pieces(grid.map):
        source, kind = piece.source, kind_of_piece(piece, legend) or ""
        stays_put = kind in MATERIALS or (kind in KINDS and KINDS[kind].merges)
        if not (isinstance(source, MapObject) and stays_put) or source.tile:
            continue
        if kind in MATERIALS and source.class_name == kind and piece not in legend.roles:
            continue  # Skid's own class asks for Skid's own picture
        if kind == "solid":  # a wall that shows nothing is meant to be unseen
            has_art = any(isinstance(each, ImageLayer) or _has_tiles(each) for each in art)
        else:
            cells = grid.cells_in(Box.around(source.points))
            has_art = is_one_picture or not cells or not painted.isdisjoint(cells)
        legend.roles[piece] = legend.roles.get(piece, Role(kind))._replace(has_art=has_art)


def _has_tiles(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer):
        return any(each.tile for each in layer.objects)
    return isinstance(layer, TileLayer) and bool(layer.cells.numbers())


def _holds_markers(grid: Grid, layer: Layer, legend: Legend) -> bool:
    """A few tiles that stand for nothing in play, such as those at which enemies turn."""
    return (
        isinstance(layer, TileLayer)
        and layer_says(layer, MARKER_WORDS)
        and not (layer in legend.solid or layer in legend.told_layers)
        and len(layer.cells.numbers()) <= MAX_MASK_TILES
        and all(
            kind_of_piece(each, legend) in (None, SCENERY) for each in pieces_of(grid.map, layer)
        )
    )


def _is_mask(grid: Grid, layer: Layer, shown: list[Layer]) -> bool:
    """It is named for collision and has few tiles, and its floors are painted on other layers."""
    if not (isinstance(layer, TileLayer) and marks_collision(layer)):
        return False
    others = [each for each in shown if each is not layer and not marks_collision(each)]
    if layer.opacity < 1:
        return any(isinstance(each, TileLayer | ImageLayer) for each in others)
    floors = Trial(grid, pieces_of(grid.map, layer)).floors
    is_covered = len(floors & _painted(grid, others)) > len(floors) / 2
    return is_covered and len(layer.cells.numbers()) <= MAX_MASK_TILES


def _painted(grid: Grid, layers: list[Layer]) -> set[Cell]:
    """The cells that show more than a backdrop."""
    cells: set[Cell] = set()
    for layer in layers:
        if isinstance(layer, TileLayer) and not layer_says(layer, DISTANT_WORDS):
            sky = grid.sky_of(layer, None)
            cells.update(*(each for n, each in grid.painted(layer).items() if n not in sky))
        elif not isinstance(layer, TileLayer):
            for piece in pieces_of(grid.map, layer):
                if isinstance(piece.source, MapObject) and piece.source.tile:
                    cells.update(grid.cells_in(Box.around(piece.source.points)))
    return cells
