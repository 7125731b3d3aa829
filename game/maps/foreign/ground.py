"""What the ground is. Each likely answer is tried in turn, the best evidence first."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice

import pygame

from game.maps.findings import Findings, layer_place
from game.maps.foreign import clues, vocabulary
from game.maps.foreign.clues import GROUND, collides, layer_says, marks_collision
from game.maps.foreign.trial import Grid, Trial
from game.maps.foreign.vocabulary import LEDGE
from game.maps.model import Layer, Map, MapObject, ObjectLayer, Tile, TileLayer
from game.maps.plain_rules import (
    GOAL,
    bool_property,
    declared_layers,
    is_scenery,
    layer_kind,
    named_layers,
    plain_kind,
    says,
)
from game.maps.roles import SCENERY, Legend, Piece, Role, all_pieces
from game.sim.entities import KINDS
from game.sim.physics.geometry import Box, Point

MAX_TRIES = 12
MIN_BREADTH = 0.4  # of the widest layer: less is a few boxes, and not the ground

Guess = dict[Layer, list[Piece]]  # the solid layers, each with its pieces that block


def choose_ground(tiled: Map, legend: Legend, named: Sequence[str], findings: Findings) -> None:
    """A world's ground is tried in the map of the start. The other maps follow it by name."""
    grid = Grid(tiled.map_of(legend.marker.layer) if legend.marker else tiled.maps[0])
    evidence = Evidence(grid, legend)
    everywhere = Evidence(Grid(tiled), legend) if tiled.parts else evidence
    if named or not legend.is_foreign or grid.is_too_large:
        layers = solid_layers(tiled, legend, named, findings)
        chosen = {layer: everywhere.undecided(layer) for layer in layers}
    else:
        guesses = list(islice(evidence.guesses(), MAX_TRIES))
        # If none works, the start is more likely at fault than the best evidence.
        chosen = next(filter(evidence.works, guesses), guesses[0] if guesses else {})
        findings.warnings += [
            _guessed(layer, "since it gives a start on open ground")
            for layer in chosen
            if layer not in evidence.named_in_words and not evidence.has_colliding_tiles(layer)
        ]
        chosen = everywhere.extended(chosen)
    legend.solid = [layer for layer in tiled.layers if layer in chosen]
    if legend.is_foreign and not grid.is_too_large:
        trial = evidence.trial({k: chosen[k] for k in grid.map.layers if k in chosen})
        _leave_out_the_buried(grid, legend, trial)
        if legend.marker is None:
            legend.playfield = trial.playfield(evidence.places)
    for layer, blocking in chosen.items():
        kept = set(blocking)
        for piece in everywhere.undecided(layer):
            name = piece.source.class_name
            is_understood = clues.kind_in(name) in GROUND and collides(piece.source) is not False
            role = Role("solid", name if is_understood else "") if piece in kept else Role(SCENERY)
            legend.roles.setdefault(piece, role)


def solid_layers(
    tiled: Map, legend: Legend, named: Sequence[str], findings: Findings
) -> list[Layer]:
    """With no trial: --solid, else those declared solid, else by names. Also what --as adds."""
    told = legend.told_layers
    found = (
        named_layers(tiled, named)
        or [layer for layer in declared_layers(tiled) if layer not in told]
        or _with_namesakes(
            tiled, _by_names([layer for layer in tiled.layers if layer not in told], findings)
        )
    )
    return [layer for layer in tiled.layers if layer in found or told.get(layer) == "solid"]


def _with_namesakes(tiled: Map, layers: Collection[Layer]) -> list[Layer]:
    """And the layers of the same names in the world's other maps."""
    names, maps = {each.name for each in layers}, {each.map_name for each in layers}
    return [*layers, *(e for e in tiled.layers if e.name in names and e.map_name not in maps)]


def _by_names(layers: list[Layer], findings: Findings) -> Sequence[Layer]:
    """Those named like ground, else the fullest tile layer, else layers of tile objects."""
    possible = [
        layer
        for layer in layers
        if isinstance(layer, TileLayer | ObjectLayer)
        and not (is_scenery(layer) or layer_kind(layer))
        and bool_property(layer.properties, "solid") is not False
    ]
    telling = {TileLayer: vocabulary.GROUND_TILE_WORDS, ObjectLayer: vocabulary.GROUND_SHAPE_WORDS}
    if found := [
        each for each in possible if says(telling[type(each)].split(), each.name, each.class_name)
    ]:
        return found
    if painted := [each for each in possible if isinstance(each, TileLayer) and each.cells.count()]:
        fullest = max(painted, key=lambda layer: layer.cells.count())
        findings.warnings.append(_guessed(fullest, "as the fullest tile layer"))
        return [fullest]
    found = [
        layer
        for layer in possible
        if isinstance(layer, ObjectLayer)
        and says(vocabulary.GROUND_TILE_WORDS.split(), layer.name, layer.class_name)
        and any(each.tile and not each.class_name for each in layer.objects)
    ]
    findings.warnings += [_guessed(layer, "by its name") for layer in found]
    return found


def _guessed(layer: Layer, reason: str) -> str:
    return (
        f"{layer_place(layer)}: guessed to be solid, {reason}. "
        'To choose another, name it "solid" in Tiled, or pass --solid LAYER.'
    )


class Evidence:
    def __init__(self, grid: Grid, legend: Legend) -> None:
        self._grid, self._legend = grid, legend
        self._start = legend.marker.feet if legend.marker else None
        kinds = {piece: kind_of_piece(piece, legend) for piece in all_pieces(grid.map)}
        self._undecided: Guess = {}
        for piece, kind in kinds.items():
            role = legend.roles.get(piece)
            if kind is None or (role and role.by_layer and kind == "solid"):
                self._undecided.setdefault(piece.layer, []).append(piece)
        self._walls = [piece for piece, kind in kinds.items() if kind == "solid"]
        self._ledges = [piece for piece, kind in kinds.items() if _can_be_stood_on(kind)]
        # Where things were placed. Most of them stand on the ground, and none is inside it.
        self.places: list[Point] = [
            Box.around(piece.source.points).feet
            for piece, kind in kinds.items()
            if isinstance(piece.source, MapObject) and (kind in KINDS or kind == "spawn")
        ]
        self._layers = [
            layer
            for layer in grid.map.layers
            if self.undecided(layer) and layer.parallax == (1, 1) and collides(layer) is not False
        ]
        self.named_in_words = [
            layer
            for layer in self._layers
            if marks_collision(layer)
            or clues.kind_of_layer(layer) in GROUND
            or legend.told_layers.get(layer) == "solid"
        ]

    def undecided(self, layer: Layer) -> list[Piece]:
        return self._undecided.get(layer, [])

    def guesses(self) -> Iterator[Guess]:
        told = [each for each in self._layers if each in self._legend.told_layers]
        colliders = self._guess([*told, *filter(self._is_collider, self.named_in_words)])
        named = self._guess([*self.named_in_words, *filter(self.has_colliding_tiles, self._layers)])
        # Colliders beat art: a layer whose floors they trace is only their picture.
        traced = self.trial(colliders) if colliders or self._walls or self._ledges else None
        others = {
            layer: pieces
            for layer, pieces in named.items()
            if layer not in colliders and not (traced and self._is_traced(pieces, traced))
        }
        best = colliders | others
        if best or any(isinstance(each.source, MapObject) for each in self._walls + self._ledges):
            yield best
        if colliders and others:
            yield colliders
        if named.keys() != best.keys():
            yield named
        unnamed = [layer for layer in self._layers if isinstance(layer, TileLayer)]
        for layer in sorted(unnamed, key=self._unlikeliness):
            if layer not in best:
                yield best | {layer: self._by_picture(layer)}
        # The names themselves may mislead, as where the "ground" has its sky painted in.
        for layer in sorted(unnamed, key=self._unlikeliness) if best else ():
            yield {layer: self._by_picture(layer)}

    def extended(self, guess: Guess) -> Guess:
        """To the world's other maps. A tile that is no ground in one is none in any."""
        firm = {piece.source for pieces in guess.values() for piece in pieces}
        soft = {piece.source for layer in guess for piece in self.undecided(layer)} - firm
        others = (each for each in _with_namesakes(self._grid.map, guess) if each not in guess)
        return guess | {
            layer: [piece for piece in self._by_properties(layer) if piece.source not in soft]
            for layer in others
        }

    def works(self, guess: Guess) -> bool:
        """Ground has a start standing on it, with open air to move in, and it reaches some way."""
        trial = self.trial(guess)
        if self._start and not (trial.has_air(self._start) and trial.catches(self._start)):
            return False
        return trial.breadth >= max(1, MIN_BREADTH * self._widest)

    def trial(self, guess: Guess) -> Trial:
        blocking = [piece for pieces in guess.values() for piece in pieces]
        return Trial(self._grid, blocking + self._walls, self._ledges)

    def _guess(self, layers: list[Layer]) -> Guess:
        return {layer: self._by_properties(layer) for layer in layers}

    def _is_collider(self, layer: Layer) -> bool:
        """Shapes that are drawn with no picture can only be there to collide."""
        sources = (piece.source for piece in self.undecided(layer))
        has_shapes = any(isinstance(each, MapObject) and not each.tile for each in sources)
        return has_shapes or marks_collision(layer)

    def has_colliding_tiles(self, layer: Layer) -> bool:
        is_backdrop = layer_says(layer, f"{vocabulary.DISTANT_WORDS} {vocabulary.ORNAMENT_WORDS}")
        return (
            isinstance(layer, TileLayer) and not is_backdrop and bool(self._colliding_tiles(layer))
        )

    def _colliding_tiles(self, layer: Layer) -> list[Piece]:
        """Its tiles that say that they collide."""
        pieces = self.undecided(layer)
        if stated := [piece for piece in pieces if collides(piece.source)]:
            return stated
        if layer in self.named_in_words:
            return []
        # A shape over a whole tile shows that the maker gave one to every tile that collides.
        shaped = [piece for piece in pieces if piece.source.collision]
        width, height = self._grid.map.tile_size
        boxes = (each for piece in shaped for each in piece.source.collision if len(each) == 4)
        sizes = ((box.width, box.height) for box in map(Box.around, boxes))
        return shaped if any(w > 0.9 * width and h > 0.9 * height for w, h in sizes) else []

    def _by_properties(self, layer: Layer) -> list[Piece]:
        """Where some tiles say that they collide, the rest do not."""
        pieces = [each for each in self.undecided(layer) if collides(each.source) is not False]
        is_told = layer in self._legend.told_layers
        is_art = isinstance(layer, TileLayer) and not (marks_collision(layer) or is_told)
        if is_art and (colliding := self._colliding_tiles(layer)):
            shaped = [each for each in pieces if each.source.collision or _has_lines(each)]
            return colliding + shaped
        return pieces

    def _by_picture(self, layer: TileLayer) -> list[Piece]:
        """With nothing else to go by: all but the sky, and what looks like a plant."""
        sky = self._grid.sky_of(layer, self._start)
        pieces = [each for each in self.undecided(layer) if each.number not in sky]
        return [each for each in pieces if collides(each.source) is not False and _looks_firm(each)]

    def _is_traced(self, art: list[Piece], colliders: Trial) -> bool:
        if all(collides(piece.source) for piece in art):
            return False
        floors = Trial(self._grid, art).floors
        traced = sum(any((x, y + dy) in colliders.ground for dy in (0, 1)) for x, y in floors)
        return traced >= len(floors) / 2

    def _unlikeliness(self, layer: TileLayer) -> tuple[int, ...]:
        alone = Trial(self._grid, self._by_picture(layer))
        return (
            layer_says(layer, vocabulary.DISTANT_WORDS),
            layer_says(layer, vocabulary.ORNAMENT_WORDS),
            -alone.support(self.places),
            self._grid.is_filled(layer),
            -layer.cells.count(),
        )

    @cached_property
    def _widest(self) -> int:
        near = [each for each in self._layers if not layer_says(each, vocabulary.DISTANT_WORDS)]
        painted = (self._by_picture(each) for each in near if isinstance(each, TileLayer))
        return max((Trial(self._grid, each).breadth for each in painted), default=0)


def kind_of_piece(piece: Piece, legend: Legend) -> str | None:
    """As far as it is known: None for what may yet be ground."""
    if role := legend.roles.get(piece):
        return role.kind
    if legend.marker and piece.source is legend.marker.map_object:
        return "spawn"
    return plain_kind(piece.source) or layer_kind(piece.layer)


def _can_be_stood_on(kind: str | None) -> bool:
    return kind in ("one_way", LEDGE) or (kind in KINDS and KINDS[kind].blocks)


def _has_lines(piece: Piece) -> bool:
    return isinstance(piece.source, Tile) and bool(piece.source.lines)


def _looks_firm(piece: Piece) -> bool:
    """Ground is drawn from one side of its cell to the other, or fills most of it."""
    tile = piece.source
    if tile.collision or _has_lines(piece) or not piece.layer.visible:
        return True
    picture = tile.frames[0].picture
    drawn = picture.get_bounding_rect(128)
    share = pygame.mask.from_surface(picture).count() / (picture.width * picture.height)
    return share > 0.6 or (drawn.width == picture.width and share > 0.15)


def _leave_out_the_buried(grid: Grid, legend: Legend, trial: Trial) -> None:
    """A "coin" that lies inside a block is that block's prize, and cannot be picked up."""
    for piece, role in legend.roles.items():
        kind = KINDS.get(role.kind)
        if piece.layer.map_name != grid.map.name:
            continue
        if kind and not (kind.may_be_buried or role.kind == GOAL or role.is_told):
            is_point = isinstance(piece.source, MapObject) and not piece.source.collision
            cells, _ = grid.cells_of(piece)
            if cells and trial.walls.issuperset(cells) and not is_point:
                legend.roles[piece] = Role(SCENERY, role.clue)
