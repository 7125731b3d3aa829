"""Where the level starts, and where it ends."""

from game.maps.findings import Findings
from game.maps.foreign.clues import has_word, leads_to_another_map
from game.maps.foreign.ground import kind_of_piece
from game.maps.foreign.vocabulary import DOOR, FRONT_DOOR_WORDS, KIND_WORDS, WAY_IN_WORDS
from game.maps.model import Map, TileLayer
from game.maps.name_overrides import own_names
from game.maps.plain_rules import GOAL, plain_kind
from game.maps.roles import SCENERY, Legend, Piece, Role, all_pieces
from game.maps.spawn import find_marker, marker_at, markers_at
from game.sim.entities import KINDS
from game.sim.physics.geometry import Point, distance

NEAR_THE_START = 3  # tiles: a door this close is the way in


def choose_start(tiled: Map, legend: Legend, findings: Findings) -> None:
    """An object of class spawn, else one with a word for the player, else the front door."""
    starts = [each for each in all_pieces(tiled) if kind_of_piece(each, legend) == "spawn"]
    # A layer of "spawns" holds coins and enemies too. The player's tile is painted only once.
    for piece in [each for each in starts if _is_repeated(each, legend)]:
        starts.remove(piece)
        del legend.roles[piece]
    plain = find_marker(tiled, legend, findings)
    if plain and (not legend.is_foreign or plain_kind(plain.map_object) == "spawn"):
        legend.marker = plain
    elif starts:
        best = min(
            starts, key=lambda each: (_start_rank(each, legend), marker_at(tiled, each).feet)
        )
        legend.marker = marker_at(tiled, best)
        starts.remove(best)
    elif door := _front_door(tiled, legend):
        legend.marker = marker_at(tiled, door, keeps_picture=True)
        # A name that the exit has too is reported as having two meanings, and not as "goal".
        clue = legend.roles[door].clue
        is_shared = sum(role.clue == clue for role in legend.roles.values()) > 1
        legend.roles[door] = Role(SCENERY, clue if is_shared else "")
        legend.linked.add(door.source)
    chosen = legend.marker and legend.marker.map_object
    for piece in starts:  # the rest are another player's, or an item's
        role = legend.roles.get(piece)
        if role and piece.source is not chosen and not role.is_told:
            del legend.roles[piece]


def _front_door(tiled: Map, legend: Legend) -> Piece | None:
    """The one that is named so, else the leftmost of those that may be a way in or a way out."""
    doors = {piece: role.clue for piece, role in legend.roles.items() if role.kind == DOOR}
    feet = {door: marker_at(tiled, door).feet for door in doors}
    ways_in = (each for each in doors if has_word(doors[each], WAY_IN_WORDS))
    ends = [each for each in ways_in if has_word(doors[each], KIND_WORDS[GOAL])]
    if named := [each for each in doors if each not in ends and _is_called(each, FRONT_DOOR_WORDS)]:
        return named[0]
    leaving = [each for each in doors if leads_to_another_map(each.source)]
    if not ends and any(not _is_near(tiled, feet[each], feet[leaving[0]]) for each in leaving):
        ends = leaving  # a lone one is the exit
    return min(ends, key=lambda each: (feet[each][0], -feet[each][1]), default=None)


def _is_near(tiled: Map, one: Point, other: Point) -> bool:
    return distance(one, other) <= NEAR_THE_START * tiled.tile_size[1]


def _is_repeated(piece: Piece, legend: Legend) -> bool:
    role, layer = legend.roles.get(piece), piece.layer
    if not (role and role.by_layer and isinstance(layer, TileLayer)) or role.is_told:
        return False
    return sum(numbers.count(piece.number) for _, _, numbers in layer.cells.strips()) > 1


def _start_rank(piece: Piece, legend: Legend) -> tuple[bool, bool, int]:
    """A sort key, surest first: the user's word, then its own name, by the vocabulary's order."""
    role, row = legend.roles.get(piece, Role("spawn")), KIND_WORDS["spawn"].split()
    rank = next((n for n, word in enumerate(row) if _is_called(piece, word)), len(row))
    return not role.is_told, role.by_layer, rank


def _is_called(piece: Piece, row: str) -> bool:
    return any(has_word(name, row) for name in own_names(piece.source))


def choose_exit(tiled: Map, legend: Legend) -> None:
    """With no goal, the door that is farthest from the start. Other doors are scenery."""
    start = legend.marker.feet if legend.marker else None

    def distance_to(piece: Piece) -> float:
        x, y = marker_at(tiled, piece).feet
        return distance(start, (x, y)) if start else x - tiled.bounds[0]

    guessed = [
        p for p, role in legend.roles.items() if role.kind in (GOAL, DOOR) and not role.is_told
    ]
    for piece in guessed:
        if start and any(_is_near(tiled, start, each.feet) for each in markers_at(tiled, piece)):
            legend.roles[piece] = Role(SCENERY, legend.roles[piece].clue)
    kinds = {kind_of_piece(piece, legend) for piece in all_pieces(tiled)}
    has_goal = legend.goal or any(KINDS[kind].finishes for kind in kinds if kind in KINDS)
    doors = [piece for piece in guessed if legend.roles[piece].kind == DOOR]
    farthest = max(map(distance_to, doors), default=0)
    for piece in doors:
        # A painted door may be two tiles, each a piece.
        is_exit = not has_goal and distance_to(piece) >= farthest - tiled.tile_size[1]
        role = legend.roles[piece]
        legend.roles[piece] = role._replace(kind=GOAL if is_exit else SCENERY, properties={})
