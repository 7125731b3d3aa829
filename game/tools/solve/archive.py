"""The worlds that a search keeps, as in Go-Explore's archive.

A phase is how far the level has got, such as the keys that are held. It has places, which are
squares of the map. A place has cells: one for each speed and pose, with its earliest world.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

from game.config.schema import TILE
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.rollout import Node, Progress

SPEED_CLASSES = 7  # each way, up to top speed
SIGHT = 8  # tiles
MIN_BYTES, MAX_BYTES = 50_000_000, 200_000_000  # of room for worlds
BYTES_PER_ENTITY = 1400  # a level that is itself large leaves less room
WORLD_BYTES, BYTES_PER_STATE = 2500, 2  # measured; worlds share most of their entities' states
CROWDED = 5 / 8  # of the room; from there on, only a new place gets a world
AIR_HANDICAP = 4  # steering in the air is tried less than setting off from the ground


@dataclass(slots=True)
class Cell:
    best: Node
    latest: Node | None = None  # another that is much the same, for a change of place and timing
    tries: int = 0


@dataclass(slots=True, eq=False)
class Place:
    x: float
    y: float
    on_ground: bool
    tries: float
    order: int  # how many places had been stood on when it was found
    cells: dict[Hashable, Cell] = field(default_factory=dict)

    def pick(self, rng: Random) -> Cell:
        """One of the cells tried least, and of those rather an early one."""
        earliest = min(cell.best.cost for cell in self.cells.values())

        def score(cell: Cell) -> float:
            lateness = 1 if cell.best.cost > earliest else 0
            return (cell.tries + 1 + lateness) * (0.3 + rng.random())

        return min(self.cells.values(), key=score)


@dataclass(eq=False)
class Phase:
    """All the places reached with the same progress: the same keys held, the same walls broken."""

    entry: Node
    places: dict[Hashable, Place] = field(default_factory=dict)
    updates: list[Place] = field(default_factory=list)  # a log of new and improved places

    @property
    def progress(self) -> Progress:
        return self.entry.progress


def _phase_key(progress: Progress) -> Hashable:
    return progress.states, progress.ever_raised, progress.carrots


def speed_class(speed: float, top_speed: float) -> int:
    """Finer at low speeds, where a little more counts for more."""
    return round(math.copysign(math.sqrt(abs(speed) / top_speed), speed) * SPEED_CLASSES)


class Movers:
    """The entities near a place that move, and so make timing matter there."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._sight = stage, SIGHT * TILE * stage.config.scale
        self._by_chunk: dict[tuple[float, float], list[Entity]] = {}

    def near(self, world: World) -> list[Entity]:
        sight = self._sight
        column, row = chunk = world.player.x // sight, world.player.y // sight
        if chunk not in self._by_chunk:
            area = Box(column - 1, row - 1, column + 2, row + 2)
            near = self._stage.entities_within(Box(*(side * sight for side in area)))
            self._by_chunk[chunk] = [entity for entity in near if entity.moves]
        return self._by_chunk[chunk]


class Archive:
    def __init__(self, stage: Stage, rng: Random) -> None:
        self.phases: dict[Hashable, Phase] = {}
        self.movers = Movers(stage)
        self.cell_count = self.ground_count = self._bytes = 0
        self._max_bytes = max(MAX_BYTES - BYTES_PER_ENTITY * len(stage.entities), MIN_BYTES)
        self._rng = rng
        self._tile = TILE * stage.config.scale
        self._top_speed = max(stage.config.run.top_speed, 1e-3)

    def has_been_at(self, node: Node) -> bool:
        phase = self.phases.get(_phase_key(node.progress))
        return phase is not None and self._place_key(node) in phase.places

    def offer(self, node: Node) -> None:
        """Keep the node if nothing like it is kept, or if it came sooner."""
        player, phase_key = node.world.player, _phase_key(node.progress)
        if not (phase := self.phases.get(phase_key)):
            phase = self.phases[phase_key] = Phase(node)
        place_key, cell_key = self._place_key(node), self._cell_key(node.world)
        place = phase.places.get(place_key)
        if place and (cell := place.cells.get(cell_key)):
            self._compare(node, cell, place, phase)
        elif self._make_room(node, CROWDED if place else 1):
            if place:
                place.tries *= 0.75
            else:
                tries = 0 if player.on_ground else 1 if node.jolted else AIR_HANDICAP
                place = phase.places[place_key] = Place(
                    player.x, player.y, player.on_ground, tries, self.ground_count
                )
                if player.on_ground:
                    self.ground_count += 1
            place.cells[cell_key] = Cell(node)
            self.cell_count += 1
            phase.updates.append(place)

    def _make_room(self, node: Node, share: float) -> bool:
        """Count one more world as kept, unless that share of the room is taken."""
        if self._bytes >= share * self._max_bytes:
            return False
        self._bytes += WORLD_BYTES + BYTES_PER_STATE * len(node.world.states.current)
        return True

    def _compare(self, node: Node, cell: Cell, place: Place, phase: Phase) -> None:
        # A signal may last only for a time, so under one the time since it was raised counts.
        gain = cell.best.cost - node.cost
        if node.progress.signals:
            gain -= cell.best.progress_cost - node.progress_cost
        if gain > 0:
            cell.best = node
            if node.progress.signals and gain > 4 and place.tries > 1:
                cell.tries, place.tries = 0, place.tries / 2
                phase.updates.append(place)
        elif (
            cell.tries
            and self._rng.random() < 0.5
            and (cell.latest or self._make_room(node, CROWDED))
        ):
            cell.latest = node

    def _place_key(self, node: Node) -> Hashable:
        player, tile = node.world.player, self._tile
        if player.on_ground:
            return player.x // (2 * tile), player.y // tile
        size = 2 * tile if node.jolted else 3 * tile
        return player.x // size, player.y // size, node.jolted

    def _cell_key(self, world: World) -> Hashable:
        player = world.player
        return (
            speed_class(player.vx, self._top_speed),
            speed_class(player.vy, self._top_speed) // 2,
            player.pose,
            self._timing(world) if player.on_ground else None,
        )

    def _timing(self, world: World) -> Hashable:
        """Roughly where the nearest mover that matters is, so that waiting leads to new cells."""
        near = self.movers.near(world)
        boxes = [world.box_of(entity) for entity in near if not entity.fixed or entity.raises]
        if not boxes:
            return None
        x, y, grain = world.player.x, world.player.y, 1.5 * self._tile
        box = min(boxes, key=lambda box: abs(box.centre[0] - x) + abs(box.top - y))
        return box.left // grain, box.top // grain
