"""The entities near the player, sorted by what can be done with them.

Damage to these, and where blocks have been pushed, tell worlds apart only here. So a level's
broken walls and beaten enemies add to the search, and do not multiply it.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.config.schema import TILE
from game.sim.entities.entity import Entity, with_offspring
from game.sim.entities.inspection import calls
from game.sim.keys import BASIC_ACTIONS
from game.sim.physics.geometry import Box
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.solve.progress import takes_damage

SIGHT = 8  # tiles
START_AGAIN = "restart", "retry"  # the actions that no route has


def extra_actions(stage: Stage) -> list[str]:
    """Those beyond running and jumping. What each does is found out by pressing it."""
    return [each for each in stage.actions if each not in (*BASIC_ACTIONS, *START_AGAIN)]


class Around(NamedTuple):
    movers: tuple[Entity, ...] = ()  # they make timing matter
    targets: tuple[Entity, ...] = ()  # damaging them may clear the way
    usable: tuple[Entity, ...] = ()  # they wait for up
    pushable: tuple[Entity, ...] = ()

    def cleared(self, world: World) -> int:
        """The damage that has been dealt here."""
        return sum(world.damage_taken(each) or world.is_removed(each) for each in self.targets)

    def layout(self, world: World, grain: float) -> Hashable:
        """Roughly where the pushable blocks are."""
        boxes = map(world.box_of, self.pushable)
        return tuple(sorted((box.left // grain, box.top // grain) for box in boxes))


class Surroundings:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._sight = stage, SIGHT * TILE * stage.config.scale
        self._is_armed = bool(extra_actions(stage))
        self._by_chunk: dict[tuple[float, float], Around] = {}

    def around(self, world: World) -> Around:
        sight, player = self._sight, world.player
        column, row = chunk = player.x // sight, player.y // sight
        if (placed := self._by_chunk.get(chunk)) is None:
            area = Box(column - 1, row - 1, column + 2, row + 2)
            near = self._stage.entities_within(Box(*(side * sight for side in area)))
            placed = self._by_chunk[chunk] = Around(
                tuple(each for each in near if each.moves or _spawns_blocks(each)),
                tuple(filter(self._is_target, near)),
                tuple(filter(_is_usable, near)),
            )
        if not (world.strays.filed or world.spawned.by_id):
            return placed
        view = Box(player.x - sight, player.y - sight, player.x + sight, player.y + sight)

        def in_view(entities: Iterable[Entity]) -> tuple[Entity, ...]:
            return tuple(each for each in entities if world.box_of(each).overlaps(view))

        spawned = world.spawned.by_id
        moved = [e.entity for id, e in world.strays.filed.items() if id not in spawned]
        strays = [each for each in (*moved, *spawned.values()) if each not in placed.targets]
        return Around(
            placed.movers + in_view(e for e in strays if e.blocks and e not in placed.movers),
            placed.targets + in_view(filter(self._is_target, strays)),
            placed.usable + in_view(filter(_is_usable, spawned.values())),
            in_view(each for each in moved if each.blocks and not world.is_removed(each)),
        )

    def _is_target(self, entity: Entity) -> bool:
        """With no weapon, an enemy that one touch beats is only something to get past."""
        return takes_damage(entity) and (
            self._is_armed or entity.blocks or getattr(entity, "health", 1) > 1
        )


def _is_usable(entity: Entity) -> bool:
    return calls(type(entity), "interacts")


def _spawns_blocks(entity: Entity) -> bool:
    kind = type(entity)
    return any(getattr(each, "blocks", False) for each in with_offspring(kind) - {kind})
