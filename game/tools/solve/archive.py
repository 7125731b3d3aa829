"""The worlds that a search keeps, as in Go-Explore's archive.

A phase is how far the level has got, such as the keys that are held. It has places, which are
squares of the map. A place has cells: one for each speed and pose, with its earliest world.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

from game.config.schema import TILE
from game.sim.physics.geometry import Point
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.progress import Progress
from game.tools.solve.rollout import Node
from game.tools.solve.surroundings import Around, Surroundings

SPEED_CLASSES = 7  # each way, up to top speed
AREA = 4  # tiles
MIN_BYTES, MAX_BYTES = 50_000_000, 200_000_000  # of room for worlds
BYTES_PER_ENTITY = 1400  # a level that is itself large leaves less room
WORLD_BYTES, BYTES_PER_STATE = 2500, 2  # measured; worlds share most of their entities' states
CROWDED = 5 / 8  # of the room; from there on, only a new place gets a world
PRUNE_AT, PRUNE_TO = 1 / 2, 1 / 4  # of the room, when a new phase begins
AIR_HANDICAP = 4  # steering in the air is tried less than setting off from the ground


@dataclass(slots=True)
class Cell:
    best: Node
    cleared: int  # the damage that it has dealt to what is near
    latest: Node | None = None  # another that is much the same, for a change of place and timing
    tries: int = 0


@dataclass(slots=True, eq=False)
class Place:
    x: float
    y: float
    on_ground: bool
    tries: float
    order: int  # how many places had been stood on when it was found
    cleared: int = 0  # the most of any of its cells
    arrivals: int = 0  # how many macros have come by
    cells: dict[Hashable, Cell] = field(default_factory=dict)

    def pick(self, rng: Random) -> Cell:
        """One of the cells tried least, and of those rather an early one."""
        earliest = min(cell.best.cost for cell in self.cells.values())

        def score(cell: Cell) -> float:
            lateness = 1 if cell.best.cost > earliest else 0
            behind = 4 if cell.cleared < self.cleared else 0
            return (cell.tries + 1 + lateness + behind) * (0.3 + rng.random())

        return min(self.cells.values(), key=score)


@dataclass(eq=False)
class Phase:
    """All the places reached with the same progress: the same keys, gems and powers."""

    entry: Node
    places: dict[Hashable, Place] = field(default_factory=dict)
    updates: list[Place] = field(default_factory=list)  # a log of new and improved places
    areas: set[Point] = field(default_factory=set)  # the coarse squares that it has reached
    idle: int = 0  # steps spent in it since it last gained a place to stand
    size: int = 0  # in bytes
    is_pruned: bool = False  # another has taken its place, with its entry alone

    @property
    def progress(self) -> Progress:
        return self.entry.progress

    def covers(self, other: "Phase") -> bool:
        """Whether it has achieved all that the other has, and has been where that began."""
        return _area_of(other.entry) in self.areas and self.progress.has_all_of(other.progress)


def _area_of(node: Node) -> Point:
    player, size = node.world.player, AREA * TILE * node.world.stage.config.scale
    return player.x // size, player.y // size


def speed_class(speed: float, top_speed: float) -> int:
    """Finer at low speeds, where a little more counts for more."""
    return round(math.copysign(math.sqrt(abs(speed) / top_speed), speed) * SPEED_CLASSES)


class Archive:
    def __init__(self, stage: Stage, rng: Random) -> None:
        self.phases: dict[Hashable, Phase] = {}
        self.new_phases: list[Phase] = []  # for the search to take
        self.surroundings = Surroundings(stage)
        self.cell_count = self.ground_count = self._bytes = 0
        self._max_bytes = max(MAX_BYTES - BYTES_PER_ENTITY * len(stage.entities), MIN_BYTES)
        self._rng = rng
        self._tile = TILE * stage.config.scale
        self._top_speed = max(stage.config.run.top_speed, 1e-3)

    def has_been_at(self, node: Node) -> bool:
        phase, around = self.phases.get(node.progress.phase_key), self._around(node)
        key = self._place_key(node, around, around.cleared(node.world))
        return phase is not None and key in phase.places

    def offer(self, node: Node) -> Place | None:
        """Keep the node if nothing like it is kept, if it came sooner, or if it cleared more."""
        if not (phase := self.phases.get(node.progress.phase_key)):
            self._prune(node.progress.score)
            phase = self.phases[node.progress.phase_key] = Phase(node)
            self.new_phases.append(phase)
        player, around = node.world.player, self._around(node)
        cleared = around.cleared(node.world)
        place_key, cell_key = self._place_key(node, around, cleared), self._cell_key(node, around)
        place = phase.places.get(place_key)
        cell = place.cells.get(cell_key) if place else None
        if place and cell and cleared <= cell.cleared:
            self._compare(node, cell, place, phase, cleared)
        elif cell or self._make_room(node, phase, CROWDED if place else 1):
            untried = 0 if player.on_ground else 1 if node.jolted else AIR_HANDICAP
            if place:
                place.tries = untried if cleared > place.cleared else place.tries * 0.75
            else:
                place = phase.places[place_key] = Place(
                    player.x, player.y, player.on_ground, untried, self.ground_count
                )
                phase.areas.add(_area_of(node))
                if player.on_ground:
                    self.ground_count, phase.idle = self.ground_count + 1, 0
            place.cells[cell_key], place.cleared = Cell(node, cleared), max(place.cleared, cleared)
            self.cell_count += 1
            phase.updates.append(place)
        return place

    def _prune(self, score: int) -> None:
        """Make room for a new phase. Those farthest behind it go back to their entries."""
        if self._bytes < PRUNE_AT * self._max_bytes:
            return
        pruned = []
        for phase in sorted(self.phases.values(), key=lambda phase: phase.progress.score):
            if phase.progress.score >= score or self._bytes <= PRUNE_TO * self._max_bytes:
                break
            if len(phase.places) > 1:
                self._bytes -= phase.size
                phase.is_pruned, phase.places, phase.updates = True, {}, []
                pruned.append(self.phases.pop(phase.progress.phase_key))
        for phase in pruned:
            self.offer(phase.entry)

    def _make_room(self, node: Node, phase: Phase, share: float) -> bool:
        """Count one more world as kept, unless that share of the room is taken."""
        if self._bytes >= share * self._max_bytes and phase.places:
            return False
        size = WORLD_BYTES + BYTES_PER_STATE * len(node.world.states.current)
        self._bytes, phase.size = self._bytes + size, phase.size + size
        return True

    def _compare(self, node: Node, cell: Cell, place: Place, phase: Phase, cleared: int) -> None:
        # A signal may last only for a time, so under one the time since it was raised counts.
        gain = cell.best.cost - node.cost
        if node.progress.signals:
            gain -= cell.best.progress_cost - node.progress_cost
        if gain > 0 and cleared == cell.cleared:
            cell.best = node
            if node.progress.signals and gain > 4 and place.tries > 1:
                cell.tries, place.tries = 0, place.tries / 2
                phase.updates.append(place)
        elif (
            cell.tries
            and self._rng.random() < 0.5
            and (cell.latest or self._make_room(node, phase, CROWDED))
        ):
            cell.latest = node

    def _around(self, node: Node) -> Around:
        return self.surroundings.around(node.world)

    def _place_key(self, node: Node, around: Around, cleared: int) -> Hashable:
        """A world with nothing damaged is kept too: a wall or an enemy may be a foothold."""
        player, tile = node.world.player, self._tile
        changes = cleared > 0, around.pushable and around.layout(node.world, 2 * tile)
        if player.on_ground:
            return player.x // (2 * tile), player.y // tile, changes
        size = 2 * tile if node.jolted else 3 * tile
        return player.x // size, player.y // size, node.jolted, changes

    def _cell_key(self, node: Node, around: Around) -> Hashable:
        player = node.world.player
        return (
            speed_class(player.vx, self._top_speed),
            speed_class(player.vy, self._top_speed) // 2,
            player.pose,
            self._timing(node.world, around) if player.on_ground else node.acted,
        )

    def _timing(self, world: World, around: Around) -> Hashable:
        """Roughly where the nearest mover that matters is, so that waiting leads to new cells."""
        boxes = [world.box_of(each) for each in around.movers if not each.fixed or each.raises]
        if not boxes:
            return None
        x, y, grain = world.player.x, world.player.y, 1.5 * self._tile
        box = min(boxes, key=lambda box: abs(box.centre[0] - x) + abs(box.top - y))
        return box.left // grain, box.top // grain
